"""The examples of docs/library.md."""

import re
import runpy
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_examples_run(tmp_path, monkeypatch):
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    script = tmp_path / "examples.py"  # to_static reads source from a file
    script.write_text("".join(re.findall(r"```python\n(.*?)```", page, re.S)), encoding="utf-8")
    shutil.copytree(ROOT / "examples/shapes", tmp_path / "examples/shapes")
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(script))
    assert {path.name for path in tmp_path.glob("*.onnx")} == {"classify.onnx", "saliency.onnx"}
