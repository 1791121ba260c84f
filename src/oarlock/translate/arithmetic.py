"""Legacy arithmetic whose meaning differs from its pd_op's."""

from __future__ import annotations

import math

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def aligned(b: PdBuilder, op: Site) -> tuple[Value, Value]:
    """X and Y, of which the one of lower rank lines up from `axis`, not from the end."""
    x, y, axis = op.input("X"), op.input("Y"), op.attr("axis", -1)
    if axis < -1:
        raise UnsupportedError(f"axis is {axis}; it must be -1 or more")
    missing = abs(x.rank - y.rank) - axis
    shorter = y if x.rank >= y.rank else x
    if axis == -1 or missing == 0 or all(size == 1 for size in shorter.shape):
        return x, y
    if missing > 0:
        moved = b.unsqueeze(shorter, [-1] * missing)
    elif shorter.shape[missing:] == (1,) * -missing:  # Paddle 1.x drops such trailing axes
        moved = b.squeeze(shorter, list(range(missing, 0)))
    else:
        raise UnsupportedError(f"the operands do not line up from axis {axis}")
    return (x, moved) if shorter is y else (moved, y)


def align_from_axis(b: PdBuilder, op: Site) -> None:
    x, y = aligned(b, op)
    op.emit(x=x, y=y)


def _is_constant(x: Value) -> bool:
    return x.data is not None or x.made_by("full", "full_like", "assign_value") is not None


def extreme(b: PdBuilder, op: Site) -> None:
    """Before Paddle 3, a comparison with NaN chose the second operand, or that of lower rank."""
    given = op.input("X"), op.input("Y")
    x, y = aligned(b, op)
    if op.saved_before(3) and given[0].dtype.is_float and not any(map(_is_constant, given)):
        if given[0].rank < given[1].rank:
            x, y = y, x
        loser = -math.inf if op.rule.target == "maximum" else math.inf
        x = b.where(b.isnan(x), b.full_like(x, loser, dtype=given[0].dtype), x)
    op.emit(x=x, y=y)


def heaviside(b: PdBuilder, op: Site) -> None:
    """Before Paddle 3, the operand of higher rank was taken for x."""
    x, y = aligned(b, op)
    if op.saved_before(3) and op.input("X").rank < op.input("Y").rank:
        x, y = y, x
    op.emit(x=x, y=y)


def floor_divide(b: PdBuilder, op: Site) -> None:
    """Up to Paddle 2.4, it took only integers and rounded towards zero."""
    x, y = aligned(b, op)
    op.emit("divide" if op.saved_before(2, 5) else "floor_divide", x=x, y=y)


def power(b: PdBuilder, op: Site) -> None:
    if (factor := op.optional("FactorTensor")) is None:
        op.emit()
        return
    op.attr("factor", None)
    x = op.input("X")
    op.emit("elementwise_pow", y=b.cast(b.reshape(factor, []), dtype=x.dtype))
