"""Check the options for deploying on the models of the corpus.

    python -m benchmarks.deployment CORPUS/published.tar.xz CORPUS/zoo.tar.xz

Each check prints the models that do not pass, and then its share. The exit status is 1 if a model
fails and converting it did not say so.
"""

from __future__ import annotations

import argparse
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib.metadata import packages_distributions, version
from pathlib import Path
from typing import NamedTuple

import numpy as np

import oarlock
from benchmarks.corpus import CORPUS_CACHE, Case, difference, load_cases
from benchmarks.worker import Worker, WorkerFailed
from oarlock.deploy.interface import before_nms
from oarlock.pipeline import Summary, read_graph

IMAGE_MODELS = "/(cls|seg|ocr|trained|wild)/"


class Outcome(NamedTuple):
    verdict: str  # pass, reported, fail, or skip
    reason: str = ""


def judged(fault: str | None) -> Outcome:
    return Outcome("fail", fault) if fault else Outcome("pass")


def convert_fixed(case: Case, path: Path, **options: object) -> Summary:
    """Convert for the shapes of the first sample."""
    feed, _ = next(case.samples())
    shapes = {name: array.shape for name, array in feed.items()}
    return oarlock.convert(case.model, path, params=case.params, input_shapes=shapes, **options)


def has_control_flow(case: Case) -> bool:
    return any(op.regions for op in read_graph(case.model, case.params).body.ops)


def run(runtime: str, path: Path, case: Case) -> list[np.ndarray]:
    with Worker(runtime, [path], threads=1) as worker:
        return worker.run(next(case.samples())[0])


def check_static(case: Case, path: Path) -> Outcome:
    """With fixed shapes, the outputs are static and no Shape op is left."""
    import onnx

    if has_control_flow(case):
        return Outcome("skip")
    summary = convert_fixed(case, path)
    for name, type in summary.outputs.items():
        if not all(isinstance(size, int) for size in type.shape):
            return Outcome("fail", f"{name} is {type}")
    has_shape = any(node.op_type == "Shape" for node in onnx.load(path).graph.node)
    return judged("a Shape op is left" if has_shape else None)


def check_cut(case: Case, path: Path) -> Outcome:
    """A detector cut before its NMS gives the tensors that Paddle has there."""
    from oarlock.runtime.verify import verify

    if not (names := before_nms(read_graph(case.model, case.params))):
        return Outcome("skip")
    if list(convert_fixed(case, path, outputs=names).outputs) != names:
        return Outcome("fail", "the outputs have other names")
    verdict = verify(case.model, case.params, path, next(case.samples())[0], sys.executable)
    if not verdict.reference.startswith("Paddle"):
        return Outcome("fail", "; ".join(verdict.notes))
    return judged(None if verdict.agrees else f"it differs from {verdict.reference}")


def check_fp16(case: Case, path: Path) -> Outcome:
    """--fp16 halves a float model, which still runs and, if trained, predicts the same."""
    oarlock.convert(case.model, path, params=case.params)
    whole = path.stat().st_size
    oarlock.convert(case.model, path, params=case.params, fp16=True)
    if whole > 4e6 and "/quant/" not in case.name and path.stat().st_size > 0.55 * whole:
        return Outcome("fail", f"it has {path.stat().st_size / whole:.0%} of the size")
    with Worker("onnxruntime", [path], threads=1) as worker:
        for feed, wanted in case.samples():
            for got, want in zip(worker.run(feed), wanted, strict=True):
                if got.dtype != want.dtype or np.isfinite(want).all() > np.isfinite(got).all():
                    return Outcome("fail", "an output has another type, or overflows")
                if "/trained/" in case.name and (fault := changed_prediction(got, want)):
                    return Outcome("fail", fault)
    return Outcome("pass")


def changed_prediction(got: np.ndarray, want: np.ndarray) -> str | None:
    """For what PaddleOCR's models give: a map of text, probabilities of classes, or boxes."""
    if got.shape != want.shape:
        return f"shape {got.shape} instead of {want.shape}"
    if want.ndim == 4:
        changed = np.mean((got > 0.3) != (want > 0.3))
        return f"{changed:.2%} of the pixels change side" if changed > 0.001 else None
    if np.allclose(want.sum(-1), 1, atol=0.01):
        return "a class changes" if (got.argmax(-1) != want.argmax(-1)).any() else None
    return "a box moves by over 1% of the image" if np.abs(got - want).max() > 0.01 else None


def check_target(target: str, case: Case, path: Path) -> Outcome:
    """With --target and fixed shapes, the runtime loads the model and gives Paddle's outputs."""
    if has_control_flow(case):
        return Outcome("skip")
    release = "OpenVINO"
    if target == "opencv":
        release = f"OpenCV {version(packages_distributions()['cv2'][0]).partition('.')[0]}"
    notes = convert_fixed(case, path, target=target).notes
    want = next(case.samples())[1]
    try:
        got = run(target, path, case)
        if target == "opencv":
            got = [as_declared(*pair, release) for pair in zip(got, want, strict=True)]
        fault = difference(case, got, want)
    except WorkerFailed as error:
        fault = " ".join(str(error).split())[-200:]
    reports = [note for note in notes if note.startswith(f"{release} cannot take")]
    return Outcome("reported", reports[0]) if fault and reports else judged(fault)


def as_declared(got: np.ndarray, want: np.ndarray, release: str) -> np.ndarray:
    """OpenCV adds axes to a scalar; release 4 does to a vector too, and gives only floats."""
    is_old = release == "OpenCV 4"
    if want.ndim <= is_old and got.size == want.size:
        got = got.reshape(want.shape)
    return got.astype(want.dtype) if is_old and (got == got.astype(want.dtype)).all() else got


# Each with the cases that it is for, unless -k chooses others.
CHECKS: dict[str, tuple[Callable[[Case, Path], Outcome], str]] = {
    "static": (check_static, IMAGE_MODELS),
    "cut": (check_cut, "/det/"),
    "fp16": (check_fp16, ""),
    "opencv": (partial(check_target, "opencv"), IMAGE_MODELS),
    "openvino": (partial(check_target, "openvino"), IMAGE_MODELS),
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.deployment",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("suites", nargs="+", type=Path, help="corpus archives, with cases.py beside them")
    add("-k", metavar="REGEX", help="the cases; default: those that each check is for")
    add("--only", nargs="+", choices=CHECKS, default=list(CHECKS), help="default: every check")
    add("--cache", type=Path, default=CORPUS_CACHE, metavar="FOLDER")
    return parser.parse_args()


def main() -> int:
    options, status = parse_options(), 0
    cases = load_cases(options.suites, "", options.cache)
    with tempfile.TemporaryDirectory() as folder:
        for name in options.only:
            (check, pattern), counts = CHECKS[name], Counter[str]()
            for case in cases:
                if not re.search(options.k or pattern, case.name):
                    continue
                try:
                    verdict, reason = check(case, Path(folder, "model.onnx"))
                except (oarlock.OarlockError, WorkerFailed) as error:
                    verdict, reason = "fail", str(error)
                counts[verdict] += 1
                if reason:
                    print(f"  {verdict:8} {case.name}: {reason}", flush=True)
            total = counts.total() - counts["skip"]
            print(
                f"{name}: {counts['pass']} of {total} pass, {counts['reported']} are reported "
                f"when converting, {counts['fail']} fail",
                flush=True,
            )
            status |= counts["fail"] > 0
    return status


if __name__ == "__main__":
    sys.exit(main())
