- op: gather
  doc: TODO
  inputs: {x: Tensor, index: Tensor, axis: Scalar = 0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad, axis]}
  legacy:
    - op: gather
      names: {X: x, Index: index, Out: out, Axis: axis}
      tensors: {axis: [Axis]}

- op: gather_nd
  doc: TODO
  inputs: {x: Tensor, index: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad]}
  legacy:
    - op: gather_nd
      names: {X: x, Index: index, Out: out}

- op: index_select
  doc: TODO
  inputs: {x: Tensor, index: Tensor}
  attrs: {axis: i32 = 0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad]}
  legacy:
    - op: index_select
      names: {X: x, Index: index, Out: out, dim: axis}

- op: index_sample
  doc: TODO
  inputs: {x: Tensor, index: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad]}
  legacy:
    - op: index_sample
      names: {X: x, Index: index, Out: out}

- op: take_along_axis
  doc: TODO
  inputs: {arr: Tensor, indices: Tensor}
  attrs: {axis: i32}
  outputs: {out: Tensor}
  backward: {wrt: [arr], reads: [arr, indices, out_grad]}
  legacy:
    - op: take_along_axis
      names: {Input: arr, Index: indices, Result: out, Axis: axis}

- op: put_along_axis
  doc: TODO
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

- op: scatter
  doc: TODO
  inputs: {x: Tensor, index: Tensor, updates: Tensor}
  attrs: {overwrite: bool = true}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, updates], reads: [index, updates, out_grad]}
  legacy:
    - op: scatter
      names: {X: x, Ids: index, Updates: updates, Out: out}

- op: scatter_nd_add
  doc: TODO
  inputs: {x: Tensor, index: Tensor, updates: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, updates], reads: [index, updates, out_grad]}
  legacy:
    - op: scatter_nd_add
      names: {X: x, Index: index, Updates: updates, Out: out}

- op: index_add
  doc: TODO
  inputs: {x: Tensor, index: Tensor, add_value: Tensor}
  attrs: {axis: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, add_value], reads: [index, add_value, out_grad]}
  legacy:
    - op: index_add
      names: {X: x, Index: index, AddValue: add_value, Out: out}

- op: index_put
  doc: TODO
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
      names: {x: x, indices: indices, value: value, out: out}

- op: index_elementwise_get
  doc: TODO
  inputs:
    x: Tensor
    index: Tensor[]
  attrs:
    input_dims: i64[]
    input_strides: i64[]
    index_dims: i64[]
    index_stride: i64[]
    slice_offset: i64 = 0
    accumulate: bool = true
    is_combined: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, index, out_grad]}

- op: index_elementwise_put
  doc: TODO
  inputs:
    x: Tensor
    index: Tensor[]
  attrs:
    value: f32
    input_dims: i64[]
    input_strides: i64[]
    index_dims: i64[]
    index_strides: i64[]
    slice_offset: i64
  outputs: {out: Tensor}
  inplace: {out: x}
  backward:
    wrt: [x]
    reads: [x, index, out_grad]
    attrs: [input_dims, input_strides, index_dims, index_strides, slice_offset]

- op: masked_select
  doc: TODO
  inputs: {x: Tensor, mask: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, mask, out_grad]}
  legacy:
    - op: masked_select
      names: {X: x, Mask: mask, Y: out}

- op: masked_fill
  doc: TODO
  inputs: {x: Tensor, mask: Tensor, value: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, value], reads: [x, mask, value, out_grad]}

- op: multiplex
  doc: TODO
  inputs:
    inputs: Tensor[]
    index: Tensor
  outputs: {out: Tensor}
  backward: {wrt: [inputs], reads: [inputs, index, out_grad]}
  legacy:
    - op: multiplex
      names: {X: inputs, Ids: index, Out: out}

- op: embedding
  doc: TODO
  inputs: {x: Tensor, weight: Tensor}
  attrs: {padding_idx: i64 = -1, sparse: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [weight], reads: [x, weight, out_grad], attrs: [padding_idx]}
  legacy:
    - op: lookup_table_v2
      names: {Ids: x, W: weight, Out: out, is_sparse: sparse}

- op: shard_index
  doc: TODO
  inputs: {input: Tensor}
  attrs: {index_num: i32, nshards: i32, shard_id: i32, ignore_value: i32 = -1}
  outputs: {out: Tensor}
  legacy:
    - op: shard_index
      names: {X: input, Out: out}
