"""The definitions of Paddle's ops, from the tables generated from the YAML files beside this."""

from __future__ import annotations

from functools import cache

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
    if name.endswith("_grad"):
        from oarlock.opdefs.backward import gradient_ops, without_suffix

        return next((op for op in gradient_ops(without_suffix(name)) if op.name == name), None)
    return None


@cache
def legacy_rule(name: str) -> LegacyRule | None:
    return LegacyRule(name, **LEGACY[name]) if name in LEGACY else None
