"""`oarlock verify` passes right files, fails wrong ones, and says where."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

import oarlock
from oarlock.emit import writer
from oarlock.ir.parser import parse_graph
from oarlock.runtime import verify
from oarlock.runtime.verify.comparison import HALF, SINGLE, compare, compare_rows

SAVE_ROUND = """
import sys, paddle
paddle.enable_static()
x = paddle.static.data("x", [2])
y = x.block.create_var(name="y", dtype="float32")
x.block.append_op(type="round", inputs={"X": x}, outputs={"Out": y}).desc.remove_attr("decimals")
paddle.static.save_inference_model(sys.argv[1], [x], [y], paddle.static.Executor())
"""
SAVED_BY_2_6 = b"\x22\x04\x08\xf2\xb7\x7a"  # ProgramDesc.version = 2006002


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.onnx"


@pytest.fixture
def saved(tmp_path):
    """Saves a program given as text, and returns its file."""
    return lambda text: oarlock.Program(parse_graph(text)).save(tmp_path / "saved/model")[0]


def edit(path, change):
    model = onnx.load(path)
    change(model.graph)
    onnx.save(model, path)


def scale_weights(path, op_type, factor=1.02):
    def change(graph):
        name = first_node(graph, op_type).input[1]
        (weight,) = (each for each in graph.initializer if each.name == name)
        weight.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weight) * factor, name))

    edit(path, change)


def first_node(graph, op_type):
    return next(node for node in graph.node if node.op_type == op_type)


def value_of(program, op_name):
    return next(op.out.name for op in oarlock.load(program).graph.body.ops if op.name == op_name)


def test_paddle_is_the_reference_and_the_damaged_layer_is_named(cli, pir, out):
    oarlock.convert(pir, out, optimize=False)
    scale_weights(out, "Conv")
    status, text, _ = cli("verify", pir, out)
    assert status == 1 and "DOES NOT MATCH Paddle 3" in text
    conv = next(op for op in oarlock.load(pir).graph.body.ops if op.name == "conv2d")
    assert f"diverges is {conv.origin.op} ({pir.name}, op {conv.origin.position})" in text


def test_paddle_runs_a_renamed_part_of_an_archived_model(cli, program, out):
    start, end = value_of(program, "conv2d"), value_of(program, "flatten")
    archive = shutil.make_archive(out.parent / "model", "zip", program.parent)
    cuts = ["--inputs", start, "--outputs", end, "--rename", f"{start}=a", "--rename", f"{end}=b"]
    status, text, _ = cli("convert", archive, "-o", out, "--verify", *cuts)
    assert status == 0 and "matches Paddle 3" in text and "b: largest error" in text
    assert "unchecked" not in text


def test_a_known_difference_between_paddles_is_reported_as_such(cli, tmp_path, out):
    (script := tmp_path / "save.py").write_text(SAVE_ROUND)
    flags = os.environ | {"FLAGS_enable_pir_api": "0"}
    subprocess.run([sys.executable, script, tmp_path / "old"], env=flags, check=True)
    with (tmp_path / "old.pdmodel").open("ab") as file:
        file.write(SAVED_BY_2_6)
    np.savez(data := tmp_path / "in.npz", x=np.float32([0.5, 2.5]))
    status, text, _ = cli("convert", tmp_path / "old", "-o", out, "--verify", "--data", data)
    assert status == 0 and "as is known: its round rounds halves to even" in text


def test_paddle_is_not_given_an_op_that_oarlock_does_not_know(cli, pir, out):
    oarlock.convert(pir, out)
    document = json.loads(pir.read_bytes())
    ops = document["program"]["regions"][0]["blocks"][0]["ops"]
    softmax = next(op for op in ops if op["#"] == "1.softmax")
    unused = [{**softmax["O"][0], "%": 9999}]
    ops.insert(-1, {**softmax, "#": "1.npu_identity", "O": unused, "A": [
        {"N": "format", "AT": {"#": "0.a_i32", "D": -1}}
    ]})  # fmt: skip
    pir.write_text(json.dumps(document))
    status, text, _ = cli("verify", pir, out)
    assert status == 0 and "pd_op.npu_identity is unknown" in text and "unchecked" in text


@pytest.mark.parametrize(
    "options",
    [
        ["--fp16"],
        ["--opset", "9", "--target", "generic"],
        ["--input-shape", "image=3,1,32,32"],
        ["--rename", "image=fetch_name_0", "--rename", "fetch_name_0=image"],
    ],
)
def test_options_are_read_off_the_file(cli, pir, out, options):
    cli("convert", pir, "-o", out, *options)
    status, text, _ = cli("verify", pir, out, "--no-paddle")
    assert status == 0 and "the lowering itself went unchecked" in text
    scale_weights(out, "Conv", np.float16(1.5))
    assert cli("verify", pir, out, "--no-paddle").status == 1


def test_weights_in_a_data_file(cli, pir, out, monkeypatch):
    monkeypatch.setattr(writer, "PROTOBUF_LIMIT", 1000)
    assert cli("convert", pir, "-o", out, "--verify", "--no-paddle").status == 0
    assert cli("verify", pir, out, "--no-paddle").status == 0
    data = writer.data_path(out)
    data.write_bytes(bytes(data.stat().st_size))
    assert "first op that diverges" in cli("verify", pir, out, "--no-paddle").out


def test_a_file_with_names_of_its_own_is_paired_by_position(cli, pir, out):
    oarlock.convert(pir, out)
    onnx.save(onnx.compose.add_prefix(onnx.load(out), "other."), out)
    status, text, _ = cli("verify", pir, out, "--no-paddle")
    assert status == 0 and "paired by position" in text
    scale_weights(out, "Conv", 0.5)
    assert cli("verify", pir, out, "--no-paddle").status == 1


def test_another_converters_inner_names_are_not_trusted(cli, pir, out):
    oarlock.convert(pir, out, optimize=False)
    model = onnx.load(out)
    logits, product = (first_node(model.graph, "Softmax").input[0], value_of(pir, "matmul"))
    for node in model.graph.node:
        for names in (node.input, node.output):
            names[:] = [{product: logits, logits: product}.get(name, name) for name in names]
    for producer, status in (("oarlock", 1), ("other", 0)):
        model.producer_name = producer
        onnx.save(model, out)
        assert cli("verify", pir, out, "--no-paddle").status == status


def test_a_file_that_takes_only_one_batch_size_is_wrong(cli, pir, out):
    oarlock.convert(pir, out, input_shapes={"image": [1, 1, 32, 32]})

    def free_batch(graph):
        graph.input[0].type.tensor_type.shape.dim[0].dim_param = "n"
        graph.initializer.append(numpy_helper.from_array(np.array([1, 1, 32, 32]), "one"))
        graph.node[0].input[0] = "fixed"
        graph.node.insert(0, onnx.helper.make_node("Reshape", ["image", "one"], ["fixed"]))

    edit(out, free_batch)
    status, text, _ = cli("verify", pir, out, "--no-paddle")
    assert status == 1 and "fails on inputs that the model takes" in text


def test_a_saturated_output_does_not_hide_an_error(cli, saved, out):
    model = saved("""graph g(%x: f32[?, 8]) {
      %w = weight f32[8, 4]
      %a = pd_op.matmul(%x, %w)
      %b = pd_op.scale(%a, f32[](1.0)) {bias = -60.0}
      %y = pd_op.sigmoid(%b)
      return %y
    }""")
    oarlock.convert(model, out, optimize=False)
    scale_weights(out, "MatMul", 2)
    status, text, _ = cli("verify", model, out, "--no-paddle")
    assert status == 1 and "WRONG:   the inner value" in text and "is pd_op.matmul" in text


def test_a_near_tie_is_forgiven_but_a_wrong_argmax_is_not(cli, saved, out):
    model = saved("""graph g(%x: f32[1, 2]) {
      %a = pd_op.multiply(%x, f32[2](1.0, 1.00001))
      %y = pd_op.argmax(%a, i64[](1))
      return %y
    }""")
    np.savez(data := out.with_name("in.npz"), x=np.ones((1, 2)))
    oarlock.convert(model, out, optimize=False)
    scale_weights(out, "Mul", np.float32([1.00002, 1]))
    status, text, _ = cli("verify", model, out, "--no-paddle", "--data", data)
    assert status == 0 and "1 of 1 values differ; from the file's own scores: equal" in text
    edit(out, lambda graph: setattr(first_node(graph, "ArgMax"), "op_type", "ArgMin"))
    status, text, _ = cli("verify", model, out, "--no-paddle")
    assert status == 1 and "is pd_op.argmax" in text


def test_what_follows_a_random_op_is_compared(cli, saved, out):
    model = saved("""graph g(%x: f32[3, 8]) {
      %noise = pd_op.gaussian(i64[2](3, 8)) {dtype = f32}
      %y = pd_op.add(%x, %noise)
      return %y
    }""")
    oarlock.convert(model, out)
    assert cli("verify", model, out, "--no-paddle").status == 0
    edit(out, lambda graph: setattr(first_node(graph, "Add"), "op_type", "Sub"))
    assert cli("verify", model, out, "--no-paddle").status == 1


def test_state_is_carried_into_a_second_call(cli, saved, out):
    model = saved("""graph g(%x: f32[4]) {
      %total = weight f32[4]
      %y = pd_op.multiply(%x, %total)
      %next = pd_op.add_(%total, %x)
      return %y
    }""")
    oarlock.convert(model, out)
    status, text, _ = cli("verify", model, out, "--no-paddle")
    assert status == 0 and "in a second call" in text
    edit(out, lambda graph: setattr(first_node(graph, "Add"), "op_type", "Sub"))
    assert cli("verify", model, out, "--no-paddle").status == 1


def test_seeded_inputs_make_sense(saved, out):
    model = saved("""graph g(%ids: i64[?, ?], %image: f32[?, 3, ?, ?], %im_shape: f32[?, 2]) {
      %table = weight f32[50, 4]
      %y = pd_op.embedding(%ids, %table)
      %a = pd_op.relu(%image)
      %b = pd_op.relu(%im_shape)
      return %y, %a, %b
    }""")
    oarlock.convert(model, out)
    first, second = (trial.inputs for trial in verify.verify(model, None, out, None, None).trials)
    assert (len(first["image"]), len(second["image"])) == (1, 2)
    for ids, image, im_shape in (first.values(), second.values()):
        assert 0 <= ids.min() < 25 < ids.max() < 50
        assert (im_shape == image.shape[2:]).all() and not (im_shape % 32).any()


def test_a_loop_that_never_ends_on_seeded_inputs(cli, saved, out, monkeypatch):
    model = saved("""graph g(%x: f32[1]) {
      %go = pd_op.less_than(%x, f32[1](100.0))
      %y = pd_op.while(%go, %x) : f32[1] region (%v: f32[1]) {
        %w = pd_op.sin(%v)
        %again = pd_op.less_than(%w, f32[1](100.0))
        yield %again, %w
      }
      return %y
    }""")
    monkeypatch.setattr(verify, "_PATIENCE_SECONDS", 0.05)
    status, _, error = cli("convert", model, "-o", out, "--verify", "--no-paddle")
    assert status == 1 and "a loop did not end" in error and "--data" in error
    assert not out.exists()


def test_a_conversion_that_fails_verification_replaces_nothing(cli, pir, out, monkeypatch):
    def faulty(graph, *arguments):
        next(op for op in graph.body.ops if op.name == "Softmax").name = "LogSoftmax"

    monkeypatch.setattr("oarlock.optimize.optimize", faulty)
    out.write_text("earlier")
    status, text, error = cli("convert", pir, "-o", out, "--verify", "--no-paddle", "-q")
    assert status == 1 and "is pd_op.softmax" in text and "was not written" in error
    assert out.read_text() == "earlier" and set(out.parent.iterdir()) == {out, pir.parent}


def test_bad_input(cli, pir, legacy, out):
    def error(*words):
        status, _, text = cli("verify", pir, *words)
        assert status
        return text

    assert "No such file" in error(out)
    assert "not an ONNX file" in error(pir)
    oarlock.convert(pir, out)
    np.savez(data := out.with_name("in.npz"), x=np.zeros(1))
    assert "inputs are [image], not [x]" in error(out, "--data", data)
    assert "cannot start" in error(out, "--paddle", out.with_name("python"))
    oarlock.convert(legacy, out)
    assert "its shape is [1, 3], not [1, 4]" in cli("verify", pir, out, "--no-paddle").out


def test_comparison():
    want = np.float32([[1, np.nan], [np.inf, -2]])
    assert compare(want * np.float32(1.0001), want, SINGLE).agrees
    assert compare(want * np.float32(1.01), want, HALF).agrees
    for wrong in (want * np.float32(1.01), -want, np.nan_to_num(want), np.float64(want), want[0]):
        assert not compare(wrong, want, SINGLE).agrees and not compare(want, wrong, SINGLE).agrees
    rows = np.float32([[1, 2], [3, 4], [5, 6]])
    assert compare_rows(rows[[1, 0, 2]], rows, SINGLE).agrees
    assert not compare_rows(rows[[1, 1, 2]], rows, SINGLE).agrees
