- op: uniform
  doc: TODO
  inputs: {shape: IntArray, min: Scalar, max: Scalar}
  attrs: {dtype: dtype, seed: i32 = 0, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  legacy:
    - op: uniform_random
      names: {Out: out}
      tensors: {shape: [ShapeTensor, 'ShapeTensorList[]']}
      TODO: {diag_num: 0, diag_step: 0, diag_val: 1.0}
      defaults: {shape: [], min: -1.0, max: 1.0}

- op: uniform_inplace
  doc: TODO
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
  legacy:
    - op: uniform_random_inplace
      names: {X: x, Out: out}

- op: uniform_random_batch_size_like
  doc: TODO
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
  legacy:
    - op: uniform_random_batch_size_like
      names: {Input: input, Out: out}

- op: gaussian
  doc: TODO
  inputs: {shape: IntArray}
  attrs: {mean: f32 = 0.0, std: f32 = 1.0, seed: i32 = 0, dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  legacy:
    - op: gaussian_random
      names: {Out: out}
      tensors: {shape: [ShapeTensor, 'ShapeTensorList[]']}
      defaults: {shape: []}

- op: truncated_gaussian_random
  doc: TODO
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

- op: randint
  doc: TODO
  inputs: {shape: IntArray}
  attrs: {low: i32, high: i32, dtype: dtype = int64, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  legacy:
    - op: randint
      names: {Out: out}
      tensors: {shape: [ShapeTensor, 'ShapeTensorList[]']}
      TODO: {seed: 0}
      defaults: {shape: []}

- op: randperm
  doc: TODO
  attrs: {n: i32, dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  random: true
  legacy:
    - op: randperm
      names: {Out: out}

- op: bernoulli
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  random: true
  legacy:
    - op: bernoulli
      names: {X: x, Out: out}

- op: multinomial
  doc: TODO
  inputs: {x: Tensor, num_samples: Scalar = 1}
  attrs: {replacement: bool = false}
  outputs: {out: Tensor}
  random: true
  legacy:
    - op: multinomial
      names: {X: x, Out: out}

- op: poisson
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  random: true
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: poisson
      names: {X: x, Out: out}

- op: dirichlet
  doc: TODO
  inputs: {alpha: Tensor}
  outputs: {out: Tensor}
  random: true
  legacy:
    - op: dirichlet
      names: {Alpha: alpha, Out: out}

- op: gumbel_softmax
  doc: TODO
  inputs: {x: Tensor}
  attrs: {temperature: f32 = 1.0, hard: bool = false, axis: i32 = -1}
  outputs: {out: Tensor}
  random: true
  backward: {wrt: [x], reads: [out, out_grad], attrs: [axis]}
  legacy:
    - op: gumbel_softmax
      names: {X: x, Out: out}

- op: dropout
  doc: TODO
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
  legacy:
    - op: dropout
      names:
        X: x
        Seed: seed_tensor
        Out: out
        Mask: mask
        dropout_prob: p
        dropout_implementation: mode
