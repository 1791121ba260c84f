"""Reading PIR JSON, as Paddle 3.0 beta to 3.3 write it."""

from __future__ import annotations

import json
from typing import Any

from oarlock.errors import ModelFileError
from oarlock.formats.files import ModelFiles
from oarlock.formats.params import read_parameters
from oarlock.ir import UNSET, ArrayType, Block, Graph, Op, Origin, Type, Value, VectorType
from oarlock.ir.dims import UNKNOWN
from oarlock.ir.dtypes import DTYPES_BY_NAME
from oarlock.ir.types import NOT_PRODUCED

NEWEST_VERSION = 4
DIALECTS = {"0": "builtin.", "1": "", "2": "cf.", "3": "custom_op.", "4": "pd_dist.", "pd_op": ""}
NON_FINITE = {"INF": float("inf"), "-INF": float("-inf"), "NaN": float("nan"), "NAN": float("nan")}
ELEMENT_TYPES = {f"0.t_{dtype.short}": dtype for dtype in DTYPES_BY_NAME.values()}
ELEMENT_TYPES["0.t_ui8"] = ELEMENT_TYPES.pop("0.t_u8")
ELEMENT_TYPES["0.t_f8e4m3fn"] = ELEMENT_TYPES.pop("0.t_f8e4m3")
# Bookkeeping of training and of layers; no kernel reads them.
_ANNOTATIONS = frozenset(
    ["struct_name", "op_role", "op_dist_attr", "op_callstack", "stop_gradient", "persistable"]
)


def read_pir(data: bytes, files: ModelFiles) -> tuple[Graph, int]:
    """The program with its weights, and the file's version. Attributes are as stored."""
    document = json.loads(data)
    if "base_code" not in document:
        raise ModelFileError(
            f"{files.program} is JSON, but not a Paddle program",
            cure="name the .json file that was saved beside the .pdiparams file",
        )
    version = document["base_code"]["version"]
    if version > NEWEST_VERSION:
        raise ModelFileError(
            f"{files.program} is PIR version {version}; this oarlock reads up to {NEWEST_VERSION}",
            cure="upgrade oarlock, or save the model with Paddle 3.3",
        )
    reader = _Reader()
    (region,) = document["program"]["regions"]
    body = reader.block(region, None)
    body.args = [value for _, value in sorted(reader.inputs, key=lambda pair: pair[0])]
    fetches = sorted(reader.fetches, key=lambda fetch: fetch[0])
    body.results = [value for _, _, value in fetches]
    declared = {value.name: value.type for value in reader.parameters}
    weights = read_parameters(files, declared, quantized=reader.quantized)
    for value in reader.parameters:
        value.data = weights[value.name]
        value.type = Type(value.data.dtype, value.data.shape)
    return Graph(body, [name for _, name, _ in fetches], files.program.name), version


def _attribute(node: dict[str, Any]) -> Any:
    tag = node["#"]
    if "D" not in node:
        return NON_FINITE[node["VD"]]
    value = node["D"]
    if tag == "0.a_array":
        return [_attribute(member) for member in value]
    if tag == "1.a_dtype":
        return DTYPES_BY_NAME.get(value, UNSET)
    if tag in ("0.a_c64", "0.a_c128"):
        return complex(*value)
    if tag == "1.a_scalar":
        return value[1] if len(value) == 2 else complex(*value[1:])
    return value


def _type(node: dict[str, Any]) -> Type:
    tag = node["#"]
    if tag == "0.t_vec":
        return VectorType(map(_type, node["D"]))
    if tag not in ("0.t_dtensor", "1.t_dense_tensor_array", "1.t_selected_rows"):
        return NOT_PRODUCED
    element, dims = node["D"][:2]
    kind = ArrayType if tag == "1.t_dense_tensor_array" else Type
    return kind(
        ELEMENT_TYPES.get(element["#"], UNSET), [int(d) if d >= 0 else UNKNOWN for d in dims]
    )


class _Reader:
    def __init__(self) -> None:
        self.values: dict[int, Value | None] = {0: None}
        self.parameters: list[Value] = []
        self.inputs: list[tuple[int, Value]] = []
        self.fetches: list[tuple[int, str, Value]] = []
        self.quantized = False

    def define(self, number: int, value: Value) -> Value:
        if number in self.values:
            raise ValueError(f"value {number} is defined twice")
        self.values[number] = value
        return value

    def block(self, region: dict[str, Any], parent: Origin | None) -> Block:
        (node,) = region["blocks"]
        outer = len(self.values)
        block = Block(
            self.define(arg["#"], Value(_type(arg["TT"]), f"carried_{-int(arg['#'])}"))
            for arg in node["args"]
        )
        for position, op in enumerate(node["ops"]):
            if op["#"] == "p":
                self.parameter(op, block)
            else:
                self.op(op, block, position, parent)
        while len(self.values) > outer:
            self.values.popitem()
        return block

    def parameter(self, node: dict[str, Any], block: Block) -> None:
        name, type = str(node["A"][3]), _type(node["O"]["TT"])
        if node["OA"][0] if "OA" in node else not name.endswith("__non_persistable"):
            self.parameters.append(value := Value(type, name))
        else:
            value = block.append(Op("builtin.unsaved", (), {"name": name}, [type])).out
        self.define(node["O"]["%"], value)

    def op(self, node: dict[str, Any], block: Block, position: int, parent: Origin | None) -> None:
        dialect, _, short = node["#"].partition(".")
        name = DIALECTS.get(dialect, f"{dialect}.") + short
        if name[:1].isupper():
            name = f"unknown.{name}"  # would pass for an onnx op
        try:
            inputs = [self.values[operand["%"]] for operand in node["I"]]
        except KeyError as error:
            raise ValueError(f"op {position} uses value {error}, which is not defined") from None
        attrs = {a["N"]: _attribute(a["AT"]) for a in node["A"] if a["N"] not in _ANNOTATIONS}
        if name == "cf.yield":
            block.terminator.set_inputs(inputs)
        elif name == "fetch" and inputs[0] is not None:
            self.fetches.append((attrs["col"], str(attrs["name"]), inputs[0]))
        elif name in ("data", "feed"):
            (result,) = node["O"]
            value = self.define(result["%"], Value(_type(result["TT"]), str(attrs["name"])))
            self.inputs.append((attrs.get("col", position), value))
        else:
            origin = Origin(name if "." in name else f"pd_op.{name}", position, parent)
            regions = [self.block(r, origin) for r in node["regions"]] if "regions" in node else ()
            op = block.append(Op(name, inputs, attrs, (), regions, origin))
            for result in node["O"]:
                number = result["%"]
                self.define(
                    number, op.add_output(_type(result["TT"]), f"{short.rstrip('_')}_{int(number)}")
                )
            self.quantized = self.quantized or "quant" in name
