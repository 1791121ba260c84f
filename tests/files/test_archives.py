"""Models in archives, and several models at once."""

import io
import shutil
import tarfile
import tempfile

import onnx
import pytest

import oarlock
from oarlock.cli import main


@pytest.fixture(autouse=True)
def no_temporary_file_is_left(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    yield
    assert not list(scratch.iterdir())


def packed(folder, kind):
    return shutil.make_archive(f"{folder}_infer", kind, folder.parent, folder.name)


@pytest.mark.parametrize("kind", ["tar", "gztar", "zip"])
def test_an_archive_gives_what_its_folder_gives(program, tmp_path, kind):
    program.with_name("inference.yml").write_text("PostProcess: {character_dict: [a, b]}")
    program.with_name(f"._{program.name}").write_bytes(b"\0\5")
    oarlock.convert(program, want := tmp_path / "want.onnx")
    oarlock.convert(packed(program.parent, kind), got := tmp_path / "got.onnx")
    assert got.read_bytes() == want.read_bytes()
    assert onnx.load(got).metadata_props[0].value == "a\nb"


def test_a_name_in_an_archive_never_leaves_its_folder(pir, tmp_path):
    with tarfile.open(archive := tmp_path / "model.tar", "w") as tar:
        for path in (pir, pir.with_suffix(".pdiparams")):
            tar.add(path, f"../../{path.name}")
        link = tarfile.TarInfo("../../inference.yml")
        link.type, link.linkname = tarfile.SYMTYPE, str(pir)
        tar.addfile(link, io.BytesIO())
    assert oarlock.load(archive).graph.settings is None
    assert sorted(path.name for path in tmp_path.iterdir()) == ["model.tar", "pir", "scratch"]


@pytest.mark.parametrize("kind", ["tar", "gztar", "zip"])
def test_a_truncated_archive(pir, tmp_path, kind):
    with open(archive := packed(pir.parent, kind), "r+b") as file:  # noqa: PTH123
        file.truncate(9000)
    with pytest.raises(oarlock.OarlockError, match=r"cannot unpack .*pir_infer(.|\n)*download"):
        oarlock.load(archive)


def test_errors_name_the_archive(pir):
    pir.with_suffix(".pdiparams").write_bytes(bytes(20))
    with pytest.raises(oarlock.OarlockError, match=r"pir_infer\.zip.model\.pdiparams"):
        oarlock.load(packed(pir.parent, "zip"))


def test_several_models_go_to_a_folder_and_one_failure_stops_none(pir, legacy, tmp_path, capsys):
    models = [str(pir), str(tmp_path / "absent"), packed(legacy.parent, "tar")]
    assert main(["convert", *models, "-o", str(tmp_path / "out")]) == 1
    assert sorted(f.name for f in (tmp_path / "out").iterdir()) == ["legacy_infer.onnx", "pir.onnx"]
    assert "absent" in capsys.readouterr().err
    assert main(["convert", str(pir), str(pir.parent), "-o", str(tmp_path / "out")]) == 2
