"""The IR as text, in the form that the parser reads."""

from __future__ import annotations

import json
import re
from typing import Any

from oarlock.ir.dtypes import F32, I64, DType
from oarlock.ir.graph import Block, Graph, Op, Value
from oarlock.ir.names import Namer
from oarlock.ir.tensor import Tensor

# Larger constants are printed as their type alone.
_MOST_PRINTED = 32
_PLAIN_NAME = re.compile(r"[\w.]+", re.ASCII)


def print_graph(graph: Graph, *, types: bool = True) -> str:
    return _Printer(types).graph(graph)


def _quoted(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else json.dumps(name)


def _is_inline(value: Value) -> bool:
    return value.data is not None and not value.name and value.data.size <= _MOST_PRINTED


def _tensor(tensor: Tensor, *, short: bool = False) -> str:
    head = f"{tensor.dtype.short}{list(tensor.shape)}"
    if tensor.size > _MOST_PRINTED:
        return head
    array = tensor.array().ravel()
    numbers = [str(n) for n in array] if tensor.dtype is F32 else map(_attribute, array.tolist())
    items = ", ".join(numbers)
    if short and tensor.dtype in (I64, F32) and not tensor.shape:
        return items
    if short and tensor.dtype is I64 and len(tensor.shape) == 1:
        return f"[{items}]"
    return f"{head}({items})"


def _attribute(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_attribute, value))}]"
    if isinstance(value, Tensor):
        return _tensor(value)
    if isinstance(value, complex):
        return f"complex({value.real!r}, {value.imag!r})"
    return repr(value) if isinstance(value, float | DType) else json.dumps(value)


class _Printer:
    def __init__(self, types: bool) -> None:
        self.types = types
        self.namer = Namer()
        self.lines: list[str] = []

    def name(self, value: Value) -> str:
        return "%" + _quoted(self.namer(value))

    def operands(self, values: list[Value | None]) -> str:
        return ", ".join(map(self.operand, values))

    def operand(self, value: Value | None) -> str:
        if value is None:
            return "_"
        if value.data is not None and _is_inline(value):
            return _tensor(value.data, short=True)
        return self.name(value)

    def arguments(self, block: Block) -> str:
        return ", ".join(f"{self.name(arg)}: {arg.type}" for arg in block.args)

    def graph(self, graph: Graph) -> str:
        self.lines.append(f"graph {_quoted(graph.source)}({self.arguments(graph.body)}) {{")
        for value in graph.body.captured():
            if value.data is not None and not _is_inline(value):
                self.lines.append(f"  {self.name(value)} = weight {_tensor(value.data)}")
        for op in graph.body.ops:
            self.op(op, "  ")
        results = [
            text if text == f"%{_quoted(name)}" else f"{text} as {_quoted(name)}"
            for text, name in zip(map(self.operand, graph.outputs), graph.output_names)
        ]
        self.lines += [f"  return {', '.join(results)}".rstrip(), "}"]
        return "\n".join(self.lines)

    def op(self, op: Op, indent: str) -> None:
        text = f"{_quoted(op.full_name)}({self.operands(op.inputs)})"
        if op.outputs:
            text = f"{', '.join(map(self.name, op.outputs))} = {text}"
        if op.attrs:
            pairs = (f"{_quoted(key)} = {_attribute(value)}" for key, value in op.attrs.items())
            text += f" {{{', '.join(pairs)}}}"
        if self.types and op.outputs:
            text += f" : {', '.join(str(value.type) for value in op.outputs)}"
        self.lines.append(indent + text)
        for region in op.regions:
            self.lines.append(f"{indent}region({self.arguments(region)}) {{")
            for inner in region.ops:
                self.op(inner, indent + "  ")
            self.lines.append(f"{indent}  yield {self.operands(region.terminator.inputs)}".rstrip())
            self.lines.append(indent + "}")
