"""Functions that make a tensor."""

from __future__ import annotations

from typing import Any

from oarlock import ops
from oarlock.functional.arguments import listed, require, written
from oarlock.tracing.eager import operation
from oarlock.tracing.operands import plain_if_known, tensor, type_of
from oarlock.tracing.values import DTypeLike, IntsLike, Tensor, is_symbolic


@operation
def to_tensor(
    data: Any, dtype: DTypeLike | None = None, place: Any = None, stop_gradient: bool = True
) -> Tensor:
    """Python's floats become float32. Every tensor can have a gradient."""
    return tensor(data, dtype)


@operation
def clone(x: Tensor, name: str | None = None) -> Tensor:
    return ops.assign(x)


def assign(x: Tensor, output: Tensor = None) -> Tensor:
    """A copy of `x`, which is written into `output` if that is given."""
    return written(clone(x), output)


@operation
def full(
    shape: IntsLike, fill_value: Tensor, dtype: DTypeLike | None = None, name: str | None = None
) -> Tensor:
    dtype = dtype or {bool: "bool", complex: "complex128"}.get(type(fill_value), "float32")
    sizes = listed(shape)
    value = float(fill_value) if isinstance(fill_value, str) else fill_value
    # The attribute is a float64, which cannot hold every integer.
    is_exact = isinstance(value, float) or (isinstance(value, int) and abs(value) <= 2**53)
    if is_exact and not is_symbolic(sizes):
        require(all(size >= 0 for size in sizes), f"the shape {sizes} has a negative size")
        return ops.full(shape=sizes, value=value, dtype=dtype)
    return ops.expand(ops.reshape(tensor(value, dtype), []), sizes)


def fill_constant(
    shape: IntsLike,
    dtype: DTypeLike,
    value: Tensor,
    force_cpu: bool = False,
    out: Tensor = None,
    place: Any = None,
    name: str | None = None,
) -> Tensor:
    return written(full(shape, value, dtype), out)


@operation
def zeros(shape: IntsLike, dtype: DTypeLike | None = None, name: str | None = None) -> Tensor:
    return full(shape, 0.0, dtype)


@operation
def ones(shape: IntsLike, dtype: DTypeLike | None = None, name: str | None = None) -> Tensor:
    return full(shape, 1.0, dtype)


@operation
def full_like(
    x: Tensor, fill_value: Tensor, dtype: DTypeLike | None = None, name: str | None = None
) -> Tensor:
    return ops.full_like(x := tensor(x), fill_value, dtype=dtype or x.dtype)


@operation
def zeros_like(x: Tensor, dtype: DTypeLike | None = None, name: str | None = None) -> Tensor:
    return full_like(x, 0.0, dtype)


@operation
def ones_like(x: Tensor, dtype: DTypeLike | None = None, name: str | None = None) -> Tensor:
    return full_like(x, 1.0, dtype)


@operation
def arange(
    start: Tensor = 0,
    end: Tensor = None,
    step: Tensor = 1,
    dtype: DTypeLike | None = None,
    name: str | None = None,
) -> Tensor:
    bounds = plain_if_known([0, start, step] if end is None else [start, end, step])
    dtype = dtype or ("int64" if all(type_of(x)[0].is_integer for x in bounds) else "float32")
    # Paddle's kernel reads all three in the type of its result.
    return ops.arange(*(tensor(bound, dtype) for bound in bounds), dtype=dtype)


@operation
def linspace(
    start: Tensor,
    stop: Tensor,
    num: Tensor,
    dtype: DTypeLike | None = None,
    name: str | None = None,
) -> Tensor:
    dtype = dtype or "float32"
    bounds = tensor(start, dtype), tensor(stop, dtype), tensor(num, "int32")
    return ops.linspace(*(ops.reshape(bound, [1]) for bound in bounds), dtype=dtype)


@operation
def eye(
    num_rows: Tensor,
    num_columns: Tensor = None,
    dtype: DTypeLike | None = None,
    name: str | None = None,
) -> Tensor:
    return ops.eye(
        num_rows, num_rows if num_columns is None else num_columns, dtype=dtype or "float32"
    )


@operation
def one_hot(x: Tensor, num_classes: Tensor = -1, name: str | None = None) -> Tensor:
    is_open = isinstance(num_classes, int) and num_classes == -1
    return ops.one_hot(x, ops.max(x) + 1 if is_open else num_classes)


@operation
def uniform(
    shape: IntsLike,
    dtype: DTypeLike | None = None,
    min: float = 0,
    max: float = 1.0,
    seed: int = 0,
    name: str | None = None,
) -> Tensor:
    return ops.uniform(shape, min * 1.0, max * 1.0, dtype=dtype or "float32", seed=seed)


@operation
def rand(shape: IntsLike, dtype: DTypeLike | None = None, name: str | None = None) -> Tensor:
    return uniform(shape, dtype, 0.0, 1.0)


@operation
def randn(shape: IntsLike, dtype: DTypeLike | None = None, name: str | None = None) -> Tensor:
    return ops.gaussian(shape, dtype=dtype or "float32")


@operation
def randint(
    low: int = 0,
    high: int | None = None,
    shape: IntsLike = (1,),
    dtype: DTypeLike | None = None,
    name: str | None = None,
) -> Tensor:
    low, high = (0, low) if high is None else (low, high)
    require(low < high, f"there is no integer from {low} up to {high}")
    return ops.randint(shape, low=low, high=high, dtype=dtype or "int64")


@operation
def multinomial(
    x: Tensor, num_samples: int = 1, replacement: bool = False, name: str | None = None
) -> Tensor:
    return ops.multinomial(x, num_samples, replacement=replacement)
