"""Ops that change or give a tensor's shape, against Paddle."""

import numpy as np
import paddle
from hypothesis import strategies as st

from tests.scan.harness import (
    Row,
    assert_matches_paddle,
    assert_refused,
    legacy_op,
    pir_only,
    scan_table,
)
from tests.scan.strategies import ANY_DTYPE, NUMBERS, arguments, broadcastable, tensors
from tests.scan.tensor_arguments import FIXED_LISTS, spelled

ANY = tensors(ANY_DTYPE)
NOT_0D = tensors(ANY_DTYPE, rank=(1, 4))
XSHAPE = {"Out": "float32", "XShape": "float32"}


@st.composite
def new_shapes(draw, x):
    sizes = list(draw(st.permutations(x.shape)))
    if len(sizes) > 1 and draw(st.booleans()):
        sizes[:2] = [sizes[0] * sizes[1]]
    sizes += [1] * draw(st.integers(not sizes, 1))
    if x.size:
        sizes = [
            0 if (n,) == x.shape[i : i + 1] and draw(st.booleans()) else n
            for i, n in enumerate(sizes)
        ]
        if draw(st.booleans()):
            sizes[draw(st.integers(0, len(sizes) - 1))] = -1
    return draw(spelled(sizes))


@st.composite
def flattened_axes(draw, x):
    rank = max(x.ndim, 1)
    first = draw(st.integers(0, rank - 1))
    last = draw(st.integers(first, rank - 1))
    return first - rank * draw(st.booleans()), last - rank * draw(st.booleans())


@st.composite
def new_axes(draw, x):
    ranks = range(x.ndim, x.ndim + draw(st.integers(1, 2)))
    return draw(spelled([draw(st.integers(-rank - 1, rank)) for rank in ranks]))


@st.composite
def expanded_shapes(draw, x):
    leading = draw(st.lists(st.integers(1, 3), min_size=not x.ndim, max_size=2))
    kept = [draw(st.sampled_from([-1, 3 if size == 1 else size])) for size in x.shape]
    return draw(spelled(leading + kept))


def reshape_by_own_sizes(x):
    sizes = paddle.shape(x)
    return x.reshape([sizes[1], sizes[0], sizes[2]]), x.reshape([sizes[0], sizes[1] * sizes[2]])


test_shape = scan_table(
    Row(("shape64", "shape"), paddle.shape, NOT_0D),
    Row(("numel", "size"), paddle.numel, ANY),
    Row(
        ("reshape", "reshape2"),
        paddle.reshape,
        arguments(tensors(ANY_DTYPE, rank=(1, 4), size=(1, 5)), new_shapes),
        **FIXED_LISTS,
    ),
    Row("reshape computed", reshape_by_own_sizes, tensors(rank=3), 14),
    Row(("flatten", "flatten_contiguous_range"), paddle.flatten, arguments(ANY, flattened_axes)),
    Row(
        ("squeeze", "squeeze2"),
        paddle.squeeze,
        arguments(
            tensors(ANY_DTYPE, rank=(2, 4), size=(1, 2)),
            st.none() | st.lists(st.integers(-2, 1), max_size=2),
        ),
        dynamic=False,
    ),
    Row(
        "squeeze run-time",
        paddle.squeeze,
        arguments(
            tensors(shape=(1, 3, 1, 2, 1)),
            st.sampled_from([[0], [-1, 2], [0, 4, -3]]).map(np.array),
        ),
        14,
        only="pir",
        **FIXED_LISTS,
    ),
    Row(
        ("unsqueeze", "unsqueeze2"),
        paddle.unsqueeze,
        arguments(NOT_0D, new_axes),
        14,
        **FIXED_LISTS,
    ),
    Row(
        ("transpose", "transpose2"),
        paddle.transpose,
        arguments(ANY, lambda x: st.permutations(range(x.ndim)).map(list)),
    ),
    Row(
        ("expand", "expand_v2"),
        paddle.expand,
        arguments(tensors(ANY_DTYPE, rank=(1, 4), size=(0, 2)), expanded_shapes),
        8,
        **FIXED_LISTS,
    ),
    Row(
        ("expand_as", "expand_as_v2"),
        paddle.expand_as,
        broadcastable(NUMBERS, size=(1, 4)).map(
            lambda pair: (pair[0], np.broadcast_arrays(*pair)[1].copy())
        ),
        8,
    ),
    Row(
        "broadcast_tensors",
        lambda *each: paddle.broadcast_tensors(each),
        broadcastable(NUMBERS, count=3, rank=(1, 4), size=(1, 4)),
        8,
    ),
    Row(
        "tile",
        paddle.tile,
        arguments(NOT_0D, st.lists(st.integers(1, 3), min_size=1, max_size=4).flatmap(spelled)),
        **FIXED_LISTS,
    ),
    Row(
        "meshgrid",
        paddle.meshgrid,
        arguments(st.lists(tensors(rank=(0, 1)), min_size=2, max_size=3)),
        8,
    ),
    Row(
        "flatten2",
        lambda x, axis: legacy_op("flatten2", {"X": x}, {"axis": axis}, XSHAPE)[0],
        arguments(tensors(rank=(1, 4)), lambda x: st.integers(0, x.ndim)),
        only="legacy",
    ),
    Row(
        "expand 1.x",
        lambda x, times: legacy_op("expand", {"X": x}, {"expand_times": times}),
        arguments(tensors(rank=2), st.lists(st.integers(1, 3), min_size=2, max_size=2)),
        only="legacy",
    ),
)


def test_squeeze_of_every_axis_needs_the_sizes():
    x = np.ones((1, 3), np.float32)
    assert_refused(paddle.squeeze, x, match="rank depends on sizes", dynamic=True)


@pir_only
def test_zero_in_the_shape_of_an_empty_tensor():
    x = np.ones((3, 0, 2), np.float32)
    for shape in ([0, 6], [2, 0], [-1, 2], [3, -1]):
        assert_matches_paddle(lambda t, shape=shape: t.reshape(shape), x, dynamic=False)


@pir_only
def test_flatten_of_an_empty_batch():
    x = np.ones((2, 3, 4, 5), np.float32)
    assert_matches_paddle(
        lambda t: (t.flatten(2), t.flatten(1), t.flatten(0, 1)), x, samples=[(x[:0],)], dynamic=True
    )


def test_0d_tensors():
    def build(x):
        vector = x.reshape([-1])
        grown = x.unsqueeze([0, -1]), x.expand([2, 3]), x.tile([2]), x.flatten()
        return vector, vector.reshape([]), x.squeeze(), *grown

    assert_matches_paddle(build, np.array(2.5, np.float32))
