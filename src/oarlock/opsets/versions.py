"""The form that an op has in an opset."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

from oarlock.opsets.generated.history import HISTORY


class Version(NamedTuple):
    since: int
    inputs: tuple[tuple[str, str], ...]  # type variable, and the element types that it allows
    outputs: tuple[str, ...]  # type variables
    attrs: dict[str, Any]  # defaults


@cache
def version_at(name: str, opset: int) -> Version:
    since, inputs, outputs, attrs = [row for row in HISTORY[name] if row[0] <= opset][-1]
    return Version(since, inputs, outputs, dict(attrs))
