"""Fused activations and norms, against Paddle or, without a CPU kernel, their definitions."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oarlock.errors import UnsupportedError
from tests.scan.definitions import run_op
from tests.scan.strategies import opsets, tensors

ROWS = tensors(shape=[2, 3, 4])
FEATURES = tensors(shape=[4])
PLAIN = {"quant_scale": -1, "quant_round_type": 0, "quant_max_bound": 0, "quant_min_bound": 0}


def gelu(x):
    return x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2


ACTIVATIONS = {
    "gelu": gelu,
    "relu": lambda x: np.maximum(x, 0),
    "geglu": lambda x: gelu(x[..., :2]) * x[..., 2:],
    "swiglu": lambda x: x[..., :2] / (1 + np.exp(-x[..., :2])) * x[..., 2:],
}


@pytest.mark.parametrize("method", ACTIVATIONS)
@given(x=ROWS, bias=st.none() | FEATURES, opset=opsets(since=11))
def test_fused_bias_act(method, x, bias, opset):
    (got,) = run_op("fused_bias_act", [x, bias, None, None, None], opset=opset, act_method=method)
    want = ACTIVATIONS[method](x if bias is None else x + bias)
    np.testing.assert_allclose(got, want, atol=1e-4)


@pytest.mark.parametrize("round_type, want", [(0, [0, 2, -2, 127]), (1, [1, 3, -3, 127])])
def test_quantised_bias_act(round_type, want):
    x = np.array([[1, 5, -7, 900]], "int32")
    scales, shift, smooth = np.array([[0.5] * 4, [0, 0, -2.5, 0], [1] * 4], "float32")
    (got,) = run_op(
        "fused_bias_act",
        [x, None, scales, shift, smooth],
        act_method="relu",
        compute_dtype="fp32",
        quant_scale=1 / 127,
        quant_round_type=round_type,
    )
    assert got.dtype == np.int8 and got.tolist() == [want]


def test_float8_results_are_refused():
    inputs = [np.ones((1, 4), "float32"), None, None, None, None]
    with pytest.raises(UnsupportedError, match="quant_max_bound is 448"):
        run_op("fused_bias_act", inputs, quant_scale=1, quant_max_bound=448)


@pytest.mark.parametrize("name", ["fused_bias_residual_layernorm", "fused_rms_norm_quant"])
@given(
    x=ROWS,
    residual=ROWS | st.none(),
    axis=st.integers(1, 2),
    opset=opsets(since=11),
    data=st.data(),
)
def test_fused_norms(name, x, residual, axis, opset, data):
    shape, axes = x.shape[axis:], tuple(range(axis, 3))
    vectors = tensors(shape=[math.prod(shape)])
    bias, weight, shift = data.draw(st.tuples(vectors, vectors, vectors | st.none()))
    centred = name.endswith("layernorm")
    alpha = {"residual_alpha": 0.5} if centred else {}
    got = run_op(
        name,
        [x, bias, residual, weight, shift],
        results=1 if residual is None else 2,
        opset=opset,
        epsilon=0.01,
        begin_norm_axis=axis,
        **alpha,
        **PLAIN,
    )
    if residual is not None:
        x = x + bias.reshape(shape) + residual * alpha.get("residual_alpha", 1)
        np.testing.assert_allclose(got[1], x, atol=1e-5)
    x = x - centred * x.mean(axes, keepdims=True)
    want = x / np.sqrt((x * x).mean(axes, keepdims=True) + 0.01) * weight.reshape(shape)
    want = want if shift is None else want + shift.reshape(shape)
    np.testing.assert_allclose(got[0], want, atol=1e-4)


@pytest.mark.parametrize("mode, share", [("upscale_in_train", 1), ("downgrade_in_infer", 0.75)])
@given(x=ROWS, y=ROWS)
def test_fused_dropout_add(mode, share, x, y):
    (got,) = run_op("fused_dropout_add", [x, y, None], p=0.25, is_test=True, mode=mode)
    np.testing.assert_allclose(got, x * share + y, atol=1e-6)
