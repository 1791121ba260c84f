"""Quantization. Paddle's scale is the largest magnitude; ONNX's is the step between two codes.

Paddle keeps codes in float tensors. Where they fit int8 and the scale is a constant, they become
QuantizeLinear and DequantizeLinear; otherwise the arithmetic is spelled out.
"""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import F32, I8, Array, Value, constant
from oarlock.lower.box_lists import round_half_away
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.codes import as_codes, dequantized

_FLOAT8_BOUNDS = (448, 57344)
# QuantizeLinear rounds ties to even. A step that is shorter by two units in the last place
# makes them fall away from zero.
_TIES_AWAY = 1 - 2.0**-22

Results: TypeAlias = "tuple[Value | None, ...]"


class Grid(NamedTuple):
    """The codes up to `bound`, which stands for `scale`: one scale, or one along `axis`."""

    scale: Value
    bound: int
    round_type: int = 0  # 0 rounds ties to even; otherwise they go away from zero
    axis: int = -1

    @property
    def lowest(self) -> int:
        return -self.bound if self.round_type else -self.bound - 1

    def steps(self) -> Array | None:
        """ONNX's scale, if there is one that every runtime takes."""
        scales = self.scale.array
        if scales is None or self.scale.dtype is not F32 or self.bound > 127:
            return None
        steps = (scales.reshape(-1) / np.float32(self.bound)).astype(np.float32)
        return steps if np.isfinite(steps).all() and (steps >= 0).all() else None


def _bound(bits: int) -> int:
    return (1 << max(bits - 1, 0)) - 1


def _spread(b: OnnxBuilder, scale: Value, x: Value, axis: int) -> Value:
    """`scale`, shaped to broadcast against `x`."""
    if axis < 0:
        return b.Gather(b.reshape(scale, [-1]), 0)
    return b.reshape(scale, [-1, *[1] * (x.rank - axis - 1)])


def _inverse(scale: Array) -> Array:
    return 1 / np.where(scale <= 1e-30, scale + np.float32(1e-6), scale)


def _exact_codes(b: OnnxBuilder, x: Value, grid: Grid) -> Value:
    """The codes, by the operations of Paddle's kernel, so that ties fall the same way."""
    scale = _spread(b, b.cast(grid.scale, x.dtype), x, grid.axis)
    if (scales := scale.array) is None:
        safe = b.Where(b.Greater(scale, 1e-30), scale, b.Add(scale, 1e-6))
        factor = b.Mul(b.Reciprocal(safe), grid.bound)
    else:
        factor = b.const(np.asarray(grid.bound * _inverse(scales)), x.dtype)
    if (weight := x.array) is not None and (factors := factor.array) is not None:
        scaled = weight * factors
        if grid.round_type:
            scaled = np.trunc(scaled + np.copysign(np.nextafter(np.float32(0.5), 0), scaled))
        return constant(np.asarray(np.clip(np.rint(scaled), grid.lowest, grid.bound)), x.name)
    if grid.round_type:
        return round_half_away(b, b.Mul(b.Min(b.Max(x, b.Neg(scale)), scale), factor))
    return b.Clip(b.Round(b.Mul(x, factor)), grid.lowest, grid.bound)


def _codes(b: OnnxBuilder, x: Value, grid: Grid) -> Value:
    """The codes as floats, from a QuantizeLinear where one can give them."""
    steps = grid.steps()
    if x.data is not None or x.dtype is not F32 or steps is None or steps.size != 1:
        return _exact_codes(b, x, grid)
    step = float(steps[0]) * (_TIES_AWAY if grid.round_type else 1)
    if step < 1e-30:
        return _exact_codes(b, x, grid)
    if grid.bound < 127:
        x = b.Clip(x, grid.lowest * step, grid.bound * step)
    elif grid.round_type and not _never_negative(x):
        x = b.Clip(x, grid.lowest * step)
    return b.cast(b.QuantizeLinear(x, b.const(step, F32), b.const(0, I8)), F32)


