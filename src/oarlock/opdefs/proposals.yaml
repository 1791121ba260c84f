- op: generate_proposals
  doc: Each image's best anchors, decoded, clipped and suppressed.
  limits: >-
    Proposals with equal scores may come in another order. The legacy op that takes `ImInfo`
    converts only with a `min_size` of at most 1.
  inputs:
    scores: Tensor
    bbox_deltas: Tensor
    im_shape: Tensor
    anchors: Tensor
    variances: Tensor
  attrs:
    pre_nms_top_n: i32
    post_nms_top_n: i32
    nms_thresh: f32
    min_size: f32
    eta: f32
    pixel_offset: bool = true
  outputs: {rpn_rois: Tensor, rpn_roi_probs: Tensor, rpn_rois_num: Tensor}
  legacy:
    - op: generate_proposals_v2
      names:
        Scores: scores
        BboxDeltas: bbox_deltas
        ImShape: im_shape
        Anchors: anchors
        Variances: variances
        RpnRois: rpn_rois
        RpnRoiProbs: rpn_roi_probs
        RpnRoisNum: rpn_rois_num
        pre_nms_topN: pre_nms_top_n
        post_nms_topN: post_nms_top_n
    - op: generate_proposals
      names:
        Scores: scores
        BboxDeltas: bbox_deltas
        Anchors: anchors
        Variances: variances
        RpnRois: rpn_rois
        RpnRoiProbs: rpn_roi_probs
        RpnRoisNum: rpn_rois_num
        pre_nms_topN: pre_nms_top_n
        post_nms_topN: post_nms_top_n
      by: with_image_scale

- op: distribute_fpn_proposals
  doc: Regions sorted by size into the levels of a feature pyramid.
  inputs:
    fpn_rois: Tensor
    rois_num: Tensor?
  attrs:
    min_level: i32
    max_level: i32
    refer_level: i32
    refer_scale: i32
    pixel_offset: bool = true
  outputs:
    multi_fpn_rois: Tensor[]
    multi_level_rois_num: Tensor[]
    restore_index: Tensor
  legacy:
    - op: distribute_fpn_proposals
      names:
        FpnRois: fpn_rois
        RoisNum: rois_num
        MultiFpnRois: multi_fpn_rois
        MultiLevelRoIsNum: multi_level_rois_num
        RestoreIndex: restore_index

- op: collect_fpn_proposals
  doc: The best regions of all levels of a feature pyramid, grouped by image.
  limits: Without `multi_level_rois_num` it needs LoD, and is refused.
  inputs:
    multi_level_rois: Tensor[]
    multi_level_scores: Tensor[]
    multi_level_rois_num: Tensor[]?
  attrs: {post_nms_topn: i32}
  outputs: {fpn_rois: Tensor, rois_num: Tensor}
  legacy:
    - op: collect_fpn_proposals
      names:
        MultiLevelRois: multi_level_rois
        MultiLevelScores: multi_level_scores
        MultiLevelRoIsNum: multi_level_rois_num
        FpnRois: fpn_rois
        RoisNum: rois_num
        post_nms_topN: post_nms_topn
