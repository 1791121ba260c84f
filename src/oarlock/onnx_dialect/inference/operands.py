"""Reading what is known about an op's operands."""

from __future__ import annotations

from collections.abc import Sequence

from oarlock.errors import ShapeError
from oarlock.ir import Dim, Op, Shape, Value
from oarlock.ir.dims import broadcast_dim, fresh, is_nonnegative

# Slice bounds past either end of any axis.
END = 2**63 - 1
START = -(2**63)
LONGEST_CONTENT = 32


def axis_of(axis: int, rank: int) -> int:
    """`axis` counted from the front."""
    if not -rank <= axis < rank:
        raise ShapeError(f"a tensor of rank {rank} has no axis {axis}")
    return axis % rank


def content_of(value: Value) -> tuple[Dim | None, ...] | None:
    """The elements of a short integer or boolean vector or scalar; None for each unknown one."""
    if value.content is not None:
        return value.content
    shape = value.type.shape
    length = shape[0] if shape else 1
    if len(shape) > 1 or not isinstance(length, int) or length > LONGEST_CONTENT:
        return None
    if value.type.dtype.kind not in "iub":
        return None
    if value.data is None:
        return (None,) * length
    value.content = tuple(map(int, value.data.array().ravel().tolist()))
    return value.content


def entries(value: Value, what: str) -> tuple[Dim | None, ...]:
    """The content of a vector on whose length a rank depends."""
    content = content_of(value)
    if content is None:
        raise ShapeError(f"the length of {what} is not known, so neither is the result's rank")
    return content


def sizes(value: Value, what: str = "the shape") -> list[Dim]:
    dims = [fresh() if entry is None else entry for entry in entries(value, what)]
    if any(isinstance(dim, int) and dim < 0 for dim in dims):
        raise ShapeError(f"{what} {dims} has a negative size")
    return dims


def constant_axes(op: Op, position: int, rank: int) -> list[int] | None:
    """The axes that an optional input names, from the front. Raises if they are not constant."""
    if (operand := op.optional(position)) is None:
        return None
    if (axes := operand.as_ints()) is None:
        raise ShapeError("the axes are known only at run time")
    return [axis_of(axis, rank) for axis in axes]


def broadcast(*shapes: Shape) -> Shape:
    result = shapes[0]
    for shape in shapes[1:]:
        if shape == result or not shape:
            continue
        extra = len(shape) - len(result)
        dims = []
        for pair in zip((1,) * extra + result, (1,) * -extra + shape):
            if (dim := broadcast_dim(*pair)) is None:
                raise ShapeError(f"the shapes {list(result)} and {list(shape)} do not broadcast")
            dims.append(dim)
        result = tuple(dims)
    return result


def same_size(first: Dim, second: Dim, what: str) -> Dim:
    """The better known of two sizes that must be equal."""
    if isinstance(first, int) and isinstance(second, int) and first != second:
        raise ShapeError(f"{what} differ: {first} and {second}")
    return second if isinstance(second, int) else first


def with_dim(shape: Sequence[Dim], axis: int, dim: Dim) -> Shape:
    return (*shape[:axis], dim, *shape[axis + 1 :])


def at_most(first: Dim, second: Dim) -> bool:
    """Whether `first <= second` on every run."""
    return is_nonnegative(second - first)
