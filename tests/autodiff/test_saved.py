"""Gradient ops in programs. The scans hold them to Paddle; this is what surrounds them."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from oarlock import OarlockError
from oarlock.ir import F32, Block, Graph, Type, Value
from oarlock.lower.typed_builder import TypedBuilder
from oarlock.program import Program
from tests.autodiff.test_rules import M, V, check


def test_a_gradient_op_has_gradients():
    def function(b, x, y, grad):
        return b.call("multiply_grad", [x, y, b.call("tanh_grad", [x, grad], {})[0]], {})

    check(function, [M, V, M])


def test_an_op_of_third_order_has_gradients():
    check(lambda b, *args: b.call("sin_triple_grad", args, {}), [V] * 5, order=1)


def test_a_gradient_op_that_differs_from_its_rule_is_refused():
    with pytest.raises(OarlockError, match="0-d index"):
        check(lambda b, x, grad: b.call("gather_grad", [x, np.array(1), grad, 1], {}), [M, (3,)])


def test_a_sparse_gradient_is_merged_but_not_saved(tmp_path):
    body = Block([Value(Type(F32, [3, 2]), "grad")])
    b, ids = TypedBuilder(body, "test"), np.array([4, 1, 4])
    rows = b.embedding_sparse_grad(ids, np.zeros((5, 2), "f"), body.args[0])
    body.results = [b.get_tensor_from_selected_rows(b.merge_selected_rows(rows))]
    program = Program(Graph(body, ["rows"]))
    (merged,) = program.run({"grad": np.array([[1, 2], [3, 4], [5, 6]], "f")})
    assert merged.tolist() == [[3, 4], [6, 8]]
    with pytest.raises(OarlockError, match="sparse=False"):
        program.save(tmp_path / "model")
    assert not list(tmp_path.iterdir())


def test_a_model_without_gradient_ops_imports_no_rule(tmp_path):
    script = f"""
import sys, oarlock
oarlock.convert("examples/shapes", {str(tmp_path / "m.onnx")!r})
print([name for name in sys.modules if "autodiff" in name or name.endswith(".backward")])
"""
    root = Path(__file__).parents[2]
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=root)
    assert result.stdout.strip() == b"[]"
