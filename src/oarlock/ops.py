"""Generated from opdefs/*.yaml by tools/generate.py: a typed function for each pd_op.

Each computes on NumPy arrays, or adds its op to the active trace. An op with several results gives
a list, with None for any that only Paddle's own kernel has. No operand is ever changed.
"""

from __future__ import annotations

import builtins
from collections.abc import Sequence

from oarlock.tracing.apply import apply
from oarlock.tracing.eager import operation
from oarlock.tracing.values import DTypeLike, IntsLike, Tensor, TensorLike


@operation
def abs(x: TensorLike) -> Tensor:
    'The absolute value.'
    return apply('abs', [x], {})[0]


@operation
def accuracy(x: TensorLike, indices: TensorLike, label: TensorLike) -> list[Tensor]:
    'The share of rows of `indices` that hold their label.'
    return apply('accuracy', [x, indices, label], {})


@operation
def acos(x: TensorLike) -> Tensor:
    'The inverse cosine.'
    return apply('acos', [x], {})[0]


@operation
def acosh(x: TensorLike) -> Tensor:
    'The inverse hyperbolic cosine.'
    return apply('acosh', [x], {})[0]


@operation
def adam_(param: TensorLike, grad: TensorLike, learning_rate: TensorLike, moment1: TensorLike, moment2: TensorLike, moment2_max: TensorLike | None, beta1_pow: TensorLike, beta2_pow: TensorLike, master_param: TensorLike | None = None, skip_update: TensorLike | None = None, beta1: TensorLike = 0.9, beta2: TensorLike = 0.999, epsilon: TensorLike = 1e-08, *, lazy_mode: bool = False, min_row_size_to_use_multithread: int = 1000, multi_precision: bool = False, use_global_beta_pow: bool = False, amsgrad: bool = False) -> list[Tensor]:
    'One step of Adam.'
    return apply('adam_', [param, grad, learning_rate, moment1, moment2, moment2_max, beta1_pow, beta2_pow, master_param, skip_update, beta1, beta2, epsilon], {'lazy_mode': lazy_mode, 'min_row_size_to_use_multithread': min_row_size_to_use_multithread, 'multi_precision': multi_precision, 'use_global_beta_pow': use_global_beta_pow, 'amsgrad': amsgrad})


@operation
def adamw_(param: TensorLike, grad: TensorLike, learning_rate: TensorLike, moment1: TensorLike, moment2: TensorLike, moment2_max: TensorLike | None, beta1_pow: TensorLike, beta2_pow: TensorLike, master_param: TensorLike | None = None, skip_update: TensorLike | None = None, beta1: TensorLike = 0.9, beta2: TensorLike = 0.999, epsilon: TensorLike = 1e-08, *, lr_ratio: float = 1.0, coeff: float = 0.009999999776482582, with_decay: bool = False, lazy_mode: bool = False, min_row_size_to_use_multithread: int = 1000, multi_precision: bool = False, use_global_beta_pow: bool = False, amsgrad: bool = False) -> list[Tensor]:
    'One step of Adam, on a parameter that first decays.'
    return apply('adamw_', [param, grad, learning_rate, moment1, moment2, moment2_max, beta1_pow, beta2_pow, master_param, skip_update, beta1, beta2, epsilon], {'lr_ratio': lr_ratio, 'coeff': coeff, 'with_decay': with_decay, 'lazy_mode': lazy_mode, 'min_row_size_to_use_multithread': min_row_size_to_use_multithread, 'multi_precision': multi_precision, 'use_global_beta_pow': use_global_beta_pow, 'amsgrad': amsgrad})


@operation
def add(x: TensorLike, y: TensorLike) -> Tensor:
    '`x + y`, broadcast.'
    return apply('add', [x, y], {})[0]


@operation
def add_n(inputs: Sequence[TensorLike]) -> Tensor:
    'The sum of tensors of one shape.'
    return apply('add_n', [inputs], {})[0]


@operation
def addmm(input: TensorLike, x: TensorLike, y: TensorLike, *, beta: float = 1.0, alpha: float = 1.0) -> Tensor:
    'Computes `beta * input + alpha * x @ y` for matrices.'
    return apply('addmm', [input, x, y], {'beta': beta, 'alpha': alpha})[0]


@operation
def affine_channel(x: TensorLike, scale: TensorLike, bias: TensorLike, *, data_layout: str = 'AnyLayout') -> Tensor:
    'Scales and shifts each channel.'
    return apply('affine_channel', [x, scale, bias], {'data_layout': data_layout})[0]


@operation
def affine_grid(input: TensorLike, output_shape: IntsLike = (), *, align_corners: bool = True) -> Tensor:
    'The sampling grid of a batch of affine transforms.'
    return apply('affine_grid', [input, output_shape], {'align_corners': align_corners})[0]


@operation
def all(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False) -> Tensor:
    'Whether no element over `axis` is zero.'
    return apply('all', [x], {'axis': axis, 'keepdim': keepdim})[0]


@operation
def allclose(x: TensorLike, y: TensorLike, rtol: TensorLike = 1e-05, atol: TensorLike = 1e-08, *, equal_nan: bool = False) -> Tensor:
    'Whether `isclose` holds for every element.'
    return apply('allclose', [x, y, rtol, atol], {'equal_nan': equal_nan})[0]


@operation
def amax(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False) -> Tensor:
    'As `max`, but ties share the gradient.'
    return apply('amax', [x], {'axis': axis, 'keepdim': keepdim})[0]


@operation
def amin(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False) -> Tensor:
    'As `min`, but ties share the gradient.'
    return apply('amin', [x], {'axis': axis, 'keepdim': keepdim})[0]


@operation
def anchor_generator(input: TensorLike, *, anchor_sizes: Sequence[float], aspect_ratios: Sequence[float], variances: Sequence[float], stride: Sequence[float] = (16.0, 16.0), offset: float = 0.5) -> list[Tensor]:
    "Faster R-CNN's anchors for each cell of a feature map, in pixels."
    return apply('anchor_generator', [input], {'anchor_sizes': anchor_sizes, 'aspect_ratios': aspect_ratios, 'variances': variances, 'stride': stride, 'offset': offset})


@operation
def angle(x: TensorLike) -> Tensor:
    'The phase in radians.'
    return apply('angle', [x], {})[0]


@operation
def any(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False) -> Tensor:
    'Whether some element over `axis` is not zero.'
    return apply('any', [x], {'axis': axis, 'keepdim': keepdim})[0]


@operation
def arange(start: TensorLike, end: TensorLike, step: TensorLike, *, dtype: DTypeLike = 'float64') -> Tensor:
    'The numbers from `start` up to but excluding `end`, `step` apart.'
    return apply('arange', [start, end, step], {'dtype': dtype})[0]


@operation
def argmax(x: TensorLike, axis: TensorLike, *, keepdims: bool = False, flatten: bool = False, dtype: DTypeLike = 'int64') -> Tensor:
    'First index of the greatest element along `axis`, passing over NaN.'
    return apply('argmax', [x, axis], {'keepdims': keepdims, 'flatten': flatten, 'dtype': dtype})[0]


@operation
def argmin(x: TensorLike, axis: TensorLike, *, keepdims: bool = False, flatten: bool = False, dtype: DTypeLike = 'int64') -> Tensor:
    'First index of the least element along `axis`, passing over NaN.'
    return apply('argmin', [x, axis], {'keepdims': keepdims, 'flatten': flatten, 'dtype': dtype})[0]


@operation
def argsort(x: TensorLike, *, axis: int = -1, descending: bool = False, stable: bool = False) -> list[Tensor]:
    'Sorts along `axis`, with NaN as the greatest value.'
    return apply('argsort', [x], {'axis': axis, 'descending': descending, 'stable': stable})


@operation
def array_length(x: Sequence[TensorLike]) -> Tensor:
    'The number of elements of an array, with shape [1].'
    return apply('array_length', [x], {})[0]


@operation
def array_pop(input: Sequence[TensorLike], *, index: int = -1) -> list[Tensor]:
    'Removes element `index` from an array, and gives it.'
    return apply('array_pop', [input], {'index': index})


@operation
def array_read(array: Sequence[TensorLike], i: TensorLike) -> Tensor:
    'Element `i` of an array.'
    return apply('array_read', [array, i], {})[0]


@operation
def array_to_tensor(x: Sequence[TensorLike], *, axis: int = 0, use_stack: bool = False) -> list[Tensor]:
    'The elements of an array, stacked or concatenated, and the size of each along `axis`.'
    return apply('array_to_tensor', [x], {'axis': axis, 'use_stack': use_stack})


@operation
def array_write_(array: Sequence[TensorLike], x: TensorLike, i: TensorLike) -> list[Tensor]:
    'Overwrites element `i` of an array with `x`, and grows the array if it is shorter.'
    return [*apply('array_write_', [array, x, i], {})[0]]


@operation
def as_complex(x: TensorLike) -> Tensor:
    'Pairs along the last axis as complex numbers.'
    return apply('as_complex', [x], {})[0]


@operation
def as_real(x: TensorLike) -> Tensor:
    'Complex numbers as pairs along a new last axis.'
    return apply('as_real', [x], {})[0]


@operation
def asin(x: TensorLike) -> Tensor:
    'The inverse sine.'
    return apply('asin', [x], {})[0]


@operation
def asinh(x: TensorLike) -> Tensor:
    'The inverse hyperbolic sine.'
    return apply('asinh', [x], {})[0]


@operation
def assert_(cond: TensorLike, data: Sequence[TensorLike], *, summarize: int = -1) -> list[Tensor]:
    'Fails the run unless `cond` holds.'
    return apply('assert', [cond, data], {'summarize': summarize})


@operation
def assign(x: TensorLike) -> Tensor:
    'A copy of `x`.'
    return apply('assign', [x], {})[0]


@operation
def assign_array(x: Sequence[TensorLike]) -> list[Tensor]:
    'A copy of an array.'
    return [*apply('assign_array', [x], {})[0]]


@operation
def assign_out_(x: TensorLike, output: TensorLike) -> Tensor:
    'Overwrites `output` with `x`.'
    return apply('assign_out_', [x, output], {})[0]


@operation
def assign_value(*, shape: Sequence[int], dtype: DTypeLike, values: Sequence[builtins.complex]) -> Tensor:
    'A constant tensor.'
    return apply('assign_value', [], {'shape': shape, 'dtype': dtype, 'values': values})[0]


@operation
def assign_value_(output: TensorLike, *, shape: Sequence[int], dtype: DTypeLike, values: Sequence[builtins.complex]) -> Tensor:
    'Overwrites `output` with constant data.'
    return apply('assign_value_', [output], {'shape': shape, 'dtype': dtype, 'values': values})[0]


@operation
def atan(x: TensorLike) -> Tensor:
    'The inverse tangent.'
    return apply('atan', [x], {})[0]


@operation
def atan2(x: TensorLike, y: TensorLike) -> Tensor:
    'The angle of the point with ordinate `x` and abscissa `y`.'
    return apply('atan2', [x, y], {})[0]


@operation
def atanh(x: TensorLike) -> Tensor:
    'The inverse hyperbolic tangent.'
    return apply('atanh', [x], {})[0]


@operation
def auc(x: TensorLike, label: TensorLike, stat_pos: TensorLike, stat_neg: TensorLike, ins_tag_weight: TensorLike | None = None, *, curve: str = 'ROC', num_thresholds: int = 8191, slide_steps: int = 1) -> list[Tensor]:
    'Area under the ROC curve, from running histograms of the scores of each class.'
    return apply('auc', [x, label, stat_pos, stat_neg, ins_tag_weight], {'curve': curve, 'num_thresholds': num_thresholds, 'slide_steps': slide_steps})


@operation
def baddbmm(input: TensorLike, x: TensorLike, y: TensorLike, *, beta: float = 1.0, alpha: float = 1.0) -> Tensor:
    'Computes `beta * input + alpha * x @ y` for batches of matrices.'
    return apply('baddbmm', [input, x, y], {'beta': beta, 'alpha': alpha})[0]


@operation
def batch_norm(x: TensorLike, mean: TensorLike, variance: TensorLike, scale: TensorLike | None = None, bias: TensorLike | None = None, *, is_test: bool = False, momentum: float = 0.8999999761581421, epsilon: float = 9.999999747378752e-06, data_format: str = 'NCHW', use_global_stats: bool = False, trainable_statistics: bool = False) -> list[Tensor]:
    "Normalises each channel by its running statistics or, in training, by the batch's."
    return apply('batch_norm', [x, mean, variance, scale, bias], {'is_test': is_test, 'momentum': momentum, 'epsilon': epsilon, 'data_format': data_format, 'use_global_stats': use_global_stats, 'trainable_statistics': trainable_statistics})


@operation
def bce_loss(input: TensorLike, label: TensorLike) -> Tensor:
    'Binary cross entropy of probabilities, with each logarithm held above -100.'
    return apply('bce_loss', [input, label], {})[0]


@operation
def bernoulli(x: TensorLike) -> Tensor:
    '1 with the probability in `x`, else 0.'
    return apply('bernoulli', [x], {})[0]


