"""Comparisons, truth values and bits against Paddle."""

import numpy as np
import paddle
import pytest
from hypothesis import strategies as st

from tests.scan.harness import Row, assert_matches_paddle, legacy_op, scan_table
from tests.scan.strategies import (
    ANY_DTYPE,
    FLOATS,
    INTS,
    NUMBERS,
    arguments,
    broadcastable,
    like,
    tensors,
)

TIES = broadcastable(ANY_DTYPE, step=1, values=(-2, 2), special=True)
WORDS = (*INTS, "int8", "uint8", "int16")
BITS = broadcastable((*WORDS, "bool"), values=(-(2**63), 2**63 - 2048))
CLOSENESS = arguments(
    tensors(FLOATS, size=(0, 3), special=True),
    lambda x: st.just(x) | like(x, special=True),
    rtol=st.sampled_from([0.0, 1e-5, 0.5]),
    atol=st.sampled_from([0.0, 1e-8, 3.0]),
    equal_nan=st.booleans(),
)
SHIFT = arguments(
    broadcastable(
        WORDS, values=(-(2**62), 2**62), last={"values": (-2, 9), "special": [31, 63, 64]}
    ),
    is_arithmetic=st.booleans(),
)


def rows(names, drawn, since=7, **options):
    return [
        Row(
            name, lambda *a, name=name, **k: getattr(paddle, name)(*a, **k), drawn, since, **options
        )
        for name in names.split()
    ]


test_logic = scan_table(
    *rows("equal not_equal less_than less_equal greater_than greater_equal", TIES),
    *rows("logical_and logical_or logical_xor", TIES),
    *rows("logical_not", tensors(ANY_DTYPE, step=3)),
    *rows("bitwise_and bitwise_or bitwise_xor", BITS, 9),
    *rows("bitwise_not", tensors((*WORDS, "bool"))),
    *rows("bitwise_left_shift bitwise_right_shift", SHIFT, 9, only="pir"),
    *rows("isclose allclose", CLOSENESS),
    *rows("isfinite isinf isnan", tensors(NUMBERS, special=True), 9),
    *rows("is_empty", tensors(NUMBERS, size=(0, 2))),
    *rows(
        "equal_all",
        arguments(
            tensors(ANY_DTYPE), lambda x: st.sampled_from([x, x.T.copy()]) | tensors(x.dtype)
        ),
        10,
    ),
    Row(
        "where",
        lambda c, x, y: paddle.where(c > 0, x, y),
        broadcastable(NUMBERS, count=3, special=True),
        9,
    ),
    *(
        Row(
            f"{name} whole",
            lambda x, name=name: legacy_op(name, {"X": x}, outputs={"Out": "bool"}),
            tensors(FLOATS, size=(1, 2), special=True),
            only="legacy",
        )
        for name in ["isnan", "isinf"]
    ),
)


@pytest.mark.parametrize("dtype", FLOATS)
def test_nearly_equal_floats_are_equal(dtype):
    x = np.array([0, 5e-16, 5e-9, -5e-9, 2e-8, 1, 1 + 5e-9, np.inf], dtype)
    assert_matches_paddle(lambda t: (t == 0, t != 1, t.unsqueeze(1) == t), x)
