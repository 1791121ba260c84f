"""Building a `while` that records values at each step, for a later loop to read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from oarlock.autodiff.builder import RuleBuilder
from oarlock.ir import I64, ArrayType, Block, Dim, Op, Type, Value
from oarlock.opdefs.generated.builder import PdBuilder


class Step(NamedTuple):
    goes_on: Value
    carried: Sequence[Value]
    recorded: Sequence[Value]


def _add(b: RuleBuilder, name: str, inputs: Sequence[Value], type: Type, **attrs: object) -> Op:
    """An op on tensor arrays, whose first result has a type that needs no inference."""
    plain = PdBuilder(Block())
    plain.before, plain.origin = b.typed.before, b.typed.origin
    plain.call(name, inputs, attrs)[0].type = type
    return plain.created[0]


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
            arrays.append(_add(b, "array_write_", [array, value, index], array.type).out)
        body.results = [goes_on, b.plus(index, 1), *results, *arrays]
    empty = [_add(b, "create_array", [], each.type, dtype=each.dtype).out for each in arrays]
    operands = [condition, b.const(0, I64), *initial, *empty]
    outputs = b.insert(Op("while", operands, {}, [arg.type for arg in body.args], [body])).outputs
    return outputs[0], outputs[1 : 1 + len(initial)], outputs[1 + len(initial) :]


def read(b: RuleBuilder, array: Value, index: Value) -> Value:
    return _add(b, "array_read", [array, index], Type(array.dtype, array.shape)).out


def stacked(b: RuleBuilder, array: Value, count: Dim) -> Value:
    type = Type(array.dtype, [count, *array.shape])
    return _add(b, "array_to_tensor", [array], type, use_stack=True).out
