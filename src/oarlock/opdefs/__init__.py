"""The definitions of Paddle's ops, from the tables generated from the YAML files beside this."""

from __future__ import annotations

from functools import cache
from typing import Any

from oarlock.opdefs.definition import REQUIRED, Argument, LegacyRule, OpDef
from oarlock.opdefs.generated.tables import LEGACY, OPS

__all__ = ["LEGACY", "OPS", "REQUIRED", "Argument", "LegacyRule", "OpDef", "legacy_rule", "lookup"]


@cache
def lookup(name: str) -> OpDef | None:
    """The definition of an op. `x_` shares that of `x`; `x_grad` is derived from it."""
    if name in OPS:
        return OpDef(name, OPS[name])
    if name.endswith("_") and name[:-1] in OPS and "inplace" in OPS[name[:-1]]:
        return lookup(name[:-1])
    if name.endswith("_grad") and "backward" in OPS.get(name[:-5], ()):
        return OpDef(name, _gradient_facts(name[:-5]))
    return None


@cache
def legacy_rule(name: str) -> LegacyRule | None:
    return LegacyRule(name, **LEGACY[name]) if name in LEGACY else None


def _gradient_facts(forward: str) -> dict[str, Any]:
    facts = OPS[forward]
    backward = facts["backward"]
    inputs = {row[0]: row for row in facts.get("inputs", ())}
    readable = dict(inputs)
    for name, kind, *_ in facts["outputs"]:
        readable.setdefault(name, (name, kind, True))
        readable[f"{name}_grad"] = (f"{name}_grad", kind, True)
    attrs = {row[0]: row for row in facts.get("attrs", ())}
    return {
        "family": "backward",
        "forward": forward,
        "inputs": [readable[name] for name in backward["reads"]],
        "attrs": [
            *(attrs[name] for name in backward.get("attrs", attrs)),
            *backward.get("adds", ()),
        ],
        "outputs": [(f"{name}_grad", inputs[name][1]) for name in backward["wrt"]],
        "irrelevant": facts.get("irrelevant", ()),
    }
