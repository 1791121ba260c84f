"""Checking that a graph is well formed."""

from __future__ import annotations

from oarlock.errors import InternalError
from oarlock.ir.graph import Block, Graph, Op, Value


def verify(graph: Graph) -> None:
    """Raise unless each value is defined once, before its uses, and knows its users."""
    if len(graph.output_names) != len(graph.outputs):
        raise InternalError("the graph's outputs and their names differ in number")
    _verify_block(graph.body, set(), set())


def _verify_block(block: Block, visible: set[Value], seen: set[Value]) -> None:
    defined: list[Value] = []

    def define(values: list[Value], op: Op | None) -> None:
        for value in values:
            if value in seen or value.op is not op:
                raise InternalError(f"{value} is defined twice")
            if any(user.block is None or value not in user.inputs for user in value.users):
                raise InternalError(f"{value} lists a user that does not use it")
            seen.add(value)
        visible.update(values)
        defined.extend(values)

    define(block.args, None)
    for op in [*block.ops, block.terminator]:
        if op.block is not block:
            raise InternalError(f"{op} is linked into another block than its own")
        for value in op.operands:
            if value.data is None and value not in visible:
                raise InternalError(f"{op} uses {value} where it is not defined")
            if op not in value.users:
                raise InternalError(f"{value} does not list its user {op}")
        for region in op.regions:
            if region.parent is not op:
                raise InternalError(f"a region of {op} belongs to another op")
            _verify_block(region, visible, seen)
        define(op.outputs, op)
    visible.difference_update(defined)
