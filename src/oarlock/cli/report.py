"""How commands describe a model's interface."""

from __future__ import annotations

import argparse
from collections.abc import Mapping
from typing import TYPE_CHECKING

from oarlock.errors import printable

if TYPE_CHECKING:
    from oarlock.ir import Type


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a folder, a program file or a path prefix")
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
