- op: argmax
  doc: TODO
  inputs: {x: Tensor, axis: Scalar}
  attrs: {keepdims: bool = false, flatten: bool = false, dtype: dtype = int64}
  outputs: {out: Tensor}
  legacy:
    - op: arg_max
      names: {X: x, Out: out}

- op: argmin
  doc: TODO
  inputs: {x: Tensor, axis: Scalar}
  attrs: {keepdims: bool = false, flatten: bool = false, dtype: dtype = int64}
  outputs: {out: Tensor}
  legacy:
    - op: arg_min
      names: {X: x, Out: out}

- op: argsort
  doc: TODO
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, descending: bool = false, stable: bool = false}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [indices, x, out_grad]}
  legacy:
    - op: argsort
      names: {X: x, Out: out, Indices: indices}

- op: topk
  doc: TODO
  inputs: {x: Tensor, k: Scalar = 1}
  attrs: {axis: i32 = -1, largest: bool = true, sorted: bool = true}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad, k]}
  legacy:
    - op: top_k_v2
      names: {X: x, Out: out, Indices: indices, K: k}
      tensors: {k: [K]}

- op: kthvalue
  doc: TODO
  inputs: {x: Tensor}
  attrs: {k: i64 = 1, axis: i32 = -1, keepdim: bool = false}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad]}
  legacy:
    - op: kthvalue
      names: {X: x, Out: out, Indices: indices}

- op: median
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axis: intarray = []
    keepdim: bool = true
    mode: str = "avg"
  outputs: {out: Tensor, medians: Tensor}
  backward: {wrt: [x], reads: [x, out, medians, out_grad]}

- op: nanmedian
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axis: intarray = []
    keepdim: bool = true
    mode: str = "avg"
  outputs: {out: Tensor, medians: Tensor}
  backward: {wrt: [x], reads: [x, out, medians, out_grad]}

- op: mode
  doc: TODO
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, keepdim: bool = false}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad]}
  legacy:
    - op: mode
      names: {X: x, Out: out, Indices: indices}

- op: searchsorted
  doc: TODO
  inputs: {sorted_sequence: Tensor, values: Tensor}
  attrs: {out_int32: bool = false, right: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: searchsorted
      names: {SortedSequence: sorted_sequence, Values: values, Out: out}

- op: nonzero
  doc: TODO
  inputs: {condition: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: where_index
      names: {Condition: condition, Out: out}

- op: unique
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    return_index: bool = false
    return_inverse: bool = false
    return_counts: bool = false
    axis: i32[] = []
    dtype: dtype = int64
    is_sorted: bool = false
  outputs: {out: Tensor, indices: Tensor, inverse: Tensor, counts: Tensor}
  legacy:
    - op: unique
      names: {X: x, Out: out, Indices: indices, Index: inverse, Counts: counts}

- op: unique_consecutive
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    return_inverse: bool = false
    return_counts: bool = false
    axis: i32[] = []
    dtype: dtype = float32
  outputs: {out: Tensor, index: Tensor, counts: Tensor}
  legacy:
    - op: unique_consecutive
      names: {X: x, Out: out, Index: index, Counts: counts}

- op: bincount
  doc: TODO
  inputs:
    x: Tensor
    weights: Tensor?
    minlength: Scalar = 0
  outputs: {out: Tensor}
  legacy:
    - op: bincount
      names: {X: x, Weights: weights, Out: out}

- op: histogram
  doc: TODO
  inputs:
    input: Tensor
    weight: Tensor?
  attrs: {bins: i64 = 100, min: f32 = 0.0, max: f32 = 0.0, density: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: histogram
      names: {X: input, Weight: weight, Out: out}
