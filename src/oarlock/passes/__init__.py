"""PIR to PIR: what is done to a program before it is lowered."""

from __future__ import annotations

from oarlock.ir import Graph
from oarlock.ir.liveness import Liveness
from oarlock.passes.structure import simplify_structure


def prepare(graph: Graph) -> None:
    """Bring a program into SSA form, with only the ops that its outputs need."""
    writers = simplify_structure(graph)
    if not writers:
        Liveness(graph.outputs).sweep(graph.body)
        return
    from oarlock.passes.assertions import thread_assertions
    from oarlock.passes.inplace import make_writes_explicit
    from oarlock.passes.state import expose_state

    thread_assertions(graph, [op for op in writers if op.name == "assert"])
    parameters = make_writes_explicit(graph)
    # Only now: an op whose result nothing uses may have been a write.
    liveness = Liveness(graph.outputs)
    expose_state(graph, parameters, liveness)
    liveness.sweep(graph.body)
