"""Legacy sampling ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def truncated_gaussian(b: PdBuilder, op: Site) -> None:
    """Without bounds, the numbers lie within two standard deviations."""
    mean, reach = op.attr("mean", 0.0), 2 * op.attr("std", 1.0)
    op.emit(a=op.attr("a", mean - reach), b=op.attr("b", mean + reach))
