"""Compare oarlock with Paddle2ONNX: conversion time, peak memory, and the latency of the result.

    python -m benchmarks CORPUS/published.tar.xz CORPUS/zoo.tar.xz -k 'trained|/cls/'

The peer's environments are installed on first use. They, its converted files and the verdicts on
those files are kept in the cache folder. Results go to the output folder as JSON, Markdown and SVG.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path

from benchmarks import conversion, latency, report
from benchmarks.converters import PEERS, install_peer, our_converter
from benchmarks.corpus import load_cases
from benchmarks.runtimes import EXTRA_RUNTIMES

USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("suites", nargs="+", type=Path, help="corpus archives, with cases.py beside them")
    add("-k", default="", metavar="REGEX", help="only cases whose name matches")
    add("--only", choices=["conversion", "latency"], help="default: both")
    add("--out", type=Path, default=Path("build/benchmarks"), help="default: %(default)s")
    add("--cache", type=Path, default=USER_CACHE / "oarlock-benchmarks", metavar="FOLDER")

    add = parser.add_argument_group("the peer").add_argument
    add("--peers", nargs="+", choices=PEERS, help="default: those given by --env, or else all")
    add(
        "--env",
        action="append",
        default=[],
        metavar="PEER=FOLDER",
        help="use this virtual environment instead of installing one",
    )

    add = parser.add_argument_group("conversion").add_argument
    add("--repeats", type=int, default=5, help="runs of each command (default: %(default)s)")

    add = parser.add_argument_group("latency").add_argument
    add("--threads", type=int, nargs="+", default=[1, 2], help="default: 1 2")
    add(
        "--seconds",
        type=float,
        default=4.0,
        help="time budget for each model and thread count (default: %(default)s)",
    )
    add("--cpu-time", action="store_true", help="for a busy machine: CPU time, one thread only")
    add("--also", nargs="+", default=[], choices=EXTRA_RUNTIMES, help="runtimes to add as columns")

    options = parser.parse_args()
    options.env = dict(entry.partition("=")[::2] for entry in options.env)
    if unknown := sorted(options.env.keys() - PEERS.keys()):
        parser.error(f"--env: {unknown[0]} is not one of {', '.join(PEERS)}")
    options.peers = options.peers or list(options.env or PEERS)
    if options.cpu_time:
        options.threads = [1]
    return options


def main() -> int:
    options = parse_options()
    cases = load_cases(options.suites, options.k, USER_CACHE / "oarlock-corpus")
    if not cases:
        sys.exit(f"no case matches {options.k!r}")
    cache = options.cache.resolve()
    ours = our_converter()
    peers = [install_peer(name, options.env.get(name), cache) for name in options.peers]
    results = report.Results(options, [ours, *peers])
    for case in cases:
        print(case.name, file=sys.stderr, flush=True)
        theirs = [conversion.cached_attempt(peer, case, cache) for peer in peers]
        right = [attempt for attempt in theirs if not attempt.fault]
        with tempfile.TemporaryDirectory() as scratch:
            mine = conversion.attempt(ours, case, Path(scratch))
            results.add_verdicts(case.name, [mine, *theirs])
            if not mine.fault and options.only != "latency":
                results.conversion[case.name] = conversion.measure(
                    case, mine, right, options.repeats
                )
            if not mine.fault and options.only != "conversion" and "bench" in case.info:
                results.latency[case.name] = latency.measure(case, mine, right, options)
        results.write(options.out)
    print(results.markdown())
    return 1 if results.our_faults() else 0


if __name__ == "__main__":
    sys.exit(main())
