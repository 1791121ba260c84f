"""What the other families' ops mean for complex values, in terms of their real lowerings."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, F32, F64, DType, Value
from oarlock.lower.complex_values import (
    Complex,
    Number,
    conjugate,
    map_parts,
    part_type,
    product,
    real_part,
    squared_magnitude,
    to_complex,
)
from oarlock.lower.registry import LOWERINGS, has_lowering, lowers
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opdefs import lookup

# Ops that move or add up elements, and so treat both parts alike, by the inputs that hold them.
_LINEAR = {
    "x": """assign concat diag diagonal expand expand_as flatten flip frame gather gather_nd
        index_sample index_select masked_select mean mean_all overlap_add pad pad3d reshape
        repeat_interleave repeat_interleave_with_tensor_index reverse roll share_data split
        split_with_num squeeze stack strided_slice sum cumsum tile trace transpose tril triu
        unsqueeze unstack""",
    "input": "broadcast_tensors diag_embed slice unbind",
    "inputs": "add_n meshgrid",
    "arr": "take_along_axis",
    "x y": "add subtract where",
    "x values": "set_value_with_tensor",
    "x value": "index_put",
    "x updates": "scatter scatter_nd_add",
    "x add_value": "index_add",
}
# Products, by the inputs that are their factors.
_BILINEAR = {"x y": "bmm dot kron matmul multiply", "x vec": "mv"}
_OF_SHAPE = "is_empty numel shape shape64"
# Ops that fill a tensor from numbers, by the argument that holds them.
_FILLING = {"value": "full full_like full_with_tensor", "values": "assign_value assign_value_"}


def real_lowering(name: str) -> Callable[..., Any]:
    if not has_lowering(name) or (name, None) not in LOWERINGS:
        raise UnsupportedError(f"it needs pd_op.{name}, which has no lowering")
    return LOWERINGS[name, None]


def _extend(names: str, form: Callable[..., Any], *settings: Any) -> None:
    """Register `form(b, real lowering, arguments by name, *settings)` for each op."""

    def extension(name: str) -> Callable[..., Any]:
        def lowering(b: OnnxBuilder, *inputs: Any, **attrs: Any) -> Any:
            definition = lookup(name)
            assert definition is not None
            keys = [it.name for it in definition.inputs if it.name not in definition.irrelevant]
            arguments = dict(zip(keys, inputs, strict=True), **attrs)
            return form(b, real_lowering(name), arguments, *settings)

        return lowering

    LOWERINGS.update({(name, Complex): extension(name) for name in names.split()})


def _common_type(numbers: list[Number]) -> DType:
    """Legacy programs mix real and complex operands, which their kernels promote."""
    return F64 if any(real_part(number).dtype is F64 for number in numbers) else F32


def _promoted(b: OnnxBuilder, *numbers: Number) -> list[Number]:
    dtype = _common_type(list(numbers))
    return [map_parts(number, lambda part: b.cast(part, dtype)) for number in numbers]


def _linear(
    b: OnnxBuilder, lowering: Callable[..., Any], arguments: dict[str, Any], data: list[str]
) -> Any:
    real = {key: _without_imag(given) for key, given in arguments.items()}
    imag = dict(real)
    groups = {key: v if isinstance(v := arguments[key], list) else [v] for key in data}
    dtype = _common_type([number for group in groups.values() for number in group])
    for key, group in groups.items():
        numbers = [to_complex(b, each).map(lambda part: b.cast(part, dtype)) for each in group]
        pick = slice(None) if isinstance(arguments[key], list) else 0
        real[key] = [number.real for number in numbers][pick]
        imag[key] = [number.imag for number in numbers][pick]
    if (fill := arguments.get("pad_value")) is not None:
        imag["pad_value"] = _imag_of(b, fill)
    results = lowering(b, **real), lowering(b, **imag)
    if isinstance(wanted := arguments.get("dtype"), DType) and wanted.kind in "biuf":
        return results[0]
    return _paired(*results)


def _without_imag(given: Any) -> Any:
    if isinstance(given, list):
        return [_without_imag(member) for member in given]
    if isinstance(given, Complex | complex):
        return given.real
    return part_type(given) if isinstance(given, DType) else given


def _imag_of(b: OnnxBuilder, given: Any) -> Any:
    if isinstance(given, list):
        return [_imag_of(b, member) for member in given]
    return b.const(np.zeros([1] * given.rank), given.dtype) if type(given) is Value else given.imag


def _paired(real: Any, imag: Any) -> Any:
    if isinstance(real, list | tuple):
        return [_paired(*pair) for pair in zip(real, imag, strict=True)]
    if callable(real):
        return lambda: _paired(real(), imag())
    return real and Complex(real, imag)


def _bilinear(
    b: OnnxBuilder, lowering: Callable[..., Any], arguments: dict[str, Any], factors: list[str]
) -> Complex:
    left, right = factors
    x, y = _promoted(b, arguments[left], arguments[right])
    return product(b, x, y, lambda p, q: lowering(b, **arguments | {left: p, right: q}))


def _of_shape(b: OnnxBuilder, lowering: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    return lowering(b, **{key: _without_imag(given) for key, given in arguments.items()})


def _filled(
    b: OnnxBuilder, lowering: Callable[..., Any], arguments: dict[str, Any], key: str
) -> Any:
    real = _of_shape(b, lowering, arguments)
    if arguments["dtype"].kind in "biuf":
        return real
    return Complex(real, _of_shape(b, lowering, arguments | {key: _imag_of(b, arguments[key])}))


def _einsum(b: OnnxBuilder, lowering: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    def expanded(operands: list[Number]) -> Number:
        """Split the first complex operand: the result is linear in it."""
        for at, operand in enumerate(operands):
            if isinstance(operand, Complex):
                real, imag = (
                    expanded([*operands[:at], part, *operands[at + 1 :]])
                    for part in (operand.real, operand.imag)
                )
                if isinstance(real, Complex) and isinstance(imag, Complex):
                    return Complex(b.Sub(real.real, imag.imag), b.Add(real.imag, imag.real))
                return Complex(real_part(real), real_part(imag))
        results = lowering(b, **arguments | {"x": operands})
        return results if isinstance(results, Value) else results[0]

    return [expanded(_promoted(b, *arguments["x"]))]


for _keys, _names in _LINEAR.items():
    _extend(_names, _linear, _keys.split())
for _keys, _names in _BILINEAR.items():
    _extend(_names, _bilinear, _keys.split())
for _keys, _names in _FILLING.items():
    _extend(_names, _filled, _keys)
_extend(_OF_SHAPE, _of_shape)
_extend("einsum", _einsum)


@lowers("cast", on=Complex)
def cast(b: OnnxBuilder, x: Number, *, dtype: DType) -> Number:
    if dtype.is_complex:
        return to_complex(b, map_parts(x, lambda part: b.cast(part, part_type(dtype))))
    if dtype is BOOL and isinstance(x, Complex):
        return b.Or(b.cast(x.real, BOOL), b.cast(x.imag, BOOL))
    return b.cast(real_part(x), dtype)


@lowers("scale", on=Complex)
def scale(
    b: OnnxBuilder, x: Complex, scale: Number, *, bias: complex, bias_after_scale: bool
) -> Complex:
    def shifted(z: Complex) -> Complex:
        pairs = (z.real, bias.real), (z.imag, bias.imag)
        return Complex(*(b.Add(part, shift) if shift else part for part, shift in pairs))

    factor = map_parts(scale, lambda part: b.scalar(part, x.real.dtype))
    if bias_after_scale:
        return shifted(product(b, x, factor, b.Mul))
    return product(b, shifted(x), factor, b.Mul)


@lowers("divide", on=Complex)
def divide(b: OnnxBuilder, x: Number, y: Number) -> Complex:
    x, y = _promoted(b, x, y)
    if not isinstance(y, Complex):
        return product(b, x, y, b.Div)
    # Dividing by the size first keeps the squares from overflowing or vanishing.
    size = b.Max(b.Abs(y.real), b.Abs(y.imag))
    unit = y.map(lambda part: b.Div(part, size))
    divisor = b.Mul(squared_magnitude(b, unit), size)
    return product(b, product(b, x, conjugate(b, unit), b.Mul), divisor, b.Div)


@lowers("reciprocal", on=Complex)
def reciprocal(b: OnnxBuilder, x: Complex) -> Complex:
    return divide(b, b.const(1, x.real.dtype), x)


@lowers("abs", on=Complex)
def magnitude(b: OnnxBuilder, x: Complex) -> Value:
    return b.Sqrt(squared_magnitude(b, x))


@lowers("square", on=Complex)
def square(b: OnnxBuilder, x: Complex) -> Complex:
    return product(b, x, x, b.Mul)


@lowers("exp", on=Complex)
def exp(b: OnnxBuilder, x: Complex) -> Complex:
    turn = Complex(real_lowering("cos")(b, x.imag), real_lowering("sin")(b, x.imag))
    return product(b, b.Exp(x.real), turn, b.Mul)


@lowers("log", on=Complex)
def log(b: OnnxBuilder, x: Complex) -> Complex:
    return Complex(b.Log(magnitude(b, x)), real_lowering("atan2")(b, x.imag, x.real))


@lowers("elementwise_pow", on=Complex)
def elementwise_pow(b: OnnxBuilder, x: Number, y: Number) -> Complex:
    base, exponent = (to_complex(b, each) for each in _promoted(b, x, y))
    # Zero has no logarithm. That of 1 gives the power 0; the others are 0.
    is_zero = b.Equal(squared_magnitude(b, base), 0)
    logarithm = log(b, Complex(b.Where(is_zero, 1, base.real), base.imag))
    vanishes = b.And(is_zero, b.Greater(exponent.real, 0))
    power = exp(b, product(b, logarithm, exponent, b.Mul))
    return power.map(lambda part: b.Where(vanishes, 0, part))


@lowers("pow", on=Complex)
def power(b: OnnxBuilder, x: Complex, *, y: float) -> Complex:
    return square(b, x) if y == 2 else elementwise_pow(b, x, b.const(y, x.real.dtype))


@lowers("sqrt", on=Complex)
def sqrt(b: OnnxBuilder, x: Complex) -> Complex:
    return power(b, x, y=0.5)


@lowers("equal", on=Complex)
def equal(b: OnnxBuilder, x: Number, y: Number) -> Value:
    p, q = (to_complex(b, each) for each in _promoted(b, x, y))
    return b.And(b.Equal(p.real, q.real), b.Equal(p.imag, q.imag))


@lowers("not_equal", on=Complex)
def not_equal(b: OnnxBuilder, x: Number, y: Number) -> Value:
    return b.Not(equal(b, x, y))
