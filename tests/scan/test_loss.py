"""Losses and metrics against Paddle."""

import numpy as np
import paddle
import paddle.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import (
    PIR,
    Row,
    assert_matches_paddle,
    legacy_only,
    legacy_op,
    raw_op,
    scan_table,
)
from tests.scan.strategies import FLOATS, arguments, axes_of, floats, like, opsets, tensors

FLAG = st.booleans()
FILLED = {"rank": (1, 4), "size": (1, 4)}
SCORES = tensors(FLOATS, values=(-50, 50), **FILLED)
PROBABILITIES = tensors(FLOATS, values=(0, 1), step=0.125, **FILLED)
REDUCTIONS = ["none", "sum", "mean"]


def shares(x, *_):
    return like(x, values=(0, 1), step=0.25)


def class_indices(x, axis, keep=True):
    shape = list(x.shape)
    shape[axis] = 1
    labels = tensors("int64", shape=shape, values=(0, x.shape[axis] - 1))
    return labels if keep else labels.map(lambda array: array.squeeze(axis))


def softmax_entropy(x, axis, soft, label, use_softmax):
    x = x if use_softmax else x.abs() / 50
    if PIR:
        return raw_op("cross_entropy_with_softmax", x, label, soft, use_softmax, True, 1, axis)
    attrs = {"soft_label": soft, "use_softmax": use_softmax, "ignore_index": 1, "axis": axis}
    outputs = {"Softmax": x.dtype, "Loss": x.dtype}
    return legacy_op("softmax_with_cross_entropy", {"Logits": x, "Label": label}, attrs, outputs)


def sigmoid_entropy(x, label, weight, normalize, ignored):
    name = "sigmoid_cross_entropy_with_logits"
    if PIR:
        return raw_op(name, x, label, weight, normalize, ignored)
    inputs = {"X": x, "Label": label, "pos_weight": weight}
    return legacy_op(name, inputs, {"normalize": normalize, "ignore_index": ignored})


def old_entropy(name, *slots):
    def function(x, label):
        outputs = dict.fromkeys(["Y", *slots], x.dtype)
        results = legacy_op(name, {"X": x, "Label": label}, {"ignore_index": 1}, outputs)
        return results[0] if slots else results

    return function


OLD_ENTROPY = arguments(
    tensors(FLOATS, rank=(2, 3), size=(2, 4), values=(0.1, 1)),
    lambda x: class_indices(x, -1) | class_indices(x, -1, keep=False),
)

test_loss = scan_table(
    Row(
        ("cross_entropy_with_softmax", "softmax_with_cross_entropy"),
        softmax_entropy,
        arguments(
            SCORES,
            axes_of,
            FLAG,
            lambda x, axis, soft: shares(x) if soft else class_indices(x, axis),
            FLAG,
        ),
        since=11,
    ),
    Row("cross_entropy", old_entropy("cross_entropy"), OLD_ENTROPY, since=11, only="legacy"),
    Row(
        "cross_entropy2",
        old_entropy("cross_entropy2", "XShape", "MatchX"),
        OLD_ENTROPY,
        since=11,
        only="legacy",
    ),
    Row(
        "sigmoid_cross_entropy_with_logits",
        sigmoid_entropy,
        arguments(
            SCORES, shares, lambda x, _: st.none() | shares(x), FLAG, st.sampled_from([-9, 1])
        ),
        since=9,
    ),
    Row(
        "bce_loss",
        F.binary_cross_entropy,
        arguments(PROBABILITIES, shares, reduction=st.sampled_from(REDUCTIONS)),
        since=8,
    ),
    Row(
        "nll_loss",
        F.nll_loss,
        arguments(
            tensors(FLOATS, rank=(2, 4), size=(2, 4)),
            lambda x: class_indices(x, 1, keep=False),
            lambda x, _: st.none() | tensors(x.dtype, shape=[x.shape[1]], values=(0, 2)),
            st.sampled_from([-100, 1]),
            st.sampled_from(REDUCTIONS),
        ),
        since=11,
    ),
    Row(
        "kldiv_loss",
        F.kl_div,
        arguments(
            SCORES,
            lambda x: like(x, values=(-1, 2), step=0.5),
            st.sampled_from([*REDUCTIONS, "batchmean"]),
            *[FLAG] * PIR,
        ),
        since=9,
    ),
    Row(
        "huber_loss",
        F.smooth_l1_loss,
        arguments(PROBABILITIES, like, "none", floats(0.1, 3)),
        since=8,
    ),
    Row(
        "log_loss",
        F.log_loss,
        arguments(tensors(shape=[5, 1], values=(0, 1)), shares, floats(0.001, 0.1)),
    ),
    Row(
        "label_smooth",
        F.label_smooth,
        arguments(
            PROBABILITIES,
            lambda x: st.none() | tensors(x.dtype, shape=[1, x.shape[-1]]),
            floats(0, 1),
        ),
    ),
)


