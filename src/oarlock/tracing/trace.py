"""A program being recorded, and the one that is active."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numpy as np

from oarlock.ir import Array, Block, Graph, Tensor, Value, constant
from oarlock.ir.liveness import Liveness
from oarlock.ir.nesting import DEEPEST
from oarlock.lower.typed_builder import TypedBuilder
from oarlock.tracing.lines import TraceError, error_here

ACTIVE: ContextVar[Trace | None] = ContextVar("trace", default=None)


class Scope:
    """A block being recorded. Its values can be used only while it is open."""

    def __init__(self, trace: Trace, existing: Any = ()) -> None:
        self.trace = trace
        self.block = Block()
        self.is_open = False
        self.existing = existing  # has the ids of the Python objects made before it

    def require_new(self, iterator: Any) -> None:
        if id(iterator) in self.existing:
            raise refuse(
                "an iterator is advanced in a branch or loop that depends on a tensor",
                "index a list or a tensor instead",
            )

    def discard(self) -> None:
        for op in self.block.ops:
            op.erase()


class Trace:
    def __init__(self, source: str, roots: Sequence[Any] = ()) -> None:
        self.source = source
        self.roots = roots  # the function and its arguments: what they reach outlives a call
        self.outliving: Any = None  # those objects by their ids, once that has been asked
        self.scope = Scope(self)
        self.b = TypedBuilder(self.scope.block, source)
        self.depth = 0
        self.is_reusable = True  # for other arrays of the same shapes
        self.unrolls = False  # every loop whose length is known
        self.has_runs = False
        self.unbound: dict[int, Any] = {}  # by the id of its cell: why a variable has no value
        self.failure: TraceError | None = None
        self._constants: dict[int, Value] = {}
        self._weights: dict[Tensor, Value] = {}

    @contextmanager
    def recording(self) -> Iterator[None]:
        token, self.scope.is_open = ACTIVE.set(self), True
        try:
            yield
        except NameError as error:
            raise self.explained(error) or error from None
        finally:
            self.scope.is_open = False
            ACTIVE.reset(token)
        if self.failure:
            raise self.failure

    @contextmanager
    def inside(self, scope: Scope) -> Iterator[None]:
        """Record a region. No exception may choose a path through it, even one that is caught."""
        if self.depth >= DEEPEST:
            raise refuse(
                f"branches and loops on tensors nest more than {DEEPEST} deep",
                "write recursion as a loop; each `elif` and early `return` counts as a level",
            )
        outer, self.scope, scope.is_open = self.scope, scope, True
        self.depth += 1
        try:
            with self.b.at(scope.block):
                yield
        except TraceError as error:
            self.failure = self.failure or error
            raise
        except Exception as error:
            self.failure = self.explained(error) or error_here(
                f"a branch or loop that depends on a tensor raised {error!r}",
                "NumPy arrays cannot be changed there: start from oarlock.functional.to_tensor"
                if "read-only" in str(error)
                else "every path is traced, so none may raise; `assert` checks at run time",
                raised=error,
            )
            raise self.failure from error
        finally:
            self.scope, scope.is_open = outer, False
            self.depth -= 1

    def explained(self, error: Exception) -> TraceError | None:
        """Why a variable that the user has set is not there."""
        name = re.search(r"variable '(\w+)'", str(error)) if isinstance(error, NameError) else None
        for lost in reversed(self.unbound.values()):
            if name and lost.name == name[1]:
                cure = "give it a value of one kind, rank and type before the branch or loop"
                return error_here(f"the variable {lost.name} {lost.reason}", cure, raised=error)
        return None

    def constant(self, array: Array) -> Value:
        """A copy, as the caller may change the array; one for all uses while it stays the same."""
        known = self._constants.get(id(array)) if array.size > 64 else None
        held = known.array if known else None
        if known and held is not None and held.dtype == array.dtype and np.array_equal(held, array):
            return known
        value = self._constants[id(array)] = constant(array.astype(array.dtype.newbyteorder("=")))
        return value

    def weight(self, data: Tensor, name: str) -> Value:
        return self._weights.setdefault(data, constant(data, name))

    def graph(self, results: Sequence[Value], names: Sequence[str]) -> Graph:
        """The finished program, with only the ops that its results and assertions need."""
        body = self.scope.block
        body.results = results
        needed = Liveness(results)
        for op in body.walk():
            if op.name == "assert":
                needed.ops.add(op)
                needed.add(op.operands)
                while op.block and (outer := op.block.parent):
                    needed.add([(op := outer).out])
        needed.sweep(body)
        return Graph(body, names, self.source)


def current() -> Trace:
    if (trace := ACTIVE.get()) is None:
        raise error_here(
            "a graph value is used after its function was traced", "return it from that function"
        )
    return trace


def refuse(cause: str, cure: str | None = None) -> TraceError:
    """An error that Python would not have raised, so catching it does not save the trace."""
    error = error_here(cause, cure)
    if trace := ACTIVE.get():
        trace.failure = trace.failure or error
    return error
