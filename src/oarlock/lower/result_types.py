"""The result types of pd_op ops, which are the types of what they lower to."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from oarlock.errors import UnsupportedError, refusal
from oarlock.ir import (
    C64,
    C128,
    F32,
    F64,
    NO_TYPE,
    UNSET,
    ArrayType,
    Block,
    Graph,
    Op,
    Type,
    Value,
    VectorType,
)
from oarlock.ir.dims import UNKNOWN, fresh
from oarlock.ir.types import NOT_PRODUCED
from oarlock.lower.complex_values import Complex, part_type
from oarlock.lower.driver import AlreadyReported, Lowerer
from oarlock.lower.registry import STRUCTURAL, has_lowering
from oarlock.lower.tensor_lists import Pieces, Sequenced, common_element
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opdefs import lookup

# For a result that only Paddle's own kernels give, and that nothing reads.
_SCRATCH = Type(F32, [UNKNOWN])


class ResultTypes:
    """Lowers ops one at a time into a block that is thrown away."""

    def __init__(self, source: str) -> None:
        self.lowerer = Lowerer(OnnxBuilder(Block()), source)

    def infer(self, op: Op) -> list[Type | None]:
        """The types of an op's results; None for one that only Paddle's own kernel gives.

        Operands that were not inferred here are taken to be of their own type. The values within
        the op's regions get their types too. Raises UnsupportedError if it cannot be lowered.
        """
        lowerer, values = self.lowerer, self.lowerer.values
        captured = [value for region in op.regions for value in region.captured()]
        for operand in [*op.operands, *captured]:
            if operand.data is None and operand not in values:
                values[operand] = _stand_in(operand.type)
        plain, definition = op, lookup(op.name)
        if definition is not None and definition.name != op.name:
            plain = Op(definition.name, (), op.attrs)
            plain.inputs, plain.outputs = op.inputs, op.outputs  # without becoming a user
        if not has_lowering(plain.name):
            raise UnsupportedError(op.attrs.get("reason") or "oarlock does not know this op")
        structural, lowerer.problems = STRUCTURAL.get(plain.name), []
        results: Sequence[Any] = ()
        with suppress(AlreadyReported):
            results = structural(lowerer, plain) if structural else lowerer.call(plain)
        if lowerer.problems:
            raise refusal(lowerer.problems)
        for output, result in zip(op.outputs, results):
            with suppress(UnsupportedError):  # by a result that is made only on demand
                if (lowered := result() if callable(result) else result) is not None:
                    values[output] = lowered
        for region in op.regions:
            self._type_within(region)
        return [_type_of(values.get(output)) for output in op.outputs]

    def _type_within(self, block: Block) -> None:
        for value in [*block.args, *(value for op in block.ops for value in op.outputs)]:
            value.type = _type_of(self.lowerer.values.get(value)) or value.type
        for region in (region for op in block.ops for region in op.regions):
            self._type_within(region)


def _stand_in(type: Type) -> Any:
    if isinstance(type, VectorType):
        return [_stand_in(member) for member in type.members]
    shape = [fresh() if dim is UNKNOWN else dim for dim in type.shape]
    if isinstance(type, ArrayType):
        return Sequenced(Value(ArrayType(type.dtype, shape)))
    part = Value(Type(part_type(type.dtype), shape))
    return Complex(part, Value(part.type)) if type.dtype.is_complex else part


def _type_of(lowered: Any) -> Type | None:
    if isinstance(lowered, list):
        members = [type for member in lowered if (type := _type_of(member))]
        return VectorType(members) if len(members) == len(lowered) else None
    if isinstance(lowered, Complex):
        return Type(C128 if lowered.real.dtype is F64 else C64, lowered.real.shape)
    if isinstance(lowered, Pieces):
        with suppress(UnsupportedError):
            return common_element([piece.element for piece in lowered.pieces] or [lowered.hint])
    if isinstance(lowered, Sequenced):
        return lowered.value.type
    return lowered.type if isinstance(lowered, Value) else None


def complete_types(graph: Graph) -> None:
    """Give every value a type and every op its attributes, as Paddle needs to load a program."""
    _complete(graph.body, ResultTypes(graph.source))


def _complete(block: Block, inference: ResultTypes) -> None:
    for op in block.ops:
        for region in op.regions:
            for arg, initial in zip(region.args, op.operands[1:]):
                arg.type = _loose(initial.type) if _is_missing(arg.type) else arg.type
            _complete(region, inference)
        if not op.regions and (definition := lookup(op.name)):
            op.attrs = definition.complete(op.attrs)
        inferred: list[Type | None] = [None] * len(op.outputs)
        if op.regions:
            inferred[:] = [value.type for value in op.regions[0].results[-len(op.outputs) :]]
        elif op.name == "builtin.combine":
            op.out.type = VectorType(value.type for value in op.operands)
        elif not any(isinstance(value.type, ArrayType) for value in [*op.operands, *op.outputs]):
            with suppress(Exception):  # Paddle may well run what we cannot lower
                inferred = inference.infer(op)
        for position, (value, type) in enumerate(zip(op.outputs, inferred)):
            if type is not None and (_is_missing(value.type) or not op.regions):
                value.type = _merged(value.type, type)
            elif _is_missing(value.type):
                value.type = _unknown_result(op, position)


def _is_missing(type: Type) -> bool:
    return type is NO_TYPE or (isinstance(type, VectorType) and any(map(_is_missing, type.members)))


def _loose(type: Type) -> Type:
    """Without sizes: what a loop or an in-place write does to them is not followed here."""
    if isinstance(type, VectorType):
        return VectorType(map(_loose, type.members))
    return type.__class__(type.dtype, [1 if dim == 1 else UNKNOWN for dim in type.shape])


def _merged(declared: Type, inferred: Type) -> Type:
    """Paddle chooses kernels by the element type, so a wrongly declared one must not stay."""
    if declared is NOT_PRODUCED:
        return declared
    if isinstance(inferred, VectorType):
        members = declared.members if isinstance(declared, VectorType) else ()
        members = (
            members if len(members) == len(inferred.members) else (NO_TYPE,) * len(inferred.members)
        )
        return VectorType(map(_merged, members, inferred.members))
    agrees = declared.dtype is inferred.dtype and len(declared.shape) == len(inferred.shape)
    return declared if agrees else inferred


def _unknown_result(op: Op, position: int) -> Type:
    definition = lookup(op.name)
    if definition is not None and position < len(definition.outputs):
        if written := definition.inplace.get(definition.outputs[position].name):
            operand = op.inputs[definition.input_index(written)]
            return operand.type if operand else NOT_PRODUCED
        if definition.outputs[position].kind == "Tensor[]":
            return VectorType(())
    value = op.outputs[position]
    like = next((each.type for each in op.operands if each.dtype is not UNSET), _SCRATCH)
    return _loose(like) if value.users else _SCRATCH
