- op: shape
  doc: TODO
  inputs: {input: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: shape
      names: {Input: input, Out: out}

- op: shape64
  doc: TODO
  inputs: {input: Tensor}
  outputs: {out: Tensor}

- op: numel
  doc: TODO
  inputs: {x: Tensor}
  outputs: {size: Tensor}
  legacy:
    - op: size
      names: {Input: x, Out: size}

- op: reshape
  doc: TODO
  inputs: {x: Tensor, shape: IntArray}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: reshape2
      names: {X: x, Out: out, Shape: shape}
      tensors: {shape: [Shape, 'ShapeTensor[]']}
      defaults: {shape: []}

- op: flatten
  doc: TODO
  inputs: {x: Tensor}
  attrs: {start_axis: i32 = 1, stop_axis: i32 = 1}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad], attrs: []}
  legacy:
    - op: flatten_contiguous_range
      names: {X: x, Out: out}

- op: squeeze
  doc: TODO
  inputs:
    x: Tensor
    axis: IntArray = []
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad, axis]}
  legacy:
    - op: squeeze2
      names: {X: x, Out: out, axes: axis}

- op: unsqueeze
  doc: TODO
  inputs:
    x: Tensor
    axis: IntArray = []
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad, axis]}
  legacy:
    - op: unsqueeze2
      names: {X: x, Out: out, axes: axis}
      tensors: {axis: [AxesTensor, 'AxesTensorList[]']}

- op: transpose
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    perm: i32[]
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: transpose2
      names: {X: x, Out: out, axis: perm}

- op: expand
  doc: TODO
  inputs:
    x: Tensor
    shape: IntArray = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, shape]}
  legacy:
    - op: expand_v2
      names: {X: x, Out: out, Shape: shape}
      tensors: {shape: [Shape, 'expand_shapes_tensor[]']}

- op: expand_as
  doc: TODO
  inputs:
    x: Tensor
    y: Tensor?
  attrs:
    target_shape: i64[] = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: expand_as_v2
      names: {X: x, Y: y, Out: out}

- op: broadcast_tensors
  doc: TODO
  inputs:
    input: Tensor[]
  outputs:
    out: Tensor[]
  backward: {wrt: [input], reads: [input, out_grad]}
  legacy:
    - op: broadcast_tensors
      names: {X: input, Out: out}

- op: tile
  doc: TODO
  inputs:
    x: Tensor
    repeat_times: IntArray = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, repeat_times]}
  legacy:
    - op: tile
      names: {X: x, Out: out}
      tensors: {repeat_times: [RepeatTimes, 'repeat_times_tensor[]']}

- op: meshgrid
  doc: TODO
  inputs:
    inputs: Tensor[]
  outputs:
    out: Tensor[]
  backward: {wrt: [inputs], reads: [inputs, out_grad]}
  legacy:
    - op: meshgrid
      names: {X: inputs, Out: out}

- op: concat
  doc: TODO
  inputs:
    x: Tensor[]
    axis: Scalar = 0
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, axis]}
  legacy:
    - op: concat
      names: {X: x, Out: out}
      tensors: {axis: [AxisTensor]}

- op: stack
  doc: TODO
  inputs:
    x: Tensor[]
  attrs: {axis: i32 = 0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: stack
      names: {X: x, Y: out}

- op: split
  doc: TODO
  inputs: {x: Tensor, sections: IntArray, axis: Scalar}
  outputs:
    out: Tensor[]
  backward: {wrt: [x], reads: [out_grad, axis]}
  legacy:
    - op: split
      names: {X: x, Out: out}
      TODO: {AxisTensor: no default, SectionsTensorList: no default, num: 0}
      defaults: {axis: 0, sections: []}

- op: split_with_num
  doc: TODO
  inputs: {x: Tensor, axis: Scalar}
  attrs: {num: i32}
  outputs:
    out: Tensor[]
  backward: {wrt: [x], reads: [out_grad, axis], attrs: []}

- op: unbind
  doc: TODO
  inputs: {input: Tensor}
  attrs: {axis: i32 = 0}
  outputs:
    out: Tensor[]
  backward: {wrt: [input], reads: [out_grad]}
  legacy:
    - op: unbind
      names: {X: input, Out: out}

- op: unstack
  doc: TODO
  inputs: {x: Tensor}
  attrs: {axis: i32 = 0, num: i32 = 0}
  outputs:
    out: Tensor[]
  backward: {wrt: [x], reads: [out_grad], attrs: [axis]}
  legacy:
    - op: unstack
      names: {X: x, Y: out}

- op: partial_concat
  doc: TODO
  inputs:
    x: Tensor[]
  attrs: {start_index: i32 = 0, length: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: partial_concat
      names: {X: x, Out: out}

- op: partial_sum
  doc: TODO
  inputs:
    x: Tensor[]
  attrs: {start_index: i32 = 0, length: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: partial_sum
      names: {X: x, Out: out}
