"""Each form that a runtime lacks is rewritten to the same result, or reported."""

import io
import sys

import numpy as np
import onnx
import onnxruntime
import pytest

import oarlock
from oarlock.deploy.targets import fit_target
from oarlock.emit.writer import write_model
from oarlock.ir import BOOL, F32, F64, I64
from oarlock.ir.verifier import verify
from oarlock.pipeline import checked_model
from tests.models import EXAMPLE
from tests.running import build, run

# Importing OpenVINO's converter, which is not needed, would send usage statistics.
sys.modules.setdefault("openvino.tools.ovc", None)
random = np.random.default_rng(0)


def floats(*shape):
    return random.standard_normal(shape).astype(np.float32)


def ints(low, high, *shape):
    return random.integers(low, high, shape)


def op(name, *constants, **attrs):
    return lambda b, *values: b.emit(name, [*values, *constants], attrs)


def resize(mode, transform, scales=None, sizes=None):
    attrs = {"mode": mode, "coordinate_transformation_mode": transform, "nearest_mode": "floor"}
    return op("Resize", None, scales, sizes, **attrs)


def logic(name):
    return lambda b, x: b.cast(b.emit(name, [b.Less(x, 0.5), b.Greater(x, -0.5)], {})[0], F32)


def attention(b, x):
    heads = b.Transpose(b.Reshape(x, [1, 4, 3, 4, 5]), perm=[2, 0, 3, 1, 4])
    q, k, v = (b.Gather(heads, index) for index in range(3))
    mixed = b.MatMul(b.Softmax(b.MatMul(q, b.Transpose(k, perm=[0, 1, 3, 2])), axis=3), v)
    return b.Reshape(b.Transpose(mixed, perm=[0, 2, 1, 3]), [1, 4, 20])


IMAGE, MATRIX, VECTOR, WEIGHTS = floats(2, 3, 5, 6), floats(4, 6), floats(6), floats(6, 4)
WIDE = np.array([[-120, -9, -2.5, -0.5, 0, 0.5, 1.5, 20, 95]], np.float32)
FUNCTIONS = """Abs Ceil Celu IsInf IsNaN LogSoftmax Mish Neg Round Selu Sign Softplus Softsign
    ThresholdedRelu"""
