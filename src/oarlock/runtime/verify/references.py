"""What a file is held against: Paddle, or the model's plain lowering."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from oarlock.errors import OarlockError, UsageError
from oarlock.formats.files import ModelFiles
from oarlock.formats.recognize import HEAD, program_format
from oarlock.ir import Array, Op, Type, Value
from oarlock.ir.dtypes import dtype_of
from oarlock.lower.registry import has_lowering
from oarlock.opdefs import lookup
from oarlock.runtime.arrays import read_arrays, write_arrays
from oarlock.runtime.session import Session
from oarlock.runtime.verify.dataflow import Divergence, nested
from oarlock.runtime.verify.onnx_file import Results, RunFailed
from oarlock.runtime.verify.pairing import Pairing

# What Paddle 3 is known to compute otherwise, by the names of ops in the file.
_LEGACY_IN_3 = {
    "round|grid_sampler": "rounds halves to even, and Paddle 2 rounded them away from zero",
    "strided_slice|set_value": "reads the end of a backward slice unlike Paddle 2",
    "reduce_max|elementwise_max": "keeps NaN, which Paddle 2 could drop",
    "matrix_rank": "gives int64, and Paddle 2 gave int32",
}
_OLDER_IN_3_3 = {".*_interp(_v2)?": "scales sizes in float64, and older ones did in float32"}
_PIR_IN_3 = {"pd_op.dequantize_linear": "is faulty in a saved program on the CPU"}
# Paddle can hang on made-up inputs. This leaves it time to start, and to load each gigabyte.
_PATIENCE_SECONDS = 120
_CURE = "give --paddle a Python that has Paddle"


class Job(NamedTuple):
    feed: Mapping[str, Array]
    calls: int  # in a row; the results are those of the last
    watched: Sequence[str] = ()  # inner values to return, as they are computed
    forced: Mapping[str, Array] = {}  # what the ops after some of them get instead


class Reference(Protocol):
    @property
    def title(self) -> str: ...

    def run(self, job: Job) -> Results: ...


class PaddleUnusable(OarlockError):
    """This Paddle cannot run this model, whatever the inputs."""


class Lowering:
    title = "oarlock's unoptimised lowering"

    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing

    def run(self, job: Job) -> Results:
        _, calls, watched, forced = job
        graph, feed = self.pairing.cut(), dict(job.feed)
        graph.body.args = [value for value in graph.inputs if value.name in feed]
        for value in graph.inputs:
            value.type = _type_of(feed[value.name])
        values = {value.name: value for op in graph.body.ops for value in op.outputs}
        for name in watched:
            value = values[name]
            assert value.op is not None
            after = value.op.next
            if name in forced:
                feed[f"{name}.forced"] = forced[name]
                graph.inputs.append(Value(_type_of(forced[name]), f"{name}.forced"))
                value.replace_uses(graph.inputs[-1])
            # A copy, so that a later in-place write does not show.
            copy = Op("assign", [value], {}, [value.type]).insert_before(after).out
            graph.body.results = [*graph.outputs, copy]
            graph.output_names.append(f"{name}.watched")
        try:
            session = Session(graph, optimize=False)
            arrays = [session.run(feed) for _ in range(calls)][-1]
        except OarlockError as error:
            raise RunFailed(error.cause) from None
        count = len(self.pairing.outputs)
        return Results(arrays[:count], dict(zip(watched, arrays[count:])))


def _type_of(array: Array) -> Type:
    return Type(dtype_of(array), array.shape)


class Paddle(ExitStack):
    """Paddle on the model's own files, in another process, since it can abort."""

    def __init__(self, pairing: Pairing, files: ModelFiles, python: str, seeded: bool) -> None:
        super().__init__()
        self.pairing, self.files, self.python = pairing, files, python
        with files.program.open("rb") as file:
            self.is_legacy = program_format(files.program, file.read(HEAD)) != "json"
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="oarlock-")))
        self.process: subprocess.Popen[str] | None = None
        self.version = ""
        size = files.params.stat().st_size if files.params and files.params.exists() else 0
        self.patience = _PATIENCE_SECONDS * (1 + size / 1e9) if seeded else threading.TIMEOUT_MAX

    @property
    def title(self) -> str:
        return f"Paddle {self.version}".strip()

    def known_difference(self, divergence: Divergence | None) -> str | None:
        """Why this Paddle is known not to compute a diverging op as the model means it."""
        if divergence is None or self.version.startswith("2."):
            return None
        known = dict(_LEGACY_IN_3 if self.is_legacy else _PIR_IN_3)
        if divergence.in_shape and (self.is_legacy or self._file_version() < 4):
            known |= _OLDER_IN_3_3
        ops = (inner.origin.op for op in divergence.ops for inner in nested(op) if inner.origin)
        reasons = (f"its {op} {known[key]}" for op in ops for key in known if re.fullmatch(key, op))
        return next(reasons, None)

    def _file_version(self) -> int:
        return int(json.loads(self.files.program.read_bytes())["base_code"]["version"])

    def _start(self) -> subprocess.Popen[str]:
        flags = {"FLAGS_enable_pir_api": "0" if self.is_legacy else "1"}
        try:
            process = subprocess.Popen(
                [self.python, str(Path(__file__).with_name("paddle_worker.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | flags,
                text=True,
            )
        except OSError as error:
            raise UsageError(
                f"cannot start {self.python}: {error.strerror}",
                cure=_CURE,
            ) from None
        self.callback(process.communicate)
        self.callback(process.kill)
        return process

    def _ask(self, message: Mapping[str, Any]) -> None:
        self.process = process = self.process or self._start()
        assert process.stdin and process.stdout
        with suppress(OSError):  # if it has died, there is no reply
            print(json.dumps(message), file=process.stdin, flush=True)
        start = time.monotonic()
        watchdog = threading.Timer(self.patience, process.kill)
        watchdog.start()
        try:
            line = process.stdout.readline()
            is_late = time.monotonic() - start >= self.patience
        finally:
            watchdog.cancel()
        if not line:
            self.process = None
            if is_late:
                raise PaddleUnusable(f"it took over {self.patience:.0f} s; --data lifts that limit")
            raise (RunFailed if self.version else PaddleUnusable)("it crashed")
        reply = json.loads(line)
        self.version = reply["version"]
        if not self.version and self.python != sys.executable:
            raise UsageError(f"{self.python} cannot import Paddle: {reply['error']}", cure=_CURE)
        if reply["error"]:
            raise (RunFailed if reply["loaded"] else PaddleUnusable)(reply["error"])

    def _address(self, name: str) -> dict[str, Any]:
        """Where the worker finds a value: an input or weight by name, others by their op."""
        if (value := self.pairing.values.get(name)) is None:
            return {"name": name}
        assert value.op is not None and value.op.origin is not None
        return {
            "name": name,
            "op": value.op.origin.position,
            "result": value.op.outputs.index(value),
        }

    def run(self, job: Job) -> Results:
        pairing, graph = self.pairing, self.pairing.graph
        given = {**job.feed, **job.forced}
        outputs = [
            {"output": graph.output_names.index(name)} if name in graph.output_names
            else self._address(name)
            for name in pairing.outputs
        ]  # fmt: skip
        unknown = (op for op in graph.body.walk() if not (lookup(op.name) or has_lowering(op.name)))
        write_arrays(self.folder / "given.npz", {str(i): a for i, a in enumerate(given.values())})
        self._ask(
            {
                "program": str(self.files.program.absolute()),
                "params": self.files.params and str(self.files.params.absolute()),
                "legacy": self.is_legacy,
                "folder": str(self.folder),
                "given": [self._address(name) for name in given],
                "wanted": [*outputs, *map(self._address, job.watched)],
                "prune": pairing.is_cut,
                "calls": job.calls,
                # Some of Paddle's ops write files or call Python.
                "forbidden": [op.origin.op for op in unknown if op.origin],
            }
        )
        found = read_arrays(self.folder / "wanted.npz")
        if missing := [name for i, name in enumerate(pairing.outputs) if str(i) not in found]:
            raise PaddleUnusable(f"its program has no value for {missing[0]}")
        inner = {
            n: found[str(i)] for i, n in enumerate(job.watched, len(outputs)) if str(i) in found
        }
        return Results([found[str(i)] for i in range(len(outputs))], inner)
