- op: box_coder
  doc: Boxes encoded as offsets from prior boxes, or decoded from such offsets.
  inputs:
    prior_box: Tensor
    prior_box_var: Tensor?
    target_box: Tensor
  attrs:
    code_type: str = "encode_center_size"
    box_normalized: bool = true
    axis: i32 = 0
    variance: f32[] = []
  outputs: {output_box: Tensor}
  legacy:
    - op: box_coder
      names:
        PriorBox: prior_box
        PriorBoxVar: prior_box_var
        TargetBox: target_box
        OutputBox: output_box
    - op: iou_similarity
      by: iou_similarity

- op: box_clip
  doc: Boxes clipped to the image as it was before scaling.
  limits: It needs LoD, so it converts only for a batch of 1.
  inputs: {input: Tensor, im_info: Tensor}
  outputs: {output: Tensor}
  legacy:
    - op: box_clip
      names: {Input: input, ImInfo: im_info, Output: output}

- op: prior_box
  doc: SSD's prior boxes for each cell of a feature map, as fractions of the image.
  inputs: {input: Tensor, image: Tensor}
  attrs:
    min_sizes: f32[]
    max_sizes: f32[] = []
    aspect_ratios: f32[] = []
    variances: f32[] = []
    flip: bool = true
    clip: bool = true
    step_w: f32 = 0.0
    step_h: f32 = 0.0
    offset: f32 = 0.5
    min_max_aspect_ratios_order: bool = false
  outputs: {out: Tensor, var: Tensor}
  legacy:
    - op: prior_box
      names: {Input: input, Image: image, Boxes: out, Variances: var}
    - op: density_prior_box
      by: density_prior_box

- op: anchor_generator
  doc: Faster R-CNN's anchors for each cell of a feature map, in pixels.
  inputs: {input: Tensor}
  attrs:
    anchor_sizes: f32[]
    aspect_ratios: f32[]
    variances: f32[]
    stride: f32[] = [16.0, 16.0]
    offset: f32 = 0.5
  outputs: {anchors: Tensor, variances_out: Tensor}
  legacy:
    - op: anchor_generator
      names: {Input: input, Anchors: anchors, Variances: variances_out}

- op: yolo_box
  doc: Boxes and class scores decoded from the output of a YOLO head.
  inputs: {x: Tensor, img_size: Tensor}
  attrs:
    anchors: i32[] = []
    class_num: i32 = 1
    conf_thresh: f32 = 0.01
    downsample_ratio: i32 = 32
    clip_bbox: bool = true
    scale_x_y: f32 = 1.0
    iou_aware: bool = false
    iou_aware_factor: f32 = 0.5
  outputs: {boxes: Tensor, scores: Tensor}
  legacy:
    - op: yolo_box
      names: {X: x, ImgSize: img_size, Boxes: boxes, Scores: scores}
