"""Special functions against Paddle."""

import numpy as np
import paddle
import pytest
from hypothesis import strategies as st

from tests.scan.harness import Row, assert_matches_paddle, scan_table
from tests.scan.strategies import FLOATS, arguments, tensors

WIDE = tensors(FLOATS, values=(-12, 12))

test_special = scan_table(
    Row("erfinv", paddle.erfinv, tensors(FLOATS, values=(-1, 1), special=[-1, 0, 1, np.nan]), 9),
    Row("lgamma", paddle.lgamma, tensors(FLOATS, special=[-2, 0, 1, np.inf, -np.inf, np.nan]), 9),
    Row("gammaln", lambda x: paddle.gammaln(x), WIDE, 9, only="pir"),
    Row("digamma", paddle.digamma, tensors(FLOATS, special=[-2, 0, 1, np.inf, np.nan]), 9),
    Row("polygamma", paddle.polygamma, arguments(WIDE, n=st.integers(1, 4)), 9),
    *(Row(name, getattr(paddle, name), WIDE, 9) for name in ["i0", "i0e", "i1", "i1e"]),
)

SIZES = np.geomspace(1e-6, 600, 90)
BELOW_ONE = np.concatenate([np.geomspace(1e-4, 0.5, 30), 1 - np.geomspace(1e-5, 0.5, 30)])


@pytest.mark.parametrize(
    ("name", "x"),
    [
        *((name, SIZES) for name in ["lgamma", "digamma", "i0", "i0e", "i1", "i1e"]),
        *((name, SIZES) for name in ["erf", "cos", "tan", "sinh", "cosh"]),
        ("erfinv", BELOW_ONE),
    ],
)
def test_float64_accuracy(name, x):
    assert_matches_paddle(
        getattr(paddle, name),
        np.concatenate([x, -x[:-1]]),
        compare=lambda got, want: np.testing.assert_allclose(got[0], want[0], rtol=1e-10),
        dynamic=False,
    )


test_incomplete_gamma = scan_table(
    Row(
        "gammaincc",
        lambda a, z: paddle.gammaincc(a**3, z**3),
        st.tuples(*[tensors("float64", shape=(40,), values=(0, 4))] * 2).map(
            lambda t: (t[0], t[1][::-1])
        ),
        since=11,
        only="pir",
        tol=1e-9,
    )
)
