"""`Program`: a model in PIR, as users hold it."""

from __future__ import annotations

from oarlock.formats.files import PathLike
from oarlock.ir import Graph
from oarlock.pipeline import read_graph


class Program:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def __str__(self) -> str:
        from oarlock.ir.printer import print_graph

        return print_graph(self.graph)


def load(model: PathLike, params: PathLike | None = None) -> Program:
    """Read a saved model: a folder, a program file or a path prefix, in either format."""
    return Program(read_graph(model, params))
