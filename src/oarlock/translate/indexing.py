"""Legacy indexing ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import never_0d_before_2_6

__all__ = ["lookup_table", "never_0d_before_2_6"]


def lookup_table(b: PdBuilder, op: Site) -> None:
    """Each id is a vector of one element."""
    op.emit(x=b.squeeze(op.input("Ids"), [-1]))
