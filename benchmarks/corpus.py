"""Reads corpus cases, through the `cases.py` that comes with the corpus."""

from __future__ import annotations

import importlib
import re
import sys
from pathlib import Path
from typing import Any

import numpy as np

CORPUS_CACHE = Path.home() / ".cache" / "oarlock-corpus"  # where its own check.py unpacks it
Case = Any  # the corpus's own class
Feed = dict[str, np.ndarray]


def load_cases(suites: list[Path], pattern: str, cache: Path) -> list[Case]:
    sys.path.append(str(suites[0].resolve().parent))
    load = importlib.import_module("cases").load
    cases = [case for suite in suites for case in load(suite.resolve(), cache)]
    return [case for case in cases if re.search(pattern, case.name)]


def difference(case: Case, got: list[np.ndarray], want: list[np.ndarray]) -> str | None:
    """Why `got` is not `want`, by the case's own tolerance, or None."""
    if len(got) != len(want):
        return f"{len(got)} outputs instead of {len(want)}"
    mismatch = importlib.import_module("cases").mismatch
    return next(filter(None, (mismatch(*pair, case.info) for pair in zip(got, want))), None)


def bench_feed(case: Case) -> Feed:
    """The first sample, repeated along each axis to fill the case's `bench` shapes.

    Noise would not do: token ids must stay in range, and a detector's work depends on its scores.
    """
    feed: Feed = next(case.samples())[0]
    steps = {}  # the length of each sequence, before and after
    for name, shape in case.info["bench"].items():
        steps.update(zip(feed[name].shape[1:2], shape[1:2]))
        for axis, size in enumerate(shape):
            feed[name] = feed[name].take(np.arange(size), axis, mode="wrap")
    for name, array in feed.items():
        if "len" in name and array.ndim == 1 and array.max() in steps:
            feed[name] = np.full_like(array, steps[array.max()])
    return feed
