"""`oarlock.convert`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from oarlock.errors import UsageError
from oarlock.formats.files import PathLike
from oarlock.options import TARGETS, Options
from oarlock.pipeline import Summary, convert_graph, read_graph
from oarlock.program import Program


def convert(
    model: PathLike | Program | Callable[..., Any],
    output: PathLike,
    *,
    params: PathLike | None = None,
    opset: int | None = None,
    optimize: bool = True,
    input_shapes: Mapping[str, Sequence[int | str | None]] | None = None,
    inputs: Sequence[str] | None = None,
    outputs: Sequence[str] | None = None,
    rename: Mapping[str, str] | None = None,
    fp16: bool = False,
    target: str | None = None,
    metadata: Mapping[str, str] | None = None,
    input_spec: Sequence[Any] | None = None,
) -> Summary:
    """Write `model` to `output` as ONNX. The options are those of `oarlock convert`.

    `model` is a path, a Program, or a paddle.nn.Layer whose arguments `input_spec` describes.
    """
    options = Options(
        opset=opset,
        optimize=optimize,
        target=target or TARGETS[0],
        input_shapes=input_shapes or {},
        inputs=inputs.split(",") if isinstance(inputs, str) else inputs,
        outputs=outputs.split(",") if isinstance(outputs, str) else outputs,
        rename=rename or {},
        fp16=fp16,
        metadata={key: str(value) for key, value in (metadata or {}).items()},
    )
    if callable(model) and not isinstance(model, Program):
        from oarlock.live import read_live

        graph = read_live(model, input_spec)
    elif input_spec is not None:
        raise UsageError(
            "input_spec is for a paddle.nn.Layer",
            cure="fix a saved model's sizes with input_shapes",
        )
    else:
        graph = model.graph.clone() if isinstance(model, Program) else read_graph(model, params)
    return convert_graph(graph, Path(output), options)
