"""Adding pd_op ops to a block. `PdBuilder` adds a typed method for each op to this."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from oarlock.ir import NO_TYPE, Array, Op, Type, Value, VectorType, constant
from oarlock.ir.builder import Builder
from oarlock.opdefs import Argument, lookup

TensorLike: TypeAlias = "Value | Array"
TensorsLike: TypeAlias = "Value | Sequence[Value | Array]"
ScalarLike: TypeAlias = "Value | complex"
IntArrayLike: TypeAlias = "Value | Sequence[Value | int]"


class PdOpBuilder(Builder):
    """Results have no type until one is declared for them or inferred by lowering."""

    def call(self, name: str, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> list[Value]:
        definition = lookup(name)
        assert definition is not None, f"pd_op.{name} has no definition"
        operands = [self._operand(*pair) for pair in zip(definition.inputs, inputs, strict=True)]
        types = [NO_TYPE] * len(definition.outputs)
        return self.insert(Op(name, operands, definition.complete(attrs), types)).outputs

    def combine(self, members: Sequence[Value]) -> Value:
        vector = VectorType(member.type for member in members)
        return self.insert(Op("builtin.combine", members, {}, [vector])).out

    def members(self, vector: Value, count: int | None = None) -> list[Value]:
        """The tensors of a Tensor[] result. Give `count` unless the result has its type."""
        if vector.op is not None and vector.op.name == "builtin.combine":
            return vector.op.operands
        if isinstance(vector.type, VectorType):
            types: Sequence[Type] = vector.type.members
        else:
            assert count is not None
            types = [NO_TYPE] * count
            vector.type = VectorType(types)
        return self.insert(Op("builtin.split", [vector], {}, types)).outputs

    def _operand(self, argument: Argument, given: Any) -> Value | None:
        if given is None or isinstance(given, Value):
            return given
        if argument.kind == "IntArray" and not any(isinstance(item, Value) for item in given):
            return constant(np.array(given, np.int64))
        if argument.kind in ("IntArray", "Tensor[]"):
            return self.combine(
                [v if isinstance(v, Value) else constant(np.asarray(v)) for v in given]
            )
        return constant(np.asarray(given, np.int64 if type(given) is int else None))
