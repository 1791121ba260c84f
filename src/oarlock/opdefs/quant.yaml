- op: quantize_linear
  doc: The codes of `x`, as floats, on a grid whose largest code stands for `scale`.
  inputs:
    x: Tensor
    scale: Tensor
    zero_point: Tensor
    in_accum: Tensor?
    in_state: Tensor?
  attrs:
    quant_axis: i32 = 0
    bit_length: i32 = 8
    qmin: i32 = -128
    qmax: i32 = 127
    round_type: i32 = 0
    is_test: bool = true
    only_observer: bool = false
  # Paddle's kernels ignore the zero point, and take the range from `qmax` alone.
  irrelevant: [zero_point, bit_length, qmin]
  limits: >-
    Training mode and float8 are refused. From opset 21 the codes of activations are uint8,
    which TensorRT does not take.
  outputs: {y: Tensor, out_state: Tensor, out_accum: Tensor, out_scale: Tensor}
  inplace: {out_state: in_state, out_accum: in_accum, out_scale: scale}
  legacy:
    - op: quantize_linear
      names:  # at inference, the scale and its statistics are not written
        X: x
        Scale: scale
        ZeroPoint: zero_point
        InAccum: in_accum
        InState: in_state
        Y: y
      irrelevant: [moving_rate]
      by: linear

- op: dequantize_linear
  doc: The values of codes, on a grid whose largest code stands for `scale`.
  inputs:
    x: Tensor
    scale: Tensor
    zero_point: Tensor
    in_accum: Tensor?
    in_state: Tensor?
  attrs:
    quant_axis: i32 = 0
    bit_length: i32 = 8
    qmin: i32 = -128
    qmax: i32 = 127
    round_type: i32 = 0
    is_test: bool = true
    only_observer: bool = false
  # Paddle's kernels ignore the zero point, and take the range from `qmax` alone. Nothing is
  # rounded or trained.
  irrelevant: [zero_point, bit_length, qmin, round_type, is_test]
  limits: float8 is refused.
  outputs: {y: Tensor, out_state: Tensor, out_accum: Tensor, out_scale: Tensor}
  inplace: {out_state: in_state, out_accum: in_accum, out_scale: scale}
  legacy:
    - op: dequantize_linear
      names:  # at inference, the scale and its statistics are not written
        X: x
        Scale: scale
        ZeroPoint: zero_point
        InAccum: in_accum
        InState: in_state
        Y: y
      irrelevant: [moving_rate]
      by: linear

- op: fake_channel_wise_dequantize_max_abs
  doc: The values of codes with a scale for each channel, and optionally a second for all.
  inputs:
    x: Tensor
    scales: Tensor[]
  attrs:
    quant_bits: i32[] = [8]
    quant_axis: i32 = 0
    x_num_col_dims: i32 = 1
  outputs: {out: Tensor}
  legacy:
    - op: fake_channel_wise_dequantize_max_abs
      names: {X: x, Scales: scales, Out: out}

