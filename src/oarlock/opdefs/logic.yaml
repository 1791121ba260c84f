- op: equal
  doc: Whether `x == y`, broadcast. Floats less than 1e-15 apart are equal (1e-8 before Paddle 3).
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: equal
      names: {X: x, Y: y, Out: out}
      by: compare

- op: not_equal
  doc: The negation of `equal`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: not_equal
      names: {X: x, Y: y, Out: out}
      by: compare

- op: less_than
  doc: Whether `x < y`, broadcast.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: less_than
      names: {X: x, Y: y, Out: out}
      by: compare

- op: less_equal
  doc: Whether `x <= y`, broadcast.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: less_equal
      names: {X: x, Y: y, Out: out}
      by: compare

- op: greater_than
  doc: Whether `x > y`, broadcast.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: greater_than
      names: {X: x, Y: y, Out: out}
      by: compare

- op: greater_equal
  doc: Whether `x >= y`, broadcast.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: greater_equal
      names: {X: x, Y: y, Out: out}
      by: compare

- op: equal_all
  doc: Whether `x` and `y` have the same shape and equal elements.
  limits: Floats are equal within 1e-15 in files of Paddle 2 as well, which allowed 1e-8.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: equal_all
      names: {X: x, Y: y, Out: out}

- op: allclose
  doc: Whether `isclose` holds for every element.
  inputs: {x: Tensor, y: Tensor, rtol: Scalar = 1e-05, atol: Scalar = 1e-08}
  attrs: {equal_nan: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: allclose
      names: {Input: x, Other: y, Out: out}
      tensors: {rtol: [Rtol], atol: [Atol]}
      by: parse_tolerances

- op: isclose
  doc: Whether `x` is within `atol + rtol * abs(y)` of `y`.
  inputs: {x: Tensor, y: Tensor, rtol: Scalar = 1e-05, atol: Scalar = 1e-08}
  attrs: {equal_nan: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: isclose
      names: {Input: x, Other: y, Out: out}
      tensors: {rtol: [Rtol], atol: [Atol]}
      by: parse_tolerances

- op: isfinite
  doc: Whether each element is neither infinite nor NaN.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: isfinite_v2
      names: {X: x, Out: out}
    - op: isfinite
      by: classify_whole_tensor

- op: isinf
  doc: Whether each element is infinite.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: isinf_v2
      names: {X: x, Out: out}
    - op: isinf
      by: classify_whole_tensor

- op: isnan
  doc: Whether each element is NaN.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: isnan_v2
      names: {X: x, Out: out}
    - op: isnan
      by: classify_whole_tensor

- op: is_empty
  doc: Whether `x` has no elements.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: is_empty
      names: {X: x, Out: out}

- op: logical_and
  doc: Whether both `x` and `y` are nonzero.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: logical_and
      names: {X: x, Y: y, Out: out}

- op: logical_or
  doc: Whether `x` or `y` is nonzero.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: logical_or
      names: {X: x, Y: y, Out: out}

- op: logical_xor
  doc: Whether exactly one of `x` and `y` is nonzero.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: logical_xor
      names: {X: x, Y: y, Out: out}

- op: logical_not
  doc: Whether `x` is zero.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: logical_not
      names: {X: x, Out: out}

- op: bitwise_and
  doc: The bits set in both `x` and `y`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: bitwise_and
      names: {X: x, Y: y, Out: out}

- op: bitwise_or
  doc: The bits set in `x` or `y`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: bitwise_or
      names: {X: x, Y: y, Out: out}

- op: bitwise_xor
  doc: The bits set in exactly one of `x` and `y`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: bitwise_xor
      names: {X: x, Y: y, Out: out}

- op: bitwise_not
  doc: "`x` with every bit flipped."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: bitwise_not
      names: {X: x, Out: out}

- op: bitwise_left_shift
  doc: "`x` shifted left by `y` bits. A negative `y` shifts every bit out."
  inputs: {x: Tensor, y: Tensor}
  attrs: {is_arithmetic: bool = true}
  outputs: {out: Tensor}
  irrelevant: [is_arithmetic]  # both kinds fill with zeros
  inplace: {out: x}

- op: bitwise_right_shift
  doc: "`x` shifted right by `y` bits, filling with its sign if `is_arithmetic` is set."
  inputs: {x: Tensor, y: Tensor}
  attrs: {is_arithmetic: bool = true}
  outputs: {out: Tensor}
  inplace: {out: x}

- op: where
  doc: "`x` where `condition` holds, and `y` elsewhere."
  inputs: {condition: Tensor, x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [condition, x, y, out_grad]}
  legacy:
    - op: where
      names: {Condition: condition, X: x, Y: y, Out: out}
