"""Legacy shape ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import never_0d_before_2_6

__all__ = ["flatten_to_matrix", "never_0d_before_2_6", "tile_to_target"]


def flatten_to_matrix(b: PdBuilder, op: Site) -> None:
    """The axes before `axis` become rows, and the rest columns."""
    x, axis = op.input("X"), op.attr("axis", 1)
    if axis in (0, x.rank):
        op.bind("Out", b.reshape(x, [-1, 1] if axis else [1, -1]))
    else:
        columns = b.flatten(x, start_axis=axis, stop_axis=-1)
        op.bind("Out", b.flatten(columns, start_axis=0, stop_axis=-2))


def tile_to_target(b: PdBuilder, op: Site) -> None:
    """The first `expand_as` repeats whole axes, of any size that divides the target's."""
    target, x = op.input("target_tensor"), op.input("X")
    op.emit(repeat_times=b.floor_divide(b.shape64(target), b.shape64(x)))
