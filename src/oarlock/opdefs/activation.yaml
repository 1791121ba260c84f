- op: relu
  doc: "`max(x, 0)`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  double_backward: {reads: [out], wrt: [out_grad], legacy: relu_grad_grad}
  legacy:
    - op: relu
      names: {X: x, Out: out}

- op: relu6
  doc: "`x` limited to the range from 0 to 6."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: relu6
      names: {X: x, Out: out}
      by: relu6

- op: leaky_relu
  doc: "`x`, times `negative_slope` where it is negative."
  inputs: {x: Tensor}
  attrs: {negative_slope: f64 = 0.02}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x], wrt: [out_grad], legacy: leaky_relu_grad_grad}
  legacy:
    - op: leaky_relu
      names: {X: x, Out: out, alpha: negative_slope}

- op: prelu
  doc: "`x`, times `alpha` where it is negative. `mode` gives one slope to all, each channel or each element."
  inputs: {x: Tensor, alpha: Tensor}
  attrs: {data_format: str = "NCHW", mode: str = "all"}
  outputs: {out: Tensor}
  backward: {wrt: [x, alpha], reads: [x, alpha, out_grad]}
  legacy:
    - op: prelu
      names: {X: x, Alpha: alpha, Out: out}

- op: rrelu
  doc: A leaky ReLU with random slopes from `lower` to `upper`, or their mean if `is_test` is set.
  inputs: {x: Tensor}
  attrs: {lower: f32 = 0.125, upper: f32 = 0.333333333, is_test: bool = false}
  outputs: {out: Tensor, noise: Tensor}
  random: true
  backward: {wrt: [x], reads: [x, noise, out_grad], attrs: []}
  legacy:
    - op: rrelu
      names: {X: x, Out: out, Noise: noise}

- op: elu
  doc: "`x`, or `alpha * (exp(x) - 1)` where it is negative."
  inputs: {x: Tensor}
  attrs: {alpha: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  double_backward: {reads: [x, out_grad], legacy: elu_grad_grad}
  legacy:
    - op: elu
      names: {X: x, Out: out}

- op: celu
  doc: "`x`, or `alpha * (exp(x / alpha) - 1)` where it is negative."
  inputs: {x: Tensor}
  attrs: {alpha: f32 = 1.0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x, out_grad], legacy: celu_grad_grad}
  legacy:
    - op: celu
      names: {X: x, Out: out}

- op: selu
  doc: "`scale * elu(x, alpha)`."
  inputs: {x: Tensor}
  attrs: {scale: f32 = 1.050700987, alpha: f32 = 1.673263242}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: selu
      names: {X: x, Out: out}

- op: gelu
  doc: "`x` times the normal distribution function of `x`, or its tanh approximation."
  inputs: {x: Tensor}
  attrs: {approximate: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: gelu
      names: {X: x, Out: out}

- op: sigmoid
  doc: "`1 / (1 + exp(-x))`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  double_backward: {reads: [out, out_grad], legacy: sigmoid_grad_grad}
  triple_backward: {legacy: sigmoid_triple_grad}
  legacy:
    - op: sigmoid
      names: {X: x, Out: out}

- op: logsigmoid
  doc: "`log(sigmoid(x))`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: logsigmoid
      names: {X: x, Out: out}

- op: hardsigmoid
  doc: "`slope * x + offset`, limited to the range from 0 to 1."
  inputs: {x: Tensor}
  attrs: {slope: f32 = 0.2, offset: f32 = 0.5}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: hard_sigmoid
      names: {X: x, Out: out}

- op: hardswish
  doc: "`x * relu6(x + 3) / 6`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: hard_swish
      names: {X: x, Out: out}
      by: hard_swish

- op: hardtanh
  doc: "`x` limited to the range from `t_min` to `t_max`."
  inputs: {x: Tensor}
  attrs: {t_min: f32 = 0.0, t_max: f32 = 24.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: brelu
      names: {X: x, Out: out}

- op: hardshrink
  doc: "`x`, or 0 where its size is below `threshold`."
  inputs: {x: Tensor}
  attrs: {threshold: f32 = 0.5}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: hard_shrink
      names: {X: x, Out: out}
      by: hard_shrink

- op: softshrink
  doc: "`x` moved towards 0 by at most `threshold`."
  inputs: {x: Tensor}
  attrs: {threshold: f32 = 0.5}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: softshrink
      names: {X: x, Out: out, lambda: threshold}

- op: tanh_shrink
  doc: "`x - tanh(x)`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: tanh_shrink
      names: {X: x, Out: out}

- op: thresholded_relu
  doc: "`x` where it is above `threshold`, and `value` elsewhere."
  inputs: {x: Tensor}
  attrs: {threshold: f32 = 1.0, value: f32 = 0.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: thresholded_relu
      names: {X: x, Out: out}

- op: silu
  doc: "`x * sigmoid(x)`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: silu
      names: {X: x, Out: out}

- op: swish
  doc: The same as `silu`.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: swish
      names: {X: x, Out: out}
      by: swish

- op: swiglu
  doc: "`silu(x) * y`. Without `y`, the two are the halves of the last axis of `x`."
  inputs:
    x: Tensor
    y: Tensor?
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out_grad]}

- op: mish
  doc: "`x * tanh(softplus(x))`, where `lambda` is the threshold of the softplus."
  inputs: {x: Tensor}
  attrs: {lambda: f32}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: mish
      names: {X: x, threshold: lambda, Out: out}
      defaults: {threshold: 20.0}

- op: softplus
  doc: "`log(1 + exp(beta * x)) / beta`, or `x` where `beta * x` is above `threshold`."
  inputs: {x: Tensor}
  attrs: {beta: f64 = 1.0, threshold: f64 = 20.0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  double_backward: {reads: [x, out_grad], legacy: softplus_double_grad}
  legacy:
    - op: softplus
      names: {X: x, Out: out}
    - op: soft_relu
      names: {X: x, Out: out}
      by: soft_relu

- op: softsign
  doc: "`x / (1 + abs(x))`."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: softsign
      names: {X: x, Out: out}

- op: stanh
  doc: "`scale_b * tanh(scale_a * x)`."
  inputs: {x: Tensor}
  attrs: {scale_a: f32 = 0.67, scale_b: f32 = 1.7159}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: stanh
      names: {X: x, Out: out}

- op: maxout
  doc: The maximum of each run of `groups` channels along `axis`.
  inputs: {x: Tensor}
  attrs: {groups: i32, axis: i32 = 1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: maxout
      names: {X: x, Out: out}

- op: softmax
  doc: Exponentials scaled to sum to 1 along `axis`.
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: softmax
      names: {X: x, Out: out}

- op: log_softmax
  doc: The logarithm of `softmax`, with each logit raised to within 64 of the largest.
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: log_softmax
      names: {X: x, Out: out}
