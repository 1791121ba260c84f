"""Packed weights: Paddle packs them on a CPU, but only its GPU kernels read them."""

import numpy as np
import paddle
import pytest

from oarlock.ir import constant
from tests.scan.definitions import run_op
from tests.scan.harness import in_child, pir_only, raw_op

RANDOM = np.random.default_rng(0)


def packed(weight, algo, arch, group_size):
    results = raw_op("weight_quantize", paddle.to_tensor(weight), algo, arch, group_size)
    return [each.numpy() for each in results]


@pir_only
@pytest.mark.parametrize("dtype, largest", [("int8", 127), ("int4", 7)])
@pytest.mark.parametrize("arch, group_size", [(80, -1), (75, 64), (86, 128), (89, -1)])
def test_weight_only_linear(dtype, largest, arch, group_size):
    # Whole steps, with the largest in every group, so that packing loses nothing.
    codes = RANDOM.integers(-largest, largest, (256, 64))
    codes[::64] = largest
    steps = 2.0 ** RANDOM.integers(-7, -4, (256 // group_size if group_size > 0 else 1, 64))
    weight = (codes * steps.repeat(256 // len(steps), 0)).astype("float16")
    stored, scale = map(
        constant, in_child(packed, weight, f"weight_only_{dtype}", arch, group_size)
    )
    x, bias = np.eye(256, dtype="float16"), np.ones(64, "float16")
    settings = {"weight_dtype": dtype, "arch": arch, "group_size": group_size}
    (got,) = run_op("weight_only_linear", [x, stored, bias, scale], **settings)
    np.testing.assert_array_equal(got, weight + 1)
