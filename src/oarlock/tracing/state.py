"""The Python objects that a region can reach, so that what it changes is found and taken back."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from operator import is_
from types import (
    BuiltinMethodType,
    CellType,
    CodeType,
    FunctionType,
    MappingProxyType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any, NamedTuple

import numpy as np

from oarlock.ir import Array
from oarlock.tracing.lines import is_library
from oarlock.tracing.trace import current, refuse
from oarlock.tracing.values import GraphValue

_ATOMS = frozenset([int, float, bool, str, bytes, type(None)])
UNSET: Any = object()  # what a variable holds before it is first set


class Lost(NamedTuple):
    """What a variable holds if its paths disagree. To Python it is unset, so reading it fails."""

    name: str
    reason: str
    cell: CellType


def contents(place: Any) -> Any:
    """A copy of what a variable's cell, a list, a dict or a graph value holds now."""
    if isinstance(place, CellType):
        try:
            return place.cell_contents
        except ValueError:
            return current().unbound.get(id(place), UNSET)
    if isinstance(place, GraphValue):
        return place.twin()
    return list(place) if isinstance(place, list) else dict(place)


def store(place: Any, held: Any) -> None:
    if isinstance(place, CellType):
        place.cell_contents, unbound = held, current().unbound
        unbound.pop(id(place), None)
        if held is UNSET or isinstance(held, Lost):
            del place.cell_contents
        if isinstance(held, Lost):
            unbound[id(place)] = held
    elif isinstance(place, GraphValue):
        place.become(held)
    elif isinstance(place, list):
        place[:] = held
    else:
        place.clear()
        for key, item in held.items():
            place[key] = item


def are_same(first: Iterable[Any], second: Iterable[Any]) -> bool:
    first, second = list(first), list(second)
    return len(first) == len(second) and all(map(is_, first, second))


def _still_holds(place: Any, held: Any) -> bool:
    if isinstance(place, CellType):
        return contents(place) is held
    if isinstance(place, GraphValue):
        return place.value is held.value
    return are_same(place, held) and (
        isinstance(place, list) or are_same(place.values(), held.values())
    )


@lru_cache(4096)
def _names_in(code: CodeType) -> frozenset[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return frozenset(code.co_names).union(*inner)


def _is_users(kind: type) -> bool:
    module = str(getattr(kind, "__module__", "builtins"))
    file = getattr(sys.modules.get(module), "__file__", None)
    return not is_library(file) if file else module not in sys.builtin_module_names


class Snapshot:
    """Places, whose changes a program can express, and other objects, which must not change."""

    def __init__(self, *roots: Any) -> None:
        self.objects: dict[int, Any] = {}
        self.names: dict[int, str] = {}  # of the variable through which each was found
        self.held: dict[int, Any] = {}  # by the id of each place
        self._watched: list[tuple[str, Callable[[], Iterable[Any]], list[Any]]] = []
        self._arrays: list[Array] = []
        self._pending = deque(("an object", root) for root in roots)
        while self._pending:
            name, found = self._pending.popleft()
            if id(found) not in self.objects:
                self.objects[id(found)], self.names[id(found)] = found, name
                inner = self._visit(name, found)
                self._pending += [(name, each) for each in inner if type(each) not in _ATOMS]

    def _watch(self, name: str, read: Callable[[], Iterable[Any]]) -> list[Any]:
        self._watched.append((name, read, before := list(read())))
        return before

    def _visit(self, name: str, found: Any) -> Iterable[Any]:
        """Record an object, and give those that it leads to."""
        if isinstance(found, CellType | GraphValue | list | dict):
            held = self.held[id(found)] = contents(found)
            if isinstance(found, GraphValue):
                return (found.base or ())[:1]
            if isinstance(found, CellType):
                return () if isinstance(held, Lost) else [held]
            return held.values() if isinstance(held, dict) else held
        if isinstance(found, tuple):
            return found
        if isinstance(found, set | deque | bytearray):
            return self._watch(name, lambda: found)
        if isinstance(found, np.ndarray):
            self._arrays += [found] * found.flags.writeable
        elif isinstance(found, FunctionType):
            self._visit_function(found)
            return [found.__defaults__, found.__kwdefaults__, vars(found)]
        elif isinstance(found, MethodType | BuiltinMethodType):
            return [found.__self__, getattr(found, "__func__", None)]
        elif isinstance(found, partial):
            return [found.func, found.args, found.keywords]
        elif isinstance(found, staticmethod | classmethod | property):
            return [getattr(found, part, None) for part in ("__func__", "fget", "fset")]
        elif isinstance(found, MappingProxyType):
            return found.values()
        elif isinstance(found, type):
            if _is_users(found):
                return [*self._watch(name, vars(found).values), *found.__bases__]
        elif isinstance(found, SimpleNamespace) or _is_users(type(found)):
            members = (each for kind in type(found).__mro__ for each in vars(kind).values())
            slots = [each.__name__ for each in members if type(each) is MemberDescriptorType]
            values = self._watch(name, lambda: [getattr(found, slot, None) for slot in slots])
            return [getattr(found, "__dict__", None), type(found), *values]
        return ()

    def _visit_function(self, function: FunctionType) -> None:
        code = function.__code__
        self._pending += zip(code.co_freevars, function.__closure__ or ())
        if is_library(code.co_filename):
            return
        names, spaces = _names_in(code), [function.__globals__]
        is_installed = "-packages" in code.co_filename
        for space in spaces:
            for name in names.intersection(space):
                (found,) = self._watch(name, partial(_entry, space, name))
                if is_installed and (callable(found) or isinstance(found, ModuleType)):
                    continue  # or this would walk whole libraries
                if not isinstance(found, ModuleType):
                    self._pending.append((name, found))
                elif not is_library(getattr(found, "__file__", None) or __file__):
                    spaces += [vars(found)] * all(vars(found) is not each for each in spaces)

    @contextmanager
    def changes(self) -> Iterator[dict[int, Any]]:
        """Collects what each place that is changed meanwhile holds, and then undoes the change."""
        changes: dict[int, Any] = {}
        # Comparing weights would be slow; this way a write fails on its own line.
        for array in self._arrays:
            array.flags.writeable = False
        try:
            yield changes
        finally:
            for array in sorted(self._arrays, key=lambda array: array.base is not None):
                with suppress(ValueError):  # a view of an array that an outer region froze
                    array.flags.writeable = True
            for key, held in self.held.items():
                if not _still_holds(place := self.objects[key], held):
                    changes[key] = contents(place)
                    store(place, held)
        outer = [self.names[key] for key in changes if outlives_the_call(self.objects[key])]
        for name in self.changed_for_good() + outer:
            raise refuse(
                f"`{name}` is changed in a branch or loop that depends on a tensor, and the"
                " program cannot change it",
                "keep such state in variables, lists, dicts or plain objects that the traced"
                " function itself makes, and return it",
            )

    def changed_for_good(self) -> list[str]:
        """The names that lead to objects whose changes cannot be undone."""
        return [name for name, read, before in self._watched if not are_same(read(), before)]


def outlives_the_call(found: Any) -> bool:
    trace = current()
    if trace.outliving is None:
        trace.outliving = Snapshot(*trace.roots).objects
    return id(found) in trace.outliving


def _entry(space: dict[str, Any], name: str) -> list[Any]:
    return [space.get(name)]
