"""Random ops: Paddle gives the types and shapes, their definitions give the distributions."""

import math

import numpy as np
import onnxruntime
import paddle
import paddle.nn.functional as F
import pytest
from hypothesis import strategies as st

import oarlock
from oarlock.ir.parser import parse_graph
from oarlock.options import Options
from oarlock.pipeline import lower_graph
from tests.running import run
from tests.scan.harness import PIR, Row, legacy_op, pir_only, raw_op, saved_model, scan_table
from tests.scan.strategies import FLOATS, arguments, floats, tensors

COUNT = 20_000
MODES = ["upscale_in_train", "downgrade_in_infer"]

test_dropout_at_inference = scan_table(
    Row(
        "dropout",
        F.dropout,
        arguments(tensors(FLOATS), floats(0, 1), training=False, mode=st.sampled_from(MODES)),
    )
)


@pytest.fixture
def drawn(tmp_path):
    """The outputs of one run of a function's model. A second run must give others."""

    def draw(function, *args, opset=None):
        saved = saved_model(function, *args, folder=tmp_path)
        oarlock.convert(saved.path, tmp_path / "model.onnx", opset=opset)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        onnxruntime.set_seed(2024)
        session = onnxruntime.InferenceSession(tmp_path / "model.onnx", options)
        feed = {each.name: saved.feeds[0][each.name] for each in session.get_inputs()}
        first, second = session.run(None, feed), session.run(None, feed)
        for got, want in zip(first, saved.outputs[0], strict=True):
            assert (got.dtype, got.shape) == (want.dtype, want.shape)
        assert not np.array_equal(first[-1], second[-1])
        return first

    return draw


