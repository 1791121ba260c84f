"""Adding pd_op ops whose results have their types at once."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from oarlock.ir import Block, Op, Value
from oarlock.lower.result_types import ResultTypes
from oarlock.opdefs.generated.builder import PdBuilder


class TypedBuilder(PdBuilder):
    """An op that cannot be lowered on its operands raises UnsupportedError, and is not added."""

    def __init__(self, block: Block, source: str) -> None:
        super().__init__(block)
        self.types = ResultTypes(source)

    def call(self, name: str, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> list[Value]:
        with self.all_or_nothing():  # a list of operands is an op of its own
            return super().call(name, inputs, attrs)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        count = len(self.created)
        try:
            yield
        except Exception:
            while len(self.created) > count:
                self.created.pop().erase()
            raise

    def insert(self, op: Op) -> Op:
        """An op with regions keeps the types that it has: its regions were typed when built."""
        return super().insert(op) if op.regions else self.insert_whole(op)

    def insert_whole(self, op: Op) -> Op:
        """Add an op, and infer the types of its results and of all within its regions."""
        with self.all_or_nothing():
            super().insert(op)
            for value, type in zip(op.outputs, self.types.infer(op)):
                value.type = type or value.type
        return op
