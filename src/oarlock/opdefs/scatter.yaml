- op: put_along_axis
  doc: Writes or reduces each value into the element that its index names along `axis`.
  inputs: {arr: Tensor, indices: Tensor, values: Tensor}
  attrs: {axis: i32, reduce: str = "assign", include_self: bool = true}
  outputs: {out: Tensor}
  inplace: {out: arr}
  backward: {wrt: [arr, values], reads: [arr, indices, values, out, out_grad]}
  legacy:
    - op: put_along_axis
      names:
        Input: arr
        Index: indices
        Value: values
        Result: out
        Axis: axis
        Reduce: reduce
        Include_self: include_self
      by: put_along_axis

- op: scatter
  doc: Replaces the rows that `index` names with their last update, or with the sum of their updates.
  inputs: {x: Tensor, index: Tensor, updates: Tensor}
  attrs: {overwrite: bool = true}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, updates], reads: [index, updates, out_grad]}
  legacy:
    - op: scatter
      names: {X: x, Ids: index, Updates: updates, Out: out}

- op: scatter_nd_add
  doc: Adds updates to the slices at the coordinates in the last axis of `index`.
  inputs: {x: Tensor, index: Tensor, updates: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, updates], reads: [index, updates, out_grad]}
  legacy:
    - op: scatter_nd_add
      names: {X: x, Index: index, Updates: updates, Out: out}

- op: index_add
  doc: Adds to the slices along `axis` that `index` names.
  inputs: {x: Tensor, index: Tensor, add_value: Tensor}
  attrs: {axis: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, add_value], reads: [index, add_value, out_grad]}
  legacy:
    - op: index_add
      names: {X: x, Index: index, AddValue: add_value, Out: out}

- op: index_put
  doc: Writes or adds `value` where integer and boolean indices point, as in NumPy.
  inputs:
    x: Tensor
    indices: Tensor[]
    value: Tensor
  attrs: {accumulate: bool = false}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, value], reads: [x, indices, value, out_grad]}
  legacy:
    - op: index_put

- op: masked_fill
  doc: Replaces the elements where `mask` holds with `value`.
  inputs: {x: Tensor, mask: Tensor, value: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, value], reads: [x, mask, value, out_grad]}
