- op: equal
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: equal
      names: {X: x, Y: y, Out: out}
      TODO: {axis: -1, force_cpu: false}

- op: not_equal
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: not_equal
      names: {X: x, Y: y, Out: out}
      TODO: {axis: -1, force_cpu: false}

- op: less_than
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: less_than
      names: {X: x, Y: y, Out: out}
      TODO: {axis: -1, force_cpu: false}

- op: less_equal
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: less_equal
      names: {X: x, Y: y, Out: out}
      TODO: {axis: -1, force_cpu: false}

- op: greater_than
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: greater_than
      names: {X: x, Y: y, Out: out}
      TODO: {axis: -1, force_cpu: false}

- op: greater_equal
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: greater_equal
      names: {X: x, Y: y, Out: out}
      TODO: {axis: -1, force_cpu: false}

- op: equal_all
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: equal_all
      names: {X: x, Y: y, Out: out}

- op: allclose
  doc: TODO
  inputs: {x: Tensor, y: Tensor, rtol: Scalar = 1e-05, atol: Scalar = 1e-08}
  attrs: {equal_nan: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: allclose
      names: {Input: x, Other: y, Out: out, Rtol: rtol, Atol: atol}
      tensors: {rtol: [Rtol], atol: [Atol]}
      defaults: {atol: 1e-8, rtol: 1e-5}

- op: isclose
  doc: TODO
  inputs: {x: Tensor, y: Tensor, rtol: Scalar = 1e-05, atol: Scalar = 1e-08}
  attrs: {equal_nan: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: isclose
      names: {Input: x, Other: y, Out: out, Rtol: rtol, Atol: atol}
      tensors: {rtol: [Rtol], atol: [Atol]}
      defaults: {atol: 1e-8, rtol: 1e-5}

- op: isfinite
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: isfinite_v2
      names: {X: x, Out: out}

- op: isinf
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: isinf_v2
      names: {X: x, Out: out}

- op: isnan
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: isnan_v2
      names: {X: x, Out: out}

- op: is_empty
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: is_empty
      names: {X: x, Out: out}

- op: logical_and
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: logical_and
      names: {X: x, Y: y, Out: out}

- op: logical_or
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: logical_or
      names: {X: x, Y: y, Out: out}

- op: logical_xor
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: logical_xor
      names: {X: x, Y: y, Out: out}

- op: logical_not
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: logical_not
      names: {X: x, Out: out}

- op: bitwise_and
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: bitwise_and
      names: {X: x, Y: y, Out: out}

- op: bitwise_or
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: bitwise_or
      names: {X: x, Y: y, Out: out}

- op: bitwise_xor
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: bitwise_xor
      names: {X: x, Y: y, Out: out}

- op: bitwise_not
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: bitwise_not
      names: {X: x, Out: out}

- op: bitwise_left_shift
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {is_arithmetic: bool = true}
  outputs: {out: Tensor}
  inplace: {out: x}

- op: bitwise_right_shift
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {is_arithmetic: bool = true}
  outputs: {out: Tensor}
  inplace: {out: x}

- op: where
  doc: TODO
  inputs: {condition: Tensor, x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [condition, x, y, out_grad]}
  legacy:
    - op: where
      names: {Condition: condition, X: x, Y: y, Out: out}
