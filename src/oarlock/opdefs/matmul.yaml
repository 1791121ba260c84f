- op: matmul
  doc: Matrix product, with broadcast batch axes.
  inputs: {x: Tensor, y: Tensor}
  attrs: {transpose_x: bool = false, transpose_y: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  double_backward: {reads: [x, y, out_grad], legacy: matmul_v2_grad_grad}
  triple_backward: {legacy: matmul_v2_triple_grad}
  legacy:
    - op: matmul_v2
      names: {X: x, Y: y, Out: out, trans_x: transpose_x, trans_y: transpose_y}
      by: keeps_an_axis
    - op: matmul
      only: {head_number: 1}
      by: scaled_matmul
    - op: mul
      only: {scale_y: [1.0]}
      by: mul
    - op: fc
      by: fully_connected

- op: bmm
  doc: Product of two batches of matrices.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: bmm
      names: {X: x, Y: y, Out: out}

- op: mv
  doc: Product of a matrix and a vector.
  inputs: {x: Tensor, vec: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, vec], reads: [x, vec, out_grad]}
  legacy:
    - op: mv
      names: {X: x, Vec: vec, Out: out}

- op: dot
  doc: Inner product along the last axis.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: dot
      names: {X: x, Y: y, Out: out}
      by: keeps_an_axis

- op: addmm
  doc: Computes `beta * input + alpha * x @ y` for matrices.
  inputs: {input: Tensor, x: Tensor, y: Tensor}
  attrs: {beta: f32 = 1.0, alpha: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: input}
  backward: {wrt: [input, x, y], reads: [input, x, y, out_grad], attrs: [alpha, beta]}
  legacy:
    - op: addmm
      names: {Input: input, X: x, Y: y, Out: out, Alpha: alpha, Beta: beta}

- op: baddbmm
  doc: Computes `beta * input + alpha * x @ y` for batches of matrices.
  inputs: {input: Tensor, x: Tensor, y: Tensor}
  attrs: {beta: f32 = 1.0, alpha: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: input}
  backward: {wrt: [input, x, y], reads: [input, x, y, out_grad], attrs: [alpha, beta]}

- op: multi_dot
  doc: Product of a chain of matrices.
  inputs:
    x: Tensor[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: multi_dot
      names: {X: x, Out: out}

- op: bilinear
  doc: The form `x @ weight[k] @ y + bias[k]` for each row and each k.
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

- op: kron
  doc: Kronecker product.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: kron
      names: {X: x, Y: y, Out: out}

- op: cross
  doc: Cross product along `axis`; 9 means the first axis of size 3.
  inputs: {x: Tensor, y: Tensor}
  attrs: {axis: i32 = 9}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: cross
      names: {X: x, Y: y, Out: out, dim: axis}

- op: linear_v2
  doc: Computes `input @ weight + bias`.
  inputs: {input: Tensor, weight: Tensor, bias: Tensor}
  attrs: {transpose_weight: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [input, weight, bias], reads: [input, weight, bias, out_grad]}

- op: fused_gemm_epilogue
  doc: Computes `activation(x @ y + bias)`.
  inputs: {x: Tensor, y: Tensor, bias: Tensor}
  attrs: {trans_x: bool = false, trans_y: bool = false, activation: str = "none"}
  outputs: {out: Tensor, reserve_space: Tensor}
  backward: {wrt: [x, y, bias], reads: [x, y, reserve_space, out_grad]}
  legacy:
    - op: fused_gemm_epilogue
      names: {X: x, Y: y, Bias: bias, Out: out}
