"""Fitting a graph to one runtime: rewriting what it cannot take, and reporting what is left."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module

from oarlock.deploy.targets.gaps import Target
from oarlock.deploy.targets.report import report
from oarlock.ir import ArrayType, Graph
from oarlock.opsets import fit_opset
from oarlock.opsets.sequences import pack_sequences


def fit_target(
    graph: Graph, name: str, opset: int | None, *, may_raise: bool, before_nms: Sequence[str] = ()
) -> tuple[Graph, int]:
    """Like `fit_opset`, for the runtime `name`. What it still cannot take is in the notes."""
    target: Target = import_module(f"{__name__}.{name}").TARGET
    if any(isinstance(value.type, ArrayType) for op in graph.body.walk() for value in op.outputs):
        pack_sequences(graph)  # none of these runtimes has them all
    graph, opset = fit_opset(
        graph,
        opset or target.choose_opset(graph),
        may_raise=may_raise or opset is None,
        rules=target.rules(),
        review=lambda fitted: report(fitted, target, before_nms),
    )
    if opset not in target.opsets:
        first, last = target.opsets[0], target.opsets[-1]
        runtime = target.releases[0].name
        graph.notes.append(f"{runtime} cannot take opset {opset}; try --opset {first} to {last}")
    return graph, opset
