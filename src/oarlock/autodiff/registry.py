"""Registering gradient rules, each checked against its op's definition."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, TypeAlias, TypeVar

from oarlock.ir import Value
from oarlock.opdefs import OpDef, lookup

F = TypeVar("F", bound=Callable[..., Any])
Grad: TypeAlias = "Value | list[Value] | Callable[[], Value | list[Value] | None] | None"
Grads: TypeAlias = Sequence[Grad]
Again: TypeAlias = Callable[..., Value]


class Rule(NamedTuple):
    function: Callable[..., Any]
    reads: dict[str, str]  # each parameter's name in the definition
    optional: frozenset[str]  # the names whose parameters have a default
    broadcasts: bool
    composes: bool


_RULES: dict[str, Rule] = {}


def gradient(*names: str, broadcasts: bool = False) -> Callable[[F], F]:
    """Register `function(b, ...)` as the gradient of some ops.

    Its parameters name what it reads: the op's inputs, results and attributes, and the gradient
    `<result>_grad` of each result that may have one. A gradient that nothing gives arrives as
    zeros, unless its parameter has a default. A Tensor[] is a list. `again(**changes)` gives the
    op's first result with some arguments changed. `is_saved` is true for a gradient op of a
    saved program, which must give what Paddle's kernel does even where that is no derivative.

    It returns the gradients of the inputs, in order. One may be a function of no arguments, called
    only if needed. None is zero; one left off the end is an error if needed. With `broadcasts`,
    each is summed to the shape of its input.
    """
    return lambda function: _register(names, function, broadcasts, False)


def composition(*names: str) -> Callable[[F], F]:
    """Register `function(b, ...)`, which gives an op's results by ops that have gradients."""
    return lambda function: _register(names, function, False, True)


def _register(names: Sequence[str], function: F, broadcasts: bool, composes: bool) -> F:
    code = function.__code__
    parameters = code.co_varnames[1 : code.co_argcount + code.co_kwonlyargcount]
    reads = {parameter: parameter.removesuffix("_") for parameter in parameters}
    defaults = code.co_varnames[: code.co_argcount][::-1][: len(function.__defaults__ or ())]
    optional = frozenset(reads[each] for each in (*defaults, *(function.__kwdefaults__ or ())))
    for name in names:
        definition = lookup(name)
        if definition is None or name in _RULES:
            raise TypeError(f"pd_op.{name} has no definition, or has a gradient already")
        if unknown := set(reads.values()) - optional - _readable(definition) - {"again"}:
            raise TypeError(f"pd_op.{name} has no {', '.join(sorted(unknown))}")
        _RULES[name] = Rule(function, reads, optional, broadcasts, composes)
    return function


def _readable(definition: OpDef) -> set[str]:
    operands = {each.name for each in (*definition.inputs, *definition.outputs)}
    return {*operands, *definition.attrs, *(f"{each.name}_grad" for each in definition.outputs)}


@cache
def rule_for(definition: OpDef) -> Rule | None:
    """Imports the op's family."""
    if definition.forward is None and find_spec(module := f"oarlock.autodiff.{definition.family}"):
        import_module(module)
    return _RULES.get(definition.name)
