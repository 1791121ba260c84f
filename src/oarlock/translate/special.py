"""Legacy special functions whose meaning differs from their pd_op's."""

from __future__ import annotations

import math

from oarlock.ir import BOOL
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def digamma(b: PdBuilder, op: Site) -> None:
    """Before Paddle 3, it was NaN at zero too."""
    x = op.input("X")
    out = b.digamma(x)
    if op.saved_before(3):
        out = b.where(b.cast(x, dtype=BOOL), out, b.full_like(out, math.nan, dtype=x.dtype))
    op.bind("Out", out)
