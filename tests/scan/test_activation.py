"""Activation functions against Paddle."""

import numpy as np
import paddle
import paddle.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import Row, assert_matches_paddle, legacy_op, scan_table
from tests.scan.strategies import FLOATS, arguments, axes_of, floats, like, opsets, tensors

X = tensors(FLOATS, values=(-8, 8))
TIES = tensors(FLOATS, step=0.25)
QUARTERS = st.sampled_from([0.0, 0.5, 1.0, 2.25])
LOGITS = tensors(FLOATS, special=[-1e4, -100])

test_activation = scan_table(
    *(Row(name, getattr(F, name), X) for name in "relu sigmoid silu swish softsign".split()),
    Row(("hardswish", "hard_swish"), F.hardswish, X),
    Row("relu6", F.relu6, X, 8),
    Row("tanh_shrink", F.tanhshrink, X),
    Row("logsigmoid", F.log_sigmoid, tensors(FLOATS, special=[-200, 200])),
    Row("mish", F.mish, tensors(FLOATS, special=[-200, 200])),
    Row("leaky_relu", F.leaky_relu, arguments(X, negative_slope=floats(-2, 2))),
    Row("elu", F.elu, arguments(X, alpha=floats(-2, 6))),
    Row("celu", F.celu, arguments(X, alpha=st.sampled_from([1.0, 0.3, 4.0, -2.0])), 9),
    Row("selu", F.selu, arguments(X, scale=floats(1.1, 3), alpha=floats(0, 3))),
    Row("gelu", F.gelu, arguments(X, approximate=st.booleans()), 9),
    Row("hardsigmoid", F.hardsigmoid, arguments(X, slope=floats(-1, 1), offset=floats(-1, 1))),
    Row(("hardtanh", "brelu"), F.hardtanh, arguments(X, min=floats(-3, 1), max=floats(0, 3)), 8),
    Row("hardshrink", F.hardshrink, arguments(TIES, threshold=QUARTERS)),
    Row("softshrink", F.softshrink, arguments(TIES, threshold=QUARTERS), 8),
    Row("thresholded_relu", F.thresholded_relu, arguments(TIES, threshold=QUARTERS)),
    Row(
        "thresholded_relu value",
        F.thresholded_relu,
        arguments(TIES, threshold=QUARTERS, value=floats(-2, 2)),
        only="pir",
    ),
    Row("softplus", F.softplus, arguments(X, beta=floats(0.25, 4), threshold=floats(0, 20)), 9),
    Row("stanh", paddle.stanh, arguments(X, scale_a=floats(-2, 2), scale_b=floats(-2, 2))),
    Row(
        "rrelu",
        F.rrelu,
        arguments(X, lower=floats(0, 0.4), upper=floats(0.5, 1), training=False),
        only="pir",
    ),
    Row("softmax", F.softmax, arguments(LOGITS, axis=axes_of)),
    Row("log_softmax", F.log_softmax, arguments(LOGITS, axis=axes_of), 8),
    Row(
        "maxout",
        F.maxout,
        arguments(
            tensors(FLOATS, shape=[2, 6, st.integers(1, 3), 12]),
            groups=st.sampled_from([2, 3, 6]),
            axis=st.sampled_from([1, 3, -1]),
        ),
    ),
    Row(
        "swiglu",
        lambda x, y: paddle.incubate.nn.functional.swiglu(x, y),
        arguments(tensors(FLOATS, shape=[st.integers(1, 3), 6]), lambda x: st.none() | like(x)),
        10,
        only="pir",
    ),
    Row(
        "soft_relu",
        lambda x, limit: legacy_op("soft_relu", {"X": x}, {"threshold": limit}),
        arguments(X, floats(1, 40)),
        8,
        only="legacy",
    ),
)


@given(x=tensors(FLOATS, rank=(2, 5), size=(1, 4)), opset=opsets(), data=st.data())
def test_prelu(x, opset, data):
    layout = data.draw(st.sampled_from(["NCHW", "NHWC"]))
    count = data.draw(st.sampled_from([1, x.shape[1 if layout == "NCHW" else -1]]))
    alpha = data.draw(tensors(x.dtype, shape=[count]))
    assert_matches_paddle(
        lambda t, a: F.prelu(t, a, layout), x, alpha, opset=opset, dynamic=[(0,), ()]
    )


def test_prelu_with_a_slope_for_each_element():
    x = np.linspace(-3, 1, 48, dtype="float32").reshape(2, 2, 3, 4)
    alpha = np.linspace(0, 1, 24, dtype="float32").reshape(1, 2, 3, 4)

    def prelu(t, a):
        if paddle.framework.in_pir_mode():
            return paddle._C_ops.prelu(t, a, "NCHW", "element")
        return legacy_op("prelu", {"X": t, "Alpha": a}, {"mode": "element"})

    assert_matches_paddle(prelu, x, alpha, dynamic=[(0,), ()])


def test_hardshrink_at_its_threshold():
    assert_matches_paddle(F.hardshrink, np.array([-0.75, -0.5, 0.25, 0.5], "float32"))
