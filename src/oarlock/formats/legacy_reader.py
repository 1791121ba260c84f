"""Reading the ProgramDesc protobuf of Paddle 1.7 to 2.6."""

from __future__ import annotations

import struct
from typing import Any, NamedTuple

from oarlock.formats.files import ModelFiles
from oarlock.formats.params import read_parameters
from oarlock.formats.tensor_desc import read_tensor_desc
from oarlock.ir import NO_TYPE, ArrayType, Tensor, Type
from oarlock.ir.dims import UNKNOWN
from oarlock.wire import fields, integers

TENSOR, SELECTED_ROWS, TENSOR_ARRAY = 7, 8, 13


class Variable(NamedTuple):
    name: str
    kind: int
    type: Type
    persistable: bool
    lod_level: int


class VariableNames(NamedTuple):
    """An attribute whose value is held by a variable, or by a list of them."""

    names: list[str]
    is_list: bool


class LegacyOp(NamedTuple):
    type: str
    inputs: dict[str, list[str]]  # only slots that name a variable
    outputs: dict[str, list[str]]
    attrs: dict[str, Any]


class LegacyBlock(NamedTuple):
    parent: int
    variables: dict[str, Variable]
    ops: list[LegacyOp]


class LegacyProgram(NamedTuple):
    source: str
    blocks: list[LegacyBlock]
    version: int  # 2006002 is Paddle 2.6.2; 0 is a development build
    op_versions: dict[str, int]
    weights: dict[str, Tensor]


def read_legacy(data: bytes, files: ModelFiles) -> LegacyProgram:
    program, reader = fields(data), _Reader()
    blocks = [reader.block(block) for block in program[1]]
    version = fields(program[4][-1]).get(1, [0])[-1] if 4 in program else 0
    pairs = map(fields, fields(program[5][-1]).get(1, ())) if 5 in program else ()
    op_versions = {pair[1][-1].decode(): fields(pair[2][-1])[1][-1] for pair in pairs}
    declared = {
        variable.name: variable.type
        for block in blocks
        for variable in block.variables.values()
        if variable.persistable and variable.kind == TENSOR
    }
    quantized = any("quant" in op.type for block in blocks for op in block.ops)
    weights = read_parameters(files, declared, quantized=quantized)
    return LegacyProgram(files.program.name, blocks, version, op_versions, weights)


def _floats(values: list[bytes], code: str) -> list[float]:
    return [number for (number,) in struct.iter_unpack(f"<{code}", b"".join(values))]


def _strings(values: list[bytes]) -> list[str]:
    return [value.decode(errors="replace") for value in values]


def _scalar(data: bytes) -> complex:
    message = fields(data)
    kind = message[1][-1]
    if kind == 4:
        parts = fields(message[5][-1])
        return complex(*_floats(parts[1] + parts[2], "d"))
    return (
        _floats(message[4], "d")[-1] if kind == 3 else (bool, int)[kind - 1](message[kind + 1][-1])
    )


def _booleans(values: list[Any]) -> list[bool]:
    return [bool(number) for number in integers(values)]


# By AttrType: the field that holds the value, its decoder, and whether the value is a list.
_ATTRIBUTE_TYPES: dict[int, tuple[int, Any, bool]] = {
    0: (3, integers, False),
    1: (4, lambda values: _floats(values, "f"), False),
    2: (5, _strings, False),
    3: (6, integers, True),
    4: (7, lambda values: _floats(values, "f"), True),
    5: (8, _strings, True),
    6: (10, _booleans, False),
    7: (11, _booleans, True),
    8: (12, integers, False),
    9: (13, integers, False),
    10: (14, integers, True),
    11: (15, integers, True),
    12: (16, lambda values: _floats(values, "d"), True),
    13: (17, lambda values: VariableNames(_strings(values), False), True),
    14: (18, lambda values: VariableNames(_strings(values), True), True),
    15: (19, lambda values: _floats(values, "d"), False),
    16: (20, lambda values: [_scalar(value) for value in values], False),
    17: (21, lambda values: [_scalar(value) for value in values], True),
}
# Most of a file's bytes can be Python call stacks.
_CALL_STACK = b"\n\x0cop_callstack"


class _Reader:
    """Most attributes and types repeat byte for byte, so each is decoded once."""

    def __init__(self) -> None:
        self.attributes: dict[bytes, tuple[str, Any]] = {}
        self.types: dict[bytes, tuple[int, Type, int]] = {}

    def block(self, data: bytes) -> LegacyBlock:
        message = fields(data)
        variables = {v.name: v for v in map(self.variable, message.get(3, ()))}
        return LegacyBlock(message[2][-1], variables, [self.op(op) for op in message.get(4, ())])

    def variable(self, data: bytes) -> Variable:
        message = fields(data)
        encoded = message[2][-1]
        kind, type, lod_level = self.types.get(encoded) or self.type(encoded)
        persistable = 3 in message and bool(message[3][-1])
        return Variable(message[1][-1].decode(), kind, type, persistable, lod_level)

    def type(self, data: bytes) -> tuple[int, Type, int]:
        message = fields(data)
        kind, type, lod_level = message[1][-1], NO_TYPE, 0
        description = message.get(2)
        if holder := message.get(3) or message.get(4):
            inner = fields(holder[-1])
            description, lod_level = inner.get(1), inner.get(2, [0])[-1]
        if description:
            dtype, dims = read_tensor_desc(description[-1])
            shape = [dim if dim >= 0 else UNKNOWN for dim in dims]
            type = (ArrayType if kind == TENSOR_ARRAY else Type)(dtype, shape)
        self.types[data] = kind, type, lod_level
        return self.types[data]

    def op(self, data: bytes) -> LegacyOp:
        message = fields(data)
        inputs, outputs = (
            {
                slot[1][-1].decode(): [name.decode() for name in slot[2]]
                for slot in map(fields, message.get(number, ()))
                if 2 in slot
            }
            for number in (1, 2)
        )
        attrs = dict(
            self.attributes.get(attr) or self.attribute(attr)
            for attr in message.get(4, ())
            if not attr.startswith(_CALL_STACK)
        )
        return LegacyOp(message[3][-1].decode(), inputs, outputs, attrs)

    def attribute(self, data: bytes) -> tuple[str, Any]:
        message = fields(data)
        number, decode, is_list = _ATTRIBUTE_TYPES[message[2][-1]]
        values = decode(message.get(number, []))
        self.attributes[data] = message[1][-1].decode(), values if is_list else values[-1]
        return self.attributes[data]
