"""Converts a case as a whole process: whether the result is right, and what it cost."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks import stopwatch
from benchmarks.converters import Converter
from benchmarks.corpus import Case, difference
from benchmarks.worker import Worker, WorkerFailed

TIMEOUT_SECONDS = 600


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mib: float


@dataclass(frozen=True)
class Attempt:
    """A converter's file for one case. `fault` says why it is not right."""

    converter: Converter
    model: Path
    fault: str | None


class ConversionFailed(Exception):
    pass


def attempt(converter: Converter, case: Case, folder: Path) -> Attempt:
    model = folder / "model.onnx"
    if not converter.reads(case):
        return Attempt(converter, model, "does not read this format")
    try:
        _convert(converter, case, model)
        fault = _first_difference(case, model)
    except ConversionFailed as error:
        fault = f"failed: {error}"
    except WorkerFailed as error:
        fault = f"invalid: {error}"
    return Attempt(converter, model, fault and " ".join(fault.split())[:300])


def cached_attempt(converter: Converter, case: Case, cache: Path) -> Attempt:
    """`attempt`, made once for each model file and command line."""
    recipe = repr(converter.command(case, Path())).encode() + case.model.read_bytes()
    folder = cache / "models" / case.name / f"{converter.name}-{_digest(recipe)}"
    verdict = folder / "verdict.json"
    if not verdict.exists():
        folder.mkdir(parents=True, exist_ok=True)
        fault = attempt(converter, case, folder).fault
        if fault:
            shutil.rmtree(folder)
            folder.mkdir()
        verdict.write_text(json.dumps(fault))
    return Attempt(converter, folder / "model.onnx", json.loads(verdict.read_text()))


def measure(case: Case, ours: Attempt, peers: list[Attempt], repeats: int) -> dict[str, Any]:
    """The median cost of each converter, over runs that take turns."""
    costs: dict[Converter, list[Cost]] = {each.converter: [] for each in [ours, *peers]}
    for _ in range(repeats):
        for converter, runs in costs.items():
            with tempfile.TemporaryDirectory() as scratch:
                runs.append(_convert(converter, case, Path(scratch, "model.onnx")))
    return {
        converter.name: Cost(*map(median, zip(*runs)))._asdict()
        for converter, runs in costs.items()
    }


def _convert(converter: Converter, case: Case, output: Path) -> Cost:
    with subprocess.Popen(
        [sys.executable, "-I", "-S", stopwatch.__file__, *converter.command(case, output)],
        env=converter.environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        try:
            figures, log = process.communicate(timeout=TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            raise ConversionFailed(f"no result after {TIMEOUT_SECONDS} s") from None
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
    if process.returncode:
        raise RuntimeError(f"cannot start {converter.name}: {log.decode(errors='replace')}")
    status, seconds, cpu_seconds, peak = map(float, figures.split())
    # Paddle2ONNX often exits with 0 and no model.
    if status or not output.exists() or output.stat().st_size == 0:
        raise ConversionFailed(f"exit {status:.0f}: {log.decode(errors='replace')[-250:]}")
    return Cost(seconds, cpu_seconds, peak / 2**20)


def _first_difference(case: Case, model: Path) -> str | None:
    with Worker("onnxruntime", [model], threads=1) as worker:
        for feed, want in case.samples():
            if reason := difference(case, worker.run(feed), want):
                return f"wrong: {reason}"
    return None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
