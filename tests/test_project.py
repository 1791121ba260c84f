"""What holds the project together: generated files, the order of stages, and start-up."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from oarlock.lower.registry import has_lowering, lowers
from oarlock.opdefs import OPS

ROOT = Path(__file__).parents[1]
# A module imports only from its own layer and those before it.
LAYERS = [
    "version errors wire",
    "ir atomic options input_spec",
    "opdefs",
    "formats",
    "translate",
    "passes",
    "onnx_dialect",
    "lower autodiff",
    "optimize paddle_faults",
    "opsets",
    "deploy",
    "emit",
    "pipeline catalog",
    "runtime",
    "program conversion live ops functional tracing",
    "cli compat __init__ __main__",
]
LAYER_OF = {name: index for index, names in enumerate(LAYERS) for name in names.split()}


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=ROOT)


def test_generated_files_are_current():
    result = python("tools/generate.py", "--check")
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


def test_imports_follow_the_pipeline():
    package, backwards = ROOT / "src/oarlock", []
    for path in package.rglob("*.py"):
        own = LAYER_OF[path.relative_to(package).parts[0].removesuffix(".py")]
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "oarlock":
                names = node.module.split(".")[1:2] or [alias.name for alias in node.names]
                backwards += [f"{path.name}: {name}" for name in names if LAYER_OF[name] > own]
    assert backwards == []


def test_converting_imports_no_heavy_package_and_leaves_onnx_usable(tmp_path):
    script = f"""
import sys, oarlock
oarlock.convert("examples/shapes", path := {str(tmp_path / "m.onnx")!r})
print(*(m for m in ("onnx", "onnxruntime", "paddle", "yaml") if m in sys.modules))
import onnx
onnx.checker.check_model(onnx.shape_inference.infer_shapes(onnx.load(path)), full_check=True)
"""
    result = python("-c", script)
    assert (result.returncode, result.stdout.strip(), result.stderr) == (0, "", "")


def test_every_defined_op_has_a_lowering():
    assert [name for name in OPS if not has_lowering(name)] == []


def test_a_lowering_cannot_forget_an_attribute():
    class Unused:
        pass

    with pytest.raises(TypeError, match=r"must take \(b, x, \*, approximate\)"):
        lowers("gelu", on=Unused)(lambda b, x: x)
