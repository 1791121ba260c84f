"""Making an output depend on every assertion, so that none is removed as dead code."""

from __future__ import annotations

import numpy as np

from oarlock.ir import Graph, Op, constant


def thread_assertions(graph: Graph, assertions: list[Op]) -> None:
    """Each assertion overwrites one token in place, and the first output waits for that token."""
    if not assertions or not graph.outputs:
        return
    token = constant(np.zeros(1, np.int64))
    for op in assertions:
        check = Op("builtin.check", [token, op[0]], {}, [token.type], origin=op.origin)
        write = Op("assign_out_", [check.out, token], {}, [token.type], origin=op.origin)
        check.insert_before(op)
        write.insert_before(op)
        op.erase()
    first = graph.outputs[0]
    wait = Op("builtin.after", [first, token], {}, [first.type], origin=assertions[0].origin)
    graph.body.terminator.set_input(0, graph.body.append(wait).out)
