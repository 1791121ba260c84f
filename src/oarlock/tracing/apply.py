"""Adding one op to the active trace: the one path of every function, eager or not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from oarlock.errors import OarlockError, ShapeError, UnsupportedError
from oarlock.input_spec import as_dtype
from oarlock.ir import I64, NO_TYPE, ArrayType, Op, Origin, Value, VectorType
from oarlock.opdefs import Argument, OpDef, lookup
from oarlock.opsets import NEWEST
from oarlock.opsets.element_types import plan_types
from oarlock.opsets.versions import version_at
from oarlock.tracing.lines import TraceError, error_here
from oarlock.tracing.operands import as_array, as_value, held, plain, plain_if_known, promoted_type
from oarlock.tracing.trace import current
from oarlock.tracing.values import GraphValue, Run, leaves

_ALWAYS_WIDEN = frozenset(["maximum", "minimum", "fmax", "fmin", "where"])


def apply(name: str, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> list[Any]:
    """The results of an op. None of its operands is changed, even by one that works in place."""
    trace, definition = current(), lookup(name)
    assert definition is not None
    b, lowered = trace.b, trace.b.types.lowerer.b.created
    b.origin, lowered[:] = Origin(f"pd_op.{name}", len(b.created)), ()
    try:
        if name in ("if", "while", "pylayer"):
            raise UnsupportedError("it has regions", cure="write Python's own under to_static")
        with b.all_or_nothing():
            fixed = definition.complete(
                {key: _attribute(definition.attrs[key], value) for key, value in attrs.items()}
            )
            results = b.call(name, _operands(definition, inputs), fixed)
            for op in lowered:
                _check_element_types(op)
    except TraceError:
        raise
    except (
        OarlockError,
        ValueError,
        LookupError,
        TypeError,
        ArithmeticError,
        AssertionError,
    ) as error:
        given = zip(definition.inputs, inputs)
        raise error_here(
            f"{name} cannot be applied: {getattr(error, 'cause', None) or error}",
            getattr(error, "cure", None),
            inputs=", ".join(f"{a.name} is {_described(x)}" for a, x in given if x is not None),
        ) from None
    if definition.random and fixed.get("seed"):
        trace.is_reusable = False  # a session that is kept would go on to other numbers
    return [_result(value) for value in results]


@cache
def _promotes(definition: OpDef) -> bool:
    names = {argument.name for argument in definition.inputs}
    return definition.family in ("arithmetic", "logic") and {"x", "y"} <= names


def _operands(definition: OpDef, inputs: Sequence[Any]) -> list[Any]:
    given = {argument.name: x for argument, x in zip(definition.inputs, inputs, strict=True)}
    if _promotes(definition):
        by_rank = definition.name not in _ALWAYS_WIDEN
        dtype = promoted_type(given["x"], given["y"], strict=True, by_rank=by_rank)
        given |= {name: as_value(given[name], dtype) for name in "xy"}
    writes = definition.name.endswith("_") or definition.name == "array_pop"
    written = definition.inplace.values() if writes else ()
    return [_operand(each, given[each.name], each.name in written) for each in definition.inputs]


def _operand(argument: Argument, x: Any, is_written: bool) -> Any:
    b, kind = current().b, argument.kind
    if x is None or isinstance(x, Value):
        return x
    if kind == "Array":
        return b.assign_array(as_array(x)) if is_written else as_array(x)
    if kind == "IntArray":
        if isinstance(x := plain_if_known(x), GraphValue) and x.ndim:
            return _size(x)
        return [_size(item) for item in (x if isinstance(x, list) else [x])]
    if kind == "Scalar":
        # A float need not be fixed, as no shape depends on it.
        x = x if isinstance(x, GraphValue) and x.value.dtype.is_float else plain_if_known(x)
        if not isinstance(x, GraphValue | int | float | complex):
            raise ShapeError(f"{argument.name} is {x!r:.40}, not a number")
        return held(x) if isinstance(x, GraphValue) else x
    if kind == "Tensor[]" and not isinstance(x, list | tuple):
        raise ShapeError(f"{argument.name} is not a list of tensors")
    values = [as_value(item) for item in (x if kind == "Tensor[]" else [x])]
    values = [b.assign(value) for value in values] if is_written else values
    return values if kind == "Tensor[]" else values[0]


def _size(x: Any) -> Value | int:
    if not (x.value.dtype.is_integer if isinstance(x, GraphValue) else isinstance(x, int)):
        raise ShapeError(f"{x!r:.40} is not an integer")
    return as_value(x, I64) if isinstance(x, GraphValue) else x


def _attribute(argument: Argument, value: Any) -> Any:
    if argument.kind == "dtype":
        return as_dtype(value)
    if any(isinstance(leaf, GraphValue) and leaf.known is None for leaf in leaves(value)):
        raise UnsupportedError(
            f"{argument.name} is known only at run time", cure="give Python numbers"
        )
    value = plain(value)
    is_list = argument.kind.endswith("[]") or argument.kind == "intarray"
    return [value] if is_list and isinstance(value, int | float) else value


def _check_element_types(op: Op) -> None:
    """Refuse now what only writing the model would, and integers where only floats make sense."""
    plan = plan_types(op, NEWEST)
    wrong = plan.impossible
    if plan.stand_ins:
        for (_, allowed), x in zip(version_at(op.name, NEWEST).inputs, op.inputs):
            if x and not x.dtype.is_float and set(allowed.split()) <= {"bf16", "f16", "f32", "f64"}:
                wrong = x.dtype
    if wrong:
        raise ShapeError(f"it does not take {wrong.name}", cure="cast the operand")


def _result(value: Value) -> Any:
    if value.type is NO_TYPE:
        return None
    if isinstance(value.type, VectorType):
        return [GraphValue(member) for member in current().b.members(value)]
    return [Run(value)] if isinstance(value.type, ArrayType) else GraphValue(value)


def _described(x: Any) -> str:
    if isinstance(x, list | tuple):
        return f"[{', '.join(map(_described, x[:8]))}{', ...' * (len(x) > 8)}]"
    if isinstance(x, GraphValue | Run):
        return str(x.value.type)
    return f"{x.dtype}{list(x.shape)}" if hasattr(x, "dtype") else f"{x!r:.40}"
