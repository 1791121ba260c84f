"""Keeps one model open in a process of its own, so that a runtime's crash loses one figure."""

from __future__ import annotations

import multiprocessing
import os
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.corpus import Feed
from benchmarks.runtimes import RUNTIMES

TIMEOUT_SECONDS = 600


class WorkerFailed(Exception):
    pass


class Worker:
    def __init__(self, runtime: str, files: list[Path], threads: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, runtime, files, threads))
        self._process.start()
        far_end.close()

    def __enter__(self) -> Worker:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join()

    def run(self, feed: Feed) -> list[np.ndarray]:
        return list(self._ask(feed))

    def time(self, seconds: float, cpu_time: bool) -> list[float]:
        """The duration of each call on the latest feed, for about `seconds`."""
        return list(self._ask((seconds, cpu_time)))

    def _ask(self, request: object) -> Any:
        try:
            self._pipe.send(request)
            if not self._pipe.poll(TIMEOUT_SECONDS):
                raise WorkerFailed(f"no answer after {TIMEOUT_SECONDS} s")
            answer = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerFailed("the runtime crashed") from None
        if isinstance(answer, WorkerFailed):
            raise answer
        return answer


def _serve(pipe: Connection, runtime: str, files: list[Path], threads: int) -> None:
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    os.dup2(silence, 2)
    try:
        feed = pipe.recv()
        run = RUNTIMES[runtime](files, threads)
        pipe.send(run(feed))
        while True:
            request = pipe.recv()
            if isinstance(request, dict):
                feed = request
                pipe.send(run(feed))
                continue
            seconds, cpu_time = request
            clock = time.process_time if cpu_time else time.perf_counter
            durations: list[float] = []
            while sum(durations) < seconds:
                start = clock()
                run(feed)
                durations.append(clock() - start)
            pipe.send(durations)
    except Exception as error:
        pipe.send(WorkerFailed(f"{type(error).__name__}: {error}"))
