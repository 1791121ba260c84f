"""`InputSpec`: what one input of a function or layer will be."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np

from oarlock.errors import UsageError
from oarlock.ir import DType
from oarlock.ir.dtypes import DTYPES_BY_NAME

# Paddle 2 prints its types so.
_OLDER_NAMES = {"fp16": "float16", "fp32": "float32", "fp64": "float64"}


def as_dtype(dtype: Any) -> DType:
    """An element type, from its name or from NumPy's, Paddle's or Python's object for it."""
    if isinstance(dtype, DType):
        return dtype
    name = dtype if isinstance(dtype, str) else getattr(dtype, "name", None)
    if isinstance(dtype, type):
        name = np.dtype(dtype).name
    name = str(name).lower()
    if (found := DTYPES_BY_NAME.get(_OLDER_NAMES.get(name, name))) is None:
        raise UsageError(f"{dtype!r} is not an element type", cure='name one, such as "float32"')
    return found


class InputSpec:
    """A size of None or -1 is free. So is a name, and equal names are equal sizes."""

    def __init__(
        self, shape: Iterable[int | str | None], dtype: Any = "float32", name: str | None = None
    ) -> None:
        sizes: list[Any] = list(shape) if isinstance(shape, Iterable) else [shape]
        is_valid = all(
            size is None
            or isinstance(size, str)
            or (isinstance(size, int | np.integer) and size >= -1)
            for size in sizes
        )
        if not is_valid or not isinstance(shape, Iterable) or isinstance(shape, str):
            raise UsageError(f"{shape!r} is not a shape", cure="give sizes, such as [None, 3, 224]")
        self.shape: tuple[int | str, ...] = tuple(
            size if isinstance(size, str) else -1 if size is None else int(size) for size in sizes
        )
        self.dtype = as_dtype(dtype).name
        self.name = name

    def __repr__(self) -> str:
        return f"InputSpec({list(self.shape)}, {self.dtype!r}, {self.name!r})"
