"""Writing by indices and masks, against Paddle."""

import numpy as np
import paddle
from hypothesis import strategies as st

from tests.scan.harness import PIR, Row, assert_matches_paddle, scan_table
from tests.scan.strategies import NUMBERS, arguments, axes_of, like, tensors
from tests.scan.tensor_arguments import FIXED_LISTS, coordinates_of, indices_of

SOME = tensors(NUMBERS, rank=(1, 3), size=(1, 4))


def slices_for(x, axis, index):
    shape = list(x.shape)
    shape[axis] = index.size
    return tensors(x.dtype, shape=shape)


@st.composite
def advanced_indices(draw, x):
    depth = draw(st.integers(1, x.ndim))
    if draw(st.booleans()):
        indices = [draw(tensors("bool", shape=x.shape[:depth]))]
    else:
        shapes = st.sampled_from([(3,), (1,), (2, 3), (2, 1)])
        indices = [
            draw(indices_of(x, axis, shape=shapes, negative=True)).astype(np.int64)
            for axis in range(depth)
        ]
    chosen = x[tuple(indices)].shape
    trailing = chosen[draw(st.integers(0, len(chosen))) :]
    return indices, draw(tensors(x.dtype, shape=[size or 1 for size in trailing]))


def put_along_axis(x, axis, index, values, how, include_self):
    return paddle.put_along_axis(x, index, values, axis, how, include_self, broadcast=False)


test_scatter = scan_table(
    Row(
        "put_along_axis",
        put_along_axis,
        arguments(
            SOME,
            axes_of,
            lambda x, axis: indices_of(
                x, axis, shape=[st.integers(1, n) for n in x.shape], negative=PIR
            ),
            lambda x, _, index: like(index, x.dtype) | like(x),
            st.sampled_from(["assign", "add", "mul", "mean", "amax", "amin"]),
            st.booleans(),
        ),
        11,
        dynamic=False,
    ),
    Row(
        "scatter",
        paddle.scatter,
        arguments(
            SOME,
            lambda x: indices_of(x, 0, shape=st.sampled_from([(1,), (5,), (3, 1)]), negative=PIR),
            lambda x, index: slices_for(x, 0, index),
            st.booleans(),
        ),
        11,
    ),
    Row(
        "scatter one-row",
        paddle.scatter,
        arguments(SOME, np.array(0), lambda x, _: tensors(x.dtype, shape=x.shape[1:])),
        11,
    ),
    Row(
        "scatter_nd_add",
        paddle.scatter_nd_add,
        arguments(
            SOME,
            coordinates_of,
            lambda x, index: tensors(x.dtype, shape=index.shape[:-1] + x.shape[index.shape[-1] :]),
        ),
        11,
        **FIXED_LISTS,
    ),
    Row(
        "index_add",
        lambda x, axis, index, values: paddle.index_add(x, index, axis, values),
        arguments(SOME, axes_of, lambda x, axis: indices_of(x, axis, rank=1), slices_for),
        11,
    ),
    Row("index_put", paddle.index_put, arguments(SOME, advanced_indices, st.booleans()), 11),
    Row(
        "masked_fill",
        lambda x, mask, value: paddle.masked_fill(x, mask, value),
        arguments(
            tensors(NUMBERS),
            lambda x: like(x, "bool") | tensors("bool", shape=x.shape[1:]),
            lambda x, _: st.just(3) | tensors(x.dtype, rank=(0, 1), size=1),
        ),
        9,
        only="pir",
    ),
)


def test_a_smaller_index_follows_the_saving_version():
    def build(x, index, values):
        return [
            result
            for axis in range(3)
            for result in (
                paddle.take_along_axis(x, index, axis, broadcast=False),
                put_along_axis(x, axis, index, values, "assign", True),
            )
        ]

    x = np.arange(48, dtype=np.float32).reshape(4, 4, 3)
    assert_matches_paddle(build, x, np.arange(12).reshape(3, 2, 2) % 3, x + 100)


def test_an_integer_mean_rounds_as_the_saving_version():
    x, index, values = np.array([[-2, 3]]), np.array([[0, 1]]), np.array([[1, 4]])
    assert_matches_paddle(put_along_axis, x, 1, index, values, "mean", True, dynamic=False)
