"""What Paddle's public functions have in common: their simplest forms, and checks of arguments."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, Protocol, TypeVar

from oarlock import ops
from oarlock.tracing.eager import operation
from oarlock.tracing.lines import error_here
from oarlock.tracing.operands import plain, plain_if_known, tensor
from oarlock.tracing.values import GraphValue, Tensor

F = TypeVar("F", bound=Callable[..., Any])


class Unary(Protocol):
    def __call__(self, x: Tensor, name: str | None = None) -> Tensor: ...


class Binary(Protocol):
    def __call__(self, x: Tensor, y: Tensor, name: str | None = None) -> Tensor: ...


def _named_after(op: Callable[..., Any], function: F) -> F:
    function.__name__, function.__qualname__ = op.__name__, op.__name__
    function.__doc__ = op.__doc__
    return function


def unary(op: Callable[[Any], Tensor], *, is_real: bool = False) -> Unary:
    """If `is_real`, integers become float32 first, as Paddle's Python API makes them."""

    def function(x: Tensor, name: str | None = None) -> Tensor:
        return op(floating(x) if is_real else x)

    return operation(_named_after(op, function))


def binary(op: Callable[[Any, Any], Tensor]) -> Binary:
    def function(x: Tensor, y: Tensor, name: str | None = None) -> Tensor:
        return op(x, y)

    return operation(_named_after(op, function))


def bitwise(op: Callable[[Any, Any], Tensor]) -> Callable[..., Tensor]:
    """Paddle's bitwise functions take `out` ahead of `name`."""
    compute = binary(op)

    def function(x: Tensor, y: Tensor, out: Tensor = None, name: str | None = None) -> Tensor:
        return written(compute(x, y), out)

    return _named_after(op, function)


def written(result: Tensor, out: Tensor) -> Tensor:
    """`result`, which is written into `out` if that is given."""
    if out is None:
        return result
    if isinstance(out, GraphValue) and out.base is None:
        return out.become(result)
    out[...] = result
    return out


def floating(x: Tensor) -> GraphValue:
    given = tensor(x)
    return given if given.value.dtype.kind in "fc" else tensor(given, "float32")


def listed(given: Any, count: int = 1) -> list[Any]:
    """An argument that is one number for all, or a list or vector of them. None is no numbers."""
    given = plain_if_known(given)
    if isinstance(given, list) or (isinstance(given, GraphValue) and given.ndim):
        return list(given)
    return [] if given is None else [given] * count


def axis_in(x: GraphValue, axis: Any) -> int:
    number = plain(axis)
    require(isinstance(number, int) and -x.ndim <= number < x.ndim, f"{x} has no axis {number}")
    return int(number % x.ndim)


def broadcast_together(tensors: list[GraphValue], but: int | None = None) -> list[Tensor]:
    """For ops whose kernels in Paddle do not broadcast. Each keeps its size along `but`."""
    if len({x.value.shape for x in tensors}) == 1:
        return tensors
    common: list[Any] = [1] * max(x.ndim for x in tensors)
    for x in tensors:
        for axis, size in enumerate(x.shape, len(common) - x.ndim):
            known = common[axis]
            if isinstance(size, int):
                common[axis] = known if size == 1 else size
            elif not isinstance(known, int):
                common[axis] = size + (size == 1) * (known - 1)
            elif known == 1:
                common[axis] = size
    return [ops.expand(x, [-1 if i == but else n for i, n in enumerate(common)]) for x in tensors]


def require(holds: object, cause: str) -> None:
    if not holds:
        raise error_here(cause)


def require_one_of(name: str, given: Any, choices: Collection[Any]) -> None:
    require(given in choices, f"{name} is {given!r}, not one of {', '.join(map(repr, choices))}")
