# The distributions are Paddle's; the numbers are the runtime's.

- op: uniform
  doc: Uniform numbers from `min` up to `max`.
  inputs: {shape: IntArray, min: Scalar, max: Scalar}
  attrs: {dtype: dtype, seed: i32 = 0, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  limits: >-
    With a seed, the numbers repeat from session to session, not from call to call as in Paddle.
  legacy:
    - op: uniform_random
      names: {Out: out}
      tensors: {shape: [ShapeTensor, 'ShapeTensorList[]']}
      defaults: {shape: [], min: -1.0, max: 1.0}
      only: {diag_num: 0}
      irrelevant: [diag_step, diag_val]

- op: uniform_inplace
  doc: Uniform numbers in the shape and type of `x`.
  inputs: {x: Tensor}
  attrs:
    min: f32 = -1.0
    max: f32 = 1.0
    seed: i32 = 0
    diag_num: i32 = 0
    diag_step: i32 = 0
    diag_val: f32 = 1.0
  outputs: {out: Tensor}
  inplace: {out: x}
  random: true
  backward: {wrt: [x], reads: [out_grad]}
  irrelevant: [diag_num, diag_step, diag_val]  # the CPU kernel ignores them
  limits: >-
    With a seed, the numbers repeat from session to session, not from call to call as in Paddle.
  legacy:
    - op: uniform_random_inplace
      names: {X: x, Out: out}

- op: uniform_random_batch_size_like
  doc: Uniform numbers in a shape that takes one size from `input`.
  inputs: {input: Tensor}
  attrs:
    shape: i32[]
    input_dim_idx: i32 = 0
    output_dim_idx: i32 = 0
    min: f32 = -1.0
    max: f32 = 1.0
    seed: i32 = 0
    diag_num: i32 = 0
    diag_step: i32 = 0
    diag_val: f32 = 1.0
    dtype: dtype = float32
  outputs: {out: Tensor}
  random: true
  limits: >-
    With a seed, the numbers repeat from session to session, not from call to call as in Paddle.
  legacy:
    - op: uniform_random_batch_size_like
      names: {Input: input, Out: out}

- op: gaussian
  doc: Normal numbers.
  inputs: {shape: IntArray}
  attrs: {mean: f32 = 0.0, std: f32 = 1.0, seed: i32 = 0, dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  limits: >-
    With a seed, the numbers repeat from session to session, not from call to call as in Paddle.
  legacy:
    - op: gaussian_random
      names: {Out: out}
      tensors: {shape: [ShapeTensor, 'ShapeTensorList[]']}
      defaults: {shape: [], dtype: 5}
    - op: gaussian_random_batch_size_like
      names: {Out: out}
      by: gaussian_batch_size_like

- op: gaussian_inplace
  doc: Normal numbers in the shape and type of `x`.
  inputs: {x: Tensor}
  attrs: {mean: f32 = 0.0, std: f32 = 1.0, seed: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  random: true
  backward: {wrt: [x], reads: [out_grad]}
  limits: >-
    With a seed, the numbers repeat from session to session, not from call to call as in Paddle.

- op: exponential_
  doc: Overwrites `x` with exponential numbers of rate `lam`.
  inputs: {x: Tensor}
  attrs: {lam: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  random: true
  legacy:
    - op: exponential
      names: {X: x, Out: out, lambda: lam}

- op: randint
  doc: Uniform integers from `low` up to, but not including, `high`.
  inputs: {shape: IntArray}
  attrs: {low: i32, high: i32, dtype: dtype = int64, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  legacy:
    - op: randint
      names: {Out: out}
      tensors: {shape: [ShapeTensor, 'ShapeTensorList[]']}
      defaults: {shape: []}
      only: {seed: 0}

- op: randperm
  doc: The integers below `n` in random order.
  attrs: {n: i32, dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  legacy:
    - op: randperm
      names: {Out: out}
      only: {seed: 0}

- op: bernoulli
  doc: 1 with the probability in `x`, else 0.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  random: true
  legacy:
    - op: bernoulli
      names: {X: x, Out: out}

- op: multinomial
  doc: Indices into the last axis, drawn in proportion to the weights in `x`.
  inputs: {x: Tensor, num_samples: Scalar = 1}
  attrs: {replacement: bool = false}
  outputs: {out: Tensor}
  random: true
  legacy:
    - op: multinomial
      names: {X: x, Out: out}

- op: gumbel_softmax
  doc: Softmax of `x` plus Gumbel noise; one-hot if `hard` is set.
  inputs: {x: Tensor}
  attrs: {temperature: f32 = 1.0, hard: bool = false, axis: i32 = -1}
  outputs: {out: Tensor}
  random: true
  backward: {wrt: [x], reads: [out, out_grad], attrs: [axis]}
  legacy:
    - op: gumbel_softmax
      names: {X: x, Out: out}

- op: dropout
  doc: Zeroes a share `p` of the elements in training; `mode` says when the rest are scaled.
  inputs:
    x: Tensor
    seed_tensor: Tensor?
    p: Scalar = 0.5
  attrs:
    is_test: bool = false
    mode: str = "downgrade_in_infer"
    seed: i32 = 0
    fix_seed: bool = false
  outputs: {out: Tensor, mask: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [mask, out_grad, p], attrs: [is_test, mode]}
  random: true
  limits: >-
    With a seed, the numbers repeat from session to session, not from call to call as in Paddle.
  legacy:
    - op: dropout
      names:
        X: x
        Seed: seed_tensor
        Out: out
        Mask: mask
        dropout_prob: p
        dropout_implementation: mode
