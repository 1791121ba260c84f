"""Paddle's TensorDesc message and type codes, which programs and parameter files share."""

from __future__ import annotations

from collections.abc import Sequence

from oarlock.ir import DType, dtypes
from oarlock.wire import fields, integer, integers

DTYPES_BY_CODE = {
    -1: dtypes.UNSET,
    0: dtypes.BOOL,
    1: dtypes.I16,
    2: dtypes.I32,
    3: dtypes.I64,
    4: dtypes.F16,
    5: dtypes.F32,
    6: dtypes.F64,
    20: dtypes.U8,
    21: dtypes.I8,
    22: dtypes.BF16,
    23: dtypes.C64,
    24: dtypes.C128,
    32: dtypes.F8E4M3,
    33: dtypes.F8E5M2,
    36: dtypes.U16,
    37: dtypes.U32,
    38: dtypes.U64,
}


def read_tensor_desc(data: bytes) -> tuple[DType, list[int]]:
    message = fields(data)
    return DTYPES_BY_CODE.get(message[1][-1], dtypes.UNSET), integers(message.get(2, []))


def write_tensor_desc(dtype: DType, shape: Sequence[int]) -> bytes:
    code = next(code for code, each in DTYPES_BY_CODE.items() if each is dtype)
    return integer(1, code) + b"".join(integer(2, dim) for dim in shape)
