- op: weight_dequantize
  doc: The matrix [inputs, outputs] that `weight_quantize` packed.
  inputs: {x: Tensor, scale: Tensor}
  attrs: {algo: str = "weight_only_int8", group_size: i32 = -1}
  outputs: {out: Tensor}
  limits: The packed weight must be a constant.

- op: weight_only_linear
  doc: A linear layer whose weight `weight_quantize` packed into 8 or 4 bits.
  inputs: {x: Tensor, weight: Tensor, bias: "Tensor?", weight_scale: Tensor}
  attrs: {weight_dtype: str, arch: i32 = 80, group_size: i32 = -1}
  outputs: {out: Tensor}
  limits: The packed weight must be a constant, packed for an NVIDIA `arch` from 75 to 89.
  legacy:
    - op: weight_only_linear
