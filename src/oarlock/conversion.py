"""`oarlock.convert`."""

from __future__ import annotations

from pathlib import Path

from oarlock.formats.files import PathLike, find_model
from oarlock.pipeline import Options, Summary, convert_graph, read_graph
from oarlock.program import Program


def convert(
    model: PathLike | Program,
    output: PathLike,
    *,
    params: PathLike | None = None,
    opset: int | None = None,
    optimize: bool = True,
) -> Summary:
    """Write `model` to `output` as ONNX."""
    if isinstance(model, Program):
        graph = model.graph.clone()
    else:
        graph = read_graph(find_model(model, params))
    return convert_graph(graph, Path(output), Options(opset=opset, optimize=optimize))
