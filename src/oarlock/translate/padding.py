"""Legacy padding ops that have no pd_op of their own."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import entries, size_of

_VOLUME_LAYOUTS = {"NCHW": "NCDHW", "NHWC": "NDHWC"}


def pad2d(b: PdBuilder, op: Site) -> None:
    top, bottom, left, right = entries(b, op.argument("paddings"), 4)
    mode, layout = op.attr("mode", "constant"), op.attr("data_format", "NCHW")
    if layout not in _VOLUME_LAYOUTS:
        raise UnsupportedError(f"the layout {layout!r} is not known")
    depth = [_VOLUME_LAYOUTS[layout].index("D")]
    padded = b.pad3d(
        b.unsqueeze(op.input("X"), depth),
        [left, right, top, bottom, 0, 0],
        mode="replicate" if mode == "edge" else mode,
        pad_value=op.attr("pad_value", 0.0),
        data_format=_VOLUME_LAYOUTS[layout],
    )
    op.bind("Out", b.squeeze(padded, depth))


def pad_constant_like(b: PdBuilder, op: Site) -> None:
    """Y, padded at the end of each axis to the shape of X."""
    x, y = op.input("X"), op.input("Y")
    axes = list(range(y.rank))
    out = b.set_value_with_tensor(
        b.full_like(x, op.attr("pad_value", 0.0), dtype=y.dtype),
        y,
        [0] * y.rank,
        [size_of(b, y, axis) for axis in axes],
        [1] * y.rank,
        axes=axes,
        decrease_axes=[],
        none_axes=[],
    )
    op.bind("Out", out)
