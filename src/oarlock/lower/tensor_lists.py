"""The forms that a tensor array takes in ONNX: plain tensors where possible, else a sequence."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from oarlock.errors import ShapeError
from oarlock.ir import F32, I64, ArrayType, Dim, Type, Value
from oarlock.ir.dims import fresh, is_nonnegative
from oarlock.lower.registry import Composite
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.inference.operands import content_of
from oarlock.onnx_dialect.regions import either


def number_in(value: Value) -> Dim | None:
    """What an integer with one element holds, as far as it is known."""
    content = content_of(value)
    return content[0] if content and len(content) == 1 else None


def holding(value: Value, number: Dim) -> Value:
    """Record what an integer just built holds, so that an index can be compared with a length."""
    if value.data is None:
        value.content = (number,)
    return value


def common_element(types: Iterable[Type]) -> ArrayType:
    first, *others = types
    for other in others:
        if other.dtype is not first.dtype or len(other.shape) != len(first.shape):
            raise ShapeError(
                f"a list whose length or indices vary holds both {Type(first.dtype, first.shape)}"
                f" and {Type(other.dtype, other.shape)}",
                cure="give its elements one rank and element type",
            )
        first = either(first, other)
    return ArrayType(first.dtype, first.shape)


class TensorList(Composite):
    """Indices are 0-d int64. Each form overrides what it can do without becoming a sequence."""

    description = "tensor arrays"
    cure_as_output = "return paddle.stack or paddle.concat of the list"
    size: Dim

    def length(self, b: OnnxBuilder) -> Value:
        raise NotImplementedError

    def sequence(self, b: OnnxBuilder) -> Value:
        raise NotImplementedError

    def append(self, b: OnnxBuilder, x: Value) -> TensorList:
        return Sequenced(_inserted(b, self.sequence(b), x), self.size + 1)

    def read(self, b: OnnxBuilder, index: Value) -> Value:
        return b.SequenceAt(self.sequence(b), index)

    def write(self, b: OnnxBuilder, index: Value, x: Value) -> TensorList:
        return self.append(b, x) if number_in(index) == self.size else self.put(b, index, x)

    def put(self, b: OnnxBuilder, index: Value, x: Value) -> TensorList:
        """Write where that may not be the end. Paddle cannot read a gap, so `x` fills any."""
        missing = b.Sub(b.Add(index, 1), self.length(b))
        grown = b.loop(
            lambda _, sequence: [_inserted(b, sequence, x)],
            [_typed(b, self, x.type)],
            count=missing,
        )[0]
        return Sequenced(_inserted(b, b.SequenceErase(grown, index), x, index))

    def remove(self, b: OnnxBuilder, index: Value) -> TensorList:
        return Sequenced(b.SequenceErase(self.sequence(b), index))

    def slice(self, b: OnnxBuilder, start: Value, stop: Value) -> TensorList:
        """The bounds lie within the list."""
        source = self.sequence(b)
        kept = b.loop(
            lambda i, sequence: [_inserted(b, sequence, b.SequenceAt(source, b.Add(start, i)))],
            [empty_sequence(b, source.type)],
            count=b.Sub(stop, start),
        )
        return Sequenced(kept[0])

    def join(self, b: OnnxBuilder, axis: int, *, stack: bool) -> Value:
        return b.ConcatFromSequence(self.sequence(b), axis=axis, new_axis=int(stack))


def empty_sequence(b: OnnxBuilder, element: Type) -> Value:
    sequence = b.SequenceEmpty(dtype=element.dtype)
    sequence.type = ArrayType(element.dtype, element.shape)
    return sequence


def _typed(b: OnnxBuilder, array: TensorList, element: Type) -> Value:
    """`array` as a sequence that `element` can be put into."""
    return empty_sequence(b, element) if array.size == 0 else array.sequence(b)


def _inserted(b: OnnxBuilder, sequence: Value, x: Value, index: Value | None = None) -> Value:
    common_element([sequence.type, x.type])
    return b.SequenceInsert(sequence, x, index)


class Sequenced(TensorList):
    """An ONNX sequence."""

    def __init__(self, value: Value, size: Dim | None = None) -> None:
        self.value = value
        self.size = fresh() if size is None else size

    def length(self, b: OnnxBuilder) -> Value:
        return holding(b.SequenceLength(self.value), self.size)

    def sequence(self, b: OnnxBuilder) -> Value:
        return self.value


class Piece(NamedTuple):
    """One element, or a stack of elements of one shape."""

    value: Value
    is_stack: bool = False

    @property
    def element(self) -> Type:
        return Type(self.value.dtype, self.value.shape[self.is_stack :])

    @property
    def count(self) -> Dim:  # type: ignore[override]
        return self.value.shape[0] if self.is_stack else 1


class Pieces(TensorList):
    """Plain tensors, one after another. `hint` is the declared element, for an empty list."""

    def __init__(self, b: OnnxBuilder, pieces: Iterable[Piece], hint: Type) -> None:
        self.pieces = tuple(pieces)
        self.hint = hint if hint.dtype.onnx else Type(F32, hint.shape)
        self.size = sum(piece.count for piece in self.pieces)
        # What is made of the whole list goes here, and not into a loop that merely reads it.
        self._place = b.before
        self._stack: Value | None = None
        self._sequence: Value | None = None

    @property
    def is_uniform(self) -> bool:
        return len({piece.element for piece in self.pieces}) == 1

    @property
    def _is_singles(self) -> bool:
        return not any(piece.is_stack for piece in self.pieces)

    def _with(self, b: OnnxBuilder, pieces: Iterable[Piece]) -> Pieces:
        return Pieces(b, pieces, self.pieces[0].element if self.pieces else self.hint)

    def _position(self, index: Value) -> int | None:
        """Which piece is the element at `index`, if that is certain."""
        number = number_in(index)
        if number is None:
            return None
        if isinstance(number, int) and number >= 0:
            passed, position = self.pieces[: number + 1], number
        elif isinstance(back := number if isinstance(number, int) else number - self.size, int):
            passed, position = self.pieces[back:], len(self.pieces) + back
        else:
            return None
        is_within = 0 <= position < len(self.pieces)
        return position if is_within and not any(piece.is_stack for piece in passed) else None

    def length(self, b: OnnxBuilder) -> Value:
        stacks = [piece.value for piece in self.pieces if piece.is_stack]
        total = b.const(len(self.pieces) - len(stacks))
        for stack in stacks:
            total = b.Add(total, b.dim(stack, 0))
        return total

    def stack(self, b: OnnxBuilder) -> Value:
        """All elements of a uniform list, along a new first axis."""
        if self._stack is None:
            with b.at(self._place):
                self._stack = self.join(b, 0, stack=True)
        return self._stack

    def sequence(self, b: OnnxBuilder) -> Value:
        if self._sequence is None:
            with b.at(self._place):
                self._sequence = self._build_sequence(b)
        return self._sequence

    def _build_sequence(self, b: OnnxBuilder) -> Value:
        element = common_element([piece.element for piece in self.pieces] or [self.hint])
        if self.pieces and self._is_singles:
            return b.SequenceConstruct(*(piece.value for piece in self.pieces))
        sequence = empty_sequence(b, element)
        for value, is_stack in self.pieces:
            sequence = _extended(b, sequence, value) if is_stack else _inserted(b, sequence, value)
        return sequence

    def append(self, b: OnnxBuilder, x: Value) -> TensorList:
        return self._with(b, [*self.pieces, Piece(x)])

    def read(self, b: OnnxBuilder, index: Value) -> Value:
        if (position := self._position(index)) is not None:
            return self.pieces[position].value
        return b.Gather(self.stack(b), index) if self.is_uniform else super().read(b, index)

    def put(self, b: OnnxBuilder, index: Value, x: Value) -> TensorList:
        if (position := self._position(index)) is not None:
            return self._with(b, [*self.pieces[:position], Piece(x), *self.pieces[position + 1 :]])
        number = number_in(index)
        if isinstance(number, int) and self._is_singles and 0 < number - len(self.pieces) < 1024:
            return self._with(b, [*self.pieces, *[Piece(x)] * (number + 1 - len(self.pieces))])
        if not self.append(b, x).is_uniform or not self.pieces:  # type: ignore[attr-defined]
            return super().put(b, index, x)
        stack = self.stack(b)
        # Each position takes its own element, but for `index` and any past the end.
        length = b.dim(stack, 0)
        positions = b.arange(b.Max(length, b.Add(index, 1)))
        sources = b.Where(b.Equal(positions, index), length, b.Min(positions, length))
        written = b.Gather(b.Concat(stack, b.Unsqueeze(x, [0]), axis=0), sources)
        return self._with(b, [Piece(written, True)])

    def remove(self, b: OnnxBuilder, index: Value) -> TensorList:
        if (position := self._position(index)) is not None:
            return self._with(b, self.pieces[:position] + self.pieces[position + 1 :])
        if not self.is_uniform or (number := index.as_int()) is None:
            return super().remove(b, index)
        stack = self.stack(b)
        before = [b.narrow(stack, 0, 0, number)] if number != 0 else []
        after = [b.narrow(stack, 0, number + 1)] if number != -1 else []
        return self._with(b, [Piece(part, True) for part in before + after])

    def slice(self, b: OnnxBuilder, start: Value, stop: Value) -> TensorList:
        if self._is_singles and start.data is not None and stop.data is not None:
            return self._with(b, self.pieces[start.as_int() : stop.as_int()])
        if not self.is_uniform:
            return super().slice(b, start, stop)
        return self._with(b, [Piece(b.narrow(self.stack(b), 0, start, stop), True)])

    def join(self, b: OnnxBuilder, axis: int, *, stack: bool) -> Value:
        if not self.pieces:
            return super().join(b, axis, stack=stack)
        rank = len(self.pieces[0].element.shape)
        if rank == 0 and not stack:
            axis, stack = 0, True
        if not -(rank + stack) <= axis < rank + stack:
            raise ShapeError(f"elements of rank {rank} cannot be joined along axis {axis}")
        axis %= rank + stack
        parts = []
        for is_stack, group in groupby(self.pieces, lambda piece: piece.is_stack):
            for value, _ in group:
                if is_stack:
                    moved = b.move_axis(self._restored(b, value, None if stack else axis), 0, axis)
                    parts.append(moved if stack else merge_axes(b, moved, axis))
                else:
                    parts.append(b.unsqueeze(value, [axis] * stack))
        return parts[0] if len(parts) == 1 else b.Concat(*parts, axis=axis)

    def _restored(self, b: OnnxBuilder, stack: Value, free: int | None) -> Value:
        """Give a stack the sizes of its neighbours: a loop of no steps leaves free sizes 0."""
        if len(self.pieces) == 1 or all(isinstance(dim, int) for dim in stack.shape[1:]):
            return stack
        shapes = [
            b.dims(piece.value)[piece.is_stack :]
            for piece in [piece for piece in self.pieces if not piece.is_stack][:1] or self.pieces
        ]
        sizes = [column[0] if len(column) == 1 else b.Max(*column) for column in zip(*shapes)]
        if free is not None:
            sizes[free] = b.dim(stack, free + 1)
        return b.reshape(stack, [b.dim(stack, 0), *sizes])


def merge_axes(b: OnnxBuilder, x: Value, axis: int) -> Value:
    """`x` with `axis` and the next one as one."""
    if x.shape[axis + 1] == 1:
        return b.squeeze(x, [axis + 1])
    dims = b.dims(x)
    return b.reshape(x, [*dims[:axis], b.Mul(dims[axis], dims[axis + 1]), *dims[axis + 2 :]])


def _extended(b: OnnxBuilder, sequence: Value, stack: Value) -> Value:
    return b.loop(
        lambda i, grown: [_inserted(b, grown, b.Gather(stack, i))],
        [sequence],
        count=b.dim(stack, 0),
    )[0]


class Appended(NamedTuple):
    """An element that one step of a loop adds, if `flag` holds; None means always."""

    value: Value
    flag: Value | None = None


class Growing(TensorList):
    """A list inside a loop that only adds to it, so that the Loop can stack what each step adds.

    Any other use sets `needs_whole` of its `origin`, and the loop is lowered again. What is built
    in the meantime is only there to learn types from.
    """

    def __init__(
        self, origin: Growth, count: Value, last: Value | None, added: Sequence[Appended] = ()
    ) -> None:
        self.origin = origin
        self.count = count
        self.last = last
        self.added = tuple(added)
        size = number_in(count)
        self.size = fresh() if size is None else size
        holding(count, self.size)

    def length(self, b: OnnxBuilder) -> Value:
        return self.count

    def whole(self, b: OnnxBuilder) -> Sequenced:
        self.origin.needs_whole = True
        start = self.origin.start
        pieces = [*start.pieces, *(Piece(each.value) for each in self.added)]
        if not pieces:
            return Sequenced(start.sequence(b), 0)
        return Sequenced(empty_sequence(b, common_element(piece.element for piece in pieces)))

    def sequence(self, b: OnnxBuilder) -> Value:
        return self.whole(b).value

    def append(self, b: OnnxBuilder, x: Value) -> TensorList:
        return Growing(self.origin, b.Add(self.count, 1), x, [*self.added, Appended(x)])

    def read(self, b: OnnxBuilder, index: Value) -> Value:
        if self.last is not None and number_in(index) in (-1, self.size - 1):
            return self.last
        return super().read(b, index)

    def put(self, b: OnnxBuilder, index: Value, x: Value) -> TensorList:
        whole = self.whole(b)
        return whole.put(b, index, x) if whole.size != 0 else self.origin.start.put(b, index, x)


class Growth:
    """What all versions of a growing list share, within one lowering of its loop."""

    def __init__(self, start: Pieces) -> None:
        self.start = start
        self.needs_whole = False


def from_the_front(b: OnnxBuilder, array: TensorList, index: Value) -> Value:
    """A slice bound, which may count from the end, as one that is not negative."""
    number = number_in(index)
    if number is not None and is_nonnegative(number):
        return index
    back = b.Max(b.Add(index, array.length(b)), b.const(0, I64))
    return back if isinstance(number, int) else b.Where(b.Less(index, 0), back, index)
