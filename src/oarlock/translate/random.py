"""Legacy random ops that have no pd_op of their own."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def gaussian_batch_size_like(b: PdBuilder, op: Site) -> None:
    shape, axis = list(op.attr("shape")), op.attr("input_dim_idx", 0)
    sizes = b.shape64(op.input("Input"))
    shape[op.attr("output_dim_idx", 0)] = b.slice(sizes, [axis], [axis + 1], axes=[0])
    op.emit(shape=shape, dtype=op.dtype("dtype", 5))
