"""Legacy comparisons whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.arithmetic import align_from_axis
from oarlock.translate.site import Site


def compare(b: PdBuilder, op: Site) -> None:
    """Paddle 2.6 still saves `axis`, but ignores it."""
    if op.attr("axis", -1) != -1 and op.saved_before(2, 5):
        align_from_axis(b, op)
    else:
        op.emit()


def parse_tolerances(b: PdBuilder, op: Site) -> None:
    """They are saved as text, to keep all their digits."""
    given = {name: op.argument(name) for name in ("rtol", "atol")}
    op.emit(**{name: float(text) for name, text in given.items() if isinstance(text, str)})


def classify_whole_tensor(b: PdBuilder, op: Site) -> None:
    """One truth value: whether all elements are finite, or any is infinite or NaN."""
    (each,) = b.call(op.rule.target, [op.input("X")], {})
    reduction = b.all if op.type == "isfinite" else b.any
    op.bind("Out", b.reshape(reduction(each, axis=[]), [1]))
