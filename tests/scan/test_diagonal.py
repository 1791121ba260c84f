"""Diagonals and triangles, against Paddle."""

import numpy as np
import paddle
from hypothesis import strategies as st

from tests.scan.harness import Row, assert_matches_paddle, scan_table
from tests.scan.strategies import ANY_DTYPE, NUMBERS, arguments, tensors

MATRICES = tensors(NUMBERS, rank=(2, 4), size=(2, 4), special=True)
OFFSETS = st.integers(-3, 3)


@st.composite
def two_axes(draw, rank):
    pair = draw(st.permutations(range(rank)))[:2]
    return tuple(axis - rank * draw(st.booleans()) for axis in pair)


def axes_in(x, *_):
    return two_axes(x.ndim)


def diagonal_for(x, *where):
    return tensors(x.dtype, shape=np.diagonal(x, *where).shape)


TRIANGLES = arguments(tensors(ANY_DTYPE, rank=(2, 4), special=True), OFFSETS)

test_diagonal = scan_table(
    Row(("tril", "tril_triu"), paddle.tril, TRIANGLES, 14),
    Row(("triu", "tril_triu"), paddle.triu, TRIANGLES, 14),
    Row(
        ("diag", "diag_v2"),
        paddle.diag,
        arguments(
            tensors(NUMBERS, rank=(1, 2), size=(2, 4)), st.integers(-1, 1), st.integers(0, 2)
        ),
        11,
    ),
    Row(
        "diag_embed",
        paddle.diag_embed,
        arguments(
            tensors(NUMBERS, rank=(1, 3), size=(1, 3)), OFFSETS, lambda x, _: two_axes(x.ndim + 1)
        ),
        11,
    ),
    Row("diagonal", paddle.diagonal, arguments(MATRICES, OFFSETS, axes_in), 11),
    Row(
        "trace",
        paddle.trace,
        arguments(MATRICES, OFFSETS, axes_in),
        11,
    ),
    Row(
        "fill_diagonal_tensor",
        lambda x, offset, first, second, y: paddle.diagonal_scatter(x, y, offset, first, second),
        arguments(MATRICES, st.integers(-1, 1), axes_in, diagonal_for),
        11,
    ),
)


def test_trace_over_swapped_axes_follows_the_saving_version():
    x = np.array([[6, 7], [1, -1]], np.float32)
    assert_matches_paddle(lambda t: paddle.trace(t, -1, 1, 0), x)
