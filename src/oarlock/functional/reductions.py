"""Functions along axes."""

from __future__ import annotations

from typing import Any

from oarlock import ops
from oarlock.functional.arguments import listed
from oarlock.tracing.eager import operation
from oarlock.tracing.operands import tensor
from oarlock.tracing.values import DTypeLike, IntsLike, Tensor


@operation
def sum(
    x: Tensor,
    axis: IntsLike | None = None,
    dtype: DTypeLike | None = None,
    keepdim: bool = False,
    name: str | None = None,
) -> Tensor:
    return ops.sum(tensor(x, dtype), listed(axis), dtype=dtype or "unset", keepdim=keepdim)


@operation
def mean(
    x: Tensor,
    axis: IntsLike | None = None,
    keepdim: bool = False,
    name: str | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Tensor:
    return ops.mean(tensor(x, dtype), listed(axis), keepdim=keepdim)


@operation
def prod(
    x: Tensor,
    axis: IntsLike | None = None,
    keepdim: bool = False,
    dtype: DTypeLike | None = None,
    name: str | None = None,
) -> Tensor:
    return ops.prod(tensor(x, dtype), axes := listed(axis), keepdim=keepdim, reduce_all=not axes)


@operation
def max(
    x: Tensor, axis: IntsLike | None = None, keepdim: bool = False, name: str | None = None
) -> Tensor:
    return ops.max(x, listed(axis), keepdim=keepdim)


@operation
def min(
    x: Tensor, axis: IntsLike | None = None, keepdim: bool = False, name: str | None = None
) -> Tensor:
    return ops.min(x, listed(axis), keepdim=keepdim)


@operation
def all(
    x: Tensor, axis: IntsLike | None = None, keepdim: bool = False, name: str | None = None
) -> Tensor:
    return ops.all(tensor(x, "bool"), axis=listed(axis), keepdim=keepdim)


@operation
def any(
    x: Tensor, axis: IntsLike | None = None, keepdim: bool = False, name: str | None = None
) -> Tensor:
    return ops.any(tensor(x, "bool"), axis=listed(axis), keepdim=keepdim)


@operation
def logsumexp(
    x: Tensor, axis: IntsLike | None = None, keepdim: bool = False, name: str | None = None
) -> Tensor:
    return ops.logsumexp(x, axis=(axes := listed(axis)), keepdim=keepdim, reduce_all=not axes)


@operation
def var(
    x: Tensor,
    axis: IntsLike | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    name: str | None = None,
    *,
    correction: float = 1,
) -> Tensor:
    squares = ops.square(x - mean(x, axis, keepdim=True))
    count: Any = 1
    for each in listed(axis) or range(squares.ndim):
        count = count * squares.shape[each]
    return sum(squares, axis, keepdim=keepdim) / (
        count - (correction if unbiased is None else int(unbiased))
    )


@operation
def std(
    x: Tensor,
    axis: IntsLike | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
    name: str | None = None,
) -> Tensor:
    return ops.sqrt(var(x, axis, unbiased, keepdim))


@operation
def cumsum(
    x: Tensor, axis: int | None = None, dtype: DTypeLike | None = None, name: str | None = None
) -> Tensor:
    x = tensor(x)
    x = tensor(x, dtype or ("int64" if x.dtype.kind in "biu" else None))
    return ops.cumsum(x, -1 if axis is None else axis, flatten=axis is None)


@operation
def argmax(
    x: Tensor,
    axis: int | None = None,
    keepdim: bool = False,
    dtype: DTypeLike = "int64",
    name: str | None = None,
) -> Tensor:
    flatten = axis is None
    return ops.argmax(
        x, 0 if axis is None else axis, keepdims=keepdim, flatten=flatten, dtype=dtype
    )


@operation
def argmin(
    x: Tensor,
    axis: int | None = None,
    keepdim: bool = False,
    dtype: DTypeLike = "int64",
    name: str | None = None,
) -> Tensor:
    flatten = axis is None
    return ops.argmin(
        x, 0 if axis is None else axis, keepdims=keepdim, flatten=flatten, dtype=dtype
    )


@operation
def topk(
    x: Tensor,
    k: Tensor,
    axis: int | None = None,
    largest: bool = True,
    sorted: bool = True,
    name: str | None = None,
) -> tuple[Tensor, Tensor]:
    values, indices = ops.topk(
        x, k, axis=-1 if axis is None else axis, largest=largest, sorted=sorted
    )
    return values, indices


@operation
def sort(
    x: Tensor,
    axis: int = -1,
    descending: bool = False,
    stable: bool = False,
    name: str | None = None,
) -> Tensor:
    return ops.argsort(x, axis=axis, descending=descending, stable=stable)[0]


@operation
def argsort(
    x: Tensor,
    axis: int = -1,
    descending: bool = False,
    stable: bool = False,
    name: str | None = None,
) -> Tensor:
    return ops.argsort(x, axis=axis, descending=descending, stable=stable)[1]
