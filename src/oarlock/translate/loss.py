"""Legacy losses that have no pd_op of their own."""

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