@given(
    logits=tensors(FLOATS, shape=[st.integers(1, 7), 3, 4]),
    blank=st.sampled_from([0, 3]),
    opset=opsets(),
    data=st.data(),
)
def test_warpctc(logits, blank, opset, data):
    labels = data.draw(tensors("int32", shape=[3, 3], values=(1, 2)))
    steps = data.draw(tensors("int64", shape=[3], values=(1, len(logits))))
    lengths = data.draw(tensors("int64", shape=[3], values=(0, 3)))
    assert_matches_paddle(
        F.ctc_loss, logits, labels, steps, lengths, blank, "none", opset=opset, since=11
    )


@given(
    x=tensors(FLOATS, shape=[2, 16, 3, 3], values=(-1, 1)),
    mask=st.sampled_from([[0, 1], [2, 0], [1, 2]]),
    smooth=FLAG,
    scale=st.sampled_from([1.0, 1.2]),
    opset=opsets(),
    data=st.data(),
)
def test_yolo_loss(x, mask, smooth, scale, opset, data):
    boxes = data.draw(tensors(x.dtype, shape=[2, 9, 4], values=(0.05, 0.95)))
    boxes[0, 2, 2:] = 0
    labels = data.draw(tensors("int32", shape=[2, 9], values=(0, 2)))
    scores = data.draw(st.none() | tensors(x.dtype, shape=[2, 9], values=(0, 1)))

    def function(x, boxes, labels, scores):
        anchors = [5, 7, 16, 10, 13, 20]
        return paddle.vision.ops.yolo_loss(
            x, boxes, labels, anchors, mask, 3, 0.4, 8, scores, smooth, scale_x_y=scale
        )

    assert_matches_paddle(function, x, boxes, labels, scores, opset=opset, since=11)


@given(x=tensors(shape=[st.integers(1, 9), 4], unique=True), k=st.integers(1, 3), data=st.data())
def test_accuracy(x, k, data):
    assert_matches_paddle(paddle.static.accuracy, x, data.draw(class_indices(x, 1)), k)


@legacy_only
@given(steps=st.integers(0, 3), calls=st.integers(0, 4), opset=opsets(), data=st.data())
def test_auc(steps, calls, opset, data):
    x = data.draw(tensors(shape=[9, st.integers(1, 2)], values=(0, 1), step=0.1))
    label = data.draw(tensors("int64", shape=[9, 1], values=(-1, 1)))

    def statistic():
        window = data.draw(tensors("int64", shape=[max(steps, 1), 8], values=(0, 3)))
        return np.hstack([*window, window.sum(0), calls]) if steps else window

    def function(x, label, positive, negative):
        # Paddle runs the op only if each statistic is also its own result.
        positive, negative = paddle.assign(positive), paddle.assign(negative)
        helper = paddle.base.layer_helper.LayerHelper("auc")
        area = helper.create_variable_for_type_inference("float64")
        helper.append_op(
            type="auc",
            inputs={"Predict": x, "Label": label, "StatPos": positive, "StatNeg": negative},
            outputs={"AUC": area, "StatPosOut": positive, "StatNegOut": negative},
            attrs={"num_thresholds": 7, "slide_steps": steps},
        )
        return area, positive, negative

    assert_matches_paddle(function, x, label, statistic(), statistic(), opset=opset, since=16)
