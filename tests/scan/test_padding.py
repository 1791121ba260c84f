"""Padding, against Paddle."""

import numpy as np
import paddle.nn.functional as F
from hypothesis import strategies as st

from tests.scan.harness import Row, scan_table
from tests.scan.strategies import NUMBERS, Call, arguments, tensors

VALUES = st.sampled_from([0.0, 1.5, -2.0])
LAYOUTS = {3: ["NCL", "NLC"], 4: ["NCHW", "NHWC"], 5: ["NCDHW", "NDHWC"]}


@st.composite
def image_paddings(draw):
    x = draw(tensors(NUMBERS, rank=(3, 5), size=(3, 4)))
    mode = draw(st.sampled_from(["constant", "reflect", "replicate", "circular"]))
    count, widths = 2 * (x.ndim - 2), st.integers(0, 2 if mode == "reflect" else 5)
    pads = draw(st.lists(widths, min_size=count, max_size=count))
    pads = draw(st.sampled_from([pads, pads, np.array(pads, np.int32)]))
    layout = draw(st.sampled_from(LAYOUTS[x.ndim]))
    return Call((x, pads), {"mode": mode, "value": draw(VALUES), "data_format": layout})


test_padding = scan_table(
    Row(
        "pad",
        F.pad,
        arguments(
            tensors(NUMBERS, rank=(1, 4)),
            lambda x: st.lists(st.integers(0, 3), min_size=2 * x.ndim, max_size=2 * x.ndim),
            value=VALUES,
        ),
        11,
    ),
    Row("pad3d", F.pad, image_paddings(), 11),
)
