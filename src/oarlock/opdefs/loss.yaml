- op: cross_entropy_with_softmax
  doc: Cross entropy of the softmax along `axis`, for class indices or soft labels.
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
  irrelevant: [numeric_stable_mode]  # picks a GPU kernel
  limits: As on Paddle's CPU, a logit counts as at most 64 below the greatest.
  legacy:
    - op: softmax_with_cross_entropy
      names: {Logits: input, Label: label, Softmax: softmax, Loss: loss}
    - op: cross_entropy
      names: {X: input, Label: label, Y: loss}
      by: of_probabilities
    - op: cross_entropy2
      names: {X: input, Label: label, Y: loss}
      by: of_probabilities

- op: sigmoid_cross_entropy_with_logits
  doc: Binary cross entropy of the sigmoid of `x`, for each element.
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
      names: {X: x, Label: label, Out: out}
      by: weigh_tail_only

- op: bce_loss
  doc: Binary cross entropy of probabilities, with each logarithm held above -100.
  inputs: {input: Tensor, label: Tensor}
  outputs: {out: Tensor}
  inplace: {out: input}
  backward: {wrt: [input], reads: [input, label, out_grad]}
  legacy:
    - op: bce_loss
      names: {X: input, Label: label, Out: out}

- op: nll_loss
  doc: The negated, weighted log-probability of each label along axis 1.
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
  doc: Kullback-Leibler divergence of the log-probabilities `x` from `label`.
  inputs: {x: Tensor, label: Tensor}
  attrs: {reduction: str = "mean", log_target: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, label, out_grad]}
  legacy:
    - op: kldiv_loss
      names: {X: x, Target: label, Loss: out}

- op: huber_loss
  doc: Half the squared error up to `delta`, and linear beyond it.
  inputs: {input: Tensor, label: Tensor}
  attrs: {delta: f32}
  outputs: {out: Tensor, residual: Tensor}
  backward: {wrt: [input, label], reads: [residual, out_grad]}
  legacy:
    - op: huber_loss
      names: {X: input, Y: label, Out: out, Residual: residual}

- op: log_loss
  doc: Binary cross entropy of probabilities, with `epsilon` added inside each logarithm.
  inputs: {input: Tensor, label: Tensor}
  attrs: {epsilon: f32}
  outputs: {out: Tensor}
  backward: {wrt: [input], reads: [input, label, out_grad]}
  legacy:
    - op: log_loss
      names: {Predicted: input, Labels: label, Loss: out}

- op: label_smooth
  doc: Mixes a share `epsilon` of a prior, by default uniform, into `label`.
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
  doc: Softmax cross entropy of scaled cosines, with angular margins on the true class.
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
  irrelevant: [return_softmax, ring_id, rank]  # what is used is computed, in one process
  limits: Refused if the classes are spread over several processes.
  legacy:
    - op: margin_cross_entropy
      names: {Logits: logits, Label: label, Softmax: softmax, Loss: loss}
