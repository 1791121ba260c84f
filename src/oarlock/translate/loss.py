"""Legacy losses whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def of_probabilities(b: PdBuilder, op: Site) -> None:
    """`cross_entropy` and `cross_entropy2` come after the softmax. A label may lack its last 1."""
    x, label = op.input("X"), op.input("Label")
    short = label.rank < x.rank
    _, loss = op.emit(label=b.unsqueeze(label, [-1]) if short else label, use_softmax=False)
    if short:
        op.bind("Y", b.squeeze(loss, [-1]))


def weigh_tail_only(b: PdBuilder, op: Site) -> None:
    """In Paddle 2, `pos_weight` scales only the term log(1 + exp(-|x|))."""
    if op.optional("pos_weight") is None or not op.saved_before(3):
        op.emit()
        return
    size = b.abs(op.input("X"))
    extra = b.subtract(op.emit(x=size)[0], op.emit(x=size, pos_weight=None)[0])
    op.bind("Out", b.add(op.emit(pos_weight=None)[0], extra))
