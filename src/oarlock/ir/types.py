"""The types of values."""

from __future__ import annotations

from collections.abc import Iterable

from oarlock.ir.dims import Dim, Shape
from oarlock.ir.dtypes import UNSET, DType


class Type:
    """A tensor. Its rank is always known; its sizes may be symbolic."""

    __slots__ = ("dtype", "shape")

    def __init__(self, dtype: DType, shape: Iterable[Dim]) -> None:
        self.dtype = dtype
        self.shape: Shape = tuple(shape)

    @property
    def is_tensor(self) -> bool:
        return type(self) is Type and self.dtype is not UNSET

    def _key(self) -> tuple[object, ...]:
        return type(self), self.dtype, self.shape

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Type) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        if self.dtype is UNSET and not self.shape:
            return "none"
        return f"{self.dtype.short}[{', '.join(map(str, self.shape))}]"


class ArrayType(Type):
    """A list that grows at run time (Paddle's tensor array, ONNX's sequence), by its elements."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"array<{super().__repr__()}>"


class VectorType(Type):
    """A fixed number of tensors, as `builtin.combine` makes."""

    __slots__ = ("members",)

    def __init__(self, members: Iterable[Type]) -> None:
        super().__init__(UNSET, ())
        self.members = tuple(members)

    def _key(self) -> tuple[object, ...]:
        return VectorType, self.members

    def __repr__(self) -> str:
        return f"vec<{', '.join(map(str, self.members))}>"


NO_TYPE = Type(UNSET, ())  # of a result that nothing has declared or inferred yet
NOT_PRODUCED = Type(UNSET, ())  # of an optional result that a file leaves out
