"""Each bad input is an error with its cause and cure, and harms nothing."""

import json
import pickle
import re

import pytest

import oarlock
from oarlock.cli import main

LFS = b"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
FOREIGN = [
    (b"", "empty"),
    (LFS, "Git LFS pointer"),
    (b"\n<!DOCTYPE html><html>Sign in</html>", "web page"),
    (pickle.dumps({"w": [1.0]}), "training checkpoint(.|\n)*paddle.jit.save"),
    (b"\x08\x08\x12\x07pytorch", "ONNX model"),
    (b"some notes", "not a Paddle"),
]


@pytest.fixture
def refused(tmp_path, capsys):
    def check(model, message, params=None):
        output = tmp_path / "out" / "model.onnx"
        output.parent.mkdir(exist_ok=True)
        output.write_bytes(b"earlier")
        with pytest.raises(oarlock.OarlockError, match=message):
            oarlock.convert(model, output, params=params)
        extra = ["--params", str(params)] if params else []
        assert main(["convert", str(model), "-o", str(output), *extra]) == 1
        printed = capsys.readouterr().err
        assert re.search(message, printed)
        assert "try:" in printed
        assert [(f.name, f.read_bytes()) for f in output.parent.iterdir()] == [
            ("model.onnx", b"earlier")
        ]
        return printed

    return check


def edit(program, change):
    document = json.loads(program.read_bytes())
    change(document, document["program"]["regions"][0]["blocks"][0]["ops"])
    program.write_text(json.dumps(document))


def first(ops, name):
    return next(op for op in ops if op["#"] == name)


def test_a_missing_model(refused, tmp_path):
    refused(tmp_path / "nowhere" / "model", "no model at .*nowhere")


def test_a_missing_parameter_file(refused, program):
    program.with_suffix(".pdiparams").unlink()
    refused(program, "model.pdiparams is missing")
    refused(program, "cannot read the parameter file .*other", program.with_name("other"))


@pytest.mark.parametrize(("content", "message"), FOREIGN)
@pytest.mark.parametrize("suffix", [".json", ".pdiparams"])
def test_another_kind_of_file(refused, pir, suffix, content, message):
    pir.with_suffix(suffix).write_bytes(content)
    assert f"model{suffix}" in refused(pir, message)


@pytest.mark.parametrize("kept", [0.0005, 0.3, 0.8])
def test_a_truncated_program(refused, program, kept):
    data = program.read_bytes()
    program.write_bytes(data[: int(len(data) * kept)])
    refused(program, f"{program.name} is truncated")


@pytest.mark.parametrize("end", [3, 14, 30, 1000, -1])
def test_truncated_parameters(refused, program, end):
    params = program.with_suffix(".pdiparams")
    params.write_bytes(params.read_bytes()[:end])
    refused(program, "model.pdiparams .* truncated")


def test_bytes_left_over(refused, program):
    params = program.with_suffix(".pdiparams")
    params.write_bytes(params.read_bytes() + bytes(5))
    refused(program, "model.pdiparams .* 5 bytes are left over")


def test_parameters_of_another_model(refused, pir, legacy):
    refused(
        pir, "model.pdiparams .* declares .* but the file has", legacy.with_suffix(".pdiparams")
    )


def test_swapped_arguments(refused, program):
    refused(program.with_suffix(".pdiparams"), "holds parameters, not a program", program)
    refused(program, "is a program, not a parameter file", program)


def test_a_checkpoint_is_never_unpickled(refused, tmp_path):
    class Marker:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    (tmp_path / "best.pdparams").write_bytes(pickle.dumps(Marker()))
    for name in ("", "best", "best.pdparams"):
        refused(tmp_path / name, "training checkpoint")
    assert not (tmp_path / "ran").exists()


def test_a_folder_with_no_model_or_several(refused, pir):
    refused(pir.parent.parent, "holds no Paddle model(.|\n)*pir")
    pir.with_name("other.json").write_bytes(pir.read_bytes())
    refused(pir.parent, "several models: model.json, other.json")


def test_other_json(refused, pir):
    pir.write_text('{"labels": []}')
    refused(pir, "JSON, but not a Paddle program")


def test_a_newer_version(refused, pir):
    edit(pir, lambda document, ops: document["base_code"].update(version=99))
    refused(pir, "PIR version 99")


def test_all_unknown_ops_are_listed_at_once(refused, pir):
    def change(document, ops):
        first(ops, "1.conv2d")["#"] = "3.my_conv"
        first(ops, "1.softmax")["#"] = "1.sharpmax"

    edit(pir, change)
    refused(pir, r"custom_op\.my_conv(.|\n)*pd_op\.sharpmax")


def test_an_unknown_attribute(pir, tmp_path):
    extra = {"N": "temperature", "AT": {"#": "0.a_f32", "D": 2.0}}
    edit(pir, lambda document, ops: first(ops, "1.softmax")["A"].append(extra))
    with pytest.raises(oarlock.OarlockError, match="softmax: the attribute temperature"):
        oarlock.convert(pir, tmp_path / "out.onnx")


@pytest.mark.parametrize("cycle", [False, True])
def test_a_dangling_value_or_a_cycle(refused, pir, cycle):
    def change(document, ops):
        op = first(ops, "1.conv2d")
        op["I"][0]["%"] = op["O"][0]["%"] if cycle else 9999

    edit(pir, change)
    refused(pir, "uses value .* not defined")


def test_control_characters_never_reach_the_terminal(refused, pir, capsys):
    pir.write_text(pir.read_text().replace('"image"', r'"im\u001b[2Jage"'))
    for command in (["inspect"], ["inspect", "--ir"], ["convert", "-o", f"{pir}.onnx"]):
        assert main([*command, str(pir)]) == 0
        assert "\x1b" not in capsys.readouterr().out
    edit(pir, lambda document, ops: first(ops, "1.softmax").update({"#": "1.\x1b[2J"}))
    assert "\x1b" not in refused(pir, "cannot convert")


def test_a_parameter_name_never_leaves_the_folder(refused, pir):
    def change(document, ops):
        ops[0]["A"][3] = "../secret"

    edit(pir, change)
    pir.with_suffix(".pdiparams").rename(pir.parent.parent / "secret")
    refused(pir.rename(pir.with_name("__model__")), r"nor a file for the parameter \.\./secret")