def assert_distributed(samples, cdf):
    """Kolmogorov's test, at a level of about one in a million; it suits integers too."""
    ordered = np.sort(samples, axis=None).astype(float)
    points = np.unique(ordered[:: ordered.size // 200])
    seen = np.searchsorted(ordered, points, "right") / ordered.size
    assert np.abs(seen - [cdf(point) for point in points]).max() < 2.7 / math.sqrt(ordered.size)


def normal_cdf(x):
    return (1 + math.erf(x / math.sqrt(2))) / 2


def poisson_cdf(rate):
    def cdf(k):
        logs = (n * math.log(rate) - rate - math.lgamma(n + 1) for n in range(int(k) + 1))
        return sum(map(math.exp, logs))

    return cdf


def filled(value, dtype="float32"):
    return np.full((COUNT, *np.shape(value)), value, dtype)


def batch_size_like(x):
    attrs = {"shape": [2, 1], "output_dim_idx": 1, "min": 0.0, "max": 1.0}
    if PIR:
        name = "uniform_random_batch_size_like"
        return raw_op(name, x, [2, 1], 0, 1, 0.0, 1.0, 0, 0, 0, 1.0, paddle.float32)
    return legacy_op("uniform_random_batch_size_like", {"Input": x}, attrs)


def truncated(_):
    name = "truncated_gaussian_random"
    if PIR:
        return raw_op(name, [COUNT], 1.0, 3.0, 0, -5.0, 7.0, paddle.float32, paddle.CPUPlace())
    return legacy_op(name, {}, {"shape": [COUNT], "mean": 1.0, "std": 3.0}, {"Out": "float32"})


WEIGHTS = [2, 0, 1, 5, 0]
DISTRIBUTIONS = {
    "uniform": (
        lambda x: paddle.uniform(paddle.shape(x), "float64", 2, 6),
        0,
        lambda x: x / 4 - 0.5,
    ),
    "uniform_batch_size_like": (batch_size_like, 0, lambda x: x),
    "gaussian": (lambda _: paddle.normal(1.0, 3.0, [COUNT]), 0, lambda x: normal_cdf((x - 1) / 3)),
    "truncated_gaussian": (
        truncated,
        0,
        lambda x: (normal_cdf((x - 1) / 3) - normal_cdf(-2)) / (1 - 2 * normal_cdf(-2)),
    ),
    "randint": (lambda _: paddle.randint(-3, 4, [COUNT]), 0, lambda k: (k + 4) / 7),
    "randint_wide": (lambda _: paddle.randint(0, 2**30, [COUNT]) % 8, 0, lambda k: (k + 1) / 8),
    "bernoulli": (paddle.bernoulli, 0.3, lambda k: 0.7 + 0.3 * k),
    "exponential": (lambda x: (x + 1).exponential_(2.0), 0, lambda x: 1 - math.exp(-2 * x)),
    "poisson_small": (paddle.poisson, 2.5, poisson_cdf(2.5)),
    "poisson_medium": (paddle.poisson, 10, poisson_cdf(10)),
    "poisson_large": (paddle.poisson, 700, poisson_cdf(700)),
    "dirichlet": (
        lambda x: paddle.distribution.Dirichlet(x).sample()[:, 0],
        [0.3, 0.6, 0.4],
        lambda x: x**0.3,
    ),
    "multinomial": (paddle.multinomial, WEIGHTS, lambda k: sum(WEIGHTS[: int(k) + 1]) / 8),
    "multinomial_replaced": (
        lambda x: paddle.multinomial(x, 2, replacement=True),
        WEIGHTS,
        lambda k: sum(WEIGHTS[: int(k) + 1]) / 8,
    ),
    "gumbel_softmax": (lambda x: F.gumbel_softmax(x)[:, 0], [0, 0], lambda x: x),
    "gumbel_softmax_hard": (
        lambda x: F.gumbel_softmax(x.log(), 3.0, hard=True)[:, 0],
        [1, 3],
        lambda k: 0.75 + 0.25 * k,
    ),
}


@pytest.mark.parametrize("name", DISTRIBUTIONS)
def test_distribution(drawn, name):
    function, parameters, cdf = DISTRIBUTIONS[name]
    assert_distributed(drawn(function, filled(parameters))[0], cdf)


@pir_only
def test_standard_gamma(drawn):
    (out,) = drawn(paddle.standard_gamma, filled(2))
    assert_distributed(out, lambda x: 1 - math.exp(-x) * (1 + x))


@pytest.mark.parametrize("opset", [7, 23])
def test_draws_are_independent(drawn, opset):
    def function(_):
        return [draw([COUNT]) for draw in (paddle.rand, paddle.randn) for _ in range(4)]

    outs = drawn(function, filled(0), opset=opset)
    for out in outs[:4]:
        assert_distributed(out, lambda x: x)
    for out in outs[4:]:
        assert_distributed(out, normal_cdf)
    assert np.abs(np.corrcoef(outs) - np.eye(8)).max() < 0.04
    assert np.ptp([out[0] for out in outs[:4]]) > 0.01
    # Evenly spaced seeds of a linear generator make this 0.
    assert_distributed((outs[1] - 2 * outs[2] + outs[3]) % 1, lambda x: x)


@pytest.mark.parametrize("mode", MODES)
def test_dropout_in_training(mode):
    """Paddle turns training off when it saves, so this starts from the IR."""
    graph = parse_graph(f"""graph g(%x: f32[?]) {{
      %y, %mask = pd_op.dropout(%x, _, 0.25) {{mode = "{mode}"}}
      return %y, %mask
    }}""")
    out, mask = run(lower_graph(graph, Options()), [filled(3)], opset=17)
    assert np.array_equal(out, mask * (4 if mode == "upscale_in_train" else 3))
    assert_distributed(mask, lambda kept: 0.25 + 0.75 * kept)


def test_multinomial_does_not_repeat(drawn):
    (out,) = drawn(lambda x: paddle.multinomial(x, 3), filled(WEIGHTS))
    assert (np.sort(out) == [0, 2, 3]).all()


def test_randperm(drawn):
    (out,) = drawn(lambda _: paddle.randperm(COUNT, "int32"), filled(0))
    assert np.array_equal(np.sort(out), np.arange(COUNT))
    assert_distributed(out[:2000], lambda k: k / COUNT)


@pytest.mark.parametrize("count", [4, 30])
def test_class_center_sample(drawn, count):
    label = np.array([70, 3, 70, 41, 9])
    remapped, sampled = drawn(lambda x: F.class_center_sample(x, 900, count + 1), label)
    assert remapped.tolist() == [3, 0, 3, 2, 1]
    assert sampled[:4].tolist() == [3, 9, 41, 70]
    assert len(set(sampled)) == count + 1


@pir_only
@pytest.mark.parametrize("trials, chance", [(1, 0.3), (6, 0.5), (150, 0.9)])
def test_binomial(drawn, trials, chance):
    (got,) = drawn(paddle.binomial, np.full(COUNT, trials, "f"), np.full(COUNT, chance, "f"))
    masses = [
        math.comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1)
    ]
    assert_distributed(got, lambda k: sum(masses[: int(k) + 1]))
