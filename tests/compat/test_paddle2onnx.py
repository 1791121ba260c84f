"""Paddle2ONNX's flags and functions, as its callers use them."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest

import oarlock
from oarlock.cli import main
from oarlock.compat.functions import c_paddle_to_onnx
from oarlock.emit import writer
from oarlock.errors import OutputError, UsageError
from oarlock.ir.parser import parse_graph

SHIM = Path(__file__).parents[2] / "shim"
WITH_SHIM = os.environ | {"PYTHONPATH": os.pathsep.join([str(SHIM), *sys.path])}
IN_PADDLE = """
import numpy as np, paddle, paddle2onnx
from paddle.static import InputSpec
paddle.seed(0)
net = paddle.vision.models.ResNet(paddle.vision.models.resnet.BottleneckBlock, 18, width=8)
net.eval()
spec = [InputSpec([-1, 3, 64, 64], "float32")]
x = paddle.rand([3, 3, 64, 64])
np.savez("paddle.npz", x=x.numpy(), y=net(x).numpy())
paddle.jit.save(net, "./resnet50/model", spec)
paddle.onnx.export(net, "exported", spec)
model = paddle2onnx.command.c_paddle_to_onnx(
    model_file="resnet50/model.pdmodel", params_file="resnet50/model.pdiparams",
    opset_version=13, enable_onnx_checker=True,
)
open("returned.onnx", "wb").write(model)
"""
AS_DOCUMENTED = (
    "--model_dir=./resnet50/ --model_filename=model.pdmodel --params_filename=model.pdiparams"
    " --save_file=./resnet50/model.onnx --enable_onnx_checker=True --opset_version 16"
)


def opset_of(model):
    model = onnx.load_from_string(model) if isinstance(model, bytes) else onnx.load(model)
    return model.opset_import[0].version


@pytest.fixture
def flags(pir, tmp_path):
    """Runs the flags on the example. Returns the exit status."""
    return lambda *words: main(["-m", str(pir.parent), "-s", str(tmp_path / "m.onnx"), *words])


@pytest.fixture
def needs_11(tmp_path):
    text = "graph g(%x: f32[?, 4]) { %y = pd_op.cumsum(%x, i64[](0)) return %y }"
    return oarlock.Program(parse_graph(text)).save(tmp_path / "cumsum/model")[0]


def test_paddles_ways_of_exporting_a_resnet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    subprocess.run([sys.executable, "-c", IN_PADDLE], env=WITH_SHIM, check=True)
    assert main(AS_DOCUMENTED.split()) == 0
    with np.load("paddle.npz") as arrays:
        x, y = arrays["x"], arrays["y"]
    for path, opset in {"resnet50/model.onnx": 16, "exported.onnx": 9, "returned.onnx": 13}.items():
        assert opset_of(path) == opset
        session = onnxruntime.InferenceSession(path)
        for batch in (1, 3):
            (got,) = session.run(None, {session.get_inputs()[0].name: x[:batch]})
            np.testing.assert_allclose(got, y[:batch], atol=1e-4 * np.abs(y).max())


def test_the_shims_command_as_paddlex_calls_it(pir, tmp_path):
    def paddle2onnx(*words):
        command = [sys.executable, "-m", "paddle2onnx", *words]
        return subprocess.run(command, env=WITH_SHIM, capture_output=True, text=True, check=True)

    files = ["--model_filename", "model.json", "--params_filename", "model.pdiparams"]
    output = tmp_path / "new/inference.onnx"
    result = paddle2onnx(
        "--model_dir", pir.parent, *files, "--save_file", output, "--opset_version", "7"
    )
    assert opset_of(output) == 14  # for HardSwish
    assert "raised from 7" in result.stdout
    assert paddle2onnx("--version").stdout.startswith("paddle2onnx-2.0.2rc3")


def test_the_opset_is_kept_raised_or_held(pir, needs_11):
    assert opset_of(oarlock.export(pir)) == 17
    assert opset_of(oarlock.export(pir, "", None, 9)) == 9
    assert opset_of(oarlock.export(pir, "", None, 7, False)) == 7
    assert opset_of(oarlock.export(needs_11, "", None, 9)) == 11
    with pytest.raises(oarlock.OarlockError, match="at opset 9"):
        oarlock.export(needs_11, opset_version=9, auto_upgrade_opset=False)


def test_every_versions_arguments_mean_the_same(pir, tmp_path):
    oarlock.convert(pir, path := tmp_path / "m.onnx", opset=13, optimize=False, fp16=True)
    start = (pir, "", None, 13, True)
    by_name = {"opset_version": 13, "enable_optimize": False, "export_fp16_model": True}
    end = ("onnxruntime", "", "", True)
    assert {
        oarlock.export(model_filename=pir, params_filename="", **by_name),
        oarlock.export(model_file=pir, params_file=pir.with_suffix(".pdiparams"), **by_name),
        oarlock.export(*start, False, False, True, True, False, None, *end, "polygraphy"),
        oarlock.export(*start, False, True, True, False, {}, *end),
        c_paddle_to_onnx(*start, False, True, True, False, *end),
    } == {path.read_bytes()}
    with pytest.raises(TypeError, match="export_int8"):
        oarlock.export(pir, export_int8=True)


def test_a_model_without_weights_may_name_a_missing_parameter_file(needs_11):
    assert oarlock.export(needs_11, needs_11.with_name("absent.pdiparams"))


def test_flags_without_effect(flags, tmp_path):
    assert flags() == 0
    plain = (tmp_path / "m.onnx").read_bytes()
    words = """--enable_onnx_checker False --enable_dist_prim_all=True --optimize_tool None
        --enable_verbose True --enable_dev_version False --enable_paddle_fallback False
        --custom_ops {} --save_calibration_file c.cache --external_filename weights"""
    assert flags(*words.split()) == 0
    assert (tmp_path / "m.onnx").read_bytes() == plain


@pytest.mark.parametrize("names", ["['scores']", "{'fetch_name_0': 'scores'}"])
def test_shapes_and_names(flags, tmp_path, names):
    assert flags("--input_shape_dict", "{'image': [2, 1, -1, 32]}", "--output_names", names) == 0
    session = onnxruntime.InferenceSession(tmp_path / "m.onnx")
    assert session.get_inputs()[0].shape == [2, 1, "image_dim2", 32]
    assert session.get_outputs()[0].name == "scores"


@pytest.mark.parametrize(
    "words",
    [
        ("--custom_ops", "{'relu': 'MyRelu'}"),
        ("--custom_ops", "__import__('os').getcwd()"),
        ("--input_shape_dict", "[1, 1, 32, 32]"),
        ("--output_names", "['a', 'b']"),
        ("--export_fp16_model", "maybe"),
        ("--deploy_backend", "ncnn"),
    ],
)
def test_refused_flags(flags, tmp_path, words):
    assert flags(*words) == 2 and not (tmp_path / "m.onnx").exists()


def test_no_file_of_quantization_ranges_is_promised(tmp_path):
    text = """graph g(%x: f32[4]) {
      %y, %scale = pd_op.fake_quantize_dequantize_abs_max(%x)
      return %y
    }"""
    (model, *_) = oarlock.Program(parse_graph(text)).save(tmp_path / "model")
    assert oarlock.export(model, calibration_file="c.cache")
    for backend in ("others", "TensorRT"):
        with pytest.raises(UsageError, match="quantization ranges"):
            oarlock.export(model, deploy_backend=backend, calibration_file="c.cache")


def test_a_model_over_2_gb(flags, pir, tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "PROTOBUF_LIMIT", 1000)
    assert flags("--external_filename", "weights") == 0
    assert (tmp_path / "weights").exists() and onnxruntime.InferenceSession(tmp_path / "m.onnx")
    assert flags("--external_filename", "m.onnx") == 1
    with pytest.raises(OutputError, match="give save_file"):
        oarlock.export(pir)
