- op: truncated_gaussian_random
  doc: Normal numbers that lie between `a` and `b`.
  attrs:
    shape: i32[]
    mean: f32 = 0.0
    std: f32 = 1.0
    seed: i32 = 0
    a: f32
    b: f32
    dtype: dtype = float32
    place: place
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  added: {a: -2.0, b: 2.0}
  limits: >-
    With a seed, the numbers repeat from session to session, not from call to call as in Paddle.
  legacy:
    - op: truncated_gaussian_random
      names: {Out: out}
      by: truncated_gaussian

- op: poisson
  doc: Poisson counts with the means in `x`.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  random: true
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: poisson
      names: {X: x, Out: out}

- op: standard_gamma
  doc: Gamma numbers of scale 1, with the shapes in `x`.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  random: true

- op: dirichlet
  doc: Dirichlet vectors along the last axis, with the concentrations in `alpha`.
  inputs: {alpha: Tensor}
  outputs: {out: Tensor}
  random: true
  legacy:
    - op: dirichlet
      names: {Alpha: alpha, Out: out}

- op: class_center_sample
  doc: The classes in `label`, filled up with random others, and `label` renumbered.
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
  irrelevant: [ring_id, rank]  # with one process
  limits: Refused if the classes are spread over several processes.
  legacy:
    - op: class_center_sample
      names:
        Label: label
        RemappedLabel: remapped_label
        SampledLocalClassCenter: sampled_local_class_center

- op: binomial
  doc: The successes in `count` trials, each with the chance `prob`.
  inputs: {count: Tensor, prob: Tensor}
  outputs: {out: Tensor}
  random: true
