"""Runs of ops that scale and shift each channel by constants, read as one."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from oarlock.ir import F32, F64, Array, Op, Value
from oarlock.ir.rewrite import known, require

AFFINE_OPS = "Add|BatchNormalization|Div|Mul|Sub"
_NAMES = frozenset(AFFINE_OPS.split("|"))
_ONE, _ZERO = np.ones(1), np.zeros(1)


class Affine(NamedTuple):
    """`source * scale + shift`. Both are float64 vectors, of one element or one a channel."""

    source: Value
    scale: Array
    shift: Array
    length: int  # how many ops spell it

    @property
    def scales(self) -> bool:
        return bool((self.scale != 1).any())

    @property
    def shifts(self) -> bool:
        return bool(self.shift.any())


def _source(op: Op, axis: int) -> Value | None:
    """The input that `op` scales or shifts along `axis`, if that is all it does."""
    if op.name not in _NAMES or op.out.dtype not in (F32, F64) or not 0 <= axis < op.out.rank:
        return None
    if op.name == "BatchNormalization":
        fixed = all(value.data is not None for value in op.operands[1:])
        return op[0] if fixed and axis == 1 and not op.attrs["training_mode"] else None
    x, other = op[0], op[1]
    if other.data is None and op.name != "Div":
        x, other = other, x
    if other.data is None or x.data is not None or other.rank > x.rank:
        return None
    size, along = other.data.size, axis - x.rank + other.rank
    per_channel = along >= 0 and size > 1 and other.shape[along] == size == x.shape[axis]
    return x if size == 1 or per_channel else None


def _vector(value: Value) -> Array:
    assert value.data is not None
    return value.data.array().astype(np.float64).reshape(-1)


def _step(op: Op, source: Value) -> tuple[Array, Array]:
    if op.name == "BatchNormalization":
        gain, bias, mean, variance = map(_vector, op.operands[1:])
        scale = gain / np.sqrt(variance + op.attrs["epsilon"])
        return scale, bias - mean * scale
    first = op[0] is source
    number = _vector(op[1 if first else 0])
    if op.name == "Add":
        return _ONE, number
    if op.name == "Sub":
        return (_ONE, -number) if first else (-_ONE, number)
    return number if op.name == "Mul" else 1 / number, _ZERO


def run_before(value: Value, axis: int = 1) -> tuple[list[Op], Value]:
    """The ops, last first, of the longest run that ends in `value`; and the run's input."""
    ops: list[Op] = []
    while value.op is not None and (not ops or len(value.users) == 1):
        if (source := _source(value.op, axis)) is None:
            break
        ops.append(value.op)
        value = source
    return ops, value


def run_ending_at(op: Op, axis: int = 1) -> tuple[list[Op], Value]:
    """As `run_before`. Declines unless the run ends here, so that it is folded in one go."""
    require(_source(op, axis), "it is not a constant scale or shift of each channel")
    user = op.out.only_user
    require(user is None or _source(user, axis) is None, "the run goes on")
    return run_before(op.out, axis)


def combined(ops: list[Op], source: Value) -> Affine:
    """What a run computes. Declines for infinities, which would turn sums into NaN."""
    require(ops, "there is no scale or shift")
    scale, shift, value = _ONE, _ZERO, source
    with np.errstate(all="ignore"):
        for op in reversed(ops):
            factor, term = _step(op, value)
            scale, shift, value = scale * factor, shift * factor + term, op.out
        largest = (np.abs(scale) + np.abs(shift)).max()
    require(largest < 1e18, "a constant is huge or not finite")
    return Affine(source, scale, shift, len(ops))


def only_producer(value: Value, *names: str) -> Op:
    """The op of one of these names that gives `value`, which must have no other user."""
    op = known(value.made_by(*names), f"no {' or '.join(names)} comes before")
    require(len(value.users) == 1, f"the result of the {op.name} has other users")
    return op
