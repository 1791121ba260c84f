"""The protobuf wire format, read and written.

The protobuf package takes longer to import than this takes to read a usual model, and it
would copy every weight to write one.
"""

from __future__ import annotations

import struct
from typing import Any

_ONE_BYTE = [bytes([number]) for number in range(128)]


def _read_varint(data: bytes, position: int) -> tuple[int, int]:
    value = 0
    for shift in range(0, 70, 7):
        byte = data[position]
        position += 1
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            value &= (1 << 64) - 1
            return value - (value >> 63 << 64), position
    raise ValueError("a number is too long")


def fields(data: bytes) -> dict[int, list[Any]]:
    """A message's values by field number: a varint as a signed int, any other as its bytes.

    Raises ValueError or IndexError if `data` is not a whole message.
    """
    found: dict[int, list[Any]] = {}
    position, end = 0, len(data)
    value: Any
    while position < end:
        key = data[position]
        if key < 0x80:
            position += 1
        else:
            key, position = _read_varint(data, position)
        wire_type = key & 7
        if wire_type in (0, 2):
            value = data[position]
            if value < 0x80:
                position += 1
            else:
                value, position = _read_varint(data, position)
        elif wire_type in (1, 5):
            value = 8 if wire_type == 1 else 4
        else:
            raise ValueError("a field has an unknown wire type")
        if wire_type:
            if not 0 <= value <= end - position:
                raise ValueError("a field runs past the end")
            start = position
            position += value
            value = data[start:position]
        if (number := key >> 3) in found:
            found[number].append(value)
        else:
            found[number] = [value]
    return found


def integers(values: list[Any]) -> list[int]:
    """A repeated integer field, packed or not."""
    found = []
    for value in values:
        if isinstance(value, int):
            found.append(value)
            continue
        position = 0
        while position < len(value):
            number, position = _read_varint(value, position)
            found.append(number)
    return found


def varint(number: int) -> bytes:
    if 0 <= number < 128:
        return _ONE_BYTE[number]
    number &= (1 << 64) - 1
    encoded = bytearray()
    while number >= 128:
        encoded.append(number & 127 | 128)
        number >>= 7
    encoded.append(number)
    return bytes(encoded)


def integer(field: int, number: int) -> bytes:
    return varint(field << 3) + varint(number)


def float32(field: int, number: float) -> bytes:
    try:
        packed = struct.pack("<f", number)
    except OverflowError:
        packed = struct.pack("<f", number * float("inf"))
    return varint(field << 3 | 5) + packed


def header(field: int, length: int) -> bytes:
    """What precedes `length` bytes of a string or message."""
    return varint(field << 3 | 2) + varint(length)


def nested(field: int, payload: bytes) -> bytes:
    return header(field, len(payload)) + payload


def string(field: int, text: str) -> bytes:
    return nested(field, text.encode(errors="replace"))