WINDOW = {"kernel_shape": [3, 3], "strides": [2, 2]}
FORMS = {
    **{name: (op(name), WIDE) for name in FUNCTIONS.split()},
    **{name: (op(name), MATRIX) for name in ("Reciprocal", "Tan", "Trilu")},
    **{f"{name} of bools": (logic(name), MATRIX) for name in ("And", "Or", "Xor", "Equal")},
    **{name: (op(name, [1]), IMAGE) for name in ("ReduceL1", "ReduceL2", "ReduceSumSquare")},
    "Shrink": (op("Shrink", bias=0.25), WIDE),
    "Sum": (op("Sum", VECTOR, MATRIX), MATRIX),
    "large log-sum-exp": (op("ReduceLogSumExp", [1], keepdims=0), MATRIX + 100),
    "softmax of float64": (lambda b, x: b.cast(b.Softmax(b.cast(x, F64)), F32), MATRIX),
    "truncating cast": (lambda b, x: b.cast(b.cast(x, I64), F32), MATRIX * 4),
    "cast to bool": (lambda b, x: b.cast(b.cast(x, BOOL), F32), np.round(MATRIX) / 4),
    "integer quotient": (op("Div", [2, -3, 4] * 2), ints(-9, 9, 6)),
    "integer clip": (op("Clip", -2, 3), ints(-9, 9, 4, 6)),
    "constant condition": (lambda b, x: b.Where(MATRIX > 0, x, 3), MATRIX),
    "slope along rows": (op("PRelu", VECTOR), IMAGE),
    "broadcast vector": (op("Sub"), IMAGE, VECTOR),
    "flattened and compared": (lambda b, x: b.Max(b.Reshape(x, [-1]), 0.5), MATRIX),
    "joined vectors": (op("Concat", VECTOR, axis=0), VECTOR),
    "sorted vector": (op("TopK", [3], axis=0), VECTOR),
    "running sum of a vector": (op("CumSum", 0), VECTOR),
    "sliced vector": (op("Slice", [1], [4]), VECTOR),
    "expanded vector": (op("Expand", [4, 6]), VECTOR),
    "matrix by vector": (op("MatMul"), MATRIX, VECTOR),
    "gather by a vector": (op("Gather", axis=2), IMAGE, ints(-5, 5, 3)),
    "gather from a vector": (op("Gather"), VECTOR, ints(0, 6, 2, 3)),
    "shared indices": (
        lambda b, x, k: [b.Mul(k, [0, 1, 1]), b.Gather(x, [0, 1, 1], axis=1)],
        *(MATRIX, ints(0, 5, 2, 3)),
    ),
    "negative tuples": (op("GatherND"), IMAGE, ints(-2, 2, 4, 3, 2)),
    "tuples by batch": (op("GatherND", batch_dims=1), IMAGE, ints(0, 3, 2, 3, 2)),
    "many updates": (
        op("ScatterElements", axis=1, reduction="add"),
        *(MATRIX, ints(-6, 6, 4, 11), floats(4, 11)),
    ),
    "mean of all": (op("ReduceMean", [0, 1, 2, 3], keepdims=0), IMAGE),
    "sum of three axes": (op("ReduceSum", [1, 2, 3], keepdims=0), IMAGE),
    "several new axes": (op("Unsqueeze", [0, 3]), MATRIX),
    "backward slice": (op("Slice", [-1], [-99], [2], [-1]), IMAGE),
    "cropping pad": (op("Pad", [0, 0, -1, 1, 0, 0, 1, -2], 1.5), IMAGE),
    "reflected channels": (op("Pad", [0, 1, 0, 0, 0, 2, 1, 0], mode="reflect"), IMAGE),
    "wrapping pad": (op("Pad", [0, 0, 1, 2, 0, 0, 2, 1], mode="wrap"), IMAGE),
    "pad of six axes": (op("Pad", [0] * 11 + [1]), floats(2, 1, 2, 2, 2, 3)),
    "bias of rank 3": (lambda b, x: b.Add(b.MatMul(x, WEIGHTS), VECTOR[None, None, :4]), IMAGE[0]),
    "broadcast weights": (op("MatMul", floats(3, 6, 4)), IMAGE),
    "broadcast residual": (
        lambda b, x, y: b.Add(
            b.Neg(y), b.Conv(x, WEIGHTS[:3, :3, None, None], kernel_shape=[1, 1])
        ),
        *(IMAGE, floats(2, 3, 1, 6)),
    ),
    "square attention": (attention, floats(1, 4, 60)),
    "thin depthwise": (
        op("Conv", floats(8, 1, 3, 3), group=8, pads=[1] * 4, **WINDOW),
        floats(2, 8, 7, 1),
    ),
    "counted pads": (op("AveragePool", count_include_pad=1, pads=[0, 1, 2, 1], **WINDOW), IMAGE),
    "pool of a line": (op("MaxPool", kernel_shape=[2], pads=[1, 0]), IMAGE[0]),
    "pool of a volume": (op("GlobalAveragePool"), floats(2, 3, 2, 4, 5)),
    "spread line": (op("ConvTranspose", floats(5, 2, 3), kernel_shape=[3], strides=[2]), IMAGE[0]),
    "uneven spread": (op("ConvTranspose", floats(3, 2, 3, 3), pads=[0, 1, 1, 0], **WINDOW), IMAGE),
    "bilinear": (resize("linear", "half_pixel", [1, 1, 2, 2]), IMAGE),
    "linear": (resize("linear", "asymmetric", [1, 1, 2]), IMAGE[0]),
    "trilinear": (resize("linear", "align_corners", sizes=[1, 2, 4, 3, 7]), IMAGE[None]),
    "cubic": (resize("cubic", "half_pixel", sizes=[2, 3, 8, 4]), IMAGE),
    "fractional scale": (resize("nearest", "asymmetric", [1, 1, 1.5, 0.75]), IMAGE),
    "to one pixel": (resize("linear", "pytorch_half_pixel", sizes=[2, 3, 1, 9]), IMAGE),
    "sampled grid": (op("GridSample"), IMAGE, floats(2, 4, 3, 2)),
}


def fitted(graph, target):
    graph, opset = fit_target(graph.clone(), target, None, may_raise=False)
    verify(graph)
    file = io.BytesIO()
    write_model(checked_model(graph, opset), file)
    return file.getvalue(), [note for note in graph.notes if "cannot take" in note]


def in_onnxruntime(model, feed):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options).run(None, feed)


def in_opencv(model, feed):
    cv2 = pytest.importorskip("cv2")
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))
    for name, array in feed.items():
        net.setInput(array.astype(np.float32) if cv2.__version__ < "5" else array, name)
    return net.forward([output.name for output in onnx.load_from_string(model).graph.output])


def in_openvino(model, feed):
    core = pytest.importorskip("openvino").Core()
    compiled = core.compile_model(
        core.read_model(model), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )
    return compiled(feed).to_tuple()


