"""Lowering `if`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, Block, Dim, Op, Value
from oarlock.ir.dims import static
from oarlock.lower.complex_values import Complex
from oarlock.lower.driver import Lowerer, available
from oarlock.lower.paths import conformed, converts_exactly, is_single, mismatch
from oarlock.lower.tensor_lists import (
    Appended,
    Growing,
    Piece,
    Pieces,
    Sequenced,
    TensorList,
    common_element,
    empty_sequence,
)
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.regions import either


def lower_branch(lowerer: Lowerer, op: Op) -> list[Any]:
    b = lowerer.b
    condition = b.scalar(lowerer.operand(op[0]), BOOL)
    if (known := condition.as_number()) is not None:
        return lowerer.block(op.regions[0 if known else 1])
    branch = _Branch(b, condition)
    try:
        sides = []
        for block, region in zip(branch.blocks, op.regions):
            with b.at(block):
                sides.append(lowerer.block(region))
        results = [branch.merge(available(x), available(y)) for x, y in zip(*sides)]
    except Exception:
        branch.op.erase()
        raise
    branch.finish()
    return results


class _Branch:
    """An If whose two sides are lowered, and whose results are being collected."""

    def __init__(self, b: OnnxBuilder, condition: Value) -> None:
        self.b = b
        self.blocks = Block(), Block()
        self.op = Op("If", [condition], {}, (), self.blocks)
        self.yields: list[tuple[Value, Value]] = []

    def finish(self) -> None:
        for block, results in zip(self.blocks, zip(*self.yields)):
            block.results = results
        if self.yields:
            self.b.insert(self.op)
        else:
            self.op.erase()

    def each(self, function: Callable[[Any], Any], *sides: Any) -> list[Any]:
        """Apply `function` to what each side has, within that side."""
        results = []
        for block, side in zip(self.blocks, sides):
            with self.b.at(block):
                results.append(function(side))
        return results

    def merge(self, then: Any, otherwise: Any) -> Any:
        if then is otherwise:
            return then
        if isinstance(then, Value) and isinstance(otherwise, Value):
            return self.tensors(then, otherwise)
        if isinstance(then, TensorList) and isinstance(otherwise, TensorList):
            return self.lists(then, otherwise)
        if isinstance(then, Complex) and isinstance(otherwise, Complex):
            real = self.tensors(then.real, otherwise.real)
            return Complex(real, self.tensors(then.imag, otherwise.imag))
        raise UnsupportedError("a value is of one kind in one branch, and of another in the other")

    def result(self, then: Value, otherwise: Value) -> Value:
        self.yields.append((then, otherwise))
        return self.op.add_output(either(then.type, otherwise.type))

    def tensors(self, then: Value, otherwise: Value) -> Value:
        if then is otherwise:
            return then
        # A number, or Paddle's stand-in for an unset variable, takes the type of the other side.
        guide, other = sorted(
            (then, otherwise), key=lambda v: (is_single(v), v.data is not None, -v.rank)
        )
        dtype = guide.dtype if converts_exactly(other, guide.dtype) else other.dtype
        if not converts_exactly(guide, dtype) or not (guide.rank == other.rank or is_single(other)):
            raise mismatch(then.type, otherwise.type)
        rank = max(guide.rank, other.rank) if is_single(guide) else guide.rank
        return self.result(*self.each(lambda v: conformed(self.b, v, dtype, rank), then, otherwise))

    def lists(self, then: TensorList, otherwise: TensorList) -> TensorList:
        b = self.b
        merged: TensorList | None = None
        if isinstance(then, Growing) and isinstance(otherwise, Growing):
            merged = self.growing(then, otherwise)
        elif isinstance(then, Pieces) and isinstance(otherwise, Pieces):
            merged = self.pieces(then, otherwise)
        if merged:
            return merged
        sides = self.each(lambda a: a.whole(b) if isinstance(a, Growing) else a, then, otherwise)
        typed = self.each(lambda a: None if a.size == 0 else a.sequence(b), *sides)
        if not any(typed):
            return Pieces(b, (), sides[0].sequence(b).type)
        element = common_element(sequence.type for sequence in typed if sequence)
        return Sequenced(self.result(*self.each(lambda s: s or empty_sequence(b, element), *typed)))

    def pieces(self, then: Pieces, otherwise: Pieces) -> Pieces | None:
        layouts = [
            [(piece.is_stack, piece.value.dtype, piece.value.rank) for piece in side.pieces]
            for side in (then, otherwise)
        ]
        if layouts[0] == layouts[1]:
            pairs = zip(then.pieces, otherwise.pieces)
            merged = [Piece(self.tensors(x.value, y.value), x.is_stack) for x, y in pairs]
            return Pieces(self.b, merged, then.hint)
        elements = {piece.element for piece in then.pieces + otherwise.pieces}
        if len(elements) > 1:
            return None
        (element,) = elements
        like = (then.pieces + otherwise.pieces)[0].value
        stacks = self.each(
            lambda side: (
                side.stack(self.b) if side.pieces else self.zeros(like, (0, *element.shape))
            ),
            then,
            otherwise,
        )
        if None in stacks:
            return None
        return Pieces(self.b, [Piece(self.tensors(*stacks), True)], element)

    def growing(self, then: Growing, otherwise: Growing) -> Growing | None:
        """What only one side adds is flagged, and the other side gives zeros in its place."""
        if then.origin is not otherwise.origin:
            return None
        b, sides = self.b, (then, otherwise)
        shared = sum(x is y for x, y in zip(then.added, otherwise.added))
        added = list(then.added[:shared])
        for position in range(shared, max(len(side.added) for side in sides)):
            items = [side.added[position] if position < len(side.added) else None for side in sides]
            if (values := self.padded([item and item.value for item in items])) is None:
                return None
            flags = [(item and item.flag) or b.const(item is not None) for item in items]
            is_always = all(item and item.flag is None for item in items)
            added.append(
                Appended(self.tensors(*values), None if is_always else self.tensors(*flags))
            )
        last = None
        if then.last and otherwise.last and then.last.type == otherwise.last.type:
            last = self.tensors(then.last, otherwise.last)
        count = self.tensors(then.count, otherwise.count)
        if then.size == otherwise.size:
            count.content = (then.size,)
        return Growing(then.origin, count, last, added)

    def padded(self, values: list[Value | None]) -> list[Value] | None:
        like, *others = [value for value in values if value]
        padded = self.each(lambda value: value or self.zeros(like, like.shape), *values)
        return None if None in padded or any(v.type != like.type for v in others) else padded

    def zeros(self, like: Value, shape: Sequence[Dim]) -> Value | None:
        """Zeros to stand in for a value of the other side, if the sizes can be had outside it."""
        outside = [like] if like.op is None or like.op.block not in self.blocks else []
        if static(shape) is None:
            outside += [value for block in self.blocks for value in block.captured()]
        sizes: list[Value | int] = []
        for dim in shape:
            source = next((v for v in outside if v.type.is_tensor and dim in v.shape), None)
            if isinstance(dim, int):
                sizes.append(dim)
            elif source is not None:
                sizes.append(self.b.dim(source, source.shape.index(dim)))
            else:
                return None
        return self.b.full(sizes, 0, like.dtype)
