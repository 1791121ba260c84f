- op: quantize_linear
  doc: TODO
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
  outputs: {y: Tensor, out_state: Tensor, out_accum: Tensor, out_scale: Tensor}
  inplace: {y: x}
  legacy:
    - op: quantize_linear
      names:
        X: x
        Scale: scale
        ZeroPoint: zero_point
        InAccum: in_accum
        InState: in_state
        Y: y
        OutScale: out_scale
        OutAccum: out_accum
        OutState: out_state

- op: dequantize_linear
  doc: TODO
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
  outputs: {y: Tensor, out_state: Tensor, out_accum: Tensor, out_scale: Tensor}
  inplace: {y: x}
  legacy:
    - op: dequantize_linear
      names:
        X: x
        Scale: scale
        ZeroPoint: zero_point
        InAccum: in_accum
        InState: in_state
        Y: y
        OutScale: out_scale
        OutAccum: out_accum
        OutState: out_state

- op: weight_dequantize
  doc: TODO
  inputs: {x: Tensor, scale: Tensor}
  attrs: {algo: str = "weight_only_int8", group_size: i32 = -1}
  outputs: {out: Tensor}

- op: weight_only_linear
  doc: TODO
  inputs:
    x: Tensor
    weight: Tensor
    bias: Tensor?
    weight_scale: Tensor
  attrs: {weight_dtype: str, arch: i32 = 80, group_size: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, weight, bias, weight_scale, out_grad]}

- op: fake_channel_wise_dequantize_max_abs
  doc: TODO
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
  doc: TODO
  inputs: {x: Tensor}
  attrs: {bit_length: i32 = 8, round_type: i32 = 1, quant_axis: i32 = 0}
  outputs: {out: Tensor, out_scale: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fake_channel_wise_quantize_dequantize_abs_max
      names: {X: x, Out: out, OutScale: out_scale}

- op: fake_quantize_dequantize_abs_max
  doc: TODO
  inputs: {x: Tensor}
  attrs: {bit_length: i32 = 8, round_type: i32 = 1}
  outputs: {out: Tensor, out_scale: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fake_quantize_dequantize_abs_max
      names: {X: x, Out: out, OutScale: out_scale}

- op: fake_quantize_dequantize_moving_average_abs_max
  doc: TODO
  inputs:
    x: Tensor
    in_scale: Tensor
    in_accum: Tensor?
    in_state: Tensor?
  attrs: {moving_rate: f32 = 0.9, bit_length: i32 = 8, is_test: bool = false, round_type: i32 = 1}
  outputs: {out: Tensor, out_scale: Tensor, out_state: Tensor, out_accum: Tensor}
  inplace: {out: in_scale}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fake_quantize_dequantize_moving_average_abs_max
      names:
        X: x
        InScale: in_scale
        InAccum: in_accum
        InState: in_state
        Out: out
        OutScale: out_scale
        OutState: out_state
        OutAccum: out_accum

- op: fake_quantize_range_abs_max
  doc: TODO
  inputs:
    x: Tensor
    in_scale: Tensor
    iter: Tensor?
  attrs:
    window_size: i32 = 10000
    bit_length: i32 = 8
    is_test: bool = false
    round_type: i32 = 1
  outputs: {out: Tensor, out_scale: Tensor, out_scales: Tensor}
  inplace: {out: in_scale}
  legacy:
    - op: fake_quantize_range_abs_max
      names:
        X: x
        InScale: in_scale
        Iter: iter
        Out: out
        OutScale: out_scale
        OutScales: out_scales

- op: fake_channel_wise_quantize_abs_max
  doc: TODO
  inputs: {x: Tensor}
  attrs: {bit_length: i32 = 8, round_type: i32 = 1, quant_axis: i32 = 0, is_test: bool = false}
  outputs: {out: Tensor, out_scale: Tensor}
  legacy:
    - op: fake_channel_wise_quantize_abs_max
      names: {X: x, Out: out, OutScale: out_scale}

- op: fake_dequantize_max_abs
  doc: TODO
  inputs: {x: Tensor, scale: Tensor}
  attrs: {max_range: f32}
  outputs: {out: Tensor}
  legacy:
    - op: fake_dequantize_max_abs
      names: {X: x, Scale: scale, Out: out}

- op: fake_quantize_abs_max
  doc: TODO
  inputs: {x: Tensor}
  attrs: {bit_length: i32 = 8, round_type: i32 = 1}
  outputs: {out: Tensor, out_scale: Tensor}
  legacy:
    - op: fake_quantize_abs_max
      names: {X: x, Out: out, OutScale: out_scale}

- op: fake_quantize_moving_average_abs_max
  doc: TODO
  inputs:
    x: Tensor
    in_scale: Tensor
    in_accum: Tensor?
    in_state: Tensor?
  attrs: {moving_rate: f32 = 0.9, bit_length: i32 = 8, is_test: bool = false, round_type: i32 = 1}
  outputs: {out: Tensor, out_scale: Tensor, out_state: Tensor, out_accum: Tensor}
  inplace: {out: in_scale}
  legacy:
    - op: fake_quantize_moving_average_abs_max
      names:
        X: x
        InScale: in_scale
        InAccum: in_accum
        InState: in_state
        Out: out
        OutScale: out_scale
        OutState: out_state
        OutAccum: out_accum

- op: moving_average_abs_max_scale
  doc: TODO
  inputs:
    x: Tensor
    in_accum: Tensor?
    in_state: Tensor?
  attrs: {moving_rate: f32 = 0.9, is_test: bool = false}
  outputs: {out: Tensor, out_scale: Tensor, out_state: Tensor, out_accum: Tensor}
  inplace: {out: x}
  legacy:
    - op: moving_average_abs_max_scale
      names:
        X: x
        InAccum: in_accum
        InState: in_state
        Out: out
        OutScale: out_scale
        OutState: out_state
        OutAccum: out_accum
