"""The ONNX file under test, which can also give the values inside it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, NamedTuple

import onnx
from google.protobuf.message import DecodeError

from oarlock.deploy.interface import PADDLE_NAMES
from oarlock.errors import ModelFileError, OarlockError
from oarlock.ir import Array, Type
from oarlock.ir.dims import UNKNOWN
from oarlock.ir.dtypes import DTYPES_BY_NAME
from oarlock.runtime.session import open_in_runtime

_DTYPES = {dtype.onnx: dtype for dtype in DTYPES_BY_NAME.values()}


class Results(NamedTuple):
    outputs: list[Array]
    inner: dict[str, Array]


class RunFailed(OarlockError):
    """A model does not take some inputs."""


class NeverEnds(RunFailed):
    """A loop does not stop on some inputs."""


class OnnxFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.model = onnx.ModelProto.FromString(path.read_bytes())
            stored = {entry.key: entry.value for entry in self.model.metadata_props}
            self.old_names = dict(json.loads(stored.get(PADDLE_NAMES, "{}")))
        except (OSError, DecodeError, ValueError, TypeError) as error:
            reason = getattr(error, "strerror", "it is damaged, or is not an ONNX file")
            raise ModelFileError(
                f"cannot read {path}: {reason}", cure="name the Paddle model, then the .onnx file"
            ) from None
        graph = self.model.graph
        self._session = open_in_runtime(path)
        self._probed: tuple[Sequence[str], Any] = ((), None)
        defaults = {tensor.name for tensor in graph.initializer}
        self.inputs = {
            each.name: self._type(each) for each in graph.input if each.name not in defaults
        }
        next_of = {f"{self.old_name(each.name)}.next": each.name for each in graph.input}
        names = [each.name for each in graph.output]
        # The outputs that hold state, with the inputs that they are for.
        self.state = {n: next_of[old] for n in names if (old := self.old_name(n)) in next_of}
        self.outputs = [name for name in names if name not in self.state]
        self.inner = {name for node in graph.node for name in node.output}
        self.is_foreign = self.model.producer_name != "oarlock"
        self.is_half = any(t.data_type == onnx.TensorProto.FLOAT16 for t in graph.initializer)

    def old_name(self, name: str) -> str:
        """What an input or output was called before --rename."""
        return str(self.old_names.get(name, name))

    def _type(self, info: onnx.ValueInfoProto) -> Type:
        tensor = info.type.tensor_type
        if not tensor.elem_type or tensor.elem_type not in _DTYPES:
            raise ModelFileError(f"the input {info.name} of {self.path} is not a numeric tensor")
        dims = [dim.dim_value if dim.dim_value > 0 else UNKNOWN for dim in tensor.shape.dim]
        return Type(_DTYPES[tensor.elem_type], dims)

    def _session_with(self, watched: Sequence[str]) -> Any:
        """More outputs keep the runtime from some of its fusions, so they get another session."""
        if not watched:
            return self._session
        if watched != self._probed[0]:
            outputs = self.model.graph.output
            count, present = len(outputs), {each.name for each in outputs}
            outputs.extend(onnx.ValueInfoProto(name=n) for n in watched if n not in present)
            data = self.model.SerializeToString()
            del outputs[count:]
            self._probed = watched, open_in_runtime(data, data_folder=self.path.absolute().parent)
        return self._probed[1]

    def run(
        self,
        inputs: Sequence[Array],
        watched: Sequence[str] = (),
        calls: int = 1,
        patience: float | None = None,
    ) -> Results:
        """The results of the last of some calls in a row, each of at most `patience` seconds."""
        session, feed = self._session_with(watched), dict(zip(self.inputs, inputs))
        names = list(dict.fromkeys([*self.outputs, *self.state, *watched]))
        for _ in range(calls):
            arrays = dict(zip(names, _call(session, names, feed, patience)))
            feed |= {input: arrays[output] for output, input in self.state.items()}
        return Results([arrays[n] for n in self.outputs], {n: arrays[n] for n in watched})


def _call(session: Any, names: list[str], feed: Mapping[str, Array], patience: float | None) -> Any:
    """In a thread, so that the time limit or Ctrl-C can end a loop."""
    from onnxruntime import RunOptions

    options = RunOptions()
    with ThreadPoolExecutor(1) as thread:
        try:
            running = thread.submit(session.run, names, feed, options)
            if not wait([running], patience).done:
                raise NeverEnds(f"a loop did not end within {patience} s")
        finally:
            options.terminate = True
    if error := running.exception():
        raise RunFailed(" ".join(str(error).split()))
    return running.result()