def _never_negative(x: Value) -> bool:
    low = clip.optional(1) if (clip := x.made_by("Clip")) else None
    return bool(x.made_by("Relu")) or (low is not None and low.as_number() == 0)


def _requantized(b: OnnxBuilder, codes: Value, grid: Grid) -> Value:
    """`codes` from a QuantizeLinear, if they are `_exact_codes` on this very grid."""
    clip = codes.made_by("Clip")
    rounding = clip and clip[0].made_by("Round")
    product = rounding and rounding[0].made_by("Mul")
    steps = grid.steps()
    if not (clip and product) or steps is None or steps.size != 1:
        return codes
    bounds = [value.as_number() for value in clip.operands[1:]]
    undone = abs((product[1].as_number() or 0) * float(steps[0]) - 1) < 1e-6
    same = undone and bounds == [grid.lowest, grid.bound] and product[0].shape == codes.shape
    return _codes(b, product[0], grid) if same else codes


def _values(b: OnnxBuilder, codes: Value, grid: Grid) -> Value:
    steps = grid.steps()
    if steps is not None and (stored := as_codes(codes)) is not None:
        quantizer = stored.made_by("QuantizeLinear")
        if quantizer and np.allclose(steps, quantizer[1].as_number() or 0, 1e-6, 0):
            return b.DequantizeLinear(stored, quantizer[1], quantizer[2])
        return dequantized(b, stored, steps, grid.axis)
    step = b.Div(_spread(b, grid.scale, codes, grid.axis), grid.bound)
    return b.Mul(b.cast(codes, step.dtype), step)


def _rounded(b: OnnxBuilder, x: Value, grid: Grid) -> Value:
    return _values(b, _codes(b, x, grid), grid)


def _own_grid(b: OnnxBuilder, x: Value, bits: int, round_type: int, axis: int = -1) -> Grid:
    """The grid that just holds `x`, or each of its slices along `axis`."""
    others = [each for each in range(x.rank) if each != axis]
    if (weight := x.array) is not None:
        scale = constant(np.abs(weight).max(tuple(others), initial=0).reshape(-1))
    else:
        scale = b.reshape(b.ReduceMax(b.Abs(x), others) if others else b.Abs(x), [-1])
    return Grid(scale, _bound(bits), round_type, axis)


def _require_frozen(is_test: bool) -> None:
    if not is_test:
        raise UnsupportedError(
            "it is in training mode, in which every call changes its scale",
            cure="call eval() on the model, or clone the program for_test, before saving it",
        )


def _integer_grid(scale: Value, qmax: int, round_type: int, axis: int) -> Grid:
    if qmax in _FLOAT8_BOUNDS:
        raise UnsupportedError("it quantizes to float8", cure="quantize the model to int8")
    return Grid(scale, qmax, round_type, axis)


@lowers("quantize_linear")
def quantize_linear(
    b: OnnxBuilder,
    x: Value,
    scale: Value,
    in_accum: Value | None,
    in_state: Value | None,
    *,
    quant_axis: int,
    qmax: int,
    round_type: int,
    is_test: bool,
    only_observer: bool,
) -> Results:
    _require_frozen(is_test)
    if not only_observer:
        grid = _integer_grid(scale, qmax, round_type, quant_axis)
        # The codes may be a result, so they are exact; dequantize_linear finds its pair.
        x = _codes(b, x, grid) if round_type else _exact_codes(b, x, grid)
    return x, in_state, in_accum, scale


@lowers("dequantize_linear")
def dequantize_linear(
    b: OnnxBuilder,
    x: Value,
    scale: Value,
    in_accum: Value | None,
    in_state: Value | None,
    *,
    quant_axis: int,
    qmax: int,
    only_observer: bool,
) -> Results:
    if not only_observer:
        grid = _integer_grid(scale, qmax, 0, quant_axis)
        x = _values(b, _requantized(b, x, grid), grid)
    return x, in_state, in_accum, scale


