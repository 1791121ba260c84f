"""Computing onnx ops on constants with NumPy, so that converting needs no runtime."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np

from oarlock.ir import Array, Op, Tensor, Type
from oarlock.ir.dims import static
from oarlock.ir.tensor import computed, elementwise
from oarlock.onnx_dialect.inference.layout import sliced


def _divide(x: Array, y: Array) -> Any:
    return x / y if x.dtype.kind not in "iu" else (x - np.fmod(x, y)) // y


def _clip(x: Array, low: Array | None = None, high: Array | None = None) -> Array:
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


def _variadic(function: Callable[[Array, Array], Array]) -> Callable[..., Array]:
    return lambda *arrays: reduce(function, arrays)


_ELEMENTWISE: dict[str, Callable[..., Any]] = {
    "Abs": np.abs, "Add": np.add, "And": np.logical_and, "Cast": lambda x: x, "Ceil": np.ceil,
    "Cos": np.cos, "Div": _divide, "Equal": np.equal, "Exp": np.exp, "Floor": np.floor,
    "Greater": np.greater, "GreaterOrEqual": np.greater_equal, "IsNaN": np.isnan, "Less": np.less,
    "LessOrEqual": np.less_equal, "Log": np.log, "Max": _variadic(np.maximum),
    "Min": _variadic(np.minimum), "Mul": np.multiply, "Neg": np.negative, "Not": np.logical_not,
    "Or": np.logical_or, "Pow": np.power, "Reciprocal": np.reciprocal,
    "Relu": lambda x: np.maximum(x, 0), "Round": np.rint, "Sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "Sign": np.sign, "Sin": np.sin, "Sqrt": np.sqrt, "Sub": np.subtract, "Sum": _variadic(np.add),
    "Tanh": np.tanh, "Where": np.where, "Xor": np.logical_xor,
}  # fmt: skip
_RESHAPES = frozenset(["Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze"])


def _slice(x: Array, starts: Array, ends: Array, axes: Any = None, steps: Any = None) -> Array:
    index = [slice(None)] * x.ndim
    for i, (start, end) in enumerate(zip(starts.tolist(), ends.tolist())):
        axis = i if axes is None else int(axes[i])
        taken = sliced(start, end, 1 if steps is None else int(steps[i]), x.shape[axis])
        stop = None if taken.stop < 0 else taken.stop
        index[axis] = slice(taken.start, stop, taken.step) if taken else slice(0)
    return x[tuple(index)]


def _pad(x: Array, pads: Array, value: Any = None, axes: Any = None, *, mode: str) -> Array:
    widths = np.zeros((x.ndim, 2), np.int64)
    widths[slice(None) if axes is None else axes] = pads.reshape(2, -1).T
    if mode == "constant":
        return np.pad(x, widths, constant_values=0 if value is None else value.item())
    padded: Array = np.pad(x, widths, mode=mode)  # type: ignore[call-overload]
    return padded


def _reduction(function: Callable[..., Any]) -> Callable[..., Any]:
    def apply(x: Array, axes: Any = None, *, keepdims: int, noop_with_empty_axes: int) -> Any:
        chosen = () if axes is None else tuple(axes.tolist())
        return function(x, chosen if chosen or noop_with_empty_axes else None)

    return apply


def _cumsum(x: Array, axis: Array, *, exclusive: int, reverse: int) -> Any:
    along = int(axis.item())
    x = np.flip(x, along) if reverse else x
    sums = np.cumsum(x, along, x.dtype)
    if exclusive and sums.size:
        sums = np.roll(sums, 1, along)
        np.moveaxis(sums, along, 0)[0] = 0
    return np.flip(sums, along) if reverse else sums


def _scatter_nd(x: Array, indices: Array, updates: Array, *, reduction: str) -> Array:
    result, index = x.copy(), tuple(np.moveaxis(indices, -1, 0))
    if reduction == "none":
        result[index] = updates
    else:
        ufuncs: dict[str, np.ufunc] = {
            "add": np.add,
            "mul": np.multiply,
            "max": np.maximum,
            "min": np.minimum,
        }
        ufuncs[reduction].at(result, index, updates)
    return result


def _range(start: Array, limit: Array, delta: Array) -> Any:
    return (
        start
        + np.arange(max(int(np.ceil((limit.item() - start.item()) / delta.item())), 0)) * delta
    )


def _trilu(x: Array, k: Any = None, *, upper: int) -> Any:
    return (np.triu if upper else np.tril)(x, 0 if k is None else int(k.item()))


# Each takes the op's inputs, then its attributes by name. The result is reshaped as inferred.
_WHOLE: dict[str, Callable[..., Any]] = {
    "Clip": _clip,
    "Concat": lambda *parts, axis: np.concatenate(parts, axis),
    "ConstantOfShape": lambda shape, value: np.broadcast_to(value.array()[0], shape.tolist()),
    "CumSum": _cumsum,
    "Expand": lambda x, shape: np.broadcast_to(x, np.broadcast_shapes(x.shape, shape.tolist())),
    "Gather": lambda x, indices, axis: np.take(x, indices, axis),
    "MatMul": np.matmul,
    "Mod": lambda x, y, fmod: np.fmod(x, y) if fmod else np.mod(x, y),
    "Pad": _pad,
    "Range": _range,
    "ReduceMax": _reduction(np.max),
    "ReduceMean": _reduction(np.mean),
    "ReduceMin": _reduction(np.min),
    "ReduceProd": _reduction(np.prod),
    "ReduceSum": _reduction(np.sum),
    "ScatterND": _scatter_nd,
    "Slice": _slice,
    "Tile": lambda x, repeats: np.tile(x, repeats.tolist()),
    "Trilu": _trilu,
}
EVALUATED = frozenset([*_ELEMENTWISE, *_RESHAPES, *_WHOLE, "Split", "Transpose"])


def evaluate(op: Op, types: Sequence[Type]) -> list[Tensor] | None:
    """The results of an op whose inputs are constants; None if this cannot compute them.

    Large results are recipes. The caller decides whether their size is worth it.
    """
    tensors = [value.data for value in op.operands if value.data is not None]
    shapes = [shape for type in types if (shape := static(type.shape)) is not None]
    if op.name not in EVALUATED or len(tensors) < len(op.operands) or len(shapes) < len(types):
        return None
    try:
        return _evaluate(op, tensors, types[0], shapes)
    except (ValueError, IndexError):
        return None  # fails at run time too, if that branch is ever taken


def _evaluate(op: Op, tensors: list[Tensor], type: Type, shapes: list[list[int]]) -> list[Tensor]:
    name, attrs, dtype = op.name, dict(op.attrs), type.dtype
    if name in _RESHAPES:
        return [tensors[0].reshape(shapes[0])]
    if name == "Transpose":
        return [tensors[0].transpose(attrs["perm"])]
    if name in _ELEMENTWISE:
        return [elementwise(_ELEMENTWISE[name], dtype, *tensors)]
    if name == "Split":
        axis = attrs["axis"]
        cuts = np.cumsum([shape[axis] for shape in shapes])

        def part(index: int) -> Callable[[Array], Array]:
            return lambda x: np.split(x, cuts, axis)[index]

        return [computed(part(i), dtype, shape, tensors[0]) for i, shape in enumerate(shapes)]
    present = [value is not None for value in op.inputs]

    def whole(*arrays: Array) -> Any:
        given = iter(arrays)
        return _WHOLE[name](*(next(given) if there else None for there in present), **attrs)

    return [computed(whole, dtype, shapes[0], *tensors)]
