"""Element types, with their names in Paddle, NumPy, ONNX and our IR text."""

from __future__ import annotations

from typing import Any

import numpy as np


class DType:
    """An element type. There is one object for each, so compare with `is`."""

    __slots__ = ("_numpy", "itemsize", "kind", "name", "onnx", "short")

    def __init__(self, name: str, short: str, kind: str, itemsize: int, onnx: int) -> None:
        self.name = name
        self.short = short
        self.kind = kind
        self.itemsize = itemsize
        self.onnx = onnx
        self._numpy: np.dtype[Any] | None = None

    @property
    def numpy(self) -> np.dtype[Any]:
        if self._numpy is None:
            if self.name.startswith(("bfloat", "float8")):
                import ml_dtypes  # noqa: F401  (registers these types with NumPy)
            self._numpy = np.dtype(self.name)
        return self._numpy

    @property
    def is_float(self) -> bool:
        return self.kind == "f"

    @property
    def is_integer(self) -> bool:
        return self.kind in "iu"

    @property
    def is_complex(self) -> bool:
        return self.kind == "c"

    def __repr__(self) -> str:
        return self.short

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype_named, (self.name,)


UNSET = DType("undefined", "unset", "?", 0, 0)
BOOL = DType("bool", "bool", "b", 1, 9)
I8 = DType("int8", "i8", "i", 1, 3)
I16 = DType("int16", "i16", "i", 2, 5)
I32 = DType("int32", "i32", "i", 4, 6)
I64 = DType("int64", "i64", "i", 8, 7)
U8 = DType("uint8", "u8", "u", 1, 2)
U16 = DType("uint16", "u16", "u", 2, 4)
U32 = DType("uint32", "u32", "u", 4, 12)
U64 = DType("uint64", "u64", "u", 8, 13)
F8E4M3 = DType("float8_e4m3fn", "f8e4m3", "f", 1, 17)
F8E5M2 = DType("float8_e5m2", "f8e5m2", "f", 1, 19)
F16 = DType("float16", "f16", "f", 2, 10)
BF16 = DType("bfloat16", "bf16", "f", 2, 16)
F32 = DType("float32", "f32", "f", 4, 1)
F64 = DType("float64", "f64", "f", 8, 11)
C64 = DType("complex64", "c64", "c", 8, 14)
C128 = DType("complex128", "c128", "c", 16, 15)

ALL_DTYPES = tuple(value for value in globals().values() if isinstance(value, DType))
DTYPES_BY_NAME = {name: dtype for dtype in ALL_DTYPES for name in (dtype.name, dtype.short)}
_BY_NUMPY: dict[np.dtype[Any], DType] = {}


def dtype_named(name: str) -> DType:
    return DTYPES_BY_NAME[name]


def dtype_of(array: np.ndarray[Any, Any]) -> DType:
    if (dtype := _BY_NUMPY.get(array.dtype)) is None:
        dtype = _BY_NUMPY[array.dtype] = DTYPES_BY_NAME[array.dtype.name]
    return dtype
