"""Writing the protobuf wire format, which lets weights follow their header without a copy."""

from __future__ import annotations

import struct

_ONE_BYTE = [bytes([number]) for number in range(128)]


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
