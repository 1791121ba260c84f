"""onnx to onnx: rewrites that make the model faster and leave its results as they are."""

from __future__ import annotations

from oarlock.ir import Graph
from oarlock.ir.rewrite import Observer, apply_rules
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.constants import fold_constants
from oarlock.optimize.duplicates import merge_duplicates


def optimize(graph: Graph, target: str, observer: Observer | None = None) -> None:
    merge_duplicates(graph)
    apply_rules(graph, [fold_constants], OnnxBuilder(graph.body), observer)
