- op: concat
  doc: Joins tensors along an axis.
  inputs:
    x: Tensor[]
    axis: Scalar = 0
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, axis]}
  legacy:
    - op: concat
      names: {X: x, Out: out}
      tensors: {axis: [AxisTensor]}
      irrelevant: [num, sections]  # left on the gradient of a split

- op: stack
  doc: Joins tensors along a new axis.
  inputs:
    x: Tensor[]
  attrs: {axis: i32 = 0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: stack
      names: {X: x, Y: out}

- op: split
  doc: Cuts an axis into sections. A section of -1 takes what is left.
  inputs: {x: Tensor, sections: IntArray, axis: Scalar}
  outputs:
    out: Tensor[]
  backward: {wrt: [x], reads: [out_grad, axis]}
  legacy:
    - op: split
      names: {X: x, Out: out}
      tensors: {axis: [AxisTensor], sections: ['SectionsTensorList[]']}
      defaults: {axis: 0, sections: [], num: 0}
      by: split

- op: split_with_num
  doc: Cuts an axis into `num` equal parts.
  inputs: {x: Tensor, axis: Scalar}
  attrs: {num: i32}
  outputs:
    out: Tensor[]
  backward: {wrt: [x], reads: [out_grad, axis], attrs: []}

- op: unbind
  doc: The slices along an axis, without that axis.
  inputs: {input: Tensor}
  attrs: {axis: i32 = 0}
  outputs:
    out: Tensor[]
  backward: {wrt: [input], reads: [out_grad]}
  legacy:
    - op: unbind
      names: {X: input, Out: out}

- op: unstack
  doc: The `num` slices along an axis, without that axis.
  inputs: {x: Tensor}
  attrs: {axis: i32 = 0, num: i32 = 0}
  outputs:
    out: Tensor[]
  backward: {wrt: [x], reads: [out_grad], attrs: [axis]}
  legacy:
    - op: unstack
      names: {X: x, Y: out}

- op: partial_concat
  doc: Joins the same range of columns of several matrices.
  inputs:
    x: Tensor[]
  attrs: {start_index: i32 = 0, length: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: partial_concat
      names: {X: x, Out: out}

- op: partial_sum
  doc: Adds the same range of columns of several matrices.
  inputs:
    x: Tensor[]
  attrs: {start_index: i32 = 0, length: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: partial_sum
      names: {X: x, Out: out}
