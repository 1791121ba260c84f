"""A progress bar, shown on a terminal once work has taken long enough to need one."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_WIDTH = 30


class ProgressBar:
    def __init__(self, *, hidden: bool = False) -> None:
        self.hidden = hidden or not (sys.stderr and sys.stderr.isatty())
        self.text = ""

    def __call__(self, doing: str, share: float) -> None:
        self.text = f"[{'#' * round(share * _WIDTH):<{_WIDTH}}] {share:4.0%} {doing}"

    @contextmanager
    def shown(self) -> Iterator[None]:
        """A thread draws, since one step can outlast the patience without a word."""
        if self.hidden:
            yield
            return
        import threading

        def draw() -> None:
            pause, width = _PATIENCE_SECONDS, 0
            while not done.wait(pause):
                print(f"\r{(text := self.text):<{width}}", end="", file=sys.stderr, flush=True)
                pause, width = _REDRAW_SECONDS, len(text)
            if width:
                print(f"\r{'':<{width}}\r", end="", file=sys.stderr, flush=True)

        self("reading", 0)
        done = threading.Event()
        (thread := threading.Thread(target=draw, daemon=True)).start()
        try:
            yield
        finally:
            done.set()
            thread.join()
