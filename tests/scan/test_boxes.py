"""Anchors, box coding and box decoding against Paddle."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from paddle.vision import ops

from tests.scan.detection import boxes
from tests.scan.harness import Row, assert_matches_paddle, legacy_op, scan_table
from tests.scan.strategies import arguments, opsets, tensors

VARIANCES = [0.1, 0.1, 0.2, 0.3]
MAPS, IMAGES = tensors(rank=4, size=(1, 4)), tensors(shape=(1, 1, 21, 30))
GRID = {"Boxes": "float32", "Variances": "float32"}


def density_prior_box(x, image, **attrs):
    return legacy_op("density_prior_box", {"Input": x, "Image": image}, attrs, GRID)


def anchor_generator(x, **attrs):
    outputs = {"Anchors": "float32", "Variances": "float32"}
    return legacy_op("anchor_generator", {"Input": x}, attrs, outputs)


def iou_similarity(x, y, **attrs):
    return legacy_op("iou_similarity", {"X": x, "Y": y}, attrs)


test_boxes = scan_table(
    Row(
        "prior_box",
        ops.prior_box,
        arguments(
            MAPS,
            IMAGES,
            min_sizes=[2.0, 4.0],
            max_sizes=st.sampled_from([None, [5.0, 9.0]]),
            aspect_ratios=st.sampled_from([[1.0], [2.0, 0.5, 3.0]]),
            flip=st.booleans(),
            clip=st.booleans(),
            steps=st.sampled_from([[0.0, 0.0], [3.0, 5.0]]),
            offset=st.sampled_from([0.5, 0.2]),
            min_max_aspect_ratios_order=st.booleans(),
        ),
        since=11,
    ),
    Row(
        "density_prior_box",
        density_prior_box,
        arguments(
            MAPS,
            IMAGES,
            fixed_sizes=[4.0, 19.0],
            densities=[3, 1],
            fixed_ratios=[1.0, 2.0],
            variances=VARIANCES,
            clip=st.booleans(),
            flatten_to_2d=st.booleans(),
            step_w=st.sampled_from([0.0, 7.0]),
            step_h=4.0,
            offset=0.5,
        ),
        since=11,
        only="legacy",
    ),
    Row(
        "anchor_generator",
        anchor_generator,
        arguments(
            MAPS,
            anchor_sizes=[32.0, 64.0],
            aspect_ratios=[0.5, 1.0, 2.0],
            variances=VARIANCES,
            stride=st.sampled_from([[16.0, 16.0], [8.0, 12.0]]),
            offset=st.sampled_from([0.5, 0.0]),
        ),
        since=11,
        only="legacy",
    ),
    Row(
        "iou_similarity",
        iou_similarity,
        arguments(boxes(3), boxes(5), box_normalized=st.booleans()),
        only="legacy",
    ),
)


@given(opset=opsets(), normalized=st.booleans(), data=st.data())
def test_box_coder(opset, normalized, data):
    code, axis = data.draw(st.sampled_from([("encode", 0), ("decode", 0), ("decode", 1)]))
    priors = data.draw(boxes(3 if axis else 5))
    targets = data.draw(boxes(3) if code == "encode" else tensors(shape=(3, 5, 4)))
    spread = data.draw(st.just(VARIANCES) | tensors(shape=priors.shape, values=(0.1, 1)))
    assert_matches_paddle(
        lambda *args: ops.box_coder(*args, f"{code}_center_size", normalized, axis),
        priors,
        spread,
        targets,
        opset=opset,
    )


@given(opset=opsets(), aware=st.booleans(), clip=st.booleans(), data=st.data())
def test_yolo_box(opset, aware, clip, data):
    x = data.draw(tensors(shape=(2, 2 * (8 + aware), 3, st.integers(1, 4)), values=(-2, 2)))
    scale = data.draw(st.sampled_from([1.0, 1.2]))

    def decode(x, sizes):
        return ops.yolo_box(x, sizes, [10, 13, 16, 30], 3, 0.4, 8, clip, None, scale, aware, 0.3)

    sizes = np.array([[40, 64], [33, 20]], np.int32)
    assert_matches_paddle(decode, x, sizes, opset=opset, since=11)
