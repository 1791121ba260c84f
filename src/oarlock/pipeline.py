"""The order of the stages."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from oarlock.atomic import check_output
from oarlock.emit.checker import check
from oarlock.emit.encoder import EncodedModel, encode
from oarlock.emit.writer import data_path, fits_one_file, save_model
from oarlock.errors import ModelFileError, faults_as_errors
from oarlock.formats.files import ModelFiles
from oarlock.formats.reader import read_model
from oarlock.ir import Graph, Type
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.rewrite import Observer
from oarlock.lower.driver import lower
from oarlock.opsets import OLDEST, check_opset, fit_opset, lowest_native
from oarlock.passes.inplace import make_writes_explicit


class Options(NamedTuple):
    opset: int | None = None
    may_raise_opset: bool = False
    optimize: bool = True
    target: str = "onnxruntime"
    observer: Observer | None = None


class Summary(NamedTuple):
    """What a conversion wrote."""

    files: dict[Path, int]  # with their sizes; the graph comes first
    inputs: dict[str, Type]
    outputs: dict[str, Type]
    opset: int
    notes: list[str]


@contextmanager
def _stage(doing: str) -> Iterator[None]:
    # A graph is many small objects that all stay alive: collecting among them is wasted time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        with faults_as_errors(doing):
            yield
    finally:
        if collecting:
            gc.enable()


def read_graph(files: ModelFiles) -> Graph:
    """A model of either format, as the PIR of Paddle 3.3.1."""
    with _stage(f"reading {files.program}"):
        stored = read_model(files)
        if isinstance(stored[0], Graph):
            from oarlock.translate.older_pir import upgrade

            graph = stored[0]
            upgrade(graph, stored[1])
        else:
            from oarlock.translate.translator import translate

            graph = translate(stored)
    graph.files = files.paths()
    if not graph.output_names:
        raise ModelFileError(
            f"{files.program} has no outputs, so it is not an inference model",
            cure="save it with paddle.jit.save or paddle.static.save_inference_model",
        )
    return graph


def lower_graph(graph: Graph, options: Options) -> Graph:
    """The optimised onnx graph, for no opset yet. Uses `graph` up."""
    with _stage(f"converting {graph.source}"):
        make_writes_explicit(graph)
        remove_dead_ops(graph.body)
        graph = lower(graph)
        remove_dead_ops(graph.body)
        if options.optimize:
            from oarlock.optimize import optimize

            optimize(graph, options.target, options.observer)
        return graph


def compile_graph(graph: Graph, options: Options) -> tuple[Graph, int]:
    """The onnx graph as its opset spells it, and that opset. Uses `graph` up."""
    check_opset(opset := options.opset)
    graph = lower_graph(graph, options)
    with _stage(f"converting {graph.source}"):
        if opset == OLDEST and options.may_raise_opset:
            # Paddle2ONNX's default, which its callers pass on without meaning it.
            opset = lowest_native(graph)
        return fit_opset(graph, opset, may_raise=options.may_raise_opset)


def checked_model(graph: Graph, opset: int) -> EncodedModel:
    with _stage(f"encoding {graph.source}"):
        model = encode(graph, opset)
        check(model)
        return model


def convert_graph(graph: Graph, output: Path, options: Options) -> Summary:
    check_output(output, graph.files)
    graph, opset = compile_graph(graph, options)
    model = checked_model(graph, opset)
    if not fits_one_file(model):
        check_output(data_path(output), graph.files)
        graph.notes.append(f"{output.name} and {data_path(output).name} belong together")
    with _stage(f"writing {output}"):
        return Summary(save_model(model, output), model.inputs, model.outputs, opset, graph.notes)
