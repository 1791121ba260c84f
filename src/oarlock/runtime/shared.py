"""Sessions for eager calls, shared among all sizes that lower to the same ops."""

from __future__ import annotations

import io
from typing import Any
from weakref import WeakValueDictionary

from oarlock.emit.encoder import encode
from oarlock.emit.writer import write_model
from oarlock.ir import Graph, Type
from oarlock.ir.dims import fresh
from oarlock.options import Options
from oarlock.pipeline import compile_graph
from oarlock.runtime.session import open_in_runtime, seed_afresh

_sessions: WeakValueDictionary[bytes, Any] = WeakValueDictionary()


def shared_session(graph: Graph) -> Any:
    """A session for a pd_op graph, to be run on the sizes that the graph has. Uses `graph` up."""
    graph, opset = compile_graph(graph, Options(optimize=False))
    seed_afresh(graph)
    for value in [*graph.inputs, *graph.outputs]:
        if value.data is None:
            value.type = Type(value.dtype, [fresh() for _ in value.shape])
    write_model(encode(graph, opset), file := io.BytesIO())
    if (session := _sessions.get(model := file.getvalue())) is None:
        # A pool of threads for each of hundreds of sessions would cost more than it gains.
        session = _sessions[model] = open_in_runtime(model, threads=1, light=True)
    return session
