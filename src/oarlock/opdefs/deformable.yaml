- op: deformable_conv
  doc: A convolution whose taps are moved by `offset`, sampled bilinearly and scaled by `mask`.
  limits: The filter must have a fixed shape.
  inputs:
    x: Tensor
    offset: Tensor
    filter: Tensor
    mask: Tensor?
  attrs:
    strides: i32[] = [1, 1]
    paddings: i32[] = [0, 0]
    dilations: i32[] = [1, 1]
    deformable_groups: i32 = 1
    groups: i32 = 1
    im2col_step: i32 = 64
  irrelevant: [im2col_step]  # how many images Paddle works on at a time
  outputs: {out: Tensor}
  backward: {wrt: [x, offset, filter, mask], reads: [x, offset, filter, mask, out_grad]}
  legacy:
    - op: deformable_conv
      names: {Input: x, Offset: offset, Filter: filter, Mask: mask, Output: out}
    - op: deformable_conv_v1
      names: {Input: x, Offset: offset, Filter: filter, Output: out}
