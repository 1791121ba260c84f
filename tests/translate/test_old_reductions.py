"""Reductions and losses that no installable Paddle runs on a CPU, against their definitions."""

import numpy as np

from oarlock.ir.parser import parse_graph
from oarlock.options import Options
from oarlock.pipeline import lower_graph
from oarlock.translate.older_pir import upgrade
from tests.running import run
from tests.translate.test_old_tensor_ops import run_in_paddle_1_8

X = np.random.default_rng(0).uniform(-1, 1, (3, 4)).astype(np.float32)


def test_full_sum_of_int32_is_an_int32_vector():
    want = np.array([15], np.int32)
    x = np.arange(6, dtype=np.int32).reshape(2, 3)
    got = run_in_paddle_1_8("reduce_sum", {"X": x}, {"reduce_all": True}, want)
    np.testing.assert_array_equal(got, want, strict=True)


def test_arg_max_has_no_dtype():
    want = X.argmax(1)
    got = run_in_paddle_1_8("arg_max", {"X": X}, {"axis": 1}, want)
    np.testing.assert_array_equal(got, want, strict=True)


def test_cos_sim_with_one_row():
    norms = np.linalg.norm(X, axis=1, keepdims=True)
    want = X @ X[:1].T / norms / norms[0]
    got = run_in_paddle_1_8("cos_sim", {"X": X, "Y": X[:1]}, {}, want)
    np.testing.assert_allclose(got, want, atol=1e-6)


def test_gaussian_batch_size_like():
    attrs = {"shape": [900, -1], "output_dim_idx": 1, "mean": 5.0}
    got = run_in_paddle_1_8("gaussian_random_batch_size_like", {"Input": X}, attrs, X)
    assert got.shape == (900, 3)
    assert abs(got.mean() - 5) < 0.15


def test_mean_with_its_axis_as_an_attribute():
    graph = parse_graph("""graph g(%x: f32[?, 4]) {
      %y = pd_op.mean(%x) {axis = [1], keepdim = false}
      return %y
    }""")
    upgrade(graph, 1)
    np.testing.assert_allclose(run(lower_graph(graph, Options()), [X])[0], X.mean(1), atol=1e-6)


def test_margin_cross_entropy():
    graph = parse_graph("""graph g(%x: f32[?, 4], %label: i64[?]) {
      %p, %loss = pd_op.margin_cross_entropy(%x, %label) {margin1 = 1.5, margin3 = 0.2, scale = 8.0}
      return %p, %loss
    }""")
    label = np.array([2, 0, 3])
    true = label[:, None] == np.arange(4)
    weights = np.exp(8 * np.where(true, np.cos(1.5 * np.arccos(X) + 0.5) - 0.2, X))
    want = weights / weights.sum(1, keepdims=True)
    softmax, loss = run(lower_graph(graph, Options()), [X, label])
    np.testing.assert_allclose(softmax, want, rtol=1e-4)
    np.testing.assert_allclose(loss, -np.log(want[true])[:, None], rtol=1e-4)
