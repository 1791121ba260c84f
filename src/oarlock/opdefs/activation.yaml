- op: relu
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: relu
      names: {X: x, Out: out}

- op: relu6
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: relu6
      names: {X: x, Out: out}
      only: {threshold: 6.0}

- op: leaky_relu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {negative_slope: f64 = 0.02}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: leaky_relu
      names: {X: x, Out: out, alpha: negative_slope}

- op: prelu
  doc: TODO
  inputs: {x: Tensor, alpha: Tensor}
  attrs: {data_format: str = "NCHW", mode: str = "all"}
  outputs: {out: Tensor}
  backward: {wrt: [x, alpha], reads: [x, alpha, out_grad]}
  legacy:
    - op: prelu
      names: {X: x, Alpha: alpha, Out: out}

- op: rrelu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {lower: f32 = 0.125, upper: f32 = 0.3333333, is_test: bool = false}
  outputs: {out: Tensor, noise: Tensor}
  random: true
  backward: {wrt: [x], reads: [x, noise, out_grad], attrs: []}
  legacy:
    - op: rrelu
      names: {X: x, Out: out, Noise: noise}

- op: elu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {alpha: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: elu
      names: {X: x, Out: out}

- op: celu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {alpha: f32 = 1.0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: celu
      names: {X: x, Out: out}

- op: selu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {scale: f32 = 1.050701, alpha: f32 = 1.673263}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: selu
      names: {X: x, Out: out}

- op: gelu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {approximate: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: gelu
      names: {X: x, Out: out}

- op: sigmoid
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: sigmoid
      names: {X: x, Out: out}

- op: logsigmoid
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: logsigmoid
      names: {X: x, Out: out}

- op: hardsigmoid
  doc: TODO
  inputs: {x: Tensor}
  attrs: {slope: f32 = 0.2, offset: f32 = 0.5}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: hard_sigmoid
      names: {X: x, Out: out}

- op: hardswish
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: hard_swish
      names: {X: x, Out: out}
      only: {threshold: 6.0, scale: 6.0, offset: 3.0}

- op: hardtanh
  doc: TODO
  inputs: {x: Tensor}
  attrs: {t_min: f32 = 0.0, t_max: f32 = 24.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: brelu
      names: {X: x, Out: out}

- op: hardshrink
  doc: TODO
  inputs: {x: Tensor}
  attrs: {threshold: f32 = 0.5}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: hard_shrink
      names: {X: x, Out: out}

- op: softshrink
  doc: TODO
  inputs: {x: Tensor}
  attrs: {threshold: f32 = 0.5}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: softshrink
      names: {X: x, Out: out, lambda: threshold}

- op: tanh_shrink
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: tanh_shrink
      names: {X: x, Out: out}

- op: thresholded_relu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {threshold: f32 = 1.0, value: f32 = 0.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: thresholded_relu
      names: {X: x, Out: out}

- op: silu
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: silu
      names: {X: x, Out: out}

- op: swish
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: swish
      names: {X: x, Out: out}
      only: {beta: 1.0}

- op: swiglu
  doc: TODO
  inputs:
    x: Tensor
    y: Tensor?
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}

- op: mish
  doc: TODO
  inputs: {x: Tensor}
  attrs: {lambda: f32}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: mish
      names: {X: x, threshold: lambda, Out: out}
      defaults: {threshold: 20.0}

- op: softplus
  doc: TODO
  inputs: {x: Tensor}
  attrs: {beta: f64 = 1.0, threshold: f64 = 20.0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: softplus
      names: {X: x, Out: out}

- op: softsign
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: softsign
      names: {X: x, Out: out}

- op: stanh
  doc: TODO
  inputs: {x: Tensor}
  attrs: {scale_a: f32 = 0.67, scale_b: f32 = 1.7159}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: stanh
      names: {X: x, Out: out}

- op: maxout
  doc: TODO
  inputs: {x: Tensor}
  attrs: {groups: i32, axis: i32 = 1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: maxout
      names: {X: x, Out: out}

- op: softmax
  doc: TODO
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: softmax
      names: {X: x, Out: out}

- op: log_softmax
  doc: TODO
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: log_softmax
      names: {X: x, Out: out}
