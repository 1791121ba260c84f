"""Region proposals against Paddle."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from paddle.vision import ops

from tests.scan.detection import boxes, counts
from tests.scan.harness import PIR, assert_matches_paddle, legacy_only, legacy_op, raw_op
from tests.scan.strategies import opsets, tensors

HEAD = st.tuples(
    tensors(shape=(2, 2, 3, 4), values=(0, 1), unique=True),
    tensors(shape=(2, 8, 3, 4), values=(-1, 1)),
    st.just(np.array([[20, 16], [5, 4]], np.float32)),
    boxes(3, 4, 2, spread=3),
    tensors(shape=(3, 4, 2, 4), values=(0.1, 0.5)),
)


@given(
    head=HEAD,
    settings=st.fixed_dictionaries(
        {
            "pre_nms_top_n": st.sampled_from([10, 100]),
            "post_nms_top_n": st.sampled_from([4, 100]),
            "nms_thresh": st.sampled_from([0.4, 0.7]),
            "min_size": st.sampled_from([0.0, 6.0]),
            "eta": st.sampled_from([1.0, 0.9]),
            "pixel_offset": st.booleans(),
        }
    ),
    opset=opsets(since=11),
)
def test_generate_proposals(head, settings, opset):
    assert_matches_paddle(
        lambda *t: ops.generate_proposals(*t, return_rois_num=True, **settings), *head, opset=opset
    )


@legacy_only
@given(head=HEAD)
def test_first_generate_proposals(head):
    def propose(*inputs):
        slots = dict(zip(["Scores", "BboxDeltas", "ImInfo", "Anchors", "Variances"], inputs))
        attrs = {
            "pre_nms_topN": 10,
            "post_nms_topN": 6,
            "nms_thresh": 0.7,
            "min_size": 0.1,
            "eta": 1.0,
        }
        outputs = {"RpnRois": "float32", "RpnRoiProbs": "float32", "RpnRoisNum": "int32"}
        return legacy_op("generate_proposals", slots, attrs, outputs)

    info = np.array([[20, 16, 2], [15, 14, 0.5]], np.float32)
    assert_matches_paddle(propose, *head[:2], info, *head[3:])


@given(rois=boxes(8, sides=(-2, 40)), num=counts(8), offset=st.booleans(), opset=opsets(since=11))
def test_distribute_fpn_proposals(rois, num, offset, opset):
    rois[0] = [0, 0, 16, 16]
    assert_matches_paddle(
        lambda r, n: ops.distribute_fpn_proposals(r, 2, 6, 4, 16, offset, n), rois, num, opset=opset
    )


@given(
    rois=boxes(2, 5),
    scores=tensors(shape=(2, 5, 1), values=(0, 1), unique=True),
    most=st.sampled_from([7, 20]),
    opset=opsets(since=11),
)
def test_collect_fpn_proposals(rois, scores, most, opset):
    def collect(*levels):
        if PIR:
            return raw_op("collect_fpn_proposals", *levels, most)
        slots = dict(zip(["MultiLevelRois", "MultiLevelScores", "MultiLevelRoIsNum"], levels))
        outputs = {"FpnRois": "float32", "RoisNum": "int32"}
        return legacy_op("collect_fpn_proposals", slots, {"post_nms_topN": most}, outputs)

    nums = np.array([[2, 3], [3, 2]], np.int32)
    assert_matches_paddle(collect, list(rois), list(scores), list(nums), opset=opset)
