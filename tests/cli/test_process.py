"""The command as a process: its pipes, its console and its signals."""

import io
import os
import signal
import subprocess
import sys
import time

import pytest

import oarlock
from oarlock.cli import progress

OARLOCK = [sys.executable, "-m", "oarlock"]
STALLED = """
import time
from oarlock import cli
from oarlock.emit import writer
writer.write_tensors = lambda *arguments: (print("writing", flush=True), time.sleep(60))
cli.entry()
"""


def test_a_closed_pipe_stops_no_work_and_hides_no_failure(pir, legacy, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    words = [*OARLOCK, "convert", pir, legacy, "missing", "-o", tmp_path]
    result = subprocess.run(words, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert len(list(tmp_path.glob("*.onnx"))) == 2


@pytest.mark.skipif(os.name == "nt", reason="standard output has no path")
def test_a_model_sent_down_a_pipe_is_not_mixed_with_the_summary(pir):
    result = subprocess.run([*OARLOCK, "convert", pir, "-o", "/dev/stdout"], capture_output=True)
    assert result.stdout == oarlock.export(pir) and result.stderr.startswith(b"wrote")


def test_a_console_that_lacks_the_letters(pir, tmp_path):
    words = [*OARLOCK, "convert", pir, "缺", "-o", tmp_path / "模型"]
    result = subprocess.run(
        words, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp437"}
    )
    assert rb"\u6a21\u578b" in result.stdout and rb"no model at \u7f3a" in result.stderr
    assert (tmp_path / "模型/pir.onnx").exists()


@pytest.mark.skipif(os.name == "nt", reason="a process cannot be sent these signals alone")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_the_earlier_file(pir, tmp_path, number):
    (output := tmp_path / "m.onnx").write_text("earlier")
    process = subprocess.Popen(
        [sys.executable, "-c", STALLED, "convert", pir, "-o", output],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may ignore it
    )
    assert process.stdout.readline() == "writing\n"
    process.send_signal(number)
    assert (process.communicate()[1], process.returncode) == ("interrupted\n", 130)
    assert output.read_text() == "earlier" and set(tmp_path.iterdir()) == {output, pir.parent}


@pytest.mark.parametrize(
    ("is_terminal", "flags", "is_shown"),
    [(True, [], True), (True, ["-q"], False), (False, [], False)],
)
def test_the_bar_shows_on_a_terminal_and_is_wiped(
    cli, pir, tmp_path, monkeypatch, is_terminal, flags, is_shown
):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(sys, "stderr", console := io.StringIO())

    def write_once_drawn(*arguments):
        while is_shown and "%" not in console.getvalue():
            time.sleep(0.01)

    monkeypatch.setattr("oarlock.emit.writer.write_tensors", write_once_drawn)
    console.isatty = lambda: is_terminal
    assert cli("convert", pir, "-o", tmp_path / "m.onnx", *flags).status == 0
    drawn = console.getvalue()
    assert (drawn.startswith("\r[") and drawn.endswith(" \r")) if is_shown else drawn == ""
