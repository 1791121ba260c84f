"""What the commands share: how they take a model, and how they report."""

from __future__ import annotations

import argparse
import errno
import os
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from oarlock.errors import OarlockError, OutputError, UsageError, printable

if TYPE_CHECKING:
    from oarlock.ir import Type
    from oarlock.pipeline import Summary


def add_model_arguments(parser: argparse.ArgumentParser, *, several: bool = False) -> None:
    meaning = "a folder, a program file, a path prefix, or a .tar or .zip"
    if several:
        parser.add_argument("models", metavar="MODEL", nargs="+", help=meaning)
    else:
        parser.add_argument("model", metavar="MODEL", help=meaning)
    parser.add_argument(
        "--params", metavar="FILE", help="the parameters, if not beside the program"
    )


def say(text: str = "", end: str = "\n") -> None:
    """Print at once. If the reader has left, as `head` does, the work and its status stand."""
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports the latter
            raise OutputError(f"cannot write to standard output: {error.strerror}") from None


def keeping_clear_of(output: str | Path) -> AbstractContextManager[object]:
    """If the output is standard output itself, what is said goes to standard error."""
    with suppress(OSError, ValueError, AttributeError):
        if os.path.samestat(os.fstat(sys.stdout.fileno()), Path(output).stat()):
            return redirect_stdout(sys.stderr)
    return nullcontext()


def complain(text: str) -> None:
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def line(label: str, text: str) -> None:
    say(f"  {label + ':':<8} {printable(text)}")


def dims(type: Type) -> list[int]:
    return [dim if isinstance(dim, int) else -1 for dim in type.shape]


def show_interface(inputs: Mapping[str, Type], outputs: Mapping[str, Type]) -> None:
    for label, types in (("input", inputs), ("output", outputs)):
        for name, type in types.items():
            line(label, f"{name} {type.dtype.name} {dims(type)}")


def size_text(size: int) -> str:
    for unit, scale in (("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if size >= scale:
            return f"{size / scale:.1f} {unit}"
    return f"{size} bytes"


def show_summary(summary: Summary) -> None:
    files = " and ".join(f"{path} ({size_text(size)})" for path, size in summary.files.items())
    say(printable(f"wrote {files}, opset {summary.opset}"))
    show_interface(summary.inputs, summary.outputs)
    for note in summary.notes:
        line("note", note)


def show_error(error: OarlockError, prefix: str = "") -> int:
    """Returns the exit status that the error calls for."""
    complain(f"error: {printable(prefix)}{error}")
    return 2 if isinstance(error, UsageError) else 1
