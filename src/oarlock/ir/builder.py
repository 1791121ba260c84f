"""The insertion point that the builders of both dialects share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from oarlock.ir.graph import Block, Op, Origin


class Builder:
    def __init__(self, block: Block) -> None:
        self.before = block.terminator  # new ops go ahead of this one
        self.origin: Origin | None = None
        self.created: list[Op] = []

    def insert(self, op: Op) -> Op:
        op.origin = op.origin or self.origin
        self.created.append(op)
        return op.insert_before(self.before)

    @contextmanager
    def at(self, place: Block | Op) -> Iterator[None]:
        """Build at the end of a block, or ahead of an op."""
        saved = self.before
        self.before = place.terminator if isinstance(place, Block) else place
        try:
            yield
        finally:
            self.before = saved
