"""Paddle2ONNX's Python functions."""

from __future__ import annotations

from pathlib import Path

from oarlock.formats.files import PathLike
from oarlock.options import Options
from oarlock.pipeline import convert_graph, read_graph


def export(
    model_filename: PathLike,
    params_filename: PathLike | None,
    save_file: PathLike,
    opset_version: int | None = None,
    auto_upgrade_opset: bool = True,
) -> None:
    graph = read_graph(model_filename, params_filename)
    convert_graph(graph, Path(save_file), Options(opset_version, auto_upgrade_opset))
