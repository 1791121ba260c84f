"""A model open in ONNX Runtime."""

from __future__ import annotations

import io
import random
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from oarlock.emit.writer import fits_one_file, save_model, write_model
from oarlock.errors import OarlockError
from oarlock.ir import Array, Graph, Type
from oarlock.options import Options
from oarlock.pipeline import checked_model, compile_graph

_NEXT = ".next"


def open_in_runtime(
    model: bytes | Path, *, threads: int = 0, data_folder: Path | None = None, light: bool = False
) -> Any:
    """An InferenceSession on the CPU. A `light` one opens fast and holds no memory when idle."""
    try:
        import onnxruntime
    except ImportError:
        raise OarlockError(
            "running a model needs ONNX Runtime", cure="pip install onnxruntime"
        ) from None
    settings = onnxruntime.SessionOptions()
    settings.log_severity_level = 4  # failures are raised, so they need not be logged too
    settings.intra_op_num_threads = threads
    if light:
        settings.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        settings.enable_cpu_mem_arena = settings.enable_mem_pattern = False
    if data_folder:  # where a model given as bytes has its weights
        key = "session.model_external_initializers_file_folder_path"
        settings.add_session_config_entry(key, str(data_folder))
    try:
        return onnxruntime.InferenceSession(model, settings, ["CPUExecutionProvider"])
    except Exception as error:  # its exceptions share no narrower base
        raise OarlockError(f"ONNX Runtime cannot load the model: {error}") from None


def seed_afresh(graph: Graph) -> None:
    """ONNX Runtime reads the clock once, so all sessions of a process would draw the same."""
    for op in graph.body.walk():
        if op.name.startswith("Random") and "seed" not in op.attrs:
            op.attrs["seed"] = float(random.SystemRandom().getrandbits(24) << 7)


def call(session: Any, feed: Mapping[str, Array]) -> list[Array]:
    try:
        results: list[Array] = session.run(None, feed)
    except Exception as error:
        raise OarlockError(
            f"the model failed on these inputs: {error}", cure="check their sizes and values"
        ) from None
    return results


def checked_feed(inputs: Mapping[str, Type], given: Mapping[str, Any]) -> dict[str, Array]:
    """`given` as arrays of the inputs' types. Numbers may narrow, but never change their kind."""
    if set(given) != set(inputs):
        raise OarlockError(
            f"the model's inputs are [{', '.join(inputs)}], not [{', '.join(given)}]",
            cure="give one array under each input's name",
        )
    feed = {}
    for name, type in inputs.items():
        array = np.asarray(given[name])
        fits = array.ndim == len(type.shape) and all(
            size == dim or not isinstance(dim, int) for size, dim in zip(array.shape, type.shape)
        )
        fits = fits and np.can_cast(array.dtype, type.dtype.numpy, "same_kind")
        if fits:
            feed[name] = array.astype(type.dtype.numpy, copy=False)
        if not fits or (type.dtype.is_integer and (feed[name] != array).any()):
            raise OarlockError(
                f"the input {name} is {type}, but was given {array.dtype}{list(array.shape)}",
                cure="give an array of that type and shape",
            )
    return feed


class Session:
    """A pd_op graph, ready to run. Parameters that it writes keep their values between runs."""

    def __init__(self, graph: Graph, *, optimize: bool = True) -> None:
        self.inputs = {value.name: value.type for value in graph.inputs}
        self.count = len(graph.outputs)
        graph = graph.clone()
        graph.settings = None
        graph, opset = compile_graph(graph, Options(optimize=optimize))
        seed_afresh(graph)
        model = checked_model(graph, opset)
        self.state_names = [name.removesuffix(_NEXT) for name in list(model.outputs)[self.count :]]
        self.state: dict[str, Array] = {}
        if fits_one_file(model):
            write_model(model, file := io.BytesIO())
            self.session = open_in_runtime(file.getvalue())
        else:
            self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            save_model(model, path := Path(self.folder.name, "model.onnx"))
            self.session = open_in_runtime(path)

    def run(self, inputs: Mapping[str, Any]) -> list[Array]:
        results = call(self.session, checked_feed(self.inputs, inputs) | self.state)
        self.state = dict(zip(self.state_names, results[self.count :]))
        return results[: self.count]
