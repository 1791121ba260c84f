"""Turning what the user passes into values of the program, with Paddle's type promotion."""

from __future__ import annotations

from typing import Any

import numpy as np

from oarlock.errors import ShapeError
from oarlock.input_spec import as_dtype
from oarlock.ir import BOOL, C64, C128, F32, F64, I64, ArrayType, Dim, DType, Op, Value
from oarlock.ir.dtypes import DTYPES_BY_NAME, dtype_named
from oarlock.lower.promotion import common_type
from oarlock.tracing.lines import error_here
from oarlock.tracing.trace import current, refuse
from oarlock.tracing.values import GraphValue, Run, is_symbolic, map_leaves

# As Python holds a number, and as Paddle makes a tensor of it.
_EXACT = {bool: BOOL, int: I64, float: F64, complex: C128}
_USUAL = {F64: F32, C128: C64}
_KINDS = {"b": 0, "u": 1, "i": 1, "f": 2, "c": 3}


def is_number(x: Any) -> bool:
    return x.is_number if isinstance(x, GraphValue | Run) else isinstance(x, int | float | complex)


def held(x: GraphValue | Run) -> Value:
    """The value behind `x`, which must be one that the builder's place can see."""
    trace = current()
    if x.scope.trace is not trace or not x.scope.is_open:
        raise refuse(
            "a graph value is used outside the branch, loop or function that made it",
            "pass it on in a variable, list, tuple or dict",
        )
    if isinstance(x, Run) or x.is_set is None:
        return x.value
    # Where Python would find None or no variable, this index is out of range.
    index = trace.b.cast(trace.b.logical_not(x.is_set), dtype=I64)
    return trace.b.gather(trace.b.unsqueeze(x.value, [0]), index, 0)


def as_value(x: Any, dtype: DType | None = None) -> Value:
    """A graph value, array, number or nested list as a tensor, of `dtype` if that is given."""
    trace = current()
    if isinstance(x, Run):
        x.misused()
    if isinstance(x, GraphValue):
        value = held(x)
        dtype = dtype or (usual_type(value.dtype) if x.is_number else value.dtype)
        return value if value.dtype is dtype else trace.b.cast(value, dtype=dtype)
    if isinstance(x, list | tuple) and is_symbolic(x):
        if any(isinstance(item, Run) for item in x):
            stack = trace.b.array_to_tensor(as_array(x), use_stack=True)[0]
            return as_value(GraphValue(stack), dtype or promoted_type(*x))
        rows = [GraphValue(as_value(row)) if isinstance(row, list | tuple) else row for row in x]
        dtype = dtype or promoted_type(*rows)
        return trace.b.stack([as_value(row, dtype) for row in rows])
    try:
        array = np.asarray(x)
        own = DTYPES_BY_NAME[array.dtype.name]
        is_python = isinstance(x, list | tuple) or type(x) in _EXACT
        dtype = dtype or (usual_type(own) if is_python else own)
        if dtype is not own:
            array = np.array(x, dtype.numpy) if type(x) is int else array.astype(dtype.numpy)
    except (KeyError, ValueError, OverflowError):
        wanted = f"a tensor of {dtype.name}" if dtype else "a tensor"
        raise error_here(f"{x!r:.60} is not {wanted}", "pass a NumPy array of numbers") from None
    return trace.constant(array)


def tensor(x: Any, dtype: Any = None) -> GraphValue:
    return GraphValue(as_value(x, None if dtype is None else as_dtype(dtype)))


def plain(x: Any) -> Any:
    """`x` in Python's own numbers and lists, for an argument that a program holds fixed."""

    def convert(leaf: Any) -> Any:
        leaf = leaf.array("this argument") if isinstance(leaf, GraphValue) else leaf
        return leaf.tolist() if isinstance(leaf, np.ndarray | np.generic) else leaf

    return map_leaves(convert, list(x) if isinstance(x, range) else x)


def plain_if_known(x: Any) -> Any:
    """As `plain`, but values that only the run gives stay."""
    if isinstance(x, list | tuple | range):
        return [plain_if_known(item) for item in x]
    return x if isinstance(x, GraphValue) and x.known is None else plain(x)


def usual_type(dtype: DType) -> DType:
    return _USUAL.get(dtype, dtype)


def type_of(x: Any) -> tuple[DType, tuple[Dim, ...]]:
    """The element type and shape of an operand. A Python float counts as float64."""
    if isinstance(x, GraphValue | Run):
        return x.value.dtype, x.value.shape
    if isinstance(x, np.ndarray | np.generic) and x.dtype.name in DTYPES_BY_NAME:
        return dtype_named(x.dtype.name), x.shape
    if type(x) in _EXACT:
        return _EXACT[type(x)], ()
    value = as_value(x)
    return value.dtype, value.shape


def promoted_type(*operands: Any, strict: bool = False, by_rank: bool = True) -> DType:
    """The type that operands meet in. Numbers and 0-d tensors count only if of a higher kind.

    If `strict`, as in Paddle, other tensors may differ only as floats of different widths.
    """
    tiers: list[list[DType]] = [[], [], []]
    for operand in operands:
        dtype, shape = type_of(operand)
        tiers[2 if is_number(operand) else int(by_rank and not shape)].append(dtype)
    kinds = {_KINDS[dtype.kind] for dtype in tiers[0]}
    if strict and len(set(tiers[0])) > 1 and min(kinds) < 2 and max(kinds) < 3:
        raise ShapeError("its operands differ in their element types", cure="cast one of them")
    result: DType | None = None
    for tier, dtypes in enumerate(tiers):
        for dtype in dtypes[1:]:
            dtypes[0] = _wider(dtypes[0], dtype)
        if dtypes and (result is None or _KINDS[dtypes[0].kind] > _KINDS[result.kind]):
            found = usual_type(dtypes[0]) if tier == 2 else dtypes[0]
            result = _wider(result, found) if result and result.is_float else found
    assert result is not None
    return result


def shared_type(*operands: Any) -> DType:
    """As `promoted_type`, but numbers alone meet in the type that Python computes in."""
    if not all(map(is_number, operands)):
        return promoted_type(*operands)
    return max((type_of(each)[0] for each in operands), key=lambda dtype: _KINDS[dtype.kind])


def _wider(first: DType, second: DType) -> DType:
    if first.is_complex or second.is_complex:
        return C128 if {first, second} & {F64, C128} else C64
    return first if first is second else common_type(first, second)


def as_array(items: Any, element: ArrayType | None = None) -> Value:
    """A Python list as a tensor array. `element` is what an empty one would hold."""
    b, items = current().b, list(items)
    if element is None:
        element = ArrayType(shared_type(*items or [0.0]), type_of(items[0])[1] if items else ())
    if items and isinstance(items[0], Run) and items[0].value.dtype is element.dtype:
        array = held(items.pop(0))
        # Writing is in place, and the run may be in other lists too.
        array = b.assign_array(array) if items else array
    else:
        array = b.insert(Op("create_array", (), {"dtype": element.dtype}, [element])).out
    for item in items:
        if isinstance(item, Run):
            from oarlock.tracing.lists import extended

            array = extended(array, item, element)
        else:
            array = b.array_write_(array, as_value(item, element.dtype), b.array_length(array))
    return array
