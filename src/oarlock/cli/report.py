"""What the commands share: how they take a model, and how they report."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from oarlock.errors import OarlockError, UsageError, printable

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


def line(label: str, text: str) -> None:
    print(f"  {label + ':':<8} {printable(text)}")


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
    print(printable(f"wrote {files}, opset {summary.opset}"))
    show_interface(summary.inputs, summary.outputs)
    for note in summary.notes:
        line("note", note)


def show_error(error: OarlockError, prefix: str = "") -> int:
    """Returns the exit status that the error calls for."""
    print(f"error: {prefix}{error}", file=sys.stderr)
    return 2 if isinstance(error, UsageError) else 1
