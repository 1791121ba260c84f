"""Older slicing ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import ArrayType, Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import as_declared, entries, entry, never_0d_before_2_6, size_of

_BEFORE_FIRST, _PAST_LAST = -(2**31), 2**31 - 1
# Before Paddle 2.5, each element type had a list of its own.
_VALUE_LISTS = [
    "values",
    *(f"{kind}_values" for kind in ("bool", "int32", "int64", "fp16", "fp32", "fp64")),
]


def slice_(b: PdBuilder, op: Site) -> None:
    if isinstance(op.input("Input").type, ArrayType):
        from oarlock.translate.arrays import slice_of_array

        slice_of_array(b, op)
    else:
        never_0d_before_2_6(b, op)


def strided_slice(b: PdBuilder, op: Site) -> None:
    x, axes, dropped = op.input("Input"), op.attr("axes"), op.attr("decrease_axis", [])
    if isinstance(x.type, ArrayType):
        raise UnsupportedError("a tensor array cannot be sliced with a step")
    starts, ends, steps = _bounds(b, op, "strides", spares_first=True)
    for position, axis in enumerate(axes):
        if axis in dropped and isinstance(start := starts[position], Value):
            # x[i] is saved as i:i+1, which Paddle reads as the last element for -1.
            is_last = b.equal(entry(b, start), entry(b, -1))
            ends[position] = b.where(is_last, entry(b, _PAST_LAST), entry(b, ends[position]))
    out = b.strided_slice(x, starts, ends, steps, axes=axes)
    op.bind("Out", as_declared(b, op, b.squeeze(out, dropped) if dropped else out))


def set_value(b: PdBuilder, op: Site) -> None:
    starts, ends, steps = _bounds(b, op, "steps", spares_first=False)
    lists, shape = [op.attr(name, []) for name in _VALUE_LISTS], op.attr("shape", [])
    if (tensor := op.optional("ValueTensor")) is not None:
        op.emit("set_value_with_tensor", values=tensor, starts=starts, ends=ends, steps=steps)
    else:
        op.emit(values=max(lists, key=len), shape=shape, starts=starts, ends=ends, steps=steps)


def _bounds(
    b: PdBuilder, op: Site, steps_name: str, *, spares_first: bool
) -> tuple[list[Value | int], list[Value | int], list[Value | int]]:
    """Starts, ends and steps as Python means them.

    Going backwards, Paddle 2 starts no earlier than the first element, and reads an end of -1 as
    "through the first". With `spares_first`, no other end reaches that element.
    """
    x, axes = op.input("Input"), op.attr("axes")
    starts, ends = (entries(b, op.argument(name), len(axes)) for name in ("starts", "ends"))
    steps = entries(b, op.argument(steps_name) or [1] * len(axes), len(axes))
    for position, axis in enumerate(axes if op.saved_before(3) else ()):
        start, end, step = starts[position], ends[position], steps[position]
        if isinstance(step, int) and step > 0:
            continue
        first = b.subtract(entry(b, 0), size_of(b, x, axis))
        if isinstance(start, Value) or start < -1:
            starts[position] = b.maximum(entry(b, start), first)
        if isinstance(end, int) and isinstance(step, int) and (end >= -1 or not spares_first):
            ends[position] = _BEFORE_FIRST if end == -1 else end
            continue
        end, backwards = entry(b, end), b.less_than(entry(b, step), entry(b, 0))
        through_first = b.logical_and(backwards, b.equal(end, entry(b, -1)))
        other = b.maximum(end, first) if spares_first else end
        ends[position] = b.where(through_first, entry(b, _BEFORE_FIRST), other)
    return starts, ends, steps


def crop(b: PdBuilder, op: Site) -> None:
    """The first `crop` may take its shape from another tensor."""
    like, shape = op.optional("Y"), op.attr("shape", [])
    op.emit(shape=shape if like is None else b.shape64(like))
