"""The table of inference rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from oarlock.ir import Op, Type

Rule: TypeAlias = "Callable[[Op], Type | list[Type]]"
RULES: dict[str, Rule] = {}


def infers(names: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(names.split(), rule))
        return rule

    return register
