- op: add
  doc: "`x + y`, broadcast."
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad], adds: {axis: i32 = -1}}
  double_backward: {reads: [y, out_grad], wrt: [out_grad], legacy: elementwise_add_grad_grad}
  triple_backward: {reads: [x_grad_grad2, y_grad_grad2], legacy: elementwise_add_triple_grad}
  legacy:
    - op: elementwise_add
      names: {X: x, Y: y, Out: out}
      by: align_from_axis
    - op: grad_add
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: subtract
  doc: "`x - y`, broadcast."
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad], adds: {axis: i32 = -1}}
  double_backward: {reads: [y, out_grad], wrt: [out_grad], legacy: elementwise_sub_grad_grad}
  legacy:
    - op: elementwise_sub
      names: {X: x, Y: y, Out: out}
      by: align_from_axis
    - op: minus
      names: {X: x, Y: y, Out: out}

- op: multiply
  doc: "`x * y`, broadcast."
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad], adds: {axis: i32 = -1}}
  double_backward: {reads: [x, y, out_grad], legacy: elementwise_mul_grad_grad}
  triple_backward: {legacy: elementwise_mul_triple_grad}
  legacy:
    - op: elementwise_mul
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: divide
  doc: "`x / y`, broadcast. An integer quotient is rounded towards zero."
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad], adds: {axis: i32 = -1}}
  double_backward: {reads: [y, out, out_grad, x_grad], wrt: [y, out, out_grad],
                    legacy: elementwise_div_grad_grad}
  legacy:
    - op: elementwise_div
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: floor_divide
  doc: "`x / y`, broadcast and rounded down."
  limits: In a file of Paddle 2.4 or older it rounds towards zero, as that Paddle did.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: elementwise_floordiv
      names: {X: x, Y: y, Out: out}
      by: floor_divide

- op: remainder
  doc: What `floor_divide` leaves over, with the sign of `y`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_mod
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: elementwise_pow
  doc: "`x` to the power `y`, broadcast."
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_pow
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: pow
  doc: "`x` to the constant power `y`."
  inputs: {x: Tensor}
  attrs: {y: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x, out_grad], legacy: pow_double_grad}
  triple_backward: {legacy: pow_triple_grad}
  legacy:
    - op: pow
      names: {X: x, Out: out, factor: y}
      by: power

- op: maximum
  doc: The larger of `x` and `y`, or NaN if either is.
  limits: In a file of Paddle 2, NaN against a constant gives NaN; that Paddle could give the constant.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_max
      names: {X: x, Y: y, Out: out}
      by: extreme

- op: minimum
  doc: The smaller of `x` and `y`, or NaN if either is.
  limits: In a file of Paddle 2, NaN against a constant gives NaN; that Paddle could give the constant.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_min
      names: {X: x, Y: y, Out: out}
      by: extreme

- op: fmax
  doc: The larger of `x` and `y`, ignoring a NaN.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_fmax
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: fmin
  doc: The smaller of `x` and `y`, ignoring a NaN.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_fmin
      names: {X: x, Y: y, Out: out}
      by: align_from_axis

- op: atan2
  doc: The angle of the point with ordinate `x` and abscissa `y`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: atan2
      names: {X1: x, X2: y, Out: out}

- op: copysign
  doc: The size of `x` with the sign of `y`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}

- op: heaviside
  doc: 0 where `x` is negative, `y` where it is zero, and 1 where it is positive.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}
  legacy:
    - op: elementwise_heaviside
      names: {X: x, Y: y, Out: out}
      by: heaviside

- op: nextafter
  doc: The float next to `x` in the direction of `y`.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  legacy:
    - {op: nextafter}

- op: lerp
  doc: "`x + weight * (y - x)`, broadcast."
  inputs: {x: Tensor, y: Tensor, weight: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, y], reads: [x, y, weight, out, out_grad]}
  legacy:
    - op: lerp
      names: {X: x, Y: y, Weight: weight, Out: out}

- op: scale
  doc: "`x * scale + bias`, or `(x + bias) * scale`, with both numbers cast to the type of `x`."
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
  doc: "`x` limited to the range from `min` to `max`."
  inputs: {x: Tensor, min: Scalar, max: Scalar}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad, min, max]}
  double_backward: {reads: [x, min, max], wrt: [out_grad], legacy: clip_double_grad}
  legacy:
    - op: clip
      names: {X: x, Out: out}
      tensors: {min: [Min], max: [Max]}

- op: clip_by_norm
  doc: "`x` scaled down until its Euclidean norm is at most `max_norm`."
  inputs: {x: Tensor}
  attrs: {max_norm: f32}
  outputs: {out: Tensor}
  legacy:
    - op: clip_by_norm
      names: {X: x, Out: out}

- op: add_n
  doc: The sum of tensors of one shape.
  inputs:
    inputs: Tensor[]
  outputs: {out: Tensor}
  inplace: {out: inputs}
  legacy:
    - op: sum
      names: {X: inputs, Out: out}

- op: cast
  doc: "`x` in another element type."
  inputs: {x: Tensor}
  attrs: {dtype: dtype}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad], attrs: []}
  legacy:
    - op: cast
      names: {X: x, Out: out, out_dtype: dtype}
      irrelevant: [in_dtype]  # the input has its own type

- op: trunc_divide
  doc: "`x / y`, broadcast and rounded towards zero."
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
