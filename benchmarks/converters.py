"""The converters under test, each as a command in an environment of its own."""

from __future__ import annotations

import importlib.util
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import Case

OURS = "oarlock"

# The peer is spared ml_dtypes 0.7.0, which is slow to import, as oarlock spares itself.
_SHARED = ["onnxruntime", "setuptools", "packaging", "ml_dtypes!=0.7.0"]
_VERSION_2 = ["paddle2onnx==2.1.0", "onnx_graphsurgeon", "sympy", *_SHARED]

# Each pair fails on different files.
PEERS = {
    "1.3.1": ["paddle2onnx==1.3.1", "paddlepaddle==2.6.2", "numpy<2", "onnx", *_SHARED],
    "2.1.0": ["paddlepaddle==3.1.1", *_VERSION_2],
    "2.1.0+paddle3.3": ["paddlepaddle==3.3.1", *_VERSION_2],
}


@dataclass(frozen=True)
class Converter:
    name: str
    python: Path

    def reads(self, case: Case) -> bool:
        return self.name != "1.3.1" or case.model.suffix == ".pdmodel"

    def command(self, case: Case, output: Path) -> list[str]:
        """oarlock with default options; Paddle2ONNX at its fastest, for the same opset."""
        params = case.params  # rebuilds the file if the case has only a recipe for it
        if self.name == OURS:
            return [str(self.python), "-m", "oarlock", "convert", str(case.model), f"-o={output}"]
        return [
            str(self.python.with_name("paddle2onnx")),
            f"--model_dir={case.folder}",
            f"--model_filename={case.model.name}",
            *([f"--params_filename={params.name}"] if params else []),
            f"--save_file={output}",
            "--opset_version=17",
            *([] if self.name == "1.3.1" else ["--optimize_tool=None"]),
        ]

    def environment(self) -> dict[str, str]:
        """Only oarlock sees PYTHONPATH, which may hold its source tree."""
        return {k: v for k, v in os.environ.items() if self.name == OURS or k != "PYTHONPATH"}


def our_converter() -> Converter:
    spec = importlib.util.find_spec("oarlock")
    if spec is None or spec.origin is None:
        sys.exit('oarlock is not installed: pip install ".[run]"')
    _compile_bytecode(Path(sys.executable), Path(spec.origin).parent)
    return Converter(OURS, Path(sys.executable))


def install_peer(name: str, existing: str | None, cache: Path) -> Converter:
    """The peer in the `existing` environment, or in one that is installed under `cache`."""
    folder = Path(existing).resolve() if existing else cache / "environments" / name
    python, ready = folder / "bin" / "python", cache / "environments" / f"{name}.ready"
    if existing and not python.with_name("paddle2onnx").exists():
        sys.exit(f"{folder} is not a virtual environment with Paddle2ONNX")
    if not (python.exists() and ready.exists() and ready.read_text() == str(folder)):
        if not existing:
            print(f"installing Paddle2ONNX {name} in {folder}", file=sys.stderr)
            subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
            subprocess.run([python, "-m", "pip", "install", "-q", *PEERS[name]], check=True)
        _compile_bytecode(python, folder / "lib")
        ready.parent.mkdir(parents=True, exist_ok=True)
        ready.write_text(str(folder))
    return Converter(name, python)


def _compile_bytecode(python: Path, folder: Path) -> None:
    # Some packages ship templates that do not compile, so the exit status says nothing.
    subprocess.run([python, "-m", "compileall", "-qq", folder], check=False)
