"""Reductions and norms against Paddle."""

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import (
    PIR,
    Row,
    assert_matches_paddle,
    legacy_only,
    legacy_op,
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
    broadcastable,
    floats,
    opsets,
    tensors,
)

ORDERS = st.sampled_from([2.0, 1.0, 0.0, np.inf, -np.inf, 3.5, -1.5, 0.5])
MEAN_TYPES = ANY_DTYPE if PIR else FLOATS
FILLED = {"size": (1, 5)}
# Which NaNs Paddle 2 drops depends on their position.
EXTREMES = tensors(FLOATS, special=PIR or [np.inf], **FILLED) | tensors(INTS, **FILLED)


def over_axes(x, **more):
    return arguments(x, axis=axis_lists_of, keepdim=st.booleans(), **more)


def raw_norm(x, order, axis, keepdim, asvector):
    if PIR:
        return raw_op("p_norm", x, order, axis, 1e-12, keepdim, asvector)
    attrs = {"porder": order, "axis": axis, "keepdim": keepdim, "asvector": asvector}
    return legacy_op("p_norm", {"X": x}, attrs)


def of_one_operand(name):
    return lambda x: raw_op(name, x) if PIR else legacy_op(name, {"X": x})


test_reduce = scan_table(
    Row(
        ("sum", "reduce_sum"),
        paddle.sum,
        over_axes(tensors(ANY_DTYPE), dtype=st.sampled_from([None, None, "float64", "int64"])),
    ),
    Row(
        ("mean", "reduce_mean"),
        paddle.mean,
        over_axes(tensors(FLOATS) | tensors(MEAN_TYPES, **FILLED)),
    ),
    Row(("max", "reduce_max"), paddle.max, over_axes(EXTREMES), since=8),
    Row(("min", "reduce_min"), paddle.min, over_axes(EXTREMES), since=8),
    Row(("amax", "reduce_amax"), paddle.amax, over_axes(EXTREMES), since=8),
    Row(("amin", "reduce_amin"), paddle.amin, over_axes(EXTREMES), since=8),
    Row(("prod", "reduce_prod"), paddle.prod, over_axes(tensors(NUMBERS, rank=(0, 2))), since=11),
    Row(("all", "reduce_all"), paddle.all, over_axes(tensors(ANY_DTYPE, values=(0, 3), step=1))),
    Row(("any", "reduce_any"), paddle.any, over_axes(tensors(ANY_DTYPE, values=(0, 1), step=1))),
    Row("logsumexp", paddle.logsumexp, over_axes(tensors(FLOATS, values=(-200, 200)))),
    Row(
        "p_norm",
        raw_norm,
        arguments(
            tensors(FLOATS, rank=(1, 4), step=0.5, **FILLED), ORDERS, axes_of, *[st.booleans()] * 2
        ),
        since=8,
    ),
    Row(
        "frobenius_norm",
        lambda x, keepdim: paddle.linalg.norm(x, "fro", [-2, -1], keepdim),
        arguments(tensors(FLOATS, rank=(2, 4)), st.booleans()),
    ),
    Row("squared_l2_norm", of_one_operand("squared_l2_norm"), tensors(FLOATS, **FILLED)),
    Row("l1_norm", of_one_operand("l1_norm"), tensors("float32", **FILLED)),
    Row("dist", paddle.dist, arguments(broadcastable(FLOATS, step=1, **FILLED), ORDERS), since=8),
    Row(
        "renorm",
        paddle.renorm,
        arguments(tensors(FLOATS, rank=(1, 4)), floats(1, 3), axes_of, floats(0, 20)),
        since=9,
    ),
    Row(
        "norm",
        lambda x, axis: legacy_op(
            "norm", {"X": x}, {"axis": axis, "epsilon": 0.1}, {"Out": x.dtype, "Norm": x.dtype}
        )[0],
        arguments(tensors(FLOATS, rank=(1, 4)), axes_of),
        only="legacy",
    ),
)


@pir_only
@given(
    reduce=st.sampled_from([paddle.sum, paddle.mean, paddle.max, paddle.prod]),
    x=tensors(FLOATS, rank=(1, 4), **FILLED),
    keepdim=st.booleans(),
    opset=opsets(),
    data=st.data(),
)
def test_axes_given_at_run_time(reduce, x, keepdim, opset, data):
    axes = np.array(data.draw(axis_lists_of(x, min_size=1), label="axes"))
    free = [range(x.ndim), ()]
    assert_matches_paddle(
        lambda x, axes: reduce(x, axes, keepdim=keepdim),
        x,
        axes,
        opset=opset,
        since=11,
        dynamic=free,
    )


@pytest.mark.parametrize("dtype", ["int32", "int64"])
def test_integer_product_wraps_around(dtype):
    assert_matches_paddle(paddle.prod, np.full(45, 3, dtype))


@pir_only
def test_mean_of_nothing_is_nan():
    full, empty = np.ones((2, 3), "float32"), np.ones((2, 0), "float32")
    assert_matches_paddle(lambda x: paddle.mean(x, 1), full, samples=[(empty,)])


@legacy_only
def test_reduce_all_overrides_dim():
    attrs = {"dim": [1], "reduce_all": True}
    x = np.arange(6, dtype="float32").reshape(2, 3)
    assert_matches_paddle(lambda x: legacy_op("reduce_sum", {"X": x}, attrs), x)


def _raw(name):
    return lambda *args: raw_op(name, *args)


@st.composite
def _with_axes(draw, **options):
    x = draw(tensors(FLOATS, rank=(1, 3), size=(3, 4), **options))
    return x, draw(st.sampled_from([[], [0], [-1], [*range(x.ndim)]]))


SPREADS = st.builds(
    lambda pair, keepdim, correction: (*pair, keepdim, True, correction),
    _with_axes(),
    st.booleans(),
    st.sampled_from([0.0, 1.0, 2.0]),
)
TARGETS = st.sampled_from([(4,), (3, 1), (2, 1, 4), (1, 1, 1), (2, 3, 4)]).map(np.ones)

# Paddle's functions save the first three only in its GPU builds.
test_newer_reductions = scan_table(
    Row("var", _raw("var"), SPREADS, since=8, only="pir"),
    Row("std", _raw("std"), SPREADS, since=8, only="pir"),
    Row(
        "nansum",
        lambda x, axes: raw_op("nansum", x, axes, None, False),
        _with_axes(special=True),
        since=9,
        only="pir",
    ),
    Row(
        "reduce_as",
        _raw("reduce_as"),
        st.tuples(tensors("float64", shape=(2, 3, 4)), TARGETS),
        only="pir",
        dynamic=False,
    ),
    Row(
        "norm",
        lambda *args: raw_op("norm", *args)[0],
        arguments(tensors(FLOATS, rank=(1, 3)), st.sampled_from([0, -1]), 0.01, False),
        only="pir",
    ),
)
