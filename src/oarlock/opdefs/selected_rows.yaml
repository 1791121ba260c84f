# Selected rows are a sparse matrix: some row numbers, which may repeat, and a row for each.
- op: embedding_sparse_grad
  doc: The gradient of `embedding`'s weight, as selected rows.
  inputs: {x: Tensor, weight: Tensor, out_grad: Tensor}
  attrs: {padding_idx: i64 = -1}
  outputs: {weight_grad: Tensor}
  limits: Selected rows cannot be an output.

- op: merge_selected_rows
  doc: Sums the selected rows that have the same number.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: merge_selected_rows
      names: {X: x, Out: out}

- op: get_tensor_from_selected_rows
  doc: Selected rows without their numbers.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: get_tensor_from_selected_rows
      names: {X: x, Out: out}
