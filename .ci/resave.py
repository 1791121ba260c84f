"""Save corpus cases through oarlock, run them in Paddle 3, and compare with the recorded outputs.

python .ci/resave.py CORPUS/ops.tar.xz CORPUS/flow.tar.xz -k legacy
"""

import argparse
import os
import re
import signal
import sys
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # threads do not survive a fork

import numpy as np
import paddle

import oarlock

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "oarlock-corpus"
VERDICTS = ("pass", "refused", "wrong", "failed")
SECONDS_FOR_A_CASE = 300


def judge(case, mismatch, prefix):
    try:
        oarlock.load(case.model, case.params).save(prefix)
    except oarlock.errors.UnsupportedError as error:
        return "refused", str(error)
    executor = paddle.static.Executor(paddle.CPUPlace())
    for inputs, expected in case.samples():
        program, names, fetches = paddle.static.load_inference_model(prefix, executor)
        feed = {name: inputs[name] for name in names}
        results = executor.run(program, feed, fetches, return_numpy=False)
        for got, want in zip(map(np.array, results), expected, strict=True):
            if reason := mismatch(got, want, case.info):
                return "wrong", reason
    return "pass", ""


def judge_in_child(case, mismatch):
    """Paddle aborts on a program that it does not like."""
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report")
        if (child := os.fork()) == 0:
            signal.alarm(SECONDS_FOR_A_CASE)
            os.dup2(os.open(report, os.O_WRONLY | os.O_CREAT), 2)
            os.dup2(2, 1)
            try:
                verdict, reason = judge(case, mismatch, f"{scratch}/model")
            except Exception as error:
                verdict, reason = "failed", repr(error)
            report.write_text(reason)
            os._exit(100 + VERDICTS.index(verdict))
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) - 100
        verdict = VERDICTS[status] if 0 <= status < len(VERDICTS) else "failed"
        return verdict, " ".join(report.read_text(errors="replace").split())[-300:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="+", type=Path)
    parser.add_argument("-k", default="", help="only cases whose name matches this regex")
    args = parser.parse_args()
    sys.path.insert(0, str(args.suites[0].parent))
    cases, tally = import_module("cases"), Counter()
    paddle.enable_static()
    for case in (case for suite in args.suites for case in cases.load(suite, CACHE)):
        if re.search(args.k, case.name):
            verdict, reason = judge_in_child(case, cases.mismatch)
            tally[verdict] += 1
            if verdict != "pass":
                print(f"{verdict:8} {case.name}: {reason}", flush=True)
    print(f"{tally.total()} cases: " + ", ".join(f"{tally[each]} {each}" for each in VERDICTS))
    return 1 if tally["wrong"] or tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