@lowers("fake_quantize_abs_max")
def fake_quantize_abs_max(b: OnnxBuilder, x: Value, *, bit_length: int, round_type: int) -> Results:
    grid = _own_grid(b, x, bit_length, round_type)
    return _codes(b, x, grid), grid.scale


@lowers("fake_quantize_dequantize_abs_max")
def fake_quantize_dequantize_abs_max(
    b: OnnxBuilder, x: Value, *, bit_length: int, round_type: int
) -> Results:
    grid = _own_grid(b, x, bit_length, round_type)
    return _rounded(b, x, grid), grid.scale


@lowers("fake_channel_wise_quantize_abs_max")
def fake_channel_wise_quantize_abs_max(
    b: OnnxBuilder, x: Value, *, bit_length: int, round_type: int, quant_axis: int, is_test: bool
) -> Results:
    if is_test:
        raise UnsupportedError("with is_test, Paddle takes its scales from its own result")
    grid = _own_grid(b, x, bit_length, round_type, quant_axis)
    return _codes(b, x, grid), grid.scale


@lowers("fake_channel_wise_quantize_dequantize_abs_max")
def fake_channel_wise_quantize_dequantize_abs_max(
    b: OnnxBuilder, x: Value, *, bit_length: int, round_type: int, quant_axis: int
) -> Results:
    grid = _own_grid(b, x, bit_length, round_type, quant_axis)
    return _rounded(b, x, grid), grid.scale


@lowers("fake_quantize_range_abs_max")
def fake_quantize_range_abs_max(
    b: OnnxBuilder, x: Value, in_scale: Value, *, bit_length: int, is_test: bool, round_type: int
) -> Results:
    _require_frozen(is_test)
    return _codes(b, x, Grid(in_scale, _bound(bit_length), round_type)), in_scale


@lowers("fake_quantize_moving_average_abs_max")
def fake_quantize_moving_average_abs_max(
    b: OnnxBuilder, x: Value, in_scale: Value, *, bit_length: int, is_test: bool, round_type: int
) -> Results:
    _require_frozen(is_test)
    return _codes(b, x, Grid(in_scale, _bound(bit_length), round_type)), in_scale


@lowers("fake_quantize_dequantize_moving_average_abs_max")
def fake_quantize_dequantize_moving_average_abs_max(
    b: OnnxBuilder, x: Value, in_scale: Value, *, bit_length: int, is_test: bool, round_type: int
) -> Results:
    _require_frozen(is_test)
    return _rounded(b, x, Grid(in_scale, _bound(bit_length), round_type)), in_scale


@lowers("moving_average_abs_max_scale")
def moving_average_abs_max_scale(
    b: OnnxBuilder, x: Value, in_accum: Value | None, in_state: Value | None, *, is_test: bool
) -> Results:
    return (x, None, in_state, in_accum) if is_test else (x,)


@lowers("fake_dequantize_max_abs")
def fake_dequantize_max_abs(b: OnnxBuilder, x: Value, scale: Value, *, max_range: float) -> Value:
    if max_range == 127:
        return _values(b, x, Grid(scale, 127))
    return b.Mul(x, b.Div(_spread(b, scale, x, -1), max_range))


@lowers("fake_channel_wise_dequantize_max_abs")
def fake_channel_wise_dequantize_max_abs(
    b: OnnxBuilder,
    x: Value,
    scales: list[Value],
    *,
    quant_bits: list[int],
    quant_axis: int,
    x_num_col_dims: int,
) -> Value:
    if len(scales) == 1:
        return _values(b, x, Grid(scales[0], _bound(quant_bits[0]), axis=quant_axis))
    # `x` sums products of the codes of a weight and an activation, so it has both their steps.
    of_weight, of_activation = scales
    step = b.Div(_spread(b, of_activation, x, -1), _bound(quant_bits[0]) * _bound(quant_bits[1]))
    return b.Mul(x, b.Mul(_spread(b, of_weight, x, x_num_col_dims), step))
