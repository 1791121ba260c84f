"""Each composed or respelled op gives, at every opset, what ONNX Runtime's own op gives at 23."""

import itertools

import numpy as np
import onnx
import pytest

from oarlock.errors import OpsetError, UsageError
from oarlock.ir import F32
from oarlock.onnx_dialect import END, START
from oarlock.opsets import fit_opset, lowest_native, lowest_that_fits
from tests.running import build, model_bytes, run

random = np.random.default_rng(0)


def floats(*shape, scale=2.0):
    return (random.standard_normal(shape) * scale).astype(np.float32)


ODD = np.array(
    [[-np.inf, -2.5, -1.5, -0.5, 0, 0.5], [0.49999997, 1.5, 2.5, 3.2, np.inf, np.nan]], "f"
)
INTS, DIVISORS = np.array([[-7, -6, 0], [5, 6, 2**40 + 1]]), np.array([3, -3, 4])
IMAGE, ROWS = floats(2, 8, 5, 7), floats(3, 4, 5)
NEAREST = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}

# name: lowest opset with fixed shapes, function, inputs
CASES = {
    "hard_swish": (7, lambda b, x: b.HardSwish(x), [ROWS * 2]),
    "gelu": (9, lambda b, x: b.Gelu(x), [ROWS]),
    "gelu_tanh": (7, lambda b, x: b.Gelu(x, approximate="tanh"), [ROWS]),
    "mish": (7, lambda b, x: b.Mish(x), [ROWS]),
    "celu": (7, lambda b, x: b.Celu(x, alpha=0.7), [ROWS]),
    "thresholded_relu": (9, lambda b, x: b.ThresholdedRelu(x, alpha=0.5), [ODD]),
    "round": (7, lambda b, x: b.Round(x), [ODD]),
    "is_nan": (7, lambda b, x: b.IsNaN(x), [ODD]),
    "is_inf": (7, lambda b, x: [b.IsInf(x), b.IsInf(x, detect_negative=0)], [ODD]),
    "equal": (7, lambda b, x, y: [b.Equal(x, x), b.Equal(x, y)], [ODD, ODD[0]]),
    "or_equal": (7, lambda b, x, y: [b.LessOrEqual(x, y), b.GreaterOrEqual(x, y)], [ODD, ODD[1]]),
    "int_or_equal": (7, lambda b, x, y: b.GreaterOrEqual(x, y), [INTS, INTS[0]]),
    "int_where": (7, lambda b, c, x: b.Where(c, x, 9), [INTS > 0, INTS]),
    "bool_where": (7, lambda b, c, x: b.Where(c, x, b.Not(x)), [INTS > 0, INTS % 2 == 0]),
    "int_extremes": (7, lambda b, x, y: [b.Max(x, y), b.Min(x, y, 0)], [INTS, DIVISORS]),
    "broadcast_max": (7, lambda b, x, y: [b.Max(x, y), b.Sum(x, y)], [ROWS, ROWS[0, 0]]),
    "clip": (7, lambda b, x: [b.Clip(x, 0, 2), b.Clip(x, -1)], [ODD[:, :5]]),
    "clip_to_tensor": (7, lambda b, x, y: b.Clip(x, None, y), [ROWS, np.array(0.5, "f")]),
    "int_clip": (7, lambda b, x: b.Clip(x, -6, 2**40), [INTS]),
    "mixed_pow": (7, lambda b, x, y: b.Pow(x, y), [ROWS, np.arange(5)]),
    "mod": (7, lambda b, x, y: [b.Mod(x, y), b.Mod(x, y, fmod=1)], [INTS, DIVISORS]),
    "softmax": (
        7,
        lambda b, x: [b.Softmax(x, axis=1), b.LogSoftmax(x, axis=0), b.Softmax(x)],
        [ROWS],
    ),
    "reduce": (7, lambda b, x: [b.ReduceSum(x, [-1]), b.ReduceMax(x, keepdims=0)], [ROWS]),
    "reduce_nothing": (7, lambda b, x: b.ReduceMean(x, [], noop_with_empty_axes=1), [ROWS]),
    "bool_reduce": (7, lambda b, x: b.ReduceMax(x, [0]), [INTS > 5]),
    "top_k": (7, lambda b, x: b.TopK(x, [2], axis=1), [ROWS]),
    "gemm": (7, lambda b, x: b.Gemm(x, x, transB=1), [ROWS[0]]),
    "layer_norm": (7, lambda b, x: b.LayerNormalization(x, ROWS[0], ROWS[1], axis=1), [ROWS]),
    "rms_norm": (7, lambda b, x: b.RMSNormalization(x, b.const(ROWS[0, 0])), [ROWS]),
    "part_of_shape": (7, lambda b, x: b.Shape(x, start=1), [ROWS]),
    "empty_reshape": (7, lambda b, x, s: b.reshape(x, s), [floats(0, 6), np.array([2, 0, 3])]),
    "full_reshape": (7, lambda b, x, s: b.reshape(x, s), [floats(2, 6), np.array([2, 2, 3])]),
    "split": (
        7,
        lambda b, x: b.Split(x, [1, 3], axis=1) + b.Split(x, axis=1, num_outputs=2),
        [ROWS],
    ),
    "split_late": (10, lambda b, x, s: b.Split(x, s, axis=2), [ROWS, np.array([2, 3])]),
    "slice": (7, lambda b, x: b.Slice(x, [1, -1], [END, START], [0, -1], [1, -2]), [ROWS]),
    "pad": (7, lambda b, x: b.Pad(x, [1, 2], 3.0, [-1]), [ROWS]),
    "circular_pad": (7, lambda b, x: b.Pad(x, [0, 1, 2, 0, 3, 1], mode="wrap"), [ROWS]),
    "trilu": (9, lambda b, x: [b.Trilu(x, 1), b.Trilu(x, -1, upper=0)], [ROWS]),
    "range": (9, lambda b, n: [b.Range(1, n, 3), b.Range(n, 20, -1)], [np.array(11)]),
    "full": (7, lambda b, s: b.full(s, 2.5, F32), [np.array([2, 3])]),
    "expand": (7, lambda b, x, s: b.Expand(x, s), [ODD, np.array([2, 1, 1])]),
    "depth_to_space": (7, lambda b, x: b.DepthToSpace(x, blocksize=2, mode="CRD"), [IMAGE]),
    "ceil_pool": (
        7,
        lambda b, x: b.MaxPool(x, kernel_shape=[2, 2], strides=[2, 2], ceil_mode=1),
        [IMAGE],
    ),
    "upsample": (7, lambda b, x: b.Resize(x, None, None, [2, 8, 10, 21], **NEAREST), [IMAGE]),
    "resize": (11, lambda b, x: b.Resize(x, None, [1, 1, 1.5, 0.6], mode="linear"), [IMAGE]),
    "wide_conv": (7, lambda b, x: b.Conv(x, IMAGE[:, :, :2, :2].astype("d")), [IMAGE.astype("d")]),
    "narrow_add": (7, lambda b, x: b.Add(x, x), [np.array([100, -3], np.int8)]),
}
for aligned, dims in itertools.product((0, 1), (2, 3)):
    size = [2, 1, *[4, 3, 5][:dims]]
    CASES[f"affine_grid_{dims}_{aligned}"] = (
        7,
        lambda b, x, size=size, aligned=aligned: b.AffineGrid(x, size, align_corners=aligned),
        [floats(2, dims, dims + 1)],
    )
    for mode, padding in itertools.product(
        ("linear", "nearest"), ("zeros", "border", "reflection")
    ):
        attrs = {"mode": mode, "padding_mode": padding, "align_corners": aligned}
        CASES[f"grid_sample_{dims}_{mode}_{padding}_{aligned}"] = (
            7,
            lambda b, x, grid, attrs=attrs: b.GridSample(x, grid, **attrs),
            [floats(2, 3, *size[2:]), floats(2, *[3] * dims, dims, scale=1)],
        )


