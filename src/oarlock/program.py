"""`Program`: a model in PIR, as users hold it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oarlock.formats.files import PathLike
from oarlock.ir import Array, Graph
from oarlock.pipeline import read_graph, save_graph

if TYPE_CHECKING:
    from oarlock.runtime.session import Session


class Program:
    """Print it, run it, call it, save it for Paddle, or give it to `oarlock.convert`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._session: Session | None = None

    @property
    def input_names(self) -> list[str]:
        return [value.name for value in self.graph.inputs]

    @property
    def output_names(self) -> list[str]:
        return list(self.graph.output_names)

    def run(self, inputs: Mapping[str, Any] | None = None) -> list[Array]:
        """The outputs for arrays given by input name, computed by ONNX Runtime.

        As in Paddle, a parameter that the program writes keeps its new value for the next run.
        """
        if self._session is None:
            from oarlock.runtime.session import Session

            self._session = Session(self.graph)
        return self._session.run(inputs or {})

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        """The output, or a list of several. Under a trace, the program becomes part of that one."""
        from oarlock.tracing.inlining import inline
        from oarlock.tracing.lines import error_here
        from oarlock.tracing.trace import ACTIVE

        names = self.input_names
        inputs = dict(zip(names, args)) | kwargs
        if inputs.keys() != set(names) or len(args) + len(kwargs) != len(names):
            raise error_here(
                f"the inputs of {self.graph.source} are [{', '.join(names)}]",
                "pass each once, in order or by name",
            )
        outputs = self.run(inputs) if ACTIVE.get() is None else inline(self.graph, inputs)
        return outputs[0] if len(outputs) == 1 else outputs

    def save(self, prefix: PathLike) -> list[Path]:
        """Write `prefix`.json and `prefix`.pdiparams for Paddle 3.3. Returns the files written."""
        return save_graph(self.graph.clone(), Path(prefix))

    def __str__(self) -> str:
        from oarlock.ir.printer import print_graph

        return print_graph(self.graph)


def load(model: PathLike, params: PathLike | None = None) -> Program:
    """Read a saved model of either format: a folder, a program file, a prefix or an archive."""
    return Program(read_graph(model, params))
