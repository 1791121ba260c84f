"""The builder that gradient rules use: pd_op's methods, and idioms of a few ops."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import TypeAlias

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import I64, Dim, DType, Op, Type, Value, constant
from oarlock.ir.dims import UNKNOWN, static
from oarlock.lower.typed_builder import TypedBuilder
from oarlock.lower.windows import is_channels_last
from oarlock.opdefs.generated.builder import PdBuilder

# A number takes the element type of the values beside it.
Term: TypeAlias = "Value | float"
Size: TypeAlias = "Value | int"


def same_size(first: Dim, second: Dim) -> bool:
    return first == second and first is not UNKNOWN


class RuleBuilder(PdBuilder):
    """Builds at the place of a TypedBuilder."""

    def __init__(self, typed: TypedBuilder) -> None:
        self.typed = typed

    def insert(self, op: Op) -> Op:
        return self.typed.insert(op)

    def _lowered(self, value: Value) -> Value:
        lowered = self.typed.types.lowerer.values.get(value)
        return lowered if isinstance(lowered, Value) else value

    def known(self, number: Value) -> float | None:
        """The value of a one-element tensor, if the model fixes it."""
        return self._lowered(number).as_number()

    def as_size(self, size: Value) -> Size:
        number = self.known(size)
        return size if number is None else int(number)

    def known_ints(self, vector: Value) -> list[int] | None:
        return [] if vector.shape == (0,) else self._lowered(vector).as_ints()

    def axis(self, axis: Value | int, rank: int) -> int:
        """An axis counted from 0."""
        if (number := axis if isinstance(axis, int) else self.known(axis)) is None:
            raise UnsupportedError("the axis is known only at run time")
        return int(number) % max(rank, 1)

    def declare(self, x: Value, like: Value) -> Value:
        """Record that `x`, which an op gives, is certain to have the shape of `like`."""
        if x.shape != like.shape and x.rank == like.rank and UNKNOWN not in like.shape:
            shape = [old if isinstance(old, int) else new for old, new in zip(x.shape, like.shape)]
            for value in (x, self._lowered(x)):
                if value.op is not None:
                    value.type = Type(value.dtype, shape)
        return x

    def const(self, number: Term, dtype: DType) -> Value:
        if isinstance(number, Value):
            return self.to(number, dtype)
        return constant(np.array(number, dtype.numpy))

    def to(self, x: Value, dtype: DType) -> Value:
        return x if x.dtype is dtype else self.cast(x, dtype=dtype)

    def _alike(self, *terms: Term) -> list[Value]:
        dtypes = [term.dtype for term in terms if isinstance(term, Value)] or [I64]
        widest = max(dtypes, key=lambda dtype: (dtype.is_float, dtype.is_integer, dtype.itemsize))
        return [self.const(term, widest) for term in terms]

    def plus(self, *terms: Term) -> Value:
        return reduce(self.add, self._alike(*terms))

    def sub(self, x: Term, y: Term) -> Value:
        return self.subtract(*self._alike(x, y))

    def mul(self, *terms: Term) -> Value:
        """A product, in which a mask counts as 0 or 1."""
        return reduce(self.multiply, self._alike(*([term for term in terms if term != 1] or [1])))

    def div(self, x: Term, y: Term) -> Value:
        return self.divide(*self._alike(x, y))

    def neg(self, x: Value) -> Value:
        return self.mul(x, -1)

    def at_most(self, x: Term, y: Term) -> Value:
        return self.minimum(*self._alike(x, y))

    def quotient(self, whole: Size, part: Size) -> Value:
        """How often one size holds another; 0 for two zeros."""
        return self.floor_divide(self.const(whole, I64), self.at_least(part, 1))

    def at_least(self, x: Term, y: Term) -> Value:
        return self.maximum(*self._alike(x, y))

    def gt(self, x: Term, y: Term) -> Value:
        return self.greater_than(*self._alike(x, y))

    def ge(self, x: Term, y: Term) -> Value:
        return self.greater_equal(*self._alike(x, y))

    def eq(self, x: Term, y: Term) -> Value:
        return self.equal(*self._alike(x, y))

    def between(self, x: Value, low: Term, high: Term) -> Value:
        return self.logical_and(self.gt(x, low), self.gt(high, x))

    def unless(self, mask: Value, x: Value, fill: float = 0) -> Value:
        """`x`, but `fill` under the mask, even where `x` is not finite."""
        return self.masked_fill(x, mask, self.const(fill, x.dtype))

    def dim(self, x: Value, axis: int) -> Value:
        """A size of `x`, as a 0-d int64."""
        size = x.shape[axis]
        if isinstance(size, int):
            return self.const(size, I64)
        return self.pick(self.shape64(x), 0, axis % x.rank)

    def dims(self, x: Value) -> list[Value]:
        return [self.dim(x, axis) for axis in range(x.rank)]

    def count(self, x: Value, axes: Iterable[int]) -> Value:
        return self.mul(*(self.dim(x, axis) for axis in axes))

    def vector(self, sizes: Iterable[Size]) -> Value:
        members = [self.const(size, I64) for size in sizes]
        numbers = [self.known(member) for member in members]
        return self.stack(members) if None in numbers else constant(np.array(numbers, np.int64))

    def sizes(self, x: Value) -> Value:
        fixed = static(x.shape)
        return self.shape64(x) if fixed is None else self.vector(fixed)

    def filled(self, sizes: Iterable[Size], fill: float, dtype: DType) -> Value:
        return self.full_with_tensor(self.const(fill, dtype), self.vector(sizes), dtype=dtype)

    def zeros_like(self, x: Value) -> Value:
        return self.full_like(x, 0.0, dtype=x.dtype)

    def zeros_with(self, x: Value, axis: int, size: Size) -> Value:
        """Zeros in the shape of `x`, but for the size of one axis."""
        sizes = self.dims(x)
        return self.filled([*sizes[:axis], size, *sizes[axis + 1 :]], 0, x.dtype)

    def positions(self, count: Size) -> Value:
        return self.arange(0, count, 1, dtype=I64)

    def along(self, vector: Value, axis: int, rank: int) -> Value:
        """A vector, shaped to broadcast along one axis."""
        return self.with_axes(vector, range(1, rank - axis))

    def with_axes(self, x: Value, axes: Iterable[int]) -> Value:
        """`x` with sizes of 1 at these axes of the result."""
        axes = sorted(axes)
        return self.unsqueeze(x, axes) if axes else x

    def shaped(self, x: Value, sizes: Iterable[Size]) -> Value:
        return self.reshape(x, self.vector(sizes))

    def shaped_like(self, x: Value, like: Value) -> Value:
        if x.rank == like.rank and all(map(same_size, x.shape, like.shape)):
            return x
        return self.reshape(x, self.sizes(like))

    def spread(self, x: Value, like: Value) -> Value:
        """`x` broadcast to the shape of `like`."""
        return self.expand(x, self.sizes(like)) if like.rank else self.shaped_like(x, like)

    def move_axis(self, x: Value, source: int, target: int) -> Value:
        perm = list(range(x.rank))
        perm.insert(target % x.rank, perm.pop(source))
        return x if perm == sorted(perm) else self.transpose(x, perm=perm)

    def channels_first(self, x: Value, data_format: str) -> Value:
        return self.move_axis(x, -1, 1) if is_channels_last(data_format) else x

    def in_layout(self, x: Value, data_format: str) -> Value:
        return self.move_axis(x, 1, -1) if is_channels_last(data_format) else x

    def merged(self, x: Value, first: int = 0, last: int = -1) -> Value:
        """`x` with a run of axes as one."""
        return self.flatten(x, start_axis=first, stop_axis=last)

    def narrow(self, x: Value, spans: Mapping[int, tuple[Size, Size]]) -> Value:
        """For some axes, a start and a length."""
        starts = self.vector(start for start, _ in spans.values())
        stops = self.vector(self.plus(*span) for span in spans.values())
        return self.slice(x, starts, stops, axes=list(spans), infer_flags=[-1] * len(spans))

    def pick(self, x: Value, axis: int, index: int) -> Value:
        stop = index + 1
        return self.slice(x, [index], [stop], axes=[axis], infer_flags=[1], decrease_axis=[axis])

    def total(self, x: Value, axes: Iterable[int], keepdim: bool = False) -> Value:
        """A sum over exactly these axes, which may be none."""
        axes = list(axes)
        return self.sum(x, axes, keepdim=keepdim) if axes else x

    def sum_to(self, grad: Value, like: Value, matching: Sequence[int] = ()) -> Value:
        """Undo the broadcasting of `like`. Its `matching` axes, counted from the end, had none."""
        grad = self.total(grad, range(grad.rank - like.rank))
        grad = self.with_axes(grad, range(like.rank - grad.rank))
        differing = [
            axis
            for axis in range(-grad.rank, 0)
            if grad.shape[axis] != 1
            and axis not in matching
            and not same_size(grad.shape[axis], like.shape[axis])
        ]
        grad = self.total(grad, [axis for axis in differing if like.shape[axis] == 1], True)
        doubtful = [axis for axis in differing if not isinstance(like.shape[axis], int)]
        if not doubtful:
            return grad
        # A free size may turn out to be 1. Split the axis into its copies and that size.
        sizes: list[Size] = []
        copies = []
        for axis in range(-grad.rank, 0):
            size = self.dim(grad, axis)
            if axis in doubtful:
                whole, size = size, self.dim(like, axis)
                copies.append(len(sizes))
                sizes.append(self.quotient(whole, size))
            sizes.append(size)
        return self.total(self.shaped(grad, sizes), copies)
