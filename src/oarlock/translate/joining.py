"""The legacy op that stands for two kinds of split."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def split(b: PdBuilder, op: Site) -> None:
    op.argument("sections")  # `num` overrides them
    op.emit("split_with_num" if op.attr("num") > 0 else None)
