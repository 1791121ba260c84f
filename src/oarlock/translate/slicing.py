"""Older slicing ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from typing import NamedTuple

from oarlock.errors import UnsupportedError
from oarlock.ir import ArrayType, Op, Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import as_declared, entries, entry, never_0d_before_2_6, size_of

_BEFORE_FIRST, _PAST_LAST = -(2**31), 2**31 - 1
# Before Paddle 2.5, each element type had a list of its own.
_VALUE_LISTS = [
    "values",
    *(f"{kind}_values" for kind in ("bool", "int32", "int64", "fp16", "fp32", "fp64")),
]


class Bounds(NamedTuple):
    starts: list[Value | int]
    ends: list[Value | int]
    steps: list[Value | int]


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


def _bounds(b: PdBuilder, op: Site, steps_name: str, *, spares_first: bool) -> Bounds:
    axes = op.attr("axes")
    given = op.argument("starts"), op.argument("ends"), op.argument(steps_name) or [1] * len(axes)
    bounds = Bounds(*(entries(b, each, len(axes)) for each in given))
    if op.saved_before(3):
        _respell_backward_ranges(b, op.input("Input"), axes, bounds, spares_first=spares_first)
    return bounds


def _respell_backward_ranges(
    b: PdBuilder, x: Value, axes: list[int], bounds: Bounds, *, spares_first: bool
) -> None:
    """Change bounds from before Paddle 3.0.0 so that, read as in Python, they mean the same.

    Going backwards, a range started no earlier than the first element, and an end of -1 meant
    "through the first". With `spares_first`, no other end reached that element.
    """
    for position, (axis, start, end, step) in enumerate(zip(axes, *bounds)):
        if isinstance(step, int) and step > 0:
            continue
        first = b.subtract(entry(b, 0), size_of(b, x, axis))
        if isinstance(start, Value) or start < -1:
            bounds.starts[position] = b.maximum(entry(b, start), first)
        if isinstance(end, int) and isinstance(step, int) and (end >= -1 or not spares_first):
            bounds.ends[position] = _BEFORE_FIRST if end == -1 else end
            continue
        end, backwards = entry(b, end), b.less_than(entry(b, step), entry(b, 0))
        through_first = b.logical_and(backwards, b.equal(end, entry(b, -1)))
        other = b.maximum(end, first) if spares_first else end
        bounds.ends[position] = b.where(through_first, entry(b, _BEFORE_FIRST), other)


def backward_ranges_of_beta(op: Op, version: int) -> None:
    """The betas of Paddle 3.0 read backward ranges as Paddle 2 did."""
    if version > 1 or not _saved_by_beta(op):
        return
    assert op.block is not None
    b, axes = PdBuilder(op.block), op.attrs["axes"]
    b.origin = op.origin
    with b.at(op):
        bounds = Bounds(*(entries(b, each, len(axes)) for each in op.operands[-3:]))
        _respell_backward_ranges(b, op[0], axes, bounds, spares_first=op.name == "strided_slice")
        starts, ends = (b.combine([entry(b, each) for each in side]) for side in bounds[:2])
    op.set_inputs([*op.inputs[:-3], starts, ends, op.inputs[-1]])


def _saved_by_beta(op: Op) -> bool:
    """They share file version 1 with 3.0.0, but put a `scale` by 1 before each output."""
    block = op.block
    while block is not None and block.parent is not None:
        block = block.parent.block
    assert block is not None
    return all(_is_unscaled(result.made_by("scale")) for result in block.results)


def _is_unscaled(scale: Op | None) -> bool:
    factor = scale[1].made_by("full") if scale and not scale.attrs["bias"] else None
    return factor is not None and factor.attrs["value"] == 1


def crop(b: PdBuilder, op: Site) -> None:
    """The first `crop` may take its shape from another tensor."""
    like, shape = op.optional("Y"), op.attr("shape", [])
    op.emit(shape=shape if like is None else b.shape64(like))
