- op: unique
  doc: Distinct elements, or slices along `axis`, with first indices, inverse and counts.
  inputs: {x: Tensor}
  attrs:
    return_index: bool = false
    return_inverse: bool = false
    return_counts: bool = false
    axis: i32[] = []
    dtype: dtype = int64
    is_sorted: bool = false
  outputs: {out: Tensor, indices: Tensor, inverse: Tensor, counts: Tensor}
  irrelevant: [return_index, return_inverse, return_counts]  # what is used is computed
  limits: NaN has no defined place, in Paddle or in ONNX.
  legacy:
    - op: unique
      names: {X: x, Out: out, Indices: indices, Index: inverse, Counts: counts}

- op: unique_consecutive
  doc: The first of each run of equal elements, or of equal slices along `axis`.
  inputs: {x: Tensor}
  attrs:
    return_inverse: bool = false
    return_counts: bool = false
    axis: i32[] = []
    dtype: dtype = float32
  outputs: {out: Tensor, index: Tensor, counts: Tensor}
  irrelevant: [return_inverse, return_counts]  # what is used is computed
  legacy:
    - op: unique_consecutive
      names: {X: x, Out: out, Index: index, Counts: counts}

- op: bincount
  doc: How often each integer from 0 occurs, or the sum of its weights.
  inputs:
    x: Tensor
    weights: Tensor?
    minlength: Scalar = 0
  outputs: {out: Tensor}
  legacy:
    - op: bincount
      names: {X: x, Weights: weights, Out: out}

- op: histogram
  doc: Counts or weights in equal bins from `min` to `max`, or over the range of the data.
  inputs:
    input: Tensor
    weight: Tensor?
  attrs: {bins: i64 = 100, min: f32 = 0.0, max: f32 = 0.0, density: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: histogram
      names: {X: input, Weight: weight, Out: out}
