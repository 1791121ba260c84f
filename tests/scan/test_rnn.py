"""Recurrent layers and decoders against Paddle."""

import numpy as np
import paddle
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import (
    assert_matches_paddle,
    legacy_only,
    legacy_op,
)
from tests.scan.strategies import opsets

LAYERS = {
    "LSTM": lambda **options: paddle.nn.LSTM(3, 4, **options),
    "GRU": lambda **options: paddle.nn.GRU(3, 4, **options),
    "tanh": lambda **options: paddle.nn.SimpleRNN(3, 4, **options),
    "relu": lambda **options: paddle.nn.SimpleRNN(3, 4, activation="relu", **options),
}
seeds = st.integers(0, 2**16)


def noise(random, *shape):
    return random.standard_normal(shape).astype("float32")


@given(
    mode=st.sampled_from(list(LAYERS)),
    layers=st.integers(1, 3),
    flags=st.tuples(*[st.booleans()] * 4),
    steps=st.integers(1, 5),
    seed=seeds,
    opset=opsets(),
)
def test_rnn(mode, layers, flags, steps, seed, opset):
    both_ways, time_major, has_state, has_lengths = flags
    random = np.random.default_rng(seed)
    x = noise(random, *((steps, 2, 3) if time_major else (2, steps, 3)))
    states = [noise(random, layers * (1 + both_ways), 2, 4) for _ in range(1 + (mode == "LSTM"))]
    lengths = random.integers(0, steps + 1, 2).astype("int32")

    def run(x, states, lengths):
        direction = "bidirect" if both_ways else "forward"
        layer = LAYERS[mode](num_layers=layers, direction=direction, time_major=time_major)
        layer.eval()
        initial = states and (tuple(states) if mode == "LSTM" else states[0])
        return paddle.utils.flatten(layer(x, initial, lengths))

    args = x, states if has_state else None, lengths if has_lengths else None
    assert_matches_paddle(run, *args, opset=opset, since=9, must_contain=("rnn", "rnn"))


@given(
    sizes=st.tuples(st.integers(1, 3), st.integers(1, 5), st.integers(3, 5)),
    tags=st.booleans(),
    seed=seeds,
    opset=opsets(),
)
def test_viterbi_decode(sizes, tags, seed, opset):
    random = np.random.default_rng(seed)
    args = noise(random, *sizes), noise(random, sizes[2], sizes[2])
    lengths = random.integers(0, sizes[1] + 1, sizes[0])
    lengths[0] = max(lengths[0], 1)
    assert_matches_paddle(paddle.text.viterbi_decode, *args, lengths, tags, opset=opset, since=11)


@given(
    sizes=st.tuples(*[st.integers(1, 4)] * 3),
    dtype=st.sampled_from(["int32", "int64"]),
    seed=seeds,
    opset=opsets(),
)
def test_gather_tree(sizes, dtype, seed, opset):
    random = np.random.default_rng(seed)
    ids, parents = (random.integers(0, high, sizes).astype(dtype) for high in (99, sizes[2]))
    assert_matches_paddle(paddle.nn.functional.gather_tree, ids, parents, opset=opset, since=11)


@legacy_only
@given(
    activations=st.tuples(st.integers(0, 3), st.integers(0, 3)),
    origin_mode=st.booleans(),
    has_bias=st.booleans(),
    seed=seeds,
)
def test_gru_unit(activations, origin_mode, has_bias, seed):
    random = np.random.default_rng(seed)

    def unit(*inputs):
        return legacy_op(
            "gru_unit",
            dict(zip(["Input", "HiddenPrev", "Weight", "Bias"], inputs)),
            dict(zip(["activation", "gate_activation"], activations), origin_mode=origin_mode),
            dict.fromkeys(["Gate", "ResetHiddenPrev", "Hidden"], "float32"),
        )

    args = [noise(random, *shape) for shape in [(2, 9), (2, 3), (3, 9), (1, 9)]]
    assert_matches_paddle(unit, *args[: 3 + has_bias], dynamic=False)
