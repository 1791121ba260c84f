"""Suppression against Paddle: the same rows, in the same order, with the same counts."""

from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from paddle.vision import ops

from tests.scan.detection import boxes, counts
from tests.scan.harness import (
    PIR,
    assert_matches_paddle,
    assert_refused,
    legacy_only,
    legacy_op,
    raw_op,
)
from tests.scan.strategies import opsets, tensors

SETTINGS = st.fixed_dictionaries(
    {
        "score_threshold": st.sampled_from([0.3, 0.0, 0.8, 2.0]),
        "nms_top_k": st.sampled_from([4, -1, 100]),
        "keep_top_k": st.sampled_from([5, -1, 100]),
        "nms_threshold": st.sampled_from([0.3, 0.6]),
        "normalized": st.booleans(),
        "nms_eta": st.sampled_from([1.0, 1.0, 0.9]),
        "background_label": st.sampled_from([-1, 0, 2]),
    }
)
USUAL = {
    "score_threshold": 0.3,
    "nms_top_k": 4,
    "keep_top_k": 5,
    "nms_threshold": 0.3,
    "normalized": True,
    "nms_eta": 1.0,
    "background_label": 0,
}


def multiclass(bboxes, scores, rois_num, settings):
    if PIR:
        return raw_op("multiclass_nms3", bboxes, scores, rois_num, *(settings[k] for k in USUAL))
    inputs = {"BBoxes": bboxes, "Scores": scores, "RoisNum": rois_num}
    outputs = {"Out": "float32", "Index": "int32", "NmsRoisNum": "int32"}
    return legacy_op("multiclass_nms3", inputs, settings, outputs)


@given(x=boxes(12), threshold=st.sampled_from([0.1, 0.5]), opset=opsets(since=11))
def test_nms(x, threshold, opset):
    assert_matches_paddle(lambda t: ops.nms(t, threshold), x, opset=opset)


@given(settings=SETTINGS, batch=st.integers(1, 3), opset=opsets(since=11), data=st.data())
def test_multiclass_nms3(settings, batch, opset, data):
    bboxes = data.draw(boxes(batch, 12, spread=4) | boxes(batch, 12, spread=1, sides=(0.05, 0.6)))
    scores = data.draw(tensors(shape=(batch, 3, 12), values=(0, 1), step=0.125))
    scores[1:2] = 0
    assert_matches_paddle(multiclass, bboxes, scores, None, settings, opset=opset)


@given(settings=SETTINGS, rois_num=counts(12), opset=opsets(since=11), data=st.data())
def test_multiclass_nms3_with_boxes_per_class(settings, rois_num, opset, data):
    bboxes = data.draw(boxes(12, 3, spread=4))
    scores = data.draw(tensors(shape=(12, 3), values=(0, 1), step=0.125))
    assert_matches_paddle(multiclass, bboxes, scores, rois_num, settings, opset=opset)


@legacy_only
@pytest.mark.parametrize("threshold", [0.3, 2.0])
def test_first_multiclass_nms(threshold):
    def suppress(bboxes, scores):
        settings = USUAL | {"score_threshold": threshold}
        return legacy_op("multiclass_nms", {"BBoxes": bboxes, "Scores": scores}, settings)

    bboxes = np.array([[[0, 0, 4, 4], [0, 1, 4, 4], [5, 5, 8, 8]]], np.float32)
    assert_matches_paddle(suppress, bboxes, np.linspace(0, 1, 6, dtype="f").reshape(1, 2, 3))


def test_rotated_boxes_are_refused():
    bboxes, scores = np.ones((1, 2, 8), np.float32), np.zeros((1, 2, 2), np.float32)
    assert_refused(multiclass, bboxes, scores, None, USUAL, match="(?s)8 coordinates.*--outputs")


@given(settings=SETTINGS, gaussian=st.booleans(), opset=opsets(since=11), data=st.data())
def test_matrix_nms(settings, gaussian, opset, data):
    bboxes = data.draw(boxes(3, 9, spread=4))
    scores = data.draw(tensors(shape=(3, 3, 9), values=(0, 1), unique=True))
    bboxes[:, 1], scores[1] = bboxes[:, 0], 0
    kept = {
        key: value for key, value in settings.items() if key not in ("nms_threshold", "nms_eta")
    }

    def suppress(*inputs):
        return ops.matrix_nms(
            *inputs, post_threshold=0.1, use_gaussian=gaussian, return_index=True, **kept
        )

    assert_matches_paddle(suppress, bboxes, scores, opset=opset)


@pytest.mark.parametrize("normalized", [False, True])
def test_matrix_nms_of_inverted_boxes(normalized):
    random = np.random.default_rng(0)
    bboxes, scores = random.random((2, 12, 4), "f"), random.random((2, 3, 12), "f")
    suppress = partial(ops.matrix_nms, normalized=normalized)
    assert_matches_paddle(suppress, bboxes, scores, 0.1, 0.1, -1, -1)
