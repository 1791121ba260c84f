"""Quantized layers, brought into the form that runtimes compute in integers.

That form is a Conv or a matrix product whose inputs all come from DequantizeLinear, and for a
Conv, whose result goes straight to a QuantizeLinear. No rule rounds an activation that Paddle
does not.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from oarlock.ir import F32, I8, U8, Array, Op, Value, constant
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.ir.tensor import SMALL, elementwise
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.codes import as_codes, dequantized
from oarlock.optimize.affine import AFFINE_OPS, combined, only_producer, run_ending_at
from oarlock.optimize.weights import along, bias_of, channels_of, typed_op

# Half of int32, which leaves the other half for the sum that the bias is added to.
_LARGEST_BIAS = 2.0**30
# ONNX Runtime carries a grid across these.
_MOVES = ("MaxPool", "Reshape", "Slice", "Squeeze", "Transpose", "Unsqueeze")


class _Weight(NamedTuple):
    codes: Value
    steps: Array  # float64: a single one, or one for each output channel
    axis: int  # of the output channels

    def value(self, b: OnnxBuilder) -> Value:
        return dequantized(b, self.codes, self.steps, self.axis)

    def times(self, factors: Array) -> _Weight:
        steps = self.steps * factors
        require(((steps == 0) | (np.abs(steps) > 1e-30)).all(), "a step would underflow")
        if (steps >= 0).all():
            return self._replace(steps=steps)
        # -128 has no opposite, so its channel keeps a negative step.
        codes = known(self.codes.array, "the weight is not constant")
        others = tuple(each for each in range(codes.ndim) if each != self.axis)
        signs = np.where((steps < 0) & (codes.min(others) > -128), -1, 1).astype(np.int8)
        flipped = constant(codes * along(signs, self.axis, codes.ndim), self.codes.name)
        return self._replace(codes=flipped, steps=steps * signs)

    def at_least(self, smallest: Array) -> _Weight:
        """On a coarser grid, in the channels whose step is below `smallest`."""
        if (np.abs(self.steps) >= smallest).all():
            return self
        steps = np.where(np.abs(self.steps) < smallest, smallest, self.steps)
        codes = known(self.codes.array, "the weight is not constant")
        coarse = np.rint(codes * along(self.steps / steps, self.axis, codes.ndim)).astype(np.int8)
        return self._replace(codes=constant(coarse, self.codes.name), steps=steps)


def _channel_axis(layer: Op) -> int:
    if layer.name == "Conv" or layer.attrs.get("transB"):
        return 0
    require(layer[1].rank == 2, "the weight is not a matrix")
    return 1


def _steps(op: Op) -> Array:
    """The steps of a QuantizeLinear or DequantizeLinear of symmetric int8."""
    zero = known(op.optional(2), "it has no zero point")
    require(zero.dtype is I8 and not any(zero.as_ints() or [1]), "it is not symmetric int8")
    return known(op[1].array, "the step is not constant").astype(np.float64).reshape(-1)


def _weight(layer: Op) -> _Weight:
    op = known(layer[1].made_by("DequantizeLinear"), "the weight is not quantized")
    steps, axis = _steps(op), _channel_axis(layer)
    require(op[0].data and op[0].data.size, "the weight is not constant")
    require(steps.size == 1 or op.attrs["axis"] == axis, "the steps lie along another axis")
    return _Weight(op[0], steps, axis)


@rewrites("Conv|Gemm|MatMul")
def dequantize_operands(b: OnnxBuilder, layer: Op) -> Value:
    """Give a layer that Paddle runs on bare codes the inputs that runtimes look for.

    Before:  Conv(Cast(QuantizeLinear(x, s)), whole numbers)
    After:   Conv(DequantizeLinear(QuantizeLinear(x, s), s), DequantizeLinear(int8, 1 / s))
    """
    cast = known(layer[0].made_by("Cast"), "the input is not bare codes")
    quantizer = known(cast[0].made_by("QuantizeLinear"), "the input is not bare codes")
    steps = _steps(quantizer)
    require(steps.size == 1 and layer[1].data, "the weight is not constant")
    codes = known(as_codes(layer[1]), "the weight is not int8")
    x = b.DequantizeLinear(cast[0], quantizer[1], quantizer[2])
    return b.emit(
        layer.name, [x, dequantized(b, codes, 1 / steps, 0), *layer.inputs[2:]], layer.attrs
    )[0]


@rewrites(AFFINE_OPS)
def fold_into_conv_steps(b: OnnxBuilder, op: Op) -> Value:
    """Scale the steps of a quantized filter, not the result; its codes stay as they are.

    Before:  BatchNormalization(Conv(x, DequantizeLinear(w, s)))
    After:   Conv(x, DequantizeLinear(w, s'), bias)
    """
    ops, source = run_ending_at(op)
    conv = only_producer(source, "Conv")
    weight, affine = _weight(conv), combined(ops, source)
    bias = (bias_of(conv) * affine.scale + affine.shift).astype(np.float32)
    inputs = [conv[0], weight.times(affine.scale).value(b), constant(bias) if bias.any() else None]
    return b.emit("Conv", inputs, conv.attrs)[0]


@rewrites(AFFINE_OPS)
def fold_into_matmul_steps(b: OnnxBuilder, op: Op) -> Value:
    """Scale the steps of a quantized matrix, not the product.

    Before:  MatMul(x, DequantizeLinear(w, s)) * k + c
    After:   MatMul(x, DequantizeLinear(w, s')) + c
    """
    ops, source = run_ending_at(op, op.out.rank - 1)
    product = only_producer(source, "MatMul", "Gemm")
    weight, affine = _weight(product), combined(ops, source)
    require(affine.scales and product.optional(2) is None, "nothing scales a bare product")
    out = b.emit(product.name, [product[0], weight.times(affine.scale).value(b)], product.attrs)[0]
    return b.Add(out, affine.shift.astype(np.float32)) if affine.shifts else out


@rewrites("MatMul", "Add")
def keep_product_integer(b: OnnxBuilder, product: Op, add: Op) -> Value:
    """Spell a bias so that ONNX Runtime does not make a float Gemm of the layer.

    Before:  MatMul(DequantizeLinear(x), DequantizeLinear(w)) + bias
    After:   Gemm(..., bias), which `quantize_bias` completes; or, above rank 2, + bias[1, 1, n]
    """
    bias = add[1] if add[0] is product.out else add[0]
    require(product[0].made_by("DequantizeLinear"), "the input is not quantized")
    require(bias.data and bias.shape == _weight(product).codes.shape[1:], "it is not a bias")
    require(product.out.rank > 1, "the input is a vector")
    if product.out.rank == 2:
        return b.Gemm(product[0], product[1], bias)
    return b.Add(product.out, b.unsqueeze(bias, range(product.out.rank - 1)))


def _is_dequantized(value: Value) -> bool:
    while move := value.made_by(*_MOVES):
        value = move[0]
    return bool(value.made_by("DequantizeLinear"))


def _is_requantized(value: Value) -> bool:
    while (user := value.only_user) and user.name in ("Relu", "Clip", *_MOVES):
        value = user.out
    return all(user.name == "QuantizeLinear" for user in value.users)


@rewrites(AFFINE_OPS)
def scale_codes_by_conv(b: OnnxBuilder, op: Op) -> Value:
    """Spell a batch norm between two grids as a depthwise convolution, which has integer kernels.

    Before:  QuantizeLinear(BatchNormalization(DequantizeLinear(x)))
    After:   QuantizeLinear(Conv(DequantizeLinear(x), DequantizeLinear(127, scale / 127), shift))
    """
    ops, source = run_ending_at(op)
    pair = source.made_by("DequantizeLinear")
    require(pair and pair[0].data is None and source.rank == 4, "the input is not quantized")
    require(_is_requantized(op.out), "the result stays in floats")
    affine, channels = combined(ops, source), channels_of(source)
    scale, shift = (np.broadcast_to(each, channels) for each in (affine.scale, affine.shift))
    codes = (127 * np.sign(scale)).astype(np.int8).reshape(channels, 1, 1, 1)
    weight = dequantized(b, constant(codes), np.abs(scale) / 127, 0)
    return b.Conv(source, weight, shift.astype(np.float32), group=channels)


@rewrites("Conv|Gemm|MatMul")
def unpack_float_weight(b: OnnxBuilder, layer: Op) -> Value:
    """Let ONNX Runtime compute, as it loads, the weight of a layer that has to run in floats.

    Otherwise a Conv gets no blocked kernel, and a MatMul has its input rounded to 8 bits.

    Before:  HardSwish(Conv(x, DequantizeLinear(w, s)))
    After:   HardSwish(Conv(x, Cast(w) * s))
    """
    weight = _weight(layer)
    integer = _is_dequantized(layer[0]) and (layer.name != "Conv" or _is_requantized(layer.out))
    require(not integer, "it has an integer kernel")
    steps = along(weight.steps.astype(np.float32), weight.axis, weight.codes.rank)
    # Built by hand, or it would be folded here and stored as floats.
    floats = typed_op(b, "Cast", [weight.codes], {"to": F32}, layer[1].type)
    scaled = b.Mul(floats, steps)
    return b.emit(layer.name, [layer[0], scaled, *layer.inputs[2:]], layer.attrs)[0]


@rewrites("Conv|Gemm")
def quantize_bias(b: OnnxBuilder, layer: Op) -> Value:
    """Store a bias in the units of the integer sum, which is where integer kernels add it.

    Before:  Conv(DequantizeLinear(x, s), DequantizeLinear(w, t), bias)
    After:   Conv(..., DequantizeLinear(int32, s * t))
    """
    source = known(layer[0].made_by("DequantizeLinear"), "the input is not quantized")
    given = known(layer.optional(2), "it has no bias")
    bias = known(given.array, "the bias is not constant").astype(np.float64)
    weight, step = _weight(layer), _steps(source)
    require(step.size == 1 and bias.shape == layer.out.shape[1:2], "the shapes do not suit")
    require(layer.attrs.get("alpha", 1) == layer.attrs.get("beta", 1) == 1, "it scales its terms")
    require(np.isfinite(bias).all(), "the bias is not finite")
    require(layer.name == "Gemm" or _is_requantized(layer.out), "the result stays in floats")
    # A batch norm can all but switch a channel off. Its bias would then overflow, and its
    # weights, which count for nothing beside that bias, give way.
    weight = weight.at_least(np.abs(bias) / (step * _LARGEST_BIAS))
    units = (step * weight.steps.astype(np.float32)).astype(np.float32)
    require(units.all(), "a step underflows")
    codes = constant(np.rint(bias / units).astype(np.int32), given.name)
    inputs = [layer[0], weight.value(b), dequantized(b, codes, units, 0)]
    return b.emit(layer.name, inputs, layer.attrs)[0]


@rewrites("DequantizeLinear")
def clip_unsigned_codes(b: OnnxBuilder, op: Op) -> Value:
    """Clip after quantizing, so that nothing stands between a layer and its QuantizeLinear.

    The codes become uint8, since ONNX Runtime's x86 kernels take no other activations.

    Before:  DequantizeLinear(QuantizeLinear(Relu(x), s, int8 0))
    After:   DequantizeLinear(Clip(QuantizeLinear(x, s, uint8 0), 0, 127))
    """
    quantizer = known(op[0].made_by("QuantizeLinear"), "it is not half of a pair")
    steps = _steps(quantizer)
    require(steps.size == 1 and _steps(op).size == 1, "it has a step for each channel")
    x, low, high = quantizer[0], -128, 127
    while (limiter := x.made_by("Relu", "Clip")) and len(x.users) == 1:
        if (bounds := _bounds(limiter)) is None:
            break
        codes = np.rint(np.array(bounds, np.float32) / steps.astype(np.float32))
        low, high = np.clip(codes, low, high).tolist()
        x = limiter[0]
    zero = 128 if low < 0 else 0
    unsigned = b.QuantizeLinear(x, quantizer[1], b.const(zero, U8))
    if high - low < 255:
        unsigned = b.Clip(unsigned, int(low + zero), int(high + zero))
    return b.DequantizeLinear(unsigned, op[1], b.const(zero, U8))


@rewrites("Conv|Gemm|MatMul")
def unsign_weight_codes(b: OnnxBuilder, layer: Op) -> Value:
    """Keep sums exact on x86 without VNNI, which adds pairs of uint8 * int8 in 16 bits.

    Before:  Conv(DequantizeLinear(x, s, uint8 128), DequantizeLinear(w, t, int8 0))
    After:   Conv(..., DequantizeLinear(w + 128, t, uint8 128))
    """
    source = known(layer[0].made_by("DequantizeLinear"), "the input is not quantized")
    weight = _weight(layer)
    clip = source[0].made_by("Clip")
    largest = clip and clip.optional(2) and clip[2].as_int()
    require(not largest or largest > 127, "the sums cannot overflow")
    require(layer.attrs.get("group", 1) == 1 or layer[1].shape[1] != 1, "the sums cannot overflow")
    require(layer.name != "Conv" or _is_requantized(layer.out), "the result stays in floats")
    stored = known(weight.codes.data, "the weight is not constant")
    require(stored.size <= SMALL or layer[1].only_user, "the weight is shared")
    codes = elementwise(lambda w: w.view(np.uint8) ^ 128, U8, stored)
    old = known(layer[1].op, "the weight is not quantized")
    zeros = np.full_like(old[2].array, 128, np.uint8)
    (new,) = b.emit(old.name, [constant(codes, weight.codes.name), old[1], zeros], old.attrs)
    return b.emit(layer.name, [layer[0], new, *layer.inputs[2:]], layer.attrs)[0]


def _bounds(limiter: Op) -> tuple[float, float] | None:
    if limiter.name == "Relu":
        return 0, np.inf
    low, high = (
        default if (given := limiter.optional(position)) is None else given.as_number()
        for position, default in ((1, -np.inf), (2, np.inf))
    )
    return (low, high) if low is not None and high is not None and low <= high else None
