"""Joining and cutting tensors, against Paddle."""

import paddle
from hypothesis import strategies as st

from tests.scan.harness import PIR, Row, legacy_op, scan_table
from tests.scan.strategies import ANY_DTYPE, NUMBERS, arguments, axes_of, like, tensors
from tests.scan.tensor_arguments import FIXED_LISTS, number_or_tensor


@st.composite
def joinable(draw):
    first = draw(tensors(ANY_DTYPE, rank=(1, 4)))
    axis, shape, parts = draw(axes_of(first)), list(first.shape), [first]
    for _ in range(draw(st.integers(0, 2))):
        shape[axis] = draw(st.integers(1, 3))
        parts.append(draw(tensors(first.dtype, shape=shape)))
    return parts, draw(number_or_tensor(axis))


@st.composite
def cuts(draw, *, even):
    shape = draw(st.lists(st.integers(1, 3), min_size=1, max_size=4))
    axis = draw(st.integers(-len(shape), len(shape) - 1))
    sections = draw(st.lists(st.integers(1, 3), min_size=1, max_size=3))
    shape[axis] = sections[0] * len(sections) if even else sum(sections)
    if draw(st.booleans()):
        sections[draw(st.integers(0, len(sections) - 1))] = -1
    how = len(sections) if even else [draw(number_or_tensor(size)) for size in sections]
    # Paddle 2.6 cuts at the wrong places if a run-time axis is negative.
    where = draw(number_or_tensor(axis)) if PIR or axis >= 0 else axis
    return draw(tensors(ANY_DTYPE, shape=shape)), how, where


def partial(name):
    def build(x, y, start, length):
        return legacy_op(name, {"X": [x, y]}, {"start_index": start, "length": length})

    return build


MATRIX = tensors(shape=(3, 5))
LENGTHS = st.sampled_from([-1, 1, 2])

test_joining = scan_table(
    Row("concat", paddle.concat, joinable(), 14),
    Row(
        "stack",
        lambda x, y, axis: paddle.stack([x, y], axis),
        arguments(tensors(NUMBERS), like, lambda x, _: st.integers(-x.ndim - 1, x.ndim)),
    ),
    Row("split", paddle.split, cuts(even=False), 14, **FIXED_LISTS),
    Row(("split_with_num", "split"), paddle.split, cuts(even=True), 14, **FIXED_LISTS),
    Row(
        "unbind",
        paddle.unbind,
        arguments(tensors(NUMBERS, rank=(1, 4), size=(1, 4)), axes_of),
        dynamic=False,
    ),
    Row(
        "unstack",
        lambda x, axis, num: paddle.unstack(x, axis, num),
        arguments(
            tensors(NUMBERS, rank=(1, 4), size=(1, 4)), axes_of, lambda x, axis: x.shape[axis]
        ),
    ),
    Row(
        "partial_concat",
        partial("partial_concat"),
        arguments(MATRIX, MATRIX, st.sampled_from([-3, -2, 0, 1]), LENGTHS),
        only="legacy",
    ),
    Row(
        "partial_sum",
        partial("partial_sum"),
        arguments(MATRIX, MATRIX, st.integers(0, 3), LENGTHS),
        only="legacy",
    ),
)
