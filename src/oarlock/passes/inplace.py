"""Making in-place writes explicit, so that the graph is in SSA form."""

from __future__ import annotations

from oarlock.ir import Graph, Value
from oarlock.opdefs import lookup


def make_writes_explicit(graph: Graph) -> None:
    """Point each read at the latest write to the tensor that it names, and rename `x_` to `x`."""
    tensor_of: dict[Value, Value] = {}
    latest: dict[Value, Value] = {}
    for op in [*graph.body.ops, graph.body.terminator]:
        named = op.inputs
        if latest:
            op.set_inputs(v and latest.get(tensor_of.get(v, v), v) for v in named)
        definition = lookup(op.name) if op.name.endswith("_") else None
        if definition is None:
            continue
        op.name = definition.name
        if op.name == "batch_norm":
            continue
        for output, input in definition.inplace.items():
            if written := named[definition.input_index(input)]:
                result = op.outputs[definition.output_index(output)]
                tensor_of[result] = tensor_of.get(written, written)
                latest[tensor_of[result]] = result
