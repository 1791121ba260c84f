"""Writing PIR JSON and its parameter file, as Paddle 3.3 loads them."""

from __future__ import annotations

import json
import math
import struct
from itertools import count
from pathlib import Path
from typing import Any

from oarlock.atomic import check_output, replacing
from oarlock.errors import Problem, refusal
from oarlock.formats.pir_reader import DIALECTS, ELEMENT_TYPES, NEWEST_VERSION
from oarlock.formats.tensor_desc import write_tensor_desc
from oarlock.ir import (
    F32,
    I64,
    UNSET,
    ArrayType,
    Block,
    DType,
    Graph,
    Op,
    Tensor,
    Type,
    Value,
    VectorType,
)
from oarlock.ir.names import Namer
from oarlock.ir.tensor import write_tensors
from oarlock.opdefs import lookup

_ELEMENT_TAGS = {dtype: tag for tag, dtype in ELEMENT_TYPES.items()}
_DIALECT_TAGS = {
    prefix.rstrip(".") or "pd_op": tag for tag, prefix in DIALECTS.items() if tag.isdigit()
}
# For attributes that no definition describes.
_KINDS_BY_TYPE = {bool: "bool", int: "i32", float: "f32", str: "str", DType: "dtype"}
_CPU = [1, 0, ""]

Node = dict[str, Any]


def write_pir(graph: Graph, prefix: Path) -> list[Path]:
    """Every value must have a type. Returns the files written."""
    writer = _Writer(graph.source)
    text = json.dumps(writer.document(graph), separators=(",", ":"))
    if writer.problems:
        raise refusal(writer.problems)
    paths = [prefix.with_name(prefix.name + suffix) for suffix in (".json", ".pdiparams")]
    for path in paths:
        check_output(path, graph.files)
    records = []
    for _, data in sorted(writer.weights.items()):
        description = write_tensor_desc(data.dtype, data.shape)
        records.append((struct.pack("<IQII", 0, 0, 0, len(description)) + description, data))
    # Without weights, an earlier parameter file must still not stay beside the new program.
    paths = paths if records or paths[1].exists() else paths[:1]
    with replacing(*paths) as files:
        files[0].write(text.encode())
        write_tensors(files[-1], records)
    return paths


def _type(type: Type) -> Node:
    if isinstance(type, VectorType):
        return {"#": "0.t_vec", "D": [_type(member) for member in type.members]}
    element = {"#": _ELEMENT_TAGS[F32 if type.dtype is UNSET else type.dtype]}
    dims = [dim if isinstance(dim, int) else -1 for dim in type.shape]
    if isinstance(type, ArrayType):
        return {"#": "1.t_dense_tensor_array", "D": [element, dims, "NCHW"]}
    if type.dtype is UNSET:
        return {"#": "NULL"}
    return {"#": "0.t_dtensor", "D": [element, dims, "NCHW", [], 0]}


def _attribute(kind: str, value: Any) -> Node:
    if kind.endswith("[]"):
        return {"#": "0.a_array", "D": [_attribute(kind[:-2], member) for member in value]}
    if kind == "dtype":
        return {"#": "1.a_dtype", "D": "Undefined(ALL_DTYPE)" if value is UNSET else value.name}
    if kind in ("intarray", "place"):
        return {"#": f"1.a_{kind}", "D": [0, 0, ""] if value is None else value}
    if isinstance(value, complex):
        return {"#": "0.a_c128", "D": [value.real, value.imag]}
    if kind == "scalar":
        kind, value = (
            ("i64", value)
            if isinstance(value, int) and abs(value) > 2**53
            else ("f64", float(value))
        )
    if isinstance(value, float) and not math.isfinite(value):
        return {
            "#": f"0.a_{kind}",
            # Paddle writes "NaN", but reads only "NAN".
            "VD": "NAN" if math.isnan(value) else "INF" if value > 0 else "-INF",
        }
    return {"#": f"0.a_{kind}", "D": value}


def _flags(*names: str, results: int = 1) -> list[Node]:
    return [{"N": name, "AT": _attribute("bool[]", [True] * results)} for name in names]