@operation
def bicubic_interp(x: TensorLike, out_size: TensorLike | None = None, size_tensor: Sequence[TensorLike] | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Tensor:
    'Resizes an image by cubic interpolation.'
    return apply('bicubic_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]


@operation
def bilinear(x: TensorLike, y: TensorLike, weight: TensorLike, bias: TensorLike | None = None) -> Tensor:
    'The form `x @ weight[k] @ y + bias[k]` for each row and each k.'
    return apply('bilinear', [x, y, weight, bias], {})[0]


@operation
def bilinear_interp(x: TensorLike, out_size: TensorLike | None = None, size_tensor: Sequence[TensorLike] | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Tensor:
    'Resizes an image by linear interpolation.'
    return apply('bilinear_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]


@operation
def bincount(x: TensorLike, weights: TensorLike | None = None, minlength: TensorLike = 0) -> Tensor:
    'How often each integer from 0 occurs, or the sum of its weights.'
    return apply('bincount', [x, weights, minlength], {})[0]


@operation
def binomial(count: TensorLike, prob: TensorLike) -> Tensor:
    'The successes in `count` trials, each with the chance `prob`.'
    return apply('binomial', [count, prob], {})[0]


@operation
def bitwise_and(x: TensorLike, y: TensorLike) -> Tensor:
    'The bits set in both `x` and `y`.'
    return apply('bitwise_and', [x, y], {})[0]


@operation
def bitwise_left_shift(x: TensorLike, y: TensorLike, *, is_arithmetic: bool = True) -> Tensor:
    '`x` shifted left by `y` bits. A negative `y` shifts every bit out.'
    return apply('bitwise_left_shift', [x, y], {'is_arithmetic': is_arithmetic})[0]


@operation
def bitwise_not(x: TensorLike) -> Tensor:
    '`x` with every bit flipped.'
    return apply('bitwise_not', [x], {})[0]


@operation
def bitwise_or(x: TensorLike, y: TensorLike) -> Tensor:
    'The bits set in `x` or `y`.'
    return apply('bitwise_or', [x, y], {})[0]


@operation
def bitwise_right_shift(x: TensorLike, y: TensorLike, *, is_arithmetic: bool = True) -> Tensor:
    '`x` shifted right by `y` bits, filling with its sign if `is_arithmetic` is set.'
    return apply('bitwise_right_shift', [x, y], {'is_arithmetic': is_arithmetic})[0]


@operation
def bitwise_xor(x: TensorLike, y: TensorLike) -> Tensor:
    'The bits set in exactly one of `x` and `y`.'
    return apply('bitwise_xor', [x, y], {})[0]


@operation
def bmm(x: TensorLike, y: TensorLike) -> Tensor:
    'Product of two batches of matrices.'
    return apply('bmm', [x, y], {})[0]


@operation
def box_clip(input: TensorLike, im_info: TensorLike) -> Tensor:
    'Boxes clipped to the image as it was before scaling.'
    return apply('box_clip', [input, im_info], {})[0]


@operation
def box_coder(prior_box: TensorLike, prior_box_var: TensorLike | None, target_box: TensorLike, *, code_type: str = 'encode_center_size', box_normalized: bool = True, axis: int = 0, variance: Sequence[float] = ()) -> Tensor:
    'Boxes encoded as offsets from prior boxes, or decoded from such offsets.'
    return apply('box_coder', [prior_box, prior_box_var, target_box], {'code_type': code_type, 'box_normalized': box_normalized, 'axis': axis, 'variance': variance})[0]


@operation
def broadcast_tensors(input: Sequence[TensorLike]) -> list[Tensor]:
    'Broadcasts tensors to their common shape.'
    return [*apply('broadcast_tensors', [input], {})[0]]


@operation
def cast(x: TensorLike, *, dtype: DTypeLike) -> Tensor:
    '`x` in another element type.'
    return apply('cast', [x], {'dtype': dtype})[0]


@operation
def ceil(x: TensorLike) -> Tensor:
    'The least whole number not below `x`.'
    return apply('ceil', [x], {})[0]


@operation
def celu(x: TensorLike, *, alpha: float = 1.0) -> Tensor:
    '`x`, or `alpha * (exp(x / alpha) - 1)` where it is negative.'
    return apply('celu', [x], {'alpha': alpha})[0]


@operation
def channel_shuffle(x: TensorLike, *, groups: int, data_format: str = 'NCHW') -> Tensor:
    'Interleaves `groups` groups of channels.'
    return apply('channel_shuffle', [x], {'groups': groups, 'data_format': data_format})[0]


@operation
def cholesky(x: TensorLike, *, upper: bool = False) -> Tensor:
    'The triangular factor of a positive definite matrix.'
    return apply('cholesky', [x], {'upper': upper})[0]


@operation
def cholesky_solve(x: TensorLike, y: TensorLike, *, upper: bool = False) -> Tensor:
    'Solves `a @ out = x`, given the Cholesky factor `y` of `a`.'
    return apply('cholesky_solve', [x, y], {'upper': upper})[0]


@operation
def class_center_sample(label: TensorLike, *, num_classes: int, num_samples: int, ring_id: int = 0, rank: int = 0, nranks: int = 1, fix_seed: bool = False, seed: int = 0) -> list[Tensor]:
    'The classes in `label`, filled up with random others, and `label` renumbered.'
    return apply('class_center_sample', [label], {'num_classes': num_classes, 'num_samples': num_samples, 'ring_id': ring_id, 'rank': rank, 'nranks': nranks, 'fix_seed': fix_seed, 'seed': seed})


@operation
def clip(x: TensorLike, min: TensorLike, max: TensorLike) -> Tensor:
    '`x` limited to the range from `min` to `max`.'
    return apply('clip', [x, min, max], {})[0]


@operation
def clip_by_norm(x: TensorLike, *, max_norm: float) -> Tensor:
    '`x` scaled down until its Euclidean norm is at most `max_norm`.'
    return apply('clip_by_norm', [x], {'max_norm': max_norm})[0]


@operation
def collect_fpn_proposals(multi_level_rois: Sequence[TensorLike], multi_level_scores: Sequence[TensorLike], multi_level_rois_num: Sequence[TensorLike] | None = None, *, post_nms_topn: int) -> list[Tensor]:
    'The best regions of all levels of a feature pyramid, grouped by image.'
    return apply('collect_fpn_proposals', [multi_level_rois, multi_level_scores, multi_level_rois_num], {'post_nms_topn': post_nms_topn})


@operation
def complex(real: TensorLike, imag: TensorLike) -> Tensor:
    'Complex numbers from their real and imaginary parts, which broadcast.'
    return apply('complex', [real, imag], {})[0]


@operation
def concat(x: Sequence[TensorLike], axis: TensorLike = 0) -> Tensor:
    'Joins tensors along an axis.'
    return apply('concat', [x, axis], {})[0]


@operation
def conj(x: TensorLike) -> Tensor:
    'The complex conjugate.'
    return apply('conj', [x], {})[0]


@operation
def conv2d(input: TensorLike, filter: TensorLike, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), padding_algorithm: str = 'EXPLICIT', dilations: Sequence[int] = (1, 1), groups: int = 1, data_format: str = 'NCHW') -> Tensor:
    '2-d convolution.'
    return apply('conv2d', [input, filter], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'dilations': dilations, 'groups': groups, 'data_format': data_format})[0]


@operation
def conv2d_transpose(x: TensorLike, filter: TensorLike, output_size: IntsLike = (), *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), output_padding: Sequence[int] = (), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1), data_format: str = 'NCHW') -> Tensor:
    'Transposed 2-d convolution.'
    return apply('conv2d_transpose', [x, filter, output_size], {'strides': strides, 'paddings': paddings, 'output_padding': output_padding, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]


@operation
def conv3d(input: TensorLike, filter: TensorLike, *, strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1, 1), data_format: str = 'NCDHW') -> Tensor:
    '3-d convolution.'
    return apply('conv3d', [input, filter], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]


@operation
def conv3d_transpose(x: TensorLike, filter: TensorLike, *, strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), output_padding: Sequence[int] = (), output_size: Sequence[int] = (), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1, 1), data_format: str = 'NCHW') -> Tensor:
    'Transposed 3-d convolution.'
    return apply('conv3d_transpose', [x, filter], {'strides': strides, 'paddings': paddings, 'output_padding': output_padding, 'output_size': output_size, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]


@operation
def copysign(x: TensorLike, y: TensorLike) -> Tensor:
    'The size of `x` with the sign of `y`.'
    return apply('copysign', [x, y], {})[0]


@operation
def cos(x: TensorLike) -> Tensor:
    'The cosine.'
    return apply('cos', [x], {})[0]


@operation
def cosh(x: TensorLike) -> Tensor:
    'The hyperbolic cosine.'
    return apply('cosh', [x], {})[0]


@operation
def create_array(*, dtype: DTypeLike = 'float32') -> list[Tensor]:
    'An empty tensor array.'
    return [*apply('create_array', [], {'dtype': dtype})[0]]


@operation
def create_array_like(input: Sequence[TensorLike], *, val: float = 0.0) -> list[Tensor]:
    'An array of tensors shaped as those of `input`, filled with `val`.'
    return [*apply('create_array_like', [input], {'val': val})[0]]


@operation
def crop(x: TensorLike, shape: IntsLike = (), offsets: IntsLike = ()) -> Tensor:
    'The box of size `shape` at `offsets`. A size of -1 reaches the end.'
    return apply('crop', [x, shape, offsets], {})[0]


@operation
def cross(x: TensorLike, y: TensorLike, *, axis: int = 9) -> Tensor:
    'Cross product along `axis`; 9 means the first axis of size 3.'
    return apply('cross', [x, y], {'axis': axis})[0]


@operation
def cross_entropy_with_softmax(input: TensorLike, label: TensorLike, *, soft_label: bool = False, use_softmax: bool = True, numeric_stable_mode: bool = True, ignore_index: int = -100, axis: int = -1) -> list[Tensor]:
    'Cross entropy of the softmax along `axis`, for class indices or soft labels.'
    return apply('cross_entropy_with_softmax', [input, label], {'soft_label': soft_label, 'use_softmax': use_softmax, 'numeric_stable_mode': numeric_stable_mode, 'ignore_index': ignore_index, 'axis': axis})


@operation
def cummax(x: TensorLike, *, axis: int = -1, dtype: DTypeLike = 'int64') -> list[Tensor]:
    'Running maximum along `axis`, and the last index at which it was met.'
    return apply('cummax', [x], {'axis': axis, 'dtype': dtype})


@operation
def cummin(x: TensorLike, *, axis: int = -1, dtype: DTypeLike = 'int64') -> list[Tensor]:
    'Running minimum along `axis`, and the last index at which it was met.'
    return apply('cummin', [x], {'axis': axis, 'dtype': dtype})


@operation
def cumprod(x: TensorLike, *, dim: int, exclusive: bool = False, reverse: bool = False) -> Tensor:
    'Running product along `dim`.'
    return apply('cumprod', [x], {'dim': dim, 'exclusive': exclusive, 'reverse': reverse})[0]


@operation
def cumsum(x: TensorLike, axis: TensorLike = -1, *, flatten: bool = False, exclusive: bool = False, reverse: bool = False) -> Tensor:
    'Running sum along `axis`, or over all elements if `flatten` is set.'
    return apply('cumsum', [x, axis], {'flatten': flatten, 'exclusive': exclusive, 'reverse': reverse})[0]


@operation
def deformable_conv(x: TensorLike, offset: TensorLike, filter: TensorLike, mask: TensorLike | None = None, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), dilations: Sequence[int] = (1, 1), deformable_groups: int = 1, groups: int = 1, im2col_step: int = 64) -> Tensor:
    'A convolution whose taps are moved by `offset`, sampled bilinearly and scaled by `mask`.'
    return apply('deformable_conv', [x, offset, filter, mask], {'strides': strides, 'paddings': paddings, 'dilations': dilations, 'deformable_groups': deformable_groups, 'groups': groups, 'im2col_step': im2col_step})[0]


@operation
def depthwise_conv2d(input: TensorLike, filter: TensorLike, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1), data_format: str = 'NCHW') -> Tensor:
    '2-d convolution with a group for each input channel.'
    return apply('depthwise_conv2d', [input, filter], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]


@operation
def depthwise_conv2d_bias(input: TensorLike, filter: TensorLike, bias: TensorLike | None = None, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1), data_format: str = 'NCHW') -> Tensor:
    '2-d convolution with a group for each input channel, and a bias.'
    return apply('depthwise_conv2d_bias', [input, filter, bias], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]


@operation
def depthwise_conv2d_transpose(x: TensorLike, filter: TensorLike, output_size: IntsLike = (), *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), output_padding: Sequence[int] = (), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1), data_format: str = 'NCHW') -> Tensor:
    'Transposed 2-d convolution with a group for each input channel.'
    return apply('depthwise_conv2d_transpose', [x, filter, output_size], {'strides': strides, 'paddings': paddings, 'output_padding': output_padding, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]


@operation
def depthwise_conv3d_bias(input: TensorLike, filter: TensorLike, bias: TensorLike | None = None, *, strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1, 1), data_format: str = 'NCDHW') -> Tensor:
    '3-d convolution with a group for each input channel, and a bias.'
    return apply('depthwise_conv3d_bias', [input, filter, bias], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]


@operation
def dequantize_linear(x: TensorLike, scale: TensorLike, zero_point: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, quant_axis: int = 0, bit_length: int = 8, qmin: int = -128, qmax: int = 127, round_type: int = 0, is_test: bool = True, only_observer: bool = False) -> list[Tensor]:
    'The values of codes, on a grid whose largest code stands for `scale`.'
    return apply('dequantize_linear', [x, scale, zero_point, in_accum, in_state], {'quant_axis': quant_axis, 'bit_length': bit_length, 'qmin': qmin, 'qmax': qmax, 'round_type': round_type, 'is_test': is_test, 'only_observer': only_observer})


@operation
def det(x: TensorLike) -> Tensor:
    'The determinant.'
    return apply('det', [x], {})[0]


@operation
def diag(x: TensorLike, *, offset: int = 0, padding_value: float = 0.0) -> Tensor:
    'A matrix with a vector on a diagonal, or a diagonal of a matrix.'
    return apply('diag', [x], {'offset': offset, 'padding_value': padding_value})[0]


