"""Respelling the ops that Paddle 3.3.1 runs wrongly, in a program that is saved for it."""

from __future__ import annotations

from collections.abc import Callable
from string import ascii_lowercase

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import I32, I64, Block, Graph, Op, Type, Value, VectorType
from oarlock.ir.dims import UNKNOWN
from oarlock.lower.einsum import parse_equation
from oarlock.opdefs.generated.builder import PdBuilder


def avoid_paddle_faults(graph: Graph) -> bool:
    """Whether anything changed. Values must have types; those of new ops may have none."""
    b, changed = PdBuilder(graph.body), False
    for op in [op for op in graph.body.walk() if op.name in _RESPELLINGS]:
        b.before, b.origin = op, op.origin
        if results := _RESPELLINGS[op.name](b, op):
            for old, new in zip(op.outputs, results):
                new.type, new.name = old.type, new.name or old.name
                old.replace_uses(new)
            op.erase()
            changed = True
    return changed


def _dequantize_linear(b: PdBuilder, op: Op) -> list[Value]:
    """Paddle runs the kernel of `quantize_linear` for it."""
    x, scale, axis, bound = op[0], op[1], op.attrs["quant_axis"], op.attrs["qmax"]
    codes = x if x.dtype is scale.dtype else b.cast(x, dtype=scale.dtype)
    if op.attrs["only_observer"]:
        values = b.assign(x)
    elif axis < 0:
        values = b.fake_dequantize_max_abs(codes, scale, max_range=bound)
    elif axis < 2 and bound & (bound + 1) == 0:
        bits = [bound.bit_length() + 1]
        values = b.fake_channel_wise_dequantize_max_abs(
            codes, [scale], quant_bits=bits, quant_axis=axis
        )
    else:
        steps = b.reshape(b.scale(scale, 1 / bound), [-1, *[1] * (x.rank - axis - 1)])
        values = b.multiply(codes, steps)
    statistics = zip(op.outputs[1:], (op.inputs[4], op.inputs[3], scale))
    for result, unchanged in statistics:
        if unchanged is not None:
            result.replace_uses(unchanged)
    return [values]


def _cumsum(b: PdBuilder, op: Op) -> list[Value]:
    """An exclusive sum is all zeros if it runs in place, as it does when nothing later reads x."""
    if not op.attrs["exclusive"]:
        return []
    x = b.reshape(op[0], [-1]) if op.attrs["flatten"] else op[0]
    sums = b.cumsum(x, op[1], **op.attrs)
    return [b.add(sums, b.cast(b.less_than(x, x), dtype=op.out.dtype))]


def _einsum(b: PdBuilder, op: Op) -> list[Value]:
    """The kernel cannot read an ellipsis: in Paddle 3, Python spells it out."""
    equation, operands = op.attrs["equation"], op[0].type
    if "..." in equation and isinstance(operands, VectorType):
        terms, result = parse_equation(equation, [len(each.shape) for each in operands.members])
        free = [letter for letter in ascii_lowercase if letter not in equation]
        *left, right = (
            "".join(label if label.isalpha() else free[int(label)] for label in labels)
            for labels in (*terms, result)
        )
        op.attrs["equation"] = f"{','.join(left)}->{right}"
    return []


def _array_to_tensor(b: PdBuilder, op: Op) -> list[Value]:
    """It wants elements of one shape even to concatenate them, so join them one by one."""
    array, joined, axis = op[0], op.outputs[0], op.attrs["axis"]
    if op.attrs["use_stack"] or not joined.rank:
        return []
    axis %= joined.rank
    if array.rank == joined.rank and isinstance(array.shape[axis], int):
        return []
    count, one = b.array_length(array), np.ones(1, np.int64)
    count.type = Type(I64, [1])

    def element(index: Value | int) -> list[Value]:
        piece = b.array_read(array, index)
        piece.type = joined.type
        return [piece, b.cast(b.slice(b.shape64(piece), [axis], [axis + 1], axes=[0]), dtype=I32)]

    start = b.assign(one)
    inputs = [b.less_than(start, count), start, *element(0)]
    body = Block(Value(type) for type in (count.type, joined.type, Type(I32, [UNKNOWN])))
    index, whole, sizes = body.args
    with b.at(body):
        (piece, size), following = element(index), b.add(index, one)
        grown = b.concat([whole, piece], axis), b.concat([sizes, size], 0)
        body.results = [b.less_than(following, count), following, *grown]
    loop = b.insert(Op("while", inputs, {}, [arg.type for arg in body.args], [body]))
    return [loop.outputs[1], b.reshape(loop.outputs[2], [-1, 1])]


def _merged_momentum(b: PdBuilder, op: Op) -> list[Value]:
    """Its kernel finds that the results are not its operands, so take the steps one by one."""
    params, grads, speeds, rates, masters = (b.members(v) if v else [] for v in op.inputs)
    steps = []
    for i, param in enumerate(params):
        own = {k: v[i] for k, v in op.attrs.items() if isinstance(v, list) and v}
        shared = {k: v for k, v in op.attrs.items() if not isinstance(v, list)}
        rest = grads[i], speeds[i], rates[i % len(rates)], masters[i] if masters else None
        steps.append(b.call("momentum_", [param, *rest], shared | own))
    return [b.combine(results) for results in [*zip(*steps)][: 2 + bool(masters)]]


def _sparse_gradient(b: PdBuilder, op: Op) -> list[Value]:
    raise UnsupportedError(
        "cannot save the gradient of a sparse embedding: Paddle 3 saves no selected rows",
        cure="make the embedding with sparse=False",
    )


# Each gives what replaces the op's first results, or nothing if the op stays.
_RESPELLINGS: dict[str, Callable[[PdBuilder, Op], list[Value]]] = {
    "array_to_tensor": _array_to_tensor,
    "cumsum": _cumsum,
    "dequantize_linear": _dequantize_linear,
    "einsum": _einsum,
    "embedding_sparse_grad": _sparse_gradient,
    "merged_momentum_": _merged_momentum,
}
