- op: erfinv
  doc: The inverse of the error function.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: erfinv
      names: {X: x, Out: out}

- op: lgamma
  doc: The logarithm of the absolute value of the gamma function.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: lgamma
      names: {X: x, Out: out}

- op: gammaln
  doc: The same as `lgamma`.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}

- op: digamma
  doc: The derivative of `lgamma`.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: digamma
      names: {X: x, Out: out}
      by: digamma

- op: polygamma
  limits: The order `n` is at most 100.
  doc: The `n`th derivative of `digamma`.
  inputs: {x: Tensor}
  attrs: {n: i32}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: polygamma

- op: i0
  doc: The modified Bessel function of the first kind, of order 0.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: i0

- op: i0e
  doc: "`i0(x) * exp(-abs(x))`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: i0e

- op: i1
  doc: The modified Bessel function of the first kind, of order 1.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: i1

- op: i1e
  doc: "`i1(x) * exp(-abs(x))`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: i1e

- op: gammaincc
  doc: The regularised upper incomplete gamma function of order `x`, at `y`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
