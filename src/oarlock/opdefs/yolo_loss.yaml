- op: yolo_loss
  doc: The YOLOv3 loss of one head, for each image.
  inputs:
    x: Tensor
    gt_box: Tensor
    gt_label: Tensor
    gt_score: Tensor?
  attrs:
    anchors: i32[] = []
    anchor_mask: i32[] = []
    class_num: i32 = 1
    ignore_thresh: f32 = 0.7
    downsample_ratio: i32 = 32
    use_label_smooth: bool = true
    scale_x_y: f32 = 1.0
  outputs: {loss: Tensor, objectness_mask: Tensor, gt_match_mask: Tensor}
  backward:
    wrt: [x, gt_box, gt_label, gt_score]
    reads: [x, gt_box, gt_label, gt_score, objectness_mask, gt_match_mask, loss_grad]
  legacy:
    - op: yolov3_loss
      names:
        X: x
        GTBox: gt_box
        GTLabel: gt_label
        GTScore: gt_score
        Loss: loss
        ObjectnessMask: objectness_mask
        GTMatchMask: gt_match_mask