@pytest.mark.parametrize("dynamic", [False, True], ids=["fixed", "free"])
@pytest.mark.parametrize("name", CASES)
def test_every_opset_agrees_with_the_newest(name, dynamic):
    since, function, arrays = CASES[name]
    graph = build(function, arrays, dynamic=dynamic)
    lowest = lowest_that_fits(graph)
    assert lowest <= 11 if dynamic else lowest == since
    expected = run(graph, arrays)
    for opset in (7, 8, 9, 10, 11, 12, 13, 17, 19):
        if opset >= lowest:
            for got, want in zip(run(graph, arrays, opset), expected, strict=True):
                assert (got.dtype, got.shape) == (want.dtype, want.shape), opset
                if want.dtype.kind == "f":
                    np.testing.assert_allclose(got, want, 1e-4, 1e-5, err_msg=f"opset {opset}")
                else:
                    np.testing.assert_array_equal(got, want, err_msg=f"opset {opset}")


def test_steps_through_an_image_of_free_size_need_no_later_opset():
    graph = build(lambda b, x: b.Slice(x, [1, 0], [END, -1], [2, 3], [2, 3]), [IMAGE], dynamic=True)
    np.testing.assert_array_equal(run(graph, [IMAGE], 7)[0], IMAGE[:, :, 1::2, :-1:3])


def test_an_opset_that_is_too_low_names_the_op_and_the_cure():
    graph = build(lambda b, x: b.CumSum(x, 0), [ROWS])
    with pytest.raises(OpsetError, match=r"at opset 9: it needs CumSum(.|\n)*--opset 11 or later"):
        fit_opset(graph, 9, may_raise=False)


def test_a_raised_opset_keeps_the_forms_that_it_has():
    graph = build(lambda b, x: b.Round(b.CumSum(x, 0)), [ROWS])
    graph, opset = fit_opset(graph, 7, may_raise=True)
    assert (opset, [op.name for op in graph.body.ops]) == (11, ["CumSum", "Round"])


def test_the_default_is_the_lowest_from_17():
    assert fit_opset(build(lambda b, x: b.Gelu(x), [ROWS]), None, may_raise=False)[1] == 17
    assert fit_opset(build(lambda b, x: b.BitwiseNot(x), [INTS]), None, may_raise=False)[1] == 18


def test_the_lowest_native_opset():
    assert lowest_native(build(lambda b, x: b.Relu(x), [ROWS])) == 11
    assert lowest_native(build(lambda b, x: b.HardSwish(x), [ROWS])) == 14


def test_a_float32_stand_in_is_noted():
    graph = build(lambda b, x: b.Conv(x, x), [ROWS.astype("d")])
    assert "float32 is used within: Conv" in fit_opset(graph, 17, may_raise=False)[0].notes[0]


@pytest.mark.parametrize(("opset", "version"), [(7, 4), (11, 6), (13, 7), (17, 8), (23, 11)])
def test_the_file_has_the_lowest_ir_version(opset, version):
    model = onnx.load_from_string(model_bytes(build(lambda b, x: b.Relu(x), [ROWS]), opset))
    assert (model.ir_version, model.opset_import[0].version) == (version, opset)


@pytest.mark.parametrize("opset", [6, 24])
def test_other_opsets_are_refused(opset):
    with pytest.raises(UsageError, match="use 7 to 23"):
        fit_opset(build(lambda b, x: b.Relu(x), [ROWS]), opset, may_raise=True)
