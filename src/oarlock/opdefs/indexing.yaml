- op: gather
  doc: The slices along `axis` that `index` names.
  inputs: {x: Tensor, index: Tensor, axis: Scalar = 0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad, axis]}
  legacy:
    - op: gather
      names: {X: x, Index: index, Out: out}
      tensors: {axis: [Axis]}
      irrelevant: [overwrite]  # concerns the gradient

- op: gather_nd
  doc: The slices at the coordinates in the last axis of `index`.
  inputs: {x: Tensor, index: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad]}
  limits: The last size of `index` must be known.
  legacy:
    - op: gather_nd
      names: {X: x, Index: index, Out: out}
      by: never_0d_before_2_6

- op: index_select
  doc: The slices along `axis` that a vector names.
  inputs: {x: Tensor, index: Tensor}
  attrs: {axis: i32 = 0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad]}
  legacy:
    - op: index_select
      names: {X: x, Index: index, Out: out, dim: axis}

- op: index_sample
  doc: From each row, the columns that the same row of `index` names.
  inputs: {x: Tensor, index: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad]}
  legacy:
    - op: index_sample
      names: {X: x, Index: index, Out: out}

- op: take_along_axis
  doc: For each index, the element that it names along `axis`.
  inputs: {arr: Tensor, indices: Tensor}
  attrs: {axis: i32}
  outputs: {out: Tensor}
  backward: {wrt: [arr], reads: [arr, indices, out_grad]}
  legacy:
    - op: take_along_axis
      names: {Input: arr, Index: indices, Result: out, Axis: axis}
      by: take_along_axis

- op: masked_select
  doc: The elements where `mask` holds, as a vector.
  inputs: {x: Tensor, mask: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, mask, out_grad]}
  legacy:
    - op: masked_select
      names: {X: x, Mask: mask, Y: out}

- op: multiplex
  doc: Each row from the input that its index names.
  inputs:
    inputs: Tensor[]
    index: Tensor
  outputs: {out: Tensor}
  backward: {wrt: [inputs], reads: [inputs, index, out_grad]}
  legacy:
    - op: multiplex
      names: {X: inputs, Ids: index, Out: out}

- op: embedding
  doc: The rows of `weight` that `x` names, with zeros for `padding_idx`.
  inputs: {x: Tensor, weight: Tensor}
  attrs: {padding_idx: i64 = -1, sparse: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [weight], reads: [x, weight, out_grad], attrs: [padding_idx]}
  irrelevant: [sparse]  # the form of the gradient
  legacy:
    - op: lookup_table_v2
      names: {Ids: x, W: weight, Out: out, is_sparse: sparse}
      irrelevant: &training [grad_inplace, entry, entry_config, table_class]  # for training
    - op: lookup_table
      names: {W: weight, Out: out, is_sparse: sparse}
      irrelevant: *training
      by: lookup_table

- op: shard_index
  doc: Indices as one shard counts them, with `ignore_value` for those of other shards.
  inputs: {input: Tensor}
  attrs: {index_num: i32, nshards: i32, shard_id: i32, ignore_value: i32 = -1}
  outputs: {out: Tensor}
  legacy:
    - op: shard_index
      names: {X: input, Out: out}

- op: embedding_with_scaled_gradient
  doc: The same as `embedding`; only its gradient differs.
  inputs: {x: Tensor, weight: Tensor}
  attrs: {padding_idx: i64 = -1}
  outputs: {out: Tensor}
