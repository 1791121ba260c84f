- op: slice
  doc: TODO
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

- op: strided_slice
  doc: TODO
  inputs: {x: Tensor, starts: IntArray, ends: IntArray, strides: IntArray}
  attrs:
    axes: i32[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, starts, ends, strides]}
  legacy:
    - op: strided_slice
      names: {Input: x, Out: out}
      tensors:
        starts: [StartsTensor, 'StartsTensorList[]']
        ends: [EndsTensor, 'EndsTensorList[]']
        strides: [StridesTensor, 'StridesTensorList[]']
      TODO: {infer_flags: [], decrease_axis: []}
      defaults: {strides: [], ends: [], starts: []}

- op: crop
  doc: TODO
  inputs:
    x: Tensor
    shape: IntArray = []
    offsets: IntArray = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, offsets]}
  legacy:
    - op: crop_tensor
      names: {X: x, Out: out, Shape: shape, Offsets: offsets}
      tensors: {shape: [Shape, 'ShapeTensor[]'], offsets: [Offsets, 'OffsetsTensor[]']}

- op: set_value
  doc: TODO
  inputs: {x: Tensor, starts: IntArray, ends: IntArray, steps: IntArray}
  attrs:
    axes: i64[]
    decrease_axes: i64[] = []
    none_axes: i64[] = []
    shape: i64[] = []
    values: scalar[]
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad], attrs: []}
  legacy:
    - op: set_value
      names: {Input: x, Out: out}
      tensors:
        starts: ['StartsTensorList[]']
        ends: ['EndsTensorList[]']
        steps: ['StepsTensorList[]']
      TODO: {ValueTensor: no default, dtype: 5}
      defaults: {starts: [], steps: [], values: [], ends: []}

- op: set_value_with_tensor
  doc: TODO
  inputs: {x: Tensor, values: Tensor, starts: IntArray, ends: IntArray, steps: IntArray}
  attrs:
    axes: i64[]
    decrease_axes: i64[]
    none_axes: i64[]
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, values], reads: [values, out_grad, starts, ends, steps]}
