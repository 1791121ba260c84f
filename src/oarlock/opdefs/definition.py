"""What is known about a pd_op: its signature in Paddle 3.3.1, and its forms in older files."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from oarlock.ir.dtypes import DType, dtype_named

REQUIRED: Any = ...  # the default of an argument that has none


class Argument(NamedTuple):
    """An input, attribute or output.

    An input or output's kind is Tensor, Tensor[] (a vector of them), Array (a tensor array),
    Scalar or IntArray. An attribute's kind is the type that Paddle stores it as.
    """

    name: str
    kind: str
    optional: bool = False
    default: Any = REQUIRED


class LegacyRule(NamedTuple):
    """How a legacy op becomes a pd_op; docs/adding-an-op.md explains each field."""

    op: str
    target: str
    names: Mapping[str, str] = {}
    tensors: Mapping[str, list[str]] = {}
    defaults: Mapping[str, Any] = {}
    only: Mapping[str, Any] = {}
    irrelevant: tuple[str, ...] = ()
    by: str | None = None


def _of_type(*types: type) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if not isinstance(value, types):
            raise TypeError(value)
        return value

    return check


def _integer(value: Any) -> int:
    if value != int(value):
        raise ValueError(value)
    return int(value)


_COERCIONS: dict[str, Callable[[Any], Any]] = {
    "bool": lambda value: bool(_integer(value)),
    "i32": _integer,
    "i64": _integer,
    "f32": float,
    "f64": float,
    "str": _of_type(str),
    "scalar": _of_type(int, float, complex),
    "dtype": lambda value: value if isinstance(value, DType) else dtype_named(value),
    "place": lambda value: None,
}


def coerce(kind: str, value: Any) -> Any:
    """`value` as the Python type of an attribute kind: versions differ in what they store."""
    if kind in _COERCIONS:
        return _COERCIONS[kind](value)
    member = _COERCIONS["i64" if kind == "intarray" else kind.removesuffix("[]")]
    return [member(item) for item in value]


class OpDef:
    def __init__(self, name: str, facts: Mapping[str, Any]) -> None:
        self.name = name
        self.family: str = facts["family"]
        self.inputs = tuple(Argument(*row) for row in facts.get("inputs", ()))
        self.attrs = {row[0]: Argument(*row) for row in facts.get("attrs", ())}
        self.outputs = tuple(Argument(*row) for row in facts.get("outputs", ()))
        self.irrelevant = frozenset(facts.get("irrelevant", ()))
        # For the form of the op that writes: which input each output overwrites.
        self.inplace: Mapping[str, str] = facts.get("inplace", {})
        self.random: bool = facts.get("random", False)
        self.added: Mapping[str, Any] = facts.get("added", {})
        self.upgrade: str | None = facts.get("upgrade")
        self.backward: Mapping[str, Any] | None = facts.get("backward")
        self.forward: str | None = facts.get("forward")  # of a gradient op
        self.order: int = facts.get("order", 0)  # 1 for a gradient op, 2 for its gradient op

    def input_index(self, name: str) -> int:
        return [argument.name for argument in self.inputs].index(name)

    def output_index(self, name: str) -> int:
        return [argument.name for argument in self.outputs].index(name)

    def complete(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Attributes with defaults filled in and types made uniform.

        Unknown ones are kept, for lowering to refuse. Raises ValueError naming a bad one.
        """
        attrs = dict(given)
        for name, kind, _, default in self.attrs.values():
            value = given.get(name, default)
            if value is REQUIRED and name in self.irrelevant:
                continue
            if value is REQUIRED:
                raise ValueError(f"the attribute {name} is missing")
            try:
                attrs[name] = coerce(kind, value)
            except (TypeError, ValueError, KeyError, OverflowError):
                raise ValueError(f"the attribute {name} is {value!r:.60}, not {kind}") from None
        return attrs
