"""Encoding a graph as ONNX's messages, all but the data of its weights."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, NamedTuple

from oarlock.ir import ArrayType, Block, DType, Graph, Op, Sym, Tensor, Type, Value
from oarlock.ir.dims import static
from oarlock.ir.names import Namer
from oarlock.onnx_dialect.generated.signatures import SIGNATURES
from oarlock.version import __version__
from oarlock.wire import float32, integer, nested, string

# The checker reads shapes and axes from constants, so small ones stay with the graph.
_LARGEST_INLINE = 1024
_REGION_NAMES = {"If": ("then_branch", "else_branch"), "Loop": ("body",)}
_FIRST_OPSET_OF_IR_VERSION = {4: 7, 5: 10, 6: 11, 7: 12, 8: 15, 9: 19, 10: 21, 11: 23}
_FLOAT_ATTRIBUTES = {
    (op, key) for op, (_, attrs) in SIGNATURES.items() for key, kind, _ in attrs if "FLOAT" in kind
}


class Weight(NamedTuple):
    name: str
    data: Tensor


class EncodedModel(NamedTuple):
    header: bytes  # the fields of ModelProto, but for its graph
    graph: bytes  # the fields of GraphProto, but for `weights`
    weights: list[Weight]
    weights_as_inputs: bytes  # fields that declare `weights` to the checker
    inputs: dict[str, Type]
    outputs: dict[str, Type]


def encode(graph: Graph, opset: int) -> EncodedModel:
    encoder = _Encoder()
    inputs = {encoder.namer(value): value.type for value in graph.inputs}
    # An input that is returned as it is may keep its name.
    output_names = [
        name if encoder.namer.names.get(value) == name and graph.output_names.count(name) == 1
        else encoder.namer.claim(name)
        for name, value in zip(graph.output_names, graph.outputs)
    ]  # fmt: skip
    fields = encoder.block(graph.body, "main", output_names)
    defaults = [_inline(name, data) for name, data in graph.defaults.items()]
    version = max(ir for ir, first in _FIRST_OPSET_OF_IR_VERSION.items() if first <= opset)
    header = integer(1, version) + string(2, "oarlock") + string(3, __version__)
    header += nested(8, string(1, "") + integer(2, opset))
    for key, text in graph.metadata.items():
        header += nested(14, string(1, key) + string(2, text))
    return EncodedModel(
        header,
        fields + b"".join(nested(5, tensor) for tensor in [*encoder.inline, *defaults]),
        encoder.weights,
        b"".join(
            nested(11, encoder.value_info(name, Type(data.dtype, data.shape)))
            for name, data in encoder.weights
        ),
        inputs,
        {name: value.type for name, value in zip(output_names, graph.outputs)},
    )


def tensor_header(name: str, data: Tensor) -> bytes:
    """The fields of a TensorProto, but for its data."""
    dims = b"".join(integer(1, dim) for dim in data.shape)
    return dims + integer(2, data.dtype.onnx) + string(8, name)


def _inline(name: str, data: Tensor) -> bytes:
    return tensor_header(name, data) + nested(9, data.array().tobytes())


def _attribute(op: str, key: str, value: Any) -> bytes:
    items = value if isinstance(value, list) else [value]
    if isinstance(value, Tensor):
        kind, body = 4, nested(5, _inline("", value))
    elif any(isinstance(item, str) for item in items):
        kind, field = (8, 9) if items is value else (3, 4)
        body = b"".join(string(field, item) for item in items)
    elif (op, key) in _FLOAT_ATTRIBUTES or any(isinstance(item, float) for item in items):
        kind, field = (6, 7) if items is value else (1, 2)
        body = b"".join(float32(field, item) for item in items)
    else:
        kind, field = (7, 8) if items is value else (2, 3)
        body = b"".join(integer(field, n.onnx if isinstance(n, DType) else int(n)) for n in items)
    return nested(5, string(1, key) + body + integer(20, kind))


def _paired_images(block: Block) -> list[Value]:
    """Operands whose shapes are declared: ONNX Runtime fuses a sum only if it sees them agree."""
    images = {
        value: None
        for op in block.ops
        if op.name in ("Add", "Mul") and op[0].rank == 4 and op[0].type == op[1].type
        if static(op[0].shape) is None
        for value in op.operands
        if value.op and value.op.block is block and block.terminator not in value.users
    }
    return list(images)


class _Encoder:
    def __init__(self) -> None:
        self.namer = Namer()
        self.inline: list[bytes] = []
        self.weights: list[Weight] = []
        self.constants: dict[Hashable, str] = {}
        self.attributes: dict[tuple[str, str, str], bytes] = {}
        self.dim_namer = Namer()
        self.dim_names: dict[Sym, str] = {}

    def name(self, value: Value | None) -> str:
        if value is None:
            return ""
        if (name := self.namer.names.get(value)) is not None:
            return name
        if (data := value.data) is None:
            return self.namer(value)
        small = data.nbytes <= _LARGEST_INLINE
        key = (data.dtype, data.shape, data.array().tobytes()) if small else data
        if key not in self.constants:
            name = self.constants[key] = self.namer(value)
            if small:
                self.inline.append(_inline(name, data))
            else:
                self.weights.append(Weight(name, data))
        self.namer.names[value] = self.constants[key]
        return self.constants[key]

    def block(self, block: Block, title: str, output_names: list[str] | None = None) -> bytes:
        results, names = block.results, self.namer.names
        parts = [nested(11, self.value_info(self.name(arg), arg.type)) for arg in block.args]
        if output_names is None:
            output_names = [self.namer.claim(value.name or "result") for value in results]
        for value, name in zip(results, output_names):
            if value.op is not None and value.op.block is block:
                names.setdefault(value, name)
        parts += [self.node(op) for op in block.ops]
        parts += [nested(13, self.value_info(self.name(v), v.type)) for v in _paired_images(block)]
        for value, name in zip(results, output_names):
            # Each output must be a result of its own, made in this graph.
            if (source := self.name(value)) != name:
                copy = string(1, source) + string(2, name) + string(3, name) + string(4, "Identity")
                parts.append(nested(1, copy))
            parts.append(nested(12, self.value_info(name, value.type)))
        return string(2, title) + b"".join(parts)

    def node(self, op: Op) -> bytes:
        parts = [string(1, self.name(value)) for value in op.inputs]
        outputs = [self.name(value) for value in op.outputs]
        parts += [string(2, name) for name in outputs]
        parts += [string(3, outputs[0]), string(4, op.name)]
        for key, value in op.attrs.items():
            if isinstance(value, Tensor):
                parts.append(_attribute(op.name, key, value))
                continue
            if (seen := (op.name, key, repr(value))) not in self.attributes:
                self.attributes[seen] = _attribute(op.name, key, value)
            parts.append(self.attributes[seen])
        for key, region in zip(_REGION_NAMES.get(op.name, ()), op.regions):
            inner = self.block(region, f"{outputs[0]}.{key}")
            parts.append(nested(5, string(1, key) + nested(6, inner) + integer(20, 5)))
        return nested(1, b"".join(parts))

    def value_info(self, name: str, type: Type) -> bytes:
        element = integer(1, type.dtype.onnx)
        if isinstance(type, ArrayType):
            return string(1, name) + nested(2, nested(4, nested(1, nested(1, element))))
        dims = b"".join(
            nested(1, integer(1, dim) if isinstance(dim, int) else string(2, self.dim_name(dim)))
            for dim in type.shape
        )
        return string(1, name) + nested(2, nested(1, element + nested(2, dims)))

    def dim_name(self, dim: Sym) -> str:
        if dim not in self.dim_names:
            self.dim_names[dim] = self.dim_namer.claim(dim.name or "size")
        return self.dim_names[dim]
