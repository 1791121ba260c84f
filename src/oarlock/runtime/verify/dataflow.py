"""Following values through a model: where errors are amplified, and where they come from.

Two right programs round differently. An argmax, a threshold or an NMS can turn that into quite
another output, and a last sigmoid can hide a real error. The values that go into such ops are the
pivots: they are compared themselves, and the reference can carry on from the file's. So it can
from the file's random numbers.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from oarlock.ir import Graph, Op, Value
from oarlock.opdefs import lookup

# Besides these, any op that makes integers of floats.
_STEPS = frozenset(
    """ceil distribute_fpn_proposals floor floor_divide generate_proposals grid_sample heaviside
    matrix_nms multiclass_nms3 remainder round sign trunc yolo_box""".split()
)
_RANKING = frozenset("generate_proposals matrix_nms multiclass_nms3 nms topk".split())
_SIZES = frozenset("is_empty numel shape shape64".split())
_SQUASHING = frozenset("sigmoid softmax tanh".split())
_LAYERS = ("conv", "depthwise_conv", "linear", "matmul")


class Divergence(NamedTuple):
    ops: list[Op]  # as `first_divergence` gives them
    in_shape: bool


def nested(op: Op) -> Iterator[Op]:
    """An op and those in its regions."""
    yield op
    for region in op.regions:
        yield from region.walk()


def _sources(op: Op) -> list[Value]:
    captured = (value for region in op.regions for value in region.captured())
    return [value for value in (*op.operands, *captured) if value.data is None]


def _upstream(roots: Iterable[Value], passes: Callable[[Value], bool]) -> set[Value]:
    """`roots` and what they are made from, looking only behind the values that `passes`."""
    found, pending = set(), list(roots)
    while pending:
        if (value := pending.pop()) not in found:
            found.add(value)
            if value.op is not None and passes(value):
                pending += _sources(value.op)
    return found


def _is_random(op: Op) -> bool:
    definition = lookup(op.name)
    is_off = op.attrs.get("is_test") or op.attrs.get("dropout", op.attrs.get("dropout_p")) == 0
    return definition is not None and definition.random and not is_off


def _is_step(op: Op) -> bool:
    if op.name in _STEPS or "quantize" in op.name.replace("dequantize", ""):
        return True
    return (
        op.name not in _SIZES
        and any(value.dtype.is_float for value in _sources(op))
        and any(
            value.users and value.type.is_tensor and not value.dtype.is_float
            for value in op.outputs
        )
    )


def _downstream(graph: Graph, starts: Callable[[Op], bool], given: Collection[Value]) -> set[Value]:
    found: set[Value] = set()
    for op in graph.body.ops:
        inherits = op.name not in _SIZES and any(
            v in found and v not in given for v in _sources(op)
        )
        if inherits or any(map(starts, nested(op))):
            found.update(op.outputs)
    return found


def random_values(graph: Graph, given: Collection[Value]) -> set[Value]:
    """What differs from run to run, if the values `given` are the same for the ops after them."""
    return _downstream(graph, _is_random, given)


def ranked_values(graph: Graph) -> set[Value]:
    """What comes in the order of some scores."""
    return _downstream(graph, lambda op: op.name in _RANKING, ())


def find_pivots(graph: Graph, shared: set[Value]) -> set[Value]:
    """Those of the `shared` values that are nearest to the ops that call for one."""
    tail = _upstream(graph.outputs, lambda v: not (v.op and v.op.name.startswith(_LAYERS)))
    amplifiers = {value.op for value in tail if value.op and value.op.name in _SQUASHING}
    amplifiers.update(op for op in graph.body.ops if any(map(_is_step, nested(op))))
    roots = (value for op in amplifiers for value in _sources(op))
    before = {v for v in _upstream(roots, lambda v: v not in shared) if v.dtype.is_float}
    return (before | random_values(graph, shared)) & shared


def first_divergence(
    graph: Graph, failed: Collection[Value], wrong: Collection[Value], right: Collection[Value]
) -> list[Op]:
    """The first op whose result is wrong and stays so up to a `failed` value.

    It comes last, after the ops before it whose results could not be compared.
    """
    suspects = _upstream(failed, lambda value: value not in right)
    results = (value for op in graph.body.ops for value in op.outputs)
    first = next((v for v in results if v in suspects and (v in wrong or v in failed)), None)
    unseen = _upstream([first] if first else [], lambda value: value not in right)
    ops = {value.op for value in unseen if value not in right}
    return [op for op in graph.body.ops if op in ops and op.origin]
