"""One-element vectors in legacy programs: entries of lists, and results that are now 0-d."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from oarlock.errors import ShapeError
from oarlock.ir import I64, Value, VectorType, constant
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def entry(b: PdBuilder, number: Value | int) -> Value:
    """A number or one-element tensor as an int64 vector."""
    if isinstance(number, Value):
        return b.reshape(b.cast(number, dtype=I64), [1])
    return constant(np.array([number], np.int64))


def entries(b: PdBuilder, given: Value | Sequence[Value | int], count: int) -> list[Value | int]:
    """The members of a list that is given as an attribute, as tensors, or as one tensor."""
    if isinstance(given, Value):
        if listed := given.made_by("full_int_array"):
            given = list(listed.attrs["value"])
        elif isinstance(given.type, VectorType):
            given = b.members(given)
        else:
            return [b.slice(given, [i], [i + 1], axes=[0]) for i in range(count)]
    if len(given) != count:
        raise ShapeError(f"a list has {len(given)} entries where {count} are needed")
    return list(given)


def size_of(b: PdBuilder, x: Value, axis: int) -> Value:
    return b.gather(b.shape64(x), np.array([axis % x.rank]))


def as_declared(b: PdBuilder, op: Site, result: Value) -> Value:
    """Before 2.6, a result with one element could be a vector where it is now 0-d."""
    if op.saved_before(2, 6) and op.declared("Out").shape == (1,):
        return b.reshape(result, [-1])
    return result


def never_0d_before_2_6(b: PdBuilder, op: Site) -> None:
    (result,) = op.emit()
    op.bind("Out", as_declared(b, op, result))
