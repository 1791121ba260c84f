"""Convolutions against Paddle."""

import numpy as np
import paddle.nn.functional as F
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oarlock.ir import constant
from tests.scan.definitions import run_op
from tests.scan.harness import assert_matches_paddle, parameter, pir_only
from tests.scan.strategies import FLOATS, opsets, tensors

LAYOUTS = {1: ("NCL", "NLC"), 2: ("NCHW", "NHWC"), 3: ("NCDHW", "NDHWC")}


def ints(low, high, count):
    return st.lists(st.integers(low, high), min_size=count, max_size=count)


@st.composite
def convolutions(draw, rank, transposed):
    groups, each_in, each_out = draw(ints(1, 3, 3))
    layout = draw(st.sampled_from(LAYOUTS[rank]))
    kernel, image = draw(ints(1, 3, rank)), draw(ints(5, 8, rank))
    channels = groups * each_in
    shape = [2, channels, *image] if layout[1] == "C" else [2, *image, channels]
    x = draw(tensors(("float32", *FLOATS), shape=shape))
    leading = [channels, each_out] if transposed else [groups * each_out, each_in]
    weight = draw(tensors(x.dtype, shape=leading + kernel))
    options = {
        "stride": draw(ints(1, 3, rank)),
        "dilation": draw(ints(1, 2, rank)),
        "padding": draw(
            st.sampled_from(["SAME", "VALID"]) | ints(0, 2, rank) | ints(0, 2, 2 * rank)
        ),
        "groups": groups,
        "data_format": layout,
    }
    free = [axis for axis, letter in enumerate(layout) if letter != "C"]
    return x, weight, options, [free]


@pytest.mark.parametrize("rank", [1, 2, 3])
@given(opset=opsets(), data=st.data())
def test_conv(rank, opset, data):
    x, weight, options, free = data.draw(convolutions(rank, transposed=False))
    conv = getattr(F, f"conv{rank}d")
    assert_matches_paddle(
        lambda t: conv(t, parameter(weight), **options), x, opset=opset, since=11, dynamic=free
    )


@pytest.mark.parametrize("rank", [1, 2, 3])
@given(opset=opsets(), data=st.data())
def test_conv_transpose(rank, opset, data):
    x, weight, options, free = data.draw(convolutions(rank, transposed=True))
    extras = [data.draw(st.integers(0, stride - 1)) for stride in options["stride"]]
    if isinstance(options["padding"], str) or data.draw(st.booleans()):
        options["output_padding"] = extras
    else:
        pads = np.reshape(options["padding"], (rank, -1)).mean(axis=1) * 2
        image = np.array([x.shape[axis] for axis in free[0][1:]])
        extent = (np.array(weight.shape[2:]) - 1) * options["dilation"] + 1
        size = (image - 1) * options["stride"] + extent - pads + extras
        options["output_size"] = size.astype(int).tolist()
    conv = getattr(F, f"conv{rank}d_transpose")
    assert_matches_paddle(
        lambda t: conv(t, parameter(weight), **options), x, opset=opset, since=11, dynamic=free
    )


@pir_only
@given(x=tensors(shape=[1, 2, 4, 5]), weight=tensors(shape=[2, 3, 3, 3]), extras=ints(0, 1, 2))
def test_output_size_given_at_run_time(x, weight, extras):
    size = np.array([7, 9], "int32") + np.array(extras, "int32")
    assert_matches_paddle(
        lambda t, w, s: F.conv2d_transpose(t, w, stride=2, padding=1, output_size=s),
        x,
        weight,
        size,
        dynamic=[(0, 2, 3)],
    )


def test_window_that_overhangs_by_less_than_a_stride():
    x, weight = np.arange(10, dtype="f").reshape(1, 1, 2, 5), np.ones((1, 1, 3, 3), "f")
    assert_matches_paddle(lambda t: F.conv2d(t, parameter(weight), stride=2), x, dynamic=False)


def test_depthwise_conv_with_bias():
    x, filter = np.arange(24, dtype="f").reshape(1, 2, 3, 4), np.ones((2, 1, 2, 2), "f")
    bias = np.array([1, -1], "f")
    (plain,) = run_op("depthwise_conv2d", [x, constant(filter)], groups=2)
    (got,) = run_op("depthwise_conv2d_bias", [x, constant(filter), bias], groups=2)
    np.testing.assert_array_equal(got, plain + bias.reshape(2, 1, 1))
