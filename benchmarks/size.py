"""Time and memory as models grow: in weights, and in ops through each interface.

python -m benchmarks.size [weights] [ops]
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import onnxruntime

import oarlock
from benchmarks import stopwatch
from oarlock.ir import F32, Block, Graph, Tensor, Type, Value, constant
from oarlock.ir.dims import UNKNOWN
from oarlock.opdefs.generated.builder import PdBuilder

WIDTH, LAYERS = 7936, 10  # ten weights of 252 MB
OPS_IN_A_BLOCK = 10
# A tiny model, the largest graph of the corpus, and ten times that.
OP_COUNTS = (10, 7_700, 77_000)


def save(prefix: Path, shape: list, network) -> None:
    body = Block([Value(Type(F32, [UNKNOWN, *shape]), "x")])
    body.results = [network(PdBuilder(body), body.args[0])]
    oarlock.Program(Graph(body, ["y"])).save(prefix)


def noise(seed: int) -> Tensor:
    """A large weight that is made a row at a time."""
    row = np.random.default_rng(seed).standard_normal(2 * WIDTH, np.float32) / np.float32(
        WIDTH**0.5
    )
    view = np.lib.stride_tricks.sliding_window_view(row, WIDTH)[:WIDTH]
    return Tensor(F32, view.shape, lambda start, stop: view[start:stop])


def cost(*arguments: object, repeats: int = 1) -> tuple[float, float]:
    """The least wall time, and the peak MiB, of a Python process."""
    runs = []
    for _ in range(repeats):
        command = [
            sys.executable,
            "-I",
            "-S",
            stopwatch.__file__,
            sys.executable,
            *map(str, arguments),
        ]
        result = subprocess.run(command, capture_output=True, check=True)
        status, seconds, _, peak = map(float, result.stdout.split())
        assert status == 0, result.stderr.decode()
        runs.append((seconds, peak / 2**20))
    return min(runs)


def weights(folder: Path) -> None:
    x = np.random.default_rng(0).standard_normal((2, WIDTH), np.float32)
    print("| Model | Copying the weights, s | Converting, s | Peak MiB | Largest error |")
    print("| --- | --: | --: | --: | --: |")
    for label, factor, flags in (
        ("plain", 1, []),
        ("folded scales", 0.9, []),
        ("--fp16", 0.9, ["--fp16"]),
    ):

        def network(b, hidden, factor=factor):
            for layer in range(LAYERS):
                hidden = b.tanh(
                    b.scale(b.matmul(hidden, constant(noise(layer), f"w{layer}")), factor)
                )
            return hidden

        save(folder / "model", [WIDTH], network)
        expected = x
        for layer in range(LAYERS):
            expected = np.tanh(expected @ np.ascontiguousarray(noise(layer).array()) * factor)
        start = time.perf_counter()
        shutil.copyfile(folder / "model.pdiparams", folder / "copy")
        copying = time.perf_counter() - start
        (folder / "copy").unlink()
        output = folder / "out" / "model.onnx"
        seconds, peak = cost("-m", "oarlock", "convert", folder, "-o", output, *flags)
        (got,) = onnxruntime.InferenceSession(output).run(None, {"x": x})
        error = np.abs(got - expected).max()
        print(f"| {label} | {copying:.2f} | {seconds:.2f} | {peak:.0f} | {error:.0e} |", flush=True)
        shutil.rmtree(output.parent)


def blocks(count: int):
    def network(b, x):
        random = np.random.default_rng(0)
        for index in range(count):
            kernel = constant(random.standard_normal((4, 4, 3, 3), np.float32) / 6, f"k{index}")
            matrix = constant(random.standard_normal((4, 4), np.float32) / 2, f"m{index}")
            hidden = b.relu(b.scale(b.conv2d(x, kernel, paddings=[1, 1]), 0.5))
            hidden = b.softmax(b.matmul(b.transpose(hidden, perm=[0, 2, 3, 1]), matrix))
            x = b.add(x, b.reshape(b.transpose(hidden, perm=[0, 3, 1, 2]), b.shape64(x)))
        return x

    return network


def ops(folder: Path) -> None:
    model, data, output = folder / "model", folder / "inputs.npz", folder / "out"
    np.savez(data, x=np.ones((1, 4, 8, 8), np.float32))
    python = f"import oarlock; m, o = {str(model)!r}, {str(output)!r}; "
    commands = {
        "oarlock convert": ["-m", "oarlock", "convert", model, "-o", f"{output}.onnx"],
        "oarlock inspect": ["-m", "oarlock", "inspect", model],
        "oarlock inspect --ir": ["-m", "oarlock", "inspect", model, "--ir"],
        "oarlock translate": ["-m", "oarlock", "translate", model, "-o", output],
        "oarlock run": ["-m", "oarlock", "run", model, "--data", data, "-o", f"{output}.npz"],
        "oarlock.convert": ["-c", python + "oarlock.convert(m, o + '.onnx')"],
        "oarlock.load": ["-c", python + "oarlock.load(m)"],
    }
    seconds: dict[str, list[float]] = {name: [] for name in commands}
    for count in OP_COUNTS:
        save(model, [4, UNKNOWN, UNKNOWN], blocks(count // OPS_IN_A_BLOCK))
        for name, command in commands.items():
            if name != "oarlock run" or count < OP_COUNTS[-1]:  # there, ONNX Runtime's load is all
                seconds[name].append(cost(*command, repeats=3)[0])
    print(f"| Seconds | {' | '.join(f'{count:,} ops' for count in OP_COUNTS)} | Last step |")
    print("| --- | --: | --: | --: | --: |")
    for name, row in seconds.items():
        cells = [f"{each:.2f}" for each in row]
        cells += [f"{row[2] / row[1]:.1f}x"] if len(row) == len(OP_COUNTS) else ["", ""]
        print(f"| `{name}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    for measure in (weights, ops):
        if measure.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                measure(Path(scratch))
