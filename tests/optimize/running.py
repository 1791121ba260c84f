"""Runs a graph of the onnx dialect in ONNX Runtime, to compare it before and after a rewrite."""

import io

import numpy as np
import onnxruntime

from oarlock.emit.writer import write_model
from oarlock.opsets import OLDEST, fit_opset
from oarlock.pipeline import checked_model


def lowest_opset(graph):
    return fit_opset(graph.clone(), OLDEST, may_raise=True)[1]


def session(graph, level="ORT_DISABLE_ALL", opset=None):
    graph = graph.clone()
    file = io.BytesIO()
    write_model(checked_model(*fit_opset(graph, opset, may_raise=False)), file)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, level)
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(file.getvalue(), options, ["CPUExecutionProvider"])


def seeded_inputs(graph, seed):
    """Free sizes are 1 for seed 0, and from 2 to 7 otherwise. Integers are 0 or 1."""
    rng, sizes, arrays = np.random.default_rng(seed), {}, []
    for value in graph.inputs:
        shape = [
            dim
            if isinstance(dim, int)
            else sizes.setdefault(dim, rng.integers(2, 8) if seed else 1)
            for dim in value.shape
        ]
        numbers = rng.normal(0, 2, shape) if value.dtype.is_float else rng.integers(0, 2, shape)
        arrays.append(np.asarray(numbers, value.dtype.numpy))
    return arrays


def assert_same_results(before, after, seeds=(0, 1, 2), opset=None):
    """Also with the runtime's own fusions and blocked kernels, which is how users run it."""
    for level in "ORT_DISABLE_ALL", "ORT_ENABLE_ALL":
        _compare(session(before), session(after, level, opset), before, after, seeds)


def _compare(old, new, before, after, seeds):
    names = [arg.name for arg in old.get_inputs()]
    compared = 0
    for seed in seeds:
        feed = dict(zip(names, seeded_inputs(before, seed)))
        try:
            expected = old.run(None, feed)
        except Exception:
            if seed:
                raise
            continue  # a size of 1 is too small for this graph
        compared += 1
        for got, want, value in zip(new.run(None, feed), expected, after.outputs, strict=True):
            assert (got.dtype, got.shape) == (want.dtype, want.shape)
            assert all(d == n for d, n in zip(value.shape, got.shape) if isinstance(d, int))
            if want.dtype.kind == "f":
                slack = 1e-5 * np.abs(want[np.isfinite(want)]).max(initial=1e-3)
                np.testing.assert_allclose(got, want, rtol=1e-5, atol=slack)
            else:
                np.testing.assert_array_equal(got, want)
    assert compared
