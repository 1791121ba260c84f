"""The commands in the manual print what it shows, apart from `...` and the sizes of files."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.models import EXAMPLE

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["command-line.md", "verifying.md", "paddle2onnx.md"])
def test_page(cli, page, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLE, tmp_path / "examples/shapes")
    monkeypatch.chdir(tmp_path)
    text = (DOCS / page).read_text(encoding="utf-8")
    commands = re.findall(r"(?m)^\$ oarlock (.*)\n((?:[^$`].*\n)*)", text)
    assert commands
    for command, shown in commands:
        _, out, error = cli(*shlex.split(command))
        printed = (out + error).replace("\\", "/")
        shown = re.sub(r"[\d.]+ kB", "...", shown)
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
    for code in re.findall(r"(?s)```python\n(.*?)```", text):
        exec(code, {})
