"""Reading and checking the YAML op definitions."""

import json
import struct
from functools import cache
from pathlib import Path

import yaml

FOLDER = Path(__file__).resolve().parent.parent / "src/oarlock/opdefs"
KEYS = {"op", "doc", "inputs", "attrs", "outputs", "irrelevant", "inplace", "random"}
KEYS |= {"added", "upgrade", "backward", "double_backward", "triple_backward"}
KEYS |= {"legacy", "limits"}
LEGACY_KEYS = {"op", "names", "tensors", "defaults", "only", "irrelevant", "by"}
OPERAND_KINDS = {"Tensor", "Tensor[]", "Array", "Scalar", "IntArray"}
SCALAR_KINDS = {"bool", "i32", "i64", "f32", "f64", "str", "scalar"}
ATTRIBUTE_KINDS = {"dtype", "place", "intarray", *SCALAR_KINDS, *(f"{k}[]" for k in SCALAR_KINDS)}


def argument(name: str, spec: str, kinds: set[str]) -> tuple:
    """A row for `Argument`, from a spec such as `Tensor?` or `i32[] = [1, 1]`."""
    kind, has_default, text = (part.strip() for part in spec.partition("="))
    optional, kind = kind.endswith("?"), kind.removesuffix("?")
    if kind not in kinds or not isinstance(name, str):
        raise ValueError(f"{name}: {spec} is not a known kind of argument")
    if kind == "place":
        return name, kind, False, None
    if not has_default:
        return (name, kind, True) if optional else (name, kind)
    default = text if kind == "dtype" else json.loads(text)
    if kind == "f32":
        (default,) = struct.unpack("f", struct.pack("f", default))
    return name, kind, optional, default


def arguments(specs: dict, kinds: set[str]) -> tuple:
    return tuple(argument(name, spec, kinds) for name, spec in specs.items())


def check(entry: dict) -> None:
    inputs, attrs, outputs = (set(entry.get(key, ())) for key in ("inputs", "attrs", "outputs"))
    backward = entry.get("backward", {})
    unknown = set(entry) - KEYS
    unknown |= set(entry.get("irrelevant", ())) - inputs - attrs
    unknown |= set(entry.get("inplace", ())) - outputs
    unknown |= set(entry.get("inplace", {}).values()) - inputs
    unknown |= set(entry.get("added", ())) - attrs
    unknown |= set(backward.get("wrt", ())) - inputs
    unknown |= set(backward.get("attrs", ())) - attrs
    unknown |= set(backward.get("reads", ())) - inputs - outputs - {f"{o}_grad" for o in outputs}
    for rule in entry.get("legacy", ()):
        unknown |= set(rule) - LEGACY_KEYS
        unknown |= set(rule.get("names", {}).values()) - inputs - attrs - outputs
        unknown |= set(rule.get("tensors", ())) - inputs - attrs
    if unknown:
        raise ValueError(f"unknown names: {', '.join(sorted(map(str, unknown)))}")


@cache
def entries() -> list[dict]:
    """Every definition, with its `family` and with arguments as rows."""
    found = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        for entry in yaml.load(path.read_text(encoding="utf-8"), loader):
            try:
                check(entry)
                if entry["op"] in found:
                    raise ValueError("it is defined twice")
                entry["family"] = path.stem
                entry["inputs"] = arguments(entry.get("inputs", {}), OPERAND_KINDS)
                entry["attrs"] = arguments(entry.get("attrs", {}), ATTRIBUTE_KINDS)
                entry["outputs"] = arguments(entry.get("outputs", {}), OPERAND_KINDS)
                if "adds" in entry.get("backward", ()):
                    entry["backward"]["adds"] = arguments(
                        entry["backward"]["adds"], ATTRIBUTE_KINDS
                    )
            except ValueError as error:
                raise SystemExit(f"{path.name}, {entry.get('op')}: {error}") from None
            found[entry["op"]] = entry
    return [found[name] for name in sorted(found)]


def literal(value: object) -> str:
    """Python source for a value that may hold infinities."""
    if isinstance(value, float) and value in (float("inf"), float("-inf")):
        return "1e999" if value > 0 else "-1e999"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
    return repr(value)
