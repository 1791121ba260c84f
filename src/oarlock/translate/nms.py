"""Older forms of multiclass_nms3."""

from __future__ import annotations

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def multiclass(b: PdBuilder, op: Site) -> None:
    """Without the output `Index`, "no detections" is the tensor [[-1]]."""
    rows = op.emit()[0]
    if "Index" in op.op.outputs:
        return
    if "NmsRoisNum" in op.op.outputs:
        raise UnsupportedError("it has the output NmsRoisNum but no Index")
    # A row of -1 is appended, and cut off again unless it is the only one.
    shape = b.shape64(rows)
    found = b.minimum(b.slice(shape, [0], [1], axes=[0]), np.array([1], np.int64))
    ends = b.maximum(b.multiply(shape, found), np.array([1, 1], np.int64))
    marker = b.full(shape=[1, 6], value=-1.0, dtype=op.input("Scores").dtype)
    op.bind("Out", b.slice(b.concat([rows, marker]), [0, 0], ends, axes=[0, 1]))
