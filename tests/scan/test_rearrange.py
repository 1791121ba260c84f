"""Ops that move or repeat elements, against Paddle."""

import numpy as np
import paddle
import paddle.nn.functional as F
from hypothesis import strategies as st

from tests.scan.harness import PIR, Row, legacy_op, raw_op, scan_table
from tests.scan.strategies import (
    ANY_DTYPE,
    FLOATS,
    INTS,
    NUMBERS,
    arguments,
    axes_of,
    axis_lists_of,
    tensors,
)
from tests.scan.tensor_arguments import FIXED_LISTS

SOME = tensors(NUMBERS, rank=(1, 4))


@st.composite
def shifts(draw, x):
    axes = draw(st.none() | axis_lists_of(x, min_size=1))
    amounts = [draw(st.integers(-9, 9)) for _ in axes or [0]]
    return draw(st.sampled_from([amounts, np.array(amounts)])), axes


@st.composite
def images(draw, channel_power, side_power):
    """An image whose sizes are multiples of powers of a factor; that factor; its layout."""
    factor, layout = draw(st.integers(1, 3)), draw(st.sampled_from(["NCHW", "NHWC"]))
    powers = {"N": 0, "C": channel_power, "H": side_power, "W": side_power}
    shape = [draw(st.integers(1, 3)) * factor ** powers[axis] for axis in layout]
    return draw(tensors(FLOATS, shape=shape)), factor, layout


def pairs(low, high, count=2):
    return st.lists(st.integers(low, high), min_size=count, max_size=count)


WINDOWS = st.tuples(pairs(1, 3), pairs(1, 3), pairs(0, 2, count=4), pairs(1, 2))


@st.composite
def columns(draw):
    size, (kernel, strides, pads, dilations) = draw(pairs(5, 7)), draw(WINDOWS)
    pads = pads[:2] * 2  # Paddle's fold counts its windows as if the padding were even
    counts = [
        (size[i] + 2 * pads[i] - dilations[i] * (kernel[i] - 1) - 1) // strides[i] + 1
        for i in (0, 1)
    ]
    x = draw(tensors(FLOATS, shape=(2, 2 * kernel[0] * kernel[1], counts[0] * counts[1])))
    return x, size, kernel, strides, pads, dilations


def reverse(x, axes):
    return raw_op("reverse", x, axes) if PIR else legacy_op("reverse", {"X": x}, {"axis": axes})


def shuffle_channel(x, group):
    if PIR:
        return raw_op("shuffle_channel", x, group)
    return legacy_op("shuffle_channel", {"X": x}, {"group": group})


test_rearrange = scan_table(
    Row(
        "flip",
        paddle.flip,
        arguments(tensors(ANY_DTYPE, rank=(1, 4)), lambda x: axis_lists_of(x, min_size=1)),
        10,
    ),
    Row(
        "reverse",
        reverse,
        arguments(
            SOME,
            lambda x: axis_lists_of(x, min_size=1).flatmap(
                lambda a: st.sampled_from([a, np.array(a)])
            ),
        ),
        10,
    ),
    Row("roll", paddle.roll, arguments(SOME, shifts), 10, **FIXED_LISTS),
    Row(
        "repeat_interleave",
        paddle.repeat_interleave,
        arguments(SOME, st.integers(1, 3), lambda x, _: st.none() | axes_of(x)),
    ),
    Row(
        ("repeat_interleave_with_tensor_index", "repeat_interleave"),
        lambda x, axis, repeats: paddle.repeat_interleave(x, repeats, axis),
        arguments(
            SOME, axes_of, lambda x, axis: tensors(INTS, shape=[x.shape[axis]], values=(0, 3))
        ),
        11,
    ),
    Row("pixel_shuffle", F.pixel_shuffle, images(2, 0), 11),
    Row("pixel_unshuffle", F.pixel_unshuffle, images(0, 1)),
    Row("channel_shuffle", F.channel_shuffle, images(1, 0)),
    Row(
        "shuffle_channel",
        shuffle_channel,
        arguments(tensors(shape=(2, 6, 2, 3)), st.integers(1, 3)),
    ),
    Row(
        "temporal_shift",
        F.temporal_shift,
        arguments(
            tensors(FLOATS, shape=(6, st.integers(1, 10), 2, st.integers(1, 10))),
            st.integers(1, 3),
            st.sampled_from([0.1, 0.125, 0.25, 0.3, 0.45]),
            data_format=st.sampled_from(["NCHW", "NHWC"]),
        ),
        10,
    ),
    Row("unfold", F.unfold, arguments(tensors(FLOATS, shape=(2, 3, 5, 6)), WINDOWS), 11),
    Row("fold", F.fold, columns()),
)
