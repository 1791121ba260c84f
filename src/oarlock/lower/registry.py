"""Registering lowerings, each checked against its op's definition."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from keyword import iskeyword
from typing import Any, ClassVar, TypeVar

from oarlock.opdefs import OpDef, lookup

F = TypeVar("F", bound=Callable[..., Any])


class Composite:
    """What a pd_op value lowers to when that is not one tensor, such as a complex number's parts.

    An op that is given one uses its lowering registered with `on=` that class.
    """

    description: ClassVar[str]  # plural, for errors: "complex values"


LOWERINGS: dict[tuple[str, type[Composite] | None], Callable[..., Any]] = {}
# These get the driver and the op itself: `function(lowerer, op)`.
STRUCTURAL: dict[str, Callable[..., Any]] = {}


def lowers(*names: str, on: type[Composite] | None = None) -> Callable[[F], F]:
    """Register `function(b, *inputs, **attrs)` as the meaning of ops with the same signature.

    It names each input in order and each attribute by keyword, but for those declared irrelevant.
    A Scalar arrives 0-d, an IntArray as an int64 vector, a Tensor[] as a list, an omitted input
    as None. It returns the results in order. A result may be a function of no arguments, called
    only if the result is used; one that is None or left off the end is an error only if used.
    """

    def register(function: F) -> F:
        for name in names:
            definition = lookup(name)
            if definition is None or (name, on) in LOWERINGS:
                raise TypeError(f"pd_op.{name} has no definition, or has a lowering already")
            _check_signature(definition, function)
            LOWERINGS[name, on] = _with_keywords(function, definition)
        return function

    return register


def lowers_structure(*names: str) -> Callable[[F], F]:
    def register(function: F) -> F:
        STRUCTURAL.update(dict.fromkeys(names, function))
        return function

    return register


def _parameter_name(attribute: str) -> str:
    return f"{attribute}_" if iskeyword(attribute) else attribute


def _with_keywords(function: Callable[..., Any], definition: OpDef) -> Callable[..., Any]:
    """An attribute such as `lambda` arrives as `lambda_`."""
    if not any(map(iskeyword, definition.attrs)):
        return function
    return lambda *inputs, **attrs: function(
        *inputs, **{_parameter_name(k): v for k, v in attrs.items()}
    )


def _check_signature(definition: OpDef, function: Callable[..., Any]) -> None:
    code = function.__code__
    positional = code.co_varnames[1 : code.co_argcount]
    keywords = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    inputs = tuple(
        each.name for each in definition.inputs if each.name not in definition.irrelevant
    )
    attrs = set(map(_parameter_name, set(definition.attrs) - definition.irrelevant))
    if positional != inputs or set(keywords) != attrs:
        raise TypeError(
            f"the lowering of pd_op.{definition.name} must take"
            f" (b, {', '.join([*inputs, '*', *sorted(attrs)])})"
        )


@cache
def _load_family(family: str) -> None:
    module = f"oarlock.lower.{family}"
    try:
        import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise


def has_lowering(name: str) -> bool:
    """Whether an op can be lowered at all. Imports its family."""
    if name in STRUCTURAL or (name, None) in LOWERINGS:
        return True
    definition = lookup(name)
    if definition is None or definition.name != name:
        return False
    if definition.forward:
        from oarlock.autodiff.saved import register

        register(definition)
    _load_family(definition.family)
    return name in STRUCTURAL or any(name == lowered for lowered, _ in LOWERINGS)
