- op: flash_attn
  doc: TODO
  inputs:
    q: Tensor
    k: Tensor
    v: Tensor
    fixed_seed_offset: Tensor?
    attn_mask: Tensor?
  attrs:
    dropout: f32 = 0.0
    causal: bool = false
    return_softmax: bool = false
    is_test: bool = false
    rng_name: str = ""
  outputs: {out: Tensor, softmax: Tensor, softmax_lse: Tensor, seed_offset: Tensor}
  backward:
    wrt: [q, k, v]
    reads: [q, k, v, out, softmax_lse, seed_offset, attn_mask, out_grad]
    attrs: [dropout, causal]

- op: memory_efficient_attention
  doc: TODO
  inputs:
    query: Tensor
    key: Tensor
    value: Tensor
    bias: Tensor?
    cu_seqlens_q: Tensor?
    cu_seqlens_k: Tensor?
    causal_diagonal: Tensor?
    seqlen_k: Tensor?
    max_seqlen_q: Scalar
    max_seqlen_k: Scalar
  attrs: {causal: bool, dropout_p: f64, scale: f32, is_test: bool}
  outputs: {output: Tensor, logsumexp: Tensor, seed_and_offset: Tensor}
  backward:
    wrt: [query, key, value, bias]
    reads: [query, key, value, bias, cu_seqlens_q, cu_seqlens_k, output, logsumexp, seed_and_offset, output_grad, max_seqlen_q, max_seqlen_k]
    attrs: [causal, dropout_p, scale]

- op: fused_bias_act
  doc: TODO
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

- op: fused_bias_residual_layernorm
  doc: TODO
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

- op: fused_rms_norm_quant
  doc: TODO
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

- op: fused_rotary_position_embedding
  doc: TODO
  inputs:
    q: Tensor
    k: Tensor?
    v: Tensor?
    sin: Tensor?
    cos: Tensor?
    position_ids: Tensor?
  attrs:
    use_neox_rotary_style: bool = true
    time_major: bool = false
    rotary_emb_base: f32 = 10000.0
  outputs: {out_q: Tensor, out_k: Tensor, out_v: Tensor}
  backward: {wrt: [q, k, v], reads: [sin, cos, position_ids, out_q_grad, out_k_grad, out_v_grad]}

- op: fused_softmax_mask
  doc: TODO
  inputs: {x: Tensor, mask: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: fused_softmax_mask
      names: {X: x, Mask: mask, Out: out}

- op: fused_softmax_mask_upper_triangle
  doc: TODO
  inputs: {X: Tensor}
  outputs: {Out: Tensor}
  backward: {wrt: [X], reads: [Out, Out_grad]}
  legacy:
    - op: fused_softmax_mask_upper_triangle
      names: {}
