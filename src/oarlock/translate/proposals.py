"""The first form of generate_proposals."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def with_image_scale(b: PdBuilder, op: Site) -> None:
    """`ImInfo` adds the image's scale, which matters only to a `min_size` above one pixel."""
    if (size := op.attr("min_size")) > 1:
        raise UnsupportedError(
            f"min_size is {size:g}, measured before the image was scaled; only up to 1 converts",
            cure="export the model with paddle.vision.ops.generate_proposals",
        )
    op.emit(im_shape=b.slice(op.input("ImInfo"), [0], [2], axes=[1]), pixel_offset=True)
