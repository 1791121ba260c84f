"""Which part of a model an ONNX file holds, and which of its values the two have in common."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from oarlock.deploy import interface
from oarlock.errors import OarlockError
from oarlock.ir import Graph, Type
from oarlock.passes import prepare
from oarlock.runtime.verify.onnx_file import OnnxFile


class Pairing:
    """`inputs` and `outputs` are the model's names for the file's, in the file's order."""

    def __init__(self, graph: Graph, file: OnnxFile) -> None:
        self.graph, self.file = graph, file
        self.notes: list[str] = []
        self.values = {
            value.name: value
            for op in graph.body.ops
            for value in op.outputs
            if value.name and value.type.is_tensor and op.origin
        }
        own_inputs = [value.name for value in graph.inputs]
        weights = {value.name for value in graph.body.captured()}
        self.inputs = self._pair("input", list(file.inputs), own_inputs, weights)
        self.outputs = self._pair("output", file.outputs, graph.output_names, weights)
        self.is_cut = (sorted(self.inputs), self.outputs) != (
            sorted(own_inputs),
            graph.output_names,
        )
        self.cut_inputs = [name for name in self.inputs if name not in own_inputs]
        if left_out := [name for name in graph.output_names if name not in self.outputs]:
            self.notes.append(f"the file is a part of the model, without {', '.join(left_out)}")

        self.part = self.cut()  # in SSA form, for following what depends on what
        prepare(self.part)
        declared = {value.name: value for value in self.part.inputs}
        for name, value in declared.items():
            if value.users and name not in (*self.inputs, *self.part.defaults):
                raise self._misfit(f"it has no input for {name}")
        self.types = {
            name: self._common_type(name, declared[name].type, type)
            for name, type in zip(self.inputs, file.inputs.values())
        }
        renamed = {n for n in (*file.inputs, *file.outputs) if file.old_name(n) != n}
        common = (self.values.keys() & file.inner) - renamed
        self.shared = {
            value for op in self.part.body.ops for value in op.outputs if value.name in common
        }

    def cut(self) -> Graph:
        """A copy of the model that has the file's outputs, and its inputs among others."""
        graph = self.graph.clone()
        if self.is_cut:
            interface.cut(graph, self.inputs, self.outputs)
        return graph

    def _misfit(self, reason: str) -> OarlockError:
        return OarlockError(
            f"{self.file.path} does not fit {self.graph.source}: {reason}",
            cure="check that it was converted from this model",
        )

    def _pair(
        self, kind: str, names: Sequence[str], own: list[str], weights: Collection[str]
    ) -> list[str]:
        old = [self.file.old_name(name) for name in names]
        same_count = len(names) == len(own)
        # An output that comes twice is numbered.
        if same_count and all(
            a in (b, f"{b}.{own[:i].count(b)}") for i, (a, b) in enumerate(zip(old, own))
        ):
            return own
        known = {*own, *self.values, *weights, *(value.name for value in self.graph.inputs)}
        if known.issuperset(old):
            return old
        if not same_count:
            raise self._misfit(f"its {kind}s are [{', '.join(names)}], not [{', '.join(own)}]")
        self.notes.append(f"the {kind}s have other names, and were paired by position")
        return own

    def _common_type(self, name: str, declared: Type, in_file: Type) -> Type:
        """With the sizes that either fixes. What is declared inside a model is only a hint."""
        if name in self.cut_inputs:
            return in_file
        pairs = list(zip(declared.shape, in_file.shape))
        clash = any(isinstance(a, int) and isinstance(b, int) and a != b for a, b in pairs)
        if (
            clash
            or declared.dtype is not in_file.dtype
            or len(declared.shape) != len(in_file.shape)
        ):
            raise self._misfit(f"its input {name} is {in_file}, not {declared}")
        return Type(declared.dtype, [a if isinstance(a, int) else b for a, b in pairs])
