- op: cumsum
  doc: Running sum along `axis`, or over all elements if `flatten` is set.
  inputs: {x: Tensor, axis: Scalar = -1}
  attrs: {flatten: bool = false, exclusive: bool = false, reverse: bool = false}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad, axis]}
  limits: With `exclusive`, a one-element tensor gives 0, where Paddle returns it as it is.
  legacy:
    - op: cumsum
      names: {X: x, Out: out}

- op: cumprod
  doc: Running product along `dim`.
  inputs: {x: Tensor}
  attrs: {dim: i32, exclusive: bool = false, reverse: bool = false}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: cumprod
      names: {X: x, Out: out}

- op: cummax
  doc: Running maximum along `axis`, and the last index at which it was met.
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, dtype: dtype = int64}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad]}
  legacy:
    - op: cummax
      names: {x: x, out: out, indices: indices}

- op: cummin
  doc: Running minimum along `axis`, and the last index at which it was met.
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, dtype: dtype = int64}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad]}
  legacy:
    - op: cummin
      names: {x: x, out: out, indices: indices}

- op: logcumsumexp
  doc: Logarithm of the running sum of exponentials along `axis`.
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, flatten: bool = false, exclusive: bool = false, reverse: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  limits: >-
    Results from a NaN or +inf onwards may differ from Paddle's, which hides some NaNs. With
    `exclusive`, a one-element tensor gives the lowest number, where Paddle returns it as it is.
  legacy:
    - op: logcumsumexp
      names: {X: x, Out: out}
