- op: slice
  doc: A range along each of `axes`. Those in `decrease_axis` are dropped.
  inputs: {input: Tensor, starts: IntArray, ends: IntArray}
  attrs:
    axes: i64[]
    infer_flags: i64[] = []
    decrease_axis: i64[] = []
  outputs: {out: Tensor}
  irrelevant: [infer_flags]  # tells shape inference which bounds are tensors
  backward: {wrt: [input], reads: [input, out_grad, starts, ends]}
  legacy:
    - op: slice
      names: {Input: input, Out: out}
      tensors:
        starts: [StartsTensor, 'StartsTensorList[]']
        ends: [EndsTensor, 'EndsTensorList[]']
      defaults: {ends: [], starts: []}
      by: slice_

- op: strided_slice
  doc: A range with a step along each of `axes`, as in Python.
  inputs: {x: Tensor, starts: IntArray, ends: IntArray, strides: IntArray}
  attrs:
    axes: i32[]
  outputs: {out: Tensor}
  upgrade: backward_ranges_of_beta
  backward: {wrt: [x], reads: [x, out_grad, starts, ends, strides]}
  legacy:
    - op: strided_slice
      tensors:
        starts: [StartsTensor, 'StartsTensorList[]']
        ends: [EndsTensor, 'EndsTensorList[]']
        strides: [StridesTensor, 'StridesTensorList[]']
      defaults: {strides: [], ends: [], starts: []}
      irrelevant: [infer_flags]  # tells shape inference which bounds are tensors
      by: strided_slice

- op: crop
  doc: The box of size `shape` at `offsets`. A size of -1 reaches the end.
  inputs:
    x: Tensor
    shape: IntArray = []
    offsets: IntArray = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, offsets]}
  legacy:
    - op: crop_tensor
      names: {X: x, Out: out}
      tensors: {shape: [Shape, 'ShapeTensor[]'], offsets: [Offsets, 'OffsetsTensor[]']}
    - op: crop
      names: {X: x, Out: out}
      tensors: {offsets: [Offsets]}
      by: crop

- op: set_value
  doc: Writes constants into a strided slice.
  inputs: {x: Tensor, starts: IntArray, ends: IntArray, steps: IntArray}
  attrs:
    axes: i64[]
    decrease_axes: i64[] = []
    none_axes: i64[] = []
    shape: i64[] = []
    values: scalar[]
  outputs: {out: Tensor}
  inplace: {out: x}
  upgrade: backward_ranges_of_beta
  backward: {wrt: [x], reads: [out_grad], attrs: []}
  legacy:
    - op: set_value
      names: {Input: x, Out: out}
      tensors:
        starts: ['StartsTensorList[]']
        ends: ['EndsTensorList[]']
        steps: ['StepsTensorList[]']
      defaults: {starts: [], ends: [], steps: [], decrease_axes: [], none_axes: []}
      irrelevant: [dtype]  # that of the input
      by: set_value

- op: set_value_with_tensor
  doc: Writes a tensor, broadcast, into a strided slice.
  inputs: {x: Tensor, values: Tensor, starts: IntArray, ends: IntArray, steps: IntArray}
  attrs:
    axes: i64[]
    decrease_axes: i64[]
    none_axes: i64[]
  outputs: {out: Tensor}
  inplace: {out: x}
  upgrade: backward_ranges_of_beta
  backward: {wrt: [x, values], reads: [values, out_grad, starts, ends, steps]}
