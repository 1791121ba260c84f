"""The commands of docs/deploying.md run."""

import re
import shlex
import shutil
from pathlib import Path

from oarlock.cli import main

ROOT = Path(__file__).parents[2]


def test_the_commands_run(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copy(ROOT / "LICENSE", tmp_path)
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
    commands = re.findall(r"(?m)^oarlock (.*)", page)
    assert commands
    assert [command for command in commands if main(shlex.split(command))] == []
