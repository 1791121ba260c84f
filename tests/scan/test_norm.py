"""Normalisations against Paddle."""

import numpy as np
import paddle
import paddle.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import assert_matches_paddle, legacy_only, legacy_op, parameter, raw_op
from tests.scan.oracle import LEGACY
from tests.scan.strategies import FLOATS, opsets, tensors

EPSILONS = st.sampled_from([1e-5, 0.1])
LAYOUTS = {2: ["NC"], 3: ["NCL", "NLC"], 4: ["NCHW", "NHWC"], 5: ["NCDHW", "NDHWC"]}


def vectors(data, x, length, count):
    return [data.draw(tensors(x.dtype, shape=[length], values=(0.5, 2))) for _ in range(count)]


@given(
    x=tensors(FLOATS, rank=(2, 5), size=(1, 4)),
    epsilon=EPSILONS,
    training=st.booleans(),
    opset=opsets(),
    data=st.data(),
)
def test_batch_norm(x, epsilon, training, opset, data):
    layout = data.draw(st.sampled_from(LAYOUTS[x.ndim]))
    weights = vectors(data, x, x.shape[layout.index("C")], 4)

    def normalize(t):
        given = map(parameter, weights)
        return F.batch_norm(t, *given, training=training, epsilon=epsilon, data_format=layout)

    assert_matches_paddle(normalize, x, opset=opset, since=11)


@given(
    x=tensors(FLOATS, rank=(2, 4), size=(2, 4)), epsilon=EPSILONS, opset=opsets(), data=st.data()
)
def test_layer_norm(x, epsilon, opset, data):
    shape = x.shape[data.draw(st.integers(1, x.ndim - 1)) :]
    weights = [w if data.draw(st.booleans()) else None for w in vectors(data, x, np.prod(shape), 2)]
    assert_matches_paddle(
        lambda t, w: F.layer_norm(t, shape, *w, epsilon=epsilon),
        x,
        weights,
        opset=opset,
        since=9,
        dynamic=[(0,)],
    )


@given(
    x=tensors(FLOATS, rank=(3, 5), size=(2, 4)), epsilon=EPSILONS, opset=opsets(), data=st.data()
)
def test_instance_norm(x, epsilon, opset, data):
    weight, bias = vectors(data, x, x.shape[1], 2) if data.draw(st.booleans()) else (None, None)
    assert_matches_paddle(
        lambda t, w, b: F.instance_norm(t, weight=w, bias=b, eps=epsilon),
        x,
        weight,
        bias,
        opset=opset,
        since=9,
    )


@given(groups=st.integers(1, 3), last=st.booleans(), opset=opsets(), data=st.data())
def test_group_norm(groups, last, opset, data):
    size = st.integers(2, 4)
    x = data.draw(tensors(FLOATS, shape=[2, size, size, 6] if last else [2, 6, size, size]))
    affine = None if data.draw(st.booleans()) else False

    def normalize(t):
        drawn = paddle.nn.initializer.Uniform()
        paddle.set_default_dtype(x.dtype.name)
        weight, bias = (
            affine if affine is False else paddle.ParamAttr(initializer=drawn) for _ in "wb"
        )
        options = {"weight_attr": weight, "bias_attr": bias, "data_format": LAYOUTS[4][last]}
        return paddle.nn.GroupNorm(groups, 6, 0.01, **options)(t)

    assert_matches_paddle(normalize, x, opset=opset, since=9)


@given(x=tensors(FLOATS, rank=(2, 4), size=(2, 4)), steps=st.integers(0, 3), data=st.data())
def test_spectral_norm(x, steps, data):
    dim = data.draw(st.integers(0, 1))
    (u,), (v,) = vectors(data, x, x.shape[dim], 1), vectors(data, x, x.size // x.shape[dim], 1)

    def normalize(t, u, v):
        if not LEGACY:
            return raw_op("spectral_norm", t, u, v, dim, steps, 1e-12)
        attrs = {"dim": dim, "power_iters": steps, "eps": 1e-12}
        return legacy_op(
            "spectral_norm", {"Weight": t, "U": u, "V": v}, attrs, {"Out": x.dtype.name}
        )

    assert_matches_paddle(normalize, x, u, v, tol=1e-3)


@legacy_only
@given(
    x=tensors(rank=4, size=(1, 6)),
    n=st.sampled_from([1, 3, 5]),
    layout=st.sampled_from(["NCHW", "NHWC", "AnyLayout"]),
    opset=opsets(),
)
def test_lrn(x, n, layout, opset):
    attrs = {"n": n, "k": 1.5, "alpha": 0.1, "beta": 0.6, "data_format": layout}
    outputs = {"Out": "float32", "MidOut": "float32"}
    assert_matches_paddle(
        lambda t: legacy_op("lrn", {"X": t}, attrs, outputs), x, opset=opset, since=11
    )


@legacy_only
@given(
    x=tensors(FLOATS, shape=[2, 3, 3, 3]),
    layout=st.sampled_from(["NCHW", "NHWC", "AnyLayout"]),
    data=st.data(),
)
def test_affine_channel(x, layout, data):
    def shift(t, scale, bias):
        inputs = {"X": t, "Scale": scale, "Bias": bias}
        return legacy_op("affine_channel", inputs, {"data_layout": layout}, {"Out": x.dtype.name})

    assert_matches_paddle(shift, x, *vectors(data, x, 3, 2))
