"""Checking that an ONNX file computes what a Paddle model does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from oarlock.deploy import interface
from oarlock.errors import OarlockError, faults_as_errors
from oarlock.formats.archives import unpacked
from oarlock.formats.files import archive_stem, find_model
from oarlock.ir import Array
from oarlock.pipeline import read_graph
from oarlock.runtime.session import Session, checked_feed
from oarlock.runtime.verify.comparison import Tolerance
from oarlock.runtime.verify.onnx_file import OnnxFile, RunFailed
from oarlock.runtime.verify.pairing import Pairing
from oarlock.runtime.verify.references import Lowering, Paddle, PaddleUnusable, Reference
from oarlock.runtime.verify.samples import PLANS, Plan, seeded_inputs, variations
from oarlock.runtime.verify.trial import Judge, ReferenceFailed, Trial

# A loop may never end on made-up inputs.
_PATIENCE_SECONDS = 60
_UNCHECKED = "the lowering itself went unchecked, which takes a Paddle that runs this model"
Progress = Callable[[str, float], None]


class Verdict(NamedTuple):
    source: str  # the program's name, for the places of its ops
    reference: str
    tolerance: Tolerance
    trials: list[Trial]  # the last is the one that disagrees, if any does
    notes: list[str]

    @property
    def agrees(self) -> bool:
        return self.trials[-1].agrees


def verify(
    model: Path,
    params: Path | None,
    path: Path,
    data: Mapping[str, Array] | None,
    python: str | None,
    progress: Progress = lambda doing, share: None,
) -> Verdict:
    """Hold the ONNX file at `path` against `model`, which the Paddle in `python` runs if it can."""
    graph = read_graph(model, params)
    with faults_as_errors(f"verifying {path}"):
        pairing = Pairing(graph, OnnxFile(path))
        feed = None if data is None else _given_feed(pairing, data)
        against_paddle = None
        if python:
            is_archive = archive_stem(model) and model.is_file()
            found = (
                unpacked(model, params) if is_archive else nullcontext(find_model(model, params))
            )
            with found as files, Paddle(pairing, files, python, feed is None) as paddle:
                try:
                    against_paddle = _verdict(pairing, paddle, feed, progress)
                except (PaddleUnusable, ReferenceFailed) as error:
                    pairing.notes.append(f"{paddle.title} did not run the model: {error.cause}")
                else:
                    if not (how := paddle.known_difference(against_paddle.trials[-1].divergence)):
                        return against_paddle
                    pairing.notes.append(f"{paddle.title} differs, as is known: {how}")
        pairing.notes.append(_UNCHECKED)
        verdict = _verdict(pairing, Lowering(pairing), feed, progress)
        return against_paddle if against_paddle and not verdict.agrees else verdict


def _given_feed(pairing: Pairing, data: Mapping[str, Array]) -> dict[str, Array]:
    """`data` is by the file's names or by the model's, and may hold inputs that were cut off."""
    names = list(pairing.file.inputs)
    if not data.keys() >= set(names) and data.keys() >= set(pairing.inputs):
        names = pairing.inputs
    cut_off = {value.name for value in pairing.graph.inputs} - {*names, *pairing.inputs}
    given = {name: array for name, array in data.items() if name not in cut_off}
    feed = checked_feed(dict(zip(names, pairing.types.values())), given)
    return dict(zip(pairing.inputs, feed.values()))


def _verdict(
    pairing: Pairing, reference: Reference, feed: Mapping[str, Array] | None, progress: Progress
) -> Verdict:
    judge = Judge(pairing, reference)
    progress(doing := f"comparing with {reference.title}", 0.1)
    # A second call shows whether state is carried on rightly.
    last_calls = 2 if pairing.file.state else 1
    if feed is None:
        plan, first = _first_taken(judge, PLANS, 1)
        trials = [first]
        if first.agrees:
            progress(doing, 0.6)
            with suppress(RunFailed, ReferenceFailed, PaddleUnusable):
                trials.append(_first_taken(judge, variations(plan), last_calls)[1])
    else:
        try:
            trials = [judge.trial(feed, 1)]
            if trials[0].agrees and last_calls > 1:
                trials.append(judge.trial(feed, last_calls))
        except RunFailed as error:
            raise OarlockError(
                f"neither the model nor the file takes these inputs: {error.cause}",
                cure="check their sizes and values",
            ) from None
    source = pairing.graph.source
    return Verdict(source, reference.title, judge.tolerance, trials, list(pairing.notes))


def _first_taken(judge: Judge, plans: Iterable[Plan], calls: int) -> tuple[Plan, Trial]:
    """The trial of the first seeded inputs that the reference takes."""
    loops = any(op.name == "while" for op in judge.pairing.part.body.walk())
    patience = _PATIENCE_SECONDS if loops else None
    failures: list[OarlockError] = []
    tried = set()
    for plan in plans:
        feeds = {_fingerprint(feed): feed for feed in _feeds(judge.pairing, plan)}
        for position, (key, feed) in enumerate(feeds.items(), 1):
            if key in tried:
                continue
            tried.add(key)
            try:
                return plan, judge.trial(feed, calls, patience, blames=position == len(feeds))
            except (RunFailed, ReferenceFailed) as error:
                failures.append(error)
    raise next((each for each in failures if isinstance(each, ReferenceFailed)), None) or RunFailed(
        f"no seeded inputs suit the model: {failures[0].cause}",
        cure="give some with --data inputs.npz",
    )


def _fingerprint(feed: Mapping[str, Array]) -> int:
    return hash(tuple((array.shape, array.tobytes()) for array in feed.values()))


def _feeds(pairing: Pairing, plan: Plan) -> Iterator[dict[str, Array]]:
    """The last is the safest. Paddle reads past the end for an index that the file rejects."""
    if pairing.cut_inputs:
        # For inputs in the middle of a model, the ops before them know best what makes sense.
        with suppress(OarlockError):
            yield _computed_feed(pairing, plan)
    yield seeded_inputs(pairing.part, pairing.types, plan)
    yield seeded_inputs(pairing.part, pairing.types, plan._replace(zeros=True))


def _computed_feed(pairing: Pairing, plan: Plan) -> dict[str, Array]:
    head = pairing.graph.clone()
    interface.cut(head, None, pairing.inputs)
    feed = seeded_inputs(head, {value.name: value.type for value in head.inputs}, plan)
    arrays = Session(head, optimize=False).run(feed)
    return checked_feed(pairing.types, dict(zip(pairing.inputs, arrays)))
