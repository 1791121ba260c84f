"""Making one Python value of two, which come by different paths through a region.

What differs becomes a slot: one result of the `if`, or one value that the `while` carries.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, TypeAlias

import numpy as np

from oarlock.ir import ArrayType, Dim, Type, Value
from oarlock.ir.dims import fresh
from oarlock.tracing.operands import as_array, as_value, is_number, shared_type, type_of
from oarlock.tracing.state import Snapshot
from oarlock.tracing.trace import current
from oarlock.tracing.values import GraphValue, Run, has_run, leaves, rebuilt

ABSENT: Any = object()  # on a path where nothing will read it
_FROZEN: dict[type, Any] = {list: tuple, dict: MappingProxyType}
# Gives the joined value, once its slots have their values.
Recipe: TypeAlias = "Callable[[], Any]"


class Mismatch(Exception):
    """Says how two values differ."""


def _is_tensor(x: Any) -> bool:
    return isinstance(x, GraphValue | np.ndarray | np.generic | int | float)


def _described(x: Any) -> str:
    if isinstance(x, tuple | list | dict):
        return f"a {type(x).__name__} of {len(x)}"
    return "an array" if isinstance(x, np.ndarray) else f"{x!r:.40}"


class Slot:
    """A tensor, or a tensor array for two lists. A size is None if the paths differ in it."""

    def __init__(self, sources: tuple[Any, Any], *, is_list: bool = False) -> None:
        self.sources, self.is_list = sources, is_list
        given = [source for source in sources if source is not ABSENT]
        parts = [item for source in given for item in source] if is_list else given
        if not all(_is_tensor(part) or isinstance(part, Run) for part in parts):
            raise Mismatch("is a list whose length varies, but not one of tensors or numbers")
        self.is_number = all(map(is_number, parts))
        self.dtype = shared_type(*parts)
        types = [Type(*type_of(part)) for part in parts]
        # A number suits any tensor, and one element is the same at any rank.
        tensors = [type for type, part in zip(types, parts) if not is_number(part)]
        rank = max(len(type.shape) for type in types)
        for type in types if is_list else tensors:
            is_single = not is_list and all(size == 1 for each in tensors for size in each.shape)
            if (len(type.shape) != rank and not is_single) or (
                type in tensors and type.dtype is not self.dtype
            ):
                other = next(each for each in types if each != type)
                raise Mismatch(f"is {other} on one path and {type} on another")
        shapes = [type.shape if len(type.shape) == rank else (1,) * rank for type in types]
        self.shape: list[Dim | None] = [
            sizes[0] if len(set(sizes)) == 1 else None for sizes in zip(*shapes)
        ]
        self.made: Any = None

    def type(self) -> Type:
        kind = ArrayType if self.is_list else Type
        return kind(self.dtype, [fresh() if size is None else size for size in self.shape])

    def bind(self, value: Value) -> None:
        if self.is_list:
            self.made = [Run(value, is_number=self.is_number)]
        else:
            self.made = GraphValue(value, is_number=self.is_number)

    def value(self, source: Any) -> Value:
        """A copy of one of the sources, in the slot's type: Paddle would share the very tensor."""
        b, type = current().b, self.type()
        if isinstance(type, ArrayType):
            return as_array(() if source is ABSENT else source, type)
        if source is ABSENT:
            sizes = [size if isinstance(size, int) else 1 for size in self.shape]
            return b.full(shape=sizes, dtype=self.dtype)
        value, rank = as_value(source, self.dtype), len(self.shape)
        return b.assign(value if value.rank == rank else b.reshape(value, [1] * rank))


class Joiner:
    """`sides` has what each path left in the places that it changed."""

    def __init__(self, before: Snapshot, *sides: Mapping[int, Any], shares: bool) -> None:
        self.before, self.sides = before, sides
        self.slots: list[Slot] = []
        # Variables that agree on both paths of a branch can share a slot; in a loop, they may part.
        self._shared: dict[tuple[int, int], tuple[Any, Recipe]] | None = {} if shares else None

    def join(self, first: Any, second: Any) -> Recipe:
        given = [each for each in (first, second) if each is not ABSENT]
        if not given or (given[0] is given[-1] and self._stays(given[0])):
            return lambda: given[0] if given else ABSENT
        if self._shared is None:
            return self._joined(first, second)
        if (key := (id(first), id(second))) not in self._shared:
            self._shared[key] = (first, second), self._joined(first, second)
        return self._shared[key][1]

    def forget(self, count: int) -> None:
        """Drop all but the first `count` slots, after a join that failed."""
        del self.slots[count:]
        if self._shared:
            self._shared.clear()

    def _stays(self, x: Any) -> bool:
        """Whether `x` means the same outside the region."""
        return id(x) in self.before.objects or all(
            leaf.scope.is_open for leaf in leaves(x) if isinstance(leaf, GraphValue | Run)
        )

    def _joined(self, first: Any, second: Any) -> Recipe:
        pair = [side.get(id(x), x) for side, x in zip(self.sides, (first, second))]
        recipe = self.contents(*pair)
        if not (id(first) in self.before.held and id(second) in self.before.held):
            return recipe
        # It is one object or the other, so a change could not reach the right one.
        freeze = _FROZEN.get(type(first))
        return (lambda: freeze(recipe())) if freeze else recipe

    def contents(self, first: Any, second: Any) -> Recipe:
        """A new value for what two values hold."""
        given = [each for each in (first, second) if each is not ABSENT]
        like, other = given[0], given[-1]
        is_plain = type(like) is type(other) and isinstance(like, int | float | str | bytes | range)
        if is_plain and repr(like) == repr(other):
            return lambda: like
        if _is_tensor(like) and _is_tensor(other):
            return self._slot(Slot((first, second)))
        if isinstance(like, dict) and isinstance(other, dict) and like.keys() == other.keys():
            entries = {key: self._members(first, second, key) for key in like}
            return _once(lambda: {key: recipe() for key, recipe in entries.items()})
        if isinstance(like, list | tuple) and isinstance(other, list | tuple):
            if len(like) == len(other) and not (has_run(like) or has_run(other)):
                items = [self._members(first, second, index) for index in range(len(like))]
                return _once(lambda: rebuilt(like, [recipe() for recipe in items]))
            if isinstance(like, list) or isinstance(other, list) or has_run(like):
                lists = [
                    x if x is ABSENT else [side.get(id(item), item) for item in x]
                    for side, x in zip(self.sides, (first, second))
                ]
                return self._slot(Slot((lists[0], lists[1]), is_list=True))
        raise Mismatch(f"is {_described(like)} on one path and {_described(other)} on another")

    def _members(self, first: Any, second: Any, key: Any) -> Recipe:
        return self.join(*(each if each is ABSENT else each[key] for each in (first, second)))

    def _slot(self, slot: Slot) -> Recipe:
        self.slots.append(slot)
        return lambda: slot.made


def _once(make: Recipe) -> Recipe:
    """Two variables that share a list on both paths go on sharing one."""
    made: list[Any] = []

    def recipe() -> Any:
        made[:] = made or [make()]
        return made[0]

    return recipe
