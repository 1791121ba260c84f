"""What a traced function holds in place of arrays."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NoReturn, TypeAlias

import numpy as np

from oarlock.ir import Array, DType, Value
from oarlock.tracing.trace import current, refuse

# An array in an eager call, and a GraphValue under a trace.
Tensor: TypeAlias = Any
TensorLike: TypeAlias = "GraphValue | Array | np.generic | complex | Sequence[Any]"
IntsLike: TypeAlias = "GraphValue | Array | int | Sequence[GraphValue | int]"
DTypeLike: TypeAlias = "str | type | np.dtype[Any] | DType"

# Those of NumPy's functions that stand for an operator with an array on the left.
_OPERATORS = {
    "add": "add", "subtract": "sub", "multiply": "mul", "divide": "truediv", "power": "pow",
    "floor_divide": "floordiv", "remainder": "mod", "matmul": "matmul", "bitwise_and": "and",
    "bitwise_or": "or", "bitwise_xor": "xor", "less": "lt", "less_equal": "le", "greater": "gt",
    "greater_equal": "ge", "equal": "eq", "not_equal": "ne",
}  # fmt: skip


def _later(module: str, name: str) -> Callable[..., Any]:
    """A function of a module that imports this one."""
    return lambda *args, **kwargs: getattr(import_module(f"oarlock.{module}"), name)(
        *args, **kwargs
    )


_operate = _later("tracing.operators", "operate")


def _operator(name: str) -> Callable[[GraphValue, Any], Any]:
    return lambda self, other: _operate(name, self, other)


def _reflected(name: str) -> Callable[[GraphValue, Any], Any]:
    return lambda self, other: _operate(name, other, self)


class Shape(tuple[Any, ...]):
    """Sizes, which are graph values where free. NumPy's is a tuple and Paddle's a list."""

    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __add__(self, other: Any) -> Shape:
        return Shape((*self, *other))

    def __radd__(self, other: Any) -> Shape:
        return Shape((*other, *self))

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Shape(found) if isinstance(index, slice) else found


class GraphValue:
    """A tensor of the program being traced. Every function of `functional` is a method too."""

    __slots__ = ("base", "is_number", "is_set", "known", "scope", "value")

    def __init__(self, value: Value, *, is_number: bool = False) -> None:
        self.value = value
        self.scope = current().scope
        # Stands for a Python bool, int or float, so it takes the type of the tensor that it meets.
        self.is_number = is_number
        self.known: Array | None = None  # in an eager call: the array that it stands for
        self.base: tuple[GraphValue, Any] | None = None  # it is `base[0][base[1]]`
        self.is_set: Value | None = None  # false at run time where Python has None, or no value

    def become(self, other: GraphValue) -> GraphValue:
        for name in self.__slots__:
            setattr(self, name, getattr(other, name))
        return self

    def twin(self) -> GraphValue:
        return object.__new__(GraphValue).become(self)

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.value.dtype.numpy

    @property
    def ndim(self) -> int:
        return self.value.rank

    @property
    def shape(self) -> Shape:
        sizes: Shape = _later("tracing.operators", "sizes_of")(self)
        return sizes

    @property
    def size(self) -> Any:
        size = 1
        for each in self.shape:
            size = size * each
        return size

    @property
    def T(self) -> Any:
        return self.transpose()

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_"):
            raise AttributeError(name)
        return partial(_later("tracing.operators", "method_named")(name), self)

    __add__, __radd__ = _operator("add"), _reflected("add")
    __sub__, __rsub__ = _operator("sub"), _reflected("sub")
    __mul__, __rmul__ = _operator("mul"), _reflected("mul")
    __truediv__, __rtruediv__ = _operator("truediv"), _reflected("truediv")
    __floordiv__, __rfloordiv__ = _operator("floordiv"), _reflected("floordiv")
    __mod__, __rmod__ = _operator("mod"), _reflected("mod")
    __pow__, __rpow__ = _operator("pow"), _reflected("pow")
    __matmul__, __rmatmul__ = _operator("matmul"), _reflected("matmul")
    __and__, __rand__ = _operator("and"), _reflected("and")
    __or__, __ror__ = _operator("or"), _reflected("or")
    __xor__, __rxor__ = _operator("xor"), _reflected("xor")
    __lt__, __le__ = _operator("lt"), _operator("le")
    __gt__, __ge__ = _operator("gt"), _operator("ge")
    __eq__, __ne__ = _operator("eq"), _operator("ne")
    __getitem__ = _later("tracing.indexing", "read")
    __setitem__ = _later("tracing.indexing", "write")
    __abs__ = _later("tracing.operators", "absolute")
    __neg__ = _later("tracing.operators", "negated")
    __round__ = _later("tracing.operators", "rounded")
    __floor__ = _later("tracing.operators", "floor")
    __ceil__ = _later("tracing.operators", "ceiling")
    __invert__ = _later("tracing.operators", "inverted")

    def __pos__(self) -> GraphValue:
        return self.twin()

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: Any) -> Any:
        return self.clone()

    def __len__(self) -> int:
        if not self.ndim:
            raise refuse("a 0-d tensor has no length")
        if not isinstance(size := self.value.shape[0], int):
            raise refuse(
                f"the length of {self} is known only at run time",
                "walk it with a `for` statement, or fix the size in its InputSpec",
            )
        return size

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __contains__(self, item: Any) -> Any:
        return bool((self == item).any())

    def array(self, use: str) -> Array:
        """The elements, which only an eager call has."""
        if self.known is None:
            raise refuse(
                f"{use} needs the elements of {self}, which are known only at run time",
                "use oarlock.functional; and keep `if` and loops on tensors in a `def` or lambda"
                " whose source is in a file, not in a generator, property or constructor",
            )
        current().is_reusable = False
        return self.known

    def __bool__(self) -> bool:
        return bool(self.array("a Python condition"))

    def __index__(self) -> int:
        return self.array("a Python integer").__index__()

    def __float__(self) -> float:
        return float(self.array("a Python float").item())

    def __hash__(self) -> int:
        return hash(self.array("a key of a dict or set").item())

    def __array__(self, *args: Any, **kwargs: Any) -> Array:
        return np.asarray(self.array("NumPy"), *args)

    def __array_ufunc__(self, function: Any, how: str, *inputs: Any, **options: Any) -> Any:
        name = _OPERATORS.get(function.__name__.removeprefix("true_"))
        if name is None or how != "__call__" or options:
            self.__array_function__(function)
        return _operate(name, *inputs)

    def __array_function__(self, function: Any, *arguments: Any) -> NoReturn:
        raise refuse(
            f"numpy.{function.__name__} cannot compute on the graph value {self}",
            "use oarlock.functional, and its to_tensor for an array that is written to",
        )

    def __repr__(self) -> str:
        return f"<{self.value.type}>"


class Run:
    """In a Python list: any number of elements, held by a tensor array that never changes.

    So the list itself keeps its identity, and its `append`, `extend`, `copy` and `+` stay right.
    """

    __slots__ = ("is_number", "scope", "value")

    def __init__(self, value: Value, *, is_number: bool = False) -> None:
        self.value, self.is_number = value, is_number
        self.scope = current().scope
        self.scope.trace.has_runs = True

    def misused(self, *arguments: Any, **options: Any) -> NoReturn:
        raise refuse(
            "the length of this list is known only at run time",
            "index it, walk it with `for`, or join it with functional.stack or concat",
        )

    __bool__ = __eq__ = __hash__ = __array__ = __getattr__ = __getitem__ = misused
    __add__ = __radd__ = __mul__ = __rmul__ = __sub__ = __lt__ = __gt__ = __neg__ = misused


def has_run(items: Any) -> bool:
    return isinstance(items, list | tuple) and Run in map(type, items)


def map_leaves(function: Callable[[Any], Any], tree: Any) -> Any:
    """`tree` with `function` of all that its lists, tuples and dicts hold."""
    if isinstance(tree, dict):
        return {key: map_leaves(function, item) for key, item in tree.items()}
    if isinstance(tree, list | tuple):
        return rebuilt(tree, [map_leaves(function, item) for item in tree])
    return function(tree)


def rebuilt(like: Any, items: list[Any]) -> Any:
    return like._make(items) if hasattr(like, "_make") else type(like)(items)


def leaves(tree: Any) -> list[Any]:
    found: list[Any] = []
    map_leaves(found.append, tree)
    return found


def is_symbolic(tree: Any) -> bool:
    return any(isinstance(leaf, GraphValue | Run) for leaf in leaves(tree))
