"""`oarlock verify`."""

from __future__ import annotations

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from oarlock.cli.progress import ProgressBar
from oarlock.cli.report import add_model_arguments, line, say
from oarlock.errors import printable

if TYPE_CHECKING:
    from oarlock.runtime.verify import Verdict
    from oarlock.runtime.verify.trial import Trial

_MOST_LISTED = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument("file", metavar="OUT.onnx", type=Path, help="the file to check")
    add_reference_arguments(parser)


def add_reference_arguments(parser: argparse._ActionsContainer) -> None:
    meaning = "an array for each input; default: seeded ones"
    parser.add_argument("--data", type=Path, metavar="inputs.npz", help=meaning)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--paddle", metavar="PYTHON", help="the Python that has Paddle; default: this one")
    add("--no-paddle", action="store_true", help="compare with oarlock's unoptimised lowering")


def verdict_for(model: str, file: Path, args: argparse.Namespace, bar: ProgressBar) -> Verdict:
    from oarlock.runtime.arrays import read_arrays
    from oarlock.runtime.verify import verify

    python = args.paddle or (None if args.no_paddle or not find_spec("paddle") else sys.executable)
    data = read_arrays(args.data) if args.data else None
    return verify(Path(model), Path(args.params) if args.params else None, file, data, python, bar)


def show_verdict(verdict: Verdict, subject: str) -> None:
    outcome = "matches" if verdict.agrees else "DOES NOT MATCH"
    each, overall = verdict.tolerance
    limits = f"{each:g}" if each == overall else f"{overall:g} overall and {each:g} for each value"
    say(printable(f"{subject} {outcome} {verdict.reference} (tolerance {limits})"))
    for trial in verdict.trials:
        _show_trial(trial, verdict.source)
    for note in verdict.notes:
        line("note", note)


def _show_trial(trial: Trial, source: str) -> None:
    inputs = ", ".join(f"{name} {list(array.shape)}" for name, array in trial.inputs.items())
    line("given", (inputs or "no inputs") + (", in a second call" if trial.calls > 1 else ""))
    if trial.failure:
        line("WRONG", f"the file fails on inputs that the model takes: {trial.failure}")
    for name, difference in trial.outputs.items():
        line("output" if difference.agrees else "WRONG", f"{name}: {difference.text}")
    for name, difference in list(trial.wrong_inside.items())[:1]:
        line("WRONG", f"the inner value {name}: {difference.text}")
    if trial.divergence:
        *before, first = dict.fromkeys(op.origin for op in trial.divergence.ops if op.origin)
        line("where", f"the first op that diverges is {first.op} ({first.place(source)})")
        if before:
            listed = ", ".join(f"{each.op} (op {each.position})" for each in before[-_MOST_LISTED:])
            more = f"{len(before) - _MOST_LISTED} others, " * (len(before) > _MOST_LISTED)
            line("or", f"one before it whose result the file does not name: {more}{listed}")


def run(args: argparse.Namespace) -> int:
    with (bar := ProgressBar()).shown():
        verdict = verdict_for(args.model, args.file, args, bar)
    show_verdict(verdict, str(args.file))
    return 0 if verdict.agrees else 1
