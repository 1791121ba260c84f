"""Giving values names that are unique within a graph."""

from __future__ import annotations

from oarlock.ir.graph import Graph, Value


class Namer:
    """Keeps a value's own name where it is free, and otherwise adds a number."""

    def __init__(self) -> None:
        self.names: dict[Value, str] = {}
        self._next_suffix: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        name = wanted
        while name in self._next_suffix:
            self._next_suffix[wanted] += 1
            name = f"{wanted}.{self._next_suffix[wanted]}"
        self._next_suffix[name] = 0
        return name

    def __call__(self, value: Value) -> str:
        if (name := self.names.get(value)) is None:
            wanted = value.name or (value.op.name.rpartition(".")[2] if value.op else "const")
            name = self.names[value] = self.claim(wanted)
        return name


def make_names_unique(graph: Graph) -> None:
    """A legacy variable can be written often. Its name stays with the input or output it is."""
    namer = Namer()
    for value in [
        *graph.inputs,
        *graph.outputs,
        *(v for op in graph.body.walk() for v in op.outputs),
    ]:
        if value.name:
            value.name = namer(value)