class _Writer:
    def __init__(self, source: str) -> None:
        self.source = source
        self.ids: dict[Value, int] = {}
        self.result_ids, self.argument_ids, self.labels = count(1), count(-1, -1), count()
        self.namer = Namer()
        self.weights: dict[str, Tensor] = {}
        self.parameters: list[Node] = []
        self.problems: list[Problem] = []

    def document(self, graph: Graph) -> Node:
        ops = []
        for value in graph.inputs:
            dims = [dim if isinstance(dim, int) else -1 for dim in value.shape]
            attrs = {"name": ("str", self.namer(value)), "shape": ("intarray", dims)}
            ops.append(
                self.node(
                    "1.data",
                    [],
                    attrs | {"dtype": ("dtype", value.dtype), "place": ("place", None)},
                    [value],
                )
            )
        self.ops(graph.body, ops)
        for col, (name, value) in enumerate(zip(graph.output_names, graph.outputs)):
            operand = self.operand(value, "Tensor", ops)
            fetch = self.node(
                "1.fetch",
                [operand],
                {"name": ("str", name), "col": ("i32", col)},
                [Value(value.type)],
            )
            ops.append(fetch | {"OA": _flags("persistable", "stop_gradient")})
        return {
            "base_code": {"magic": "pir", "trainable": True, "version": NEWEST_VERSION},
            "program": {"regions": [self.region([], [*self.parameters, *ops])]},
        }

    def region(self, args: list[Node], ops: list[Node]) -> Node:
        label = next(self.labels)
        return {
            "#": f"region_{label}",
            "blocks": [{"#": f"block_{label}", "args": args, "ops": ops}],
        }

    def result(self, value: Value) -> Node:
        self.ids[value] = next(self.result_ids)
        return {"%": self.ids[value], "TT": _type(value.type)}

    def node(
        self, tag: str, inputs: list[int], attrs: dict[str, tuple[str, Any]], results: list[Value]
    ) -> Node:
        return {
            "#": tag,
            "A": [{"N": name, "AT": _attribute(*typed)} for name, typed in attrs.items()],
            "I": [{"%": number} for number in inputs],
            "O": [self.result(value) for value in results],
            "OA": _flags("stop_gradient", results=len(results)),
        }

    def parameter(self, value: Value, name: str, *, saved: bool) -> int:
        flags = [int(saved), 1, 0]
        self.parameters.append(
            {
                "#": "p",
                "A": [0, 1, 1, name],
                "O": self.result(value),
                "OA": flags,
                "DA": [],
                "QA": [],
            }
        )
        return self.ids[value]

    def operand(self, value: Value | None, kind: str, ops: list[Node]) -> int:
        """A value's id. An unnamed constant is made anew for each use, which may write to it."""
        if value is None or value.data is None:
            return 0 if value is None else self.ids[value]
        data, made = value.data, Value(value.type)
        numbers = data.array().ravel().tolist() if data.size <= 64 and not value.name else None
        common = {"dtype": ("dtype", data.dtype), "place": ("place", _CPU)}
        if numbers is not None and kind == "IntArray" and data.dtype is I64 and value.rank == 1:
            ops.append(
                self.node("1.full_int_array", [], {"value": ("i64[]", numbers), **common}, [made])
            )
        elif (
            numbers
            and len(numbers) == 1
            and not data.dtype.is_complex
            and not (data.dtype.is_integer and abs(numbers[0]) > 2**53)
        ):
            made.type = Type(data.dtype, [1]) if kind == "Scalar" else value.type
            attrs = {"shape": ("intarray", list(made.shape)), "value": ("f64", float(numbers[0]))}
            ops.append(self.node("1.full", [], attrs | common, [made]))
        else:
            if value not in self.ids:
                self.weights[self.namer(value)] = data
                self.parameter(value, self.namer(value), saved=True)
            if value.name:
                return self.ids[value]
            ops.append(self.node("1.assign", [self.ids[value]], {}, [made]))
        return self.ids[made]

    def ops(self, block: Block, ops: list[Node]) -> None:
        for op in block.ops:
            if op.name == "builtin.unsaved":
                self.parameter(op.out, op.attrs["name"], saved=False)
            else:
                ops.append(self.op(op, ops))

    def op(self, op: Op, ops: list[Node]) -> Node:
        definition = lookup(op.name)
        dialect, _, short = op.full_name.partition(".")
        if definition is None and dialect != "builtin" and not op.regions:
            reason = op.attrs.get("reason") or "oarlock does not know this op"
            place = op.origin.place(self.source) if op.origin else self.source
            self.problems.append(Problem(op.full_name.removeprefix("legacy."), reason, place))
            return self.node("", [], {}, op.outputs)
        kinds = [each.kind for each in definition.inputs] if definition and not op.regions else []
        kinds += ["Tensor"] * (len(op.inputs) - len(kinds))
        inputs = [self.operand(value, kind, ops) for value, kind in zip(op.inputs, kinds)]
        specs = definition.attrs if definition else {}
        attrs = {
            name: (specs[name].kind if name in specs else _KINDS_BY_TYPE[type(value)], value)
            for name, value in op.attrs.items()
        }
        node = self.node(f"{_DIALECT_TAGS[dialect]}.{short}", inputs, attrs, op.outputs)
        if op.regions:
            node["regions"] = [self.inner_region(region) for region in op.regions]
        return node

    def inner_region(self, block: Block) -> Node:
        self.ids.update((arg, next(self.argument_ids)) for arg in block.args)
        ops: list[Node] = []
        self.ops(block, ops)
        results = [self.operand(value, "Tensor", ops) for value in block.terminator.inputs]
        ops.append(self.node("2.yield", results, {}, []))
        return self.region([{"#": self.ids[arg], "TT": _type(arg.type)} for arg in block.args], ops)
