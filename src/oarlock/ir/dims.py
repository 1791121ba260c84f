"""Symbolic sizes: polynomials over sizes that are known only at run time.

Two dims that compare equal are equal on every run. Unequal ones may or may not be.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import TypeAlias
from weakref import WeakValueDictionary

_serials = itertools.count()
# Beyond this a polynomial says nothing useful, and products of them would grow without bound.
_MOST_TERMS = 12


class _Atom:
    """A size that is never negative: free, or a function (`kind`) of other dims."""

    __slots__ = ("__weakref__", "kind", "newest", "operands", "serial")

    def __init__(self, kind: str, operands: tuple[Dim, ...] = ()) -> None:
        self.kind = kind
        self.operands = operands
        self.serial = next(_serials)
        inner = [operand.newest for operand in operands if isinstance(operand, Sym)]
        self.newest: int = max(inner) if inner else self.serial

    def __lt__(self, other: _Atom) -> bool:
        return self.serial < other.serial


_Terms: TypeAlias = "dict[tuple[_Atom, ...], int]"
_derived: WeakValueDictionary[tuple[str, tuple[Dim, ...]], _Atom] = WeakValueDictionary()


class Sym:
    """A size that is not a constant. Supports +, -, * and // with ints and other sizes."""

    __slots__ = ("_hash", "terms")

    def __init__(self, terms: _Terms) -> None:
        self.terms = terms
        self._hash = hash(frozenset(terms.items()))

    @property
    def newest(self) -> int:
        """When the latest free size in this one was made; compare with `now()`."""
        return max(atom.newest for monomial in self.terms for atom in monomial)

    @property
    def name(self) -> str | None:
        """The name of a free size that was given one."""
        atom = self._atom()
        return atom.kind if atom and atom.kind and not atom.operands else None

    def _atom(self) -> _Atom | None:
        if len(self.terms) == 1:
            ((monomial, factor),) = self.terms.items()
            if factor == 1 and len(monomial) == 1:
                return monomial[0]
        return None

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sym) and self.terms == other.terms

    def __add__(self, other: Dim) -> Dim:
        if other == 0:
            return self
        terms = dict(self.terms)
        for monomial, factor in _terms(other).items():
            terms[monomial] = terms.get(monomial, 0) + factor
        return _dim(terms)

    def __mul__(self, other: Dim) -> Dim:
        if isinstance(other, int) and other:
            scaled = {monomial: factor * other for monomial, factor in self.terms.items()}
            return self if other == 1 else Sym(scaled)
        terms: _Terms = {}
        for right, second in _terms(other).items():
            for left, first in self.terms.items():
                monomial = tuple(sorted(left + right)) if right else left
                terms[monomial] = terms.get(monomial, 0) + first * second
        return _dim(terms)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Dim:
        return self * -1

    def __sub__(self, other: Dim) -> Dim:
        return self + -other

    def __rsub__(self, other: Dim) -> Dim:
        return -self + other

    def __floordiv__(self, divisor: Dim) -> Dim:
        """Floor division of something that is not negative."""
        exact = exact_quotient(self, divisor)
        if exact is not None:
            return exact
        if isinstance(divisor, Sym) or divisor <= 0:
            return derived("div", self, divisor)
        whole = _dim({monomial: factor // divisor for monomial, factor in self.terms.items()})
        rest = _dim({monomial: factor % divisor for monomial, factor in self.terms.items()})
        if isinstance(rest, int):
            return whole
        offset = rest.terms.get((), 0)
        inner = rest - offset
        atom = inner._atom() if isinstance(inner, Sym) else None
        if atom and atom.kind == "div" and isinstance(first := atom.operands[1], int):
            # (a // m + c) // n is (a + c * m) // (m * n): repeated strides share one form.
            return whole + derived("div", atom.operands[0] + offset * first, first * divisor)
        return whole + derived("div", rest, divisor)

    def __rfloordiv__(self, dividend: Dim) -> Dim:
        return derived("div", dividend, self)

    def __repr__(self) -> str:
        return self.name or "?"


Dim: TypeAlias = "int | Sym"
Shape: TypeAlias = "tuple[Dim, ...]"


def _terms(dim: Dim) -> _Terms:
    return dim.terms if isinstance(dim, Sym) else {(): dim}


def _dim(terms: _Terms) -> Dim:
    terms = {monomial: factor for monomial, factor in terms.items() if factor}
    if not any(terms):
        return terms.get((), 0)
    return Sym(terms) if len(terms) <= _MOST_TERMS else fresh()


def fresh(name: str = "") -> Sym:
    """A size that is not known to equal any other."""
    return Sym({(_Atom(name),): 1})


def derived(kind: str, *operands: Dim) -> Sym:
    """An unknown size that depends on `operands` alone, so equal arguments give equal sizes."""
    if (atom := _derived.get((kind, operands))) is None:
        atom = _derived[kind, operands] = _Atom(kind, operands)
    return Sym({(atom,): 1})


def now() -> int:
    """A mark that tells sizes made later (inside a loop body, say) from those made so far."""
    return next(_serials)


def exact_quotient(dividend: Dim, divisor: Dim) -> Dim | None:
    """The quotient, where the division is certain to leave no remainder."""
    if isinstance(dividend, int):
        is_whole = isinstance(divisor, int) and divisor and not dividend % divisor
        return dividend // divisor if is_whole else None
    if dividend == divisor:
        return 1
    if len(_terms(divisor)) != 1 or divisor == 0:
        return None
    ((atoms, constant),) = _terms(divisor).items()
    terms: _Terms = {}
    for monomial, factor in _terms(dividend).items():
        rest = list(monomial)
        for atom in atoms:
            if atom not in rest:
                return None
            rest.remove(atom)
        if factor % constant:
            return None
        terms[tuple(rest)] = factor // constant
    return _dim(terms)


def is_nonnegative(dim: Dim) -> bool:
    return all(factor >= 0 for factor in _terms(dim).values())


def product(dims: Iterable[Dim]) -> Dim:
    result: Dim = 1
    for dim in dims:
        result = result * dim
    return result


def static(dims: Iterable[Dim | None]) -> list[int] | None:
    """`dims` as ints, if all of them are."""
    found = []
    for dim in dims:
        if not isinstance(dim, int):
            return None
        found.append(dim)
    return found


def broadcast_dim(first: Dim, second: Dim) -> Dim | None:
    """The size that two sizes broadcast to, or None if they never do."""
    if first == second or second == 1:
        return first
    if first == 1:
        return second
    if isinstance(first, int):
        return None if isinstance(second, int) else first
    if isinstance(second, int):
        return second
    members: set[Dim] = set()
    for dim in (first, second):
        atom = dim._atom()
        members.update(atom.operands if atom and atom.kind == "broadcast" else (dim,))
    return derived("broadcast", *sorted(members, key=hash))


# What a Paddle file declares as -1. Declared types are hints, so it never takes part in inference.
UNKNOWN = fresh()
