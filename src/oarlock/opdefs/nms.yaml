- op: nms
  doc: The positions of the boxes that no earlier kept box overlaps by more than `threshold`.
  inputs: {x: Tensor}
  attrs: {threshold: f32 = 1.0}
  outputs: {out: Tensor}
  legacy:
    - op: nms
      names: {Boxes: x, KeepBoxesIdxs: out, iou_threshold: threshold}

- op: multiclass_nms3
  doc: Detections left by greedy suppression within each class, as rows of label, score and box.
  limits: >-
    Rotated boxes are refused, as are boxes per class without `rois_num`, which need LoD. If
    `normalized` is set, a box with no area neither suppresses nor is suppressed.
  inputs:
    bboxes: Tensor
    scores: Tensor
    rois_num: Tensor?
  attrs:
    score_threshold: f32
    nms_top_k: i32
    keep_top_k: i32
    nms_threshold: f32 = 0.3
    normalized: bool = true
    nms_eta: f32 = 1.0
    background_label: i32 = 0
  outputs: {out: Tensor, index: Tensor, nms_rois_num: Tensor}
  legacy:
    - op: multiclass_nms3
      names:
        BBoxes: bboxes
        Scores: scores
        RoisNum: rois_num
        Out: out
        Index: index
        NmsRoisNum: nms_rois_num
      by: multiclass
    - op: multiclass_nms2
      names: {BBoxes: bboxes, Scores: scores, Out: out, Index: index}
      by: multiclass
    - op: multiclass_nms
      names: {BBoxes: bboxes, Scores: scores, Out: out}
      by: multiclass

- op: matrix_nms
  doc: Detections whose scores are decayed by their overlap with better boxes of the same class.
  limits: Detections with equal scores may come in another order.
  inputs: {bboxes: Tensor, scores: Tensor}
  attrs:
    score_threshold: f32
    nms_top_k: i32
    keep_top_k: i32
    post_threshold: f32 = 0.0
    use_gaussian: bool = false
    gaussian_sigma: f32 = 2.0
    background_label: i32 = 0
    normalized: bool = true
  outputs: {out: Tensor, index: Tensor, roisnum: Tensor}
  legacy:
    - op: matrix_nms
      names: {BBoxes: bboxes, Scores: scores, Out: out, Index: index, RoisNum: roisnum}
