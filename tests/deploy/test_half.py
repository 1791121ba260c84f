"""Half precision."""

import numpy as np
import onnxruntime
import pytest

import oarlock
from oarlock.deploy.half import use_half_precision
from oarlock.ir import F16, F32, constant
from tests.running import build, run

random = np.random.default_rng(0)
X = random.standard_normal((3, 80)).astype(np.float32)
W = (random.standard_normal((80, 80)) / 9).astype(np.float32)


def halved(function, arrays=(X,)):
    """The ops that run in half precision; the results must be float32 and close."""
    graph = build(function, arrays)
    expected = run(graph, arrays, 17)
    use_half_precision(graph)
    for got, want in zip(run(graph, arrays, 17), expected):
        np.testing.assert_allclose(got, want, 0, 5e-3 * np.abs(want).max(), strict=True)
    return [op.name for op in graph.body.walk() if op.name != "Cast" and op.out.dtype is F16]


def test_the_body_is_half_and_the_tail_is_not():
    def network(b, x):
        return b.Add(b.Mul(b.MatMul(b.Relu(b.MatMul(b.Sub(x, 1), W)), W), 640), 0.25)

    assert halved(network) == ["MatMul", "Relu", "MatMul"]


def test_squares_and_sums_stay_wide():
    def network(b, x):
        hidden = b.MatMul(x, W * 1000)
        return b.MatMul(b.Div(hidden, b.Sqrt(b.ReduceMean(b.Mul(hidden, hidden), [1]))), W)

    assert halved(network) == ["MatMul", "MatMul"]


@pytest.mark.parametrize("factor", [1e6, 1e-7])
def test_weights_out_of_range_stay_wide(factor):
    assert halved(lambda b, x: b.MatMul(b.MatMul(x, W), W * np.float32(factor))) == ["MatMul"]


def test_a_large_mask_stays_wide():
    mask = np.where(W[:3] > 0, 0, -1e9).astype(np.float32)
    assert (
        halved(lambda b, x: b.MatMul(b.Softmax(b.Add(b.MatMul(x, W), mask)), W)) == ["MatMul"] * 2
    )


def test_positions_stay_wide():
    positions = np.array([[4097], [4098]])
    assert halved(lambda b, p: b.Cos(b.MatMul(b.cast(p, F32), W[:1])), [positions]) == []


def test_inside_regions():
    def network(b, x):
        weight = constant(W, "w")
        return b.loop(lambda i, y: [b.MatMul(b.Tanh(b.MatMul(y, weight)), weight)], [x], count=2)

    assert halved(network) == ["MatMul", "Tanh", "MatMul"]


def test_the_example_is_smaller_and_predicts_the_same(pir, tmp_path):
    feed, results, sizes = dict(np.load(pir.with_name("inputs.npz"))), [], []
    for fp16 in (False, True):
        oarlock.convert(pir, path := tmp_path / "model.onnx", fp16=fp16)
        results.append(onnxruntime.InferenceSession(path).run(None, feed)[0])
        sizes.append(path.stat().st_size)
    np.testing.assert_allclose(results[1], results[0], atol=5e-3, strict=True)
    assert sizes[1] < 0.6 * sizes[0]


@pytest.mark.parametrize("perm", [[1, 0, 2], [1, 2, 0]])
def test_a_transpose_that_would_crash_onnxruntime_stays_wide(perm):
    def network(b, x):
        moved = b.Transpose(b.Reshape(b.MatMul(x, W), [-1, 3, 80]), perm=perm)
        return b.MatMul(moved, W[: moved.shape[-1]])

    assert halved(network, [np.tile(X, (2, 1))]) == ["MatMul", "Reshape", "MatMul"]


def test_only_the_weights_can_be_halved():
    graph = build(lambda b, x: b.MatMul(b.Relu(b.MatMul(x, W)), W), [X])
    use_half_precision(graph, only_weights=True)
    assert {op.out.dtype for op in graph.body.walk()} == {F32}
    assert {value.dtype for value in graph.body.captured() if value.data} == {F16}
