"""Legacy arithmetic whose meaning differs from its pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def align_from_axis(b: PdBuilder, op: Site) -> None:
    """The operand of lower rank lines up with the other from `axis`, not from the end."""
    x, y, axis = op.input("X"), op.input("Y"), op.attr("axis", -1)
    missing = abs(x.rank - y.rank) - axis
    if axis != -1 and missing > 0:
        if x.rank > y.rank:
            y = b.unsqueeze(y, [-1] * missing)
        else:
            x = b.unsqueeze(x, [-1] * missing)
    op.emit(x=x, y=y)
