"""The IR that both dialects share: values that know their users, and ops with regions."""

from oarlock.ir.dims import Dim, Shape, Sym
from oarlock.ir.dtypes import (
    BF16,
    BOOL,
    C64,
    C128,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
    UNSET,
    DType,
)
from oarlock.ir.graph import Block, Graph, Op, Origin, Value, constant
from oarlock.ir.tensor import Array, Tensor
from oarlock.ir.types import NO_TYPE, ArrayType, Type, VectorType

__all__ = [
    "BF16",
    "BOOL",
    "C64",
    "C128",
    "F16",
    "F32",
    "F64",
    "I8",
    "I16",
    "I32",
    "I64",
    "NO_TYPE",
    "U8",
    "UNSET",
    "Array",
    "ArrayType",
    "Block",
    "DType",
    "Dim",
    "Graph",
    "Op",
    "Origin",
    "Shape",
    "Sym",
    "Tensor",
    "Type",
    "Value",
    "VectorType",
    "constant",
]
