"""Pooling over regions against Paddle."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paddle.vision import ops

from tests.scan.detection import boxes, counts
from tests.scan.harness import PIR, Row, assert_matches_paddle, legacy_op, scan_table
from tests.scan.strategies import arguments, tensors


@st.composite
def regions(draw):
    """Some are thinner than a pixel, and some reach beyond the map."""
    num = draw(counts(6))
    rois = draw(boxes(6, spread=9, sides=(0.2, 7))) - 1
    return draw(tensors(shape=(len(num), 12, 7, 8))), rois, num


def pooling(**more):
    scales = st.sampled_from([1.0, 0.5, 0.3])
    return arguments(regions(), output_size=(2, 3), spatial_scale=scales, **more)


@pytest.mark.parametrize("function", [ops.roi_align, ops.roi_pool])
@given(drawn=pooling())
def test_at_an_opset_for_which_onnx_runtime_has_no_kernel(function, drawn):
    assert_matches_paddle(lambda a, k: function(*a, **k), *drawn, opset=23)


def legacy_psroi_pool(x, rois, num, output_size, spatial_scale):
    """Paddle 2.6's function leaves the counts out."""
    attrs = dict(zip(["pooled_height", "pooled_width"], output_size))
    attrs |= {"output_channels": 2, "spatial_scale": spatial_scale}
    return legacy_op("psroi_pool", {"X": x, "ROIs": rois, "RoisNum": num}, attrs)


test_roi = scan_table(
    Row(
        "roi_align",
        ops.roi_align,
        pooling(sampling_ratio=st.sampled_from([-1, 2]), aligned=st.booleans()),
        since=11,
    ),
    Row("roi_pool", ops.roi_pool, pooling(), since=11),
    Row("psroi_pool", ops.psroi_pool if PIR else legacy_psroi_pool, pooling(), since=11),
)
