"""The operators and methods of graph values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from oarlock import functional, ops
from oarlock.ir import BOOL, F32, F64, I64, DType
from oarlock.tracing.operands import as_value, is_number, shared_type, tensor, type_of
from oarlock.tracing.trace import refuse
from oarlock.tracing.values import GraphValue, Shape

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "add": ops.add,
    "sub": ops.subtract,
    "mul": ops.multiply,
    "truediv": functional.divide,
    "floordiv": ops.floor_divide,
    "mod": ops.remainder,
    "pow": ops.elementwise_pow,
    "matmul": ops.matmul,
}
_OPERATORS = _ARITHMETIC | {
    "and": ops.bitwise_and,
    "or": ops.bitwise_or,
    "xor": ops.bitwise_xor,
    "lt": ops.less_than,
    "le": ops.less_equal,
    "gt": ops.greater_than,
    "ge": ops.greater_equal,
    "eq": ops.equal,
    "ne": ops.not_equal,
    "min": ops.minimum,
    "max": ops.maximum,
}


def operate(name: str, x: Any, y: Any) -> Any:
    """Promotes as Paddle does, and as NumPy does where Paddle refuses: `x * (x > 0)` works."""
    if any(each is None or isinstance(each, str) for each in (x, y)):
        return NotImplemented
    if any(isinstance(a, list | tuple) and is_number(b) for a, b in ((x, y), (y, x))):
        raise refuse("a list meets a number that is known only at run time", "use a `for` loop")
    are_numbers = is_number(x) and is_number(y)
    dtype = shared_type(x, y)
    if are_numbers and (name == "truediv" or (name == "pow" and isinstance(y, int) and y < 0)):
        dtype = F64
    elif are_numbers and name in _ARITHMETIC and dtype is BOOL:
        dtype = I64
    if name == "pow" and isinstance(y, int | float):
        result: Any = ops.pow(tensor(x, dtype), y=y)
    else:
        result = _OPERATORS[name](tensor(x, dtype), tensor(y, dtype))
    result.is_number = are_numbers
    return result


def as_number(x: Any, dtype: DType) -> GraphValue:
    """A tensor of one element as the stand-in for a Python bool, int or float."""
    shape = type_of(x)[1]
    if any(isinstance(size, int) and size != 1 for size in shape):
        raise refuse(
            f"one {'truth value' if dtype is BOOL else 'number'} is needed, but {x} has several",
            "reduce it with any, all or sum; to choose element by element, use functional.where",
        )
    single = ops.reshape(x, []) if shape else x
    return GraphValue(as_value(single, dtype), is_number=True)


def _unary(function: Callable[[GraphValue], Any]) -> Callable[[GraphValue], GraphValue]:
    def compute(x: GraphValue) -> GraphValue:
        dtype = x.value.dtype
        counts = x.is_number and dtype is BOOL and function is not ops.bitwise_not
        return GraphValue(
            function(tensor(x, I64 if counts else dtype)).value, is_number=x.is_number
        )

    return compute


absolute, inverted, negated = _unary(ops.abs), _unary(ops.bitwise_not), _unary(functional.neg)


def rounded(x: GraphValue, ndigits: int | None = None) -> GraphValue:
    out: GraphValue = _unary(lambda each: ops.round(each, decimals=ndigits or 0))(x)
    return as_number(out, I64) if ndigits is None else out


def floor(x: GraphValue) -> GraphValue:
    return as_number(x // 1, I64)


def ceiling(x: GraphValue) -> GraphValue:
    return as_number(-(-x // 1), I64)


def sizes_of(x: GraphValue) -> Shape:
    dims = x.value.shape
    if all(isinstance(dim, int) for dim in dims):
        return Shape(dims)
    sizes = ops.shape64(x)
    return Shape(d if isinstance(d, int) else as_number(sizes[i], I64) for i, d in enumerate(dims))


def _spread(function: Callable[..., Any]) -> Callable[..., Any]:
    """NumPy also takes `x.reshape(2, 3)`."""
    return lambda x, *args, **named: function(x, *([args] if len(args) > 1 else args), **named)


def _item(x: GraphValue) -> GraphValue:
    dtype = x.value.dtype
    return as_number(x, F64 if dtype.is_float else I64 if dtype.is_integer else dtype)


def _transpose(x: GraphValue, perm: Any = None, name: str | None = None) -> Any:
    return functional.transpose(x, range(x.ndim)[::-1] if perm is None else perm)


def _widened(function: Callable[..., Any], dtype: DType) -> Callable[..., Any]:
    """NumPy neither truncates the mean of integers nor lets a sum of bytes overflow."""
    return lambda x, *args, **named: function(
        x if x.dtype.kind in "fc" else tensor(x, dtype), *args, **named
    )


def _variance(x: GraphValue, axis: Any = None, *, ddof: int = 0, **named: Any) -> Any:
    return functional.var(x, axis, correction=ddof, **named)


def _dot(x: GraphValue, y: Any) -> Any:
    if tensor(y).ndim > 2:
        raise refuse("dot takes a vector or a matrix", "use the @ operator")
    return x @ y


def _sort(x: GraphValue, axis: int = -1) -> None:
    x[...] = functional.sort(x, axis)


# The same line must work on an array, which is what an eager call holds. So where NumPy's method
# and Paddle's differ, NumPy's counts.
_METHODS: dict[str, Callable[..., Any]] = {
    "astype": functional.cast,
    "copy": functional.clone,
    "dim": lambda x: x.ndim,
    "dot": _dot,
    "item": _item,
    "mean": _widened(functional.mean, F32),
    "nonzero": lambda x, as_tuple=True: functional.nonzero(x, as_tuple),
    "numpy": lambda x: x.array("numpy()"),
    "ravel": functional.flatten,
    "reshape": _spread(functional.reshape),
    "sort": _sort,
    "std": _widened(lambda *args, **named: ops.sqrt(_variance(*args, **named)), F32),
    "sum": _widened(functional.sum, I64),
    "var": _widened(_variance, F32),
    "tolist": lambda x: x.array("tolist()").tolist(),
    "transpose": _spread(_transpose),
}


def method_named(name: str) -> Callable[..., Any]:
    if name not in _METHODS and name not in functional.__all__:
        raise AttributeError(f"a graph value has no attribute {name!r}")
    function = _METHODS.get(name) or getattr(functional, name)

    def method(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **{k.replace("keepdims", "keepdim"): v for k, v in kwargs.items()})

    return method
