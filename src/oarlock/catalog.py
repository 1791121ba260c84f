"""The list of ops that convert."""

from __future__ import annotations

from typing import NamedTuple

from oarlock.lower.registry import has_lowering
from oarlock.opdefs import LEGACY, OPS
from oarlock.opsets import OLDEST

# The readers turn these into a graph's inputs and outputs.
_INTERFACE = {"data": ["feed"], "fetch": ["fetch"]}


class Entry(NamedTuple):
    name: str
    legacy: list[str]
    min_opset: int


def supported_ops() -> list[Entry]:
    legacy: dict[str, list[str]] = {}
    for name, rule in LEGACY.items():
        legacy.setdefault(rule["target"], []).append(name)
    entries = [Entry(name, names, OLDEST) for name, names in _INTERFACE.items()]
    for name, facts in OPS.items():
        if has_lowering(name):
            opset = facts.get("min_opset", OLDEST)
            entries.append(Entry(name, legacy.get(name, []), opset))
            if "inplace" in facts and f"{name}_" not in OPS and not name.endswith("_"):
                entries.append(Entry(f"{name}_", [], opset))
    return sorted(entries)
