"""The definitions of gradient ops, which follow from that of their forward op.

In an op of the first order, `x_grad` is the gradient of `x`. The next order differentiates that op
in turn, and marks its gradients `_grad2`; the third, `_grad3`.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from oarlock.opdefs.definition import OpDef
from oarlock.opdefs.generated.tables import OPS

_ORDERS = {"backward": "grad", "double_backward": "double_grad", "triple_backward": "triple_grad"}


def without_suffix(name: str) -> str:
    """The forward op's name, from that of a gradient op of any order, in either format."""
    return re.sub(r"(_double|_triple|_grad)?_grad$", "", name)


def gradient_name(name: str, order: int) -> str:
    return f"{name}_grad{order if order > 1 else ''}"


def legacy_name(forward: str, order: int) -> str | None:
    """Of an op of higher order. At the first, it is any legacy forward op's name and `_grad`."""
    name: str | None = OPS[forward][list(_ORDERS)[order - 1]].get("legacy")
    return name


@cache
def gradient_ops(forward: str) -> list[OpDef]:
    """In rising order."""
    facts, found = OPS.get(forward, {}), []
    previous = {"name": forward, **facts}
    for order, (key, suffix) in enumerate(_ORDERS.items(), 1):
        if key in facts:
            name = facts[key].get("op", f"{forward}_{suffix}")
            previous = {"name": name, **_differentiated(previous, facts[key], order)}
            found.append(OpDef(name, previous))
    return found


def _differentiated(facts: dict[str, Any], backward: dict[str, Any], order: int) -> dict[str, Any]:
    inputs = {row[0]: row for row in facts.get("inputs", ())}
    results = {name: (name, kind, True) for name, kind, *_ in facts["outputs"]}
    seeds = [(gradient_name(name, order), kind, True) for name, kind, _ in results.values()]
    readable = results | {row[0]: row for row in seeds} | inputs
    reads = [readable[name] for name in backward.get("reads", inputs)]
    tensors = [row for row in reads if row[1].startswith("Tensor")]
    if order > 1:
        reads = [*tensors, *seeds, *(row for row in reads if row not in tensors)]
    attrs = {row[0]: row for row in facts.get("attrs", ())}
    wrt = backward.get("wrt", [row[0] for row in tensors])
    return {
        "family": "backward",
        "forward": facts["name"],
        "order": order,
        "inputs": reads,
        "attrs": [*map(attrs.get, backward.get("attrs", attrs)), *backward.get("adds", ())],
        "outputs": [(gradient_name(name, order), inputs[name][1]) for name in wrt],
        "irrelevant": facts.get("irrelevant", ()),
    }
