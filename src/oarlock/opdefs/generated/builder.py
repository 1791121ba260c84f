"""Generated from opdefs/*.yaml by tools/generate.py: a typed method for each pd_op."""

from __future__ import annotations

import builtins
from collections.abc import Sequence

from oarlock.ir import DType, Value
from oarlock.opdefs.builder import IntArrayLike, PdOpBuilder, ScalarLike, TensorLike, TensorsLike


class PdBuilder(PdOpBuilder):
    def abs(self, x: TensorLike) -> Value:
        return self.call('abs', [x], {})[0]
    def accuracy(self, x: TensorLike, indices: TensorLike, label: TensorLike) -> list[Value]:
        return self.call('accuracy', [x, indices, label], {})
    def acos(self, x: TensorLike) -> Value:
        return self.call('acos', [x], {})[0]
    def acosh(self, x: TensorLike) -> Value:
        return self.call('acosh', [x], {})[0]
    def adam_(self, param: TensorLike, grad: TensorLike, learning_rate: TensorLike, moment1: TensorLike, moment2: TensorLike, moment2_max: TensorLike | None, beta1_pow: TensorLike, beta2_pow: TensorLike, master_param: TensorLike | None = None, skip_update: TensorLike | None = None, beta1: ScalarLike = 0.9, beta2: ScalarLike = 0.999, epsilon: ScalarLike = 1e-08, *, lazy_mode: bool = False, min_row_size_to_use_multithread: int = 1000, multi_precision: bool = False, use_global_beta_pow: bool = False, amsgrad: bool = False) -> list[Value]:
        return self.call('adam_', [param, grad, learning_rate, moment1, moment2, moment2_max, beta1_pow, beta2_pow, master_param, skip_update, beta1, beta2, epsilon], {'lazy_mode': lazy_mode, 'min_row_size_to_use_multithread': min_row_size_to_use_multithread, 'multi_precision': multi_precision, 'use_global_beta_pow': use_global_beta_pow, 'amsgrad': amsgrad})
    def adamw_(self, param: TensorLike, grad: TensorLike, learning_rate: TensorLike, moment1: TensorLike, moment2: TensorLike, moment2_max: TensorLike | None, beta1_pow: TensorLike, beta2_pow: TensorLike, master_param: TensorLike | None = None, skip_update: TensorLike | None = None, beta1: ScalarLike = 0.9, beta2: ScalarLike = 0.999, epsilon: ScalarLike = 1e-08, *, lr_ratio: float = 1.0, coeff: float = 0.009999999776482582, with_decay: bool = False, lazy_mode: bool = False, min_row_size_to_use_multithread: int = 1000, multi_precision: bool = False, use_global_beta_pow: bool = False, amsgrad: bool = False) -> list[Value]:
        return self.call('adamw_', [param, grad, learning_rate, moment1, moment2, moment2_max, beta1_pow, beta2_pow, master_param, skip_update, beta1, beta2, epsilon], {'lr_ratio': lr_ratio, 'coeff': coeff, 'with_decay': with_decay, 'lazy_mode': lazy_mode, 'min_row_size_to_use_multithread': min_row_size_to_use_multithread, 'multi_precision': multi_precision, 'use_global_beta_pow': use_global_beta_pow, 'amsgrad': amsgrad})
    def add(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('add', [x, y], {})[0]
    def add_n(self, inputs: TensorsLike) -> Value:
        return self.call('add_n', [inputs], {})[0]
    def addmm(self, input: TensorLike, x: TensorLike, y: TensorLike, *, beta: float = 1.0, alpha: float = 1.0) -> Value:
        return self.call('addmm', [input, x, y], {'beta': beta, 'alpha': alpha})[0]
    def affine_channel(self, x: TensorLike, scale: TensorLike, bias: TensorLike, *, data_layout: str = 'AnyLayout') -> Value:
        return self.call('affine_channel', [x, scale, bias], {'data_layout': data_layout})[0]
    def affine_grid(self, input: TensorLike, output_shape: IntArrayLike = (), *, align_corners: bool = True) -> Value:
        return self.call('affine_grid', [input, output_shape], {'align_corners': align_corners})[0]
    def all(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False) -> Value:
        return self.call('all', [x], {'axis': axis, 'keepdim': keepdim})[0]
    def allclose(self, x: TensorLike, y: TensorLike, rtol: ScalarLike = 1e-05, atol: ScalarLike = 1e-08, *, equal_nan: bool = False) -> Value:
        return self.call('allclose', [x, y, rtol, atol], {'equal_nan': equal_nan})[0]
    def amax(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False) -> Value:
        return self.call('amax', [x], {'axis': axis, 'keepdim': keepdim})[0]
    def amin(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False) -> Value:
        return self.call('amin', [x], {'axis': axis, 'keepdim': keepdim})[0]
    def anchor_generator(self, input: TensorLike, *, anchor_sizes: Sequence[float], aspect_ratios: Sequence[float], variances: Sequence[float], stride: Sequence[float] = (16.0, 16.0), offset: float = 0.5) -> list[Value]:
        return self.call('anchor_generator', [input], {'anchor_sizes': anchor_sizes, 'aspect_ratios': aspect_ratios, 'variances': variances, 'stride': stride, 'offset': offset})
    def angle(self, x: TensorLike) -> Value:
        return self.call('angle', [x], {})[0]
    def any(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False) -> Value:
        return self.call('any', [x], {'axis': axis, 'keepdim': keepdim})[0]
    def arange(self, start: ScalarLike, end: ScalarLike, step: ScalarLike, *, dtype: DType | str = 'float64') -> Value:
        return self.call('arange', [start, end, step], {'dtype': dtype})[0]
    def argmax(self, x: TensorLike, axis: ScalarLike, *, keepdims: bool = False, flatten: bool = False, dtype: DType | str = 'int64') -> Value:
        return self.call('argmax', [x, axis], {'keepdims': keepdims, 'flatten': flatten, 'dtype': dtype})[0]
    def argmin(self, x: TensorLike, axis: ScalarLike, *, keepdims: bool = False, flatten: bool = False, dtype: DType | str = 'int64') -> Value:
        return self.call('argmin', [x, axis], {'keepdims': keepdims, 'flatten': flatten, 'dtype': dtype})[0]
    def argsort(self, x: TensorLike, *, axis: int = -1, descending: bool = False, stable: bool = False) -> list[Value]:
        return self.call('argsort', [x], {'axis': axis, 'descending': descending, 'stable': stable})
    def array_length(self, x: Value) -> Value:
        return self.call('array_length', [x], {})[0]
    def array_pop(self, input: Value, *, index: int = -1) -> list[Value]:
        return self.call('array_pop', [input], {'index': index})
    def array_read(self, array: Value, i: ScalarLike) -> Value:
        return self.call('array_read', [array, i], {})[0]
    def array_to_tensor(self, x: Value, *, axis: int = 0, use_stack: bool = False) -> list[Value]:
        return self.call('array_to_tensor', [x], {'axis': axis, 'use_stack': use_stack})
    def array_write_(self, array: Value, x: TensorLike, i: ScalarLike) -> Value:
        return self.call('array_write_', [array, x, i], {})[0]
    def as_complex(self, x: TensorLike) -> Value:
        return self.call('as_complex', [x], {})[0]
    def as_real(self, x: TensorLike) -> Value:
        return self.call('as_real', [x], {})[0]
    def asin(self, x: TensorLike) -> Value:
        return self.call('asin', [x], {})[0]
    def asinh(self, x: TensorLike) -> Value:
        return self.call('asinh', [x], {})[0]
    def assert_(self, cond: TensorLike, data: TensorsLike, *, summarize: int = -1) -> list[Value]:
        return self.call('assert', [cond, data], {'summarize': summarize})
    def assign(self, x: TensorLike) -> Value:
        return self.call('assign', [x], {})[0]
    def assign_array(self, x: Value) -> Value:
        return self.call('assign_array', [x], {})[0]
    def assign_out_(self, x: TensorLike, output: TensorLike) -> Value:
        return self.call('assign_out_', [x, output], {})[0]
    def assign_value(self, *, shape: Sequence[int], dtype: DType | str, values: Sequence[builtins.complex]) -> Value:
        return self.call('assign_value', [], {'shape': shape, 'dtype': dtype, 'values': values})[0]
    def assign_value_(self, output: TensorLike, *, shape: Sequence[int], dtype: DType | str, values: Sequence[builtins.complex]) -> Value:
        return self.call('assign_value_', [output], {'shape': shape, 'dtype': dtype, 'values': values})[0]
    def atan(self, x: TensorLike) -> Value:
        return self.call('atan', [x], {})[0]
    def atan2(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('atan2', [x, y], {})[0]
    def atanh(self, x: TensorLike) -> Value:
        return self.call('atanh', [x], {})[0]
    def auc(self, x: TensorLike, label: TensorLike, stat_pos: TensorLike, stat_neg: TensorLike, ins_tag_weight: TensorLike | None = None, *, curve: str = 'ROC', num_thresholds: int = 8191, slide_steps: int = 1) -> list[Value]:
        return self.call('auc', [x, label, stat_pos, stat_neg, ins_tag_weight], {'curve': curve, 'num_thresholds': num_thresholds, 'slide_steps': slide_steps})
    def baddbmm(self, input: TensorLike, x: TensorLike, y: TensorLike, *, beta: float = 1.0, alpha: float = 1.0) -> Value:
        return self.call('baddbmm', [input, x, y], {'beta': beta, 'alpha': alpha})[0]
    def batch_norm(self, x: TensorLike, mean: TensorLike, variance: TensorLike, scale: TensorLike | None = None, bias: TensorLike | None = None, *, is_test: bool = False, momentum: float = 0.8999999761581421, epsilon: float = 9.999999747378752e-06, data_format: str = 'NCHW', use_global_stats: bool = False, trainable_statistics: bool = False) -> list[Value]:
        return self.call('batch_norm', [x, mean, variance, scale, bias], {'is_test': is_test, 'momentum': momentum, 'epsilon': epsilon, 'data_format': data_format, 'use_global_stats': use_global_stats, 'trainable_statistics': trainable_statistics})
    def bce_loss(self, input: TensorLike, label: TensorLike) -> Value:
        return self.call('bce_loss', [input, label], {})[0]
    def bernoulli(self, x: TensorLike) -> Value:
        return self.call('bernoulli', [x], {})[0]
    def bicubic_interp(self, x: TensorLike, out_size: TensorLike | None = None, size_tensor: TensorsLike | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Value:
        return self.call('bicubic_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]
    def bilinear(self, x: TensorLike, y: TensorLike, weight: TensorLike, bias: TensorLike | None = None) -> Value:
        return self.call('bilinear', [x, y, weight, bias], {})[0]
    def bilinear_interp(self, x: TensorLike, out_size: TensorLike | None = None, size_tensor: TensorsLike | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Value:
        return self.call('bilinear_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]
    def bincount(self, x: TensorLike, weights: TensorLike | None = None, minlength: ScalarLike = 0) -> Value:
        return self.call('bincount', [x, weights, minlength], {})[0]
    def binomial(self, count: TensorLike, prob: TensorLike) -> Value:
        return self.call('binomial', [count, prob], {})[0]
    def bitwise_and(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('bitwise_and', [x, y], {})[0]
    def bitwise_left_shift(self, x: TensorLike, y: TensorLike, *, is_arithmetic: bool = True) -> Value:
        return self.call('bitwise_left_shift', [x, y], {'is_arithmetic': is_arithmetic})[0]
    def bitwise_not(self, x: TensorLike) -> Value:
        return self.call('bitwise_not', [x], {})[0]
    def bitwise_or(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('bitwise_or', [x, y], {})[0]
    def bitwise_right_shift(self, x: TensorLike, y: TensorLike, *, is_arithmetic: bool = True) -> Value:
        return self.call('bitwise_right_shift', [x, y], {'is_arithmetic': is_arithmetic})[0]
    def bitwise_xor(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('bitwise_xor', [x, y], {})[0]
    def bmm(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('bmm', [x, y], {})[0]
    def box_clip(self, input: TensorLike, im_info: TensorLike) -> Value:
        return self.call('box_clip', [input, im_info], {})[0]
    def box_coder(self, prior_box: TensorLike, prior_box_var: TensorLike | None, target_box: TensorLike, *, code_type: str = 'encode_center_size', box_normalized: bool = True, axis: int = 0, variance: Sequence[float] = ()) -> Value:
        return self.call('box_coder', [prior_box, prior_box_var, target_box], {'code_type': code_type, 'box_normalized': box_normalized, 'axis': axis, 'variance': variance})[0]
    def broadcast_tensors(self, input: TensorsLike) -> Value:
        return self.call('broadcast_tensors', [input], {})[0]
    def cast(self, x: TensorLike, *, dtype: DType | str) -> Value:
        return self.call('cast', [x], {'dtype': dtype})[0]
    def ceil(self, x: TensorLike) -> Value:
        return self.call('ceil', [x], {})[0]
    def celu(self, x: TensorLike, *, alpha: float = 1.0) -> Value:
        return self.call('celu', [x], {'alpha': alpha})[0]
    def channel_shuffle(self, x: TensorLike, *, groups: int, data_format: str = 'NCHW') -> Value:
        return self.call('channel_shuffle', [x], {'groups': groups, 'data_format': data_format})[0]
    def cholesky(self, x: TensorLike, *, upper: bool = False) -> Value:
        return self.call('cholesky', [x], {'upper': upper})[0]
    def cholesky_solve(self, x: TensorLike, y: TensorLike, *, upper: bool = False) -> Value:
        return self.call('cholesky_solve', [x, y], {'upper': upper})[0]
    def class_center_sample(self, label: TensorLike, *, num_classes: int, num_samples: int, ring_id: int = 0, rank: int = 0, nranks: int = 1, fix_seed: bool = False, seed: int = 0) -> list[Value]:
        return self.call('class_center_sample', [label], {'num_classes': num_classes, 'num_samples': num_samples, 'ring_id': ring_id, 'rank': rank, 'nranks': nranks, 'fix_seed': fix_seed, 'seed': seed})
    def clip(self, x: TensorLike, min: ScalarLike, max: ScalarLike) -> Value:
        return self.call('clip', [x, min, max], {})[0]
    def clip_by_norm(self, x: TensorLike, *, max_norm: float) -> Value:
        return self.call('clip_by_norm', [x], {'max_norm': max_norm})[0]
    def collect_fpn_proposals(self, multi_level_rois: TensorsLike, multi_level_scores: TensorsLike, multi_level_rois_num: TensorsLike | None = None, *, post_nms_topn: int) -> list[Value]:
        return self.call('collect_fpn_proposals', [multi_level_rois, multi_level_scores, multi_level_rois_num], {'post_nms_topn': post_nms_topn})
    def complex(self, real: TensorLike, imag: TensorLike) -> Value:
        return self.call('complex', [real, imag], {})[0]
    def concat(self, x: TensorsLike, axis: ScalarLike = 0) -> Value:
        return self.call('concat', [x, axis], {})[0]
    def conj(self, x: TensorLike) -> Value:
        return self.call('conj', [x], {})[0]
    def conv2d(self, input: TensorLike, filter: TensorLike, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), padding_algorithm: str = 'EXPLICIT', dilations: Sequence[int] = (1, 1), groups: int = 1, data_format: str = 'NCHW') -> Value:
        return self.call('conv2d', [input, filter], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'dilations': dilations, 'groups': groups, 'data_format': data_format})[0]
    def conv2d_transpose(self, x: TensorLike, filter: TensorLike, output_size: IntArrayLike = (), *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), output_padding: Sequence[int] = (), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1), data_format: str = 'NCHW') -> Value:
        return self.call('conv2d_transpose', [x, filter, output_size], {'strides': strides, 'paddings': paddings, 'output_padding': output_padding, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]
    def conv3d(self, input: TensorLike, filter: TensorLike, *, strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1, 1), data_format: str = 'NCDHW') -> Value:
        return self.call('conv3d', [input, filter], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]
    def conv3d_transpose(self, x: TensorLike, filter: TensorLike, *, strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), output_padding: Sequence[int] = (), output_size: Sequence[int] = (), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1, 1), data_format: str = 'NCHW') -> Value:
        return self.call('conv3d_transpose', [x, filter], {'strides': strides, 'paddings': paddings, 'output_padding': output_padding, 'output_size': output_size, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]
    def copysign(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('copysign', [x, y], {})[0]
    def cos(self, x: TensorLike) -> Value:
        return self.call('cos', [x], {})[0]
    def cosh(self, x: TensorLike) -> Value:
        return self.call('cosh', [x], {})[0]
    def create_array(self, *, dtype: DType | str = 'float32') -> Value:
        return self.call('create_array', [], {'dtype': dtype})[0]
    def create_array_like(self, input: Value, *, val: float = 0.0) -> Value:
        return self.call('create_array_like', [input], {'val': val})[0]
    def crop(self, x: TensorLike, shape: IntArrayLike = (), offsets: IntArrayLike = ()) -> Value:
        return self.call('crop', [x, shape, offsets], {})[0]
    def cross(self, x: TensorLike, y: TensorLike, *, axis: int = 9) -> Value:
        return self.call('cross', [x, y], {'axis': axis})[0]
    def cross_entropy_with_softmax(self, input: TensorLike, label: TensorLike, *, soft_label: bool = False, use_softmax: bool = True, numeric_stable_mode: bool = True, ignore_index: int = -100, axis: int = -1) -> list[Value]:
        return self.call('cross_entropy_with_softmax', [input, label], {'soft_label': soft_label, 'use_softmax': use_softmax, 'numeric_stable_mode': numeric_stable_mode, 'ignore_index': ignore_index, 'axis': axis})
    def cummax(self, x: TensorLike, *, axis: int = -1, dtype: DType | str = 'int64') -> list[Value]:
        return self.call('cummax', [x], {'axis': axis, 'dtype': dtype})
    def cummin(self, x: TensorLike, *, axis: int = -1, dtype: DType | str = 'int64') -> list[Value]:
        return self.call('cummin', [x], {'axis': axis, 'dtype': dtype})
    def cumprod(self, x: TensorLike, *, dim: int, exclusive: bool = False, reverse: bool = False) -> Value:
        return self.call('cumprod', [x], {'dim': dim, 'exclusive': exclusive, 'reverse': reverse})[0]
    def cumsum(self, x: TensorLike, axis: ScalarLike = -1, *, flatten: bool = False, exclusive: bool = False, reverse: bool = False) -> Value:
        return self.call('cumsum', [x, axis], {'flatten': flatten, 'exclusive': exclusive, 'reverse': reverse})[0]
    def deformable_conv(self, x: TensorLike, offset: TensorLike, filter: TensorLike, mask: TensorLike | None = None, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), dilations: Sequence[int] = (1, 1), deformable_groups: int = 1, groups: int = 1, im2col_step: int = 64) -> Value:
        return self.call('deformable_conv', [x, offset, filter, mask], {'strides': strides, 'paddings': paddings, 'dilations': dilations, 'deformable_groups': deformable_groups, 'groups': groups, 'im2col_step': im2col_step})[0]
    def depthwise_conv2d(self, input: TensorLike, filter: TensorLike, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1), data_format: str = 'NCHW') -> Value:
        return self.call('depthwise_conv2d', [input, filter], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]
    def depthwise_conv2d_bias(self, input: TensorLike, filter: TensorLike, bias: TensorLike | None = None, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1), data_format: str = 'NCHW') -> Value:
        return self.call('depthwise_conv2d_bias', [input, filter, bias], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]
    def depthwise_conv2d_transpose(self, x: TensorLike, filter: TensorLike, output_size: IntArrayLike = (), *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), output_padding: Sequence[int] = (), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1), data_format: str = 'NCHW') -> Value:
        return self.call('depthwise_conv2d_transpose', [x, filter, output_size], {'strides': strides, 'paddings': paddings, 'output_padding': output_padding, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]
    def depthwise_conv3d_bias(self, input: TensorLike, filter: TensorLike, bias: TensorLike | None = None, *, strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), padding_algorithm: str = 'EXPLICIT', groups: int = 1, dilations: Sequence[int] = (1, 1, 1), data_format: str = 'NCDHW') -> Value:
        return self.call('depthwise_conv3d_bias', [input, filter, bias], {'strides': strides, 'paddings': paddings, 'padding_algorithm': padding_algorithm, 'groups': groups, 'dilations': dilations, 'data_format': data_format})[0]
    def dequantize_linear(self, x: TensorLike, scale: TensorLike, zero_point: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, quant_axis: int = 0, bit_length: int = 8, qmin: int = -128, qmax: int = 127, round_type: int = 0, is_test: bool = True, only_observer: bool = False) -> list[Value]:
        return self.call('dequantize_linear', [x, scale, zero_point, in_accum, in_state], {'quant_axis': quant_axis, 'bit_length': bit_length, 'qmin': qmin, 'qmax': qmax, 'round_type': round_type, 'is_test': is_test, 'only_observer': only_observer})
    def det(self, x: TensorLike) -> Value:
        return self.call('det', [x], {})[0]
    def diag(self, x: TensorLike, *, offset: int = 0, padding_value: float = 0.0) -> Value:
        return self.call('diag', [x], {'offset': offset, 'padding_value': padding_value})[0]
    def diag_embed(self, input: TensorLike, *, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Value:
        return self.call('diag_embed', [input], {'offset': offset, 'dim1': dim1, 'dim2': dim2})[0]
    def diagonal(self, x: TensorLike, *, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Value:
        return self.call('diagonal', [x], {'offset': offset, 'axis1': axis1, 'axis2': axis2})[0]
    def digamma(self, x: TensorLike) -> Value:
        return self.call('digamma', [x], {})[0]
    def dirichlet(self, alpha: TensorLike) -> Value:
        return self.call('dirichlet', [alpha], {})[0]
    def dist(self, x: TensorLike, y: TensorLike, *, p: float = 2.0) -> Value:
        return self.call('dist', [x, y], {'p': p})[0]
    def distribute_fpn_proposals(self, fpn_rois: TensorLike, rois_num: TensorLike | None = None, *, min_level: int, max_level: int, refer_level: int, refer_scale: int, pixel_offset: bool = True) -> list[Value]:
        return self.call('distribute_fpn_proposals', [fpn_rois, rois_num], {'min_level': min_level, 'max_level': max_level, 'refer_level': refer_level, 'refer_scale': refer_scale, 'pixel_offset': pixel_offset})
    def divide(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('divide', [x, y], {})[0]
    def dot(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('dot', [x, y], {})[0]
    def dropout(self, x: TensorLike, seed_tensor: TensorLike | None = None, p: ScalarLike = 0.5, *, is_test: bool = False, mode: str = 'downgrade_in_infer', seed: int = 0, fix_seed: bool = False) -> list[Value]:
        return self.call('dropout', [x, seed_tensor, p], {'is_test': is_test, 'mode': mode, 'seed': seed, 'fix_seed': fix_seed})
    def eigh(self, x: TensorLike, *, UPLO: str = 'L') -> list[Value]:
        return self.call('eigh', [x], {'UPLO': UPLO})
    def eigvalsh(self, x: TensorLike, *, uplo: str = 'L', is_test: bool = False) -> list[Value]:
        return self.call('eigvalsh', [x], {'uplo': uplo, 'is_test': is_test})
    def einsum(self, x: TensorsLike, *, equation: str) -> list[Value]:
        return self.call('einsum', [x], {'equation': equation})
    def elementwise_pow(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('elementwise_pow', [x, y], {})[0]
    def elu(self, x: TensorLike, *, alpha: float = 1.0) -> Value:
        return self.call('elu', [x], {'alpha': alpha})[0]
    def embedding(self, x: TensorLike, weight: TensorLike, *, padding_idx: int = -1, sparse: bool = False) -> Value:
        return self.call('embedding', [x, weight], {'padding_idx': padding_idx, 'sparse': sparse})[0]
    def embedding_sparse_grad(self, x: TensorLike, weight: TensorLike, out_grad: TensorLike, *, padding_idx: int = -1) -> Value:
        return self.call('embedding_sparse_grad', [x, weight, out_grad], {'padding_idx': padding_idx})[0]
    def embedding_with_scaled_gradient(self, x: TensorLike, weight: TensorLike, *, padding_idx: int = -1) -> Value:
        return self.call('embedding_with_scaled_gradient', [x, weight], {'padding_idx': padding_idx})[0]
    def empty(self, shape: IntArrayLike, *, dtype: DType | str = 'float32') -> Value:
        return self.call('empty', [shape], {'dtype': dtype})[0]
    def empty_like(self, x: TensorLike, *, dtype: DType | str = 'unset') -> Value:
        return self.call('empty_like', [x], {'dtype': dtype})[0]
    def equal(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('equal', [x, y], {})[0]
    def equal_all(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('equal_all', [x, y], {})[0]
    def erf(self, x: TensorLike) -> Value:
        return self.call('erf', [x], {})[0]
    def erfinv(self, x: TensorLike) -> Value:
        return self.call('erfinv', [x], {})[0]
    def exp(self, x: TensorLike) -> Value:
        return self.call('exp', [x], {})[0]
    def expand(self, x: TensorLike, shape: IntArrayLike = ()) -> Value:
        return self.call('expand', [x, shape], {})[0]
    def expand_as(self, x: TensorLike, y: TensorLike | None = None, *, target_shape: Sequence[int] = ()) -> Value:
        return self.call('expand_as', [x, y], {'target_shape': target_shape})[0]
    def expm1(self, x: TensorLike) -> Value:
        return self.call('expm1', [x], {})[0]
    def exponential_(self, x: TensorLike, *, lam: float = 1.0) -> Value:
        return self.call('exponential_', [x], {'lam': lam})[0]
    def eye(self, num_rows: ScalarLike, num_columns: ScalarLike, *, dtype: DType | str = 'float32') -> Value:
        return self.call('eye', [num_rows, num_columns], {'dtype': dtype})[0]
    def fake_channel_wise_dequantize_max_abs(self, x: TensorLike, scales: TensorsLike, *, quant_bits: Sequence[int] = (8,), quant_axis: int = 0, x_num_col_dims: int = 1) -> Value:
        return self.call('fake_channel_wise_dequantize_max_abs', [x, scales], {'quant_bits': quant_bits, 'quant_axis': quant_axis, 'x_num_col_dims': x_num_col_dims})[0]
    def fake_channel_wise_quantize_abs_max(self, x: TensorLike, *, bit_length: int = 8, round_type: int = 1, quant_axis: int = 0, is_test: bool = False) -> list[Value]:
        return self.call('fake_channel_wise_quantize_abs_max', [x], {'bit_length': bit_length, 'round_type': round_type, 'quant_axis': quant_axis, 'is_test': is_test})
    def fake_channel_wise_quantize_dequantize_abs_max(self, x: TensorLike, *, bit_length: int = 8, round_type: int = 1, quant_axis: int = 0) -> list[Value]:
        return self.call('fake_channel_wise_quantize_dequantize_abs_max', [x], {'bit_length': bit_length, 'round_type': round_type, 'quant_axis': quant_axis})
    def fake_dequantize_max_abs(self, x: TensorLike, scale: TensorLike, *, max_range: float) -> Value:
        return self.call('fake_dequantize_max_abs', [x, scale], {'max_range': max_range})[0]
    def fake_quantize_abs_max(self, x: TensorLike, *, bit_length: int = 8, round_type: int = 1) -> list[Value]:
        return self.call('fake_quantize_abs_max', [x], {'bit_length': bit_length, 'round_type': round_type})
    def fake_quantize_dequantize_abs_max(self, x: TensorLike, *, bit_length: int = 8, round_type: int = 1) -> list[Value]:
        return self.call('fake_quantize_dequantize_abs_max', [x], {'bit_length': bit_length, 'round_type': round_type})
    def fake_quantize_dequantize_moving_average_abs_max(self, x: TensorLike, in_scale: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, moving_rate: float = 0.8999999761581421, bit_length: int = 8, is_test: bool = False, round_type: int = 1) -> list[Value]:
        return self.call('fake_quantize_dequantize_moving_average_abs_max', [x, in_scale, in_accum, in_state], {'moving_rate': moving_rate, 'bit_length': bit_length, 'is_test': is_test, 'round_type': round_type})
    def fake_quantize_moving_average_abs_max(self, x: TensorLike, in_scale: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, moving_rate: float = 0.8999999761581421, bit_length: int = 8, is_test: bool = False, round_type: int = 1) -> list[Value]:
        return self.call('fake_quantize_moving_average_abs_max', [x, in_scale, in_accum, in_state], {'moving_rate': moving_rate, 'bit_length': bit_length, 'is_test': is_test, 'round_type': round_type})
    def fake_quantize_range_abs_max(self, x: TensorLike, in_scale: TensorLike, iter: TensorLike | None = None, *, window_size: int = 10000, bit_length: int = 8, is_test: bool = False, round_type: int = 1) -> list[Value]:
        return self.call('fake_quantize_range_abs_max', [x, in_scale, iter], {'window_size': window_size, 'bit_length': bit_length, 'is_test': is_test, 'round_type': round_type})
    def fft_c2c(self, x: TensorLike, *, axes: Sequence[int], normalization: str, forward: bool) -> Value:
        return self.call('fft_c2c', [x], {'axes': axes, 'normalization': normalization, 'forward': forward})[0]
    def fft_c2r(self, x: TensorLike, *, axes: Sequence[int], normalization: str, forward: bool, last_dim_size: int = 0) -> Value:
        return self.call('fft_c2r', [x], {'axes': axes, 'normalization': normalization, 'forward': forward, 'last_dim_size': last_dim_size})[0]
    def fft_r2c(self, x: TensorLike, *, axes: Sequence[int], normalization: str, forward: bool, onesided: bool) -> Value:
        return self.call('fft_r2c', [x], {'axes': axes, 'normalization': normalization, 'forward': forward, 'onesided': onesided})[0]
    def fill(self, x: TensorLike, value: ScalarLike = 0.0) -> Value:
        return self.call('fill', [x, value], {})[0]
    def fill_diagonal_tensor(self, x: TensorLike, y: TensorLike, *, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Value:
        return self.call('fill_diagonal_tensor', [x, y], {'offset': offset, 'dim1': dim1, 'dim2': dim2})[0]
    def flash_attn(self, q: TensorLike, k: TensorLike, v: TensorLike, fixed_seed_offset: TensorLike | None = None, attn_mask: TensorLike | None = None, *, dropout: float = 0.0, causal: bool = False, return_softmax: bool = False, is_test: bool = False, rng_name: str = '') -> list[Value]:
        return self.call('flash_attn', [q, k, v, fixed_seed_offset, attn_mask], {'dropout': dropout, 'causal': causal, 'return_softmax': return_softmax, 'is_test': is_test, 'rng_name': rng_name})
    def flatten(self, x: TensorLike, *, start_axis: int = 1, stop_axis: int = 1) -> Value:
        return self.call('flatten', [x], {'start_axis': start_axis, 'stop_axis': stop_axis})[0]
    def flip(self, x: TensorLike, *, axis: Sequence[int]) -> Value:
        return self.call('flip', [x], {'axis': axis})[0]
    def floor(self, x: TensorLike) -> Value:
        return self.call('floor', [x], {})[0]
    def floor_divide(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('floor_divide', [x, y], {})[0]
    def fmax(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('fmax', [x, y], {})[0]
    def fmin(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('fmin', [x, y], {})[0]
    def fold(self, x: TensorLike, *, output_sizes: Sequence[int], kernel_sizes: Sequence[int], strides: Sequence[int], paddings: Sequence[int], dilations: Sequence[int]) -> Value:
        return self.call('fold', [x], {'output_sizes': output_sizes, 'kernel_sizes': kernel_sizes, 'strides': strides, 'paddings': paddings, 'dilations': dilations})[0]
    def fractional_max_pool2d(self, x: TensorLike, *, output_size: Sequence[int], kernel_size: Sequence[int] = (0, 0), random_u: float = 0.0, return_mask: bool = True) -> list[Value]:
        return self.call('fractional_max_pool2d', [x], {'output_size': output_size, 'kernel_size': kernel_size, 'random_u': random_u, 'return_mask': return_mask})
    def fractional_max_pool3d(self, x: TensorLike, *, output_size: Sequence[int], kernel_size: Sequence[int] = (0, 0, 0), random_u: float = 0.0, return_mask: bool = True) -> list[Value]:
        return self.call('fractional_max_pool3d', [x], {'output_size': output_size, 'kernel_size': kernel_size, 'random_u': random_u, 'return_mask': return_mask})
    def frame(self, x: TensorLike, *, frame_length: int, hop_length: int, axis: int = -1) -> Value:
        return self.call('frame', [x], {'frame_length': frame_length, 'hop_length': hop_length, 'axis': axis})[0]
    def frobenius_norm(self, x: TensorLike, axis: IntArrayLike, *, keep_dim: bool = False, reduce_all: bool = False) -> Value:
        return self.call('frobenius_norm', [x, axis], {'keep_dim': keep_dim, 'reduce_all': reduce_all})[0]
    def full(self, *, shape: Sequence[int] = (), value: float = 0.0, dtype: DType | str = 'float32') -> Value:
        return self.call('full', [], {'shape': shape, 'value': value, 'dtype': dtype})[0]
    def full_batch_size_like(self, input: TensorLike, *, shape: Sequence[int], dtype: DType | str, value: float = 0.0, input_dim_idx: int = 0, output_dim_idx: int = 0) -> Value:
        return self.call('full_batch_size_like', [input], {'shape': shape, 'dtype': dtype, 'value': value, 'input_dim_idx': input_dim_idx, 'output_dim_idx': output_dim_idx})[0]
    def full_int_array(self, *, value: Sequence[int], dtype: DType | str = 'float32') -> Value:
        return self.call('full_int_array', [], {'value': value, 'dtype': dtype})[0]
    def full_like(self, x: TensorLike, value: ScalarLike, *, dtype: DType | str = 'unset') -> Value:
        return self.call('full_like', [x, value], {'dtype': dtype})[0]
    def full_with_tensor(self, value: TensorLike, shape: IntArrayLike, *, dtype: DType | str = 'float32') -> Value:
        return self.call('full_with_tensor', [value, shape], {'dtype': dtype})[0]
    def fused_bias_act(self, x: TensorLike, bias: TensorLike | None = None, dequant_scales: TensorLike | None = None, shift: TensorLike | None = None, smooth: TensorLike | None = None, *, act_method: str = 'gelu', compute_dtype: str = 'default', quant_scale: float = -1.0, quant_round_type: int = 1, quant_max_bound: float = 127.0, quant_min_bound: float = -127.0) -> Value:
        return self.call('fused_bias_act', [x, bias, dequant_scales, shift, smooth], {'act_method': act_method, 'compute_dtype': compute_dtype, 'quant_scale': quant_scale, 'quant_round_type': quant_round_type, 'quant_max_bound': quant_max_bound, 'quant_min_bound': quant_min_bound})[0]
    def fused_bias_residual_layernorm(self, x: TensorLike, bias: TensorLike | None = None, residual: TensorLike | None = None, norm_weight: TensorLike | None = None, norm_bias: TensorLike | None = None, *, epsilon: float, residual_alpha: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int, quant_max_bound: float, quant_min_bound: float) -> list[Value]:
        return self.call('fused_bias_residual_layernorm', [x, bias, residual, norm_weight, norm_bias], {'epsilon': epsilon, 'residual_alpha': residual_alpha, 'begin_norm_axis': begin_norm_axis, 'quant_scale': quant_scale, 'quant_round_type': quant_round_type, 'quant_max_bound': quant_max_bound, 'quant_min_bound': quant_min_bound})
    def fused_dropout_add(self, x: TensorLike, y: TensorLike, seed_tensor: TensorLike | None = None, *, p: float, is_test: bool, mode: str, seed: int = 0, fix_seed: bool = False) -> list[Value]:
        return self.call('fused_dropout_add', [x, y, seed_tensor], {'p': p, 'is_test': is_test, 'mode': mode, 'seed': seed, 'fix_seed': fix_seed})
    def fused_gemm_epilogue(self, x: TensorLike, y: TensorLike, bias: TensorLike, *, trans_x: bool = False, trans_y: bool = False, activation: str = 'none') -> list[Value]:
        return self.call('fused_gemm_epilogue', [x, y, bias], {'trans_x': trans_x, 'trans_y': trans_y, 'activation': activation})
    def fused_rms_norm_quant(self, x: TensorLike, bias: TensorLike | None, residual: TensorLike | None, norm_weight: TensorLike, norm_bias: TensorLike | None = None, *, epsilon: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int, quant_max_bound: float, quant_min_bound: float) -> list[Value]:
        return self.call('fused_rms_norm_quant', [x, bias, residual, norm_weight, norm_bias], {'epsilon': epsilon, 'begin_norm_axis': begin_norm_axis, 'quant_scale': quant_scale, 'quant_round_type': quant_round_type, 'quant_max_bound': quant_max_bound, 'quant_min_bound': quant_min_bound})
    def fused_rotary_position_embedding(self, q: TensorLike, k: TensorLike | None = None, v: TensorLike | None = None, sin: TensorLike | None = None, cos: TensorLike | None = None, position_ids: TensorLike | None = None, *, use_neox_rotary_style: bool = True, time_major: bool = False, rotary_emb_base: float = 10000.0) -> list[Value]:
        return self.call('fused_rotary_position_embedding', [q, k, v, sin, cos, position_ids], {'use_neox_rotary_style': use_neox_rotary_style, 'time_major': time_major, 'rotary_emb_base': rotary_emb_base})
    def fused_softmax_mask(self, x: TensorLike, mask: TensorLike) -> Value:
        return self.call('fused_softmax_mask', [x, mask], {})[0]
    def fused_softmax_mask_upper_triangle(self, X: TensorLike) -> Value:
        return self.call('fused_softmax_mask_upper_triangle', [X], {})[0]
    def gammaincc(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('gammaincc', [x, y], {})[0]
    def gammaln(self, x: TensorLike) -> Value:
        return self.call('gammaln', [x], {})[0]
    def gather(self, x: TensorLike, index: TensorLike, axis: ScalarLike = 0) -> Value:
        return self.call('gather', [x, index, axis], {})[0]
    def gather_nd(self, x: TensorLike, index: TensorLike) -> Value:
        return self.call('gather_nd', [x, index], {})[0]
    def gather_tree(self, ids: TensorLike, parents: TensorLike) -> Value:
        return self.call('gather_tree', [ids, parents], {})[0]
    def gaussian(self, shape: IntArrayLike, *, mean: float = 0.0, std: float = 1.0, seed: int = 0, dtype: DType | str) -> Value:
        return self.call('gaussian', [shape], {'mean': mean, 'std': std, 'seed': seed, 'dtype': dtype})[0]
    def gaussian_inplace(self, x: TensorLike, *, mean: float = 0.0, std: float = 1.0, seed: int = 0) -> Value:
        return self.call('gaussian_inplace', [x], {'mean': mean, 'std': std, 'seed': seed})[0]
    def gelu(self, x: TensorLike, *, approximate: bool = False) -> Value:
        return self.call('gelu', [x], {'approximate': approximate})[0]
    def generate_proposals(self, scores: TensorLike, bbox_deltas: TensorLike, im_shape: TensorLike, anchors: TensorLike, variances: TensorLike, *, pre_nms_top_n: int, post_nms_top_n: int, nms_thresh: float, min_size: float, eta: float, pixel_offset: bool = True) -> list[Value]:
        return self.call('generate_proposals', [scores, bbox_deltas, im_shape, anchors, variances], {'pre_nms_top_n': pre_nms_top_n, 'post_nms_top_n': post_nms_top_n, 'nms_thresh': nms_thresh, 'min_size': min_size, 'eta': eta, 'pixel_offset': pixel_offset})
    def get_tensor_from_selected_rows(self, x: TensorLike) -> Value:
        return self.call('get_tensor_from_selected_rows', [x], {})[0]
    def greater_equal(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('greater_equal', [x, y], {})[0]
    def greater_than(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('greater_than', [x, y], {})[0]
    def grid_sample(self, x: TensorLike, grid: TensorLike, *, mode: str = 'bilinear', padding_mode: str = 'zeros', align_corners: bool = True) -> Value:
        return self.call('grid_sample', [x, grid], {'mode': mode, 'padding_mode': padding_mode, 'align_corners': align_corners})[0]
    def group_norm(self, x: TensorLike, scale: TensorLike | None = None, bias: TensorLike | None = None, *, epsilon: float = 1e-05, groups: int = -1, data_format: str = 'NCHW') -> list[Value]:
        return self.call('group_norm', [x, scale, bias], {'epsilon': epsilon, 'groups': groups, 'data_format': data_format})
    def gru_unit(self, input: TensorLike, hidden_prev: TensorLike, weight: TensorLike, bias: TensorLike | None = None, *, activation: int = 2, gate_activation: int = 1, origin_mode: bool = False) -> list[Value]:
        return self.call('gru_unit', [input, hidden_prev, weight, bias], {'activation': activation, 'gate_activation': gate_activation, 'origin_mode': origin_mode})
    def gumbel_softmax(self, x: TensorLike, *, temperature: float = 1.0, hard: bool = False, axis: int = -1) -> Value:
        return self.call('gumbel_softmax', [x], {'temperature': temperature, 'hard': hard, 'axis': axis})[0]
    def hardshrink(self, x: TensorLike, *, threshold: float = 0.5) -> Value:
        return self.call('hardshrink', [x], {'threshold': threshold})[0]
    def hardsigmoid(self, x: TensorLike, *, slope: float = 0.20000000298023224, offset: float = 0.5) -> Value:
        return self.call('hardsigmoid', [x], {'slope': slope, 'offset': offset})[0]
    def hardswish(self, x: TensorLike) -> Value:
        return self.call('hardswish', [x], {})[0]
    def hardtanh(self, x: TensorLike, *, t_min: float = 0.0, t_max: float = 24.0) -> Value:
        return self.call('hardtanh', [x], {'t_min': t_min, 't_max': t_max})[0]
    def heaviside(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('heaviside', [x, y], {})[0]
    def histogram(self, input: TensorLike, weight: TensorLike | None = None, *, bins: int = 100, min: float = 0.0, max: float = 0.0, density: bool = False) -> Value:
        return self.call('histogram', [input, weight], {'bins': bins, 'min': min, 'max': max, 'density': density})[0]
    def huber_loss(self, input: TensorLike, label: TensorLike, *, delta: float) -> list[Value]:
        return self.call('huber_loss', [input, label], {'delta': delta})
    def i0(self, x: TensorLike) -> Value:
        return self.call('i0', [x], {})[0]
    def i0e(self, x: TensorLike) -> Value:
        return self.call('i0e', [x], {})[0]
    def i1(self, x: TensorLike) -> Value:
        return self.call('i1', [x], {})[0]
    def i1e(self, x: TensorLike) -> Value:
        return self.call('i1e', [x], {})[0]
    def if_(self, cond: TensorLike) -> list[Value]:
        return self.call('if', [cond], {})
    def imag(self, x: TensorLike) -> Value:
        return self.call('imag', [x], {})[0]
    def increment(self, x: TensorLike, *, value: float = 1.0) -> Value:
        return self.call('increment', [x], {'value': value})[0]
    def index_add(self, x: TensorLike, index: TensorLike, add_value: TensorLike, *, axis: int = 0) -> Value:
        return self.call('index_add', [x, index, add_value], {'axis': axis})[0]
    def index_elementwise_get(self, x: TensorLike, index: TensorsLike, *, input_dims: Sequence[int], input_strides: Sequence[int], index_dims: Sequence[int], index_stride: Sequence[int], slice_offset: int = 0, accumulate: bool = True, is_combined: bool = False) -> Value:
        return self.call('index_elementwise_get', [x, index], {'input_dims': input_dims, 'input_strides': input_strides, 'index_dims': index_dims, 'index_stride': index_stride, 'slice_offset': slice_offset, 'accumulate': accumulate, 'is_combined': is_combined})[0]
    def index_elementwise_put(self, x: TensorLike, index: TensorsLike, *, value: float, input_dims: Sequence[int], input_strides: Sequence[int], index_dims: Sequence[int], index_strides: Sequence[int], slice_offset: int) -> Value:
        return self.call('index_elementwise_put', [x, index], {'value': value, 'input_dims': input_dims, 'input_strides': input_strides, 'index_dims': index_dims, 'index_strides': index_strides, 'slice_offset': slice_offset})[0]
    def index_elementwise_put_with_tensor(self, x: TensorLike, index: TensorsLike, value: TensorLike, *, input_dims: Sequence[int], input_strides: Sequence[int], index_dims: Sequence[int], index_strides: Sequence[int], slice_offset: int) -> Value:
        return self.call('index_elementwise_put_with_tensor', [x, index, value], {'input_dims': input_dims, 'input_strides': input_strides, 'index_dims': index_dims, 'index_strides': index_strides, 'slice_offset': slice_offset})[0]
    def index_put(self, x: TensorLike, indices: TensorsLike, value: TensorLike, *, accumulate: bool = False) -> Value:
        return self.call('index_put', [x, indices, value], {'accumulate': accumulate})[0]
    def index_sample(self, x: TensorLike, index: TensorLike) -> Value:
        return self.call('index_sample', [x, index], {})[0]
    def index_select(self, x: TensorLike, index: TensorLike, *, axis: int = 0) -> Value:
        return self.call('index_select', [x, index], {'axis': axis})[0]
    def instance_norm(self, x: TensorLike, scale: TensorLike | None = None, bias: TensorLike | None = None, *, epsilon: float = 9.999999747378752e-06) -> list[Value]:
        return self.call('instance_norm', [x, scale, bias], {'epsilon': epsilon})
    def interp_antialias(self, x: TensorLike, out_size: TensorLike | None = None, size_tensor: TensorsLike | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Value:
        return self.call('interp_antialias', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]
    def inverse(self, x: TensorLike) -> Value:
        return self.call('inverse', [x], {})[0]
    def is_empty(self, x: TensorLike) -> Value:
        return self.call('is_empty', [x], {})[0]
    def isclose(self, x: TensorLike, y: TensorLike, rtol: ScalarLike = 1e-05, atol: ScalarLike = 1e-08, *, equal_nan: bool = False) -> Value:
        return self.call('isclose', [x, y, rtol, atol], {'equal_nan': equal_nan})[0]
    def isfinite(self, x: TensorLike) -> Value:
        return self.call('isfinite', [x], {})[0]
    def isinf(self, x: TensorLike) -> Value:
        return self.call('isinf', [x], {})[0]
    def isnan(self, x: TensorLike) -> Value:
        return self.call('isnan', [x], {})[0]
    def kldiv_loss(self, x: TensorLike, label: TensorLike, *, reduction: str = 'mean', log_target: bool = False) -> Value:
        return self.call('kldiv_loss', [x, label], {'reduction': reduction, 'log_target': log_target})[0]
    def kron(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('kron', [x, y], {})[0]
    def kthvalue(self, x: TensorLike, *, k: int = 1, axis: int = -1, keepdim: bool = False) -> list[Value]:
        return self.call('kthvalue', [x], {'k': k, 'axis': axis, 'keepdim': keepdim})
    def l1_norm(self, x: TensorLike) -> Value:
        return self.call('l1_norm', [x], {})[0]
    def label_smooth(self, label: TensorLike, prior_dist: TensorLike | None = None, *, epsilon: float = 0.0) -> Value:
        return self.call('label_smooth', [label, prior_dist], {'epsilon': epsilon})[0]
    def layer_norm(self, x: TensorLike, scale: TensorLike | None = None, bias: TensorLike | None = None, *, epsilon: float = 9.999999747378752e-06, begin_norm_axis: int = 1) -> list[Value]:
        return self.call('layer_norm', [x, scale, bias], {'epsilon': epsilon, 'begin_norm_axis': begin_norm_axis})
    def leaky_relu(self, x: TensorLike, *, negative_slope: float = 0.02) -> Value:
        return self.call('leaky_relu', [x], {'negative_slope': negative_slope})[0]
    def lerp(self, x: TensorLike, y: TensorLike, weight: TensorLike) -> Value:
        return self.call('lerp', [x, y, weight], {})[0]
    def less_equal(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('less_equal', [x, y], {})[0]
    def less_than(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('less_than', [x, y], {})[0]
    def lgamma(self, x: TensorLike) -> Value:
        return self.call('lgamma', [x], {})[0]
    def linear_interp(self, x: TensorLike, out_size: TensorLike | None = None, size_tensor: TensorsLike | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Value:
        return self.call('linear_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]
    def linear_v2(self, input: TensorLike, weight: TensorLike, bias: TensorLike, *, transpose_weight: bool = False) -> Value:
        return self.call('linear_v2', [input, weight, bias], {'transpose_weight': transpose_weight})[0]
    def linspace(self, start: TensorLike, stop: TensorLike, number: TensorLike, *, dtype: DType | str) -> Value:
        return self.call('linspace', [start, stop, number], {'dtype': dtype})[0]
    def log(self, x: TensorLike) -> Value:
        return self.call('log', [x], {})[0]
    def log10(self, x: TensorLike) -> Value:
        return self.call('log10', [x], {})[0]
    def log1p(self, x: TensorLike) -> Value:
        return self.call('log1p', [x], {})[0]
    def log2(self, x: TensorLike) -> Value:
        return self.call('log2', [x], {})[0]
    def log_loss(self, input: TensorLike, label: TensorLike, *, epsilon: float) -> Value:
        return self.call('log_loss', [input, label], {'epsilon': epsilon})[0]
    def log_softmax(self, x: TensorLike, *, axis: int = -1) -> Value:
        return self.call('log_softmax', [x], {'axis': axis})[0]
    def logcumsumexp(self, x: TensorLike, *, axis: int = -1, flatten: bool = False, exclusive: bool = False, reverse: bool = False) -> Value:
        return self.call('logcumsumexp', [x], {'axis': axis, 'flatten': flatten, 'exclusive': exclusive, 'reverse': reverse})[0]
    def logical_and(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('logical_and', [x, y], {})[0]
    def logical_not(self, x: TensorLike) -> Value:
        return self.call('logical_not', [x], {})[0]
    def logical_or(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('logical_or', [x, y], {})[0]
    def logical_xor(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('logical_xor', [x, y], {})[0]
    def logit(self, x: TensorLike, *, eps: float = 1e-06) -> Value:
        return self.call('logit', [x], {'eps': eps})[0]
    def logsigmoid(self, x: TensorLike) -> Value:
        return self.call('logsigmoid', [x], {})[0]
    def logspace(self, start: TensorLike, stop: TensorLike, num: TensorLike, base: TensorLike, *, dtype: DType | str) -> Value:
        return self.call('logspace', [start, stop, num, base], {'dtype': dtype})[0]
    def logsumexp(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False, reduce_all: bool = False) -> Value:
        return self.call('logsumexp', [x], {'axis': axis, 'keepdim': keepdim, 'reduce_all': reduce_all})[0]
    def lp_pool2d(self, x: TensorLike, *, kernel_size: Sequence[int], strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), ceil_mode: bool = False, exclusive: bool = True, data_format: str = 'NCHW', pooling_type: str = '', global_pooling: bool = False, adaptive: bool = False, padding_algorithm: str = 'EXPLICIT', norm_type: float = 0.0) -> Value:
        return self.call('lp_pool2d', [x], {'kernel_size': kernel_size, 'strides': strides, 'paddings': paddings, 'ceil_mode': ceil_mode, 'exclusive': exclusive, 'data_format': data_format, 'pooling_type': pooling_type, 'global_pooling': global_pooling, 'adaptive': adaptive, 'padding_algorithm': padding_algorithm, 'norm_type': norm_type})[0]
    def lrn(self, x: TensorLike, *, n: int = 5, k: float = 2.0, alpha: float = 9.999999747378752e-05, beta: float = 0.75, data_format: str = 'AnyLayout') -> list[Value]:
        return self.call('lrn', [x], {'n': n, 'k': k, 'alpha': alpha, 'beta': beta, 'data_format': data_format})
    def lstsq(self, x: TensorLike, y: TensorLike, rcond: ScalarLike = 0.0, *, driver: str = 'gels') -> list[Value]:
        return self.call('lstsq', [x, y, rcond], {'driver': driver})
    def lu(self, x: TensorLike, *, pivot: bool = True) -> list[Value]:
        return self.call('lu', [x], {'pivot': pivot})
    def lu_solve(self, b: TensorLike, lu: TensorLike, pivots: TensorLike, *, trans: str) -> Value:
        return self.call('lu_solve', [b, lu, pivots], {'trans': trans})[0]
    def lu_unpack(self, x: TensorLike, y: TensorLike, *, unpack_ludata: bool = True, unpack_pivots: bool = True) -> list[Value]:
        return self.call('lu_unpack', [x, y], {'unpack_ludata': unpack_ludata, 'unpack_pivots': unpack_pivots})
    def margin_cross_entropy(self, logits: TensorLike, label: TensorLike, *, return_softmax: bool = False, ring_id: int = 0, rank: int = 0, nranks: int = 1, margin1: float = 1.0, margin2: float = 0.5, margin3: float = 0.0, scale: float = 64.0) -> list[Value]:
        return self.call('margin_cross_entropy', [logits, label], {'return_softmax': return_softmax, 'ring_id': ring_id, 'rank': rank, 'nranks': nranks, 'margin1': margin1, 'margin2': margin2, 'margin3': margin3, 'scale': scale})
    def masked_fill(self, x: TensorLike, mask: TensorLike, value: TensorLike) -> Value:
        return self.call('masked_fill', [x, mask, value], {})[0]
    def masked_select(self, x: TensorLike, mask: TensorLike) -> Value:
        return self.call('masked_select', [x, mask], {})[0]
    def matmul(self, x: TensorLike, y: TensorLike, *, transpose_x: bool = False, transpose_y: bool = False) -> Value:
        return self.call('matmul', [x, y], {'transpose_x': transpose_x, 'transpose_y': transpose_y})[0]
    def matrix_nms(self, bboxes: TensorLike, scores: TensorLike, *, score_threshold: float, nms_top_k: int, keep_top_k: int, post_threshold: float = 0.0, use_gaussian: bool = False, gaussian_sigma: float = 2.0, background_label: int = 0, normalized: bool = True) -> list[Value]:
        return self.call('matrix_nms', [bboxes, scores], {'score_threshold': score_threshold, 'nms_top_k': nms_top_k, 'keep_top_k': keep_top_k, 'post_threshold': post_threshold, 'use_gaussian': use_gaussian, 'gaussian_sigma': gaussian_sigma, 'background_label': background_label, 'normalized': normalized})
    def matrix_power(self, x: TensorLike, *, n: int) -> Value:
        return self.call('matrix_power', [x], {'n': n})[0]
    def matrix_rank(self, x: TensorLike, *, tol: float = 0.0, use_default_tol: bool = True, hermitian: bool = False) -> Value:
        return self.call('matrix_rank', [x], {'tol': tol, 'use_default_tol': use_default_tol, 'hermitian': hermitian})[0]
    def matrix_rank_atol_rtol(self, x: TensorLike, atol: TensorLike, rtol: TensorLike | None = None, *, hermitian: bool = False) -> Value:
        return self.call('matrix_rank_atol_rtol', [x, atol, rtol], {'hermitian': hermitian})[0]
    def matrix_rank_tol(self, x: TensorLike, atol_tensor: TensorLike, *, use_default_tol: bool = True, hermitian: bool = False) -> Value:
        return self.call('matrix_rank_tol', [x, atol_tensor], {'use_default_tol': use_default_tol, 'hermitian': hermitian})[0]
    def max(self, x: TensorLike, axis: IntArrayLike = (), *, keepdim: bool = False) -> Value:
        return self.call('max', [x, axis], {'keepdim': keepdim})[0]
    def max_pool2d_with_index(self, x: TensorLike, *, kernel_size: Sequence[int], strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), global_pooling: bool = False, adaptive: bool = False, ceil_mode: bool = False) -> list[Value]:
        return self.call('max_pool2d_with_index', [x], {'kernel_size': kernel_size, 'strides': strides, 'paddings': paddings, 'global_pooling': global_pooling, 'adaptive': adaptive, 'ceil_mode': ceil_mode})
    def max_pool3d_with_index(self, x: TensorLike, *, kernel_size: Sequence[int], strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), global_pooling: bool = False, adaptive: bool = False, ceil_mode: bool = False) -> list[Value]:
        return self.call('max_pool3d_with_index', [x], {'kernel_size': kernel_size, 'strides': strides, 'paddings': paddings, 'global_pooling': global_pooling, 'adaptive': adaptive, 'ceil_mode': ceil_mode})
    def max_with_index(self, x: TensorLike, *, dim: int, keepdim: bool = False, flatten: bool = False) -> list[Value]:
        return self.call('max_with_index', [x], {'dim': dim, 'keepdim': keepdim, 'flatten': flatten})
    def maximum(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('maximum', [x, y], {})[0]
    def maxout(self, x: TensorLike, *, groups: int, axis: int = 1) -> Value:
        return self.call('maxout', [x], {'groups': groups, 'axis': axis})[0]
    def mean(self, x: TensorLike, axis: IntArrayLike = (), *, keepdim: bool = False) -> Value:
        return self.call('mean', [x, axis], {'keepdim': keepdim})[0]
    def mean_all(self, x: TensorLike) -> Value:
        return self.call('mean_all', [x], {})[0]
    def median(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = True, mode: str = 'avg') -> list[Value]:
        return self.call('median', [x], {'axis': axis, 'keepdim': keepdim, 'mode': mode})
    def memcpy(self, x: TensorLike, *, dst_place_type: int) -> Value:
        return self.call('memcpy', [x], {'dst_place_type': dst_place_type})[0]
    def memory_efficient_attention(self, query: TensorLike, key: TensorLike, value: TensorLike, bias: TensorLike | None, cu_seqlens_q: TensorLike | None, cu_seqlens_k: TensorLike | None, causal_diagonal: TensorLike | None, seqlen_k: TensorLike | None, max_seqlen_q: ScalarLike, max_seqlen_k: ScalarLike, *, causal: bool, dropout_p: float, scale: float, is_test: bool) -> list[Value]:
        return self.call('memory_efficient_attention', [query, key, value, bias, cu_seqlens_q, cu_seqlens_k, causal_diagonal, seqlen_k, max_seqlen_q, max_seqlen_k], {'causal': causal, 'dropout_p': dropout_p, 'scale': scale, 'is_test': is_test})
    def merge_selected_rows(self, x: TensorLike) -> Value:
        return self.call('merge_selected_rows', [x], {})[0]
    def merged_momentum_(self, param: TensorsLike, grad: TensorsLike, velocity: TensorsLike, learning_rate: TensorsLike, master_param: TensorsLike | None = None, *, mu: float, use_nesterov: bool = False, regularization_method: Sequence[str] = (), regularization_coeff: Sequence[float] = (), multi_precision: bool = False, rescale_grad: float = 1.0) -> list[Value]:
        return self.call('merged_momentum_', [param, grad, velocity, learning_rate, master_param], {'mu': mu, 'use_nesterov': use_nesterov, 'regularization_method': regularization_method, 'regularization_coeff': regularization_coeff, 'multi_precision': multi_precision, 'rescale_grad': rescale_grad})
    def meshgrid(self, inputs: TensorsLike) -> Value:
        return self.call('meshgrid', [inputs], {})[0]
    def min(self, x: TensorLike, axis: IntArrayLike = (), *, keepdim: bool = False) -> Value:
        return self.call('min', [x, axis], {'keepdim': keepdim})[0]
    def min_with_index(self, x: TensorLike, *, dim: int, keepdim: bool = False, flatten: bool = False) -> list[Value]:
        return self.call('min_with_index', [x], {'dim': dim, 'keepdim': keepdim, 'flatten': flatten})
    def minimum(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('minimum', [x, y], {})[0]
    def mish(self, x: TensorLike, *, lambda_: float) -> Value:
        return self.call('mish', [x], {'lambda': lambda_})[0]
    def mode(self, x: TensorLike, *, axis: int = -1, keepdim: bool = False) -> list[Value]:
        return self.call('mode', [x], {'axis': axis, 'keepdim': keepdim})
    def momentum_(self, param: TensorLike, grad: TensorLike, velocity: TensorLike, learning_rate: TensorLike, master_param: TensorLike | None = None, *, mu: float, use_nesterov: bool = False, regularization_method: str = '', regularization_coeff: float = 0.0, multi_precision: bool = False, rescale_grad: float = 1.0) -> list[Value]:
        return self.call('momentum_', [param, grad, velocity, learning_rate, master_param], {'mu': mu, 'use_nesterov': use_nesterov, 'regularization_method': regularization_method, 'regularization_coeff': regularization_coeff, 'multi_precision': multi_precision, 'rescale_grad': rescale_grad})
    def moving_average_abs_max_scale(self, x: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, moving_rate: float = 0.8999999761581421, is_test: bool = False) -> list[Value]:
        return self.call('moving_average_abs_max_scale', [x, in_accum, in_state], {'moving_rate': moving_rate, 'is_test': is_test})
    def multi_dot(self, x: TensorsLike) -> Value:
        return self.call('multi_dot', [x], {})[0]
    def multiclass_nms3(self, bboxes: TensorLike, scores: TensorLike, rois_num: TensorLike | None = None, *, score_threshold: float, nms_top_k: int, keep_top_k: int, nms_threshold: float = 0.30000001192092896, normalized: bool = True, nms_eta: float = 1.0, background_label: int = 0) -> list[Value]:
        return self.call('multiclass_nms3', [bboxes, scores, rois_num], {'score_threshold': score_threshold, 'nms_top_k': nms_top_k, 'keep_top_k': keep_top_k, 'nms_threshold': nms_threshold, 'normalized': normalized, 'nms_eta': nms_eta, 'background_label': background_label})
    def multinomial(self, x: TensorLike, num_samples: ScalarLike = 1, *, replacement: bool = False) -> Value:
        return self.call('multinomial', [x, num_samples], {'replacement': replacement})[0]
    def multiplex(self, inputs: TensorsLike, index: TensorLike) -> Value:
        return self.call('multiplex', [inputs, index], {})[0]
    def multiply(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('multiply', [x, y], {})[0]
    def mv(self, x: TensorLike, vec: TensorLike) -> Value:
        return self.call('mv', [x, vec], {})[0]
    def nanmedian(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = True, mode: str = 'avg') -> list[Value]:
        return self.call('nanmedian', [x], {'axis': axis, 'keepdim': keepdim, 'mode': mode})
    def nansum(self, x: TensorLike, *, axis: Sequence[int] = (), dtype: DType | str = 'unset', keepdim: bool = False) -> Value:
        return self.call('nansum', [x], {'axis': axis, 'dtype': dtype, 'keepdim': keepdim})[0]
    def nearest_interp(self, x: TensorLike, out_size: TensorLike | None = None, size_tensor: TensorsLike | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Value:
        return self.call('nearest_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]
    def nextafter(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('nextafter', [x, y], {})[0]
    def nll_loss(self, input: TensorLike, label: TensorLike, weight: TensorLike | None = None, *, ignore_index: int = -100, reduction: str = 'mean') -> list[Value]:
        return self.call('nll_loss', [input, label, weight], {'ignore_index': ignore_index, 'reduction': reduction})
    def nms(self, x: TensorLike, *, threshold: float = 1.0) -> Value:
        return self.call('nms', [x], {'threshold': threshold})[0]
    def nonzero(self, condition: TensorLike) -> Value:
        return self.call('nonzero', [condition], {})[0]
    def norm(self, x: TensorLike, *, axis: int, epsilon: float = 1.000000013351432e-10, is_test: bool = False) -> list[Value]:
        return self.call('norm', [x], {'axis': axis, 'epsilon': epsilon, 'is_test': is_test})
    def not_equal(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('not_equal', [x, y], {})[0]
    def numel(self, x: TensorLike) -> Value:
        return self.call('numel', [x], {})[0]
    def one_hot(self, x: TensorLike, num_classes: ScalarLike) -> Value:
        return self.call('one_hot', [x, num_classes], {})[0]
    def overlap_add(self, x: TensorLike, *, hop_length: int, axis: int = -1) -> Value:
        return self.call('overlap_add', [x], {'hop_length': hop_length, 'axis': axis})[0]
    def p_norm(self, x: TensorLike, *, porder: float = 2.0, axis: int = -1, epsilon: float = 9.999999960041972e-13, keepdim: bool = False, asvector: bool = False) -> Value:
        return self.call('p_norm', [x], {'porder': porder, 'axis': axis, 'epsilon': epsilon, 'keepdim': keepdim, 'asvector': asvector})[0]
    def pad(self, x: TensorLike, pad_value: ScalarLike, *, paddings: Sequence[int]) -> Value:
        return self.call('pad', [x, pad_value], {'paddings': paddings})[0]
    def pad3d(self, x: TensorLike, paddings: IntArrayLike, *, mode: str = 'constant', pad_value: float = 0.0, data_format: str = 'NCDHW') -> Value:
        return self.call('pad3d', [x, paddings], {'mode': mode, 'pad_value': pad_value, 'data_format': data_format})[0]
    def partial_concat(self, x: TensorsLike, *, start_index: int = 0, length: int = -1) -> Value:
        return self.call('partial_concat', [x], {'start_index': start_index, 'length': length})[0]
    def partial_sum(self, x: TensorsLike, *, start_index: int = 0, length: int = -1) -> Value:
        return self.call('partial_sum', [x], {'start_index': start_index, 'length': length})[0]
    def pixel_shuffle(self, x: TensorLike, *, upscale_factor: int = 1, data_format: str = 'NCHW') -> Value:
        return self.call('pixel_shuffle', [x], {'upscale_factor': upscale_factor, 'data_format': data_format})[0]
    def pixel_unshuffle(self, x: TensorLike, *, downscale_factor: int = 1, data_format: str = 'NCHW') -> Value:
        return self.call('pixel_unshuffle', [x], {'downscale_factor': downscale_factor, 'data_format': data_format})[0]
    def poisson(self, x: TensorLike) -> Value:
        return self.call('poisson', [x], {})[0]
    def polygamma(self, x: TensorLike, *, n: int) -> Value:
        return self.call('polygamma', [x], {'n': n})[0]
    def pool2d(self, x: TensorLike, kernel_size: IntArrayLike, *, strides: Sequence[int] = (1, 1), paddings: Sequence[int] = (0, 0), ceil_mode: bool = False, exclusive: bool = True, data_format: str = 'NCHW', pooling_type: str = '', global_pooling: bool = False, adaptive: bool = False, padding_algorithm: str = 'EXPLICIT') -> Value:
        return self.call('pool2d', [x, kernel_size], {'strides': strides, 'paddings': paddings, 'ceil_mode': ceil_mode, 'exclusive': exclusive, 'data_format': data_format, 'pooling_type': pooling_type, 'global_pooling': global_pooling, 'adaptive': adaptive, 'padding_algorithm': padding_algorithm})[0]
    def pool3d(self, x: TensorLike, *, kernel_size: Sequence[int], strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), ceil_mode: bool = False, exclusive: bool = True, data_format: str = 'NCDHW', pooling_type: str = '', global_pooling: bool = False, adaptive: bool = False, padding_algorithm: str = 'EXPLICIT') -> Value:
        return self.call('pool3d', [x], {'kernel_size': kernel_size, 'strides': strides, 'paddings': paddings, 'ceil_mode': ceil_mode, 'exclusive': exclusive, 'data_format': data_format, 'pooling_type': pooling_type, 'global_pooling': global_pooling, 'adaptive': adaptive, 'padding_algorithm': padding_algorithm})[0]
    def pow(self, x: TensorLike, *, y: float = 1.0) -> Value:
        return self.call('pow', [x], {'y': y})[0]
    def prelu(self, x: TensorLike, alpha: TensorLike, *, data_format: str = 'NCHW', mode: str = 'all') -> Value:
        return self.call('prelu', [x, alpha], {'data_format': data_format, 'mode': mode})[0]
    def print(self, x: TensorLike, *, first_n: int = -1, message: str = '', summarize: int = 20, print_tensor_name: bool = True, print_tensor_type: bool = True, print_tensor_shape: bool = True, print_tensor_layout: bool = True, print_tensor_lod: bool = True, print_phase: str = 'BOTH', is_forward: bool = True) -> Value:
        return self.call('print', [x], {'first_n': first_n, 'message': message, 'summarize': summarize, 'print_tensor_name': print_tensor_name, 'print_tensor_type': print_tensor_type, 'print_tensor_shape': print_tensor_shape, 'print_tensor_layout': print_tensor_layout, 'print_tensor_lod': print_tensor_lod, 'print_phase': print_phase, 'is_forward': is_forward})[0]
    def prior_box(self, input: TensorLike, image: TensorLike, *, min_sizes: Sequence[float], max_sizes: Sequence[float] = (), aspect_ratios: Sequence[float] = (), variances: Sequence[float] = (), flip: bool = True, clip: bool = True, step_w: float = 0.0, step_h: float = 0.0, offset: float = 0.5, min_max_aspect_ratios_order: bool = False) -> list[Value]:
        return self.call('prior_box', [input, image], {'min_sizes': min_sizes, 'max_sizes': max_sizes, 'aspect_ratios': aspect_ratios, 'variances': variances, 'flip': flip, 'clip': clip, 'step_w': step_w, 'step_h': step_h, 'offset': offset, 'min_max_aspect_ratios_order': min_max_aspect_ratios_order})
    def prod(self, x: TensorLike, axis: IntArrayLike, *, keepdim: bool = False, reduce_all: bool = False) -> Value:
        return self.call('prod', [x, axis], {'keepdim': keepdim, 'reduce_all': reduce_all})[0]
    def psroi_pool(self, x: TensorLike, boxes: TensorLike, boxes_num: TensorLike | None = None, *, pooled_height: int = 1, pooled_width: int = 1, output_channels: int = 1, spatial_scale: float = 1.0) -> Value:
        return self.call('psroi_pool', [x, boxes, boxes_num], {'pooled_height': pooled_height, 'pooled_width': pooled_width, 'output_channels': output_channels, 'spatial_scale': spatial_scale})[0]
    def put_along_axis(self, arr: TensorLike, indices: TensorLike, values: TensorLike, *, axis: int, reduce: str = 'assign', include_self: bool = True) -> Value:
        return self.call('put_along_axis', [arr, indices, values], {'axis': axis, 'reduce': reduce, 'include_self': include_self})[0]
    def pylayer(self) -> list[Value]:
        return self.call('pylayer', [], {})
    def qr(self, x: TensorLike, *, mode: str = 'reduced') -> list[Value]:
        return self.call('qr', [x], {'mode': mode})
    def quantize_linear(self, x: TensorLike, scale: TensorLike, zero_point: TensorLike, in_accum: TensorLike | None = None, in_state: TensorLike | None = None, *, quant_axis: int = 0, bit_length: int = 8, qmin: int = -128, qmax: int = 127, round_type: int = 0, is_test: bool = True, only_observer: bool = False) -> list[Value]:
        return self.call('quantize_linear', [x, scale, zero_point, in_accum, in_state], {'quant_axis': quant_axis, 'bit_length': bit_length, 'qmin': qmin, 'qmax': qmax, 'round_type': round_type, 'is_test': is_test, 'only_observer': only_observer})
    def randint(self, shape: IntArrayLike, *, low: int, high: int, dtype: DType | str = 'int64') -> Value:
        return self.call('randint', [shape], {'low': low, 'high': high, 'dtype': dtype})[0]
    def randperm(self, *, n: int, dtype: DType | str) -> Value:
        return self.call('randperm', [], {'n': n, 'dtype': dtype})[0]
    def range_v2(self, start: ScalarLike, end: ScalarLike, step: ScalarLike, *, dtype: DType | str = 'float64') -> Value:
        return self.call('range_v2', [start, end, step], {'dtype': dtype})[0]
    def real(self, x: TensorLike) -> Value:
        return self.call('real', [x], {})[0]
    def reciprocal(self, x: TensorLike) -> Value:
        return self.call('reciprocal', [x], {})[0]
    def reduce_as(self, x: TensorLike, target: TensorLike) -> Value:
        return self.call('reduce_as', [x, target], {})[0]
    def relu(self, x: TensorLike) -> Value:
        return self.call('relu', [x], {})[0]
    def relu6(self, x: TensorLike) -> Value:
        return self.call('relu6', [x], {})[0]
    def remainder(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('remainder', [x, y], {})[0]
    def renorm(self, x: TensorLike, *, p: float, axis: int, max_norm: float) -> Value:
        return self.call('renorm', [x], {'p': p, 'axis': axis, 'max_norm': max_norm})[0]
    def repeat_interleave(self, x: TensorLike, *, repeats: int = 0, axis: int = 0, output_size: int = -1) -> Value:
        return self.call('repeat_interleave', [x], {'repeats': repeats, 'axis': axis, 'output_size': output_size})[0]
    def repeat_interleave_with_tensor_index(self, x: TensorLike, repeats: TensorLike, *, axis: int, output_size: int = -1) -> Value:
        return self.call('repeat_interleave_with_tensor_index', [x, repeats], {'axis': axis, 'output_size': output_size})[0]
    def reshape(self, x: TensorLike, shape: IntArrayLike) -> Value:
        return self.call('reshape', [x, shape], {})[0]
    def reverse(self, x: TensorLike, axis: IntArrayLike) -> Value:
        return self.call('reverse', [x, axis], {})[0]
    def rint(self, x: TensorLike) -> Value:
        return self.call('rint', [x], {})[0]
    def rms_norm(self, x: TensorLike, scale: TensorLike | None = None, *, normalized_shape: Sequence[int] = (), epsilon: float = 1e-05) -> list[Value]:
        return self.call('rms_norm', [x, scale], {'normalized_shape': normalized_shape, 'epsilon': epsilon})
    def rnn(self, x: TensorLike, pre_state: TensorsLike, weight_list: TensorsLike, sequence_length: TensorLike | None, dropout_state_in: TensorLike, *, dropout_prob: float = 0.0, is_bidirec: bool = False, input_size: int = 10, hidden_size: int = 100, num_layers: int = 1, mode: str = 'RNN_TANH', seed: int = 0, is_test: bool = False) -> list[Value]:
        return self.call('rnn', [x, pre_state, weight_list, sequence_length, dropout_state_in], {'dropout_prob': dropout_prob, 'is_bidirec': is_bidirec, 'input_size': input_size, 'hidden_size': hidden_size, 'num_layers': num_layers, 'mode': mode, 'seed': seed, 'is_test': is_test})
    def roi_align(self, x: TensorLike, boxes: TensorLike, boxes_num: TensorLike | None = None, *, pooled_height: int = 1, pooled_width: int = 1, spatial_scale: float = 1.0, sampling_ratio: int = -1, aligned: bool = False) -> Value:
        return self.call('roi_align', [x, boxes, boxes_num], {'pooled_height': pooled_height, 'pooled_width': pooled_width, 'spatial_scale': spatial_scale, 'sampling_ratio': sampling_ratio, 'aligned': aligned})[0]
    def roi_pool(self, x: TensorLike, boxes: TensorLike, boxes_num: TensorLike | None = None, *, pooled_height: int = 1, pooled_width: int = 1, spatial_scale: float = 1.0) -> list[Value]:
        return self.call('roi_pool', [x, boxes, boxes_num], {'pooled_height': pooled_height, 'pooled_width': pooled_width, 'spatial_scale': spatial_scale})
    def roll(self, x: TensorLike, shifts: IntArrayLike = (), *, axis: Sequence[int] = ()) -> Value:
        return self.call('roll', [x, shifts], {'axis': axis})[0]
    def round(self, x: TensorLike, *, decimals: int = 0) -> Value:
        return self.call('round', [x], {'decimals': decimals})[0]
    def rrelu(self, x: TensorLike, *, lower: float = 0.125, upper: float = 0.3333333432674408, is_test: bool = False) -> list[Value]:
        return self.call('rrelu', [x], {'lower': lower, 'upper': upper, 'is_test': is_test})
    def rsqrt(self, x: TensorLike) -> Value:
        return self.call('rsqrt', [x], {})[0]
    def scale(self, x: TensorLike, scale: ScalarLike = 1.0, *, bias: float = 0.0, bias_after_scale: bool = True) -> Value:
        return self.call('scale', [x, scale], {'bias': bias, 'bias_after_scale': bias_after_scale})[0]
    def scatter(self, x: TensorLike, index: TensorLike, updates: TensorLike, *, overwrite: bool = True) -> Value:
        return self.call('scatter', [x, index, updates], {'overwrite': overwrite})[0]
    def scatter_nd_add(self, x: TensorLike, index: TensorLike, updates: TensorLike) -> Value:
        return self.call('scatter_nd_add', [x, index, updates], {})[0]
    def searchsorted(self, sorted_sequence: TensorLike, values: TensorLike, *, out_int32: bool = False, right: bool = False) -> Value:
        return self.call('searchsorted', [sorted_sequence, values], {'out_int32': out_int32, 'right': right})[0]
    def segment_pool(self, x: TensorLike, segment_ids: TensorLike, *, pooltype: str = 'SUM') -> list[Value]:
        return self.call('segment_pool', [x, segment_ids], {'pooltype': pooltype})
    def select_input(self, mask: TensorLike, first: TensorLike, second: TensorLike) -> Value:
        return self.call('select_input', [mask, first, second], {})[0]
    def select_output(self, mask: TensorLike, x: TensorLike) -> list[Value]:
        return self.call('select_output', [mask, x], {})
    def selu(self, x: TensorLike, *, scale: float = 1.0507010221481323, alpha: float = 1.6732631921768188) -> Value:
        return self.call('selu', [x], {'scale': scale, 'alpha': alpha})[0]
    def send_u_recv(self, x: TensorLike, src_index: TensorLike, dst_index: TensorLike, out_size: IntArrayLike = (0,), *, reduce_op: str = 'SUM') -> list[Value]:
        return self.call('send_u_recv', [x, src_index, dst_index, out_size], {'reduce_op': reduce_op})
    def send_ue_recv(self, x: TensorLike, y: TensorLike, src_index: TensorLike, dst_index: TensorLike, out_size: IntArrayLike = (0,), *, message_op: str = 'ADD', reduce_op: str = 'SUM') -> list[Value]:
        return self.call('send_ue_recv', [x, y, src_index, dst_index, out_size], {'message_op': message_op, 'reduce_op': reduce_op})
    def send_uv(self, x: TensorLike, y: TensorLike, src_index: TensorLike, dst_index: TensorLike, *, message_op: str = 'ADD') -> Value:
        return self.call('send_uv', [x, y, src_index, dst_index], {'message_op': message_op})[0]
    def sequence_mask(self, x: TensorLike, max_len: ScalarLike, *, out_dtype: DType | str) -> Value:
        return self.call('sequence_mask', [x, max_len], {'out_dtype': out_dtype})[0]
    def set_value(self, x: TensorLike, starts: IntArrayLike, ends: IntArrayLike, steps: IntArrayLike, *, axes: Sequence[int], decrease_axes: Sequence[int] = (), none_axes: Sequence[int] = (), shape: Sequence[int] = (), values: Sequence[builtins.complex]) -> Value:
        return self.call('set_value', [x, starts, ends, steps], {'axes': axes, 'decrease_axes': decrease_axes, 'none_axes': none_axes, 'shape': shape, 'values': values})[0]
    def set_value_with_tensor(self, x: TensorLike, values: TensorLike, starts: IntArrayLike, ends: IntArrayLike, steps: IntArrayLike, *, axes: Sequence[int], decrease_axes: Sequence[int], none_axes: Sequence[int]) -> Value:
        return self.call('set_value_with_tensor', [x, values, starts, ends, steps], {'axes': axes, 'decrease_axes': decrease_axes, 'none_axes': none_axes})[0]
    def sgd_(self, param: TensorLike, learning_rate: TensorLike, grad: TensorLike, master_param: TensorLike | None = None, *, multi_precision: bool = False) -> list[Value]:
        return self.call('sgd_', [param, learning_rate, grad, master_param], {'multi_precision': multi_precision})
    def shape(self, input: TensorLike) -> Value:
        return self.call('shape', [input], {})[0]
    def shape64(self, input: TensorLike) -> Value:
        return self.call('shape64', [input], {})[0]
    def shard_index(self, input: TensorLike, *, index_num: int, nshards: int, shard_id: int, ignore_value: int = -1) -> Value:
        return self.call('shard_index', [input], {'index_num': index_num, 'nshards': nshards, 'shard_id': shard_id, 'ignore_value': ignore_value})[0]
    def share_data(self, x: TensorLike) -> Value:
        return self.call('share_data', [x], {})[0]
    def shuffle_channel(self, x: TensorLike, *, group: int = 1) -> Value:
        return self.call('shuffle_channel', [x], {'group': group})[0]
    def sigmoid(self, x: TensorLike) -> Value:
        return self.call('sigmoid', [x], {})[0]
    def sigmoid_cross_entropy_with_logits(self, x: TensorLike, label: TensorLike, pos_weight: TensorLike | None = None, *, normalize: bool = False, ignore_index: int = -100) -> Value:
        return self.call('sigmoid_cross_entropy_with_logits', [x, label, pos_weight], {'normalize': normalize, 'ignore_index': ignore_index})[0]
    def sign(self, x: TensorLike) -> Value:
        return self.call('sign', [x], {})[0]
    def silu(self, x: TensorLike) -> Value:
        return self.call('silu', [x], {})[0]
    def sin(self, x: TensorLike) -> Value:
        return self.call('sin', [x], {})[0]
    def sinh(self, x: TensorLike) -> Value:
        return self.call('sinh', [x], {})[0]
    def slice(self, input: TensorLike, starts: IntArrayLike, ends: IntArrayLike, *, axes: Sequence[int], infer_flags: Sequence[int] = (), decrease_axis: Sequence[int] = ()) -> Value:
        return self.call('slice', [input, starts, ends], {'axes': axes, 'infer_flags': infer_flags, 'decrease_axis': decrease_axis})[0]
    def slice_array(self, input: Value, starts: IntArrayLike, ends: IntArrayLike) -> Value:
        return self.call('slice_array', [input, starts, ends], {})[0]
    def slice_array_dense(self, input: Value, starts: IntArrayLike) -> Value:
        return self.call('slice_array_dense', [input, starts], {})[0]
    def slogdet(self, x: TensorLike) -> Value:
        return self.call('slogdet', [x], {})[0]
    def slogdet_v2(self, x: TensorLike) -> list[Value]:
        return self.call('slogdet_v2', [x], {})
    def softmax(self, x: TensorLike, *, axis: int = -1) -> Value:
        return self.call('softmax', [x], {'axis': axis})[0]
    def softplus(self, x: TensorLike, *, beta: float = 1.0, threshold: float = 20.0) -> Value:
        return self.call('softplus', [x], {'beta': beta, 'threshold': threshold})[0]
    def softshrink(self, x: TensorLike, *, threshold: float = 0.5) -> Value:
        return self.call('softshrink', [x], {'threshold': threshold})[0]
    def softsign(self, x: TensorLike) -> Value:
        return self.call('softsign', [x], {})[0]
    def solve(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('solve', [x, y], {})[0]
    def spectral_norm(self, weight: TensorLike, u: TensorLike, v: TensorLike, *, dim: int = 0, power_iters: int = 1, eps: float = 9.999999960041972e-13) -> Value:
        return self.call('spectral_norm', [weight, u, v], {'dim': dim, 'power_iters': power_iters, 'eps': eps})[0]
    def split(self, x: TensorLike, sections: IntArrayLike, axis: ScalarLike) -> Value:
        return self.call('split', [x, sections, axis], {})[0]
    def split_with_num(self, x: TensorLike, axis: ScalarLike, *, num: int) -> Value:
        return self.call('split_with_num', [x, axis], {'num': num})[0]
    def sqrt(self, x: TensorLike) -> Value:
        return self.call('sqrt', [x], {})[0]
    def square(self, x: TensorLike) -> Value:
        return self.call('square', [x], {})[0]
    def squared_l2_norm(self, x: TensorLike) -> Value:
        return self.call('squared_l2_norm', [x], {})[0]
    def squeeze(self, x: TensorLike, axis: IntArrayLike = ()) -> Value:
        return self.call('squeeze', [x, axis], {})[0]
    def stack(self, x: TensorsLike, *, axis: int = 0) -> Value:
        return self.call('stack', [x], {'axis': axis})[0]
    def standard_gamma(self, x: TensorLike) -> Value:
        return self.call('standard_gamma', [x], {})[0]
    def stanh(self, x: TensorLike, *, scale_a: float = 0.6700000166893005, scale_b: float = 1.71589994430542) -> Value:
        return self.call('stanh', [x], {'scale_a': scale_a, 'scale_b': scale_b})[0]
    def std(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False, unbiased: bool = True, correction: float = 1.0) -> Value:
        return self.call('std', [x], {'axis': axis, 'keepdim': keepdim, 'unbiased': unbiased, 'correction': correction})[0]
    def stft(self, x: TensorLike, window: TensorLike, *, n_fft: int, hop_length: int, normalized: bool, onesided: bool) -> Value:
        return self.call('stft', [x, window], {'n_fft': n_fft, 'hop_length': hop_length, 'normalized': normalized, 'onesided': onesided})[0]
    def strided_slice(self, x: TensorLike, starts: IntArrayLike, ends: IntArrayLike, strides: IntArrayLike, *, axes: Sequence[int]) -> Value:
        return self.call('strided_slice', [x, starts, ends, strides], {'axes': axes})[0]
    def subtract(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('subtract', [x, y], {})[0]
    def sum(self, x: TensorLike, axis: IntArrayLike = (), *, dtype: DType | str = 'unset', keepdim: bool = False) -> Value:
        return self.call('sum', [x, axis], {'dtype': dtype, 'keepdim': keepdim})[0]
    def svd(self, x: TensorLike, *, full_matrices: bool = False) -> list[Value]:
        return self.call('svd', [x], {'full_matrices': full_matrices})
    def svdvals(self, x: TensorLike) -> Value:
        return self.call('svdvals', [x], {})[0]
    def swiglu(self, x: TensorLike, y: TensorLike | None = None) -> Value:
        return self.call('swiglu', [x, y], {})[0]
    def swish(self, x: TensorLike) -> Value:
        return self.call('swish', [x], {})[0]
    def sync_batch_norm_(self, x: TensorLike, mean: TensorLike, variance: TensorLike, scale: TensorLike, bias: TensorLike, *, is_test: bool, momentum: float, epsilon: float, data_format: str, use_global_stats: bool, trainable_statistics: bool) -> list[Value]:
        return self.call('sync_batch_norm_', [x, mean, variance, scale, bias], {'is_test': is_test, 'momentum': momentum, 'epsilon': epsilon, 'data_format': data_format, 'use_global_stats': use_global_stats, 'trainable_statistics': trainable_statistics})
    def take_along_axis(self, arr: TensorLike, indices: TensorLike, *, axis: int) -> Value:
        return self.call('take_along_axis', [arr, indices], {'axis': axis})[0]
    def tan(self, x: TensorLike) -> Value:
        return self.call('tan', [x], {})[0]
    def tanh(self, x: TensorLike) -> Value:
        return self.call('tanh', [x], {})[0]
    def tanh_shrink(self, x: TensorLike) -> Value:
        return self.call('tanh_shrink', [x], {})[0]
    def temporal_shift(self, x: TensorLike, *, seg_num: int, shift_ratio: float = 0.25, data_format: str = 'NCHW') -> Value:
        return self.call('temporal_shift', [x], {'seg_num': seg_num, 'shift_ratio': shift_ratio, 'data_format': data_format})[0]
    def thresholded_relu(self, x: TensorLike, *, threshold: float = 1.0, value: float = 0.0) -> Value:
        return self.call('thresholded_relu', [x], {'threshold': threshold, 'value': value})[0]
    def tile(self, x: TensorLike, repeat_times: IntArrayLike = ()) -> Value:
        return self.call('tile', [x, repeat_times], {})[0]
    def topk(self, x: TensorLike, k: ScalarLike = 1, *, axis: int = -1, largest: bool = True, sorted: bool = True) -> list[Value]:
        return self.call('topk', [x, k], {'axis': axis, 'largest': largest, 'sorted': sorted})
    def trace(self, x: TensorLike, *, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Value:
        return self.call('trace', [x], {'offset': offset, 'axis1': axis1, 'axis2': axis2})[0]
    def transpose(self, x: TensorLike, *, perm: Sequence[int]) -> Value:
        return self.call('transpose', [x], {'perm': perm})[0]
    def triangular_solve(self, x: TensorLike, y: TensorLike, *, upper: bool = True, transpose: bool = False, unitriangular: bool = False) -> Value:
        return self.call('triangular_solve', [x, y], {'upper': upper, 'transpose': transpose, 'unitriangular': unitriangular})[0]
    def tril(self, x: TensorLike, *, diagonal: int = 0) -> Value:
        return self.call('tril', [x], {'diagonal': diagonal})[0]
    def tril_indices(self, *, rows: int = 0, cols: int = 0, offset: int = 0, dtype: DType | str) -> Value:
        return self.call('tril_indices', [], {'rows': rows, 'cols': cols, 'offset': offset, 'dtype': dtype})[0]
    def trilinear_interp(self, x: TensorLike, out_size: TensorLike | None = None, size_tensor: TensorsLike | None = None, scale_tensor: TensorLike | None = None, *, data_format: str = 'NCHW', out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: Sequence[float] = (), interp_method: str = 'bilinear', align_corners: bool = True, align_mode: int = 1) -> Value:
        return self.call('trilinear_interp', [x, out_size, size_tensor, scale_tensor], {'data_format': data_format, 'out_d': out_d, 'out_h': out_h, 'out_w': out_w, 'scale': scale, 'interp_method': interp_method, 'align_corners': align_corners, 'align_mode': align_mode})[0]
    def triu(self, x: TensorLike, *, diagonal: int = 0) -> Value:
        return self.call('triu', [x], {'diagonal': diagonal})[0]
    def triu_indices(self, *, row: int = 0, col: int = 0, offset: int = 0, dtype: DType | str) -> Value:
        return self.call('triu_indices', [], {'row': row, 'col': col, 'offset': offset, 'dtype': dtype})[0]
    def trunc(self, input: TensorLike) -> Value:
        return self.call('trunc', [input], {})[0]
    def trunc_divide(self, x: TensorLike, y: TensorLike) -> Value:
        return self.call('trunc_divide', [x, y], {})[0]
    def truncated_gaussian_random(self, *, shape: Sequence[int], mean: float = 0.0, std: float = 1.0, seed: int = 0, a: float, b: float, dtype: DType | str = 'float32') -> Value:
        return self.call('truncated_gaussian_random', [], {'shape': shape, 'mean': mean, 'std': std, 'seed': seed, 'a': a, 'b': b, 'dtype': dtype})[0]
    def unbind(self, input: TensorLike, *, axis: int = 0) -> Value:
        return self.call('unbind', [input], {'axis': axis})[0]
    def unfold(self, x: TensorLike, *, kernel_sizes: Sequence[int], strides: Sequence[int], paddings: Sequence[int], dilations: Sequence[int]) -> Value:
        return self.call('unfold', [x], {'kernel_sizes': kernel_sizes, 'strides': strides, 'paddings': paddings, 'dilations': dilations})[0]
    def uniform(self, shape: IntArrayLike, min: ScalarLike, max: ScalarLike, *, dtype: DType | str, seed: int = 0) -> Value:
        return self.call('uniform', [shape, min, max], {'dtype': dtype, 'seed': seed})[0]
    def uniform_inplace(self, x: TensorLike, *, min: float = -1.0, max: float = 1.0, seed: int = 0, diag_num: int = 0, diag_step: int = 0, diag_val: float = 1.0) -> Value:
        return self.call('uniform_inplace', [x], {'min': min, 'max': max, 'seed': seed, 'diag_num': diag_num, 'diag_step': diag_step, 'diag_val': diag_val})[0]
    def uniform_random_batch_size_like(self, input: TensorLike, *, shape: Sequence[int], input_dim_idx: int = 0, output_dim_idx: int = 0, min: float = -1.0, max: float = 1.0, seed: int = 0, diag_num: int = 0, diag_step: int = 0, diag_val: float = 1.0, dtype: DType | str = 'float32') -> Value:
        return self.call('uniform_random_batch_size_like', [input], {'shape': shape, 'input_dim_idx': input_dim_idx, 'output_dim_idx': output_dim_idx, 'min': min, 'max': max, 'seed': seed, 'diag_num': diag_num, 'diag_step': diag_step, 'diag_val': diag_val, 'dtype': dtype})[0]
    def unique(self, x: TensorLike, *, return_index: bool = False, return_inverse: bool = False, return_counts: bool = False, axis: Sequence[int] = (), dtype: DType | str = 'int64', is_sorted: bool = False) -> list[Value]:
        return self.call('unique', [x], {'return_index': return_index, 'return_inverse': return_inverse, 'return_counts': return_counts, 'axis': axis, 'dtype': dtype, 'is_sorted': is_sorted})
    def unique_consecutive(self, x: TensorLike, *, return_inverse: bool = False, return_counts: bool = False, axis: Sequence[int] = (), dtype: DType | str = 'float32') -> list[Value]:
        return self.call('unique_consecutive', [x], {'return_inverse': return_inverse, 'return_counts': return_counts, 'axis': axis, 'dtype': dtype})
    def unpool(self, x: TensorLike, indices: TensorLike, output_size: IntArrayLike, *, ksize: Sequence[int], strides: Sequence[int] = (1, 1), padding: Sequence[int] = (0, 0), data_format: str = 'NCHW') -> Value:
        return self.call('unpool', [x, indices, output_size], {'ksize': ksize, 'strides': strides, 'padding': padding, 'data_format': data_format})[0]
    def unpool3d(self, x: TensorLike, indices: TensorLike, *, ksize: Sequence[int], strides: Sequence[int] = (1, 1, 1), paddings: Sequence[int] = (0, 0, 0), output_size: Sequence[int] = (0, 0, 0), data_format: str = 'NCDHW') -> Value:
        return self.call('unpool3d', [x, indices], {'ksize': ksize, 'strides': strides, 'paddings': paddings, 'output_size': output_size, 'data_format': data_format})[0]
    def unsqueeze(self, x: TensorLike, axis: IntArrayLike = ()) -> Value:
        return self.call('unsqueeze', [x, axis], {})[0]
    def unstack(self, x: TensorLike, *, axis: int = 0, num: int = 0) -> Value:
        return self.call('unstack', [x], {'axis': axis, 'num': num})[0]
    def var(self, x: TensorLike, *, axis: Sequence[int] = (), keepdim: bool = False, unbiased: bool = True, correction: float = 1.0) -> Value:
        return self.call('var', [x], {'axis': axis, 'keepdim': keepdim, 'unbiased': unbiased, 'correction': correction})[0]
    def viterbi_decode(self, potentials: TensorLike, transition_params: TensorLike, lengths: TensorLike, *, include_bos_eos_tag: bool = True) -> list[Value]:
        return self.call('viterbi_decode', [potentials, transition_params, lengths], {'include_bos_eos_tag': include_bos_eos_tag})
    def warpctc(self, logits: TensorLike, label: TensorLike, logits_length: TensorLike | None = None, labels_length: TensorLike | None = None, *, blank: int = 0, norm_by_times: bool = False) -> list[Value]:
        return self.call('warpctc', [logits, label, logits_length, labels_length], {'blank': blank, 'norm_by_times': norm_by_times})
    def weight_dequantize(self, x: TensorLike, scale: TensorLike, *, algo: str = 'weight_only_int8', group_size: int = -1) -> Value:
        return self.call('weight_dequantize', [x, scale], {'algo': algo, 'group_size': group_size})[0]
    def weight_only_linear(self, x: TensorLike, weight: TensorLike, bias: TensorLike | None, weight_scale: TensorLike, *, weight_dtype: str, arch: int = 80, group_size: int = -1) -> Value:
        return self.call('weight_only_linear', [x, weight, bias, weight_scale], {'weight_dtype': weight_dtype, 'arch': arch, 'group_size': group_size})[0]
    def where(self, condition: TensorLike, x: TensorLike, y: TensorLike) -> Value:
        return self.call('where', [condition, x, y], {})[0]
    def while_(self, cond: TensorLike) -> list[Value]:
        return self.call('while', [cond], {})
    def yolo_box(self, x: TensorLike, img_size: TensorLike, *, anchors: Sequence[int] = (), class_num: int = 1, conf_thresh: float = 0.009999999776482582, downsample_ratio: int = 32, clip_bbox: bool = True, scale_x_y: float = 1.0, iou_aware: bool = False, iou_aware_factor: float = 0.5) -> list[Value]:
        return self.call('yolo_box', [x, img_size], {'anchors': anchors, 'class_num': class_num, 'conf_thresh': conf_thresh, 'downsample_ratio': downsample_ratio, 'clip_bbox': clip_bbox, 'scale_x_y': scale_x_y, 'iou_aware': iou_aware, 'iou_aware_factor': iou_aware_factor})
    def yolo_loss(self, x: TensorLike, gt_box: TensorLike, gt_label: TensorLike, gt_score: TensorLike | None = None, *, anchors: Sequence[int] = (), anchor_mask: Sequence[int] = (), class_num: int = 1, ignore_thresh: float = 0.699999988079071, downsample_ratio: int = 32, use_label_smooth: bool = True, scale_x_y: float = 1.0) -> list[Value]:
        return self.call('yolo_loss', [x, gt_box, gt_label, gt_score], {'anchors': anchors, 'anchor_mask': anchor_mask, 'class_num': class_num, 'ignore_thresh': ignore_thresh, 'downsample_ratio': downsample_ratio, 'use_label_smooth': use_label_smooth, 'scale_x_y': scale_x_y})
