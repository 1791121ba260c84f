"""Gradients of padding."""

from __future__ import annotations

from collections.abc import Mapping

from oarlock.autodiff.builder import RuleBuilder, Size
from oarlock.autodiff.indexing import copied
from oarlock.autodiff.registry import Again, gradient
from oarlock.ir import Value


def _inner(b: RuleBuilder, x: Value, grad: Value, befores: Mapping[int, Size]) -> Value:
    return b.narrow(grad, {axis: (start, b.dim(x, axis)) for axis, start in befores.items()})


@gradient("pad")
def pad(b: RuleBuilder, x: Value, out_grad: Value, *, paddings: list[int]) -> Value:
    return _inner(b, x, out_grad, dict(enumerate(paddings[::2]))) if x.rank else out_grad


@gradient("pad3d")
def pad3d(
    b: RuleBuilder,
    x: Value,
    paddings: Value,
    out_grad: Value,
    again: Again,
    *,
    mode: str,
    data_format: str,
) -> Value:
    if mode != "constant":
        return copied(b, x, out_grad, again)
    befores = {data_format.index(name): b.pick(paddings, 0, 2 * i) for i, name in enumerate("WHD")}
    return _inner(b, x, out_grad, befores)
