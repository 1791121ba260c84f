"""Legacy ops that make a tensor, where their meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.ir import F32, Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site

_VALUE_LISTS = (
    "values",
    "fp32_values",
    "fp64_values",
    "int32_values",
    "int64_values",
    "bool_values",
)


def _fill_value(op: Site) -> float:
    # `value` is only a float32; `str_value` has all the digits.
    value, text = op.attr("value", 0.0), op.attr("str_value", "")
    return float(text or value)


def fill_constant(b: PdBuilder, op: Site) -> None:
    number, dtype = _fill_value(op), op.dtype("dtype", 5)
    value = op.optional("ValueTensor")
    shapes = op.optional("ShapeTensor"), op.inputs("ShapeTensorList"), op.attr("shape", [])
    shape = shapes[0] or shapes[1] or shapes[2]
    if value or isinstance(shape, Value) or any(isinstance(size, Value) for size in shape):
        value = value or b.full(shape=[1], value=number, dtype=dtype)
        op.bind("Out", b.full_with_tensor(value, shape, dtype=dtype))
    else:
        op.emit(value=number, dtype=dtype)


def fill_batch(b: PdBuilder, op: Site) -> None:
    op.emit(value=_fill_value(op))


def fill_any(b: PdBuilder, op: Site) -> None:
    """Before Paddle 2.6 the value had an attribute for each kind of element."""
    real, whole = op.attr("value_float", 0.0), op.attr("value_int", 0)
    op.emit(value=op.attr("value", real if op.input("X").dtype.is_float else whole))


def assign_value(b: PdBuilder, op: Site) -> None:
    lists = [op.attr(name, []) for name in _VALUE_LISTS]
    op.emit(values=max(lists, key=len))


def arange(b: PdBuilder, op: Site) -> None:
    op.emit(dtype=op.input("Start").dtype)


def linspace(b: PdBuilder, op: Site) -> None:
    """Paddle 1.x has no `dtype`."""
    op.emit(dtype=op.dtype("dtype") if "dtype" in op.op.attrs else op.input("Start").dtype)


def one_hot(b: PdBuilder, op: Site) -> None:
    """In Paddle 1.x's form, the classes replace a last axis of size 1."""
    x, dtype = op.input("X"), op.dtype("dtype", 5)
    (rows,) = op.emit(x=b.squeeze(x, [-1]) if op.type == "one_hot" else x)
    op.bind("Out", rows if dtype is F32 else b.cast(rows, dtype=dtype))
