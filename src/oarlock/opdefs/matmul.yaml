- op: matmul
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {transpose_x: bool = false, transpose_y: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: matmul_v2
      names: {X: x, Y: y, Out: out, trans_x: transpose_x, trans_y: transpose_y}

- op: bmm
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: bmm
      names: {X: x, Y: y, Out: out}

- op: mv
  doc: TODO
  inputs: {x: Tensor, vec: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, vec], reads: [x, vec, out_grad]}
  legacy:
    - op: mv
      names: {X: x, Vec: vec, Out: out}

- op: dot
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: dot
      names: {X: x, Y: y, Out: out}

- op: addmm
  doc: TODO
  inputs: {input: Tensor, x: Tensor, y: Tensor}
  attrs: {beta: f32 = 1.0, alpha: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: input}
  backward: {wrt: [input, x, y], reads: [input, x, y, out_grad], attrs: [alpha, beta]}
  legacy:
    - op: addmm
      names: {Input: input, X: x, Y: y, Out: out, Alpha: alpha, Beta: beta}

- op: baddbmm
  doc: TODO
  inputs: {input: Tensor, x: Tensor, y: Tensor}
  attrs: {beta: f32 = 1.0, alpha: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: input}
  backward: {wrt: [input, x, y], reads: [input, x, y, out_grad], attrs: [alpha, beta]}

- op: multi_dot
  doc: TODO
  inputs:
    x: Tensor[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: multi_dot
      names: {X: x, Out: out}

- op: bilinear
  doc: TODO
  inputs:
    x: Tensor
    y: Tensor
    weight: Tensor
    bias: Tensor?
  outputs: {out: Tensor}
  backward: {wrt: [x, y, weight, bias], reads: [x, y, weight, out_grad]}
  legacy:
    - op: bilinear_tensor_product
      names: {X: x, Y: y, Weight: weight, Bias: bias, Out: out}

- op: einsum
  doc: TODO
  inputs:
    x: Tensor[]
  attrs: {equation: str}
  outputs:
    out: Tensor
    inner_cache: Tensor[]
    xshape: Tensor[]
  legacy:
    - op: einsum
      names: {Operands: x, Out: out, InnerCache: inner_cache, XShape: xshape}

- op: kron
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: kron
      names: {X: x, Y: y, Out: out}

- op: cross
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {axis: i32 = 9}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: cross
      names: {X: x, Y: y, Out: out, dim: axis}

- op: linear_v2
  doc: TODO
  inputs: {input: Tensor, weight: Tensor, bias: Tensor}
  attrs: {transpose_weight: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [input, weight, bias], reads: [input, weight, bias, out_grad]}
