- op: roi_align
  doc: TODO
  inputs:
    x: Tensor
    boxes: Tensor
    boxes_num: Tensor?
  attrs:
    pooled_height: i32 = 1
    pooled_width: i32 = 1
    spatial_scale: f32 = 1.0
    sampling_ratio: i32 = -1
    aligned: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, boxes, boxes_num, out_grad]}
  legacy:
    - op: roi_align
      names: {X: x, ROIs: boxes, RoisNum: boxes_num, Out: out}

- op: roi_pool
  doc: TODO
  inputs:
    x: Tensor
    boxes: Tensor
    boxes_num: Tensor?
  attrs: {pooled_height: i32 = 1, pooled_width: i32 = 1, spatial_scale: f32 = 1.0}
  outputs: {out: Tensor, arg_max: Tensor}
  backward: {wrt: [x], reads: [x, boxes, boxes_num, arg_max, out_grad]}
  legacy:
    - op: roi_pool
      names: {X: x, ROIs: boxes, RoisNum: boxes_num, Out: out, Argmax: arg_max}

- op: psroi_pool
  doc: TODO
  inputs:
    x: Tensor
    boxes: Tensor
    boxes_num: Tensor?
  attrs:
    pooled_height: i32 = 1
    pooled_width: i32 = 1
    output_channels: i32 = 1
    spatial_scale: f32 = 1.0
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, boxes, boxes_num, out_grad]}
  legacy:
    - op: psroi_pool
      names: {X: x, ROIs: boxes, RoisNum: boxes_num, Out: out}

- op: deformable_conv
  doc: TODO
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
  outputs: {out: Tensor}
  backward: {wrt: [x, offset, filter, mask], reads: [x, offset, filter, mask, out_grad]}
  legacy:
    - op: deformable_conv
      names: {Input: x, Offset: offset, Filter: filter, Mask: mask, Output: out}
