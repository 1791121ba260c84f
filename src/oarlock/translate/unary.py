"""Legacy functions of one tensor whose meaning differs from their pd_op's."""

from __future__ import annotations

import numpy as np

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def round_by_version(b: PdBuilder, op: Site) -> None:
    """Before Paddle 3, halves went away from zero."""
    x = op.input("X")
    if not (op.saved_before(3) and x.dtype.is_float):
        op.emit()
        return
    # Adding a whole half would also carry the float just below 0.5 up to 1.
    half = np.nextafter(*np.array([0.5, 0], x.dtype.numpy))
    size = b.floor(b.add(b.abs(x), b.full(shape=[], value=float(half), dtype=x.dtype)))
    op.bind("Out", b.multiply(b.sign(x), size))
