"""The commands, their options and their exit statuses."""

import json
import shutil

import onnx
import pytest

from oarlock.cli import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_help(cli, command):
    assert command in cli("--help").out
    status, text, _ = cli(command, "--help")
    assert status == 0 and text.startswith(f"usage: oarlock {command}")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("", 2, "COMMAND"),
        ("MODEL", 2, "oarlock convert"),
        ("-q convert MODEL -o OUT", 2, "after the command"),
        ("convert MODEL", 2, "-o/--output"),
        ("convert MODEL -o OUT --opset 99", 2, "7 to 23"),
        ("convert MODEL -o OUT --input-shape 1,1,32,32", 2, "name=value"),
        ("convert MODEL -o OUT --rename image=a --rename image=b", 2, "twice"),
        ("convert MODEL -o OUT --data OUT", 2, "add --verify"),
        ("convert MODEL MODEL -o OUT", 2, "give -o a folder"),
        ("convert MODEL -o OUT --outputs fetch_nam_0", 1, "did you mean fetch_name_0"),
        ("convert MODEL -o OUT --metadata a=@missing", 1, "cannot read missing"),
        ("convert missing -o OUT", 1, "there is no model at missing"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(cli, pir, tmp_path, words, status, message):
    paths = {"MODEL": pir, "OUT": tmp_path / "out.onnx"}
    outcome = cli(*(paths.get(word, word) for word in words.split()))
    assert (outcome.status, outcome.out) == (status, "") and message in outcome.err
    assert not paths["OUT"].exists()


def test_several_models_are_named_after_their_folders_and_one_may_fail(cli, pir, legacy, tmp_path):
    archive = shutil.make_archive(tmp_path / "det_v1.2", "gztar", tmp_path, "pir")
    folder = tmp_path / "new/onnx"
    status, text, error = cli("convert", pir, tmp_path / "gone", legacy, archive, "-o", folder)
    assert status == 1 and text.count("wrote") == 3
    assert "gone: there is no model" in error and "1 of 4 models" in error
    assert {path.stem for path in folder.iterdir()} == {"pir", "legacy", "det_v1.2"}
    assert (folder / "pir.onnx").read_bytes() == (folder / "det_v1.2.onnx").read_bytes()


def test_models_of_one_name_do_not_overwrite_each_other(cli, pir, tmp_path):
    twin = shutil.copytree(pir.parent, tmp_path / "other/PIR")
    status, _, error = cli("convert", pir, twin, "-o", tmp_path / "onnx")
    assert status == 2 and f"{pir} and {twin} would both go to" in error
    assert not (tmp_path / "onnx").exists()


def test_one_model_goes_into_a_folder(cli, pir, tmp_path):
    assert cli("convert", pir.parent, "-o", tmp_path).status == 0
    onnx.checker.check_model(tmp_path / "pir.onnx")


def test_quiet_and_verbose(cli, pir, tmp_path):
    quiet, usual, verbose, more = (
        cli("convert", pir, "-o", tmp_path / "m.onnx", *flags).out
        for flags in (["-q"], [], ["-v"], ["-vv"])
    )
    assert quiet == "" and "image float32 [-1, 1, 32, 32]" in usual
    assert verbose.endswith(usual) and " x fold" in verbose
    assert more.endswith(verbose) and ": applied" in more


def test_inspect_as_json(cli, pir):
    facts = json.loads(cli("inspect", pir, "--json").out)
    assert facts["inputs"] == [{"name": "image", "dtype": "float32", "shape": [-1, 1, 32, 32]}]
    assert facts["outputs"][0]["shape"] == [-1, 4] and facts["ops"]["conv2d"] > 1
    assert (facts["unsupported"], facts["min_opset"]) == ([], 7)
    pir.write_text(pir.read_text().replace('"1.softmax"', '"1.mystery"'))
    facts = json.loads(cli("inspect", pir, "--json").out)
    assert (facts["unsupported"], facts["min_opset"]) == (["mystery"], None)
    assert "cannot convert pd_op.mystery" in cli("inspect", pir).out


def test_ops_as_json(cli):
    add = next(op for op in json.loads(cli("ops", "--json").out) if op["name"] == "add")
    assert "elementwise_add" in add["legacy"] and add["min_opset"] == 7