@operation
def diag_embed(input: TensorLike, *, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    'Matrices over `dim1` and `dim2` with the last axis on a diagonal.'
    return apply('diag_embed', [input], {'offset': offset, 'dim1': dim1, 'dim2': dim2})[0]


@operation
def diagonal(x: TensorLike, *, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Tensor:
    'A diagonal over two axes, as the last axis.'
    return apply('diagonal', [x], {'offset': offset, 'axis1': axis1, 'axis2': axis2})[0]


@operation
def digamma(x: TensorLike) -> Tensor:
    'The derivative of `lgamma`.'
    return apply('digamma', [x], {})[0]


@operation
def dirichlet(alpha: TensorLike) -> Tensor:
    'Dirichlet vectors along the last axis, with the concentrations in `alpha`.'
    return apply('dirichlet', [alpha], {})[0]


@operation
def dist(x: TensorLike, y: TensorLike, *, p: float = 2.0) -> Tensor:
    'Vector norm of order `p` of all of `x - y`.'
    return apply('dist', [x, y], {'p': p})[0]


@operation
def distribute_fpn_proposals(fpn_rois: TensorLike, rois_num: TensorLike | None = None, *, min_level: int, max_level: int, refer_level: int, refer_scale: int, pixel_offset: bool = True) -> list[Tensor]:
    'Regions sorted by size into the levels of a feature pyramid.'
    return apply('distribute_fpn_proposals', [fpn_rois, rois_num], {'min_level': min_level, 'max_level': max_level, 'refer_level': refer_level, 'refer_scale': refer_scale, 'pixel_offset': pixel_offset})


@operation
def divide(x: TensorLike, y: TensorLike) -> Tensor:
    '`x / y`, broadcast. An integer quotient is rounded towards zero.'
    return apply('divide', [x, y], {})[0]


@operation
def dot(x: TensorLike, y: TensorLike) -> Tensor:
    'Inner product along the last axis.'
    return apply('dot', [x, y], {})[0]


@operation
def dropout(x: TensorLike, seed_tensor: TensorLike | None = None, p: TensorLike = 0.5, *, is_test: bool = False, mode: str = 'downgrade_in_infer', seed: int = 0, fix_seed: bool = False) -> list[Tensor]:
    'Zeroes a share `p` of the elements in training; `mode` says when the rest are scaled.'
    return apply('dropout', [x, seed_tensor, p], {'is_test': is_test, 'mode': mode, 'seed': seed, 'fix_seed': fix_seed})


@operation
def eigh(x: TensorLike, *, UPLO: str = 'L') -> list[Tensor]:
    'Eigenvalues, ascending, and eigenvectors of a symmetric matrix.'
    return apply('eigh', [x], {'UPLO': UPLO})


@operation
def eigvalsh(x: TensorLike, *, uplo: str = 'L', is_test: bool = False) -> list[Tensor]:
    'Eigenvalues of a symmetric matrix, ascending.'
    return apply('eigvalsh', [x], {'uplo': uplo, 'is_test': is_test})


@operation
def einsum(x: Sequence[TensorLike], *, equation: str) -> list[Tensor]:
    'Sum of products over the axes that `equation` labels.'
    return apply('einsum', [x], {'equation': equation})


@operation
def elementwise_pow(x: TensorLike, y: TensorLike) -> Tensor:
    '`x` to the power `y`, broadcast.'
    return apply('elementwise_pow', [x, y], {})[0]


@operation
def elu(x: TensorLike, *, alpha: float = 1.0) -> Tensor:
    '`x`, or `alpha * (exp(x) - 1)` where it is negative.'
    return apply('elu', [x], {'alpha': alpha})[0]


@operation
def embedding(x: TensorLike, weight: TensorLike, *, padding_idx: int = -1, sparse: bool = False) -> Tensor:
    'The rows of `weight` that `x` names, with zeros for `padding_idx`.'
    return apply('embedding', [x, weight], {'padding_idx': padding_idx, 'sparse': sparse})[0]


@operation
def embedding_sparse_grad(x: TensorLike, weight: TensorLike, out_grad: TensorLike, *, padding_idx: int = -1) -> Tensor:
    "The gradient of `embedding`'s weight, as selected rows."
    return apply('embedding_sparse_grad', [x, weight, out_grad], {'padding_idx': padding_idx})[0]


@operation
def embedding_with_scaled_gradient(x: TensorLike, weight: TensorLike, *, padding_idx: int = -1) -> Tensor:
    'The same as `embedding`; only its gradient differs.'
    return apply('embedding_with_scaled_gradient', [x, weight], {'padding_idx': padding_idx})[0]


@operation
def empty(shape: IntsLike, *, dtype: DTypeLike = 'float32') -> Tensor:
    'A tensor whose elements are unspecified; here they are zeros.'
    return apply('empty', [shape], {'dtype': dtype})[0]


@operation
def empty_like(x: TensorLike, *, dtype: DTypeLike = 'unset') -> Tensor:
    'A tensor with the shape of `x` whose elements are unspecified; here they are zeros.'
    return apply('empty_like', [x], {'dtype': dtype})[0]


@operation
def equal(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether `x == y`, broadcast. Floats less than 1e-15 apart are equal (1e-8 before Paddle 3).'
    return apply('equal', [x, y], {})[0]


@operation
def equal_all(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether `x` and `y` have the same shape and equal elements.'
    return apply('equal_all', [x, y], {})[0]


@operation
def erf(x: TensorLike) -> Tensor:
    'The error function.'
    return apply('erf', [x], {})[0]


@operation
def erfinv(x: TensorLike) -> Tensor:
    'The inverse of the error function.'
    return apply('erfinv', [x], {})[0]


@operation
def exp(x: TensorLike) -> Tensor:
    'The exponential.'
    return apply('exp', [x], {})[0]


@operation
def expand(x: TensorLike, shape: IntsLike = ()) -> Tensor:
    'Broadcasts to `shape`, in which -1 keeps a size.'
    return apply('expand', [x, shape], {})[0]


@operation
def expand_as(x: TensorLike, y: TensorLike | None = None, *, target_shape: Sequence[int] = ()) -> Tensor:
    'Broadcasts to the shape of `y`, or to `target_shape` without it.'
    return apply('expand_as', [x, y], {'target_shape': target_shape})[0]


@operation
def expm1(x: TensorLike) -> Tensor:
    '`exp(x) - 1`, accurate near zero.'
    return apply('expm1', [x], {})[0]


@operation
def exponential_(x: TensorLike, *, lam: float = 1.0) -> Tensor:
    'Overwrites `x` with exponential numbers of rate `lam`.'
    return apply('exponential_', [x], {'lam': lam})[0]


@operation
def eye(num_rows: TensorLike, num_columns: TensorLike, *, dtype: DTypeLike = 'float32') -> Tensor:
    'A matrix with ones on its diagonal; square if `num_columns` is -1.'
    return apply('eye', [num_rows, num_columns], {'dtype': dtype})[0]


@operation
def fake_channel_wise_dequantize_max_abs(x: TensorLike, scales: Sequence[TensorLike], *, quant_bits: Sequence[int] = (8,), quant_axis: int = 0, x_num_col_dims: int = 1) -> Tensor:
    'The values of codes with a scale for each channel, and optionally a second for all.'
    return apply('fake_channel_wise_dequantize_max_abs', [x, scales], {'quant_bits': quant_bits, 'quant_axis': quant_axis, 'x_num_col_dims': x_num_col_dims})[0]


@operation
def fake_channel_wise_quantize_abs_max(x: TensorLike, *, bit_length: int = 8, round_type: int = 1, quant_axis: int = 0, is_test: bool = False) -> list[Tensor]:
    "Codes on grids that end at each channel's largest magnitude."
    return apply('fake_channel_wise_quantize_abs_max', [x], {'bit_length': bit_length, 'round_type': round_type, 'quant_axis': quant_axis, 'is_test': is_test})


@operation
def fake_channel_wise_quantize_dequantize_abs_max(x: TensorLike, *, bit_length: int = 8, round_type: int = 1, quant_axis: int = 0) -> list[Tensor]:
    'Each channel rounded to a grid that ends at its largest magnitude.'
    return apply('fake_channel_wise_quantize_dequantize_abs_max', [x], {'bit_length': bit_length, 'round_type': round_type, 'quant_axis': quant_axis})


@operation
def fake_dequantize_max_abs(x: TensorLike, scale: TensorLike, *, max_range: float) -> Tensor:
    'The values of codes, of which `max_range` stands for `scale`.'
    return apply('fake_dequantize_max_abs', [x, scale], {'max_range': max_range})[0]


@operation
def fake_quantize_abs_max(x: TensorLike, *, bit_length: int = 8, round_type: int = 1) -> list[Tensor]:
    "Codes on a grid that ends at the tensor's largest magnitude."
    return apply('fake_quantize_abs_max', [x], {'bit_length': bit_length, 'round_type': round_type})


@operation
def fake_quantize_dequantize_abs_max(x: TensorLike, *, bit_length: int = 8, round_type: int = 1) -> list[Tensor]:
    'A tensor rounded to a grid that ends at its largest magnitude.'
    return apply('fake_quantize_dequantize_abs_max', [x], {'bit_length': bit_length, 'round_type': round_type})


@operation
def fake_quantize_dequantize_moving_average_abs_max(x: TensorLike, in_scale: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, moving_rate: float = 0.8999999761581421, bit_length: int = 8, is_test: bool = False, round_type: int = 1) -> list[Tensor]:
    'A tensor rounded to a grid that ends at a scale averaged in training.'
    return apply('fake_quantize_dequantize_moving_average_abs_max', [x, in_scale, in_accum, in_state], {'moving_rate': moving_rate, 'bit_length': bit_length, 'is_test': is_test, 'round_type': round_type})


@operation
def fake_quantize_moving_average_abs_max(x: TensorLike, in_scale: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, moving_rate: float = 0.8999999761581421, bit_length: int = 8, is_test: bool = False, round_type: int = 1) -> list[Tensor]:
    'Codes on a grid that ends at a scale averaged in training.'
    return apply('fake_quantize_moving_average_abs_max', [x, in_scale, in_accum, in_state], {'moving_rate': moving_rate, 'bit_length': bit_length, 'is_test': is_test, 'round_type': round_type})


@operation
def fake_quantize_range_abs_max(x: TensorLike, in_scale: TensorLike, iter: TensorLike | None = None, *, window_size: int = 10000, bit_length: int = 8, is_test: bool = False, round_type: int = 1) -> list[Tensor]:
    'Codes on a grid that ends at the largest magnitude of the last steps of training.'
    return apply('fake_quantize_range_abs_max', [x, in_scale, iter], {'window_size': window_size, 'bit_length': bit_length, 'is_test': is_test, 'round_type': round_type})


@operation
def fft_c2c(x: TensorLike, *, axes: Sequence[int], normalization: str, forward: bool) -> Tensor:
    'Fourier transform of a complex tensor over `axes`.'
    return apply('fft_c2c', [x], {'axes': axes, 'normalization': normalization, 'forward': forward})[0]


@operation
def fft_c2r(x: TensorLike, *, axes: Sequence[int], normalization: str, forward: bool, last_dim_size: int = 0) -> Tensor:
    'Fourier transform of half a Hermitian spectrum, which gives a real tensor.'
    return apply('fft_c2r', [x], {'axes': axes, 'normalization': normalization, 'forward': forward, 'last_dim_size': last_dim_size})[0]


@operation
def fft_r2c(x: TensorLike, *, axes: Sequence[int], normalization: str, forward: bool, onesided: bool) -> Tensor:
    'Fourier transform of a real tensor; half of the last axis if `onesided` is set.'
    return apply('fft_r2c', [x], {'axes': axes, 'normalization': normalization, 'forward': forward, 'onesided': onesided})[0]


@operation
def fill(x: TensorLike, value: TensorLike = 0.0) -> Tensor:
    '`x` with every element replaced by `value`.'
    return apply('fill', [x, value], {})[0]


@operation
def fill_diagonal_tensor(x: TensorLike, y: TensorLike, *, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    'Replaces a diagonal over two axes with `y`.'
    return apply('fill_diagonal_tensor', [x, y], {'offset': offset, 'dim1': dim1, 'dim2': dim2})[0]


@operation
def flash_attn(q: TensorLike, k: TensorLike, v: TensorLike, fixed_seed_offset: TensorLike | None = None, attn_mask: TensorLike | None = None, *, dropout: float = 0.0, causal: bool = False, return_softmax: bool = False, is_test: bool = False, rng_name: str = '') -> list[Tensor]:
    'Scaled dot-product attention over [batch, position, head, feature].'
    return apply('flash_attn', [q, k, v, fixed_seed_offset, attn_mask], {'dropout': dropout, 'causal': causal, 'return_softmax': return_softmax, 'is_test': is_test, 'rng_name': rng_name})


@operation
def flatten(x: TensorLike, *, start_axis: int = 1, stop_axis: int = 1) -> Tensor:
    'Merges the axes from `start_axis` through `stop_axis`.'
    return apply('flatten', [x], {'start_axis': start_axis, 'stop_axis': stop_axis})[0]


@operation
def flip(x: TensorLike, *, axis: Sequence[int]) -> Tensor:
    'Reverses the given axes.'
    return apply('flip', [x], {'axis': axis})[0]


@operation
def floor(x: TensorLike) -> Tensor:
    'The greatest whole number not above `x`.'
    return apply('floor', [x], {})[0]


@operation
def floor_divide(x: TensorLike, y: TensorLike) -> Tensor:
    '`x / y`, broadcast and rounded down.'
    return apply('floor_divide', [x, y], {})[0]


@operation
def fmax(x: TensorLike, y: TensorLike) -> Tensor:
    'The larger of `x` and `y`, ignoring a NaN.'
    return apply('fmax', [x, y], {})[0]


@operation
def fmin(x: TensorLike, y: TensorLike) -> Tensor:
    'The smaller of `x` and `y`, ignoring a NaN.'
    return apply('fmin', [x, y], {})[0]


@operation
def fold(x: TensorLike, *, output_sizes: Sequence[int], kernel_sizes: Sequence[int], strides: Sequence[int], paddings: Sequence[int], dilations: Sequence[int]) -> Tensor:
    'Adds columns back into the sliding windows of an image.'
    return apply('fold', [x], {'output_sizes': output_sizes, 'kernel_sizes': kernel_sizes, 'strides': strides, 'paddings': paddings, 'dilations': dilations})[0]


@operation
def fractional_max_pool2d(x: TensorLike, *, output_size: Sequence[int], kernel_size: Sequence[int] = (0, 0), random_u: float = 0.0, return_mask: bool = True) -> list[Tensor]:
    'Maximum of 2-d windows that are a fractional stride apart, and where each is.'
    return apply('fractional_max_pool2d', [x], {'output_size': output_size, 'kernel_size': kernel_size, 'random_u': random_u, 'return_mask': return_mask})


@operation
def fractional_max_pool3d(x: TensorLike, *, output_size: Sequence[int], kernel_size: Sequence[int] = (0, 0, 0), random_u: float = 0.0, return_mask: bool = True) -> list[Tensor]:
    'Maximum of 3-d windows that are a fractional stride apart, and where each is.'
    return apply('fractional_max_pool3d', [x], {'output_size': output_size, 'kernel_size': kernel_size, 'random_u': random_u, 'return_mask': return_mask})


@operation
def frame(x: TensorLike, *, frame_length: int, hop_length: int, axis: int = -1) -> Tensor:
    'Overlapping frames along the first or last axis.'
    return apply('frame', [x], {'frame_length': frame_length, 'hop_length': hop_length, 'axis': axis})[0]


@operation
def frobenius_norm(x: TensorLike, axis: IntsLike, *, keep_dim: bool = False, reduce_all: bool = False) -> Tensor:
    'Root of the sum of squares over `axis`.'
    return apply('frobenius_norm', [x, axis], {'keep_dim': keep_dim, 'reduce_all': reduce_all})[0]


@operation
def full(*, shape: Sequence[int] = (), value: float = 0.0, dtype: DTypeLike = 'float32') -> Tensor:
    'A tensor of a fixed shape, filled with `value`.'
    return apply('full', [], {'shape': shape, 'value': value, 'dtype': dtype})[0]


@operation
def full_batch_size_like(input: TensorLike, *, shape: Sequence[int], dtype: DTypeLike, value: float = 0.0, input_dim_idx: int = 0, output_dim_idx: int = 0) -> Tensor:
    'A filled tensor that takes one of its sizes from `input`.'
    return apply('full_batch_size_like', [input], {'shape': shape, 'dtype': dtype, 'value': value, 'input_dim_idx': input_dim_idx, 'output_dim_idx': output_dim_idx})[0]


@operation
def full_int_array(*, value: Sequence[int], dtype: DTypeLike = 'float32') -> Tensor:
    'A constant vector of integers.'
    return apply('full_int_array', [], {'value': value, 'dtype': dtype})[0]


@operation
def full_like(x: TensorLike, value: TensorLike, *, dtype: DTypeLike = 'unset') -> Tensor:
    'A tensor with the shape of `x`, filled with `value`.'
    return apply('full_like', [x, value], {'dtype': dtype})[0]


@operation
def full_with_tensor(value: TensorLike, shape: IntsLike, *, dtype: DTypeLike = 'float32') -> Tensor:
    'A tensor whose shape and fill value are operands.'
    return apply('full_with_tensor', [value, shape], {'dtype': dtype})[0]


@operation
def fused_bias_act(x: TensorLike, bias: TensorLike | None = None, dequant_scales: TensorLike | None = None, shift: TensorLike | None = None, smooth: TensorLike | None = None, *, act_method: str = 'gelu', compute_dtype: str = 'default', quant_scale: float = -1.0, quant_round_type: int = 1, quant_max_bound: float = 127.0, quant_min_bound: float = -127.0) -> Tensor:
    'A bias and an activation, which may be gated, between optional quantisation steps.'
    return apply('fused_bias_act', [x, bias, dequant_scales, shift, smooth], {'act_method': act_method, 'compute_dtype': compute_dtype, 'quant_scale': quant_scale, 'quant_round_type': quant_round_type, 'quant_max_bound': quant_max_bound, 'quant_min_bound': quant_min_bound})[0]


@operation
def fused_bias_residual_layernorm(x: TensorLike, bias: TensorLike | None = None, residual: TensorLike | None = None, norm_weight: TensorLike | None = None, norm_bias: TensorLike | None = None, *, epsilon: float, residual_alpha: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int, quant_max_bound: float, quant_min_bound: float) -> list[Tensor]:
    'Layer normalisation of the sum of `x`, a bias and a residual.'
    return apply('fused_bias_residual_layernorm', [x, bias, residual, norm_weight, norm_bias], {'epsilon': epsilon, 'residual_alpha': residual_alpha, 'begin_norm_axis': begin_norm_axis, 'quant_scale': quant_scale, 'quant_round_type': quant_round_type, 'quant_max_bound': quant_max_bound, 'quant_min_bound': quant_min_bound})


@operation
def fused_dropout_add(x: TensorLike, y: TensorLike, seed_tensor: TensorLike | None = None, *, p: float, is_test: bool, mode: str, seed: int = 0, fix_seed: bool = False) -> list[Tensor]:
    '`dropout(x) + y`.'
    return apply('fused_dropout_add', [x, y, seed_tensor], {'p': p, 'is_test': is_test, 'mode': mode, 'seed': seed, 'fix_seed': fix_seed})


@operation
def fused_gemm_epilogue(x: TensorLike, y: TensorLike, bias: TensorLike, *, trans_x: bool = False, trans_y: bool = False, activation: str = 'none') -> list[Tensor]:
    'Computes `activation(x @ y + bias)`.'
    return apply('fused_gemm_epilogue', [x, y, bias], {'trans_x': trans_x, 'trans_y': trans_y, 'activation': activation})


@operation
def fused_rms_norm_quant(x: TensorLike, bias: TensorLike | None, residual: TensorLike | None, norm_weight: TensorLike, norm_bias: TensorLike | None = None, *, epsilon: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int, quant_max_bound: float, quant_min_bound: float) -> list[Tensor]:
    'Root-mean-square normalisation of the sum of `x`, a bias and a residual.'
    return apply('fused_rms_norm_quant', [x, bias, residual, norm_weight, norm_bias], {'epsilon': epsilon, 'begin_norm_axis': begin_norm_axis, 'quant_scale': quant_scale, 'quant_round_type': quant_round_type, 'quant_max_bound': quant_max_bound, 'quant_min_bound': quant_min_bound})


@operation
def fused_rotary_position_embedding(q: TensorLike, k: TensorLike | None = None, v: TensorLike | None = None, sin: TensorLike | None = None, cos: TensorLike | None = None, position_ids: TensorLike | None = None, *, use_neox_rotary_style: bool = True, time_major: bool = False, rotary_emb_base: float = 10000.0) -> list[Tensor]:
    'Rotates pairs of features by angles that grow with the position.'
    return apply('fused_rotary_position_embedding', [q, k, v, sin, cos, position_ids], {'use_neox_rotary_style': use_neox_rotary_style, 'time_major': time_major, 'rotary_emb_base': rotary_emb_base})


@operation
def fused_softmax_mask(x: TensorLike, mask: TensorLike) -> Tensor:
    'Softmax of `x + mask` along the last axis.'
    return apply('fused_softmax_mask', [x, mask], {})[0]


@operation
def fused_softmax_mask_upper_triangle(X: TensorLike) -> Tensor:
    'Softmax along the last axis, over the lower triangle only.'
    return apply('fused_softmax_mask_upper_triangle', [X], {})[0]


@operation
def gammaincc(x: TensorLike, y: TensorLike) -> Tensor:
    'The regularised upper incomplete gamma function of order `x`, at `y`.'
    return apply('gammaincc', [x, y], {})[0]


@operation
def gammaln(x: TensorLike) -> Tensor:
    'The same as `lgamma`.'
    return apply('gammaln', [x], {})[0]


@operation
def gather(x: TensorLike, index: TensorLike, axis: TensorLike = 0) -> Tensor:
    'The slices along `axis` that `index` names.'
    return apply('gather', [x, index, axis], {})[0]


@operation
def gather_nd(x: TensorLike, index: TensorLike) -> Tensor:
    'The slices at the coordinates in the last axis of `index`.'
    return apply('gather_nd', [x, index], {})[0]


@operation
def gather_tree(ids: TensorLike, parents: TensorLike) -> Tensor:
    'The whole sequences of a beam search, traced back from its last step.'
    return apply('gather_tree', [ids, parents], {})[0]


@operation
def gaussian(shape: IntsLike, *, mean: float = 0.0, std: float = 1.0, seed: int = 0, dtype: DTypeLike) -> Tensor:
    'Normal numbers.'
    return apply('gaussian', [shape], {'mean': mean, 'std': std, 'seed': seed, 'dtype': dtype})[0]


@operation
def gaussian_inplace(x: TensorLike, *, mean: float = 0.0, std: float = 1.0, seed: int = 0) -> Tensor:
    'Normal numbers in the shape and type of `x`.'
    return apply('gaussian_inplace', [x], {'mean': mean, 'std': std, 'seed': seed})[0]


@operation
def gelu(x: TensorLike, *, approximate: bool = False) -> Tensor:
    '`x` times the normal distribution function of `x`, or its tanh approximation.'
    return apply('gelu', [x], {'approximate': approximate})[0]


@operation
def generate_proposals(scores: TensorLike, bbox_deltas: TensorLike, im_shape: TensorLike, anchors: TensorLike, variances: TensorLike, *, pre_nms_top_n: int, post_nms_top_n: int, nms_thresh: float, min_size: float, eta: float, pixel_offset: bool = True) -> list[Tensor]:
    "Each image's best anchors, decoded, clipped and suppressed."
    return apply('generate_proposals', [scores, bbox_deltas, im_shape, anchors, variances], {'pre_nms_top_n': pre_nms_top_n, 'post_nms_top_n': post_nms_top_n, 'nms_thresh': nms_thresh, 'min_size': min_size, 'eta': eta, 'pixel_offset': pixel_offset})


@operation
def get_tensor_from_selected_rows(x: TensorLike) -> Tensor:
    'Selected rows without their numbers.'
    return apply('get_tensor_from_selected_rows', [x], {})[0]


@operation
def greater_equal(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether `x >= y`, broadcast.'
    return apply('greater_equal', [x, y], {})[0]


@operation
def greater_than(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether `x > y`, broadcast.'
    return apply('greater_than', [x, y], {})[0]


@operation
def grid_sample(x: TensorLike, grid: TensorLike, *, mode: str = 'bilinear', padding_mode: str = 'zeros', align_corners: bool = True) -> Tensor:
    'Samples an image or volume at the positions in `grid`, which span it from -1 to 1.'
    return apply('grid_sample', [x, grid], {'mode': mode, 'padding_mode': padding_mode, 'align_corners': align_corners})[0]


@operation
def group_norm(x: TensorLike, scale: TensorLike | None = None, bias: TensorLike | None = None, *, epsilon: float = 1e-05, groups: int = -1, data_format: str = 'NCHW') -> list[Tensor]:
    'Normalises each sample over groups of channels.'
    return apply('group_norm', [x, scale, bias], {'epsilon': epsilon, 'groups': groups, 'data_format': data_format})


@operation
def gru_unit(input: TensorLike, hidden_prev: TensorLike, weight: TensorLike, bias: TensorLike | None = None, *, activation: int = 2, gate_activation: int = 1, origin_mode: bool = False) -> list[Tensor]:
    'One step of a GRU whose input is already projected.'
    return apply('gru_unit', [input, hidden_prev, weight, bias], {'activation': activation, 'gate_activation': gate_activation, 'origin_mode': origin_mode})


@operation
def gumbel_softmax(x: TensorLike, *, temperature: float = 1.0, hard: bool = False, axis: int = -1) -> Tensor:
    'Softmax of `x` plus Gumbel noise; one-hot if `hard` is set.'
    return apply('gumbel_softmax', [x], {'temperature': temperature, 'hard': hard, 'axis': axis})[0]


@operation
def hardshrink(x: TensorLike, *, threshold: float = 0.5) -> Tensor:
    '`x`, or 0 where its size is below `threshold`.'
    return apply('hardshrink', [x], {'threshold': threshold})[0]


@operation
def hardsigmoid(x: TensorLike, *, slope: float = 0.20000000298023224, offset: float = 0.5) -> Tensor:
    '`slope * x + offset`, limited to the range from 0 to 1.'
    return apply('hardsigmoid', [x], {'slope': slope, 'offset': offset})[0]


@operation
def hardswish(x: TensorLike) -> Tensor:
    '`x * relu6(x + 3) / 6`.'
    return apply('hardswish', [x], {})[0]


@operation
def hardtanh(x: TensorLike, *, t_min: float = 0.0, t_max: float = 24.0) -> Tensor:
    '`x` limited to the range from `t_min` to `t_max`.'
    return apply('hardtanh', [x], {'t_min': t_min, 't_max': t_max})[0]


@operation
def heaviside(x: TensorLike, y: TensorLike) -> Tensor:
    '0 where `x` is negative, `y` where it is zero, and 1 where it is positive.'
    return apply('heaviside', [x, y], {})[0]


@operation
def histogram(input: TensorLike, weight: TensorLike | None = None, *, bins: int = 100, min: float = 0.0, max: float = 0.0, density: bool = False) -> Tensor:
    'Counts or weights in equal bins from `min` to `max`, or over the range of the data.'
    return apply('histogram', [input, weight], {'bins': bins, 'min': min, 'max': max, 'density': density})[0]


@operation
def huber_loss(input: TensorLike, label: TensorLike, *, delta: float) -> list[Tensor]:
    'Half the squared error up to `delta`, and linear beyond it.'
    return apply('huber_loss', [input, label], {'delta': delta})


@operation
def i0(x: TensorLike) -> Tensor:
    'The modified Bessel function of the first kind, of order 0.'
    return apply('i0', [x], {})[0]


@operation
def i0e(x: TensorLike) -> Tensor:
    '`i0(x) * exp(-abs(x))`.'
    return apply('i0e', [x], {})[0]


@operation
def i1(x: TensorLike) -> Tensor:
    'The modified Bessel function of the first kind, of order 1.'
    return apply('i1', [x], {})[0]


@operation
def i1e(x: TensorLike) -> Tensor:
    '`i1(x) * exp(-abs(x))`.'
    return apply('i1e', [x], {})[0]


@operation
def if_(cond: TensorLike) -> list[Tensor]:
    'Runs one of two regions, and gives what it yields.'
    return apply('if', [cond], {})


@operation
def imag(x: TensorLike) -> Tensor:
    'The imaginary part.'
    return apply('imag', [x], {})[0]


@operation
def increment(x: TensorLike, *, value: float = 1.0) -> Tensor:
    '`x + value`.'
    return apply('increment', [x], {'value': value})[0]


@operation
def index_add(x: TensorLike, index: TensorLike, add_value: TensorLike, *, axis: int = 0) -> Tensor:
    'Adds to the slices along `axis` that `index` names.'
    return apply('index_add', [x, index, add_value], {'axis': axis})[0]


@operation
def index_elementwise_get(x: TensorLike, index: Sequence[TensorLike], *, input_dims: Sequence[int], input_strides: Sequence[int], index_dims: Sequence[int], index_stride: Sequence[int], slice_offset: int = 0, accumulate: bool = True, is_combined: bool = False) -> Tensor:
    'Advanced indexing of a strided view.'
    return apply('index_elementwise_get', [x, index], {'input_dims': input_dims, 'input_strides': input_strides, 'index_dims': index_dims, 'index_stride': index_stride, 'slice_offset': slice_offset, 'accumulate': accumulate, 'is_combined': is_combined})[0]


@operation
def index_elementwise_put(x: TensorLike, index: Sequence[TensorLike], *, value: float, input_dims: Sequence[int], input_strides: Sequence[int], index_dims: Sequence[int], index_strides: Sequence[int], slice_offset: int) -> Tensor:
    'Writes a constant by advanced indexing of a strided view.'
    return apply('index_elementwise_put', [x, index], {'value': value, 'input_dims': input_dims, 'input_strides': input_strides, 'index_dims': index_dims, 'index_strides': index_strides, 'slice_offset': slice_offset})[0]


@operation
def index_elementwise_put_with_tensor(x: TensorLike, index: Sequence[TensorLike], value: TensorLike, *, input_dims: Sequence[int], input_strides: Sequence[int], index_dims: Sequence[int], index_strides: Sequence[int], slice_offset: int) -> Tensor:
    'Writes a tensor, broadcast, by advanced indexing of a strided view.'
    return apply('index_elementwise_put_with_tensor', [x, index, value], {'input_dims': input_dims, 'input_strides': input_strides, 'index_dims': index_dims, 'index_strides': index_strides, 'slice_offset': slice_offset})[0]


@operation
def index_put(x: TensorLike, indices: Sequence[TensorLike], value: TensorLike, *, accumulate: bool = False) -> Tensor:
    'Writes or adds `value` where integer and boolean indices point, as in NumPy.'
    return apply('index_put', [x, indices, value], {'accumulate': accumulate})[0]


@operation
def index_sample(x: TensorLike, index: TensorLike) -> Tensor:
    'From each row, the columns that the same row of `index` names.'
    return apply('index_sample', [x, index], {})[0]


@operation
def index_select(x: TensorLike, index: TensorLike, *, axis: int = 0) -> Tensor:
    'The slices along `axis` that a vector names.'
    return apply('index_select', [x, index], {'axis': axis})[0]


@operation
def instance_norm(x: TensorLike, scale: TensorLike | None = None, bias: TensorLike | None = None, *, epsilon: float = 9.999999747378752e-06) -> list[Tensor]:
    'Normalises each channel of each sample.'
    return apply('instance_norm', [x, scale, bias], {'epsilon': epsilon})


@operation
def interp_antialias(x: TensorLike, out_size: TensorLike | None = None, size_tensor: Sequence[TensorLike] | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Tensor:
    'Resizes an image with a linear or cubic filter that widens as the image shrinks.'
    return apply('interp_antialias', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]


@operation
def inverse(x: TensorLike) -> Tensor:
    'The matrix inverse.'
    return apply('inverse', [x], {})[0]


@operation
def is_empty(x: TensorLike) -> Tensor:
    'Whether `x` has no elements.'
    return apply('is_empty', [x], {})[0]


@operation
def isclose(x: TensorLike, y: TensorLike, rtol: TensorLike = 1e-05, atol: TensorLike = 1e-08, *, equal_nan: bool = False) -> Tensor:
    'Whether `x` is within `atol + rtol * abs(y)` of `y`.'
    return apply('isclose', [x, y, rtol, atol], {'equal_nan': equal_nan})[0]


@operation
def isfinite(x: TensorLike) -> Tensor:
    'Whether each element is neither infinite nor NaN.'
    return apply('isfinite', [x], {})[0]


@operation
def isinf(x: TensorLike) -> Tensor:
    'Whether each element is infinite.'
    return apply('isinf', [x], {})[0]


@operation
def isnan(x: TensorLike) -> Tensor:
    'Whether each element is NaN.'
    return apply('isnan', [x], {})[0]


@operation
def kldiv_loss(x: TensorLike, label: TensorLike, *, reduction: str = 'mean', log_target: bool = False) -> Tensor:
    'Kullback-Leibler divergence of the log-probabilities `x` from `label`.'
    return apply('kldiv_loss', [x, label], {'reduction': reduction, 'log_target': log_target})[0]


@operation
def kron(x: TensorLike, y: TensorLike) -> Tensor:
    'Kronecker product.'
    return apply('kron', [x, y], {})[0]


@operation
def kthvalue(x: TensorLike, *, k: int = 1, axis: int = -1, keepdim: bool = False) -> list[Tensor]:
    'The `k`th least element along `axis`, and its index.'
    return apply('kthvalue', [x], {'k': k, 'axis': axis, 'keepdim': keepdim})


@operation
def l1_norm(x: TensorLike) -> Tensor:
    'Sum of the magnitudes of all elements.'
    return apply('l1_norm', [x], {})[0]


@operation
def label_smooth(label: TensorLike, prior_dist: TensorLike | None = None, *, epsilon: float = 0.0) -> Tensor:
    'Mixes a share `epsilon` of a prior, by default uniform, into `label`.'
    return apply('label_smooth', [label, prior_dist], {'epsilon': epsilon})[0]


@operation
def layer_norm(x: TensorLike, scale: TensorLike | None = None, bias: TensorLike | None = None, *, epsilon: float = 9.999999747378752e-06, begin_norm_axis: int = 1) -> list[Tensor]:
    'Normalises over the axes from `begin_norm_axis` on.'
    return apply('layer_norm', [x, scale, bias], {'epsilon': epsilon, 'begin_norm_axis': begin_norm_axis})


@operation
def leaky_relu(x: TensorLike, *, negative_slope: float = 0.02) -> Tensor:
    '`x`, times `negative_slope` where it is negative.'
    return apply('leaky_relu', [x], {'negative_slope': negative_slope})[0]


@operation
def lerp(x: TensorLike, y: TensorLike, weight: TensorLike) -> Tensor:
    '`x + weight * (y - x)`, broadcast.'
    return apply('lerp', [x, y, weight], {})[0]


@operation
def less_equal(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether `x <= y`, broadcast.'
    return apply('less_equal', [x, y], {})[0]


@operation
def less_than(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether `x < y`, broadcast.'
    return apply('less_than', [x, y], {})[0]


@operation
def lgamma(x: TensorLike) -> Tensor:
    'The logarithm of the absolute value of the gamma function.'
    return apply('lgamma', [x], {})[0]


@operation
def linear_interp(x: TensorLike, out_size: TensorLike | None = None, size_tensor: Sequence[TensorLike] | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Tensor:
    'Resizes a signal by linear interpolation.'
    return apply('linear_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]


@operation
def linear_v2(input: TensorLike, weight: TensorLike, bias: TensorLike, *, transpose_weight: bool = False) -> Tensor:
    'Computes `input @ weight + bias`.'
    return apply('linear_v2', [input, weight, bias], {'transpose_weight': transpose_weight})[0]


@operation
def linspace(start: TensorLike, stop: TensorLike, number: TensorLike, *, dtype: DTypeLike) -> Tensor:
    '`number` evenly spaced values from `start` to `stop`.'
    return apply('linspace', [start, stop, number], {'dtype': dtype})[0]


@operation
def log(x: TensorLike) -> Tensor:
    'The natural logarithm.'
    return apply('log', [x], {})[0]


@operation
def log10(x: TensorLike) -> Tensor:
    'The logarithm to base 10.'
    return apply('log10', [x], {})[0]


@operation
def log1p(x: TensorLike) -> Tensor:
    '`log(1 + x)`, accurate near zero.'
    return apply('log1p', [x], {})[0]


@operation
def log2(x: TensorLike) -> Tensor:
    'The logarithm to base 2.'
    return apply('log2', [x], {})[0]


@operation
def log_loss(input: TensorLike, label: TensorLike, *, epsilon: float) -> Tensor:
    'Binary cross entropy of probabilities, with `epsilon` added inside each logarithm.'
    return apply('log_loss', [input, label], {'epsilon': epsilon})[0]


@operation
def log_softmax(x: TensorLike, *, axis: int = -1) -> Tensor:
    'The logarithm of `softmax`, with each logit raised to within 64 of the largest.'
    return apply('log_softmax', [x], {'axis': axis})[0]


@operation
def logcumsumexp(x: TensorLike, *, axis: int = -1, flatten: bool = False, exclusive: bool = False, reverse: bool = False) -> Tensor:
    'Logarithm of the running sum of exponentials along `axis`.'
    return apply('logcumsumexp', [x], {'axis': axis, 'flatten': flatten, 'exclusive': exclusive, 'reverse': reverse})[0]


@operation
def logical_and(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether both `x` and `y` are nonzero.'
    return apply('logical_and', [x, y], {})[0]


@operation
def logical_not(x: TensorLike) -> Tensor:
    'Whether `x` is zero.'
    return apply('logical_not', [x], {})[0]


@operation
def logical_or(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether `x` or `y` is nonzero.'
    return apply('logical_or', [x, y], {})[0]


@operation
def logical_xor(x: TensorLike, y: TensorLike) -> Tensor:
    'Whether exactly one of `x` and `y` is nonzero.'
    return apply('logical_xor', [x, y], {})[0]


@operation
def logit(x: TensorLike, *, eps: float = 1e-06) -> Tensor:
    '`log(x / (1 - x))`, with `x` kept at least `eps` from 0 and 1.'
    return apply('logit', [x], {'eps': eps})[0]


@operation
def logsigmoid(x: TensorLike) -> Tensor:
    '`log(sigmoid(x))`.'
    return apply('logsigmoid', [x], {})[0]


@operation
def logspace(start: TensorLike, stop: TensorLike, num: TensorLike, base: TensorLike, *, dtype: DTypeLike) -> Tensor:
    '`base` raised to `num` evenly spaced powers from `start` to `stop`.'
    return apply('logspace', [start, stop, num, base], {'dtype': dtype})[0]


@operation
def logsumexp(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False, reduce_all: bool = False) -> Tensor:
    'Logarithm of the sum of exponentials over `axis`.'
    return apply('logsumexp', [x], {'axis': axis, 'keepdim': keepdim, 'reduce_all': reduce_all})[0]


@operation
def lp_pool2d(x: TensorLike, *, kernel_size: Sequence[int], strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), ceil_mode: bool = False, exclusive: bool = True, data_format: str = 'NCHW', pooling_type: str = '', global_pooling: bool = False, adaptive: bool = False, padding_algorithm: str = 'EXPLICIT', norm_type: float = 0.0) -> Tensor:
    'Root of the sum of powers over 2-d windows.'
    return apply('lp_pool2d', [x], {'kernel_size': kernel_size, 'strides': strides, 'paddings': paddings, 'ceil_mode': ceil_mode, 'exclusive': exclusive, 'data_format': data_format, 'pooling_type': pooling_type, 'global_pooling': global_pooling, 'adaptive': adaptive, 'padding_algorithm': padding_algorithm, 'norm_type': norm_type})[0]


@operation
def lrn(x: TensorLike, *, n: int = 5, k: float = 2.0, alpha: float = 9.999999747378752e-05, beta: float = 0.75, data_format: str = 'AnyLayout') -> list[Tensor]:
    'Divides by a power of the sum of squares over `n` neighbouring channels.'
    return apply('lrn', [x], {'n': n, 'k': k, 'alpha': alpha, 'beta': beta, 'data_format': data_format})


@operation
def lstsq(x: TensorLike, y: TensorLike, rcond: TensorLike = 0.0, *, driver: str = 'gels') -> list[Tensor]:
    'The shortest least-squares solution of `x @ solution = y`.'
    return apply('lstsq', [x, y, rcond], {'driver': driver})


@operation
def lu(x: TensorLike, *, pivot: bool = True) -> list[Tensor]:
    'LU factors in one matrix, the row swaps, and the first zero pivot.'
    return apply('lu', [x], {'pivot': pivot})


@operation
def lu_solve(b: TensorLike, lu: TensorLike, pivots: TensorLike, *, trans: str) -> Tensor:
    'Solves `a @ out = b`, or its transpose, given the results of `lu` for `a`.'
    return apply('lu_solve', [b, lu, pivots], {'trans': trans})[0]


@operation
def lu_unpack(x: TensorLike, y: TensorLike, *, unpack_ludata: bool = True, unpack_pivots: bool = True) -> list[Tensor]:
    'The permutation and the two triangles that `lu` packs.'
    return apply('lu_unpack', [x, y], {'unpack_ludata': unpack_ludata, 'unpack_pivots': unpack_pivots})


@operation
def margin_cross_entropy(logits: TensorLike, label: TensorLike, *, return_softmax: bool = False, ring_id: int = 0, rank: int = 0, nranks: int = 1, margin1: float = 1.0, margin2: float = 0.5, margin3: float = 0.0, scale: float = 64.0) -> list[Tensor]:
    'Softmax cross entropy of scaled cosines, with angular margins on the true class.'
    return apply('margin_cross_entropy', [logits, label], {'return_softmax': return_softmax, 'ring_id': ring_id, 'rank': rank, 'nranks': nranks, 'margin1': margin1, 'margin2': margin2, 'margin3': margin3, 'scale': scale})


@operation
def masked_fill(x: TensorLike, mask: TensorLike, value: TensorLike) -> Tensor:
    'Replaces the elements where `mask` holds with `value`.'
    return apply('masked_fill', [x, mask, value], {})[0]


@operation
def masked_select(x: TensorLike, mask: TensorLike) -> Tensor:
    'The elements where `mask` holds, as a vector.'
    return apply('masked_select', [x, mask], {})[0]


@operation
def matmul(x: TensorLike, y: TensorLike, *, transpose_x: bool = False, transpose_y: bool = False) -> Tensor:
    'Matrix product, with broadcast batch axes.'
    return apply('matmul', [x, y], {'transpose_x': transpose_x, 'transpose_y': transpose_y})[0]


@operation
def matrix_nms(bboxes: TensorLike, scores: TensorLike, *, score_threshold: float, nms_top_k: int, keep_top_k: int, post_threshold: float = 0.0, use_gaussian: bool = False, gaussian_sigma: float = 2.0, background_label: int = 0, normalized: bool = True) -> list[Tensor]:
    'Detections whose scores are decayed by their overlap with better boxes of the same class.'
    return apply('matrix_nms', [bboxes, scores], {'score_threshold': score_threshold, 'nms_top_k': nms_top_k, 'keep_top_k': keep_top_k, 'post_threshold': post_threshold, 'use_gaussian': use_gaussian, 'gaussian_sigma': gaussian_sigma, 'background_label': background_label, 'normalized': normalized})


@operation
def matrix_power(x: TensorLike, *, n: int) -> Tensor:
    'A matrix to an integer power.'
    return apply('matrix_power', [x], {'n': n})[0]


@operation
def matrix_rank(x: TensorLike, *, tol: float = 0.0, use_default_tol: bool = True, hermitian: bool = False) -> Tensor:
    'The number of singular values above a tolerance.'
    return apply('matrix_rank', [x], {'tol': tol, 'use_default_tol': use_default_tol, 'hermitian': hermitian})[0]


@operation
def matrix_rank_atol_rtol(x: TensorLike, atol: TensorLike, rtol: TensorLike | None = None, *, hermitian: bool = False) -> Tensor:
    'The number of singular values above an absolute and a relative tolerance.'
    return apply('matrix_rank_atol_rtol', [x, atol, rtol], {'hermitian': hermitian})[0]


@operation
def matrix_rank_tol(x: TensorLike, atol_tensor: TensorLike, *, use_default_tol: bool = True, hermitian: bool = False) -> Tensor:
    'The number of singular values above a tolerance given as a tensor.'
    return apply('matrix_rank_tol', [x, atol_tensor], {'use_default_tol': use_default_tol, 'hermitian': hermitian})[0]


@operation
def max(x: TensorLike, axis: IntsLike = (), *, keepdim: bool = False) -> Tensor:
    'Greatest element over `axis`.'
    return apply('max', [x, axis], {'keepdim': keepdim})[0]


@operation
def max_pool2d_with_index(x: TensorLike, *, kernel_size: Sequence[int], strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), global_pooling: bool = False, adaptive: bool = False, ceil_mode: bool = False) -> list[Tensor]:
    'Maximum of 2-d windows, and where each is in the flattened image.'
    return apply('max_pool2d_with_index', [x], {'kernel_size': kernel_size, 'strides': strides, 'paddings': paddings, 'global_pooling': global_pooling, 'adaptive': adaptive, 'ceil_mode': ceil_mode})


@operation
def max_pool3d_with_index(x: TensorLike, *, kernel_size: Sequence[int], strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), global_pooling: bool = False, adaptive: bool = False, ceil_mode: bool = False) -> list[Tensor]:
    'Maximum of 3-d windows, and where each is in the flattened volume.'
    return apply('max_pool3d_with_index', [x], {'kernel_size': kernel_size, 'strides': strides, 'paddings': paddings, 'global_pooling': global_pooling, 'adaptive': adaptive, 'ceil_mode': ceil_mode})


@operation
def max_with_index(x: TensorLike, *, dim: int, keepdim: bool = False, flatten: bool = False) -> list[Tensor]:
    'The greatest element along `dim`, and where it is.'
    return apply('max_with_index', [x], {'dim': dim, 'keepdim': keepdim, 'flatten': flatten})


@operation
def maximum(x: TensorLike, y: TensorLike) -> Tensor:
    'The larger of `x` and `y`, or NaN if either is.'
    return apply('maximum', [x, y], {})[0]


@operation
def maxout(x: TensorLike, *, groups: int, axis: int = 1) -> Tensor:
    'The maximum of each run of `groups` channels along `axis`.'
    return apply('maxout', [x], {'groups': groups, 'axis': axis})[0]


@operation
def mean(x: TensorLike, axis: IntsLike = (), *, keepdim: bool = False) -> Tensor:
    'Mean over `axis`; an integer mean is truncated.'
    return apply('mean', [x, axis], {'keepdim': keepdim})[0]


@operation
def mean_all(x: TensorLike) -> Tensor:
    'Mean of all elements.'
    return apply('mean_all', [x], {})[0]


@operation
def median(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = True, mode: str = 'avg') -> list[Tensor]:
    'Middle element over `axis`, or NaN if there is one; `mode` settles an even count.'
    return apply('median', [x], {'axis': axis, 'keepdim': keepdim, 'mode': mode})


@operation
def memcpy(x: TensorLike, *, dst_place_type: int) -> Tensor:
    'A copy of `x` on another device.'
    return apply('memcpy', [x], {'dst_place_type': dst_place_type})[0]


@operation
def memory_efficient_attention(query: TensorLike, key: TensorLike, value: TensorLike, bias: TensorLike | None, cu_seqlens_q: TensorLike | None, cu_seqlens_k: TensorLike | None, causal_diagonal: TensorLike | None, seqlen_k: TensorLike | None, max_seqlen_q: TensorLike, max_seqlen_k: TensorLike, *, causal: bool, dropout_p: float, scale: float, is_test: bool) -> list[Tensor]:
    'Scaled dot-product attention with a bias, over [batch, position, head, feature].'
    return apply('memory_efficient_attention', [query, key, value, bias, cu_seqlens_q, cu_seqlens_k, causal_diagonal, seqlen_k, max_seqlen_q, max_seqlen_k], {'causal': causal, 'dropout_p': dropout_p, 'scale': scale, 'is_test': is_test})


@operation
def merge_selected_rows(x: TensorLike) -> Tensor:
    'Sums the selected rows that have the same number.'
    return apply('merge_selected_rows', [x], {})[0]


@operation
def merged_momentum_(param: Sequence[TensorLike], grad: Sequence[TensorLike], velocity: Sequence[TensorLike], learning_rate: Sequence[TensorLike], master_param: Sequence[TensorLike] | None = None, *, mu: float, use_nesterov: bool = False, regularization_method: Sequence[str] = (), regularization_coeff: Sequence[float] = (), multi_precision: bool = False, rescale_grad: float = 1.0) -> list[Tensor]:
    '`momentum_` for each of several parameters.'
    return apply('merged_momentum_', [param, grad, velocity, learning_rate, master_param], {'mu': mu, 'use_nesterov': use_nesterov, 'regularization_method': regularization_method, 'regularization_coeff': regularization_coeff, 'multi_precision': multi_precision, 'rescale_grad': rescale_grad})


@operation
def meshgrid(inputs: Sequence[TensorLike]) -> list[Tensor]:
    'Coordinate grids from vectors, with one axis for each.'
    return [*apply('meshgrid', [inputs], {})[0]]


@operation
def min(x: TensorLike, axis: IntsLike = (), *, keepdim: bool = False) -> Tensor:
    'Least element over `axis`.'
    return apply('min', [x, axis], {'keepdim': keepdim})[0]


@operation
def min_with_index(x: TensorLike, *, dim: int, keepdim: bool = False, flatten: bool = False) -> list[Tensor]:
    'The least element along `dim`, and where it is.'
    return apply('min_with_index', [x], {'dim': dim, 'keepdim': keepdim, 'flatten': flatten})


@operation
def minimum(x: TensorLike, y: TensorLike) -> Tensor:
    'The smaller of `x` and `y`, or NaN if either is.'
    return apply('minimum', [x, y], {})[0]


@operation
def mish(x: TensorLike, *, lambda_: float) -> Tensor:
    '`x * tanh(softplus(x))`, where `lambda` is the threshold of the softplus.'
    return apply('mish', [x], {'lambda': lambda_})[0]


@operation
def mode(x: TensorLike, *, axis: int = -1, keepdim: bool = False) -> list[Tensor]:
    'The least of the most frequent values along `axis`, and its last index.'
    return apply('mode', [x], {'axis': axis, 'keepdim': keepdim})


@operation
def momentum_(param: TensorLike, grad: TensorLike, velocity: TensorLike, learning_rate: TensorLike, master_param: TensorLike | None = None, *, mu: float, use_nesterov: bool = False, regularization_method: str = '', regularization_coeff: float = 0.0, multi_precision: bool = False, rescale_grad: float = 1.0) -> list[Tensor]:
    'One step of gradient descent with momentum.'
    return apply('momentum_', [param, grad, velocity, learning_rate, master_param], {'mu': mu, 'use_nesterov': use_nesterov, 'regularization_method': regularization_method, 'regularization_coeff': regularization_coeff, 'multi_precision': multi_precision, 'rescale_grad': rescale_grad})


@operation
def moving_average_abs_max_scale(x: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, moving_rate: float = 0.8999999761581421, is_test: bool = False) -> list[Tensor]:
    'Its input, whose range it records in training.'
    return apply('moving_average_abs_max_scale', [x, in_accum, in_state], {'moving_rate': moving_rate, 'is_test': is_test})


@operation
def multi_dot(x: Sequence[TensorLike]) -> Tensor:
    'Product of a chain of matrices.'
    return apply('multi_dot', [x], {})[0]


@operation
def multiclass_nms3(bboxes: TensorLike, scores: TensorLike, rois_num: TensorLike | None = None, *, score_threshold: float, nms_top_k: int, keep_top_k: int, nms_threshold: float = 0.30000001192092896, normalized: bool = True, nms_eta: float = 1.0, background_label: int = 0) -> list[Tensor]:
    'Detections left by greedy suppression within each class, as rows of label, score and box.'
    return apply('multiclass_nms3', [bboxes, scores, rois_num], {'score_threshold': score_threshold, 'nms_top_k': nms_top_k, 'keep_top_k': keep_top_k, 'nms_threshold': nms_threshold, 'normalized': normalized, 'nms_eta': nms_eta, 'background_label': background_label})


@operation
def multinomial(x: TensorLike, num_samples: TensorLike = 1, *, replacement: bool = False) -> Tensor:
    'Indices into the last axis, drawn in proportion to the weights in `x`.'
    return apply('multinomial', [x, num_samples], {'replacement': replacement})[0]


@operation
def multiplex(inputs: Sequence[TensorLike], index: TensorLike) -> Tensor:
    'Each row from the input that its index names.'
    return apply('multiplex', [inputs, index], {})[0]


@operation
def multiply(x: TensorLike, y: TensorLike) -> Tensor:
    '`x * y`, broadcast.'
    return apply('multiply', [x, y], {})[0]


@operation
def mv(x: TensorLike, vec: TensorLike) -> Tensor:
    'Product of a matrix and a vector.'
    return apply('mv', [x, vec], {})[0]


@operation
def nanmedian(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = True, mode: str = 'avg') -> list[Tensor]:
    'As `median`, of the elements that are not NaN.'
    return apply('nanmedian', [x], {'axis': axis, 'keepdim': keepdim, 'mode': mode})


@operation
def nansum(x: TensorLike, *, axis: Sequence[int] = (), dtype: DTypeLike = 'unset', keepdim: bool = False) -> Tensor:
    'Sum over `axis`, in which a NaN counts as 0.'
    return apply('nansum', [x], {'axis': axis, 'dtype': dtype, 'keepdim': keepdim})[0]


@operation
def nearest_interp(x: TensorLike, out_size: TensorLike | None = None, size_tensor: Sequence[TensorLike] | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Tensor:
    'Resizes an image or volume by taking the nearest pixel.'
    return apply('nearest_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]


@operation
def nextafter(x: TensorLike, y: TensorLike) -> Tensor:
    'The float next to `x` in the direction of `y`.'
    return apply('nextafter', [x, y], {})[0]


@operation
def nll_loss(input: TensorLike, label: TensorLike, weight: TensorLike | None = None, *, ignore_index: int = -100, reduction: str = 'mean') -> list[Tensor]:
    'The negated, weighted log-probability of each label along axis 1.'
    return apply('nll_loss', [input, label, weight], {'ignore_index': ignore_index, 'reduction': reduction})


@operation
def nms(x: TensorLike, *, threshold: float = 1.0) -> Tensor:
    'The positions of the boxes that no earlier kept box overlaps by more than `threshold`.'
    return apply('nms', [x], {'threshold': threshold})[0]


@operation
def nonzero(condition: TensorLike) -> Tensor:
    'The indices of the elements that are not zero, one row for each.'
    return apply('nonzero', [condition], {})[0]


@operation
def norm(x: TensorLike, *, axis: int, epsilon: float = 1.000000013351432e-10, is_test: bool = False) -> list[Tensor]:
    '`x` divided by its Euclidean norm along `axis`, and that norm.'
    return apply('norm', [x], {'axis': axis, 'epsilon': epsilon, 'is_test': is_test})


@operation
def not_equal(x: TensorLike, y: TensorLike) -> Tensor:
    'The negation of `equal`.'
    return apply('not_equal', [x, y], {})[0]


@operation
def numel(x: TensorLike) -> Tensor:
    'The number of elements.'
    return apply('numel', [x], {})[0]


@operation
def one_hot(x: TensorLike, num_classes: TensorLike) -> Tensor:
    'For each index, a float32 row of `num_classes` elements that is 1 at that index.'
    return apply('one_hot', [x, num_classes], {})[0]


@operation
def overlap_add(x: TensorLike, *, hop_length: int, axis: int = -1) -> Tensor:
    'Frames added up into a signal, each `hop_length` after the last.'
    return apply('overlap_add', [x], {'hop_length': hop_length, 'axis': axis})[0]


@operation
def p_norm(x: TensorLike, *, porder: float = 2.0, axis: int = -1, epsilon: float = 9.999999960041972e-13, keepdim: bool = False, asvector: bool = False) -> Tensor:
    'Vector norm of order `porder` along `axis`, or of all elements if `asvector` is set.'
    return apply('p_norm', [x], {'porder': porder, 'axis': axis, 'epsilon': epsilon, 'keepdim': keepdim, 'asvector': asvector})[0]


@operation
def pad(x: TensorLike, pad_value: TensorLike, *, paddings: Sequence[int]) -> Tensor:
    'Pads with a constant. `paddings` has a pair for each axis.'
    return apply('pad', [x, pad_value], {'paddings': paddings})[0]


@operation
def pad3d(x: TensorLike, paddings: IntsLike, *, mode: str = 'constant', pad_value: float = 0.0, data_format: str = 'NCDHW') -> Tensor:
    'Pads the width, height and depth of a 5-d tensor, in that order.'
    return apply('pad3d', [x, paddings], {'mode': mode, 'pad_value': pad_value, 'data_format': data_format})[0]


@operation
def partial_concat(x: Sequence[TensorLike], *, start_index: int = 0, length: int = -1) -> Tensor:
    'Joins the same range of columns of several matrices.'
    return apply('partial_concat', [x], {'start_index': start_index, 'length': length})[0]


@operation
def partial_sum(x: Sequence[TensorLike], *, start_index: int = 0, length: int = -1) -> Tensor:
    'Adds the same range of columns of several matrices.'
    return apply('partial_sum', [x], {'start_index': start_index, 'length': length})[0]


@operation
def pixel_shuffle(x: TensorLike, *, upscale_factor: int = 1, data_format: str = 'NCHW') -> Tensor:
    'Moves blocks of channels into height and width.'
    return apply('pixel_shuffle', [x], {'upscale_factor': upscale_factor, 'data_format': data_format})[0]


@operation
def pixel_unshuffle(x: TensorLike, *, downscale_factor: int = 1, data_format: str = 'NCHW') -> Tensor:
    'Moves blocks of height and width into channels.'
    return apply('pixel_unshuffle', [x], {'downscale_factor': downscale_factor, 'data_format': data_format})[0]


@operation
def poisson(x: TensorLike) -> Tensor:
    'Poisson counts with the means in `x`.'
    return apply('poisson', [x], {})[0]


@operation
def polygamma(x: TensorLike, *, n: int) -> Tensor:
    'The `n`th derivative of `digamma`.'
    return apply('polygamma', [x], {'n': n})[0]


@operation
def pool2d(x: TensorLike, kernel_size: IntsLike, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), ceil_mode: bool = False, exclusive: bool = True, data_format: str = 'NCHW', pooling_type: str = '', global_pooling: bool = False, adaptive: bool = False, padding_algorithm: str = 'EXPLICIT') -> Tensor:
    'Maximum or average of 2-d windows; if `adaptive`, `kernel_size` is the size of the result.'
    return apply('pool2d', [x, kernel_size], {'strides': strides, 'paddings': paddings, 'ceil_mode': ceil_mode, 'exclusive': exclusive, 'data_format': data_format, 'pooling_type': pooling_type, 'global_pooling': global_pooling, 'adaptive': adaptive, 'padding_algorithm': padding_algorithm})[0]


@operation
def pool3d(x: TensorLike, *, kernel_size: Sequence[int], strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), ceil_mode: bool = False, exclusive: bool = True, data_format: str = 'NCDHW', pooling_type: str = '', global_pooling: bool = False, adaptive: bool = False, padding_algorithm: str = 'EXPLICIT') -> Tensor:
    'Maximum or average of 3-d windows; if `adaptive`, `kernel_size` is the size of the result.'
    return apply('pool3d', [x], {'kernel_size': kernel_size, 'strides': strides, 'paddings': paddings, 'ceil_mode': ceil_mode, 'exclusive': exclusive, 'data_format': data_format, 'pooling_type': pooling_type, 'global_pooling': global_pooling, 'adaptive': adaptive, 'padding_algorithm': padding_algorithm})[0]


@operation
def pow(x: TensorLike, *, y: float = 1.0) -> Tensor:
    '`x` to the constant power `y`.'
    return apply('pow', [x], {'y': y})[0]


@operation
def prelu(x: TensorLike, alpha: TensorLike, *, data_format: str = 'NCHW', mode: str = 'all') -> Tensor:
    '`x`, times `alpha` where it is negative. `mode` gives one slope to all, each channel or each element.'
    return apply('prelu', [x, alpha], {'data_format': data_format, 'mode': mode})[0]


@operation
def print(x: TensorLike, *, first_n: int = -1, message: str = '', summarize: int = 20, print_tensor_name: bool = True, print_tensor_type: bool = True, print_tensor_shape: bool = True, print_tensor_layout: bool = True, print_tensor_lod: bool = True, print_phase: str = 'BOTH', is_forward: bool = True) -> Tensor:
    'Gives `x`.'
    return apply('print', [x], {'first_n': first_n, 'message': message, 'summarize': summarize, 'print_tensor_name': print_tensor_name, 'print_tensor_type': print_tensor_type, 'print_tensor_shape': print_tensor_shape, 'print_tensor_layout': print_tensor_layout, 'print_tensor_lod': print_tensor_lod, 'print_phase': print_phase, 'is_forward': is_forward})[0]


@operation
def prior_box(input: TensorLike, image: TensorLike, *, min_sizes: Sequence[float], max_sizes: Sequence[float] = (), aspect_ratios: Sequence[float] = (), variances: Sequence[float] = (), flip: bool = True, clip: bool = True, step_w: float = 0.0, step_h: float = 0.0, offset: float = 0.5, min_max_aspect_ratios_order: bool = False) -> list[Tensor]:
    "SSD's prior boxes for each cell of a feature map, as fractions of the image."
    return apply('prior_box', [input, image], {'min_sizes': min_sizes, 'max_sizes': max_sizes, 'aspect_ratios': aspect_ratios, 'variances': variances, 'flip': flip, 'clip': clip, 'step_w': step_w, 'step_h': step_h, 'offset': offset, 'min_max_aspect_ratios_order': min_max_aspect_ratios_order})


@operation
def prod(x: TensorLike, axis: IntsLike, *, keepdim: bool = False, reduce_all: bool = False) -> Tensor:
    'Product over `axis`.'
    return apply('prod', [x, axis], {'keepdim': keepdim, 'reduce_all': reduce_all})[0]


@operation
def psroi_pool(x: TensorLike, boxes: TensorLike, boxes_num: TensorLike | None = None, *, pooled_height: int = 1, pooled_width: int = 1, output_channels: int = 1, spatial_scale: float = 1.0) -> Tensor:
    'Each region averaged into a grid of bins, with other channels for each bin.'
    return apply('psroi_pool', [x, boxes, boxes_num], {'pooled_height': pooled_height, 'pooled_width': pooled_width, 'output_channels': output_channels, 'spatial_scale': spatial_scale})[0]


@operation
def put_along_axis(arr: TensorLike, indices: TensorLike, values: TensorLike, *, axis: int, reduce: str = 'assign', include_self: bool = True) -> Tensor:
    'Writes or reduces each value into the element that its index names along `axis`.'
    return apply('put_along_axis', [arr, indices, values], {'axis': axis, 'reduce': reduce, 'include_self': include_self})[0]


@operation
def pylayer() -> list[Tensor]:
    'Runs the forward region of a PyLayer.'
    return apply('pylayer', [], {})


@operation
def qr(x: TensorLike, *, mode: str = 'reduced') -> list[Tensor]:
    'An orthogonal and an upper triangular factor.'
    return apply('qr', [x], {'mode': mode})


@operation
def quantize_linear(x: TensorLike, scale: TensorLike, zero_point: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, quant_axis: int = 0, bit_length: int = 8, qmin: int = -128, qmax: int = 127, round_type: int = 0, is_test: bool = True, only_observer: bool = False) -> list[Tensor]:
    'The codes of `x`, as floats, on a grid whose largest code stands for `scale`.'
    return apply('quantize_linear', [x, scale, zero_point, in_accum, in_state], {'quant_axis': quant_axis, 'bit_length': bit_length, 'qmin': qmin, 'qmax': qmax, 'round_type': round_type, 'is_test': is_test, 'only_observer': only_observer})


@operation
def randint(shape: IntsLike, *, low: int, high: int, dtype: DTypeLike = 'int64') -> Tensor:
    'Uniform integers from `low` up to, but not including, `high`.'
    return apply('randint', [shape], {'low': low, 'high': high, 'dtype': dtype})[0]


@operation
def randperm(*, n: int, dtype: DTypeLike) -> Tensor:
    'The integers below `n` in random order.'
    return apply('randperm', [], {'n': n, 'dtype': dtype})[0]


@operation
def range_v2(start: TensorLike, end: TensorLike, step: TensorLike, *, dtype: DTypeLike = 'float64') -> Tensor:
    'The numbers from `start` up to and including `end`, `step` apart.'
    return apply('range_v2', [start, end, step], {'dtype': dtype})[0]


@operation
def real(x: TensorLike) -> Tensor:
    'The real part.'
    return apply('real', [x], {})[0]


@operation
def reciprocal(x: TensorLike) -> Tensor:
    '`1 / x`.'
    return apply('reciprocal', [x], {})[0]


@operation
def reduce_as(x: TensorLike, target: TensorLike) -> Tensor:
    'Sum over the axes along which `target` would be broadcast to `x`.'
    return apply('reduce_as', [x, target], {})[0]


@operation
def relu(x: TensorLike) -> Tensor:
    '`max(x, 0)`.'
    return apply('relu', [x], {})[0]


@operation
def relu6(x: TensorLike) -> Tensor:
    '`x` limited to the range from 0 to 6.'
    return apply('relu6', [x], {})[0]


@operation
def remainder(x: TensorLike, y: TensorLike) -> Tensor:
    'What `floor_divide` leaves over, with the sign of `y`.'
    return apply('remainder', [x, y], {})[0]


@operation
def renorm(x: TensorLike, *, p: float, axis: int, max_norm: float) -> Tensor:
    'Scales down each slice along `axis` whose norm of order `p` exceeds `max_norm`.'
    return apply('renorm', [x], {'p': p, 'axis': axis, 'max_norm': max_norm})[0]


@operation
def repeat_interleave(x: TensorLike, *, repeats: int = 0, axis: int = 0, output_size: int = -1) -> Tensor:
    'Repeats each slice along `axis` in place, `repeats` times.'
    return apply('repeat_interleave', [x], {'repeats': repeats, 'axis': axis, 'output_size': output_size})[0]


@operation
def repeat_interleave_with_tensor_index(x: TensorLike, repeats: TensorLike, *, axis: int, output_size: int = -1) -> Tensor:
    'Repeats each slice along `axis` as often as its entry in `repeats` says.'
    return apply('repeat_interleave_with_tensor_index', [x, repeats], {'axis': axis, 'output_size': output_size})[0]


@operation
def reshape(x: TensorLike, shape: IntsLike) -> Tensor:
    'The same elements in another shape. A size of 0 keeps that of `x`; -1 takes what is left.'
    return apply('reshape', [x, shape], {})[0]


@operation
def reverse(x: TensorLike, axis: IntsLike) -> Tensor:
    'Reverses the given axes, which may be a tensor.'
    return apply('reverse', [x, axis], {})[0]


@operation
def rint(x: TensorLike) -> Tensor:
    'The nearest whole number, halves to even.'
    return apply('rint', [x], {})[0]


@operation
def rms_norm(x: TensorLike, scale: TensorLike | None = None, *, normalized_shape: Sequence[int] = (), epsilon: float = 1e-05) -> list[Tensor]:
    'Divides by the root mean square over the last axes, those of `normalized_shape`.'
    return apply('rms_norm', [x, scale], {'normalized_shape': normalized_shape, 'epsilon': epsilon})


@operation
def rnn(x: TensorLike, pre_state: Sequence[TensorLike], weight_list: Sequence[TensorLike], sequence_length: TensorLike | None, dropout_state_in: TensorLike, *, dropout_prob: float = 0.0, is_bidirec: bool = False, input_size: int = 10, hidden_size: int = 100, num_layers: int = 1, mode: str = 'RNN_TANH', seed: int = 0, is_test: bool = False) -> list[Tensor]:
    'LSTM, GRU or simple recurrent layers over a time-major sequence.'
    return apply('rnn', [x, pre_state, weight_list, sequence_length, dropout_state_in], {'dropout_prob': dropout_prob, 'is_bidirec': is_bidirec, 'input_size': input_size, 'hidden_size': hidden_size, 'num_layers': num_layers, 'mode': mode, 'seed': seed, 'is_test': is_test})


@operation
def roi_align(x: TensorLike, boxes: TensorLike, boxes_num: TensorLike | None = None, *, pooled_height: int = 1, pooled_width: int = 1, spatial_scale: float = 1.0, sampling_ratio: int = -1, aligned: bool = False) -> Tensor:
    'Each region averaged into a fixed grid of bins, from bilinear samples.'
    return apply('roi_align', [x, boxes, boxes_num], {'pooled_height': pooled_height, 'pooled_width': pooled_width, 'spatial_scale': spatial_scale, 'sampling_ratio': sampling_ratio, 'aligned': aligned})[0]


@operation
def roi_pool(x: TensorLike, boxes: TensorLike, boxes_num: TensorLike | None = None, *, pooled_height: int = 1, pooled_width: int = 1, spatial_scale: float = 1.0) -> list[Tensor]:
    'The maximum of each region within a fixed grid of bins.'
    return apply('roi_pool', [x, boxes, boxes_num], {'pooled_height': pooled_height, 'pooled_width': pooled_width, 'spatial_scale': spatial_scale})


@operation
def roll(x: TensorLike, shifts: IntsLike = (), *, axis: Sequence[int] = ()) -> Tensor:
    'Shifts elements in a circle along each axis, or along the flattened tensor if none is given.'
    return apply('roll', [x, shifts], {'axis': axis})[0]


@operation
def round(x: TensorLike, *, decimals: int = 0) -> Tensor:
    '`x` rounded to `decimals` places, halves to even.'
    return apply('round', [x], {'decimals': decimals})[0]


@operation
def rrelu(x: TensorLike, *, lower: float = 0.125, upper: float = 0.3333333432674408, is_test: bool = False) -> list[Tensor]:
    'A leaky ReLU with random slopes from `lower` to `upper`, or their mean if `is_test` is set.'
    return apply('rrelu', [x], {'lower': lower, 'upper': upper, 'is_test': is_test})


@operation
def rsqrt(x: TensorLike) -> Tensor:
    '`1 / sqrt(x)`.'
    return apply('rsqrt', [x], {})[0]


@operation
def scale(x: TensorLike, scale: TensorLike = 1.0, *, bias: float = 0.0, bias_after_scale: bool = True) -> Tensor:
    '`x * scale + bias`, or `(x + bias) * scale`, with both numbers cast to the type of `x`.'
    return apply('scale', [x, scale], {'bias': bias, 'bias_after_scale': bias_after_scale})[0]


@operation
def scatter(x: TensorLike, index: TensorLike, updates: TensorLike, *, overwrite: bool = True) -> Tensor:
    'Replaces the rows that `index` names with their last update, or with the sum of their updates.'
    return apply('scatter', [x, index, updates], {'overwrite': overwrite})[0]


@operation
def scatter_nd_add(x: TensorLike, index: TensorLike, updates: TensorLike) -> Tensor:
    'Adds updates to the slices at the coordinates in the last axis of `index`.'
    return apply('scatter_nd_add', [x, index, updates], {})[0]


@operation
def searchsorted(sorted_sequence: TensorLike, values: TensorLike, *, out_int32: bool = False, right: bool = False) -> Tensor:
    'Where each value would go in the last axis of a sorted sequence.'
    return apply('searchsorted', [sorted_sequence, values], {'out_int32': out_int32, 'right': right})[0]


@operation
def segment_pool(x: TensorLike, segment_ids: TensorLike, *, pooltype: str = 'SUM') -> list[Tensor]:
    'Reduces the rows that share a sorted segment id. An empty segment gives 0.'
    return apply('segment_pool', [x, segment_ids], {'pooltype': pooltype})


@operation
def select_input(mask: TensorLike, first: TensorLike, second: TensorLike) -> Tensor:
    '`first` if `mask` is 0, and otherwise `second`.'
    return apply('select_input', [mask, first, second], {})[0]


@operation
def select_output(mask: TensorLike, x: TensorLike) -> list[Tensor]:
    'Passes `x` to the result that `mask` names. The other has no value in Paddle.'
    return apply('select_output', [mask, x], {})


@operation
def selu(x: TensorLike, *, scale: float = 1.0507010221481323, alpha: float = 1.6732631921768188) -> Tensor:
    '`scale * elu(x, alpha)`.'
    return apply('selu', [x], {'scale': scale, 'alpha': alpha})[0]


@operation
def send_u_recv(x: TensorLike, src_index: TensorLike, dst_index: TensorLike, out_size: IntsLike = (0,), *, reduce_op: str = 'SUM') -> list[Tensor]:
    "Reduces, at each edge's destination, the row of its source."
    return apply('send_u_recv', [x, src_index, dst_index, out_size], {'reduce_op': reduce_op})


@operation
def send_ue_recv(x: TensorLike, y: TensorLike, src_index: TensorLike, dst_index: TensorLike, out_size: IntsLike = (0,), *, message_op: str = 'ADD', reduce_op: str = 'SUM') -> list[Tensor]:
    "Reduces, at each edge's destination, the row of its source combined with the edge's."
    return apply('send_ue_recv', [x, y, src_index, dst_index, out_size], {'message_op': message_op, 'reduce_op': reduce_op})


@operation
def send_uv(x: TensorLike, y: TensorLike, src_index: TensorLike, dst_index: TensorLike, *, message_op: str = 'ADD') -> Tensor:
    "For each edge, its source's row of `x` combined with its destination's row of `y`."
    return apply('send_uv', [x, y, src_index, dst_index], {'message_op': message_op})[0]


@operation
def sequence_mask(x: TensorLike, max_len: TensorLike, *, out_dtype: DTypeLike) -> Tensor:
    'For each length, a row of that many ones, padded to `max_len` or, if that is negative, to the longest.'
    return apply('sequence_mask', [x, max_len], {'out_dtype': out_dtype})[0]


@operation
def set_value(x: TensorLike, starts: IntsLike, ends: IntsLike, steps: IntsLike, *, axes: Sequence[int], decrease_axes: Sequence[int] = (), none_axes: Sequence[int] = (), shape: Sequence[int] = (), values: Sequence[builtins.complex]) -> Tensor:
    'Writes constants into a strided slice.'
    return apply('set_value', [x, starts, ends, steps], {'axes': axes, 'decrease_axes': decrease_axes, 'none_axes': none_axes, 'shape': shape, 'values': values})[0]


@operation
def set_value_with_tensor(x: TensorLike, values: TensorLike, starts: IntsLike, ends: IntsLike, steps: IntsLike, *, axes: Sequence[int], decrease_axes: Sequence[int], none_axes: Sequence[int]) -> Tensor:
    'Writes a tensor, broadcast, into a strided slice.'
    return apply('set_value_with_tensor', [x, values, starts, ends, steps], {'axes': axes, 'decrease_axes': decrease_axes, 'none_axes': none_axes})[0]


@operation
def sgd_(param: TensorLike, learning_rate: TensorLike, grad: TensorLike, master_param: TensorLike | None = None, *, multi_precision: bool = False) -> list[Tensor]:
    'One step of gradient descent.'
    return apply('sgd_', [param, learning_rate, grad, master_param], {'multi_precision': multi_precision})


@operation
def shape(input: TensorLike) -> Tensor:
    'The sizes of `input`, as int32.'
    return apply('shape', [input], {})[0]


@operation
def shape64(input: TensorLike) -> Tensor:
    'The sizes of `input`, as int64.'
    return apply('shape64', [input], {})[0]


@operation
def shard_index(input: TensorLike, *, index_num: int, nshards: int, shard_id: int, ignore_value: int = -1) -> Tensor:
    'Indices as one shard counts them, with `ignore_value` for those of other shards.'
    return apply('shard_index', [input], {'index_num': index_num, 'nshards': nshards, 'shard_id': shard_id, 'ignore_value': ignore_value})[0]


@operation
def share_data(x: TensorLike) -> Tensor:
    '`x` under another name.'
    return apply('share_data', [x], {})[0]


@operation
def shuffle_channel(x: TensorLike, *, group: int = 1) -> Tensor:
    'Interleaves `group` groups of channels, which come first.'
    return apply('shuffle_channel', [x], {'group': group})[0]


@operation
def sigmoid(x: TensorLike) -> Tensor:
    '`1 / (1 + exp(-x))`.'
    return apply('sigmoid', [x], {})[0]


@operation
def sigmoid_cross_entropy_with_logits(x: TensorLike, label: TensorLike, pos_weight: TensorLike | None = None, *, normalize: bool = False, ignore_index: int = -100) -> Tensor:
    'Binary cross entropy of the sigmoid of `x`, for each element.'
    return apply('sigmoid_cross_entropy_with_logits', [x, label, pos_weight], {'normalize': normalize, 'ignore_index': ignore_index})[0]


@operation
def sign(x: TensorLike) -> Tensor:
    '-1, 0 or 1, by the sign of `x`.'
    return apply('sign', [x], {})[0]


@operation
def silu(x: TensorLike) -> Tensor:
    '`x * sigmoid(x)`.'
    return apply('silu', [x], {})[0]


@operation
def sin(x: TensorLike) -> Tensor:
    'The sine.'
    return apply('sin', [x], {})[0]


@operation
def sinh(x: TensorLike) -> Tensor:
    'The hyperbolic sine.'
    return apply('sinh', [x], {})[0]


@operation
def slice(input: TensorLike, starts: IntsLike, ends: IntsLike, *, axes: Sequence[int], infer_flags: Sequence[int] = (), decrease_axis: Sequence[int] = ()) -> Tensor:
    'A range along each of `axes`. Those in `decrease_axis` are dropped.'
    return apply('slice', [input, starts, ends], {'axes': axes, 'infer_flags': infer_flags, 'decrease_axis': decrease_axis})[0]


@operation
def slice_array(input: Sequence[TensorLike], starts: IntsLike, ends: IntsLike) -> list[Tensor]:
    'The elements of an array from `starts` up to `ends`.'
    return [*apply('slice_array', [input, starts, ends], {})[0]]


@operation
def slice_array_dense(input: Sequence[TensorLike], starts: IntsLike) -> Tensor:
    'The element of an array at `starts`, which may count from the end.'
    return apply('slice_array_dense', [input, starts], {})[0]


@operation
def slogdet(x: TensorLike) -> Tensor:
    "The determinant's sign and the logarithm of its size, stacked."
    return apply('slogdet', [x], {})[0]


@operation
def slogdet_v2(x: TensorLike) -> list[Tensor]:
    "The determinant's sign, and the logarithm of its size."
    return apply('slogdet_v2', [x], {})


@operation
def softmax(x: TensorLike, *, axis: int = -1) -> Tensor:
    'Exponentials scaled to sum to 1 along `axis`.'
    return apply('softmax', [x], {'axis': axis})[0]


@operation
def softplus(x: TensorLike, *, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
    '`log(1 + exp(beta * x)) / beta`, or `x` where `beta * x` is above `threshold`.'
    return apply('softplus', [x], {'beta': beta, 'threshold': threshold})[0]


@operation
def softshrink(x: TensorLike, *, threshold: float = 0.5) -> Tensor:
    '`x` moved towards 0 by at most `threshold`.'
    return apply('softshrink', [x], {'threshold': threshold})[0]


@operation
def softsign(x: TensorLike) -> Tensor:
    '`x / (1 + abs(x))`.'
    return apply('softsign', [x], {})[0]


@operation
def solve(x: TensorLike, y: TensorLike) -> Tensor:
    'Solves `x @ out = y`.'
    return apply('solve', [x, y], {})[0]


@operation
def spectral_norm(weight: TensorLike, u: TensorLike, v: TensorLike, *, dim: int = 0, power_iters: int = 1, eps: float = 9.999999960041972e-13) -> Tensor:
    'Divides a weight by its largest singular value, as power iteration estimates it.'
    return apply('spectral_norm', [weight, u, v], {'dim': dim, 'power_iters': power_iters, 'eps': eps})[0]


@operation
def split(x: TensorLike, sections: IntsLike, axis: TensorLike) -> list[Tensor]:
    'Cuts an axis into sections. A section of -1 takes what is left.'
    return [*apply('split', [x, sections, axis], {})[0]]


@operation
def split_with_num(x: TensorLike, axis: TensorLike, *, num: int) -> list[Tensor]:
    'Cuts an axis into `num` equal parts.'
    return [*apply('split_with_num', [x, axis], {'num': num})[0]]


@operation
def sqrt(x: TensorLike) -> Tensor:
    'The square root.'
    return apply('sqrt', [x], {})[0]


@operation
def square(x: TensorLike) -> Tensor:
    '`x * x`.'
    return apply('square', [x], {})[0]


@operation
def squared_l2_norm(x: TensorLike) -> Tensor:
    'Sum of the squares of all elements, with shape [1].'
    return apply('squared_l2_norm', [x], {})[0]


@operation
def squeeze(x: TensorLike, axis: IntsLike = ()) -> Tensor:
    'Drops the given axes where their size is 1, or all such axes if none is given.'
    return apply('squeeze', [x, axis], {})[0]


@operation
def stack(x: Sequence[TensorLike], *, axis: int = 0) -> Tensor:
    'Joins tensors along a new axis.'
    return apply('stack', [x], {'axis': axis})[0]


@operation
def standard_gamma(x: TensorLike) -> Tensor:
    'Gamma numbers of scale 1, with the shapes in `x`.'
    return apply('standard_gamma', [x], {})[0]


@operation
def stanh(x: TensorLike, *, scale_a: float = 0.6700000166893005, scale_b: float = 1.71589994430542) -> Tensor:
    '`scale_b * tanh(scale_a * x)`.'
    return apply('stanh', [x], {'scale_a': scale_a, 'scale_b': scale_b})[0]


@operation
def std(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False, unbiased: bool = True, correction: float = 1.0) -> Tensor:
    'The root of `var`.'
    return apply('std', [x], {'axis': axis, 'keepdim': keepdim, 'unbiased': unbiased, 'correction': correction})[0]


@operation
def stft(x: TensorLike, window: TensorLike, *, n_fft: int, hop_length: int, normalized: bool, onesided: bool) -> Tensor:
    'Spectra of the windowed frames of a batch of signals.'
    return apply('stft', [x, window], {'n_fft': n_fft, 'hop_length': hop_length, 'normalized': normalized, 'onesided': onesided})[0]


@operation
def strided_slice(x: TensorLike, starts: IntsLike, ends: IntsLike, strides: IntsLike, *, axes: Sequence[int]) -> Tensor:
    'A range with a step along each of `axes`, as in Python.'
    return apply('strided_slice', [x, starts, ends, strides], {'axes': axes})[0]


@operation
def subtract(x: TensorLike, y: TensorLike) -> Tensor:
    '`x - y`, broadcast.'
    return apply('subtract', [x, y], {})[0]


@operation
def sum(x: TensorLike, axis: IntsLike = (), *, dtype: DTypeLike = 'unset', keepdim: bool = False) -> Tensor:
    'Sum over `axis`, in `dtype`; if that is unset, bool and int32 are summed in int64.'
    return apply('sum', [x, axis], {'dtype': dtype, 'keepdim': keepdim})[0]


@operation
def svd(x: TensorLike, *, full_matrices: bool = False) -> list[Tensor]:
    'The singular value decomposition.'
    return apply('svd', [x], {'full_matrices': full_matrices})


@operation
def svdvals(x: TensorLike) -> Tensor:
    'Singular values, descending, with the batch axes merged into one.'
    return apply('svdvals', [x], {})[0]


@operation
def swiglu(x: TensorLike, y: TensorLike | None = None) -> Tensor:
    '`silu(x) * y`. Without `y`, the two are the halves of the last axis of `x`.'
    return apply('swiglu', [x, y], {})[0]


@operation
def swish(x: TensorLike) -> Tensor:
    'The same as `silu`.'
    return apply('swish', [x], {})[0]


@operation
def sync_batch_norm_(x: TensorLike, mean: TensorLike, variance: TensorLike, scale: TensorLike, bias: TensorLike, *, is_test: bool, momentum: float, epsilon: float, data_format: str, use_global_stats: bool, trainable_statistics: bool) -> list[Tensor]:
    'Batch normalisation across devices, which on one device is `batch_norm`.'
    return apply('sync_batch_norm_', [x, mean, variance, scale, bias], {'is_test': is_test, 'momentum': momentum, 'epsilon': epsilon, 'data_format': data_format, 'use_global_stats': use_global_stats, 'trainable_statistics': trainable_statistics})


@operation
def take_along_axis(arr: TensorLike, indices: TensorLike, *, axis: int) -> Tensor:
    'For each index, the element that it names along `axis`.'
    return apply('take_along_axis', [arr, indices], {'axis': axis})[0]


@operation
def tan(x: TensorLike) -> Tensor:
    'The tangent.'
    return apply('tan', [x], {})[0]


@operation
def tanh(x: TensorLike) -> Tensor:
    'The hyperbolic tangent.'
    return apply('tanh', [x], {})[0]


@operation
def tanh_shrink(x: TensorLike) -> Tensor:
    '`x - tanh(x)`.'
    return apply('tanh_shrink', [x], {})[0]


@operation
def temporal_shift(x: TensorLike, *, seg_num: int, shift_ratio: float = 0.25, data_format: str = 'NCHW') -> Tensor:
    'Shifts some channels one frame forward and some one frame back, in clips of `seg_num` frames.'
    return apply('temporal_shift', [x], {'seg_num': seg_num, 'shift_ratio': shift_ratio, 'data_format': data_format})[0]


@operation
def thresholded_relu(x: TensorLike, *, threshold: float = 1.0, value: float = 0.0) -> Tensor:
    '`x` where it is above `threshold`, and `value` elsewhere.'
    return apply('thresholded_relu', [x], {'threshold': threshold, 'value': value})[0]


@operation
def tile(x: TensorLike, repeat_times: IntsLike = ()) -> Tensor:
    'Repeats the whole tensor along each axis.'
    return apply('tile', [x, repeat_times], {})[0]


@operation
def topk(x: TensorLike, k: TensorLike = 1, *, axis: int = -1, largest: bool = True, sorted: bool = True) -> list[Tensor]:
    'The `k` greatest or least elements along `axis`, with NaN as the greatest value.'
    return apply('topk', [x, k], {'axis': axis, 'largest': largest, 'sorted': sorted})


@operation
def trace(x: TensorLike, *, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Tensor:
    'The sum of a diagonal over two axes.'
    return apply('trace', [x], {'offset': offset, 'axis1': axis1, 'axis2': axis2})[0]


@operation
def transpose(x: TensorLike, *, perm: Sequence[int]) -> Tensor:
    'Reorders the axes.'
    return apply('transpose', [x], {'perm': perm})[0]


@operation
def triangular_solve(x: TensorLike, y: TensorLike, *, upper: bool = True, transpose: bool = False, unitriangular: bool = False) -> Tensor:
    'Solves `x @ out = y` for a triangular `x`.'
    return apply('triangular_solve', [x, y], {'upper': upper, 'transpose': transpose, 'unitriangular': unitriangular})[0]


@operation
def tril(x: TensorLike, *, diagonal: int = 0) -> Tensor:
    'Zeroes the elements above a diagonal.'
    return apply('tril', [x], {'diagonal': diagonal})[0]


@operation
def tril_indices(*, rows: int = 0, cols: int = 0, offset: int = 0, dtype: DTypeLike) -> Tensor:
    "The rows and columns of the elements on or below a matrix's diagonal `offset`."
    return apply('tril_indices', [], {'rows': rows, 'cols': cols, 'offset': offset, 'dtype': dtype})[0]


@operation
def trilinear_interp(x: TensorLike, out_size: TensorLike | None = None, size_tensor: Sequence[TensorLike] | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Tensor:
    'Resizes a volume by linear interpolation.'
    return apply('trilinear_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]


@operation
def triu(x: TensorLike, *, diagonal: int = 0) -> Tensor:
    'Zeroes the elements below a diagonal.'
    return apply('triu', [x], {'diagonal': diagonal})[0]


@operation
def triu_indices(*, row: int = 0, col: int = 0, offset: int = 0, dtype: DTypeLike) -> Tensor:
    "The rows and columns of the elements on or above a matrix's diagonal `offset`."
    return apply('triu_indices', [], {'row': row, 'col': col, 'offset': offset, 'dtype': dtype})[0]


@operation
def trunc(input: TensorLike) -> Tensor:
    '`input` rounded towards zero.'
    return apply('trunc', [input], {})[0]


@operation
def trunc_divide(x: TensorLike, y: TensorLike) -> Tensor:
    '`x / y`, broadcast and rounded towards zero.'
    return apply('trunc_divide', [x, y], {})[0]


@operation
def truncated_gaussian_random(*, shape: Sequence[int], mean: float = 0.0, std: float = 1.0, seed: int = 0, a: float, b: float, dtype: DTypeLike = 'float32') -> Tensor:
    'Normal numbers that lie between `a` and `b`.'
    return apply('truncated_gaussian_random', [], {'shape': shape, 'mean': mean, 'std': std, 'seed': seed, 'a': a, 'b': b, 'dtype': dtype})[0]


@operation
def unbind(input: TensorLike, *, axis: int = 0) -> list[Tensor]:
    'The slices along an axis, without that axis.'
    return [*apply('unbind', [input], {'axis': axis})[0]]


@operation
def unfold(x: TensorLike, *, kernel_sizes: Sequence[int], strides: Sequence[int], paddings: Sequence[int], dilations: Sequence[int]) -> Tensor:
    'Each sliding window of an image as a column.'
    return apply('unfold', [x], {'kernel_sizes': kernel_sizes, 'strides': strides, 'paddings': paddings, 'dilations': dilations})[0]


@operation
def uniform(shape: IntsLike, min: TensorLike, max: TensorLike, *, dtype: DTypeLike, seed: int = 0) -> Tensor:
    'Uniform numbers from `min` up to `max`.'
    return apply('uniform', [shape, min, max], {'dtype': dtype, 'seed': seed})[0]


@operation
def uniform_inplace(x: TensorLike, *, min: float = -1.0, max: float = 1.0, seed: int = 0, diag_num: int = 0, diag_step: int = 0, diag_val: float = 1.0) -> Tensor:
    'Uniform numbers in the shape and type of `x`.'
    return apply('uniform_inplace', [x], {'min': min, 'max': max, 'seed': seed, 'diag_num': diag_num, 'diag_step': diag_step, 'diag_val': diag_val})[0]


@operation
def uniform_random_batch_size_like(input: TensorLike, *, shape: Sequence[int], input_dim_idx: int = 0, output_dim_idx: int = 0, min: float = -1.0, max: float = 1.0, seed: int = 0, diag_num: int = 0, diag_step: int = 0, diag_val: float = 1.0, dtype: DTypeLike = 'float32') -> Tensor:
    'Uniform numbers in a shape that takes one size from `input`.'
    return apply('uniform_random_batch_size_like', [input], {'shape': shape, 'input_dim_idx': input_dim_idx, 'output_dim_idx': output_dim_idx, 'min': min, 'max': max, 'seed': seed, 'diag_num': diag_num, 'diag_step': diag_step, 'diag_val': diag_val, 'dtype': dtype})[0]


@operation
def unique(x: TensorLike, *, return_index: bool = False, return_inverse: bool = False, return_counts: bool = False, axis: Sequence[int] = (), dtype: DTypeLike = 'int64', is_sorted: bool = False) -> list[Tensor]:
    'Distinct elements, or slices along `axis`, with first indices, inverse and counts.'
    return apply('unique', [x], {'return_index': return_index, 'return_inverse': return_inverse, 'return_counts': return_counts, 'axis': axis, 'dtype': dtype, 'is_sorted': is_sorted})


@operation
def unique_consecutive(x: TensorLike, *, return_inverse: bool = False, return_counts: bool = False, axis: Sequence[int] = (), dtype: DTypeLike = 'float32') -> list[Tensor]:
    'The first of each run of equal elements, or of equal slices along `axis`.'
    return apply('unique_consecutive', [x], {'return_inverse': return_inverse, 'return_counts': return_counts, 'axis': axis, 'dtype': dtype})


@operation
def unpool(x: TensorLike, indices: TensorLike, output_size: IntsLike, *, ksize: Sequence[int], strides: Sequence[int] = (1, 1), padding: Sequence[int] = (0, 0), data_format: str = 'NCHW') -> Tensor:
    'Puts pooled values back at their indices, in an image of zeros.'
    return apply('unpool', [x, indices, output_size], {'ksize': ksize, 'strides': strides, 'padding': padding, 'data_format': data_format})[0]


@operation
def unpool3d(x: TensorLike, indices: TensorLike, *, ksize: Sequence[int], strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), output_size: Sequence[int] = (0, 0, 0), data_format: str = 'NCDHW') -> Tensor:
    'Puts pooled values back at their indices, in a volume of zeros.'
    return apply('unpool3d', [x, indices], {'ksize': ksize, 'strides': strides, 'paddings': paddings, 'output_size': output_size, 'data_format': data_format})[0]


@operation
def unsqueeze(x: TensorLike, axis: IntsLike = ()) -> Tensor:
    'Inserts axes of size 1, one after another.'
    return apply('unsqueeze', [x, axis], {})[0]


@operation
def unstack(x: TensorLike, *, axis: int = 0, num: int = 0) -> list[Tensor]:
    'The `num` slices along an axis, without that axis.'
    return [*apply('unstack', [x], {'axis': axis, 'num': num})[0]]


@operation
def var(x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False, unbiased: bool = True, correction: float = 1.0) -> Tensor:
    'Variance over `axis`, with `correction` taken off the count.'
    return apply('var', [x], {'axis': axis, 'keepdim': keepdim, 'unbiased': unbiased, 'correction': correction})[0]


@operation
def viterbi_decode(potentials: TensorLike, transition_params: TensorLike, lengths: TensorLike, *, include_bos_eos_tag: bool = True) -> list[Tensor]:
    'The best sequence of tags under a linear-chain CRF, and its score.'
    return apply('viterbi_decode', [potentials, transition_params, lengths], {'include_bos_eos_tag': include_bos_eos_tag})


@operation
def warpctc(logits: TensorLike, label: TensorLike, logits_length: TensorLike | None = None, labels_length: TensorLike | None = None, *, blank: int = 0, norm_by_times: bool = False) -> list[Tensor]:
    'Connectionist temporal classification loss of padded logits [time, batch, classes].'
    return apply('warpctc', [logits, label, logits_length, labels_length], {'blank': blank, 'norm_by_times': norm_by_times})


@operation
def weight_dequantize(x: TensorLike, scale: TensorLike, *, algo: str = 'weight_only_int8', group_size: int = -1) -> Tensor:
    'The matrix [inputs, outputs] that `weight_quantize` packed.'
    return apply('weight_dequantize', [x, scale], {'algo': algo, 'group_size': group_size})[0]


@operation
def weight_only_linear(x: TensorLike, weight: TensorLike, bias: TensorLike | None, weight_scale: TensorLike, *, weight_dtype: str, arch: int = 80, group_size: int = -1) -> Tensor:
    'A linear layer whose weight `weight_quantize` packed into 8 or 4 bits.'
    return apply('weight_only_linear', [x, weight, bias, weight_scale], {'weight_dtype': weight_dtype, 'arch': arch, 'group_size': group_size})[0]


@operation
def where(condition: TensorLike, x: TensorLike, y: TensorLike) -> Tensor:
    '`x` where `condition` holds, and `y` elsewhere.'
    return apply('where', [condition, x, y], {})[0]


@operation
def while_(cond: TensorLike) -> list[Tensor]:
    'Runs a region for as long as `cond`, and then the condition that it yields, holds.'
    return apply('while', [cond], {})


@operation
def yolo_box(x: TensorLike, img_size: TensorLike, *, anchors: Sequence[int] = (), class_num: int = 1, conf_thresh: float = 0.009999999776482582, downsample_ratio: int = 32, clip_bbox: bool = True, scale_x_y: float = 1.0, iou_aware: bool = False, iou_aware_factor: float = 0.5) -> list[Tensor]:
    'Boxes and class scores decoded from the output of a YOLO head.'
    return apply('yolo_box', [x, img_size], {'anchors': anchors, 'class_num': class_num, 'conf_thresh': conf_thresh, 'downsample_ratio': downsample_ratio, 'clip_bbox': clip_bbox, 'scale_x_y': scale_x_y, 'iou_aware': iou_aware, 'iou_aware_factor': iou_aware_factor})


@operation
def yolo_loss(x: TensorLike, gt_box: TensorLike, gt_label: TensorLike, gt_score: TensorLike | None = None, *, anchors: Sequence[int] = (), anchor_mask: Sequence[int] = (), class_num: int = 1, ignore_thresh: float = 0.699999988079071, downsample_ratio: int = 32, use_label_smooth: bool = True, scale_x_y: float = 1.0) -> list[Tensor]:
    'The YOLOv3 loss of one head, for each image.'
    return apply('yolo_loss', [x, gt_box, gt_label, gt_score], {'anchors': anchors, 'anchor_mask': anchor_mask, 'class_num': class_num, 'ignore_thresh': ignore_thresh, 'downsample_ratio': downsample_ratio, 'use_label_smooth': use_label_smooth, 'scale_x_y': scale_x_y})
