"""Eager calls: a function is traced once for its arguments' types, and then run as a model."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np

from oarlock.errors import OarlockError
from oarlock.ir import Array, Type, Value
from oarlock.ir.dtypes import DTYPES_BY_NAME
from oarlock.runtime.shared import shared_session
from oarlock.tracing.lines import error_here
from oarlock.tracing.operands import as_value, held
from oarlock.tracing.trace import ACTIVE, Trace, current
from oarlock.tracing.values import GraphValue, Run, has_run, map_leaves

P = ParamSpec("P")
R = TypeVar("R")
MOST_PLANS = 1024
_plans: dict[Hashable, Plan] = {}
_ndarray = np.ndarray


def operation(function: Callable[P, R]) -> Callable[P, R]:
    """Make a function of graph values, which has no other effect, compute on arrays too."""

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if ACTIVE.get() is not None:
            return function(*args, **kwargs)
        arrays: list[Array] = []
        parts: list[Any] = [function]
        for x in args:
            if type(x) is _ndarray:
                arrays.append(x)
                parts += x.dtype, x.shape
            else:
                parts.append(_key(x, arrays))
        for name in kwargs:
            parts += name, _key(kwargs[name], arrays)
        if (plan := _plans.get(key := tuple(parts))) is None:
            plan = Plan(function, args, kwargs, function.__name__.lstrip("_"))
            if plan.is_reusable:
                if len(_plans) >= MOST_PLANS:
                    for old in list(_plans)[: MOST_PLANS // 4]:
                        _plans.pop(old, None)
                _plans[key] = plan
        return plan.run(arrays)

    return call


def is_array(x: Any) -> bool:
    return hasattr(x, "__array__") and not isinstance(x, np.generic | type)


def _key(x: Any, arrays: list[Array]) -> object:
    """What a trace depends on. Adds the arrays in `x` to `arrays`."""
    kind = type(x)
    if kind is int or kind is str or x is None:
        return x
    if kind is float:
        return x.hex(), float  # as numbers, 1.0 is 1 and -0.0 is 0.0
    if isinstance(x, list | tuple):
        return kind, *[_key(item, arrays) for item in x]
    if kind is not bool and is_array(x):
        arrays.append(array := np.asarray(x))
        return array.dtype, array.shape
    return kind, repr(x)


class Plan:
    """A session for one call, and how its outputs make the call's result."""

    def __init__(
        self,
        function: Callable[..., Any],
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
        name: str,
    ) -> None:
        self.name = name
        self.inputs: list[str] = []
        self.converts = False
        trace = Trace(self.name, [function])
        results: list[Value] = []
        with trace.recording():
            args, kwargs = map_leaves(self._input, (tuple(args), kwargs))
            self.layout = _layout(function(*args, **kwargs), results)
        self.outputs = [f"y{index}" for index in range(len(results))]
        self.is_single = isinstance(self.layout, _Output) and not self.layout.is_complex
        self.is_reusable = trace.is_reusable
        try:
            # A call with no result may still assert.
            graph = trace.graph(results or [trace.constant(np.zeros(()))], self.outputs or ["y"])
            self.session = shared_session(graph)
        except OarlockError as error:
            raise error_here(f"{self.name} cannot be run: {error.cause}", error.cure) from None

    def _input(self, x: Any) -> Any:
        if not is_array(x):
            return x
        trace, array = current(), np.asarray(x)
        if array.dtype.name not in DTYPES_BY_NAME:
            raise error_here(f"{self.name} is given an array of {array.dtype}", "pass numbers")
        fed = _for_runtime(array)
        self.converts = self.converts or fed is not array
        self.inputs.append(f"x{len(self.inputs)}")
        value = Value(Type(DTYPES_BY_NAME[fed.dtype.name], fed.shape), self.inputs[-1])
        trace.scope.block.args.append(value)
        given = GraphValue(trace.b.as_complex(value) if array.dtype.kind == "c" else value)
        given.known = array
        return given

    def run(self, arrays: list[Array]) -> Any:
        feed = dict(zip(self.inputs, map(_for_runtime, arrays) if self.converts else arrays))
        try:
            results = self.session.run(self.outputs, feed)
        except Exception as error:  # ONNX Runtime's share no narrower base
            raise error_here(
                f"{self.name} failed on these arguments: {error}", "check their sizes and values"
            ) from None
        if self.is_single:
            return results[0]
        return map_leaves(lambda x: x.take(results) if isinstance(x, _Output) else x, self.layout)


def _for_runtime(array: Array) -> Array:
    if array.dtype.kind == "c":
        return np.stack([array.real, array.imag], -1)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


class _Output:
    def __init__(self, value: Value, results: list[Value]) -> None:
        self.position, self.is_complex = len(results), value.dtype.is_complex
        results.append(current().b.as_real(value) if self.is_complex else value)

    def take(self, results: list[Array]) -> Array:
        array = results[self.position]
        return array.view(f"c{2 * array.itemsize}")[..., 0] if self.is_complex else array


def _layout(result: Any, results: list[Value]) -> Any:
    if has_run(result):
        b, array = current().b, held(run := result[0])
        length = b.types.lowerer.operand(b.array_length(array)).as_int()
        if len(result) > 1 or length is None:
            Run.misused(run)
        return [_Output(b.array_read(array, index), results) for index in range(length)]
    if isinstance(result, list | tuple):
        return type(result)(_layout(item, results) for item in result)
    return map_leaves(lambda x: x if x is None else _Output(as_value(x), results), result)
