"""Legacy rearranging ops whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import entry, size_of


def repeat_interleave(b: PdBuilder, op: Site) -> None:
    op.emit("repeat_interleave_with_tensor_index" if op.inputs("RepeatsTensor") else None)


def space_to_depth(b: PdBuilder, op: Site) -> None:
    """Darknet's "reorg": it moves depth to space, and reads the result in the opposite shape."""
    x, block = op.input("X"), op.attr("blocksize", 2)
    channels, height, width = (size_of(b, x, axis) for axis in (1, 2, 3))
    blocks = b.reshape(x, [0, block, block, -1, height, width])
    depth = b.multiply(channels, entry(b, block * block))
    rows, columns = (b.floor_divide(size, entry(b, block)) for size in (height, width))
    moved = b.transpose(blocks, perm=[0, 3, 4, 1, 5, 2])
    op.bind("Out", b.reshape(moved, [0, depth, rows, columns]))
