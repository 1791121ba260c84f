- op: add
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad], adds: {axis: i32 = -1}}
  legacy:
    - op: elementwise_add
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: subtract
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad], adds: {axis: i32 = -1}}
  legacy:
    - op: elementwise_sub
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: multiply
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad], adds: {axis: i32 = -1}}
  legacy:
    - op: elementwise_mul
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: divide
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad], adds: {axis: i32 = -1}}
  legacy:
    - op: elementwise_div
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: floor_divide
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: elementwise_floordiv
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: remainder
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_mod
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: elementwise_pow
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_pow
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: pow
  doc: TODO
  inputs: {x: Tensor}
  attrs: {y: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: pow
      names: {X: x, Out: out, factor: y}
      tensors: {y: [FactorTensor]}

- op: maximum
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_max
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: minimum
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_min
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: fmax
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_fmax
      names: {X: x, Y: y, Out: out}

- op: fmin
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_fmin
      names: {X: x, Y: y, Out: out}

- op: atan2
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: atan2
      names: {X1: x, X2: y, Out: out}

- op: copysign
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}

- op: heaviside
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_heaviside
      names: {X: x, Y: y, Out: out}

- op: nextafter
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}

- op: lerp
  doc: TODO
  inputs: {x: Tensor, y: Tensor, weight: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, weight, out, out_grad]}
  legacy:
    - op: lerp
      names: {X: x, Y: y, Weight: weight, Out: out}

- op: scale
  doc: TODO
  inputs: {x: Tensor, scale: Scalar = 1.0}
  attrs: {bias: f32 = 0.0, bias_after_scale: bool = true}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad, scale], attrs: []}
  legacy:
    - op: scale
      names: {X: x, Out: out}
      tensors: {scale: [ScaleTensor]}

- op: clip
  doc: TODO
  inputs: {x: Tensor, min: Scalar, max: Scalar}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad, min, max]}
  legacy:
    - op: clip
      names: {X: x, Out: out, Min: min, Max: max}
      tensors: {min: [Min], max: [Max]}

- op: clip_by_norm
  doc: TODO
  inputs: {x: Tensor}
  attrs: {max_norm: f32}
  outputs: {out: Tensor}
  legacy:
    - op: clip_by_norm
      names: {X: x, Out: out}

- op: add_n
  doc: TODO
  inputs:
    inputs: Tensor[]
  outputs: {out: Tensor}
  inplace: {out: inputs}
  legacy:
    - op: sum
      names: {X: inputs, Out: out}

- op: cast
  doc: TODO
  inputs: {x: Tensor}
  attrs: {dtype: dtype}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad], attrs: []}
  legacy:
    - op: cast
      names: {X: x, Out: out}
      TODO: {out_dtype: no default, in_dtype: no default}
