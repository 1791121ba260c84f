"""Legacy comparisons whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.ir import Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.arithmetic import aligned
from oarlock.translate.site import Site


def _has_no_close_neighbour(x: Value) -> bool:
    return (
        (full := x.made_by("full")) is not None
        and x.dtype.itemsize <= 4
        and abs(full.attrs["value"]) >= 0.25
    )


def compare(b: PdBuilder, op: Site) -> None:
    """Paddle 2.6 still saves `axis`, but ignores it. Before 3, floats within 1e-8 were equal."""
    given = x, y = op.input("X"), op.input("Y")
    if op.attr("axis", -1) != -1 and op.saved_before(2, 5):
        x, y = aligned(b, op)
    dtype = given[0].dtype
    loose = op.type in ("equal", "not_equal") and op.saved_before(3) and dtype.is_float
    if not loose or any(map(_has_no_close_neighbour, given)):
        op.emit(x=x, y=y)
        return
    below = b.less_equal if dtype.itemsize <= 4 else b.less_than  # float32 rounds 1e-8 down
    near = below(b.abs(b.subtract(x, y)), b.full(shape=[], value=1e-8, dtype=dtype))
    same = b.logical_or(near, b.equal(x, y))
    op.bind("Out", same if op.type == "equal" else b.logical_not(same))


def parse_tolerances(b: PdBuilder, op: Site) -> None:
    """They are saved as text, to keep all their digits."""
    given = {name: op.argument(name) for name in ("rtol", "atol")}
    op.emit(**{name: float(text) for name, text in given.items() if isinstance(text, str)})


def classify_whole_tensor(b: PdBuilder, op: Site) -> None:
    """One truth value: whether all elements are finite, or any is infinite or NaN."""
    (each,) = b.call(op.rule.target, [op.input("X")], {})
    reduction = b.all if op.type == "isfinite" else b.any
    op.bind("Out", b.reshape(reduction(each, axis=[]), [1]))
