- op: fused_bias_act
  doc: A bias and an activation, which may be gated, between optional quantisation steps.
  limits: A quantised result must be int8.
  inputs:
    x: Tensor
    bias: Tensor?
    dequant_scales: Tensor?
    shift: Tensor?
    smooth: Tensor?
  attrs:
    act_method: str = "gelu"
    compute_dtype: str = "default"
    quant_scale: f32 = -1.0
    quant_round_type: i32 = 1
    quant_max_bound: f32 = 127.0
    quant_min_bound: f32 = -127.0
  outputs: {out: Tensor}
  legacy:
    - op: fused_bias_act

- op: fused_bias_residual_layernorm
  doc: Layer normalisation of the sum of `x`, a bias and a residual.
  limits: A quantised result must be int8. `variance`, on which Paddle's devices disagree, is refused.
  inputs:
    x: Tensor
    bias: Tensor?
    residual: Tensor?
    norm_weight: Tensor?
    norm_bias: Tensor?
  attrs:
    epsilon: f32
    residual_alpha: f32
    begin_norm_axis: i32
    quant_scale: f32
    quant_round_type: i32
    quant_max_bound: f32
    quant_min_bound: f32
  outputs: {out: Tensor, residual_out: Tensor, mean: Tensor, variance: Tensor}
  legacy:
    - op: fused_bias_residual_layernorm

- op: fused_rms_norm_quant
  doc: Root-mean-square normalisation of the sum of `x`, a bias and a residual.
  limits: A quantised result must be int8.
  inputs:
    x: Tensor
    bias: Tensor?
    residual: Tensor?
    norm_weight: Tensor
    norm_bias: Tensor?
  attrs:
    epsilon: f32
    begin_norm_axis: i32
    quant_scale: f32
    quant_round_type: i32
    quant_max_bound: f32
    quant_min_bound: f32
  outputs: {out: Tensor, residual_out: Tensor, inv_var: Tensor}
  backward:
    wrt: [x, norm_weight, norm_bias]
    reads: [x, bias, residual, norm_weight, norm_bias, inv_var, out_grad]
    attrs: [epsilon, begin_norm_axis, quant_scale]

- op: fused_dropout_add
  doc: "`dropout(x) + y`."
  inputs: {x: Tensor, y: Tensor, seed_tensor: "Tensor?"}
  attrs: {p: f32, is_test: bool, mode: str, seed: i32 = 0, fix_seed: bool = false}
  outputs: {out: Tensor, seed_offset: Tensor}
  random: true
