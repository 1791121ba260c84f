- op: shape
  doc: The sizes of `input`, as int32.
  inputs: {input: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: shape
      names: {Input: input, Out: out}

- op: shape64
  doc: The sizes of `input`, as int64.
  inputs: {input: Tensor}
  outputs: {out: Tensor}

- op: numel
  doc: The number of elements.
  inputs: {x: Tensor}
  outputs: {size: Tensor}
  legacy:
    - op: size
      names: {Input: x, Out: size}
      by: never_0d_before_2_6

- op: reshape
  doc: The same elements in another shape. A size of 0 keeps that of `x`; -1 takes what is left.
  inputs: {x: Tensor, shape: IntArray}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [out_grad], legacy: reshape2_grad_grad}
  limits: The length of `shape` must be known.
  legacy:
    - &reshape
      op: reshape2
      names: {X: x, Out: out}
      tensors: {shape: ['ShapeTensor[]', Shape]}
      defaults: {shape: []}
      irrelevant: [inplace]  # shares memory
    - {<<: *reshape, op: reshape}

- op: flatten
  doc: Merges the axes from `start_axis` through `stop_axis`.
  inputs: {x: Tensor}
  attrs: {start_axis: i32 = 1, stop_axis: i32 = 1}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad], attrs: []}
  legacy:
    - op: flatten_contiguous_range
      names: {X: x, Out: out}
    - {op: flatten2, by: flatten_to_matrix}
    - {op: flatten, by: flatten_to_matrix}

- op: squeeze
  doc: Drops the given axes where their size is 1, or all such axes if none is given.
  inputs:
    x: Tensor
    axis: IntArray = []
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad, axis]}
  limits: A named axis of unknown size must be 1 at run time. With no axis named, every size must be known.
  legacy:
    - &squeeze
      op: squeeze2
      names: {X: x, Out: out, axes: axis}
      by: never_0d_before_2_6
    - {<<: *squeeze, op: squeeze}

- op: unsqueeze
  doc: Inserts axes of size 1, one after another.
  inputs:
    x: Tensor
    axis: IntArray = []
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad, axis]}
  legacy:
    - &unsqueeze
      op: unsqueeze2
      names: {X: x, Out: out, axes: axis}
      tensors: {axis: [AxesTensor, 'AxesTensorList[]']}
    - {<<: *unsqueeze, op: unsqueeze}

- op: transpose
  doc: Reorders the axes.
  inputs: {x: Tensor}
  attrs:
    perm: i32[]
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - &transpose
      op: transpose2
      names: {X: x, Out: out, axis: perm}
      irrelevant: [data_format]  # a layout for oneDNN
    - {<<: *transpose, op: transpose}

- op: expand
  doc: Broadcasts to `shape`, in which -1 keeps a size.
  inputs:
    x: Tensor
    shape: IntArray = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, shape]}
  legacy:
    - op: expand_v2
      names: {X: x, Out: out}
      tensors: {shape: [Shape, 'expand_shapes_tensor[]']}

- op: expand_as
  doc: Broadcasts to the shape of `y`, or to `target_shape` without it.
  inputs:
    x: Tensor
    y: Tensor?
  attrs:
    target_shape: i64[] = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: expand_as_v2
      names: {X: x, Y: y, target_tensor: y, Out: out}

- op: broadcast_tensors
  doc: Broadcasts tensors to their common shape.
  inputs:
    input: Tensor[]
  outputs:
    out: Tensor[]
  backward: {wrt: [input], reads: [input, out_grad]}
  legacy:
    - op: broadcast_tensors
      names: {X: input, Out: out}

- op: tile
  doc: Repeats the whole tensor along each axis.
  inputs:
    x: Tensor
    repeat_times: IntArray = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, repeat_times]}
  legacy:
    - op: tile
      names: {X: x, Out: out}
      tensors: {repeat_times: [RepeatTimes, 'repeat_times_tensor[]']}
    - op: expand
      names: {X: x, Out: out, expand_times: repeat_times}
      tensors: {repeat_times: [ExpandTimes, 'expand_times_tensor[]']}
    - op: expand_as
      names: {X: x, Out: out}
      by: tile_to_target

- op: meshgrid
  doc: Coordinate grids from vectors, with one axis for each.
  inputs:
    inputs: Tensor[]
  outputs:
    out: Tensor[]
  backward: {wrt: [inputs], reads: [inputs, out_grad]}
  legacy:
    - op: meshgrid
      names: {X: inputs, Out: out}
