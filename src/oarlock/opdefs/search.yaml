- op: argmax
  doc: First index of the greatest element along `axis`, passing over NaN.
  inputs: {x: Tensor, axis: Scalar}
  attrs: {keepdims: bool = false, flatten: bool = false, dtype: dtype = int64}
  outputs: {out: Tensor}
  legacy:
    - op: arg_max
      names: {X: x, Out: out}
      by: never_0d

- op: argmin
  doc: First index of the least element along `axis`, passing over NaN.
  inputs: {x: Tensor, axis: Scalar}
  attrs: {keepdims: bool = false, flatten: bool = false, dtype: dtype = int64}
  outputs: {out: Tensor}
  legacy:
    - op: arg_min
      names: {X: x, Out: out}
      by: never_0d

- op: argsort
  doc: Sorts along `axis`, with NaN as the greatest value.
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, descending: bool = false, stable: bool = false}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [indices, x, out_grad]}
  irrelevant: [stable]  # TopK is always stable
  limits: Equal elements keep their order, which Paddle promises only with `stable`.
  legacy:
    - op: argsort
      names: {X: x, Out: out, Indices: indices}

- op: topk
  doc: The `k` greatest or least elements along `axis`, with NaN as the greatest value.
  inputs: {x: Tensor, k: Scalar = 1}
  attrs: {axis: i32 = -1, largest: bool = true, sorted: bool = true}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad, k]}
  irrelevant: [sorted]  # without it any order will do
  limits: >-
    Equal elements are taken in the order of their indices, which Paddle leaves open. The result is
    sorted even if `sorted` is off.
  legacy:
    - op: top_k_v2
      names: {X: x, Out: out, Indices: indices}
      tensors: {k: [K]}
    - op: top_k
      names: {X: x, Out: out, Indices: indices}
      tensors: {k: [K]}

- op: kthvalue
  doc: The `k`th least element along `axis`, and its index.
  inputs: {x: Tensor}
  attrs: {k: i64 = 1, axis: i32 = -1, keepdim: bool = false}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad]}
  limits: Equal elements are taken in the order of their indices, which Paddle leaves open.
  legacy:
    - op: kthvalue
      names: {X: x, Out: out, Indices: indices}

- op: median
  doc: Middle element over `axis`, or NaN if there is one; `mode` settles an even count.
  inputs: {x: Tensor}
  attrs:
    axis: intarray = []
    keepdim: bool = true
    mode: str = "avg"
  outputs: {out: Tensor, medians: Tensor}
  backward: {wrt: [x], reads: [x, out, medians, out_grad]}
  limits: Equal elements are taken in the order of their indices, which Paddle leaves open.

- op: nanmedian
  doc: As `median`, of the elements that are not NaN.
  inputs: {x: Tensor}
  attrs:
    axis: intarray = []
    keepdim: bool = true
    mode: str = "avg"
  outputs: {out: Tensor, medians: Tensor}
  backward: {wrt: [x], reads: [x, out, medians, out_grad]}
  limits: Equal elements are taken in the order of their indices, which Paddle leaves open.
  legacy:
    - op: nanmedian
      names: {X: x, Out: out, MedianIndex: medians}

- op: mode
  doc: The least of the most frequent values along `axis`, and its last index.
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, keepdim: bool = false}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad]}
  limits: On an axis longer than 16, Paddle may give another index of the same value.
  legacy:
    - op: mode
      names: {X: x, Out: out, Indices: indices}

- op: searchsorted
  doc: Where each value would go in the last axis of a sorted sequence.
  inputs: {sorted_sequence: Tensor, values: Tensor}
  attrs: {out_int32: bool = false, right: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: searchsorted
      names: {SortedSequence: sorted_sequence, Values: values, Out: out}

- op: nonzero
  doc: The indices of the elements that are not zero, one row for each.
  inputs: {condition: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: where_index
      names: {Condition: condition, Out: out}

- op: max_with_index
  doc: The greatest element along `dim`, and where it is.
  inputs: {x: Tensor}
  attrs: {dim: i64, keepdim: bool = false, flatten: bool = false}
  outputs: {values: Tensor, indices: Tensor}
  limits: With a NaN, the index is that of the greatest number.

- op: min_with_index
  doc: The least element along `dim`, and where it is.
  inputs: {x: Tensor}
  attrs: {dim: i64, keepdim: bool = false, flatten: bool = false}
  outputs: {values: Tensor, indices: Tensor}
  limits: With a NaN, the index is that of the least number.
