"""onnx to onnx: rewrites that make the model faster and leave its results as they are."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from oarlock.ir import Graph
from oarlock.ir.rewrite import Observer, Rule, apply_rules
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize import constants, duplicates, folds, no_ops

# Rules that are applied together until none matches, or a function of the whole graph.
Pass: TypeAlias = "list[Rule] | Callable[[Graph], None]"


def passes(target: str) -> list[Pass]:
    """Every pass, in order."""
    simplify = [
        constants.fold_constants,
        no_ops.drop_copy,
        no_ops.drop_neutral_operand,
        no_ops.drop_idle_movement,
    ]
    return [
        # First, so that the rules below see who really shares a value.
        duplicates.merge_duplicates,
        simplify,
        # A scale between two convolutions goes into the first, where padding is no obstacle.
        [folds.fold_into_conv_output, folds.fold_into_matmul, folds.fold_into_conv_input],
    ]


def optimize(graph: Graph, target: str, observer: Observer | None = None) -> None:
    builder = OnnxBuilder(graph.body)
    for step in passes(target):
        if isinstance(step, list):
            apply_rules(graph, step, builder, observer)
        else:
            step(graph)
