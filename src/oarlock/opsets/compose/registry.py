"""The table of compositions."""

from __future__ import annotations

from collections.abc import Callable

from oarlock.ir.rewrite import Replacement, Rule

# Opset 22 gave some ops a new version, for bfloat16, of which ONNX Runtime has no kernel.
WITHOUT_KERNELS = 22
# Each with the opsets that need it.
COMPOSITIONS: list[tuple[range, Rule]] = []


def composes(
    names: str, *, since: int = 0, below: int = 100
) -> Callable[[Callable[..., Replacement]], Rule]:
    def register(function: Callable[..., Replacement]) -> Rule:
        COMPOSITIONS.append((range(since, below), rule := Rule([names], function)))
        return rule

    return register
