"""Running sums, products and extremes against Paddle."""

import numpy as np
import paddle
from hypothesis import strategies as st

from tests.scan.harness import (
    PIR,
    Row,
    assert_matches_paddle,
    legacy_op,
    pir_only,
    raw_op,
    scan_table,
)
from tests.scan.strategies import FLOATS, INTS, NUMBERS, arguments, axes_of, tensors

FLAG = st.booleans()
SIZES = {"rank": (0, 3), "size": (0, 9)}


def exclusive_of(x, *_):
    """Paddle ignores `exclusive` for a single element."""
    return x.size != 1 and FLAG


def running(name):
    def function(x, axis, flatten, exclusive, reverse):
        axis = -1 if flatten else axis
        if PIR:
            return raw_op(name, x, axis, flatten, exclusive, reverse)
        attrs = {"axis": axis, "flatten": flatten, "exclusive": exclusive, "reverse": reverse}
        return legacy_op(name, {"X": x}, attrs)

    return function


def cumprod(x, dim, exclusive, reverse):
    return raw_op("cumprod", x, dim, exclusive, reverse) if PIR else paddle.cumprod(x, dim)


EXTREMES = arguments(
    tensors(NUMBERS, step=1, special=True, **SIZES), axis=axes_of, dtype=st.sampled_from(INTS)
)

test_cumulative = scan_table(
    Row(
        "cumsum",
        running("cumsum"),
        arguments(tensors(NUMBERS, **SIZES), axes_of, FLAG, exclusive_of, FLAG),
        since=11,
    ),
    Row(
        "logcumsumexp",
        running("logcumsumexp"),
        arguments(tensors(FLOATS, values=(-99, 99), **SIZES), axes_of, FLAG, exclusive_of, FLAG),
        since=11,
    ),
    Row("cumprod", cumprod, arguments(tensors(NUMBERS, **SIZES), axes_of, FLAG, FLAG), since=11),
    Row("cummax", paddle.cummax, EXTREMES, since=11),
    Row("cummin", paddle.cummin, EXTREMES, since=11),
)


@pir_only
def test_cumsum_along_an_axis_given_at_run_time():
    x = np.arange(6, dtype="float32").reshape(2, 3)
    other = (x, np.array([-1]))
    assert_matches_paddle(paddle.cumsum, x, np.array([0]), samples=[other], dynamic=False)
