"""Files as users have them give the same bytes as clean ones."""

import json

import numpy as np
import onnxruntime
import pytest

import oarlock
from oarlock.cli import main
from oarlock.formats.files import find_model
from oarlock.formats.reader import read_model


@pytest.fixture
def converted(tmp_path):
    def convert(model):
        oarlock.convert(model, output := tmp_path / "résultat 模型.onnx")
        return output.read_bytes()

    return convert


def test_a_folder_a_file_or_a_prefix(converted, program):
    program.with_name("labels.json").write_text("{}")
    program.with_name("._model.pdmodel").write_bytes(b"\0\5")
    names = [program, program.parent, program.with_suffix(""), program.with_suffix(".pdmodel")]
    assert len({converted(name) for name in [*names, program.with_suffix(".json")]}) == 1


@pytest.mark.parametrize(
    ("stem", "params_stem", "upper"),
    [
        ("我的 model.v1.2", "我的 model.v1.2", False),
        ("Model", "model", True),
        ("net", "weights", False),
    ],
)
def test_other_names(converted, program, stem, params_stem, upper):
    clean = converted(program)
    for suffix, new in ((".pdiparams", params_stem), (program.suffix, stem)):
        program.with_suffix(suffix).rename(
            program.with_name(new + (suffix.upper() if upper else suffix))
        )
    folder = program.parent.rename(program.parent.with_name("dossier à part"))
    assert converted(folder) == converted(folder / stem) == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_pretty_printed_json(converted, pir, encoding):
    clean = converted(pir)
    text = "\n" + json.dumps(json.loads(pir.read_bytes()), indent=2, sort_keys=True)
    pir.write_text(text, encoding=encoding, newline="\r\n")
    assert converted(pir.parent) == clean


def test_links_in_a_read_only_folder(converted, pir, tmp_path):
    (links := tmp_path / "links").mkdir()
    for suffix in (".json", ".pdiparams"):
        (links / f"m{suffix}").symlink_to(pir.with_suffix(suffix))
    links.chmod(0o555)
    assert converted(links) == converted(pir)


def test_the_folders_of_paddle_1(converted, legacy):
    clean = converted(legacy)
    weights = read_model(find_model(legacy)).weights
    rest = legacy.with_suffix(".pdiparams").read_bytes()
    legacy.rename(legacy.with_name("__model__"))
    combined = legacy.with_suffix(".pdiparams").rename(legacy.with_name("__params__"))
    assert converted(legacy.parent) == clean
    combined.unlink()
    for name in sorted(weights):
        end = 20 + int.from_bytes(rest[16:20], "little") + weights[name].nbytes
        legacy.with_name(name).write_bytes(rest[:end])
        rest = rest[end:]
    assert converted(legacy.parent) == clean


def test_a_model_with_no_parameters(converted, pir):
    document = json.loads(pir.read_bytes())
    block = document["program"]["regions"][0]["blocks"][0]
    data, fetch = (next(op for op in block["ops"] if op["#"] == n) for n in ("1.data", "1.fetch"))
    block["ops"] = [data, fetch | {"I": [{"%": data["O"][0]["%"]}]}]
    pir.write_text(json.dumps(document))
    pir.with_suffix(".pdiparams").unlink()
    image = np.ones((1, 1, 32, 32), np.float32)
    (result,) = onnxruntime.InferenceSession(converted(pir)).run(None, {"image": image})
    np.testing.assert_array_equal(result, image)


def test_the_flags_of_paddle2onnx_find_the_other_format(converted, pir):
    flags = [f"--model_dir={pir.parent}/", "--model_filename=model.pdmodel"]
    flags += ["--params_filename=model.pdiparams", f"--save_file={pir}.onnx"]
    assert main([*flags, "--enable_onnx_checker=True", "--opset_version", "17"]) == 0
    assert pir.with_suffix(".json.onnx").read_bytes() == converted(pir)
