- op: flash_attn
  doc: Scaled dot-product attention over [batch, position, head, feature].
  limits: If `causal` is set, there must be as many queries as keys. Only the first result converts.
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
  # The first two seed the dropout; the last only adds a result.
  irrelevant: [fixed_seed_offset, rng_name, return_softmax]
  random: true
  legacy:
    - op: flash_attn

- op: memory_efficient_attention
  doc: Scaled dot-product attention with a bias, over [batch, position, head, feature].
  limits: Packed sequences are refused. Only the first result converts.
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
  # The lengths size the launch for packed sequences. Dropout applies whatever is_test says.
  irrelevant: [max_seqlen_q, max_seqlen_k, is_test]
  random: true
  legacy:
    - op: memory_efficient_attention
      tensors: {max_seqlen_q: [MaxSeqlenQTensor], max_seqlen_k: [MaxSeqlenKTensor]}

- op: fused_rotary_position_embedding
  doc: Rotates pairs of features by angles that grow with the position.
  limits: The number of rotated features must be known.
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
  legacy:
    - op: fused_rotary_position_embedding

- op: fused_softmax_mask
  doc: Softmax of `x + mask` along the last axis.
  inputs: {x: Tensor, mask: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: fused_softmax_mask
      names: {X: x, Mask: mask, Out: out}

- op: fused_softmax_mask_upper_triangle
  doc: Softmax along the last axis, over the lower triangle only.
  inputs: {X: Tensor}
  outputs: {Out: Tensor}
  backward: {wrt: [X], reads: [Out, Out_grad]}
  legacy:
    - op: fused_softmax_mask_upper_triangle
