"""The harness must pass right models, and fail wrong ones and tests that test nothing."""

import os

import numpy as np
import onnx
import onnx.parser
import paddle
import pytest
from hypothesis import find, given, settings

import oarlock
from oarlock.errors import OpsetError, UnsupportedError
from tests.scan import harness
from tests.scan.comparison import assert_same_outputs
from tests.scan.harness import (
    LEGACY,
    NothingTested,
    Row,
    assert_matches_paddle,
    assert_refused,
    legacy_op,
    parameter,
    raw_op,
    saved_model,
    scan_table,
    scanning,
)
from tests.scan.strategies import NUMBERS, arguments, axes_of, broadcastable, like, tensors

X = np.array([[-1, 2, -3], [4, -5, 6]], "float32")
FILLED = tensors(rank=(1, 3), size=(1, 4))
relu = paddle.nn.functional.relu

test_rows = scan_table(
    Row("relu", relu, FILLED),
    Row(("add", "elementwise_add"), paddle.add, arguments(FILLED, like)),
    Row("softmax any axis", paddle.nn.functional.softmax, arguments(FILLED, axis=axes_of)),
)


@pytest.fixture
def converter(monkeypatch, tmp_path):
    """Replaces oarlock by a converter that writes the given graph, or raises the given error."""
    monkeypatch.setattr(harness.tempfile, "tempdir", str(tmp_path))

    def install(body="y = Relu(x0)", output="float[2, 3] y", error=None, below=99):
        def convert(model, path, opset=None, optimize=True):
            if error and (opset or 17) < below:
                raise error
            header = f'<ir_version: 8, opset_import: ["": {opset or 17}]>'
            text = f"{header} g (float[N, M] x0) => ({output}) {{ {body} }}"
            onnx.save(onnx.parser.parse_model(text), path)

        monkeypatch.setattr(oarlock, "convert", convert)

    return install


@pytest.mark.parametrize(
    ("body", "output", "complaint"),
    [
        ("y = Abs(x0)", "float[2, 3] y", "output 0 differs"),
        ("r = Relu(x0) y = Cast<to=11>(r)", "double[2, 3] y", "is float64"),
        ("r = Relu(x0) y = Transpose(r)", "float[3, 2] y", r"is \(3, 2\)"),
        ("y = Relu(x0)", "float[7, 3] y", "declared"),
        ("y = Relu(x0)", "float[M, N] y", "elsewhere"),
        ("y = Relu(x0, x0)", "float[2, 3] y", "checker"),
    ],
)
def test_a_wrong_model_fails(converter, body, output, complaint):
    converter(body, output)
    with pytest.raises(AssertionError, match=complaint):
        assert_matches_paddle(relu, X, dynamic=False)


def test_samples_of_other_shapes_are_run(converter):
    converter(output="float[2, 3] y")
    assert_matches_paddle(relu, X)
    with pytest.raises(AssertionError, match="declared"):
        assert_matches_paddle(relu, X, samples=[(X[:1],)])


def test_opset_errors_are_accepted_only_below_since(converter):
    converter(error=OpsetError("needs 11"), below=11)
    assert_matches_paddle(relu, X, opset=9, since=11, dynamic=False)
    with pytest.raises(OpsetError):
        assert_matches_paddle(relu, X, opset=9, since=10, dynamic=False)


def test_refusals(converter):
    converter(error=UnsupportedError("no relu"))
    assert_refused(relu, X, match="relu")
    with pytest.raises(pytest.fail.Exception, match="every model was refused"), scanning():
        assert_matches_paddle(relu, X, may_refuse="relu", dynamic=False)
    with pytest.raises(UnsupportedError):
        assert_matches_paddle(relu, X, may_refuse="tanh", dynamic=False)


def test_a_missing_op_fails(converter):
    converter()
    with pytest.raises(pytest.fail.Exception, match="no model has"), scanning():
        assert_matches_paddle(relu, X, must_contain=("tanh", "tanh"), dynamic=False)


def test_a_scan_in_which_paddle_always_dies_fails(monkeypatch):
    monkeypatch.setattr(harness, "REJECTIONS_BEFORE_GIVING_UP", 3)

    @given(tensors())
    def scan(x):
        assert_matches_paddle(lambda t: os.abort(), x)

    with pytest.raises(NothingTested, match="SIGABRT"), scanning():
        scan()


def test_raw_ops_and_parameters(tmp_path):
    def build(x):
        total = x + parameter(X)
        return legacy_op("relu", {"X": total}) if LEGACY else raw_op("relu", total)

    recording = saved_model(build, X, folder=tmp_path)
    assert recording.path.with_suffix(".pdiparams").exists()
    np.testing.assert_array_equal(recording.outputs[0][0], np.maximum(2 * X, 0))


def test_a_crash_on_free_shapes_falls_back_to_fewer(tmp_path):
    def needs_channels(x):
        return os.abort() if x.shape[1] < 0 else x + parameter(X[0])

    recording = saved_model(needs_channels, X, dynamic=None, folder=tmp_path)
    assert recording.shapes == [[-1, 3]]


def test_to_static_keeps_control_flow(tmp_path):
    def branch(x):
        if x.sum() > 0:
            return x * 2
        return x - 1

    recording = saved_model(branch, X, samples=[(-X,)], to_static=True, folder=tmp_path)
    assert ("conditional_block" if LEGACY else "if") in recording.ops
    np.testing.assert_array_equal(recording.outputs, [[X * 2], [-X - 1]])


def test_comparisons():
    odd = np.array([np.nan, np.inf, 1.0])
    assert_same_outputs([odd + 1e-5], [odd])
    assert_same_outputs([X[::-1]], [X], compare="rows")
    for got, want, how in [
        (odd[::-1], odd, "values"),
        (X[::-1], X, "values"),
        (X[[0, 1, 1]], X[[0, 0, 1]], "rows"),
        (X, X, lambda got, want: False),
    ]:
        with pytest.raises(AssertionError):
            assert_same_outputs([got], [want], compare=how)


@settings(max_examples=30)
@given(broadcastable(NUMBERS, values=(-2, 3), last={"nonzero": True}))
def test_broadcastable_arrays_keep_their_promises(pair):
    x, y = pair
    assert (x + y).dtype == x.dtype
    assert y.all()
    assert ((x >= -2) & (x <= 3)).all()


def test_tensors_reach_the_edges():
    patient = settings(max_examples=500, phases=["generate"])
    assert find(tensors(), lambda x: x.ndim == 0, settings=patient).shape == ()
    assert find(tensors(special=True), lambda x: np.isnan(x).any(), settings=patient).size
    if not LEGACY:
        assert 0 in find(tensors(), lambda x: x.size == 0, settings=patient).shape
