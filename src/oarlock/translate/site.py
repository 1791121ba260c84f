"""One legacy op being translated: its slots and attributes, and which of them were read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from oarlock.errors import UnsupportedError
from oarlock.formats.legacy_reader import LegacyOp, VariableNames
from oarlock.formats.tensor_desc import DTYPES_BY_CODE
from oarlock.ir import DType, Type, Value
from oarlock.opdefs import REQUIRED, Argument, LegacyRule, lookup
from oarlock.translate.hints import is_hint

if TYPE_CHECKING:
    from oarlock.translate.translator import Translator


class Site:
    """Methods take legacy names, except `argument` and `emit`, which take pd_op's.

    A value's type is the one declared for its variable: its rank is good, the rest a hint.
    """

    def __init__(self, translator: Translator, op: LegacyOp, rule: LegacyRule) -> None:
        self.translator = translator
        self.op = op
        self.rule = rule
        self.attrs_read: set[str] = set()
        self.slots_read: set[str] = set()
        # Applied when the op is done, since it may write a variable that it has yet to read.
        self.writes: list[tuple[str, Value]] = []

    @property
    def type(self) -> str:
        return self.op.type

    def saved_before(self, major: int, minor: int = 0) -> bool:
        """Whether an older Paddle saved the file. A development build counts as 2.6."""
        return (self.translator.program.version or 2_006_000) < major * 1_000_000 + minor * 1000

    def attr(self, name: str, default: Any = REQUIRED) -> Any:
        """An attribute: a Value, or a list of them, if variables hold it."""
        self.attrs_read.add(name)
        value = self.op.attrs.get(name, self.rule.defaults.get(name, default))
        if value is REQUIRED:
            raise UnsupportedError(f"the attribute {name} is missing")
        if isinstance(value, VariableNames):
            values = [self.translator.read(variable) for variable in value.names]
            return values if value.is_list else values[0]
        return value

    def dtype(self, name: str, default: int = -1) -> DType:
        code = self.attr(name, default)
        if code not in DTYPES_BY_CODE:
            raise UnsupportedError(f"the attribute {name} is {code}, which is no element type")
        return DTYPES_BY_CODE[code]

    def inputs(self, slot: str) -> list[Value]:
        self.slots_read.add(slot)
        return [self.translator.read(name) for name in self.op.inputs.get(slot, ())]

    def optional(self, slot: str) -> Value | None:
        values = self.inputs(slot)
        if len(values) > 1:
            raise UnsupportedError(f"the input {slot} names {len(values)} variables, not one")
        return values[0] if values else None

    def input(self, slot: str) -> Value:
        value = self.optional(slot)
        if value is None:
            raise UnsupportedError(f"the input {slot} is missing")
        return value

    def declared(self, slot: str) -> Type:
        """The declared type of an output."""
        return self.translator.variable(self.op.outputs[slot][0]).type

    def bind(self, slot: str, value: Value | Sequence[Value]) -> None:
        """Give an output slot its value, if the op has that slot."""
        values = [value] if isinstance(value, Value) else value
        self.writes.extend(zip(self.op.outputs.get(slot, ()), values))

    def argument(self, name: str) -> Any:
        """What the rule gives for an input or attribute of its pd_op; see `emit`."""
        definition = lookup(self.rule.target)
        assert definition is not None
        found = definition.attrs.get(name) or definition.inputs[definition.input_index(name)]
        return self._argument(found)

    def emit(self, target: str | None = None, /, **given: Any) -> list[Value]:
        """Add the rule's pd_op, or `target`, and bind its results. `given` overrides the rule."""
        name = target or self.rule.target
        definition = lookup(name)
        assert definition is not None, f"pd_op.{name} has no definition"

        def value_of(argument: Argument) -> Any:
            if argument.name in given:
                self.attrs_read.update(self._legacy_names(argument.name))
                return given[argument.name]
            return self._argument(argument)

        inputs = [value_of(argument) for argument in definition.inputs]
        for argument, value in zip(definition.inputs, inputs):
            if value is REQUIRED:
                raise UnsupportedError(f"the input {argument.name} is missing")
        attrs = {name: value_of(argument) for name, argument in definition.attrs.items()}
        for key, value in attrs.items():
            if isinstance(value, Value):
                raise UnsupportedError(f"{key} is known only at run time")
        builder = self.translator.builder
        results = builder.call(name, inputs, attrs)
        for argument, result in zip(definition.outputs, results):
            for slot in self._legacy_names(argument.name):
                if argument.kind == "Tensor[]" and slot in self.op.outputs:
                    self.bind(slot, builder.members(result, len(self.op.outputs[slot])))
                else:
                    self.bind(slot, result)
        return results

    def _legacy_names(self, name: str) -> list[str]:
        names = self.rule.names
        return [old for old, new in names.items() if new == name] + [name] * (name not in names)

    def _argument(self, argument: Argument) -> Any:
        names = self._legacy_names(argument.name)
        overriding = self.rule.tensors.get(argument.name, ())
        self.attrs_read.update(names)
        for slot in overriding:
            self.slots_read.add(slot.removesuffix("[]"))
        for slot in overriding:
            if values := self.inputs(slot.removesuffix("[]")):
                return values if slot.endswith("[]") else values[0]
        for name in names:
            if name in self.op.inputs:
                return self.inputs(name) if argument.kind == "Tensor[]" else self.input(name)
            stored = name in self.op.attrs or name in self.rule.defaults
            if stored and not argument.kind.startswith("Tensor"):
                return self.dtype(name) if argument.kind == "dtype" else self.attr(name)
        return None if argument.optional else argument.default

    def check_all_read(self) -> None:
        rule = self.rule
        for name, value in self.op.attrs.items():
            if name in rule.only:
                if value != rule.only[name]:
                    raise UnsupportedError(
                        f"{name} is {value!r}; only {rule.only[name]!r} converts"
                    )
            elif not (name in self.attrs_read or name in rule.irrelevant or is_hint(name, value)):
                raise UnsupportedError(f"the attribute {name} = {value!r:.60} is not known")
        for slot in self.op.inputs:
            if slot not in self.slots_read and slot not in rule.irrelevant:
                raise UnsupportedError(f"the input {slot} is not known")