def assert_same(form, target, runtime):
    function, *arrays = FORMS[form]
    graph = build(function, arrays)
    model, reports = fitted(graph, target)
    results = runtime(model, {value.name: array for value, array in zip(graph.inputs, arrays)})
    for got, want in zip(results, run(graph, arrays, 20), strict=True):
        if runtime is in_opencv and want.ndim < 2:
            got = got.reshape(want.shape)  # OpenCV 4 gives at least two axes
        np.testing.assert_allclose(got.astype(float), want.astype(float), 1e-4, 1e-5, strict=True)
    return reports


@pytest.mark.parametrize("form", FORMS)
def test_rewrites_keep_the_result(form):
    for target in ("opencv", "openvino", "tensorrt"):
        assert assert_same(form, target, in_onnxruntime) == []
    assert_same(form, "rknn", in_onnxruntime)


@pytest.mark.parametrize("form", FORMS)
def test_opencv_computes_it(form):
    assert_same(form, "opencv", in_opencv)


@pytest.mark.parametrize("form", FORMS)
def test_openvino_computes_it(form):
    assert_same(form, "openvino", in_openvino)


@pytest.mark.parametrize("form", [*FUNCTIONS.split(), "Xor of bools", "ReduceL2", "sampled grid"])
def test_rknn_gets_only_ops_of_its_table(form):
    function, *arrays = FORMS[form]
    model, reports = fitted(build(function, arrays), "rknn")
    taken = """Add And Cast Clip Div Elu Equal Exp Flatten Floor Gather Greater Less LogSoftmax Max
        Mish Mul Pad ReduceSum Relu Softplus Sqrt Sub Transpose Unsqueeze Where"""
    assert {node.op_type for node in onnx.load_from_string(model).graph.node} <= {*taken.split()}
    assert reports == []


def test_what_free_sizes_prevent_is_reported_with_the_option_that_fixes_them():
    graph = build(FORMS["fractional scale"][0], [IMAGE], dynamic=True)
    assert fitted(graph, "opencv")[1] == [
        "OpenCV 4 cannot take Resize by a fraction, from onnx.Resize (program); "
        "try --input-shape x0=?,?,?,?"
    ]


def test_a_quotient_of_free_sizes_is_rewritten_once():
    graph = build(lambda b, x: b.Range(0, b.Div(b.dim(x, 1), 4), 1), [MATRIX], dynamic=True)
    (steps,) = in_onnxruntime(fitted(graph, "opencv")[0], {"x0": floats(2, 11)})
    assert steps.tolist() == [0, 1]


def test_a_detector_is_written_and_the_report_says_where_to_cut(tmp_path):
    def detect(boxes, logits):
        boxes, scores = oarlock.ops.exp(boxes), oarlock.ops.sigmoid(logits)
        limits = {"score_threshold": 0.1, "nms_top_k": 9, "keep_top_k": 5}
        return oarlock.ops.multiclass_nms3(boxes, scores, **limits)[0]

    specs = [
        oarlock.InputSpec([1, 9, 4], name="boxes"),
        oarlock.InputSpec([1, 2, 9], name="logits"),
    ]
    oarlock.to_static(detect, specs).save(model := tmp_path / "model")
    (note,) = oarlock.convert(model, path := tmp_path / "m.onnx", target="rknn").notes
    assert path.exists()
    assert note.startswith("RKNN cannot take")
    assert "NonMaxSuppression" in note.partition("from pd_op.multiclass_nms3 (model.json, op")[0]
    names = note.partition("--outputs ")[2].partition(", ")[0]
    assert oarlock.convert(model, path, target="rknn", outputs=names).notes == []
    assert [node.op_type for node in onnx.load(path).graph.node] == ["Exp", "Sigmoid"]


@pytest.mark.parametrize("optimize", [True, False])
def test_rknn_has_its_own_opset_and_needs_fixed_shapes(tmp_path, optimize):
    options = {"target": "rknn", "optimize": optimize}
    summary = oarlock.convert(EXAMPLE, path := tmp_path / "m.onnx", **options)
    assert summary.opset == 19
    assert "RKNN cannot take free input sizes; try --input-shape image=?,1," in summary.notes[0]
    shapes = {"image": [1, 1, 32, 32]}
    assert oarlock.convert(EXAMPLE, path, input_shapes=shapes, **options).notes == []
    notes = oarlock.convert(EXAMPLE, path, input_shapes=shapes, opset=20, **options).notes
    assert notes == ["RKNN cannot take opset 20; try --opset 7 to 19"]
