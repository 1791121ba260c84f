"""Resampling against Paddle."""

import numpy as np
import paddle.nn.functional as F
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import assert_matches_paddle, legacy_only, legacy_op, pir_only
from tests.scan.strategies import FLOATS, opsets, tensors
from tests.scan.test_conv import ints

LAYOUTS = {1: ("NCW", "NWC"), 2: ("NCHW", "NHWC"), 3: ("NCDHW", "NDHWC")}
METHODS = [
    ("nearest", 2),
    ("nearest", 3),
    ("linear", 1),
    ("bilinear", 2),
    ("bicubic", 2),
    ("trilinear", 3),
]
SCALES = st.sampled_from([0.4, 0.5, 0.7, 1.0, 1.1, 1.25, 1.5, 2.0, 2.0, 3.0])


@pytest.mark.parametrize(("mode", "rank"), METHODS)
@given(opset=opsets(), as_tensor=st.booleans(), data=st.data())
def test_interpolate(mode, rank, opset, as_tensor, data):
    x = data.draw(tensors(("float32", "float32", *FLOATS), rank=rank + 2, size=(3, 7)))
    options = {
        "mode": mode,
        "align_corners": mode != "nearest" and data.draw(st.booleans()),
        "align_mode": data.draw(st.integers(0, 1)),
        "data_format": data.draw(st.sampled_from(LAYOUTS[rank])),
    }
    if data.draw(st.booleans()):
        name, dtype, amounts = "size", "int32", ints(1, 14, rank)
    else:
        name, dtype, amounts = "scale_factor", "f", st.lists(SCALES, min_size=rank, max_size=rank)
    amount = data.draw(amounts, label=name)
    assert_matches_paddle(
        lambda t, amount: F.interpolate(t, **{name: amount}, **options),
        x,
        np.array(amount, dtype) if as_tensor else amount,
        opset=opset,
        since=11,
        dynamic=[range(x.ndim)],
    )


@pytest.mark.parametrize(
    ("width", "options"),
    [
        (50, {"scale_factor": 0.58, "mode": "bilinear"}),  # 29 in float32, 28 in float64
        (14, {"size": [3, 46], "mode": "nearest"}),  # a product and a quotient round apart
        (3, {"scale_factor": 41.0, "mode": "nearest"}),  # 41 * (1 / 41) is below 1
        (6, {"scale_factor": 1.1, "mode": "bilinear"}),  # the size stays, so Paddle copies
        (6, {"size": [1, 1], "mode": "bicubic"}),
        (6, {"size": [1, 1], "mode": "bilinear"}),
    ],
)
def test_roundings(width, options):
    x = np.arange(2 * width, dtype="f").reshape(1, 1, 2, width)
    assert_matches_paddle(lambda t: F.interpolate(t, **options), x)


@pytest.mark.parametrize("options", [{"size": [1]}, {"scale_factor": 0.25}])
def test_linear_to_one_pixel(options):
    x = np.arange(6, dtype="f").reshape(1, 1, 6)
    assert_matches_paddle(
        lambda t: F.interpolate(t, mode="linear", data_format="NCW", **options), x
    )


@legacy_only
@pytest.mark.parametrize("op", ["nearest_interp", "bilinear_interp", "nearest_interp_v2"])
@given(x=tensors(rank=4, size=(3, 7)), scale=SCALES, corners=st.booleans(), data=st.data())
def test_legacy_ops(op, x, scale, corners, data):
    attrs = {"interp_method": op.split("_")[0], "align_corners": corners}
    if data.draw(st.booleans()):
        attrs["scale"] = [scale] * 2 if op.endswith("v2") else scale
    else:
        attrs["out_h"], attrs["out_w"] = data.draw(ints(1, 14, 2))
    assert_matches_paddle(lambda t: legacy_op(op, {"X": t}, attrs, {"Out": "float32"}), x)


@pytest.mark.parametrize("mode", ["bilinear", "nearest"])
@given(
    rank=st.sampled_from([2, 2, 3]),
    padding=st.sampled_from(["zeros", "border", "reflection"]),
    corners=st.booleans(),
    opset=opsets(since=11),
    data=st.data(),
)
def test_grid_sample(mode, rank, padding, corners, opset, data):
    x = data.draw(tensors(FLOATS, shape=[2, 2, *[st.integers(1, 5)] * rank]))
    step = data.draw(st.sampled_from([None, 0.125]))  # eighths fall halfway between pixels
    grid = data.draw(tensors(x.dtype, shape=[2, *[4] * rank, rank], values=(-3, 3), step=step))
    assert_matches_paddle(
        lambda t, g: F.grid_sample(t, g, mode, padding, corners),
        x,
        grid,
        opset=opset,
        since=20,
        dynamic=[range(x.ndim), range(x.ndim - 1)],
    )


@given(
    rank=st.integers(2, 3),
    corners=st.booleans(),
    as_tensor=st.booleans(),
    opset=opsets(since=11),
    data=st.data(),
)
def test_affine_grid(rank, corners, as_tensor, opset, data):
    theta = data.draw(tensors(FLOATS, shape=[2, rank, rank + 1]))
    shape = [2, 3, *data.draw(ints(1, 5, rank))]
    assert_matches_paddle(
        lambda t, s: F.affine_grid(t, s, corners),
        theta,
        np.array(shape, "int32") if as_tensor else shape,
        opset=opset,
        dynamic=[(0,)],
    )


@pir_only
@given(
    x=tensors(FLOATS, shape=(1, 2, 9, 6)),
    target=st.sampled_from(
        [{"size": [4, 4]}, {"size": [13, 1]}, {"scale_factor": 0.4}, {"scale_factor": [1.05, 1.6]}]
    ),
    mode=st.sampled_from(["bicubic", "bilinear"]),
    aligned=st.booleans(),
    opset=opsets(since=11),
)
def test_antialias(x, target, mode, aligned, opset):
    def resize(image):
        return F.interpolate(image, **target, mode=mode, align_corners=aligned, antialias=True)

    assert_matches_paddle(resize, x, opset=opset, must_contain="interp_antialias")


def test_cubic_shrinking_between_transposes():
    def resize(x):
        image = x.transpose([0, 3, 1, 2]) * 2
        return F.interpolate(image, [4, 6], mode="bicubic").transpose([0, 2, 3, 1])

    assert_matches_paddle(resize, np.random.default_rng(0).random((2, 6, 3, 5), "f"))
