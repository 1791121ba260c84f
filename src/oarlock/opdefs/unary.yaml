- op: abs
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: abs
      names: {X: x, Out: out}

- op: sign
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: sign
      names: {X: x, Out: out}

- op: ceil
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: ceil
      names: {X: x, Out: out}

- op: floor
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: floor
      names: {X: x, Out: out}

- op: round
  doc: TODO
  inputs: {x: Tensor}
  attrs: {decimals: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad], attrs: []}
  legacy:
    - op: round
      names: {X: x, Out: out}

- op: rint
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}

- op: trunc
  doc: TODO
  inputs: {input: Tensor}
  outputs: {out: Tensor}
  inplace: {out: input}
  backward: {wrt: [input], reads: [out_grad]}
  legacy:
    - op: trunc
      names: {X: input, Out: out}

- op: reciprocal
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: reciprocal
      names: {X: x, Out: out}

- op: sqrt
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: sqrt
      names: {X: x, Out: out}

- op: rsqrt
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: rsqrt
      names: {X: x, Out: out}

- op: square
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: square
      names: {X: x, Out: out}

- op: exp
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: exp
      names: {X: x, Out: out}

- op: expm1
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: expm1
      names: {X: x, Out: out}

- op: log
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: log
      names: {X: x, Out: out}

- op: log2
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: log2
      names: {X: x, Out: out}

- op: log10
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: log10
      names: {X: x, Out: out}

- op: log1p
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: log1p
      names: {X: x, Out: out}

- op: logit
  doc: TODO
  inputs: {x: Tensor}
  attrs: {eps: f64 = 1e-06}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: logit
      names: {X: x, Out: out}

- op: sin
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: sin
      names: {X: x, Out: out}

- op: cos
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: cos
      names: {X: x, Out: out}

- op: tan
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: tan
      names: {X: x, Out: out}

- op: asin
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: asin
      names: {X: x, Out: out}

- op: acos
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: acos
      names: {X: x, Out: out}

- op: atan
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: atan
      names: {X: x, Out: out}

- op: sinh
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: sinh
      names: {X: x, Out: out}

- op: cosh
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: cosh
      names: {X: x, Out: out}

- op: tanh
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: tanh
      names: {X: x, Out: out}

- op: asinh
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: asinh
      names: {X: x, Out: out}

- op: acosh
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: acosh
      names: {X: x, Out: out}

- op: atanh
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: atanh
      names: {X: x, Out: out}

- op: erf
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: erf
      names: {X: x, Out: out}
