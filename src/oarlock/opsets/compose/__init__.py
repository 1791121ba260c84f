"""Newer ops and attribute values, composed from what an older opset has.

A rule stays within the onnx dialect, so what it builds is composed in turn. One that declines
leaves the op for `needs.py` to judge.
"""

from __future__ import annotations

from importlib import import_module

from oarlock.ir.rewrite import Rule
from oarlock.opsets.compose.registry import COMPOSITIONS

_FILES = ("math", "layout", "spatial", "scatter", "bits", "doubles", "roi", "quantized", "random")


def compositions_for(opset: int) -> list[Rule]:
    for name in _FILES:
        import_module(f"{__name__}.{name}")
    return [rule for opsets, rule in COMPOSITIONS if opset in opsets]
