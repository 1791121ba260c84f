"""A reducing scatter gives, at the opsets that lack it, what ONNX Runtime's own gives at 23."""

import numpy as np
import pytest

from tests.running import build, run


@pytest.mark.parametrize("reduction", ["add", "mul", "max", "min"])
@pytest.mark.parametrize("dtype", ["float32", "int64"])
@pytest.mark.parametrize("count", [0, 1, 2, 13])
def test_reducing_scatter(reduction, dtype, count):
    random = np.random.default_rng(count)
    x, updates = (random.uniform(-4, 4, s).astype(dtype) for s in [(3, 4, 2), (2, count, 2)])
    arrays = [x, random.integers(-4, 3, updates.shape), updates]

    def scatter(b, *operands):
        return b.ScatterElements(*operands, axis=1, reduction=reduction)

    for dynamic, opset in [(False, 11), (True, 11), (True, 15), (False, 17)]:
        graph = build(scatter, arrays, dynamic=dynamic)
        np.testing.assert_allclose(run(graph, arrays, opset)[0], run(graph, arrays)[0], rtol=1e-5)
