- op: index_elementwise_get
  doc: Advanced indexing of a strided view.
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
  irrelevant: [accumulate, is_combined]  # they choose a kernel for the gradient

- op: index_elementwise_put
  doc: Writes a constant by advanced indexing of a strided view.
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

- op: index_elementwise_put_with_tensor
  doc: Writes a tensor, broadcast, by advanced indexing of a strided view.
  inputs:
    x: Tensor
    index: Tensor[]
    value: Tensor
  attrs:
    input_dims: i64[]
    input_strides: i64[]
    index_dims: i64[]
    index_strides: i64[]
    slice_offset: i64
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, value], reads: [x, index, value, out_grad]}
