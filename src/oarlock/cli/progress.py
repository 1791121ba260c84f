"""A progress bar, shown on a terminal once work has taken long enough to need one."""

from __future__ import annotations

import sys
import time

_PATIENCE_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_WIDTH = 30


class ProgressBar:
    def __init__(self, *, hidden: bool = False) -> None:
        self.next_draw = time.monotonic() + (float("inf") if hidden else _PATIENCE_SECONDS)
        self.shown = 0

    def __call__(self, doing: str, share: float) -> None:
        if time.monotonic() >= self.next_draw and sys.stderr.isatty():
            self.next_draw = time.monotonic() + _REDRAW_SECONDS
            text = f"[{'#' * round(share * _WIDTH):<{_WIDTH}}] {share:4.0%} {doing}"
            print(f"\r{text:<{self.shown}}", end="", file=sys.stderr, flush=True)
            self.shown = len(text)

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *error: object) -> None:
        if self.shown:
            print(f"\r{'':<{self.shown}}\r", end="", file=sys.stderr, flush=True)
            self.shown = 0
