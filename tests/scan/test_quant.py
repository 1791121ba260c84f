"""The quantizing ops against Paddle."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.definitions import run_op
from tests.scan.harness import PIR, assert_matches_paddle, legacy_only, legacy_op, parameter, raw_op
from tests.scan.strategies import opsets, tensors

# With a scale of 127 / 32, every other value is a tie, and some are out of range.
VALUES = tensors(shape=(3, 4, 5), values=(-5, 5), step=1 / 64)
SCALE = np.array([127 / 32], np.float32)
BITS, ROUNDINGS = st.sampled_from([8, 8, 4, 12]), st.sampled_from([0, 1])


def linear(name, x, scale, axis, bits, rounding):
    zero = parameter(np.zeros(scale.shape, np.float32))
    if PIR:
        half = 2 ** (bits - 1)
        settings = axis, bits, -half, half - 1, rounding, True, False
        accumulated, state = (parameter(np.ones(1, np.float32)) for _ in range(2))
        return raw_op(name, x, scale, zero, accumulated, state, *settings)[0]
    attrs = {"quant_axis": axis, "bit_length": bits, "round_type": rounding}
    return legacy_op(name, {"X": x, "Scale": scale, "ZeroPoint": zero}, attrs, {"Y": "float32"})


@given(
    x=VALUES,
    axis=st.sampled_from([-1, -1, 0, 1]),
    bits=BITS,
    rounding=ROUNDINGS,
    weight=st.booleans(),
    opset=opsets(since=11),
)
def test_linear_pair(x, axis, bits, rounding, weight, opset):
    scales = SCALE if axis < 0 else SCALE * np.arange(x.shape[axis], dtype=np.float32)

    def pair(t):
        settings = parameter(scales), axis, bits, rounding
        codes = linear("quantize_linear", parameter(x) if weight else t, *settings)
        if PIR:  # Paddle 3.3's executor quantizes once more in place of dequantizing
            return codes + t
        return codes + t, linear("dequantize_linear", codes, *settings) + t

    assert_matches_paddle(pair, x, opset=opset, dynamic=False)


@legacy_only
@pytest.mark.parametrize(
    "name",
    [
        "fake_quantize_abs_max",
        "fake_quantize_dequantize_abs_max",
        "fake_channel_wise_quantize_dequantize_abs_max",
        "fake_quantize_range_abs_max",
        "fake_quantize_moving_average_abs_max",
        "fake_quantize_dequantize_moving_average_abs_max",
    ],
)
@given(x=VALUES, bits=BITS, rounding=ROUNDINGS, axis=st.integers(0, 1), opset=opsets(since=9))
def test_fake_quantize(name, x, bits, rounding, axis, opset):
    def quantize(t):
        inputs, attrs = {"X": t}, {"bit_length": bits, "round_type": rounding}
        if "channel" in name:
            attrs["quant_axis"] = axis
        if "range" in name or "moving" in name:
            inputs["InScale"], attrs["is_test"] = parameter(SCALE), True
        out, scale = legacy_op(name, inputs, attrs, {"Out": "float32", "OutScale": "float32"})
        return out if "InScale" in inputs else (out, scale)

    assert_matches_paddle(quantize, x, opset=opset, dynamic=False)


@legacy_only
@given(x=VALUES, axis=st.integers(0, 1), scales=tensors(shape=(4,), values=(0.1, 2)))
def test_fake_dequantize(x, axis, scales):
    def dequantize(t, each):
        name = "fake_channel_wise_dequantize_max_abs"
        whole = parameter(SCALE)
        return (
            legacy_op("fake_dequantize_max_abs", {"X": t, "Scale": whole}, {"max_range": 16129.0}),
            legacy_op(name, {"X": t, "Scales": [each[: 3 + axis]]}, {"quant_axis": axis}),
            legacy_op(name, {"X": t, "Scales": [each, whole]}, {"quant_bits": [8, 6]}),
        )

    assert_matches_paddle(dequantize, x * 64, scales, dynamic=False)


@given(x=VALUES, axis=st.integers(0, 1))
def test_fake_channel_wise_quantize(x, axis):
    """Paddle saves it with `is_test`, and then cannot run it."""
    name = "fake_channel_wise_quantize_abs_max"
    codes, scales = run_op(name, [x], results=2, quant_axis=axis, is_test=False)
    largest = np.abs(x).max((1 - axis, 2), keepdims=True)
    np.testing.assert_array_equal(scales, largest.ravel())
    assert np.abs(codes - x * 127 / np.maximum(largest, 1e-6)).max() < 0.5001
