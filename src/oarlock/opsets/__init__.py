"""From the one onnx dialect to what a given opset has."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from oarlock.errors import OpsetError, Problem, UsageError, describe_problems, refusal
from oarlock.ir import ArrayType, Graph, Op
from oarlock.ir.rewrite import Rule, apply_rules
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose import compositions_for
from oarlock.opsets.element_types import plan_types, widen_element_types
from oarlock.opsets.needs import lowest_opset
from oarlock.opsets.spelling import respell

OLDEST, USUAL, NEWEST = 7, 17, 23


def check_opset(opset: int | None) -> None:
    if opset is not None and not (isinstance(opset, int) and OLDEST <= opset <= NEWEST):
        raise UsageError(f"opset {opset!r} is not supported", cure=f"use {OLDEST} to {NEWEST}")


def fit_opset(
    graph: Graph,
    opset: int | None,
    *,
    may_raise: bool,
    rules: Sequence[Rule] = (),
    review: Callable[[Graph], None] = lambda graph: None,
) -> tuple[Graph, int]:
    """`graph` for `opset`, or for the lowest later one that will do. Uses `graph` up.

    `rules` are applied together with the compositions. The result is spelled for its opset, so
    only the writer may see it; `review` sees it just before.
    """
    check_opset(opset)
    if opset is None:
        opset, may_raise = USUAL, True
    # What is composed for an opset that turns out too low should not stay in the model.
    untouched = graph.clone() if may_raise and opset < USUAL else None
    if lacking := compose_lacking(graph, opset, rules):
        needed = lowest_that_fits(graph, opset + 1)
        if not may_raise:
            raise _opset_error(graph, lacking, opset, needed)
        opset = needed
        if untouched is not None:
            graph = untouched
            compose_lacking(graph, opset, rules)
    widen_element_types(graph, opset)
    review(graph)
    respell(graph, opset)
    return graph, opset


def lowest_that_fits(graph: Graph, start: int = OLDEST) -> int:
    """The first opset from `start` that can hold `graph`, which stays as it is."""
    lacking = {}
    for opset in range(min(start, NEWEST), NEWEST + 1):
        if not (lacking := compose_lacking(graph.clone(), opset)):
            return opset
    raise refusal([_problem(graph, op, reason, "") for op, reason in lacking.items()])


def lowest_native(graph: Graph) -> int:
    """The first opset from 11 that has the graph's ops as they are, up to the usual one."""
    return max(11, min(USUAL, max(map(lowest_opset, graph.body.walk()), default=0)))


def compose_lacking(graph: Graph, opset: int, rules: Sequence[Rule] = ()) -> dict[Op, str]:
    """Compose what the opset lacks. Returns the ops that it still cannot hold, with the reason."""
    if opset < 14 and any(_passes_sequence_too_early(op, opset) for op in graph.body.walk()):
        from oarlock.opsets.sequences import pack_sequences

        pack_sequences(graph)
    apply_rules(graph, [*compositions_for(opset), *rules], OnnxBuilder(graph.body))
    lacking = {}
    for op in graph.body.walk():
        if (needed := lowest_opset(op)) > opset:
            lacking[op] = f"it needs {op.name} as ONNX has it from opset {needed}"
            continue
        plan = plan_types(op, opset)
        if plan.impossible or (plan.inexact and not plan_types(op, max(opset, USUAL)).inexact):
            lacking[op] = f"{op.name} does not take {(plan.impossible or op[0].dtype).name}"
    return lacking


def _passes_sequence_too_early(op: Op, opset: int) -> bool:
    return any(isinstance(out.type, ArrayType) for out in op.outputs) and lowest_opset(op) > opset


def _problem(graph: Graph, op: Op, reason: str, suffix: str) -> Problem:
    if op.origin is None:
        return Problem(op.full_name + suffix, reason, graph.source)
    return Problem(op.origin.op + suffix, reason, op.origin.place(graph.source))


def _opset_error(graph: Graph, lacking: dict[Op, str], opset: int, needed: int) -> OpsetError:
    problems = [_problem(graph, op, reason, f" at opset {opset}") for op, reason in lacking.items()]
    error = OpsetError(describe_problems(problems), cure=f"--opset {needed} or later")
    error.problems, error.needed = problems, needed
    return error
