"""Legacy gradient ops, whose rules follow from those of their forward ops."""

from __future__ import annotations

from oarlock.opdefs import LegacyRule, legacy_rule, lookup


def inherited_rule(type: str) -> LegacyRule | None:
    forward = legacy_rule(type.removesuffix("_grad"))
    if forward is None or forward.by or lookup(f"{forward.target}_grad") is None:
        return None
    names = {f"{old}@GRAD": f"{new}_grad" for old, new in forward.names.items()}
    names |= {**forward.names, "XShape": "x"}
    return forward._replace(op=type, target=f"{forward.target}_grad", names=names)
