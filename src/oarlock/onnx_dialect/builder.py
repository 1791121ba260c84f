"""The builder that lowerings and rewrites use.

`b.Conv(...)` adds that ONNX op. The lower-case methods are idioms of a few ops, which add nothing
where nothing is needed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from oarlock.ir import I64, Dim, DType, Tensor, Type, Value
from oarlock.onnx_dialect import regions
from oarlock.onnx_dialect.emitter import Operand
from oarlock.onnx_dialect.generated.methods import OpMethods
from oarlock.onnx_dialect.inference.operands import END, axis_of, content_of


class OnnxBuilder(OpMethods):
    def dim(self, x: Value, axis: int) -> Value:
        """A size of `x`, as a 0-d int64; a constant if it is known."""
        axis = axis_of(axis, x.rank)
        size = x.shape[axis]
        return self.const(size) if isinstance(size, int) else self.Gather(self.Shape(x), axis)

    def dims(self, x: Value) -> list[Value]:
        return [self.dim(x, axis) for axis in range(x.rank)]

    def elements(self, vector: Value) -> list[Value]:
        """The 0-d elements of a vector of known length; constants where they are known."""
        (length,) = vector.shape
        assert isinstance(length, int), "the length is known only at run time"
        if vector.dtype.is_integer and (numbers := vector.as_ints()) is not None:
            return [self.const(number, vector.dtype) for number in numbers]
        return [self.Gather(vector, index) for index in range(length)]

    def scalar(self, x: Value, dtype: DType | None = None) -> Value:
        """A one-element tensor as a 0-d one."""
        if x.rank:
            x = self.Squeeze(x, list(range(x.rank)))
        return self.cast(x, dtype or x.dtype)

    def reshape(self, x: Value, shape: Operand) -> Value:
        """Reshape to sizes that mean themselves, 0 too. One may be -1, if no other can be 0."""
        target = self.const(shape, I64)
        sizes = content_of(target) or ()
        if sizes == x.shape and target.shape == (x.rank,):
            return x
        may_be_zero = any(not isinstance(size, int) or size == 0 for size in sizes)
        return self.Reshape(x, target, allowzero=may_be_zero and -1 not in sizes)

    def unsqueeze(self, x: Value, axes: Iterable[int]) -> Value:
        axes = list(axes)
        rank = x.rank + len(axes)
        return self.Unsqueeze(x, sorted(axis_of(axis, rank) for axis in axes)) if axes else x

    def squeeze(self, x: Value, axes: Iterable[int]) -> Value:
        axes = sorted({axis_of(axis, x.rank) for axis in axes})
        return self.Squeeze(x, axes) if axes else x

    def transpose(self, x: Value, perm: Iterable[int]) -> Value:
        perm = list(perm)
        return x if perm == list(range(x.rank)) else self.Transpose(x, perm=perm)

    def move_axis(self, x: Value, source: int, target: int) -> Value:
        perm = list(range(x.rank))
        perm.insert(axis_of(target, x.rank), perm.pop(axis_of(source, x.rank)))
        return self.transpose(x, perm)

    def narrow(
        self, x: Value, axis: int, start: Value | int, stop: Value | int = END, step: int = 1
    ) -> Value:
        """`x[start:stop:step]` along one axis."""
        steps = None if step == 1 else [step]
        return self.Slice(x, [start], [stop], [axis_of(axis, x.rank)], steps)

    def stack(self, values: Sequence[Value], axis: int) -> Value:
        return self.Concat(*(self.unsqueeze(value, [axis]) for value in values), axis=axis)

    def full(self, shape: Operand, value: float, dtype: DType) -> Value:
        fill = self.const([value], dtype).data
        assert isinstance(fill, Tensor)
        return self.ConstantOfShape(self.const(shape, I64), value=fill)

    def full_like(self, x: Value, value: float, dtype: DType | None = None) -> Value:
        return self.full(self.Shape(x), value, dtype or x.dtype)

    def arange(self, count: Value | int, dtype: DType = I64) -> Value:
        if isinstance(count, int) and count <= 64:
            return self.const(np.arange(count), dtype)
        return self.cast(self.Range(0, self.scalar(self.const(count, I64)), 1), dtype)

    def declare(self, x: Value, shape: Iterable[Dim]) -> Value:
        """Record sizes of a value just built that inference cannot see. They must be certain."""
        dims = [
            mine if isinstance(mine, int) else new for mine, new in zip(x.shape, shape, strict=True)
        ]
        x.type = type(x.type)(x.dtype, dims)
        return x

    def branch(
        self,
        condition: Value,
        then: Callable[[], Sequence[Value]],
        otherwise: Callable[[], Sequence[Value]],
    ) -> list[Value]:
        """An If, or just one side if the condition is a constant. Ranks must agree."""
        return regions.branch(self, condition, then, otherwise)

    def loop(
        self,
        body: Callable[..., Sequence[Value]],
        carried: Sequence[Value],
        *,
        count: Value | int | None = None,
        condition: Value | None = None,
        types: Sequence[Type] | None = None,
    ) -> list[Value]:
        """A Loop: at most `count` steps, and only while `condition` holds.

        `body(step, *carried)` returns the next condition (only if one was given), the next
        carried values, and then any values to stack over the steps. The results are the last
        carried values, then the stacks. `body` is called again whenever a carried size turns out
        to change, unless `types` already allow for that.
        """
        return regions.loop(self, body, carried, count, condition, types)
