- op: cross_entropy_with_softmax
  doc: TODO
  inputs: {input: Tensor, label: Tensor}
  attrs:
    soft_label: bool = false
    use_softmax: bool = true
    numeric_stable_mode: bool = true
    ignore_index: i32 = -100
    axis: i32 = -1
  outputs: {softmax: Tensor, loss: Tensor}
  inplace: {softmax: input}
  backward: {wrt: [input], reads: [label, softmax, loss_grad]}
  legacy:
    - op: softmax_with_cross_entropy
      names: {Logits: input, Label: label, Softmax: softmax, Loss: loss}

- op: sigmoid_cross_entropy_with_logits
  doc: TODO
  inputs:
    x: Tensor
    label: Tensor
    pos_weight: Tensor?
  attrs: {normalize: bool = false, ignore_index: i32 = -100}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, label, pos_weight, out_grad]}
  legacy:
    - op: sigmoid_cross_entropy_with_logits
      names: {X: x, Label: label, Out: out, pos_weight: pos_weight}

- op: bce_loss
  doc: TODO
  inputs: {input: Tensor, label: Tensor}
  outputs: {out: Tensor}
  inplace: {out: input}
  backward: {wrt: [input], reads: [input, label, out_grad]}
  legacy:
    - op: bce_loss
      names: {X: input, Label: label, Out: out}

- op: nll_loss
  doc: TODO
  inputs:
    input: Tensor
    label: Tensor
    weight: Tensor?
  attrs: {ignore_index: i64 = -100, reduction: str = "mean"}
  outputs: {out: Tensor, total_weight: Tensor}
  backward: {wrt: [input], reads: [input, label, weight, total_weight, out_grad]}
  legacy:
    - op: nll_loss
      names: {X: input, Label: label, Weight: weight, Out: out, Total_weight: total_weight}

- op: kldiv_loss
  doc: TODO
  inputs: {x: Tensor, label: Tensor}
  attrs: {reduction: str = "mean", log_target: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, label, out_grad]}
  legacy:
    - op: kldiv_loss
      names: {X: x, Target: label, Loss: out}

- op: huber_loss
  doc: TODO
  inputs: {input: Tensor, label: Tensor}
  attrs: {delta: f32}
  outputs: {out: Tensor, residual: Tensor}
  backward: {wrt: [input, label], reads: [residual, out_grad]}
  legacy:
    - op: huber_loss
      names: {X: input, Y: label, Out: out, Residual: residual}

- op: log_loss
  doc: TODO
  inputs: {input: Tensor, label: Tensor}
  attrs: {epsilon: f32}
  outputs: {out: Tensor}
  backward: {wrt: [input], reads: [input, label, out_grad]}
  legacy:
    - op: log_loss
      names: {Predicted: input, Labels: label, Loss: out}

- op: label_smooth
  doc: TODO
  inputs:
    label: Tensor
    prior_dist: Tensor?
  attrs: {epsilon: f32 = 0.0}
  outputs: {out: Tensor}
  backward: {wrt: [label], reads: [out_grad]}
  legacy:
    - op: label_smooth
      names: {X: label, PriorDist: prior_dist, Out: out}

- op: margin_cross_entropy
  doc: TODO
  inputs: {logits: Tensor, label: Tensor}
  attrs:
    return_softmax: bool = false
    ring_id: i32 = 0
    rank: i32 = 0
    nranks: i32 = 1
    margin1: f32 = 1.0
    margin2: f32 = 0.5
    margin3: f32 = 0.0
    scale: f32 = 64.0
  outputs: {softmax: Tensor, loss: Tensor}
  backward: {wrt: [logits], reads: [logits, label, softmax, loss_grad]}
  legacy:
    - op: margin_cross_entropy
      names: {Logits: logits, Label: label, Softmax: softmax, Loss: loss}

- op: class_center_sample
  doc: TODO
  inputs: {label: Tensor}
  attrs:
    num_classes: i32
    num_samples: i32
    ring_id: i32 = 0
    rank: i32 = 0
    nranks: i32 = 1
    fix_seed: bool = false
    seed: i32 = 0
  outputs: {remapped_label: Tensor, sampled_local_class_center: Tensor}
  random: true
  legacy:
    - op: class_center_sample
      names:
        Label: label
        RemappedLabel: remapped_label
        SampledLocalClassCenter: sampled_local_class_center

- op: warpctc
  doc: TODO
  inputs:
    logits: Tensor
    label: Tensor
    logits_length: Tensor?
    labels_length: Tensor?
  attrs: {blank: i32 = 0, norm_by_times: bool = false}
  outputs: {loss: Tensor, warpctcgrad: Tensor}
  backward: {wrt: [logits], reads: [logits, logits_length, warpctcgrad, loss_grad]}
  legacy:
    - op: warpctc
      names:
        Logits: logits
        Label: label
        LogitsLength: logits_length
        LabelLength: labels_length
        WarpCTCGrad: warpctcgrad
        Loss: loss

- op: yolo_loss
  doc: TODO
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

- op: accuracy
  doc: TODO
  inputs: {x: Tensor, indices: Tensor, label: Tensor}
  outputs: {accuracy: Tensor, correct: Tensor, total: Tensor}
  legacy:
    - op: accuracy
      names:
        Out: x
        Indices: indices
        Label: label
        Accuracy: accuracy
        Correct: correct
        Total: total

- op: auc
  doc: TODO
  inputs:
    x: Tensor
    label: Tensor
    stat_pos: Tensor
    stat_neg: Tensor
    ins_tag_weight: Tensor?
  attrs: {curve: str = "ROC", num_thresholds: i32 = 8191}
  outputs: {auc: Tensor, stat_pos_out: Tensor, stat_neg_out: Tensor}
  legacy:
    - op: auc
      names:
        Predict: x
        Label: label
        StatPos: stat_pos
        StatNeg: stat_neg
        InsTagWeight: ins_tag_weight
        AUC: auc
        StatPosOut: stat_pos_out
        StatNegOut: stat_neg_out
      TODO: {slide_steps: 1}
