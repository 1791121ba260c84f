- op: erfinv
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: erfinv
      names: {X: x, Out: out}

- op: lgamma
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: lgamma
      names: {X: x, Out: out}

- op: gammaln
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}

- op: digamma
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: digamma
      names: {X: x, Out: out}

- op: polygamma
  doc: TODO
  inputs: {x: Tensor}
  attrs: {n: i32}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: polygamma
      names: {x: x, out: out}

- op: i0
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: i0
      names: {x: x, out: out}

- op: i0e
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: i0e
      names: {x: x, out: out}

- op: i1
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: i1
      names: {x: x, out: out}

- op: i1e
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: i1e
      names: {x: x, out: out}