- op: fake_channel_wise_quantize_dequantize_abs_max
  doc: Each channel rounded to a grid that ends at its largest magnitude.
  inputs: {x: Tensor}
  attrs: {bit_length: i32 = 8, round_type: i32 = 1, quant_axis: i32 = 0}
  outputs: {out: Tensor, out_scale: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fake_channel_wise_quantize_dequantize_abs_max
      names: {X: x, Out: out, OutScale: out_scale}

- op: fake_quantize_dequantize_abs_max
  doc: A tensor rounded to a grid that ends at its largest magnitude.
  inputs: {x: Tensor}
  attrs: {bit_length: i32 = 8, round_type: i32 = 1}
  outputs: {out: Tensor, out_scale: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fake_quantize_dequantize_abs_max
      names: {X: x, Out: out, OutScale: out_scale}

- op: fake_quantize_dequantize_moving_average_abs_max
  doc: A tensor rounded to a grid that ends at a scale averaged in training.
  inputs:
    x: Tensor
    in_scale: Tensor
    in_accum: Tensor?
    in_state: Tensor?
  attrs: {moving_rate: f32 = 0.9, bit_length: i32 = 8, is_test: bool = false, round_type: i32 = 1}
  irrelevant: [in_accum, in_state, moving_rate]  # used only in training mode
  limits: Training mode is refused.
  outputs: {out: Tensor, out_scale: Tensor, out_state: Tensor, out_accum: Tensor}
  inplace: {out_scale: in_scale}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fake_quantize_dequantize_moving_average_abs_max
      names:  # at inference, the scale and its statistics are not written
        X: x
        InScale: in_scale
        InAccum: in_accum
        InState: in_state
        Out: out

- op: fake_quantize_range_abs_max
  doc: Codes on a grid that ends at the largest magnitude of the last steps of training.
  inputs:
    x: Tensor
    in_scale: Tensor
    iter: Tensor?
  attrs:
    window_size: i32 = 10000
    bit_length: i32 = 8
    is_test: bool = false
    round_type: i32 = 1
  irrelevant: [iter, window_size]  # used only in training mode
  limits: Training mode is refused.
  outputs: {out: Tensor, out_scale: Tensor, out_scales: Tensor}
  inplace: {out_scale: in_scale}
  legacy:
    - op: fake_quantize_range_abs_max
      names:  # at inference, the scale and its statistics are not written
        X: x
        InScale: in_scale
        Iter: iter
        Out: out

- op: fake_channel_wise_quantize_abs_max
  doc: Codes on grids that end at each channel's largest magnitude.
  inputs: {x: Tensor}
  attrs: {bit_length: i32 = 8, round_type: i32 = 1, quant_axis: i32 = 0, is_test: bool = false}
  outputs: {out: Tensor, out_scale: Tensor}
  legacy:
    - op: fake_channel_wise_quantize_abs_max
      names: {X: x, Out: out, OutScale: out_scale}
      by: channel_wise

- op: fake_dequantize_max_abs
  doc: The values of codes, of which `max_range` stands for `scale`.
  inputs: {x: Tensor, scale: Tensor}
  attrs: {max_range: f32}
  outputs: {out: Tensor}
  legacy:
    - op: fake_dequantize_max_abs
      names: {X: x, Scale: scale, Out: out}

- op: fake_quantize_abs_max
  doc: Codes on a grid that ends at the tensor's largest magnitude.
  inputs: {x: Tensor}
  attrs: {bit_length: i32 = 8, round_type: i32 = 1}
  outputs: {out: Tensor, out_scale: Tensor}
  legacy:
    - op: fake_quantize_abs_max
      names: {X: x, Out: out, OutScale: out_scale}

- op: fake_quantize_moving_average_abs_max
  doc: Codes on a grid that ends at a scale averaged in training.
  inputs:
    x: Tensor
    in_scale: Tensor
    in_accum: Tensor?
    in_state: Tensor?
  attrs: {moving_rate: f32 = 0.9, bit_length: i32 = 8, is_test: bool = false, round_type: i32 = 1}
  irrelevant: [in_accum, in_state, moving_rate]  # used only in training mode
  limits: Training mode is refused.
  outputs: {out: Tensor, out_scale: Tensor, out_state: Tensor, out_accum: Tensor}
  inplace: {out_scale: in_scale}
  legacy:
    - op: fake_quantize_moving_average_abs_max
      names:  # at inference, the scale and its statistics are not written
        X: x
        InScale: in_scale
        InAccum: in_accum
        InState: in_state
        Out: out

- op: moving_average_abs_max_scale
  doc: Its input, whose range it records in training.
  inputs:
    x: Tensor
    in_accum: Tensor?
    in_state: Tensor?
  attrs: {moving_rate: f32 = 0.9, is_test: bool = false}
  irrelevant: [moving_rate]  # it changes only the recorded range
  limits: The recorded range is refused as a result.
  outputs: {out: Tensor, out_scale: Tensor, out_state: Tensor, out_accum: Tensor}
  inplace: {out_state: in_state, out_accum: in_accum}
  legacy:
    - op: moving_average_abs_max_scale
      names:  # at inference, the scale and its statistics are not written
        X: x
        InAccum: in_accum
        InState: in_state
        Out: out
