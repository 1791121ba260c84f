"""The list of ops that convert."""

from __future__ import annotations

from typing import NamedTuple

from oarlock.lower.registry import has_lowering
from oarlock.opdefs import LEGACY, OPS
from oarlock.opdefs.backward import gradient_ops, legacy_name
from oarlock.opsets import OLDEST
from oarlock.opsets.generated.lowest import LOWEST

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
        entries.append(entry := Entry(name, legacy.get(name, []), LOWEST.get(name, OLDEST)))
        if "inplace" in facts and f"{name}_" not in OPS and not name.endswith("_"):
            entries.append(Entry(f"{name}_", [], entry.min_opset))
        entries += gradient_entries(entry)
    return sorted(entries)


def gradient_entries(forward: Entry) -> list[Entry]:
    entries = []
    for op in gradient_ops(forward.name):
        if op.order == 1:
            names = [f"{name}_grad" for name in forward.legacy]
        else:
            names = [name] if (name := legacy_name(forward.name, op.order)) else []
        if has_lowering(op.name):
            entries.append(Entry(op.name, names, LOWEST.get(op.name, forward.min_opset)))
    return entries
