"""Legacy diagonal ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import as_declared


def tril_triu(b: PdBuilder, op: Site) -> None:
    op.emit("tril" if op.attr("lower", False) else "triu")


def trace(b: PdBuilder, op: Site) -> None:
    """In Paddle 2 the earlier of the two axes counts the rows, in whichever order they come."""
    axes = [op.argument(name) % op.input("Input").rank for name in ("axis1", "axis2")]
    rows, columns = sorted(axes) if op.saved_before(3) else axes
    op.bind("Out", as_declared(b, op, op.emit(axis1=rows, axis2=columns)[0]))
