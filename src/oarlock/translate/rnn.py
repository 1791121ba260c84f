"""Legacy recurrent ops."""

from __future__ import annotations

from oarlock.ir import U8
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def rnn(b: PdBuilder, op: Site) -> None:
    """PIR reads the dropout state, which the legacy op only writes."""
    op.emit(dropout_state_in=b.full(shape=[1], dtype=U8))


def lstm_unit(b: PdBuilder, op: Site) -> None:
    """One step of an LSTM whose gates are already projected. PIR has no such op."""
    gates = b.members(b.split_with_num(op.input("X"), 1, num=4), 4)
    input, forget, output, candidate = gates
    forget = b.scale(forget, bias=op.attr("forget_bias", 0.0))
    kept = b.multiply(b.sigmoid(forget), op.input("C_prev"))
    cell = b.add(kept, b.multiply(b.sigmoid(input), b.tanh(candidate)))
    op.bind("C", cell)
    op.bind("H", b.multiply(b.sigmoid(output), b.tanh(cell)))
