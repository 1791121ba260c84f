"""An output appears whole or not at all, and never takes the place of an input."""

import errno
import os
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest

import oarlock
from oarlock.emit import writer
from oarlock.errors import OutputError


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def output(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "model.onnx"


@pytest.fixture(params=["one file", "two files"])
def either_size(request, monkeypatch):
    if request.param == "two files":
        monkeypatch.setattr(writer, "PROTOBUF_LIMIT", 1000)


@pytest.mark.parametrize("suffix", [".json", ".pdiparams"])
def test_an_input_is_not_overwritten(pir, output, suffix):
    before = contents(pir.parent)
    output.symlink_to(pir.with_suffix(suffix))
    for target in (pir.with_suffix(suffix), output):
        with pytest.raises(OutputError, match="one of the input files"):
            oarlock.convert(oarlock.load(pir), target)
    assert contents(pir.parent) == before


def test_an_unwritable_place(pir):
    with pytest.raises(OutputError, match=r"cannot write .*model\.json.out\.onnx"):
        oarlock.convert(pir, pir / "out.onnx")


@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left"), OutputError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
@pytest.mark.usefixtures("either_size")
def test_a_full_disk_or_ctrl_c_leaves_what_was_there(
    pir, legacy, output, monkeypatch, fault, raised
):
    def fail(file, records, progress):
        file.write(b"half")
        raise fault

    oarlock.convert(legacy, output)
    before = contents(output.parent)
    monkeypatch.setattr(writer, "write_tensors", fail)
    with pytest.raises(raised):
        oarlock.convert(pir, output)
    assert contents(output.parent) == before


def test_weights_in_a_data_file(pir, output, monkeypatch):
    feed = dict(np.load(pir.with_name("inputs.npz")))
    oarlock.convert(pir, whole := pir.with_suffix(".onnx"))
    monkeypatch.setattr(writer, "PROTOBUF_LIMIT", 1000)
    summary = oarlock.convert(pir, output)
    assert sorted(contents(output.parent)) == ["model.onnx", "model.onnx.data"]
    assert summary.notes == ["model.onnx and model.onnx.data belong together"]
    onnx.checker.check_model(output, full_check=True)
    got, want = (onnxruntime.InferenceSession(path).run(None, feed) for path in (output, whole))
    np.testing.assert_array_equal(got, want)


@pytest.mark.parametrize("failing_move", range(4))
def test_a_graph_never_lies_beside_other_weights(pir, legacy, output, monkeypatch, failing_move):
    monkeypatch.setattr(writer, "PROTOBUF_LIMIT", 1000)
    oarlock.convert(legacy, output)
    before, moves, replace = contents(output.parent), [], Path.replace

    def watched(source, destination):
        # A kill could come at any of these moments.
        now = contents(output.parent)
        assert "model.onnx" not in now or now.items() >= before.items()
        moves.append(source)
        if len(moves) == failing_move + 1:
            raise OSError(errno.EIO, "Input/output error")
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", watched)
    with pytest.raises(OutputError):
        oarlock.convert(pir, output)
    assert contents(output.parent) == before


def test_a_link_stays_a_link_and_permissions_stay(pir, output):
    (real := output.with_name("real.onnx")).touch(0o600)
    output.symlink_to(real)
    oarlock.convert(pir, output)
    assert output.is_symlink()
    assert real.stat().st_size > 0
    assert os.name == "nt" or real.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_stays_a_pipe(legacy, output):
    os.mkfifo(output)
    reader = os.open(output, os.O_RDONLY | os.O_NONBLOCK)
    oarlock.convert(legacy, output)
    assert onnx.load_from_string(os.read(reader, 1 << 16)).producer_name == "oarlock"
    os.close(reader)
    assert output.is_fifo()
