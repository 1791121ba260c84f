"""`to_static` and `grad`."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import numpy as np

from oarlock.autodiff import differentiate
from oarlock.errors import UnsupportedError, UsageError
from oarlock.input_spec import InputSpec, as_dtype
from oarlock.ir import Sym, Type, Value
from oarlock.ir.dims import fresh
from oarlock.ir.names import Namer
from oarlock.program import Program
from oarlock.tracing.calls import callee
from oarlock.tracing.eager import Plan, is_array
from oarlock.tracing.lines import error_here
from oarlock.tracing.operands import as_value
from oarlock.tracing.trace import ACTIVE, Trace, current
from oarlock.tracing.values import GraphValue, Run, leaves, map_leaves


def to_static(fn: Callable[..., Any], input_spec: Sequence[Any] = ()) -> Program:
    """Trace `fn`, with its branches and loops, into a program.

    `input_spec` has an InputSpec or an example array for each argument, or lists and dicts of
    them. Anything else there is passed to `fn` as it is.
    """
    specs = list(input_spec) if isinstance(input_spec, list | tuple) else [input_spec]
    title = getattr(fn, "__name__", type(fn).__name__)
    trace = Trace(title, [fn, specs])
    inputs = _Inputs([leaf.name for leaf in leaves(specs) if _is_spec(leaf) and _name_of(leaf)])
    with trace.recording():
        args = [
            map_leaves(lambda spec: inputs.add(spec, name), given)  # noqa: B023
            for name, given in zip(_parameter_names(fn, title, specs), specs)
        ]
        returned = callee(fn)(*args)
        outputs = leaves(returned)
        if any(isinstance(output, Run) for output in outputs):
            raise error_here(
                f"{title} returns a list whose length varies", "return its stack or concat"
            )
        if not outputs or any(output is None for output in outputs):
            raise error_here(f"{title} returns {returned!r:.60}", "return tensors")
        results = [as_value(output) for output in outputs]
        # Paddle cannot fetch what it was fed, or one tensor twice.
        results = [
            trace.b.assign(value) if value.op is None or value in results[:index] else value
            for index, value in enumerate(results)
        ]
    names = [f"output_{index}" for index in range(len(results))]
    if isinstance(returned, dict) and len(returned) == len(results):
        names = [str(key) for key in returned]
    return Program(trace.graph(results, [inputs.namer.claim(name) for name in names]))


def _parameter_names(fn: Callable[..., Any], title: str, specs: list[Any]) -> list[str]:
    if isinstance(fn, Program):
        return [*fn.input_names, *["input"] * len(specs)]
    if not callable(fn):
        raise UsageError(f"a {title} is not a function", cure="pass a function and its input specs")
    try:
        bound = inspect.signature(fn).bind(*specs).arguments
    except TypeError as error:
        raise UsageError(
            f"{title} cannot take {len(specs)} inputs: {error}",
            cure="give an InputSpec for each of its arguments",
        ) from None
    except ValueError:  # it has no signature
        bound = {"input": None}
    return [*bound, *list(bound)[-1:] * len(specs)]


def _is_spec(x: Any) -> bool:
    return hasattr(x, "shape") and hasattr(x, "dtype") and not isinstance(x, np.generic)


def _name_of(spec: Any) -> str | None:
    return None if hasattr(spec, "__array__") else spec.name


class _Inputs:
    def __init__(self, names: list[str]) -> None:
        self.namer = Namer()
        self.sizes: dict[str, Sym] = {}
        for name in names:
            if self.namer.claim(name) != name:
                raise UsageError(f"two inputs are named {name}", cure="give each its own name")

    def add(self, given: Any, parameter: str) -> Any:
        if not _is_spec(given):
            return given
        name = _name_of(given) or self.namer.claim(parameter)
        shape = [
            self.sizes.setdefault(size, fresh(size)) if isinstance(size, str)
            else fresh(f"{name}_dim{axis}") if size == -1 else size
            for axis, size in enumerate(InputSpec(given.shape).shape)
        ]  # fmt: skip
        value = Value(Type(as_dtype(given.dtype), shape), name)
        current().scope.block.args.append(value)
        return GraphValue(value)


def grad(fn: Callable[..., Any], wrt: int | Sequence[int] = 0) -> Callable[..., Any]:
    """A function that gives the gradient of the sum of `fn`'s results, for its argument `wrt`.

    For several positions it gives a tuple. An argument may be a list or dict of tensors.
    """
    positions = [wrt] if isinstance(wrt, int) else list(wrt)

    def traced(chosen: list[Any], args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
        trace, given = current(), list(args)
        # Copies, for `fn` may reach the same tensors in other ways, which do not count.
        copies = map_leaves(_differentiable, chosen)
        for position, copy in zip(positions, copies):
            given[position] = map_leaves(GraphValue.twin, copy)
        unrolls, trace.unrolls = trace.unrolls, True
        try:
            outputs = [as_value(output) for output in leaves(callee(fn)(*given, **kwargs))]
        finally:
            trace.unrolls = unrolls
        if not (outputs := [output for output in outputs if output.dtype.is_float]):
            raise error_here("the function returns no floats, so it has no gradient")
        try:
            sources = [copy.value for copy in leaves(copies)]
            found = iter(differentiate(trace.b, outputs, [None] * len(outputs), sources))
        except UnsupportedError as error:
            raise error_here(error.cause, error.cure) from None
        grads = map_leaves(lambda _: GraphValue(next(found)), copies)
        return grads[0] if isinstance(wrt, int) else tuple(grads)

    @wraps(fn, updated=())
    def gradient(*args: Any, **kwargs: Any) -> Any:
        named = {p % len(args) for p in positions if -len(args) <= p < len(args)}
        if not named or len(named) < len(positions):
            raise error_here(f"wrt is {wrt}, but the call has {len(args)} positional arguments")
        chosen = [args[position] for position in positions]
        if ACTIVE.get() is not None:
            return traced(chosen, args, kwargs)
        plan = Plan(lambda chosen: traced(chosen, args, kwargs), [chosen], {}, "the gradient")
        return plan.run([np.asarray(x) for x in leaves(chosen) if is_array(x)])

    return gradient


def _differentiable(x: Any) -> GraphValue:
    value = as_value(x)
    if not value.dtype.is_float:
        raise error_here(f"{value.type} has no gradient", "pass floats, or choose another `wrt`")
    return GraphValue(current().b.assign(value))
