- op: warpctc
  doc: Connectionist temporal classification loss of padded logits [time, batch, classes].
  inputs:
    logits: Tensor
    label: Tensor
    logits_length: Tensor?
    labels_length: Tensor?
  attrs: {blank: i32 = 0, norm_by_times: bool = false}
  outputs: {loss: Tensor, warpctcgrad: Tensor}
  backward: {wrt: [logits], reads: [logits, logits_length, warpctcgrad, loss_grad]}
  irrelevant: [norm_by_times]  # scales only the gradient
  limits: LoD sequences, which have no length inputs, are refused.
  legacy:
    - op: warpctc
      names:
        Logits: logits
        Label: label
        LogitsLength: logits_length
        LabelLength: labels_length
        WarpCTCGrad: warpctcgrad
        Loss: loss
