"""Reading and writing ranges, against Paddle."""

import numpy as np
import paddle
from hypothesis import strategies as st

from tests.scan.harness import LEGACY, Row, assert_matches_paddle, legacy_op, scan_table
from tests.scan.strategies import ANY_DTYPE, NUMBERS, arguments, tensors
from tests.scan.tensor_arguments import FIXED_LISTS, number_or_tensor, spelled

SOME = tensors(ANY_DTYPE, rank=(1, 3), size=(1, 5))
BOUNDS = st.sampled_from([*range(-7, 8), -1, -1, 0, 2**31 - 1, 1 - 2**31])
STEPS = st.sampled_from([1, 2, 3, -1, -1, -2])


@st.composite
def ranges(draw, x, *, stepped):
    axes = draw(st.lists(st.integers(0, x.ndim - 1), min_size=1, max_size=2, unique=True))
    rows = []
    for axis in axes:
        start, stop, step = draw(BOUNDS), draw(BOUNDS), draw(STEPS) if stepped else 1
        if LEGACY and step > 0:  # past the end, Paddle 2.6 returns uninitialised memory
            start, stop = (min(bound, x.shape[axis]) for bound in (start, stop))
        is_empty = not range(x.shape[axis])[start:stop:step]
        # Paddle 2 rejects most empty ranges.
        rows.append(
            (stop, start, step) if is_empty and draw(st.integers(0, 3)) else (start, stop, step)
        )
    return axes, *(draw(spelled(list(column))) for column in list(zip(*rows))[: 2 + stepped])


@st.composite
def subscripts(draw, x):
    """One item for each of some axes. A list stands for a slice, so that it can hold tensors."""
    items = []
    for size in x.shape[: draw(st.integers(1, x.ndim))]:
        if draw(st.integers(0, 5)) == 5:
            items.append(None)
        if draw(st.integers(0, 2)) == 2:
            index = draw(st.integers(-size, size - 1))
            # Next to a step, Paddle reads a run-time index of -1 as an empty range.
            items.append(
                np.array(index, np.int32) if index != -1 and draw(st.booleans()) else index
            )
        else:
            bound = st.none() | st.integers(-size, size).flatmap(number_or_tensor)
            items.append([draw(bound), draw(bound), draw(st.just(1) | STEPS)])
    return items


def subscript(items):
    return tuple(slice(*item) if isinstance(item, list) else item for item in items)


@st.composite
def fitting_values(draw, x, items):
    def plain(item):
        return item.item() if isinstance(item, np.ndarray) else item

    view = x[subscript([[*map(plain, i)] if isinstance(i, list) else plain(i) for i in items])]
    trailing = view.shape[draw(st.integers(0, view.ndim)) :]
    return draw(tensors(x.dtype, shape=[draw(st.sampled_from([n or 1, 1])) for n in trailing]))


def set_item(x, items, value):
    return paddle.static.setitem(paddle.assign(x), subscript(items), value)


@st.composite
def boxes(draw, x):
    offsets = [draw(st.integers(0, size - 1)) for size in x.shape]
    sizes = [draw(st.integers(0, n - start)) or -1 for n, start in zip(x.shape, offsets)]
    return draw(spelled(sizes)), draw(spelled(offsets))


test_slicing = scan_table(
    Row("slice", paddle.slice, arguments(SOME, lambda x: ranges(x, stepped=False)), 10),
    Row(
        "strided_slice",
        paddle.strided_slice,
        arguments(SOME, lambda x: ranges(x, stepped=True)),
        10,
    ),
    Row(
        "slice subscript",
        lambda x, items: x[0][subscript(items)],
        tensors(NUMBERS, rank=(1, 3), size=(1, 5)).flatmap(
            lambda x: st.tuples(st.just(x[None]), subscripts(x))
        ),
        10,
        **FIXED_LISTS,
    ),
    Row(
        "set_value",
        set_item,
        arguments(SOME, subscripts, st.sampled_from([0, 1, 7])),
        11,
        **FIXED_LISTS,
    ),
    Row(
        ("set_value_with_tensor", "set_value"),
        set_item,
        arguments(SOME, subscripts, fitting_values),
        11,
        **FIXED_LISTS,
    ),
    Row(
        ("crop", "crop_tensor"),
        paddle.crop,
        arguments(tensors(NUMBERS, rank=(1, 3), size=(1, 5)), boxes),
        10,
        **FIXED_LISTS,
    ),
    Row(
        "crop 1.x",
        lambda x, y: legacy_op("crop", {"X": x, "Y": y}, {"offsets": [1, 2]}),
        arguments(tensors(shape=(4, 5)), tensors(rank=2, size=(1, 3))),
        10,
        only="legacy",
    ),
)


def test_backward_ranges_follow_the_saving_version():
    def build(x):
        bounds = [(3, -1), (3, -9), (-9, -1), (9, -3), (-1, 0)]
        return [paddle.strided_slice(x, [0], [start], [end], [-1]) for start, end in bounds]

    assert_matches_paddle(build, np.arange(5, dtype=np.float32))


def test_a_run_time_index_of_minus_one_is_the_last():
    x = np.arange(12, dtype=np.float32).reshape(3, 4)
    assert_matches_paddle(lambda t, i: (t[i], t[:, i]), x, np.array(-1, np.int32))
