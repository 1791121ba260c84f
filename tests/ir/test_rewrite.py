"""The rewrite driver."""

import numpy as np
import pytest

from oarlock.errors import InternalError
from oarlock.ir.rewrite import apply_rules, require, rewrites
from oarlock.ir.verifier import verify
from oarlock.onnx_dialect import OnnxBuilder
from tests.running import build

X = [np.zeros(3, np.float32)]


@rewrites("Neg", "Neg")
def cancel_negations(b, first, second):
    return first[0]


def rewritten(function, *rules, observer=None):
    graph = build(function, X)
    apply_rules(graph, rules, OnnxBuilder(graph.body), observer)
    verify(graph)
    return [op.name for op in graph.body.walk()]


def test_rules_repeat_and_dead_ops_go():
    assert rewritten(lambda b, x: b.Abs(b.Neg(b.Neg(b.Neg(b.Neg(x))))), cancel_negations) == ["Abs"]


def test_a_chain_does_not_match_across_a_shared_value():
    def shared(b, x):
        return [once := b.Neg(x), b.Neg(once)]

    assert rewritten(shared, cancel_negations) == ["Neg", "Neg"]


def test_rules_apply_inside_regions():
    def looped(b, x):
        return b.loop(lambda step, y: [b.Abs(b.Neg(b.Neg(y)))], [x], count=2)

    assert rewritten(looped, cancel_negations) == ["Loop", "Abs"]


def test_a_rule_that_declines_leaves_nothing_and_says_why():
    @rewrites("Abs")
    def give_up(b, op):
        b.Exp(op[0])
        require(False, "it is too hard")

    reasons = []
    names = rewritten(lambda b, x: b.Abs(x), give_up, observer=lambda *a: reasons.append(a[2]))
    assert (names, reasons) == (["Abs"], ["it is too hard"])


def test_a_rule_that_never_settles_is_an_error():
    @rewrites("Abs")
    def repeat(b, op):
        return b.Abs(op[0])

    with pytest.raises(InternalError, match="repeat does not settle"):
        rewritten(lambda b, x: b.Abs(x), repeat)
