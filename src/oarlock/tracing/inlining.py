"""Calling a Program under a trace, which copies its ops there."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from oarlock.errors import UnsupportedError
from oarlock.ir import Graph, Op, Value
from oarlock.ir.graph import clone_op
from oarlock.passes import prepare
from oarlock.tracing.lines import error_here
from oarlock.tracing.operands import as_value, is_number
from oarlock.tracing.trace import current
from oarlock.tracing.values import GraphValue


def inline(program: Graph, inputs: Mapping[str, Any]) -> list[GraphValue]:
    trace, graph = current(), program.clone()
    prepare(graph)
    if len(graph.inputs) > len(program.inputs):
        raise error_here(
            f"{graph.source} changes its parameter {graph.inputs[-1].name} between calls",
            "convert it on its own, or export it in eval mode",
        )
    _restore_paddle_forms(graph)
    values = {arg: _argument(arg, inputs[arg.name], graph.source) for arg in graph.inputs}
    for value in graph.body.captured():
        if value.data is not None:
            values[value] = trace.weight(value.data, value.name)
    for op in graph.body.ops:
        try:
            trace.b.insert_whole(clone_op(op, values))
        except UnsupportedError as error:
            place = op.origin.place(graph.source) if op.origin else graph.source
            cause = f"{op.full_name} ({place}) cannot be applied: {error.cause}"
            raise error_here(cause, error.cure) from None
    return [GraphValue(values[output]) for output in graph.outputs]


def _argument(arg: Value, given: Any, source: str) -> Value:
    is_loose = is_number(given) or isinstance(given, list | tuple)
    value = as_value(given, arg.dtype if is_loose else None)
    differs = any(type(a) is type(b) is int and a != b for a, b in zip(value.shape, arg.shape))
    if differs or value.rank != arg.rank or value.dtype is not arg.dtype:
        raise error_here(
            f"the input {arg.name} of {source} is {arg.type}, but is given {value.type}",
            "cast, reshape or resize it first",
        )
    return value


def _restore_paddle_forms(graph: Graph) -> None:
    """`prepare` leaves some ops as only a lowering can read them, but this program may be saved."""
    for op in graph.body.walk():
        if op.name == "builtin.check":
            data = Op("builtin.combine", [op[1]], {}, [op[1].type]).insert_before(op).out
            Op("assert", [op[1], data], {"summarize": -1}, origin=op.origin).insert_before(op)
        if op.name in ("builtin.check", "builtin.after"):
            op.out.replace_uses(op[0])
            op.erase()
        elif op.name == "assign_value_":
            op.name = "assign_value"
            op.set_inputs(())
        elif op.name == "array_write_":
            # It works in place again, though another op may now read the old array.
            op.set_input(0, Op("assign_array", [op[0]], {}, [op[0].type]).insert_before(op).out)
