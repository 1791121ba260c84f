"""`PdBuilder`: a typed method for each pd_op."""

import keyword

from tools.op_yaml import entries, literal

OPERAND_TYPES = {
    "Tensor": "TensorLike",
    "Array": "Value",
    "Tensor[]": "TensorsLike",
    "Scalar": "ScalarLike",
    "IntArray": "IntArrayLike",
}
# Qualified, because ops such as `complex` hide builtins inside the class.
ATTRIBUTE_TYPES = {"bool": "bool", "i32": "int", "i64": "int", "f32": "float", "f64": "float"}
ATTRIBUTE_TYPES |= {"str": "str", "scalar": "builtins.complex", "dtype": "DType | str"}
ATTRIBUTE_TYPES |= {f"{kind}[]": f"Sequence[{name}]" for kind, name in ATTRIBUTE_TYPES.items()}
ATTRIBUTE_TYPES["intarray"] = "Sequence[int]"
HEADER = '''"""Generated from opdefs/*.yaml by tools/generate.py: a typed method for each pd_op."""

from __future__ import annotations

import builtins
from collections.abc import Sequence

from oarlock.ir import DType, Value
from oarlock.opdefs.builder import IntArrayLike, PdOpBuilder, ScalarLike, TensorLike, TensorsLike


class PdBuilder(PdOpBuilder):'''


def identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def default_of(row: tuple) -> str | None:
    if len(row) == 4:
        return literal(tuple(row[3]) if isinstance(row[3], list) else row[3])
    return "None" if row[2:] == (True,) else None


def signature(entry: dict, operand_types: dict[str, str]) -> tuple[list[str], str]:
    """An op's parameters, and the arguments that pass them on to `call`."""
    parameters, may_default = [], True
    for row in reversed(entry["inputs"]):
        default = default_of(row)
        may_default = may_default and default is not None
        text = f"{identifier(row[0])}: {operand_types[row[1]]}" + " | None" * (default == "None")
        parameters.insert(0, f"{text} = {default}" if may_default else text)
    attrs = [row for row in entry["attrs"] if row[1] != "place"]
    parameters += ["*"] * bool(attrs)
    for row in attrs:
        text = f"{identifier(row[0])}: {ATTRIBUTE_TYPES[row[1]]}"
        parameters.append(f"{text} = {default}" if (default := default_of(row)) else text)
    inputs = ", ".join(identifier(row[0]) for row in entry["inputs"])
    pairs = ", ".join(f"{row[0]!r}: {identifier(row[0])}" for row in attrs)
    return parameters, f"{entry['op']!r}, [{inputs}], {{{pairs}}}"


def files() -> dict[str, str]:
    lines = [HEADER]
    for entry in entries():
        parameters, arguments = signature(entry, OPERAND_TYPES)
        result, pick = ("Value", "[0]") if len(entry["outputs"]) == 1 else ("list[Value]", "")
        lines += [
            f"    def {identifier(entry['op'])}({', '.join(['self', *parameters])}) -> {result}:",
            f"        return self.call({arguments}){pick}",
        ]
    return {"src/oarlock/opdefs/generated/builder.py": "\n".join(lines) + "\n"}
