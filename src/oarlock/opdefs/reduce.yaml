# No axes means all of them. The legacy `in_dtype` serves only the gradient.

- op: sum
  doc: Sum over `axis`, in `dtype`; if that is unset, bool and int32 are summed in int64.
  inputs:
    x: Tensor
    axis: IntArray = []
  attrs: {dtype: dtype = unset, keepdim: bool = false}
  outputs: {out: Tensor}
  backward:
    wrt: [x]
    reads: [x, out_grad, axis]
    attrs: [keepdim]
    adds: {reduce_all: bool = false}
  limits: ONNX Runtime rounds integer sums beyond 2^53.
  legacy:
    - op: reduce_sum
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim, out_dtype: dtype}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      by: reduce_sum

- op: mean
  doc: Mean over `axis`; an integer mean is truncated.
  inputs:
    x: Tensor
    axis: IntArray = []
  attrs: {keepdim: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, axis], adds: {reduce_all: bool = false}}
  upgrade: axis_from_attribute
  legacy:
    - op: reduce_mean
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: mean_all
  doc: Mean of all elements.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: mean
      names: {X: x, Out: out}
      by: never_0d

- op: max
  doc: Greatest element over `axis`.
  inputs:
    x: Tensor
    axis: IntArray = []
  attrs: {keepdim: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, axis], adds: {reduce_all: bool = false}}
  limits: A NaN is always passed on; Paddle 2 drops some, depending on their position.
  legacy:
    - op: reduce_max
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: min
  doc: Least element over `axis`.
  inputs:
    x: Tensor
    axis: IntArray = []
  attrs: {keepdim: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, axis], adds: {reduce_all: bool = false}}
  limits: A NaN is always passed on; Paddle 2 drops some, depending on their position.
  legacy:
    - op: reduce_min
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: amax
  doc: As `max`, but ties share the gradient.
  inputs: {x: Tensor}
  attrs:
    axis: i64[] = []
    keepdim: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad], adds: {reduce_all: bool = false}}
  limits: A NaN is always passed on; Paddle 2 drops some, depending on their position.
  legacy:
    - op: reduce_amax
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: amin
  doc: As `min`, but ties share the gradient.
  inputs: {x: Tensor}
  attrs:
    axis: i64[] = []
    keepdim: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad], adds: {reduce_all: bool = false}}
  limits: A NaN is always passed on; Paddle 2 drops some, depending on their position.
  legacy:
    - op: reduce_amin
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: prod
  doc: Product over `axis`.
  inputs: {x: Tensor, axis: IntArray}
  attrs: {keepdim: bool = false, reduce_all: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, axis]}
  legacy:
    - op: reduce_prod
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: all
  doc: Whether no element over `axis` is zero.
  inputs: {x: Tensor}
  attrs:
    axis: i64[] = []
    keepdim: bool = false
  outputs: {out: Tensor}
  legacy:
    - op: reduce_all
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: any
  doc: Whether some element over `axis` is not zero.
  inputs: {x: Tensor}
  attrs:
    axis: i64[] = []
    keepdim: bool = false
  outputs: {out: Tensor}
  legacy:
    - op: reduce_any
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: logsumexp
  doc: Logarithm of the sum of exponentials over `axis`.
  inputs: {x: Tensor}
  attrs:
    axis: i32[] = []
    keepdim: bool = false
    reduce_all: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: logsumexp
      names: {X: x, Out: out}
      defaults: {axis: [0]}
      by: never_0d

- op: p_norm
  doc: Vector norm of order `porder` along `axis`, or of all elements if `asvector` is set.
  inputs: {x: Tensor}
  attrs:
    porder: f32 = 2.0
    axis: i32 = -1
    epsilon: f32 = 1e-12
    keepdim: bool = false
    asvector: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  irrelevant: [epsilon]  # only the gradient reads it
  limits: At infinite orders a NaN is always passed on; Paddle drops some.
  legacy:
    - op: p_norm
      names: {X: x, Out: out}
      by: never_0d
    - op: cos_sim
      by: cosine_similarity

- op: frobenius_norm
  doc: Root of the sum of squares over `axis`.
  inputs: {x: Tensor, axis: IntArray}
  attrs: {keep_dim: bool = false, reduce_all: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, axis]}
  legacy:
    - op: frobenius_norm
      names: {X: x, Out: out, dim: axis}
      defaults: {dim: [0]}
      irrelevant: [in_dtype]
      only: {out_dtype: -1}
      by: over_dims

- op: squared_l2_norm
  doc: Sum of the squares of all elements, with shape [1].
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: squared_l2_norm
      names: {X: x, Out: out}

- op: l1_norm
  doc: Sum of the magnitudes of all elements.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: l1_norm
      names: {X: x, Out: out}
      by: never_0d

- op: dist
  doc: Vector norm of order `p` of all of `x - y`.
  inputs: {x: Tensor, y: Tensor}
  attrs: {p: f32 = 2.0}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad]}
  legacy:
    - op: dist
      names: {X: x, Y: y, Out: out}
      by: never_0d

- op: renorm
  doc: Scales down each slice along `axis` whose norm of order `p` exceeds `max_norm`.
  inputs: {x: Tensor}
  attrs: {p: f32, axis: i32, max_norm: f32}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: renorm
      names: {X: x, Out: out}

- op: nansum
  doc: Sum over `axis`, in which a NaN counts as 0.
  inputs: {x: Tensor}
  attrs: {axis: "intarray = []", dtype: dtype = unset, keepdim: bool = false}
  outputs: {out: Tensor}

- op: var
  doc: Variance over `axis`, with `correction` taken off the count.
  inputs: {x: Tensor}
  attrs: &spread
    axis: i64[] = []
    keepdim: bool = false
    unbiased: bool = true
    correction: f64 = 1.0
  outputs: {out: Tensor}
  irrelevant: [unbiased]  # Paddle's functions turn it into `correction`

- op: std
  doc: The root of `var`.
  inputs: {x: Tensor}
  attrs: *spread
  outputs: {out: Tensor}
  irrelevant: [unbiased]

- op: reduce_as
  doc: Sum over the axes along which `target` would be broadcast to `x`.
  inputs: {x: Tensor, target: Tensor}
  outputs: {out: Tensor}

- op: norm
  doc: "`x` divided by its Euclidean norm along `axis`, and that norm."
  inputs: {x: Tensor}
  attrs: {axis: i32, epsilon: f32 = 1e-10, is_test: bool = false}
  outputs: {out: Tensor, norm: Tensor}
  irrelevant: [is_test]  # it leaves `norm` unwritten
  legacy:
    - op: norm
      names: {X: x, Out: out, Norm: norm}
