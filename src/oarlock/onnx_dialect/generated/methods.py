"""Generated from the ONNX specification by tools/generate.py: a typed method for each op, as of opset 23."""

from __future__ import annotations

from collections.abc import Sequence

from oarlock.ir import DType, Tensor, Value
from oarlock.onnx_dialect.emitter import Emitter, Operand


class OpMethods(Emitter):
    def Abs(self, x: Operand) -> Value:
        return self.emit('Abs', [x], {})[0]
    def Acos(self, input: Operand) -> Value:
        return self.emit('Acos', [input], {})[0]
    def Acosh(self, input: Operand) -> Value:
        return self.emit('Acosh', [input], {})[0]
    def Add(self, a: Operand, b: Operand) -> Value:
        return self.emit('Add', [a, b], {})[0]
    def AffineGrid(self, theta: Operand, size: Operand, *, align_corners: int = 0) -> Value:
        return self.emit('AffineGrid', [theta, size], {'align_corners': align_corners})[0]
    def And(self, a: Operand, b: Operand) -> Value:
        return self.emit('And', [a, b], {})[0]
    def ArgMax(self, data: Operand, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Value:
        return self.emit('ArgMax', [data], {'axis': axis, 'keepdims': keepdims, 'select_last_index': select_last_index})[0]
    def ArgMin(self, data: Operand, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Value:
        return self.emit('ArgMin', [data], {'axis': axis, 'keepdims': keepdims, 'select_last_index': select_last_index})[0]
    def Asin(self, input: Operand) -> Value:
        return self.emit('Asin', [input], {})[0]
    def Asinh(self, input: Operand) -> Value:
        return self.emit('Asinh', [input], {})[0]
    def Atan(self, input: Operand) -> Value:
        return self.emit('Atan', [input], {})[0]
    def Atanh(self, input: Operand) -> Value:
        return self.emit('Atanh', [input], {})[0]
    def Attention(self, q: Operand, k: Operand, v: Operand, attn_mask: Operand | None = None, past_key: Operand | None = None, past_value: Operand | None = None, *, is_causal: int = 0, kv_num_heads: int | None = None, q_num_heads: int | None = None, qk_matmul_output_mode: int = 0, scale: float | None = None, softcap: float = 0.0, softmax_precision: int | None = None) -> Value:
        return self.emit('Attention', [q, k, v, attn_mask, past_key, past_value], {'is_causal': is_causal, 'kv_num_heads': kv_num_heads, 'q_num_heads': q_num_heads, 'qk_matmul_output_mode': qk_matmul_output_mode, 'scale': scale, 'softcap': softcap, 'softmax_precision': softmax_precision})[0]
    def AveragePool(self, x: Operand, *, auto_pad: str = 'NOTSET', ceil_mode: int = 0, count_include_pad: int = 0, dilations: Sequence[int] | None = None, kernel_shape: Sequence[int], pads: Sequence[int] | None = None, strides: Sequence[int] | None = None) -> Value:
        return self.emit('AveragePool', [x], {'auto_pad': auto_pad, 'ceil_mode': ceil_mode, 'count_include_pad': count_include_pad, 'dilations': dilations, 'kernel_shape': kernel_shape, 'pads': pads, 'strides': strides})[0]
    def BatchNormalization(self, x: Operand, scale: Operand, b: Operand, input_mean: Operand, input_var: Operand, *, epsilon: float = 9.999999747378752e-06, momentum: float = 0.8999999761581421, training_mode: int = 0) -> Value:
        return self.emit('BatchNormalization', [x, scale, b, input_mean, input_var], {'epsilon': epsilon, 'momentum': momentum, 'training_mode': training_mode})[0]
    def BitShift(self, x: Operand, y: Operand, *, direction: str) -> Value:
        return self.emit('BitShift', [x, y], {'direction': direction})[0]
    def BitwiseAnd(self, a: Operand, b: Operand) -> Value:
        return self.emit('BitwiseAnd', [a, b], {})[0]
    def BitwiseNot(self, x: Operand) -> Value:
        return self.emit('BitwiseNot', [x], {})[0]
    def BitwiseOr(self, a: Operand, b: Operand) -> Value:
        return self.emit('BitwiseOr', [a, b], {})[0]
    def BitwiseXor(self, a: Operand, b: Operand) -> Value:
        return self.emit('BitwiseXor', [a, b], {})[0]
    def Cast(self, input: Operand, *, saturate: int = 1, to: DType) -> Value:
        return self.emit('Cast', [input], {'saturate': saturate, 'to': to})[0]
    def Ceil(self, x: Operand) -> Value:
        return self.emit('Ceil', [x], {})[0]
    def Celu(self, x: Operand, *, alpha: float = 1.0) -> Value:
        return self.emit('Celu', [x], {'alpha': alpha})[0]
    def Clip(self, input: Operand, min: Operand | None = None, max: Operand | None = None) -> Value:
        return self.emit('Clip', [input, min, max], {})[0]
    def Col2Im(self, input: Operand, image_shape: Operand, block_shape: Operand, *, dilations: Sequence[int] | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None) -> Value:
        return self.emit('Col2Im', [input, image_shape, block_shape], {'dilations': dilations, 'pads': pads, 'strides': strides})[0]
    def Compress(self, input: Operand, condition: Operand, *, axis: int | None = None) -> Value:
        return self.emit('Compress', [input, condition], {'axis': axis})[0]
    def Concat(self, *inputs: Operand, axis: int) -> Value:
        return self.emit('Concat', [*inputs], {'axis': axis})[0]
    def ConcatFromSequence(self, input_sequence: Operand, *, axis: int, new_axis: int = 0) -> Value:
        return self.emit('ConcatFromSequence', [input_sequence], {'axis': axis, 'new_axis': new_axis})[0]
    def ConstantOfShape(self, input: Operand, *, value: Tensor | None = None) -> Value:
        return self.emit('ConstantOfShape', [input], {'value': value})[0]
    def Conv(self, x: Operand, w: Operand, b: Operand | None = None, *, auto_pad: str = 'NOTSET', dilations: Sequence[int] | None = None, group: int = 1, kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None) -> Value:
        return self.emit('Conv', [x, w, b], {'auto_pad': auto_pad, 'dilations': dilations, 'group': group, 'kernel_shape': kernel_shape, 'pads': pads, 'strides': strides})[0]
    def ConvTranspose(self, x: Operand, w: Operand, b: Operand | None = None, *, auto_pad: str = 'NOTSET', dilations: Sequence[int] | None = None, group: int = 1, kernel_shape: Sequence[int] | None = None, output_padding: Sequence[int] | None = None, output_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None) -> Value:
        return self.emit('ConvTranspose', [x, w, b], {'auto_pad': auto_pad, 'dilations': dilations, 'group': group, 'kernel_shape': kernel_shape, 'output_padding': output_padding, 'output_shape': output_shape, 'pads': pads, 'strides': strides})[0]
    def Cos(self, input: Operand) -> Value:
        return self.emit('Cos', [input], {})[0]
    def Cosh(self, input: Operand) -> Value:
        return self.emit('Cosh', [input], {})[0]
    def CumSum(self, x: Operand, axis: Operand, *, exclusive: int = 0, reverse: int = 0) -> Value:
        return self.emit('CumSum', [x, axis], {'exclusive': exclusive, 'reverse': reverse})[0]
    def DFT(self, input: Operand, dft_length: Operand | None = None, axis: Operand | None = None, *, inverse: int = 0, onesided: int = 0) -> Value:
        return self.emit('DFT', [input, dft_length, axis], {'inverse': inverse, 'onesided': onesided})[0]
    def DeformConv(self, x: Operand, w: Operand, offset: Operand, b: Operand | None = None, mask: Operand | None = None, *, dilations: Sequence[int] | None = None, group: int = 1, kernel_shape: Sequence[int] | None = None, offset_group: int = 1, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None) -> Value:
        return self.emit('DeformConv', [x, w, offset, b, mask], {'dilations': dilations, 'group': group, 'kernel_shape': kernel_shape, 'offset_group': offset_group, 'pads': pads, 'strides': strides})[0]
    def DepthToSpace(self, input: Operand, *, blocksize: int, mode: str = 'DCR') -> Value:
        return self.emit('DepthToSpace', [input], {'blocksize': blocksize, 'mode': mode})[0]
    def DequantizeLinear(self, x: Operand, x_scale: Operand, x_zero_point: Operand | None = None, *, axis: int = 1, block_size: int = 0, output_dtype: int = 0) -> Value:
        return self.emit('DequantizeLinear', [x, x_scale, x_zero_point], {'axis': axis, 'block_size': block_size, 'output_dtype': output_dtype})[0]
    def Det(self, x: Operand) -> Value:
        return self.emit('Det', [x], {})[0]
    def Div(self, a: Operand, b: Operand) -> Value:
        return self.emit('Div', [a, b], {})[0]
    def Dropout(self, data: Operand, ratio: Operand | None = None, training_mode: Operand | None = None, *, seed: int | None = None) -> list[Value]:
        return self.emit('Dropout', [data, ratio, training_mode], {'seed': seed})
    def Einsum(self, *inputs: Operand, equation: str) -> Value:
        return self.emit('Einsum', [*inputs], {'equation': equation})[0]
    def Elu(self, x: Operand, *, alpha: float = 1.0) -> Value:
        return self.emit('Elu', [x], {'alpha': alpha})[0]
    def Equal(self, a: Operand, b: Operand) -> Value:
        return self.emit('Equal', [a, b], {})[0]
    def Erf(self, input: Operand) -> Value:
        return self.emit('Erf', [input], {})[0]
    def Exp(self, input: Operand) -> Value:
        return self.emit('Exp', [input], {})[0]
    def Expand(self, input: Operand, shape: Operand) -> Value:
        return self.emit('Expand', [input, shape], {})[0]
    def Flatten(self, input: Operand, *, axis: int = 1) -> Value:
        return self.emit('Flatten', [input], {'axis': axis})[0]
    def Floor(self, x: Operand) -> Value:
        return self.emit('Floor', [x], {})[0]
    def GRU(self, x: Operand, w: Operand, r: Operand, b: Operand | None = None, sequence_lens: Operand | None = None, initial_h: Operand | None = None, *, activation_alpha: Sequence[float] | None = None, activation_beta: Sequence[float] | None = None, activations: Sequence[str] | None = None, clip: float | None = None, direction: str = 'forward', hidden_size: int | None = None, layout: int = 0, linear_before_reset: int = 0) -> list[Value]:
        return self.emit('GRU', [x, w, r, b, sequence_lens, initial_h], {'activation_alpha': activation_alpha, 'activation_beta': activation_beta, 'activations': activations, 'clip': clip, 'direction': direction, 'hidden_size': hidden_size, 'layout': layout, 'linear_before_reset': linear_before_reset})
    def Gather(self, data: Operand, indices: Operand, *, axis: int = 0) -> Value:
        return self.emit('Gather', [data, indices], {'axis': axis})[0]
    def GatherElements(self, data: Operand, indices: Operand, *, axis: int = 0) -> Value:
        return self.emit('GatherElements', [data, indices], {'axis': axis})[0]
    def GatherND(self, data: Operand, indices: Operand, *, batch_dims: int = 0) -> Value:
        return self.emit('GatherND', [data, indices], {'batch_dims': batch_dims})[0]
    def Gelu(self, x: Operand, *, approximate: str = 'none') -> Value:
        return self.emit('Gelu', [x], {'approximate': approximate})[0]
    def Gemm(self, a: Operand, b: Operand, c: Operand | None = None, *, alpha: float = 1.0, beta: float = 1.0, transA: int = 0, transB: int = 0) -> Value:
        return self.emit('Gemm', [a, b, c], {'alpha': alpha, 'beta': beta, 'transA': transA, 'transB': transB})[0]
    def GlobalAveragePool(self, x: Operand) -> Value:
        return self.emit('GlobalAveragePool', [x], {})[0]
    def GlobalMaxPool(self, x: Operand) -> Value:
        return self.emit('GlobalMaxPool', [x], {})[0]
    def Greater(self, a: Operand, b: Operand) -> Value:
        return self.emit('Greater', [a, b], {})[0]
    def GreaterOrEqual(self, a: Operand, b: Operand) -> Value:
        return self.emit('GreaterOrEqual', [a, b], {})[0]
    def GridSample(self, x: Operand, grid: Operand, *, align_corners: int = 0, mode: str = 'linear', padding_mode: str = 'zeros') -> Value:
        return self.emit('GridSample', [x, grid], {'align_corners': align_corners, 'mode': mode, 'padding_mode': padding_mode})[0]
    def HardSigmoid(self, x: Operand, *, alpha: float = 0.20000000298023224, beta: float = 0.5) -> Value:
        return self.emit('HardSigmoid', [x], {'alpha': alpha, 'beta': beta})[0]
    def HardSwish(self, x: Operand) -> Value:
        return self.emit('HardSwish', [x], {})[0]
    def Identity(self, input: Operand) -> Value:
        return self.emit('Identity', [input], {})[0]
    def InstanceNormalization(self, input: Operand, scale: Operand, b: Operand, *, epsilon: float = 9.999999747378752e-06) -> Value:
        return self.emit('InstanceNormalization', [input, scale, b], {'epsilon': epsilon})[0]
    def IsInf(self, x: Operand, *, detect_negative: int = 1, detect_positive: int = 1) -> Value:
        return self.emit('IsInf', [x], {'detect_negative': detect_negative, 'detect_positive': detect_positive})[0]
    def IsNaN(self, x: Operand) -> Value:
        return self.emit('IsNaN', [x], {})[0]
    def LRN(self, x: Operand, *, alpha: float = 9.999999747378752e-05, beta: float = 0.75, bias: float = 1.0, size: int) -> Value:
        return self.emit('LRN', [x], {'alpha': alpha, 'beta': beta, 'bias': bias, 'size': size})[0]
    def LSTM(self, x: Operand, w: Operand, r: Operand, b: Operand | None = None, sequence_lens: Operand | None = None, initial_h: Operand | None = None, initial_c: Operand | None = None, p: Operand | None = None, *, activation_alpha: Sequence[float] | None = None, activation_beta: Sequence[float] | None = None, activations: Sequence[str] | None = None, clip: float | None = None, direction: str = 'forward', hidden_size: int | None = None, input_forget: int = 0, layout: int = 0) -> list[Value]:
        return self.emit('LSTM', [x, w, r, b, sequence_lens, initial_h, initial_c, p], {'activation_alpha': activation_alpha, 'activation_beta': activation_beta, 'activations': activations, 'clip': clip, 'direction': direction, 'hidden_size': hidden_size, 'input_forget': input_forget, 'layout': layout})
    def LayerNormalization(self, x: Operand, scale: Operand, b: Operand | None = None, *, axis: int = -1, epsilon: float = 9.999999747378752e-06, stash_type: int = 1) -> Value:
        return self.emit('LayerNormalization', [x, scale, b], {'axis': axis, 'epsilon': epsilon, 'stash_type': stash_type})[0]
    def LeakyRelu(self, x: Operand, *, alpha: float = 0.009999999776482582) -> Value:
        return self.emit('LeakyRelu', [x], {'alpha': alpha})[0]
    def Less(self, a: Operand, b: Operand) -> Value:
        return self.emit('Less', [a, b], {})[0]
    def LessOrEqual(self, a: Operand, b: Operand) -> Value:
        return self.emit('LessOrEqual', [a, b], {})[0]
    def Log(self, input: Operand) -> Value:
        return self.emit('Log', [input], {})[0]
    def LogSoftmax(self, input: Operand, *, axis: int = -1) -> Value:
        return self.emit('LogSoftmax', [input], {'axis': axis})[0]
    def LpPool(self, x: Operand, *, auto_pad: str = 'NOTSET', ceil_mode: int = 0, dilations: Sequence[int] | None = None, kernel_shape: Sequence[int], p: int = 2, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None) -> Value:
        return self.emit('LpPool', [x], {'auto_pad': auto_pad, 'ceil_mode': ceil_mode, 'dilations': dilations, 'kernel_shape': kernel_shape, 'p': p, 'pads': pads, 'strides': strides})[0]
    def MatMul(self, a: Operand, b: Operand) -> Value:
        return self.emit('MatMul', [a, b], {})[0]
    def Max(self, *data_0: Operand) -> Value:
        return self.emit('Max', [*data_0], {})[0]
    def MaxPool(self, x: Operand, *, auto_pad: str = 'NOTSET', ceil_mode: int = 0, dilations: Sequence[int] | None = None, kernel_shape: Sequence[int], pads: Sequence[int] | None = None, storage_order: int = 0, strides: Sequence[int] | None = None) -> Value:
        return self.emit('MaxPool', [x], {'auto_pad': auto_pad, 'ceil_mode': ceil_mode, 'dilations': dilations, 'kernel_shape': kernel_shape, 'pads': pads, 'storage_order': storage_order, 'strides': strides})[0]
    def MaxRoiPool(self, x: Operand, rois: Operand, *, pooled_shape: Sequence[int], spatial_scale: float = 1.0) -> Value:
        return self.emit('MaxRoiPool', [x, rois], {'pooled_shape': pooled_shape, 'spatial_scale': spatial_scale})[0]
    def Min(self, *data_0: Operand) -> Value:
        return self.emit('Min', [*data_0], {})[0]
    def Mish(self, x: Operand) -> Value:
        return self.emit('Mish', [x], {})[0]
    def Mod(self, a: Operand, b: Operand, *, fmod: int = 0) -> Value:
        return self.emit('Mod', [a, b], {'fmod': fmod})[0]
    def Mul(self, a: Operand, b: Operand) -> Value:
        return self.emit('Mul', [a, b], {})[0]
    def Multinomial(self, input: Operand, *, dtype: DType | None = None, sample_size: int = 1, seed: float | None = None) -> Value:
        return self.emit('Multinomial', [input], {'dtype': dtype, 'sample_size': sample_size, 'seed': seed})[0]
    def Neg(self, x: Operand) -> Value:
        return self.emit('Neg', [x], {})[0]
    def NonMaxSuppression(self, boxes: Operand, scores: Operand, max_output_boxes_per_class: Operand | None = None, iou_threshold: Operand | None = None, score_threshold: Operand | None = None, *, center_point_box: int = 0) -> Value:
        return self.emit('NonMaxSuppression', [boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold], {'center_point_box': center_point_box})[0]
    def NonZero(self, x: Operand) -> Value:
        return self.emit('NonZero', [x], {})[0]
    def Not(self, x: Operand) -> Value:
        return self.emit('Not', [x], {})[0]
    def OneHot(self, indices: Operand, depth: Operand, values: Operand, *, axis: int = -1) -> Value:
        return self.emit('OneHot', [indices, depth, values], {'axis': axis})[0]
    def Or(self, a: Operand, b: Operand) -> Value:
        return self.emit('Or', [a, b], {})[0]
    def PRelu(self, x: Operand, slope: Operand) -> Value:
        return self.emit('PRelu', [x, slope], {})[0]
    def Pad(self, data: Operand, pads: Operand, constant_value: Operand | None = None, axes: Operand | None = None, *, mode: str = 'constant') -> Value:
        return self.emit('Pad', [data, pads, constant_value, axes], {'mode': mode})[0]
    def Pow(self, x: Operand, y: Operand) -> Value:
        return self.emit('Pow', [x, y], {})[0]
    def QuantizeLinear(self, x: Operand, y_scale: Operand, y_zero_point: Operand | None = None, *, axis: int = 1, block_size: int = 0, output_dtype: int = 0, precision: int = 0, saturate: int = 1) -> Value:
        return self.emit('QuantizeLinear', [x, y_scale, y_zero_point], {'axis': axis, 'block_size': block_size, 'output_dtype': output_dtype, 'precision': precision, 'saturate': saturate})[0]
    def RMSNormalization(self, x: Operand, scale: Operand, *, axis: int = -1, epsilon: float = 9.999999747378752e-06, stash_type: int = 1) -> Value:
        return self.emit('RMSNormalization', [x, scale], {'axis': axis, 'epsilon': epsilon, 'stash_type': stash_type})[0]
    def RNN(self, x: Operand, w: Operand, r: Operand, b: Operand | None = None, sequence_lens: Operand | None = None, initial_h: Operand | None = None, *, activation_alpha: Sequence[float] | None = None, activation_beta: Sequence[float] | None = None, activations: Sequence[str] = ('Tanh', 'Tanh'), clip: float | None = None, direction: str = 'forward', hidden_size: int | None = None, layout: int = 0) -> list[Value]:
        return self.emit('RNN', [x, w, r, b, sequence_lens, initial_h], {'activation_alpha': activation_alpha, 'activation_beta': activation_beta, 'activations': activations, 'clip': clip, 'direction': direction, 'hidden_size': hidden_size, 'layout': layout})
    def RandomNormalLike(self, input: Operand, *, dtype: DType | None = None, mean: float = 0.0, scale: float = 1.0, seed: float | None = None) -> Value:
        return self.emit('RandomNormalLike', [input], {'dtype': dtype, 'mean': mean, 'scale': scale, 'seed': seed})[0]
    def RandomUniformLike(self, input: Operand, *, dtype: DType | None = None, high: float = 1.0, low: float = 0.0, seed: float | None = None) -> Value:
        return self.emit('RandomUniformLike', [input], {'dtype': dtype, 'high': high, 'low': low, 'seed': seed})[0]
    def Range(self, start: Operand, limit: Operand, delta: Operand) -> Value:
        return self.emit('Range', [start, limit, delta], {})[0]
    def Reciprocal(self, x: Operand) -> Value:
        return self.emit('Reciprocal', [x], {})[0]
    def ReduceL1(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceL1', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def ReduceL2(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceL2', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def ReduceLogSumExp(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceLogSumExp', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def ReduceMax(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceMax', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def ReduceMean(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceMean', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def ReduceMin(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceMin', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def ReduceProd(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceProd', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def ReduceSum(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceSum', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def ReduceSumSquare(self, data: Operand, axes: Operand | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Value:
        return self.emit('ReduceSumSquare', [data, axes], {'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes})[0]
    def Relu(self, x: Operand) -> Value:
        return self.emit('Relu', [x], {})[0]
    def Reshape(self, data: Operand, shape: Operand, *, allowzero: int = 0) -> Value:
        return self.emit('Reshape', [data, shape], {'allowzero': allowzero})[0]
    def Resize(self, x: Operand, roi: Operand | None = None, scales: Operand | None = None, sizes: Operand | None = None, *, antialias: int = 0, axes: Sequence[int] | None = None, coordinate_transformation_mode: str = 'half_pixel', cubic_coeff_a: float = -0.75, exclude_outside: int = 0, extrapolation_value: float = 0.0, keep_aspect_ratio_policy: str = 'stretch', mode: str = 'nearest', nearest_mode: str = 'round_prefer_floor') -> Value:
        return self.emit('Resize', [x, roi, scales, sizes], {'antialias': antialias, 'axes': axes, 'coordinate_transformation_mode': coordinate_transformation_mode, 'cubic_coeff_a': cubic_coeff_a, 'exclude_outside': exclude_outside, 'extrapolation_value': extrapolation_value, 'keep_aspect_ratio_policy': keep_aspect_ratio_policy, 'mode': mode, 'nearest_mode': nearest_mode})[0]
    def ReverseSequence(self, input: Operand, sequence_lens: Operand, *, batch_axis: int = 1, time_axis: int = 0) -> Value:
        return self.emit('ReverseSequence', [input, sequence_lens], {'batch_axis': batch_axis, 'time_axis': time_axis})[0]
    def RoiAlign(self, x: Operand, rois: Operand, batch_indices: Operand, *, coordinate_transformation_mode: str = 'half_pixel', mode: str = 'avg', output_height: int = 1, output_width: int = 1, sampling_ratio: int = 0, spatial_scale: float = 1.0) -> Value:
        return self.emit('RoiAlign', [x, rois, batch_indices], {'coordinate_transformation_mode': coordinate_transformation_mode, 'mode': mode, 'output_height': output_height, 'output_width': output_width, 'sampling_ratio': sampling_ratio, 'spatial_scale': spatial_scale})[0]
    def Round(self, x: Operand) -> Value:
        return self.emit('Round', [x], {})[0]
    def STFT(self, signal: Operand, frame_step: Operand, window: Operand | None = None, frame_length: Operand | None = None, *, onesided: int = 1) -> Value:
        return self.emit('STFT', [signal, frame_step, window, frame_length], {'onesided': onesided})[0]
    def ScatterElements(self, data: Operand, indices: Operand, updates: Operand, *, axis: int = 0, reduction: str = 'none') -> Value:
        return self.emit('ScatterElements', [data, indices, updates], {'axis': axis, 'reduction': reduction})[0]
    def ScatterND(self, data: Operand, indices: Operand, updates: Operand, *, reduction: str = 'none') -> Value:
        return self.emit('ScatterND', [data, indices, updates], {'reduction': reduction})[0]
    def Selu(self, x: Operand, *, alpha: float = 1.6732631921768188, gamma: float = 1.0507010221481323) -> Value:
        return self.emit('Selu', [x], {'alpha': alpha, 'gamma': gamma})[0]
    def SequenceAt(self, input_sequence: Operand, position: Operand) -> Value:
        return self.emit('SequenceAt', [input_sequence, position], {})[0]
    def SequenceConstruct(self, *inputs: Operand) -> Value:
        return self.emit('SequenceConstruct', [*inputs], {})[0]
    def SequenceEmpty(self, *, dtype: DType | None = None) -> Value:
        return self.emit('SequenceEmpty', [], {'dtype': dtype})[0]
    def SequenceErase(self, input_sequence: Operand, position: Operand | None = None) -> Value:
        return self.emit('SequenceErase', [input_sequence, position], {})[0]
    def SequenceInsert(self, input_sequence: Operand, tensor: Operand, position: Operand | None = None) -> Value:
        return self.emit('SequenceInsert', [input_sequence, tensor, position], {})[0]
    def SequenceLength(self, input_sequence: Operand) -> Value:
        return self.emit('SequenceLength', [input_sequence], {})[0]
    def Shape(self, data: Operand, *, end: int | None = None, start: int = 0) -> Value:
        return self.emit('Shape', [data], {'end': end, 'start': start})[0]
    def Shrink(self, input: Operand, *, bias: float = 0.0, lambd: float = 0.5) -> Value:
        return self.emit('Shrink', [input], {'bias': bias, 'lambd': lambd})[0]
    def Sigmoid(self, x: Operand) -> Value:
        return self.emit('Sigmoid', [x], {})[0]
    def Sign(self, input: Operand) -> Value:
        return self.emit('Sign', [input], {})[0]
    def Sin(self, input: Operand) -> Value:
        return self.emit('Sin', [input], {})[0]
    def Sinh(self, input: Operand) -> Value:
        return self.emit('Sinh', [input], {})[0]
    def Size(self, data: Operand) -> Value:
        return self.emit('Size', [data], {})[0]
    def Slice(self, data: Operand, starts: Operand, ends: Operand, axes: Operand | None = None, steps: Operand | None = None) -> Value:
        return self.emit('Slice', [data, starts, ends, axes, steps], {})[0]
    def Softmax(self, input: Operand, *, axis: int = -1) -> Value:
        return self.emit('Softmax', [input], {'axis': axis})[0]
    def Softplus(self, x: Operand) -> Value:
        return self.emit('Softplus', [x], {})[0]
    def Softsign(self, input: Operand) -> Value:
        return self.emit('Softsign', [input], {})[0]
    def SpaceToDepth(self, input: Operand, *, blocksize: int) -> Value:
        return self.emit('SpaceToDepth', [input], {'blocksize': blocksize})[0]
    def Split(self, input: Operand, split: Operand | None = None, *, axis: int = 0, num_outputs: int | None = None) -> list[Value]:
        return self.emit('Split', [input, split], {'axis': axis, 'num_outputs': num_outputs})
    def SplitToSequence(self, input: Operand, split: Operand | None = None, *, axis: int = 0, keepdims: int = 1) -> Value:
        return self.emit('SplitToSequence', [input, split], {'axis': axis, 'keepdims': keepdims})[0]
    def Sqrt(self, x: Operand) -> Value:
        return self.emit('Sqrt', [x], {})[0]
    def Squeeze(self, data: Operand, axes: Operand | None = None) -> Value:
        return self.emit('Squeeze', [data, axes], {})[0]
    def Sub(self, a: Operand, b: Operand) -> Value:
        return self.emit('Sub', [a, b], {})[0]
    def Sum(self, *data_0: Operand) -> Value:
        return self.emit('Sum', [*data_0], {})[0]
    def Tan(self, input: Operand) -> Value:
        return self.emit('Tan', [input], {})[0]
    def Tanh(self, input: Operand) -> Value:
        return self.emit('Tanh', [input], {})[0]
    def ThresholdedRelu(self, x: Operand, *, alpha: float = 1.0) -> Value:
        return self.emit('ThresholdedRelu', [x], {'alpha': alpha})[0]
    def Tile(self, input: Operand, repeats: Operand) -> Value:
        return self.emit('Tile', [input, repeats], {})[0]
    def TopK(self, x: Operand, k: Operand, *, axis: int = -1, largest: int = 1, sorted: int = 1) -> list[Value]:
        return self.emit('TopK', [x, k], {'axis': axis, 'largest': largest, 'sorted': sorted})
    def Transpose(self, data: Operand, *, perm: Sequence[int] | None = None) -> Value:
        return self.emit('Transpose', [data], {'perm': perm})[0]
    def Trilu(self, input: Operand, k: Operand | None = None, *, upper: int = 1) -> Value:
        return self.emit('Trilu', [input, k], {'upper': upper})[0]
    def Unique(self, x: Operand, *, axis: int | None = None, sorted: int = 1) -> list[Value]:
        return self.emit('Unique', [x], {'axis': axis, 'sorted': sorted})
    def Unsqueeze(self, data: Operand, axes: Operand) -> Value:
        return self.emit('Unsqueeze', [data, axes], {})[0]
    def Where(self, condition: Operand, x: Operand, y: Operand) -> Value:
        return self.emit('Where', [condition, x, y], {})[0]
    def Xor(self, a: Operand, b: Operand) -> Value:
        return self.emit('Xor', [a, b], {})[0]
