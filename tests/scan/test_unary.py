"""Elementary functions against Paddle."""

import numpy as np
import paddle
import pytest
from hypothesis import strategies as st

from tests.scan.harness import Row, assert_matches_paddle, pir_only, raw_op, scan_table
from tests.scan.strategies import FLOATS, INTS, NUMBERS, arguments, tensors


def row(name, dtype=FLOATS, since=7, **options):
    return Row(name, getattr(paddle, name), tensors(dtype, special=True, **options), since)


test_unary = scan_table(
    row("abs", NUMBERS),
    row("sign", since=9),
    # Paddle's vectorised square root of infinity is NaN.
    *(Row(name, getattr(paddle, name), tensors(FLOATS, special=[0])) for name in ["sqrt", "rsqrt"]),
    *(row(name, step=0.5) for name in ["ceil", "floor"]),
    row("round", step=0.25, since=9),
    row("trunc", NUMBERS, since=9),
    *(row(name) for name in "reciprocal sin cos tan atan tanh".split()),
    *(row(name, NUMBERS) for name in "square exp expm1 log log2 log10".split()),
    row("log1p", NUMBERS, since=8),
    *(row(name, since=9) for name in "sinh cosh asinh acosh erf".split()),
    *(row(name, values=(-1.1, 1.1), since=9) for name in ["asin", "acos", "atanh"]),
    Row(
        "logit",
        paddle.logit,
        arguments(tensors(FLOATS, values=(-0.2, 1.2)), eps=st.sampled_from([None, 1e-3, 0.2, 0.7])),
        8,
    ),
    Row(
        "round decimals",
        paddle.round,
        arguments(tensors(NUMBERS, values=(-300, 300), special=True), decimals=st.integers(-2, 2)),
        only="pir",
    ),
    Row("rint", lambda x: raw_op("rint", x), tensors(NUMBERS, step=0.5), only="pir"),
    Row("sign integers", paddle.sign, tensors(INTS), 9, only="pir"),
)


@pytest.mark.parametrize("dtype", FLOATS)
def test_round_next_to_a_half(dtype):
    halves = np.array([-2.5, -0.5, 0.5, 1.5, 2.5, 2**23 + 1, 2**52 + 1], dtype)
    x = np.concatenate([halves, np.nextafter(halves, np.zeros_like(halves))])
    assert_matches_paddle(paddle.round, x, tol=0)


@pir_only
@pytest.mark.parametrize("function", [paddle.log1p, paddle.expm1])
def test_small_arguments_keep_their_digits(function):
    x = np.array([1e-20, -1e-9, 3e-7, -1e-4], "float32")
    assert_matches_paddle(lambda t: function(t) / t, x, tol=1e-6)
