"""PIR to PIR: what is done to a program before it is lowered."""

from __future__ import annotations

from oarlock.ir import Graph
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.passes.inplace import make_writes_explicit


def prepare(graph: Graph) -> None:
    """Bring a program into SSA form, with only the ops that its outputs need."""
    make_writes_explicit(graph)
    remove_dead_ops(graph.body)
