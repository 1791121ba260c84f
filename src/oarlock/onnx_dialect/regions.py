"""Building If and Loop, with result types that hold on every path."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from oarlock.errors import ShapeError
from oarlock.ir import BOOL, I64, Block, Dim, Op, Type, Value
from oarlock.ir.dims import fresh, now

if TYPE_CHECKING:
    from oarlock.onnx_dialect.builder import OnnxBuilder


def either(first: Type, second: Type) -> Type:
    """The type of a value that has one of two types."""
    if first == second:
        return first
    if first.dtype is not second.dtype or len(first.shape) != len(second.shape):
        raise ShapeError(f"a value is {first} on one path and {second} on another")
    return type(first)(
        first.dtype, [a if a == b else fresh() for a, b in zip(first.shape, second.shape)]
    )


def branch(
    b: OnnxBuilder,
    condition: Value,
    then: Callable[[], Sequence[Value]],
    otherwise: Callable[[], Sequence[Value]],
) -> list[Value]:
    if (known := condition.as_number()) is not None:
        return list(then() if known else otherwise())
    blocks = Block(), Block()
    for block, side in zip(blocks, (then, otherwise)):
        with b.at(block):
            block.results = side()
    types = [either(x.type, y.type) for x, y in zip(*(k.results for k in blocks), strict=True)]
    return b.insert(Op("If", [b.scalar(condition)], {}, types, blocks)).outputs


def loop(
    b: OnnxBuilder,
    body: Callable[..., Sequence[Value]],
    carried: Sequence[Value],
    count: Value | int | None,
    condition: Value | None,
    hints: Sequence[Type] | None,
) -> list[Value]:
    steps = None if count is None else b.scalar(b.const(count, I64))
    start = now()

    def varies(dim: Dim) -> bool:
        return not isinstance(dim, int) and dim.newest > start

    def outside(inner: Type) -> Type:
        return type(inner)(inner.dtype, [fresh() if varies(dim) else dim for dim in inner.shape])

    # Each size that may change gets a symbol of its own, which stands for this step's size.
    types = [
        either(value.type, hints[i] if hints else value.type) for i, value in enumerate(carried)
    ]
    while True:
        block = Block(map(Value, [Type(I64, ()), Type(BOOL, ()), *types]))
        step, going, *args = block.args
        with b.at(block):
            results = list(body(step, *args))
            going = going if condition is None else b.scalar(results.pop(0))
        block.results = [going, *results]
        widened = [_widened(type, value.type, varies) for type, value in zip(types, results)]
        if widened == types:
            break
        types = widened
        Op("Loop", regions=[block]).erase()
    length = steps.as_int() if steps is not None and condition is None else None
    dim = fresh() if length is None else max(length, 0)
    stacks = [Type(v.dtype, (dim, *outside(v.type).shape)) for v in results[len(types) :]]
    inputs = [steps, b.const(True) if condition is None else b.scalar(condition), *carried]
    return b.insert(Op("Loop", inputs, {}, [*map(outside, types), *stacks], [block])).outputs


def _widened(current: Type, next: Type, varies: Callable[[Dim], bool]) -> Type:
    merged = either(current, next)
    dims = [old if varies(old) else new for old, new in zip(current.shape, merged.shape)]
    return type(current)(current.dtype, dims)
