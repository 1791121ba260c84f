"""Merging ops that compute the same thing."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from oarlock.ir import Block, Graph, Op, Tensor, Value

RANDOM_OPS = frozenset(["Dropout", "Multinomial", "RandomNormalLike", "RandomUniformLike"])
_LARGEST_COMPARED = 64


def merge_duplicates(graph: Graph) -> None:
    """Compute each thing once.

    Before:  Add(Exp(x), Exp(x))
    After:   e = Exp(x); Add(e, e)
    """
    _merge(graph.body, {}, {})


def _hashable(attribute: Any) -> Hashable:
    if isinstance(attribute, Tensor):
        return attribute.dtype, attribute.shape, attribute.array().tobytes()
    return tuple(attribute) if isinstance(attribute, list) else attribute


def _merge(block: Block, visible: dict[Hashable, Op], keys: dict[Value, Hashable]) -> None:
    def identity(value: Value | None) -> Hashable:
        if value is None or value.data is None or value.data.size > _LARGEST_COMPARED:
            return value
        if value not in keys:
            keys[value] = _hashable(value.data)
        return keys[value]

    outer = len(visible)
    for op in block.ops:
        for region in op.regions:
            _merge(region, visible, keys)
        if op.regions or op.name in RANDOM_OPS:
            continue
        key = (
            op.name,
            *map(identity, op.inputs),
            *((k, _hashable(v)) for k, v in op.attrs.items()),
        )
        if (first := visible.setdefault(key, op)) is not op:
            for old, new in zip(op.outputs, first.outputs, strict=True):
                old.replace_uses(new)
            op.erase()
    while len(visible) > outer:
        visible.popitem()
