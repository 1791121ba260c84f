"""Legacy activations with attributes that their pd_op lacks."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def _constants(op: Site, **usual: float) -> list[float] | None:
    """These attributes, if they count and are unusual. Paddle 2.5 fixed their values."""
    values = [op.attr(name, default) for name, default in usual.items()]
    return values if op.saved_before(2, 5) and values != list(usual.values()) else None


def relu6(b: PdBuilder, op: Site) -> None:
    if constants := _constants(op, threshold=6.0):
        op.emit("hardtanh", t_min=0.0, t_max=constants[0])
    else:
        op.emit()


def swish(b: PdBuilder, op: Site) -> None:
    if constants := _constants(op, beta=1.0):
        x = op.input("X")
        op.bind("Out", b.multiply(x, b.sigmoid(b.scale(x, constants[0]))))
    else:
        op.emit()


def hard_swish(b: PdBuilder, op: Site) -> None:
    if constants := _constants(op, threshold=6.0, scale=6.0, offset=3.0):
        x, (threshold, scale, offset) = op.input("X"), constants
        gate = b.hardtanh(b.scale(x, 1.0, bias=offset), t_min=0.0, t_max=threshold)
        op.bind("Out", b.multiply(x, b.scale(gate, 1 / scale)))
    else:
        op.emit()


def soft_relu(b: PdBuilder, op: Site) -> None:
    """The softplus of a clipped input."""
    limit = op.attr("threshold", 40.0)
    op.emit(x=b.hardtanh(op.input("X"), t_min=-limit, t_max=limit), threshold=40.0)


def hard_shrink(b: PdBuilder, op: Site) -> None:
    """Before Paddle 3, an element of exactly the threshold's size became 0 too."""
    if not op.saved_before(3):
        op.emit()
        return
    x = op.input("X")
    threshold = b.full(shape=[], value=op.attr("threshold", 0.5), dtype=x.dtype)
    op.bind("Out", b.multiply(x, b.cast(b.greater_than(b.abs(x), threshold), dtype=x.dtype)))
