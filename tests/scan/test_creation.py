"""Ops that make a tensor against Paddle."""

import numpy as np
import paddle
import pytest
from hypothesis import strategies as st

from tests.scan.harness import Row, assert_matches_paddle, legacy_op, raw_op, scan_table
from tests.scan.strategies import (
    ANY_DTYPE,
    FLOATS,
    INTS,
    NUMBERS,
    arguments,
    dtypes,
    floats,
    shapes,
    tensors,
)


def one(dtype, low, high):
    return tensors(dtype, shape=[1], values=(low, high))


def whole(low, high):
    return st.integers(low, high) | one("int32", low, high)


SHAPE = (
    shapes().map(list)
    | tensors(INTS, shape=[2], values=(1, 4))
    | st.lists(whole(1, 3), min_size=1, max_size=3)
)
STEP = st.sampled_from([1, 2, 3])
TRIANGLE = arguments(st.integers(1, 5), st.integers(1, 5), st.integers(-6, 6), dtypes(INTS))


def batch_like(x, dtype):
    if paddle.framework.in_pir_mode():
        kind = paddle.pir.core.convert_np_dtype_to_dtype_(dtype)
        return raw_op("full_batch_size_like", x, [2, -1], kind, 3.0, 0, 1, paddle.CPUPlace())
    attrs = {"shape": [2, -1], "value": 3.0, "output_dim_idx": 1}
    attrs["dtype"] = paddle.base.framework.convert_np_dtype_to_dtype_(dtype)
    return legacy_op("fill_constant_batch_size_like", {"Input": x}, attrs, {"Out": dtype})


test_creation = scan_table(
    Row(
        ("full", "fill_constant"),
        paddle.full,
        arguments(SHAPE, floats(-4, 4) | one("float32", -4, 4), dtypes(ANY_DTYPE)),
        9,
        dynamic=False,  # the length of a shape tensor is the result's rank
    ),
    Row(
        ("full_like", "fill_any_like"),
        paddle.full_like,
        arguments(tensors(ANY_DTYPE), floats(-4, 4), st.none() | dtypes(ANY_DTYPE)),
        9,
    ),
    Row(
        "full_batch_size_like",
        batch_like,
        arguments(tensors(rank=(1, 3), size=(1, 5)), dtypes(NUMBERS)),
        9,
    ),
    Row(
        "empty", paddle.empty, arguments(SHAPE, dtypes(NUMBERS)), 9, compare="shape", dynamic=False
    ),
    Row("empty like", paddle.empty_like, tensors(NUMBERS), 9, compare="shape"),
    Row("fill_", lambda x: raw_op("fill_", x * 2, 3.0), tensors(NUMBERS), 9, only="pir"),
    Row("assign", paddle.assign, tensors(ANY_DTYPE)),
    Row(
        ("assign_value_", "assign_value"),
        lambda values, dtype: paddle.assign(np.array(values, dtype)),
        arguments(tensors(size=(1, 3)).map(np.ndarray.tolist), dtypes(ANY_DTYPE)),
    ),
    Row(
        ("arange", "range"),
        paddle.arange,
        arguments(whole(-3, 2), whole(2, 9), STEP, dtypes(NUMBERS))
        | arguments(whole(3, 9), whole(-3, 2), STEP.map(lambda n: -n), dtypes(NUMBERS)),
        11,
    ),
    Row(
        "arange fractions",
        paddle.arange,
        arguments(floats(-2, 0), floats(0.1, 4.1), st.sampled_from([0.1, 0.3]), dtypes(FLOATS)),
        11,
    ),
    Row(
        "linspace",
        paddle.linspace,
        arguments(whole(-9, 9), whole(-9, 9), whole(1, 9), dtypes(NUMBERS)),
        11,
    ),
    Row(
        "linspace fractions",
        paddle.linspace,
        arguments(floats(-9, 9), floats(-9, 9), st.integers(1, 99), dtypes(NUMBERS)),
        11,
    ),
    Row(
        "logspace",
        paddle.logspace,
        arguments(floats(-2, 3), floats(-2, 3), whole(1, 9), floats(1, 5), dtypes(NUMBERS)),
        11,
    ),
    Row("eye", paddle.eye, arguments(whole(1, 4), st.none() | whole(1, 4), dtypes(NUMBERS)), 11),
    Row("tril_indices", paddle.tril_indices, TRIANGLE),
    Row("triu_indices", paddle.triu_indices, TRIANGLE),
    Row(
        ("one_hot", "one_hot_v2"),
        paddle.nn.functional.one_hot,
        arguments(tensors(INTS, values=(0, 3)), whole(4, 80)),
        11,
    ),
    Row(
        "sequence_mask",
        paddle.nn.functional.sequence_mask,
        arguments(
            tensors(INTS, rank=(1, 3), size=(1, 4), values=(0, 6)),
            st.none() | whole(1, 8),
            dtypes(ANY_DTYPE),
        ),
        11,
    ),
    *(
        Row(
            name, lambda x, name=name: legacy_op(name, {"X": x}), tensors(NUMBERS), 9, only="legacy"
        )
        for name in ["fill_zeros_like", "share_data", "fill_any"]
    ),
)


@pytest.mark.parametrize(
    ("value", "dtype"), [(2**40 + 1, "int64"), (0.1, "float64"), (-np.inf, "float32")]
)
def test_fill_values_keep_their_digits(value, dtype):
    assert_matches_paddle(lambda: paddle.full([2], value, dtype), tol=0)


test_closed_range = scan_table(
    Row(
        "range_v2",
        lambda x, bounds: paddle.range(*bounds, dtype=x.dtype) + x,
        st.tuples(
            tensors(["float32", "int64"], rank=0),
            st.sampled_from([(0, 6, 2), (1, 6, 2), (5, -4, -3), (2, 2, 1)]),
        ),
        since=11,
        only="pir",
    )
)
