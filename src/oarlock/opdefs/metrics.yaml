- op: accuracy
  doc: The share of rows of `indices` that hold their label.
  inputs: {x: Tensor, indices: Tensor, label: Tensor}
  outputs: {accuracy: Tensor, correct: Tensor, total: Tensor}
  irrelevant: [x]  # the scores were ranked already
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
  doc: Area under the ROC curve, from running histograms of the scores of each class.
  inputs:
    x: Tensor
    label: Tensor
    stat_pos: Tensor
    stat_neg: Tensor
    ins_tag_weight: Tensor?
  attrs: {curve: str = "ROC", num_thresholds: i32 = 8191, slide_steps: i32 = 1}
  outputs: {auc: Tensor, stat_pos_out: Tensor, stat_neg_out: Tensor}
  irrelevant: [curve]  # Paddle computes ROC whatever it says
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
