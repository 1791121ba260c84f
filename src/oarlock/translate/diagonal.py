"""Legacy diagonal ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import never_0d_before_2_6

__all__ = ["never_0d_before_2_6", "tril_triu"]


def tril_triu(b: PdBuilder, op: Site) -> None:
    op.emit("tril" if op.attr("lower", False) else "triu")
