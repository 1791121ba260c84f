"""Adding pd_op ops whose results have their types at once."""

from __future__ import annotations

from oarlock.ir import Block, Op
from oarlock.lower.result_types import ResultTypes
from oarlock.opdefs.generated.builder import PdBuilder


class TypedBuilder(PdBuilder):
    """An op that cannot be lowered on its operands raises UnsupportedError, and is not added."""

    def __init__(self, block: Block, source: str) -> None:
        super().__init__(block)
        self.types = ResultTypes(source)

    def insert(self, op: Op) -> Op:
        if not op.regions:
            for value, type in zip(op.outputs, self.types.infer(op)):
                value.type = type or value.type
        return super().insert(op)
