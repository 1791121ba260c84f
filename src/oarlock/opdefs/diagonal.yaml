- op: tril
  doc: Zeroes the elements above a diagonal.
  inputs: {x: Tensor}
  attrs: {diagonal: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: tril_triu
      names: {X: x, Out: out}
      by: tril_triu

- op: triu
  doc: Zeroes the elements below a diagonal.
  inputs: {x: Tensor}
  attrs: {diagonal: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}

- op: diag
  doc: A matrix with a vector on a diagonal, or a diagonal of a matrix.
  inputs: {x: Tensor}
  attrs: {offset: i32 = 0, padding_value: f32 = 0.0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad], attrs: [offset]}
  legacy:
    - op: diag_v2
      names: {X: x, Out: out}
    - op: diag
      names: {Diagonal: x, Out: out}

- op: diag_embed
  doc: Matrices over `dim1` and `dim2` with the last axis on a diagonal.
  inputs: {input: Tensor}
  attrs: {offset: i32 = 0, dim1: i32 = -2, dim2: i32 = -1}
  outputs: {out: Tensor}
  legacy:
    - op: diag_embed
      names: {Input: input, Out: out}

- op: diagonal
  doc: A diagonal over two axes, as the last axis.
  inputs: {x: Tensor}
  attrs: {offset: i32 = 0, axis1: i32 = 0, axis2: i32 = 1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: diagonal
      names: {Input: x, Out: out}

- op: trace
  doc: The sum of a diagonal over two axes.
  inputs: {x: Tensor}
  attrs: {offset: i32 = 0, axis1: i32 = 0, axis2: i32 = 1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: trace
      names: {Input: x, Out: out, dim1: axis1, dim2: axis2}
      by: trace

- op: fill_diagonal_tensor
  doc: Replaces a diagonal over two axes with `y`.
  inputs: {x: Tensor, y: Tensor}
  attrs: {offset: i64 = 0, dim1: i32 = 0, dim2: i32 = 1}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fill_diagonal_tensor
      names: {X: x, Y: y, Out: out}
