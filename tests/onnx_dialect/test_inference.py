"""Inferred types and folded constants against ONNX's own inference and ONNX Runtime."""

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oarlock.errors import ShapeError
from oarlock.ir import F32, I32, constant
from oarlock.onnx_dialect import END, START, content_of
from oarlock.onnx_dialect.generated.signatures import SIGNATURES
from oarlock.onnx_dialect.inference.registry import RULES
from tests.running import build, model_bytes, run

random = np.random.default_rng(1)
IMAGE = random.standard_normal((2, 4, 7, 6)).astype(np.float32)
FILTER = random.standard_normal((4, 2, 3, 2)).astype(np.float32)
INDEX = np.array([[1, 3], [0, -1]])

FUNCTIONS = {
    "broadcast": lambda b, x: b.Where(b.Less(x, 0), b.ReduceMax(x, [1, -1]), b.Div(x, 3)),
    "conv": lambda b, x: b.Conv(x, FILTER, group=2, strides=[2, 3], pads=[1, 0, 2, 1]),
    "same_conv": lambda b, x: b.Conv(x, FILTER, group=2, strides=[2, 1], auto_pad="SAME_UPPER"),
    "deconv": lambda b, x: b.ConvTranspose(x, FILTER, strides=[2, 3], output_padding=[1, 0]),
    "pool": lambda b, x: b.MaxPool(x, kernel_shape=[2, 3], strides=[2, 2], ceil_mode=1),
    "resize": lambda b, x: b.Resize(x, None, [1, 1, 0.58, 2]),
    "depth": lambda b, x: b.SpaceToDepth(b.DepthToSpace(x, blocksize=2), blocksize=2),
    "reshape": lambda b, x: [b.Reshape(x, [0, -1, 2]), b.Flatten(x, axis=-1)],
    "squeeze": lambda b, x: b.Squeeze(b.Unsqueeze(x, [-1, 1]), [1]),
    "join": lambda b, x: b.Split(b.Concat(x, b.Neg(x), axis=-2), [3, 11], axis=2),
    "tile": lambda b, x: [b.Tile(x, [1, 2, 1, 1]), b.Expand(x, [2, 1, 1, 1, 1])],
    "pad": lambda b, x: [b.Pad(x, [1, 2], 5, [2]), b.Pad(x, [0, 0, 1, 0] * 2, mode="reflect")],
    "gather": lambda b, x: [b.Gather(x, INDEX, axis=2), b.GatherND(x, INDEX)],
    "scatter": lambda b, x: b.ScatterND(x, INDEX, IMAGE[0, :2], reduction="add"),
    "matmul": lambda b, x: [b.MatMul(x, IMAGE[0, 0, 0]), b.MatMul(x, b.move_axis(x, -1, -2))],
    "einsum": lambda b, x: b.Einsum(x, x, equation="abcd,abed->ace"),
    "reduce": lambda b, x: [b.ReduceSum(x, [0], keepdims=0), b.ReduceMean(x), b.ArgMax(x, axis=1)],
    "top_k": lambda b, x: b.TopK(x, [2], axis=-2),
    "cumsum": lambda b, x: [b.CumSum(x, 2, exclusive=1, reverse=1), b.Trilu(x, -1)],
    "integers": lambda b, x: [
        b.Div(n := b.cast(b.Mul(x, 9), I32), -4),
        b.Mod(n, -4),
        b.Mod(n, 4, fmod=1),
    ],
    "shape": lambda b, x: b.full([b.Div(b.Add(b.dim(x, 2), 1), 2), b.Size(x)], 1, F32),
    "range": lambda b, x: [b.Range(1, b.dim(x, 2), 2), b.Range(b.dim(x, 3), 0, -4)],
    "one_hot": lambda b, x: b.OneHot(b.ArgMax(x, axis=1), 4, b.const([0.0, 1.0]), axis=1),
    "loop": lambda b, x: b.loop(lambda i, y: [b.Concat(y, x, axis=0), b.Neg(x)], [x], count=3),
}


def assert_true_types(values, arrays):
    """Sizes that are numbers are right, and each symbol stands for one size."""
    sizes = {}
    for value, array in zip(values, arrays, strict=True):
        assert value.dtype.numpy == array.dtype
        for dim, size in zip(value.shape, array.shape, strict=True):
            assert size == (dim if isinstance(dim, int) else sizes.setdefault(dim, size))


def test_every_op_has_a_rule():
    assert set(SIGNATURES) - set(RULES) == {"If", "Loop"}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_inferred_types_are_true(name):
    for dynamic in (False, True):
        graph = build(FUNCTIONS[name], [IMAGE], dynamic=dynamic)
        assert_true_types([*graph.inputs, *graph.outputs], [IMAGE, *run(graph, [IMAGE])])


@pytest.mark.parametrize("name", FUNCTIONS)
def test_fixed_sizes_are_known_wherever_onnx_knows_them(name):
    graph = build(FUNCTIONS[name], [IMAGE])
    model = onnx.load_from_string(model_bytes(graph, 23))
    for output in model.graph.output:
        output.type.tensor_type.ClearField("shape")
    inferred = onnx.shape_inference.infer_shapes(model, strict_mode=True, data_prop=True)
    for ours, theirs in zip(graph.outputs, inferred.graph.output):
        for dim, their_dim in zip(ours.shape, theirs.type.tensor_type.shape.dim):
            assert dim == their_dim.dim_value or not their_dim.HasField("dim_value")


@pytest.mark.parametrize("name", FUNCTIONS)
def test_folding_gives_what_the_runtime_gives(name):
    folded = build(lambda b: FUNCTIONS[name](b, constant(IMAGE)), [])
    for got, want in zip(run(folded, []), run(build(FUNCTIONS[name], [IMAGE]), [IMAGE])):
        np.testing.assert_allclose(got, want, 1e-5, 1e-5, strict=True)


bounds = st.integers(-9, 9) | st.sampled_from([START, END])


@settings(max_examples=150)
@given(start=bounds, end=bounds, step=st.sampled_from([-3, -1, 1, 2]), dynamic=st.booleans())
def test_slices(start, end, step, dynamic):
    def function(b, x):
        return [b.narrow(each, 2, start, end, step) for each in (x, constant(IMAGE))]

    graph = build(function, [IMAGE], dynamic=dynamic)
    computed, folded = run(graph, [IMAGE])
    assert_true_types([*graph.inputs, *graph.outputs], [IMAGE, computed, folded])
    np.testing.assert_array_equal(folded, computed)


def test_shape_arithmetic_is_followed():
    def function(b, x):
        n, c, h, w = b.dims(x)
        rows = b.reshape(x, [n, c, b.Mul(h, w)])
        assert content_of(b.Shape(rows)) == (*x.shape[:2], x.shape[2] * x.shape[3])
        assert b.Equal(b.dim(rows, 0), n).as_number() is True
        return b.Reshape(rows, [0, 0, h, -1])

    graph = build(function, [IMAGE], dynamic=True)
    assert graph.outputs[0].shape == graph.inputs[0].shape


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda b, x: b.Add(x, np.zeros(5, np.float32)), "do not broadcast"),
        (lambda b, x: b.Add(x, b.cast(x, I32)), "int32 where it needs float32"),
        (lambda b, x: b.Reshape(x, [5, -1]), "cannot be reshaped"),
        (lambda b, x: b.Conv(x, FILTER), "channels"),
        (lambda b, x: b.Softmax(x, axis=4), "no axis 4"),
    ],
)
def test_impossible_operands_are_errors(function, message):
    with pytest.raises(ShapeError, match=message):
        build(function, [IMAGE])
