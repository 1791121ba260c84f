"""What each version of each ONNX op accepts."""

from tools.generators.onnx_schemas import OPS, SOURCE, attributes, default_of, versions

SHORT = {"float": "f32", "double": "f64", "float16": "f16", "bfloat16": "bf16", "bool": "bool"}
SHORT |= {
    f"{long}{bits}": f"{long[0]}{bits}" for long in ("int", "uint") for bits in (8, 16, 32, 64)
}


def element_types(names) -> str:
    return " ".join(short for long, short in SHORT.items() if f"tensor({long})" in names)


def version(schema) -> tuple:
    inputs = tuple((each.type_str, element_types(each.types)) for each in schema.inputs)
    attrs = tuple((key, default_of(each)) for key, each in attributes(schema).items())
    outputs = tuple(each.type_str for each in schema.outputs)
    return schema.since_version, inputs, outputs, attrs


def files() -> dict[str, str]:
    lines = [
        f'"""{SOURCE}: the versions of each op."""\n',
        "from typing import Any\n",
        "# A version: its first opset; each input's type variable and element types; each output's",
        "# type variable; each attribute's name and default.",
        "HISTORY: dict[str, tuple[Any, ...]] = {",
        *(f"    {name!r}: {tuple(map(version, versions(name)))!r}," for name in OPS),
        "}",
    ]
    return {"src/oarlock/opsets/generated/history.py": "\n".join(lines) + "\n"}
