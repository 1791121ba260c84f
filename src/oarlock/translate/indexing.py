"""Legacy indexing ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.scatter import along_flattened_sides
from oarlock.translate.site import Site
from oarlock.translate.vectors import never_0d_before_2_6

__all__ = ["lookup_table", "never_0d_before_2_6", "take_along_axis"]


def lookup_table(b: PdBuilder, op: Site) -> None:
    """Each id is a vector of one element."""
    op.emit(x=b.squeeze(op.input("Ids"), [-1]))


def take_along_axis(b: PdBuilder, op: Site) -> None:
    index = op.input("Index")
    op.bind("Result", along_flattened_sides(b, op, index, arr=op.input("Input"), indices=index))
