- op: abs
  doc: The absolute value.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x], wrt: [out_grad], legacy: abs_double_grad}
  legacy:
    - op: abs
      names: {X: x, Out: out}

- op: sign
  doc: "-1, 0 or 1, by the sign of `x`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: sign
      names: {X: x, Out: out}

- op: ceil
  doc: The least whole number not below `x`.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: ceil
      names: {X: x, Out: out}

- op: floor
  doc: The greatest whole number not above `x`.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: floor
      names: {X: x, Out: out}

- op: round
  doc: "`x` rounded to `decimals` places, halves to even."
  inputs: {x: Tensor}
  attrs: {decimals: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad], attrs: []}
  legacy:
    - op: round
      names: {X: x, Out: out}
      by: round_by_version

- op: rint
  doc: The nearest whole number, halves to even.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}

- op: trunc
  doc: "`input` rounded towards zero."
  inputs: {input: Tensor}
  outputs: {out: Tensor}
  inplace: {out: input}
  backward: {wrt: [input], reads: [out_grad]}
  legacy:
    - op: trunc
      names: {X: input, Out: out}

- op: reciprocal
  doc: "`1 / x`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: reciprocal
      names: {X: x, Out: out}

- op: sqrt
  doc: The square root.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  double_backward: {reads: [out, x_grad], wrt: [out, out_grad], legacy: sqrt_grad_grad}
  legacy:
    - op: sqrt
      names: {X: x, Out: out}

- op: rsqrt
  doc: "`1 / sqrt(x)`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  double_backward: {reads: [out, x_grad], wrt: [out, out_grad], legacy: rsqrt_grad_grad}
  legacy:
    - op: rsqrt
      names: {X: x, Out: out}

- op: square
  doc: "`x * x`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x, out_grad], legacy: square_grad_grad}
  legacy:
    - op: square
      names: {X: x, Out: out}

- op: exp
  doc: The exponential.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: exp
      names: {X: x, Out: out}

- op: expm1
  doc: "`exp(x) - 1`, accurate near zero."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: expm1
      names: {X: x, Out: out}

- op: log
  doc: The natural logarithm.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x, out_grad], legacy: log_grad_grad}
  legacy:
    - op: log
      names: {X: x, Out: out}

- op: log2
  doc: The logarithm to base 2.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: log2
      names: {X: x, Out: out}

- op: log10
  doc: The logarithm to base 10.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: log10
      names: {X: x, Out: out}

- op: log1p
  doc: "`log(1 + x)`, accurate near zero."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: log1p
      names: {X: x, Out: out}

- op: logit
  doc: "`log(x / (1 - x))`, with `x` kept at least `eps` from 0 and 1."
  inputs: {x: Tensor}
  attrs: {eps: f64 = 1e-06}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: logit
      names: {X: x, Out: out}

- op: sin
  doc: The sine.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x, out_grad], legacy: sin_double_grad}
  triple_backward: {legacy: sin_triple_grad}
  legacy:
    - op: sin
      names: {X: x, Out: out}

- op: cos
  doc: The cosine.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x, out_grad], legacy: cos_double_grad}
  triple_backward: {legacy: cos_triple_grad}
  legacy:
    - op: cos
      names: {X: x, Out: out}

- op: tan
  doc: The tangent.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: tan
      names: {X: x, Out: out}

- op: asin
  doc: The inverse sine.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: asin
      names: {X: x, Out: out}

- op: acos
  doc: The inverse cosine.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: acos
      names: {X: x, Out: out}

- op: atan
  doc: The inverse tangent.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: atan
      names: {X: x, Out: out}

- op: sinh
  doc: The hyperbolic sine.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: sinh
      names: {X: x, Out: out}

- op: cosh
  doc: The hyperbolic cosine.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: cosh
      names: {X: x, Out: out}

- op: tanh
  doc: The hyperbolic tangent.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  double_backward: {reads: [out, out_grad], legacy: tanh_grad_grad}
  triple_backward: {legacy: tanh_triple_grad}
  legacy:
    - op: tanh
      names: {X: x, Out: out}

- op: asinh
  doc: The inverse hyperbolic sine.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: asinh
      names: {X: x, Out: out}

- op: acosh
  doc: The inverse hyperbolic cosine.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: acosh
      names: {X: x, Out: out}

- op: atanh
  doc: The inverse hyperbolic tangent.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: atanh
      names: {X: x, Out: out}

- op: erf
  doc: The error function.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: erf
      names: {X: x, Out: out}
