"""Runs of reshapes and transposes, as one transpose at most."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, groupby
from typing import NamedTuple

from oarlock.ir import Dim, Op, Shape, Value
from oarlock.ir.dims import exact_quotient, product
from oarlock.ir.rewrite import decline, known, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.costs import is_blocked
from oarlock.optimize.kinds import ELEMENTWISE, RESHAPING, any_of
from oarlock.optimize.sizes import constant_target, reshaped

_MOVING = RESHAPING | {"Transpose"}
_LONGEST_RUN = 12
_TRANSPOSE_COST = 4  # in reshapes


class _Factor:
    """A part of an axis that a whole run moves as one. It is split where a reshape cuts it."""

    def __init__(self, size: Dim) -> None:
        self.size = size
        self.parts: list[_Factor] = []


_Axes = list[list[_Factor]]


def _leaves(factors: list[_Factor]) -> list[_Factor]:
    return [leaf for each in factors for leaf in (_leaves(each.parts) if each.parts else [each])]


def _regrouped(axes: _Axes, shape: Shape) -> _Axes | None:
    """The same factors, in the same order, as the axes of `shape`."""
    rest, grouped = [*chain(*axes)][::-1], _Axes()
    for left in shape:
        grouped.append([])
        while left != 1:
            if not rest or left == 0:
                return None
            factor = rest.pop()
            if (quotient := exact_quotient(left, factor.size)) is not None:
                grouped[-1].append(factor)
                left = quotient
            elif (quotient := exact_quotient(factor.size, left)) is not None:
                factor.parts = [_Factor(left), _Factor(quotient)]
                rest += factor.parts[::-1]
            else:
                return None
    return None if rest else grouped


class _Plan(NamedTuple):
    """Reshape `source` to `shape`, transpose that by `perm`, and reshape the result."""

    source: Value
    shape: Shape
    perm: list[int]

    def cost(self, result: Shape) -> int:
        moved = tuple(self.shape[axis] for axis in self.perm)
        transposes = self.perm != sorted(self.perm)
        return (self.shape != self.source.shape) + _TRANSPOSE_COST * transposes + (moved != result)


def _order(axes: _Axes, wanted: list[_Factor]) -> list[int] | None:
    """The order of whole axes that puts their factors as wanted. Axes of size 1 stay."""
    filled = [axis for axis, factors in enumerate(axes) if factors]
    moved = iter(sorted(filled, key=lambda axis: wanted.index(axes[axis][0])))
    perm = [next(moved) if factors else axis for axis, factors in enumerate(axes)]
    return perm if [each for axis in perm for each in axes[axis]] == wanted else None


def _plans(source: Value, old: _Axes, new: _Axes) -> Iterator[_Plan]:
    """Transposing the axes of the source, those of the result, or the fewest that will do."""

    def sizes(axes: _Axes) -> Shape:
        return tuple(product(factor.size for factor in factors) for factors in axes)

    before, after = [*chain(*old)], [*chain(*new)]
    if (perm := _order(old, after)) is not None:
        yield _Plan(source, source.shape, perm)
    if (back := _order(new, before)) is not None:
        perm = [back.index(axis) for axis in range(len(back))]
        yield _Plan(source, sizes([new[axis] for axis in back]), perm)
    runs = groupby(before, lambda factor: after.index(factor) - before.index(factor))
    fewest = [list(run) for _, run in runs]
    yield _Plan(source, sizes(fewest), _order(fewest, after) or [])


def _best_plans(last: Op) -> Iterator[tuple[int, _Plan]]:
    """From each value in the run, farthest first: a way to the result, and what it saves."""
    value = last.out
    axes = result = [[] if dim == 1 else [_Factor(dim)] for dim in value.shape]
    freed, is_own = 0, True
    sources: list[tuple[Value, _Axes, int, bool]] = []
    while len(sources) < _LONGEST_RUN and (op := value.made_by(*_MOVING)):
        is_own = is_own and (op is last or len(value.users) == 1)
        value = op[0]
        if op.name == "Transpose":
            axes = [axes[op.attrs["perm"].index(axis)] for axis in range(len(axes))]
        elif (regrouped := _regrouped(axes, value.shape)) is not None:
            axes = regrouped
        else:
            break
        freed += is_own * (_TRANSPOSE_COST if op.name == "Transpose" else 1)
        sources.append((value, axes, freed, is_own))
    new = [_leaves(factors) for factors in result]
    for value, axes, freed, is_own in reversed(sources):
        old = [_leaves(factors) for factors in axes]
        if [*chain(*old)] == [*chain(*new)]:
            plans = [_Plan(value, value.shape, list(range(value.rank)))]
        else:
            plans = list(_plans(value, old, new)) if is_own else []
        if plans:
            best = min(plans, key=lambda plan: plan.cost(last.out.shape))
            yield freed - best.cost(last.out.shape), best


def _reshaped_as(b: OnnxBuilder, x: Value, op: Op) -> Value | None:
    """`x` in the shape of the result of `op`."""
    if (out := reshaped(b, x, op.out.shape)) is None and op.name == "Reshape":
        entries = op[1].content or (None,)
        if op.attrs["allowzero"] or (-1 in entries and {0, None}.isdisjoint(entries)):
            return b.Reshape(x, op[1], allowzero=op.attrs["allowzero"])
    return out


@rewrites("Transpose")
def merge_transposes(b: OnnxBuilder, op: Op) -> Value:
    """Transpose once.

    Before:  Transpose(Transpose(x, [0, 2, 1, 3]), [0, 1, 3, 2])
    After:   Transpose(x, [0, 2, 3, 1])
    """
    first = known(op[0].made_by("Transpose"), "no transpose comes before")
    perm = [first.attrs["perm"][axis] for axis in op.attrs["perm"]]
    # A runtime reads a transposed matrix in place, but copies for any other order.
    require(len(op[0].users) == 1 or perm == sorted(perm), "the first transpose has other users")
    return b.transpose(first[0], perm)


@rewrites("Transpose")
def reshape_instead(b: OnnxBuilder, op: Op) -> Value:
    """Copy nothing where only axes of size 1 move.

    Before:  Transpose(x: f32[n, 1, 4, 8], [0, 2, 1, 3])
    After:   Reshape(x, [0, 4, 1, 8])
    """
    order = [axis for axis in op.attrs["perm"] if op[0].shape[axis] != 1]
    require(order == sorted(order), "elements move")
    target = known(constant_target(op[0].shape, op.out.shape), "a size would have to be computed")
    return b.Reshape(op[0], target)


@rewrites(any_of(RESHAPING))
def merge_reshapes(b: OnnxBuilder, op: Op) -> Value:
    """Reshape once, or not at all.

    Before:  Unsqueeze(Reshape(x: f32[n, 6], [0, 2, 3]), [1])
    After:   Reshape(x, [0, 1, 2, 3])
    """
    source = known(op[0].made_by(*RESHAPING), "no reshape comes before")[0]
    if source.shape == op.out.shape:
        return source
    require(len(op[0].users) == 1, "the first reshape has other users")
    return known(_reshaped_as(b, source, op), "a size would have to be computed")


@rewrites(any_of(_MOVING))
def merge_moves(b: OnnxBuilder, op: Op) -> Value:
    """Move elements once, however many reshapes and transposes say where to.

    Before:  Transpose(Reshape(Transpose(x: f32[n, 6, 4], [0, 2, 1]), [0, 4, 2, 3]), [0, 3, 2, 1])
    After:   Transpose(Reshape(x, [0, 2, 3, 4]), [0, 2, 1, 3])
    """
    user = op.out.only_user
    require(user is None or user.name not in _MOVING or user[0] is not op.out, "the run goes on")
    require(op[0].made_by(*_MOVING), "it is one op already")
    for saving, plan in _best_plans(op):
        require(saving > 0, "nothing is saved")
        x = reshaped(b, plan.source, plan.shape)
        if x is not None and (out := _reshaped_as(b, b.transpose(x, plan.perm), op)):
            return out
    decline("the sizes do not divide into one another")


def _unsqueezed(b: OnnxBuilder, x: Value, axes: list[int]) -> Value:
    squeeze = x.made_by("Squeeze")
    return squeeze[0] if squeeze and squeeze[1].as_ints() == axes else b.unsqueeze(x, axes)


@rewrites(any_of(ELEMENTWISE, frozenset(["BatchNormalization"])))
def squeeze_afterwards(b: OnnxBuilder, op: Op) -> Value:
    """Stay in two dimensions between 1-d convolutions, so that they fuse and keep their layout.

    Before:  Relu(Squeeze(Conv(x, w), [2]))
    After:   Squeeze(Relu(Conv(x, w)), [2])
    """
    require(op.out.rank == 3 and len(op.outputs) == 1, "it is not a batch of signals")
    squeezes = [value.op for value in op.operands if value.op and value.op.name == "Squeeze"]
    require(squeezes and is_blocked(squeezes[0][0]), "no convolution comes before")
    axes = known(squeezes[0][1].as_ints(), "the axes are not constant")
    require(axes[0] > 1, "the channels would move")
    inputs = list(op.inputs)
    for i, x in enumerate(inputs[:1] if op.name == "BatchNormalization" else inputs):
        if x is not None and x.rank:
            inputs[i] = _unsqueezed(b, b.unsqueeze(x, range(3 - x.rank)), axes)
    return b.squeeze(b.emit(op.name, inputs, op.attrs)[0], axes)
