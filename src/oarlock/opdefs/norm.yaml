- op: batch_norm
  doc: Normalises each channel by its running statistics or, in training, by the batch's.
  inputs:
    x: Tensor
    mean: Tensor
    variance: Tensor
    scale: Tensor?
    bias: Tensor?
  attrs:
    is_test: bool = false
    momentum: f32 = 0.9
    epsilon: f32 = 1e-05
    data_format: str = "NCHW"
    use_global_stats: bool = false
    trainable_statistics: bool = false
  outputs:
    out: Tensor
    mean_out: Tensor
    variance_out: Tensor
    saved_mean: Tensor
    saved_variance: Tensor
    reserve_space: Tensor
  inplace: {mean_out: mean, variance_out: variance}
  backward:
    wrt: [x, scale, bias]
    reads: [x, scale, bias, mean_out, variance_out, saved_mean, saved_variance, reserve_space, out_grad]
    attrs: [momentum, epsilon, data_format, is_test, use_global_stats, trainable_statistics]
  double_backward: {reads: [x, scale, mean_out, variance_out, saved_mean, saved_variance, out_grad],
                    wrt: [x, scale, out_grad], legacy: batch_norm_grad_grad}
  legacy:
    - op: batch_norm
      names:
        X: x
        Mean: mean
        Variance: variance
        Scale: scale
        Bias: bias
        Y: out
        SavedMean: saved_mean
        SavedVariance: saved_variance
        ReserveSpace: reserve_space
        data_layout: data_format
      by: batch_norm

- op: sync_batch_norm_
  doc: Batch normalisation across devices, which on one device is `batch_norm`.
  inputs: {x: Tensor, mean: Tensor, variance: Tensor, scale: Tensor, bias: Tensor}
  attrs:
    is_test: bool
    momentum: f32
    epsilon: f32
    data_format: str
    use_global_stats: bool
    trainable_statistics: bool
  outputs:
    out: Tensor
    mean_out: Tensor
    variance_out: Tensor
    saved_mean: Tensor
    saved_variance: Tensor
    reserve_space: Tensor
  inplace: {mean_out: mean, variance_out: variance}
  backward:
    wrt: [x, scale, bias]
    reads: [x, scale, bias, saved_mean, saved_variance, reserve_space, out_grad]
    attrs: [momentum, epsilon, data_format, is_test, use_global_stats, trainable_statistics]
  legacy:
    - op: sync_batch_norm
      names:
        X: x
        Scale: scale
        Bias: bias
        Mean: mean
        Variance: variance
        Y: out
        SavedMean: saved_mean
        SavedVariance: saved_variance
        ReserveSpace: reserve_space
        data_layout: data_format
      by: batch_norm

- op: layer_norm
  doc: Normalises over the axes from `begin_norm_axis` on.
  inputs:
    x: Tensor
    scale: Tensor?
    bias: Tensor?
  attrs: {epsilon: f32 = 1e-05, begin_norm_axis: i32 = 1}
  outputs: {out: Tensor, mean: Tensor, variance: Tensor}
  backward: {wrt: [x, scale, bias], reads: [x, scale, bias, mean, variance, out_grad]}
  legacy:
    - op: layer_norm
      names: {X: x, Scale: scale, Bias: bias, Y: out, Mean: mean, Variance: variance}

- op: group_norm
  doc: Normalises each sample over groups of channels.
  inputs:
    x: Tensor
    scale: Tensor?
    bias: Tensor?
  attrs: {epsilon: f64 = 1e-05, groups: i32 = -1, data_format: str = "NCHW"}
  outputs: {y: Tensor, mean: Tensor, variance: Tensor}
  backward: {wrt: [x, scale, bias], reads: [x, scale, bias, y, mean, variance, y_grad]}
  legacy:
    - op: group_norm
      names:
        X: x
        Scale: scale
        Bias: bias
        Y: y
        Mean: mean
        Variance: variance
        data_layout: data_format

- op: instance_norm
  doc: Normalises each channel of each sample.
  inputs:
    x: Tensor
    scale: Tensor?
    bias: Tensor?
  attrs: {epsilon: f32 = 1e-05}
  outputs: {y: Tensor, saved_mean: Tensor, saved_variance: Tensor}
  backward: {wrt: [x, scale, bias], reads: [x, scale, bias, saved_mean, saved_variance, y_grad]}
  double_backward: {reads: [x, scale, saved_mean, saved_variance, y_grad], wrt: [x, scale, y_grad],
                    legacy: instance_norm_double_grad}
  legacy:
    - op: instance_norm
      names:
        X: x
        Scale: scale
        Bias: bias
        Y: y
        SavedMean: saved_mean
        SavedVariance: saved_variance

- op: rms_norm
  doc: Divides by the root mean square over the last axes, those of `normalized_shape`.
  inputs:
    x: Tensor
    scale: Tensor?
  attrs:
    normalized_shape: i64[] = []
    epsilon: f64 = 1e-05
  outputs: {y: Tensor, invvar: Tensor}
  backward: {wrt: [x, scale], reads: [x, scale, invvar, y_grad]}
  upgrade: renamed_rms_norm
  legacy:
    - op: rms_norm
      by: fused_rms_norm

- op: lrn
  doc: Divides by a power of the sum of squares over `n` neighbouring channels.
  inputs: {x: Tensor}
  attrs:
    n: i32 = 5
    k: f32 = 2.0
    alpha: f32 = 0.0001
    beta: f32 = 0.75
    data_format: str = "AnyLayout"
  outputs: {out: Tensor, mid_out: Tensor}
  backward: {wrt: [x], reads: [x, out, mid_out, out_grad]}
  legacy:
    - op: lrn
      names: {X: x, Out: out, MidOut: mid_out}

- op: affine_channel
  doc: Scales and shifts each channel.
  inputs: {x: Tensor, scale: Tensor, bias: Tensor}
  attrs: {data_layout: str = "AnyLayout"}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x, scale, bias], reads: [x, scale, bias, out_grad]}
  legacy:
    - op: affine_channel
      names: {X: x, Scale: scale, Bias: bias, Out: out}

- op: spectral_norm
  doc: Divides a weight by its largest singular value, as power iteration estimates it.
  inputs: {weight: Tensor, u: Tensor, v: Tensor}
  attrs: {dim: i32 = 0, power_iters: i32 = 1, eps: f32 = 1e-12}
  outputs: {out: Tensor}
  backward: {wrt: [weight], reads: [weight, u, v, out_grad]}
  legacy:
    - op: spectral_norm
      names: {Weight: weight, U: u, V: v, Out: out}
