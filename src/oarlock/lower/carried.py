"""How each kind of value is carried from one step of a Loop to the next.

A carrier outlives one lowering of its loop, and remembers what that showed: which sizes change,
and whether a list is needed whole.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, I64, ArrayType, Block, Dim, DType, Op, Type, Value
from oarlock.ir.dims import fresh, now
from oarlock.lower.complex_values import Complex
from oarlock.lower.paths import conformed, converts_exactly, is_single, mismatch
from oarlock.lower.tensor_lists import (
    Growing,
    Growth,
    Piece,
    Pieces,
    Sequenced,
    TensorList,
    common_element,
    empty_sequence,
    holding,
    merge_axes,
)
from oarlock.onnx_dialect import OnnxBuilder

# Gives the value after the loop; called once the Loop is in place.
Result: TypeAlias = "Callable[[], Any]"
_MOST_RANK_CHANGES = 2


class Frame:
    """A Loop being built. `is_settled` until a carrier finds that the body must be built again."""

    def __init__(self, b: OnnxBuilder, count: Value | None, steps: Dim) -> None:
        self.b = b
        self.count = count
        self.steps = steps
        self.outside = b.before
        self._start = now()
        self.step = holding(Value(Type(I64, ())), fresh())
        self.body = Block([self.step, Value(Type(BOOL, ()))])
        self.op = Op("Loop", regions=[self.body])
        self.starts: list[Value] = []
        self.ends: dict[Value, tuple[Value, Value]] = {}  # by argument: its next, and its last
        self.stacks: list[tuple[Value, Value]] = []
        self.is_settled = True

    def varies(self, dim: Dim) -> bool:
        return not isinstance(dim, int) and dim.newest > self._start

    def carry(self, start: Value, type: Type) -> Value:
        self.starts.append(start)
        self.body.args.append(Value(type, start.name))
        return self.body.args[-1]

    def end(self, arg: Value, end: Value, result: Type) -> Value:
        self.ends[arg] = end, Value(result, "", self.op)
        return self.ends[arg][1]

    def stack(self, value: Value) -> Value:
        # After no steps a runtime makes the free sizes 0, so they equal no others.
        is_filled = isinstance(self.steps, int) and self.steps > 0
        dims = [
            dim if isinstance(dim, int) or (is_filled and not self.varies(dim)) else fresh()
            for dim in value.shape
        ]
        self.stacks.append((value, Value(Type(value.dtype, (self.steps, *dims)), "", self.op)))
        return self.stacks[-1][1]

    def finish(self, first: Value, going: Value) -> None:
        pairs = [*(self.ends[arg] for arg in self.body.args[2:]), *self.stacks]
        self.body.results = [going, *(end for end, _ in pairs)]
        self.op.set_inputs([self.count, first, *self.starts])
        self.op.outputs = [result for _, result in pairs]
        self.b.insert(self.op)

    def counter(self, start: Value, stride: int) -> Value:
        """`start + stride * step`, whose content then shows how it relates to lengths."""
        b = self.b
        with b.at(self.body):
            step = b.cast(self.step, start.dtype)
            if stride != 1:
                step = b.Mul(step, stride)
            is_zero = start.as_number() == 0
            return b.unsqueeze(step, range(start.rank)) if is_zero else b.Add(start, step)


class TensorCarrier:
    """`enter` is called ahead of the loop, and `leave` at the end of its body."""

    def __init__(self, stride: int | None = None) -> None:
        self.stride = stride
        self.dtype: DType | None = None
        self.rank: int | None = None
        self.rank_changes = 0
        self.varying: set[int] = set()  # axes, counted from the last

    def distrust(self, declared: Type) -> None:
        """Let every size change that Paddle does not declare."""
        rank = len(declared.shape)
        self.varying |= {i - rank for i, d in enumerate(declared.shape) if not isinstance(d, int)}

    def _type(self, like: Value) -> Type:
        dims = [fresh() if i - like.rank in self.varying else d for i, d in enumerate(like.shape)]
        return Type(like.dtype, dims)

    def enter(self, frame: Frame, start: Value) -> Value:
        self.given = start
        self.start = self._conformed(frame.b, start)
        self.arg = frame.carry(self.start, self._type(self.start))
        if self.stride is None or not (self.start.dtype.is_integer and is_single(self.arg)):
            return self.arg
        return frame.counter(self.start, self.stride) if self.stride else self.start

    def _conformed(self, b: OnnxBuilder, value: Value) -> Value:
        rank = value.rank if self.rank is None else self.rank
        return conformed(b, value, self.dtype or value.dtype, rank)

    def leave(self, frame: Frame, end: Value) -> Result:
        b, start, given = frame.b, self.start, self.given
        if end.dtype is not start.dtype:
            is_unread = not self.arg.users and given.data is not None
            if self.dtype is None and (is_unread or converts_exactly(given, end.dtype)):
                self.dtype, frame.is_settled = end.dtype, False
            elif converts_exactly(end, start.dtype):
                end = b.cast(end, start.dtype)
            else:
                raise mismatch(given.type, end.type)
        if end.rank != start.rank:
            may_change = end.rank > start.rank or self.rank is None
            if is_single(given) and may_change and self.rank_changes < _MOST_RANK_CHANGES:
                self.rank, frame.is_settled = end.rank, False
                self.rank_changes += 1
            elif is_single(end) and is_single(start) and end.rank < start.rank:
                end = conformed(b, end, end.dtype, start.rank)
            else:
                raise mismatch(given.type, end.type)
        start = self._conformed(b, given) if start.type != end.type else start
        for axis in range(-end.rank, 0):
            if end.shape[axis] != start.shape[axis] and axis not in self.varying:
                self.varying.add(axis)
                frame.is_settled = False
        result = frame.end(self.arg, end, self._type(start))
        return lambda: result


class ComplexCarrier:
    def __init__(self) -> None:
        self.real, self.imag = TensorCarrier(), TensorCarrier()

    def distrust(self, declared: Type) -> None:
        self.real.distrust(declared)
        self.imag.distrust(declared)

    def enter(self, frame: Frame, start: Complex) -> Complex:
        return Complex(self.real.enter(frame, start.real), self.imag.enter(frame, start.imag))

    def leave(self, frame: Frame, end: Complex) -> Result:
        real, imag = self.real.leave(frame, end.real), self.imag.leave(frame, end.imag)
        return lambda: Complex(real(), imag())


class ListCarrier:
    """Stacks what each step appends, until that proves not to be enough; then a sequence.

    If `is_stacked`, Paddle itself needs the elements to have one shape.
    """

    def __init__(self, stride: int | None, *, is_stacked: bool) -> None:
        self.stride = stride
        self.is_stacked = is_stacked
        self.needs_whole = False
        self.element: Type | None = None
        self.last: TensorCarrier | None = TensorCarrier()
        self.count = TensorCarrier()

    def distrust(self, declared: Type) -> None:
        if self.last:
            self.last.distrust(declared)

    def enter(self, frame: Frame, start: TensorList) -> TensorList:
        b = frame.b
        self.growth: Growth | None = None
        self.arg: Value | None = None
        if isinstance(start, Pieces) and not self.needs_whole:
            self.growth = Growth(start)
            self.count.stride = self.stride
            count = self.count.enter(frame, start.length(b))
            self.has_last = bool(self.last and start.pieces and not start.pieces[-1].is_stack)
            last = None
            if self.last and self.has_last:
                last = self.last.enter(frame, start.pieces[-1].value)
            return Growing(self.growth, count, last)
        if isinstance(start, Growing):
            start = start.whole(b)
        self.start = start
        if start.size != 0:
            sequence = start.sequence(b)
            self._learn(sequence.type)
        elif self.element is not None:
            sequence = empty_sequence(b, self.element)
        else:
            # Nothing shows the elements' type yet, so look at what the first step does.
            return start
        assert self.element is not None
        self.arg = frame.carry(sequence, self.element)
        return Sequenced(self.arg)

    def _learn(self, element: Type) -> bool:
        """Allow for such elements. Returns whether that is news."""
        known = self.element
        merged = common_element([element] if known is None else [known, element])
        sizes = [dim if isinstance(dim, int) else None for dim in merged.shape]
        self.element = ArrayType(merged.dtype, [fresh() if n is None else n for n in sizes])
        return known is None or any(
            n is None and isinstance(dim, int) for n, dim in zip(sizes, known.shape)
        )

    def leave(self, frame: Frame, end: TensorList) -> Result:
        b = frame.b
        if self.growth is not None:
            if isinstance(end, Growing) and self._only_grew(frame, end):
                return self._stacked(frame, end)
            self.needs_whole, frame.is_settled = True, False
            self.start = self.growth.start
        if isinstance(end, Growing):
            end = end.whole(b)
        sequence = None if end.size == 0 else end.sequence(b)
        if sequence is not None and self._learn(sequence.type):
            frame.is_settled = False
        element, start = self.element, self.start
        if element is None:
            return lambda: start
        result = Value(element)
        if self.arg is not None:
            result = frame.end(self.arg, sequence or empty_sequence(b, element), element)
        return lambda: Sequenced(result)

    def _only_grew(self, frame: Frame, end: Growing) -> bool:
        if end.origin is not self.growth or end.origin.needs_whole:
            return False
        elements = {item.value.type for item in end.added}
        if len(elements) > 1:
            return False
        is_certain = self.is_stacked and not any(item.flag for item in end.added)
        return is_certain or not any(frame.varies(dim) for each in elements for dim in each.shape)

    def _stacked(self, frame: Frame, end: Growing) -> Result:
        b, start, added = frame.b, end.origin.start, end.added
        self.count.leave(frame, end.count)
        if self.last and self.has_last:
            first = start.pieces[-1].value
            if end.last and (end.last.dtype, end.last.rank) == (first.dtype, first.rank):
                self.last.leave(frame, end.last)
            else:
                self.last, frame.is_settled = None, False
        if not added:
            return lambda: start

        def stack(values: list[Value]) -> Callable[[], Value]:
            if len(values) == 1:
                single = frame.stack(values[0])
                return lambda: single
            several = frame.stack(b.stack(values, 0))
            return lambda: merge_axes(b, several, 0)

        values = stack([item.value for item in added])
        if not any(item.flag for item in added):
            return lambda: Pieces(b, [*start.pieces, Piece(values(), True)], start.hint)
        flags = stack([item.flag or b.const(True) for item in added])

        def kept() -> Pieces:
            rows = b.Gather(values(), b.Squeeze(b.NonZero(flags()), [0]))
            return Pieces(b, [*start.pieces, Piece(rows, True)], start.hint)

        return kept


Carrier: TypeAlias = "TensorCarrier | ComplexCarrier | ListCarrier"


def kind_of(lowered: object) -> type:
    for kind in (Value, TensorList, Complex):
        if isinstance(lowered, kind):
            return kind
    raise UnsupportedError("it carries a tuple of tensors")
