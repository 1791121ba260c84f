"""Sorting and searching against Paddle."""

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.definitions import run_op
from tests.scan.harness import (
    PIR,
    Row,
    assert_matches_paddle,
    legacy_op,
    parameter,
    pir_only,
    raw_op,
    scan_table,
)
from tests.scan.strategies import (
    ANY_DTYPE,
    FLOATS,
    INTS,
    NUMBERS,
    arguments,
    axes_of,
    axis_lists_of,
    opsets,
    shapes,
    tensors,
)

FLAG = st.booleans()
TIED = tensors(NUMBERS, size=(1, 6), step=2, special=True)
DISTINCT = tensors(NUMBERS, size=(1, 6), unique=True)
EXTREME = arguments(
    TIED, axis=lambda x: st.none() | axes_of(x), keepdim=FLAG, dtype=st.sampled_from(INTS)
)


def ranks(x, axis):
    return st.integers(1, x.shape[axis] if x.ndim else 1)


def medians(name):
    def function(x, axes, keepdim, mode):
        out, indices = raw_op(name, x, axes, keepdim, mode)
        # Paddle leaves some of the indices of "avg" unwritten beside a NaN.
        return [out, indices] if mode == "min" or name == "nanmedian" else out

    return function


MEDIANS = arguments(
    tensors(FLOATS, size=(1, 4), unique=True) | tensors(INTS, size=(1, 4), unique=True),
    axis_lists_of,
    FLAG,
    st.sampled_from(["avg", "min"]),
)

test_search = scan_table(
    Row(("argmax", "arg_max"), paddle.argmax, EXTREME, since=9),
    Row(("argmin", "arg_min"), paddle.argmin, EXTREME, since=9),
    Row(
        "argsort",
        lambda *args: (paddle.sort(*args), paddle.argsort(*args)),
        arguments(TIED, axes_of, FLAG),
        since=11,
    ),
    Row(
        ("topk", "top_k_v2"),
        lambda x, axis, k, largest: paddle.topk(x, k, axis, largest),
        arguments(DISTINCT, axes_of, ranks, FLAG),
        since=11,
    ),
    Row(
        "top_k",
        lambda x, k: legacy_op("top_k", {"X": x}, {"k": k}, {"Out": x.dtype, "Indices": "int64"}),
        arguments(tensors(FLOATS, rank=(1, 3), size=(1, 6)), lambda x: ranks(x, -1)),
        only="legacy",
    ),
    Row(
        "kthvalue",
        lambda x, axis, k, keepdim: paddle.kthvalue(x, k, axis, keepdim),
        arguments(DISTINCT, axes_of, ranks, FLAG),
        since=11,
    ),
    Row("median", medians("median"), MEDIANS, since=11, only="pir"),
    Row("nanmedian", medians("nanmedian"), MEDIANS, since=11, only="pir"),
    Row("mode", paddle.mode, arguments(TIED, axes_of, FLAG), since=11),
    Row(
        ("nonzero", "where_index"),
        paddle.nonzero,
        tensors(ANY_DTYPE, rank=(1, 4), step=4, special=True),
        since=9,
    ),
)


@given(
    batch=shapes(rank=(0, 2), size=(1, 3)), right=FLAG, narrow=FLAG, opset=opsets(), data=st.data()
)
def test_searchsorted(batch, right, narrow, opset, data):
    sequence = np.sort(data.draw(tensors(NUMBERS, shape=(*batch, st.integers(1, 9)), step=1)))
    shape = (*batch, 4) if batch else None
    values = data.draw(tensors(NUMBERS, shape=shape, step=0.5, special=True))
    assert_matches_paddle(
        paddle.searchsorted, sequence, values, narrow, right, opset=opset, since=11
    )


@pir_only
def test_medians_beside_nan():
    nan = np.nan
    x = np.array([[nan, 1, 2, 0], [3, nan, nan, np.inf], [nan] * 4, [4, 1, 3, 2]], "float32")

    def function(x):
        kinds = [(f, mode) for f in (paddle.median, paddle.nanmedian) for mode in ("avg", "min")]
        return [f(x, 1, mode=mode) for f, mode in kinds]

    assert_matches_paddle(function, x)


def test_axis_and_k_given_at_run_time():
    x = np.random.default_rng(0).random((2, 3, 4), "float32")
    assert_matches_paddle(
        lambda x, n: (paddle.argmax(x, n), paddle.topk(x, n)),
        x,
        np.array([1], "int32"),
        samples=[(x, np.array([2], "int32"))],
        dynamic=[(0, 1, 2), ()],
    )


def test_argmax_keeps_an_axis_of_a_0d_tensor():
    assert_matches_paddle(lambda x: paddle.argmax(x, 0, keepdim=True), np.array(1.5, "float32"))


@pytest.mark.parametrize("axis", [0, 1])
def test_nan_after_a_product(axis):
    """A NaN fills its row of the product, but only part of a column."""
    x = np.array([[np.nan, 1], [2, 3], [1, -1]], "float32")

    def function(x):
        product = x @ parameter(np.array([[1, 2, -3], [4, -5, 6]], "float32"))
        return [product.argmax(axis), *([product.max(axis)] if PIR else [])]

    assert_matches_paddle(function, x)


@pytest.mark.parametrize("name", ["max", "min"])
@given(x=tensors(rank=(1, 3)), dim=st.sampled_from([0, -1]), keepdim=st.booleans())
def test_extreme_with_index(name, x, dim, keepdim):
    got = run_op(f"{name}_with_index", [x], results=2, dim=dim, keepdim=keepdim)
    for result, function in zip(got, (name, f"arg{name}")):
        np.testing.assert_array_equal(result, getattr(np, function)(x, dim, keepdims=keepdim))
