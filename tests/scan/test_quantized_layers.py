"""Quantized layers match Paddle, and ONNX Runtime computes them in its integer kernels."""

import numpy as np
import onnx
import onnxruntime
import paddle.nn.functional as F
import pytest

import oarlock
from tests.scan.harness import assert_matches_paddle, legacy_only, parameter, saved_model
from tests.scan.test_quant import linear

RANDOM = np.random.default_rng(0)
FILTER = RANDOM.integers(-127, 128, (4, 4, 3, 3)).astype(np.float32)
MATRIX = RANDOM.integers(-127, 128, (6, 4)).astype(np.float32)
IMAGE = RANDOM.normal(size=(2, 4, 6, 6)).astype(np.float32)
# A channel that is turned around, and one that is all but switched off.
GAINS = np.array([1, -0.5, 1e-12, 2], np.float32)
BIAS = np.array([0.1, -0.2, 0.9, 0], np.float32)


def rounded(x, scale):
    settings = parameter(np.array([scale], np.float32)), -1, 8, 0
    return linear("dequantize_linear", linear("quantize_linear", x, *settings), *settings)


def weight(codes, axis):
    scales = parameter(np.array([0.1, 0.2, 0.3, 0.4], np.float32))
    return linear("dequantize_linear", parameter(codes), scales, axis, 8, 0)


def convolution(x):
    y = F.conv2d(rounded(x, 2.0), weight(FILTER, 0), padding=1)
    y = y * parameter(GAINS.reshape(4, 1, 1)) + parameter(BIAS.reshape(4, 1, 1))
    return rounded(F.relu(y), 1.5)


def dense(x):
    return F.linear(rounded(x, 2.0), weight(MATRIX, 1), parameter(BIAS))


@pytest.mark.parametrize(
    ("layer", "x", "kernel"),
    [
        (convolution, IMAGE, "QLinearConv"),
        (dense, IMAGE[0, 0], "QGemm"),
        (dense, IMAGE[0], "MatMulIntegerToFloat"),
    ],
)
def test_integer_kernels(layer, x, kernel, tmp_path):
    oarlock.convert(saved_model(layer, x, folder=tmp_path).path, tmp_path / "model.onnx")
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = str(tmp_path / "fused.onnx")
    onnxruntime.InferenceSession(tmp_path / "model.onnx", options)
    assert kernel in {node.op_type for node in onnx.load(tmp_path / "fused.onnx").graph.node}


@legacy_only  # Paddle 3.3's executor cannot dequantize
@pytest.mark.parametrize("opset", [9, 11, 13, 21, 23])
@pytest.mark.parametrize("layer", [convolution, dense])
def test_results(layer, opset):
    # Summing in integers may move a result across a rounding boundary, by one step of 1.5 / 127.
    def within_a_step(got, want):
        error = np.abs(got[0] - want[0])
        return error.max() < 0.012 and np.mean(error > 1e-3) < 0.02

    assert_matches_paddle(layer, IMAGE, opset=opset, compare=within_a_step, dynamic=False)


def test_every_opset_has_a_quantizer(tmp_path):
    saved = saved_model(dense, IMAGE[0], folder=tmp_path)
    for opset in (10, 19, 21, 23):
        oarlock.convert(saved.path, path := tmp_path / "model.onnx", opset=opset)
        assert "QuantizeLinear" in {node.op_type for node in onnx.load(path).graph.node}
        onnxruntime.InferenceSession(path)
