"""The legacy op that stands for two kinds of split."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def split(b: PdBuilder, op: Site) -> None:
    sections = op.argument("sections")
    if op.attr("num") > 0 and not sections:
        op.emit("split_with_num")
    else:
        op.emit()
