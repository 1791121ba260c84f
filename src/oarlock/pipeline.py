"""The order of the stages."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from oarlock.atomic import replacing
from oarlock.emit.checker import check
from oarlock.emit.encoder import EncodedModel, encode
from oarlock.emit.writer import write_model
from oarlock.formats.files import ModelFiles
from oarlock.formats.reader import read_model
from oarlock.ir import Graph, Type
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.rewrite import Observer
from oarlock.lower.driver import lower
from oarlock.opsets import fit_opset
from oarlock.passes.inplace import make_writes_explicit


class Options(NamedTuple):
    opset: int | None = None
    may_raise_opset: bool = False
    optimize: bool = True
    target: str = "onnxruntime"
    observer: Observer | None = None


class Summary(NamedTuple):
    """What a conversion wrote."""

    path: Path
    inputs: dict[str, Type]
    outputs: dict[str, Type]
    opset: int
    size: int
    notes: list[str]


def read_graph(files: ModelFiles) -> Graph:
    """A model of either format, as the PIR of Paddle 3.3.1."""
    stored = read_model(files)
    if isinstance(stored[0], Graph):
        from oarlock.translate.older_pir import upgrade

        upgrade(stored[0], stored[1])
        return stored[0]
    from oarlock.translate.translator import translate

    return translate(stored)


def compile_graph(graph: Graph, options: Options) -> tuple[Graph, int]:
    """The onnx graph and its opset. Uses `graph` up."""
    make_writes_explicit(graph)
    remove_dead_ops(graph.body)
    graph = lower(graph)
    remove_dead_ops(graph.body)
    if options.optimize:
        from oarlock.optimize import optimize

        optimize(graph, options.target, options.observer)
    return fit_opset(graph, options.opset, may_raise=options.may_raise_opset)


def checked_model(graph: Graph, opset: int) -> EncodedModel:
    model = encode(graph, opset)
    check(model)
    return model


def convert_graph(graph: Graph, output: Path, options: Options) -> Summary:
    graph, opset = compile_graph(graph, options)
    model = checked_model(graph, opset)
    with replacing(output) as file:
        size = write_model(model, file)
    return Summary(output, model.inputs, model.outputs, opset, size, graph.notes)
