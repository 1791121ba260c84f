"""Times each converter's file at the case's `bench` shapes, the files taking turns."""

from __future__ import annotations

import argparse
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.conversion import Attempt
from benchmarks.corpus import Case, bench_feed, difference
from benchmarks.worker import Worker, WorkerFailed

TURN_SECONDS = 0.05
FEWEST_TURNS = 3
# A thread pool spins for a moment after its last call, on a core that the next model needs.
SETTLE_SECONDS = 0.03


def measure(
    case: Case, ours: Attempt, peers: list[Attempt], options: argparse.Namespace
) -> list[dict[str, Any]]:
    """A record for each runtime, converter and thread count, with `ms` or else a `fault`."""
    entries = {
        (runtime, each.converter.name): [each.model]
        for runtime in ["onnxruntime", *options.also]
        if runtime != "paddle"
        for each in [ours, *peers]
    }
    if "paddle" in options.also:
        entries["paddle", "none"] = [path for path in (case.model, case.params) if path]
    return [
        {"runtime": runtime, "converter": converter, "threads": threads, **outcome}
        for threads in options.threads
        for (runtime, converter), outcome in _race(case, entries, threads, options).items()
    ]


def _race(
    case: Case,
    entries: dict[tuple[str, str], list[Path]],
    threads: int,
    options: argparse.Namespace,
) -> dict[tuple[str, str], dict[str, Any]]:
    feed, (sample, want) = bench_feed(case), next(case.samples())
    outcomes: dict[tuple[str, str], dict[str, Any]] = {}
    workers = {}
    with ExitStack() as stack:
        for key, files in entries.items():
            worker = stack.enter_context(Worker(key[0], files, threads))
            try:
                # Every file is known to be right in ONNX Runtime, but not in the others.
                if key[0] != "onnxruntime" and (why := difference(case, worker.run(sample), want)):
                    raise WorkerFailed(f"wrong: {why}")
                worker.run(feed)
                worker.run(feed)  # runtimes plan their memory on the second call
                workers[key] = worker
            except WorkerFailed as error:
                outcomes[key] = {"fault": " ".join(str(error).split())[:300]}
        durations: dict[tuple[str, str], list[float]] = {key: [] for key in workers}
        turns, deadline = 0, time.perf_counter() + options.seconds
        while workers and (turns < FEWEST_TURNS or time.perf_counter() < deadline):
            for key, worker in workers.items():
                if threads > 1:
                    time.sleep(SETTLE_SECONDS)
                durations[key] += worker.time(TURN_SECONDS, options.cpu_time)
            turns += 1
    for key, calls in durations.items():
        outcomes[key] = {"ms": 1000 * median(calls), "calls": len(calls)}
    return outcomes
