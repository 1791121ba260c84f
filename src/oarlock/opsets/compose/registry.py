"""The table of compositions."""

from __future__ import annotations

from collections.abc import Callable

from oarlock.ir.rewrite import Replacement, Rule

EVERY_OPSET = 100  # for a form that runtimes get wrong
# Each with the opset from which it is not needed.
COMPOSITIONS: list[tuple[int, Rule]] = []


def composes(names: str, *, below: int) -> Callable[[Callable[..., Replacement]], Rule]:
    def register(function: Callable[..., Replacement]) -> Rule:
        COMPOSITIONS.append((below, rule := Rule([names], function)))
        return rule

    return register
