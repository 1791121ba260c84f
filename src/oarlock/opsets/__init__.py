"""From the one onnx dialect to what a given opset has."""

from __future__ import annotations

from oarlock.errors import OpsetError, Problem, UsageError, describe_problems
from oarlock.ir import Graph
from oarlock.ir.rewrite import apply_rules
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compositions import compositions_for
from oarlock.opsets.element_types import widen_element_types
from oarlock.opsets.spelling import lowest_opset, respell

OLDEST, USUAL, NEWEST = 7, 17, 23


def fit_opset(graph: Graph, opset: int | None, *, may_raise: bool) -> int:
    """Rewrite `graph` for `opset`, or for the lowest later one that will do. Returns which.

    The result is spelled for that opset: only the writer may see it afterwards.
    """
    if opset is not None and not OLDEST <= opset <= NEWEST:
        raise UsageError(f"opset {opset} is not supported", cure=f"use {OLDEST} to {NEWEST}")
    may_raise, opset = may_raise or opset is None, opset or USUAL
    while True:
        apply_rules(graph, compositions_for(opset), OnnxBuilder(graph.body))
        needs = {op: n for op in graph.body.walk() if (n := lowest_opset(op)) > opset}
        if not needs:
            break
        if not may_raise:
            problems = [
                Problem(
                    f"{op.origin.op if op.origin else op.name} at opset {opset}",
                    f"it needs {op.name} as ONNX has it from opset {needed}",
                    op.origin.place(graph.source) if op.origin else graph.source,
                )
                for op, needed in needs.items()
            ]
            most = max(needs.values())
            error = OpsetError(describe_problems(problems), cure=f"--opset {most} or later")
            error.problems, error.needed = problems, most
            raise error
        opset = max(needs.values())
    widen_element_types(graph, opset)
    respell(graph, opset)
    return opset
