"""Removing ops whose results nothing uses. Valid once in-place writes are explicit."""

from __future__ import annotations

from oarlock.ir.graph import Block, Op


def is_dead(op: Op) -> bool:
    for value in op.outputs:
        if value.users:
            return False
    return op.name != "cf.yield"


def remove_dead_ops(block: Block) -> None:
    for op in reversed(block.ops):
        if is_dead(op):
            op.erase()
        else:
            for region in op.regions:
                remove_dead_ops(region)
