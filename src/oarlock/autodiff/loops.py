"""Building a `while` that records values at each step, for a later loop to read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from oarlock.autodiff.builder import RuleBuilder
from oarlock.ir import I64, ArrayType, Block, Op, Type, Value


class Step(NamedTuple):
    goes_on: Value
    carried: Sequence[Value]
    recorded: Sequence[Value]


def loop(
    b: RuleBuilder,
    condition: Value,
    initial: Sequence[Value],
    step: Callable[[Value, list[Value]], Step],
    types: Sequence[Type],
) -> tuple[Value, list[Value], list[Value]]:
    """Repeat `step(index, carried)`. Gives the count, the last values and the arrays recorded."""
    index, carried = Value(Type(I64, [])), [Value(type) for type in types]
    body, arrays = Block([index, *carried]), []
    with b.typed.at(body):
        goes_on, results, recorded = step(index, carried)
        for value in recorded:
            body.args.append(array := Value(ArrayType(value.dtype, value.shape)))
            arrays.append(b.array_write_(array, value, index))
        body.results = [goes_on, b.plus(index, 1), *results, *arrays]
    empty = [b.create_array(dtype=each.dtype) for each in arrays]
    for array, filled in zip(empty, arrays):
        array.type = filled.type
    operands = [condition, b.const(0, I64), *initial, *empty]
    outputs = b.insert(Op("while", operands, {}, [arg.type for arg in body.args], [body])).outputs
    return outputs[0], outputs[1 : 1 + len(initial)], outputs[1 + len(initial) :]
