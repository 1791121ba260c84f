"""The order of the stages."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from oarlock.atomic import check_output
from oarlock.deploy import interface
from oarlock.deploy.metadata import add_character_dictionary
from oarlock.emit.checker import check
from oarlock.emit.encoder import EncodedModel, encode
from oarlock.emit.writer import data_path, fits_one_file, save_model
from oarlock.errors import ModelFileError, UnsupportedError, UsageError, faults_as_errors
from oarlock.formats.files import ModelFiles, PathLike, archive_stem, find_model
from oarlock.formats.reader import read_model
from oarlock.ir import Graph, Type
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.names import make_names_unique
from oarlock.lower.driver import lower
from oarlock.opsets import OLDEST, check_opset, fit_opset, lowest_native
from oarlock.options import TARGETS, Options
from oarlock.passes import prepare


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


def read_graph(model: PathLike, params: PathLike | None = None) -> Graph:
    """A model of either format, as the PIR of Paddle 3.3.1."""
    if not isinstance(model, str | os.PathLike):
        raise UsageError(f"the model is a {type(model).__name__}", cure="give a path or a Program")
    if archive_stem(path := Path(model)) and path.is_file():
        from oarlock.formats.archives import unpacked

        with unpacked(path, Path(params) if params else None) as files:
            graph = read_files(files)
        graph.files = [path, *graph.files]
        return graph
    return read_files(find_model(model, params))


def read_files(files: ModelFiles) -> Graph:
    with _stage(f"reading {files.program}"):
        stored = read_model(files)
        if isinstance(stored[0], Graph):
            from oarlock.translate.older_pir import upgrade

            graph = stored[0]
            upgrade(graph, stored[1])
        else:
            from oarlock.translate.translator import translate

            graph = translate(stored)
            make_names_unique(graph)
        graph.files, graph.settings = files.paths(), files.read_settings()
    if not graph.output_names:
        raise ModelFileError(
            f"{files.program} has no outputs, so it is not an inference model",
            cure="save it with paddle.jit.save or paddle.static.save_inference_model",
        )
    return graph


def lower_graph(graph: Graph, options: Options) -> Graph:
    """The optimised onnx graph, for no opset yet. Uses `graph` up."""
    if options.target not in TARGETS:
        raise UsageError(f"{options.target!r} is not a target", cure=f"one of {', '.join(TARGETS)}")
    with _stage(f"converting {graph.source}"):
        graph.metadata |= options.metadata
        add_character_dictionary(graph)
        is_cut, own_inputs = options.inputs or options.outputs, {v.name for v in graph.inputs}
        if is_cut:
            interface.cut(graph, options.inputs, options.outputs)
        # A shape may be given under an input's new name too.
        old_names = {new: old for old, new in options.rename.items() if new not in own_inputs}
        shapes = {old_names.get(name, name): s for name, s in options.input_shapes.items()}
        interface.fix_shapes(graph, shapes, set(options.inputs or ()) - own_inputs)
        options.progress("lowering", 0.1)
        prepare(graph)
        try:
            graph = lower(graph)
        except UnsupportedError as error:
            if shapes:
                error.cure = "check that the model works on the sizes given by --input-shape"
            raise
        remove_dead_ops(graph.body)
        if is_cut:
            interface.drop_unused_inputs(graph, options.inputs)
        interface.rename(graph, options.rename)
        if options.optimize:
            from oarlock.optimize import optimize

            options.progress("optimising", 0.2)
            optimize(graph, options.target, options.observer, options.fp16)
        if options.fp16:
            from oarlock.deploy.half import use_half_precision

            options.progress("choosing precisions", 0.3)
            # OpenCV computes in float32 whatever the file says, and trips over mixed types.
            use_half_precision(graph, only_weights=options.target == "opencv")
        return graph


def compile_graph(graph: Graph, options: Options) -> tuple[Graph, int]:
    """The onnx graph as its opset spells it, and that opset. Uses `graph` up."""
    check_opset(opset := options.opset)
    # Paddle2ONNX's default, which its callers pass on without meaning it.
    is_unmeant = opset == OLDEST and options.may_raise_opset
    if opset and opset < 10 and not is_unmeant and options.target == "onnxruntime":
        # The rewrites for that runtime slice by run-time sizes, which came with opset 10.
        options = options._replace(target="generic")
    before_nms = interface.before_nms(graph)
    graph = lower_graph(graph, options)
    with _stage(f"converting {graph.source}"):
        if is_unmeant:
            opset = lowest_native(graph)
        may_raise = options.may_raise_opset
        if options.target in ("onnxruntime", "generic"):
            return fit_opset(graph, opset, may_raise=may_raise)
        from oarlock.deploy.targets import fit_target

        return fit_target(graph, options.target, opset, may_raise=may_raise, before_nms=before_nms)


def checked_model(graph: Graph, opset: int) -> EncodedModel:
    with _stage(f"encoding {graph.source}"):
        model = encode(graph, opset)
        check(model)
        return model


@_stage("converting")
def convert_graph(graph: Graph, output: Path, options: Options) -> Summary:
    check_output(output, graph.files)
    graph, opset = compile_graph(graph, options)
    model = checked_model(graph, opset)
    if not fits_one_file(model):
        check_output(data := data_path(output, options.data_name), graph.files)
        graph.notes.append(f"{output.name} and {data.name} belong together")
    with _stage(f"writing {output}"):
        files = save_model(
            model,
            output,
            lambda share: options.progress("writing", 0.4 + 0.6 * share),
            options.data_name,
        )
    return Summary(files, model.inputs, model.outputs, opset, graph.notes)


def save_graph(graph: Graph, prefix: Path) -> list[Path]:
    """Write PIR that Paddle 3.3 loads, as `prefix`.json and .pdiparams. Uses `graph` up."""
    from oarlock.formats.pir_writer import write_pir
    from oarlock.lower.result_types import complete_types
    from oarlock.paddle_faults import avoid_paddle_faults

    with _stage(f"saving {graph.source}"):
        complete_types(graph)
        if avoid_paddle_faults(graph):
            complete_types(graph)
        return write_pir(graph, prefix)
