"""Errors that name the line of the user's code."""

from __future__ import annotations

import linecache
import os
import sys
import sysconfig
import traceback
from functools import cache
from pathlib import Path

import numpy as np

from oarlock.errors import OarlockError

_FOLDERS = Path(__file__).parents[1], *np.__path__
_PACKAGES = "<__array_function__", *(f"{folder}{os.sep}" for folder in _FOLDERS)


class TraceError(OarlockError):
    """A function or op was called in a way that no program can express."""


@cache
def is_library(file: str) -> bool:
    """Whether a source file is oarlock's, NumPy's or Python's own."""
    is_standard = file.startswith((sysconfig.get_path("stdlib") + os.sep, "<frozen "))
    return file.startswith(_PACKAGES) or (is_standard and "-packages" not in file)


def error_here(
    cause: str, cure: str | None = None, *, inputs: str = "", raised: Exception | None = None
) -> TraceError:
    """An error at the innermost line of the user's: of those running, or where `raised` was."""
    frames = list(traceback.walk_tb(raised.__traceback__))[::-1] if raised else []
    lines = [cause]
    for frame, number in [*frames, *traceback.walk_stack(sys._getframe())]:
        if not is_library(file := frame.f_code.co_filename):
            text = linecache.getline(file, number).strip()
            lines.append(f"  where: {file}:{number}" + f": {text}" * bool(text))
            break
    return TraceError("\n".join(lines + [f"  input: {inputs}"] * bool(inputs)), cure=cure)
