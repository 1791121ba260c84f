- op: roi_align
  doc: Each region averaged into a fixed grid of bins, from bilinear samples.
  limits: >-
    Without `boxes_num` it needs LoD, and converts only for a batch of 1. A region with
    no samples gives 0, where Paddle's CPU kernel gives NaN.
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
  doc: The maximum of each region within a fixed grid of bins.
  limits: >-
    Without `boxes_num` it needs LoD, and converts only for a batch of 1. `arg_max` is refused.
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
  doc: Each region averaged into a grid of bins, with other channels for each bin.
  limits: Without `boxes_num` it needs LoD, and converts only for a batch of 1.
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
