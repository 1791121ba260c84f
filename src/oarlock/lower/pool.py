"""Pooling, and undoing it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import I64, Value
from oarlock.lower.registry import lowers
from oarlock.lower.spans import (
    Spans,
    adaptive_bounds,
    adaptive_spans,
    argmax_spans,
    fractional_spans,
    pool_spans,
    sliding_spans,
)
from oarlock.lower.windows import (
    Size,
    as_size,
    fixed,
    from_channels_first,
    is_same_upper,
    padding,
    size_along,
    to_channels_first,
)
from oarlock.onnx_dialect import OnnxBuilder, content_of


class Windows(NamedTuple):
    """The attributes that place a pool's windows. If `adaptive`, `kernel` counts them."""

    kernel: Sequence[Size]
    strides: Sequence[int]
    paddings: Sequence[int]
    padding_algorithm: str
    ceil_mode: bool
    exclusive: bool
    global_pooling: bool
    adaptive: bool


@lowers("pool2d")
def pool2d(
    b: OnnxBuilder,
    x: Value,
    kernel_size: Value,
    *,
    strides: list[int],
    paddings: list[int],
    ceil_mode: bool,
    exclusive: bool,
    data_format: str,
    pooling_type: str,
    global_pooling: bool,
    adaptive: bool,
    padding_algorithm: str,
) -> Value:
    if pooling_type not in ("max", "avg"):
        raise UnsupportedError(f"the pooling type {pooling_type!r} is not known")
    x = to_channels_first(b, x, data_format)
    kernel: Sequence[Size] = kernel_size.as_ints() or [
        as_size(b.Gather(kernel_size, i)) for i in range(0 if global_pooling else x.rank - 2)
    ]
    windows = Windows(
        kernel, strides, paddings, padding_algorithm, ceil_mode, exclusive, global_pooling, adaptive
    )
    if adaptive and pooling_type == "max" and not global_pooling:
        # Here Paddle's kernel does not adapt: `kernel` is both the window and the result's size.
        for axis, (window, stride) in enumerate(zip(kernel, strides), 2):
            spans = sliding_spans(b, size_along(b, x, axis), window, window, stride, 0, True)
            x = pool_spans(b, x, {axis: spans}, "max")
    else:
        x = _pool(b, x, windows, pooling_type)
    return from_channels_first(b, x, data_format)


@lowers("pool3d")
def pool3d(
    b: OnnxBuilder,
    x: Value,
    *,
    kernel_size: list[int],
    strides: list[int],
    paddings: list[int],
    ceil_mode: bool,
    exclusive: bool,
    data_format: str,
    pooling_type: str,
    global_pooling: bool,
    adaptive: bool,
    padding_algorithm: str,
) -> Value:
    return pool2d(
        b,
        x,
        b.vector(kernel_size),
        strides=strides,
        paddings=paddings,
        ceil_mode=ceil_mode,
        exclusive=exclusive,
        data_format=data_format,
        pooling_type=pooling_type,
        global_pooling=global_pooling,
        adaptive=adaptive,
        padding_algorithm=padding_algorithm,
    )


@lowers("lp_pool2d")
def lp_pool2d(
    b: OnnxBuilder,
    x: Value,
    *,
    kernel_size: list[int],
    strides: list[int],
    paddings: list[int],
    ceil_mode: bool,
    data_format: str,
    pooling_type: str,
    global_pooling: bool,
    adaptive: bool,
    padding_algorithm: str,
    norm_type: float,
) -> Value:
    if pooling_type != "lp" or norm_type == 0 or adaptive:
        raise UnsupportedError(
            'it needs the pooling type "lp", a norm other than 0, and no adaptive'
        )
    x = to_channels_first(b, x, data_format)
    windows = Windows(
        kernel_size, strides, paddings, padding_algorithm, ceil_mode, True, global_pooling, False
    )
    if norm_type == math.inf:
        out = _pool(b, x, windows, "max")
    else:
        # Unlike LpPool, Paddle takes no absolute values.
        out = b.Pow(_pool(b, b.Pow(x, norm_type), windows, "sum"), 1 / norm_type)
    return from_channels_first(b, out, data_format)


@lowers("max_pool2d_with_index", "max_pool3d_with_index")
def max_pool_with_index(
    b: OnnxBuilder,
    x: Value,
    *,
    kernel_size: list[int],
    strides: list[int],
    paddings: list[int],
    global_pooling: bool,
    adaptive: bool,
    ceil_mode: bool,
) -> tuple[Value, Callable[[], Value]]:
    if global_pooling:
        kernel_size, adaptive = [1] * (x.rank - 2), True
    # Paddle reads one pad for each axis, however many it is given.
    pads = paddings[: x.rank - 2]
    windows = Windows(kernel_size, strides, pads, "EXPLICIT", ceil_mode, True, False, adaptive)
    out = _pool(b, x, windows, "max")
    return out, lambda: argmax_spans(b, x, _spans(b, x, windows), out)


@lowers("fractional_max_pool2d", "fractional_max_pool3d")
def fractional_max_pool(
    b: OnnxBuilder, x: Value, *, output_size: list[int], kernel_size: list[int], random_u: float
) -> tuple[Value, Callable[[], Value]]:
    if not random_u:
        raise UnsupportedError("it draws new windows for each call", cure="give it a random_u")
    spans = [
        fractional_spans(b, size_along(b, x, axis), count, window, random_u)
        for axis, (count, window) in enumerate(zip(output_size, kernel_size, strict=True), 2)
    ]
    out = pool_spans(b, x, dict(enumerate(spans, 2)), "max")
    return out, lambda: argmax_spans(b, x, spans, out)


def _pool(b: OnnxBuilder, x: Value, windows: Windows, kind: str) -> Value:
    """The "max", "avg" or "sum" of each window of a channel-first `x`."""
    if windows.global_pooling or (windows.adaptive and set(windows.kernel) == {1}):
        if kind == "sum":
            return b.ReduceSum(x, list(range(2, x.rank)))
        return b.GlobalMaxPool(x) if kind == "max" else b.GlobalAveragePool(x)
    if windows.adaptive:
        return _adaptive(b, x, windows.kernel, kind)
    if out := _native(b, x, windows, kind):
        return out
    return pool_spans(b, x, dict(enumerate(_spans(b, x, windows), 2)), kind)


def _spans(b: OnnxBuilder, x: Value, windows: Windows) -> list[Spans]:
    kernel, strides = windows.kernel, windows.strides
    sizes = [size_along(b, x, axis) for axis in range(2, x.rank)]
    if windows.adaptive:
        return [adaptive_spans(b, *pair) for pair in zip(sizes, kernel, strict=True)]
    pads = padding(b, x, kernel, strides, windows.paddings, windows.padding_algorithm)
    found = []
    for size, window, stride, before, after in zip(
        sizes, kernel, strides, pads, pads[len(sizes) :]
    ):
        slack = stride - 1 if windows.ceil_mode else 0
        room = b.Add(size, b.Sub(b.Add(b.Add(before, after), slack), window))
        count = as_size(b.Add(b.Div(b.Max(room, 0), stride), 1))
        found.append(sliding_spans(b, size, count, window, stride, before, windows.exclusive))
    return found


def _native(b: OnnxBuilder, x: Value, windows: Windows, kind: str) -> Value | None:
    """One ONNX pool, if there is one that is exact.

    `ceil_mode` becomes padding at the end: ONNX's drops a last window that Paddle keeps, and needs
    opset 10.
    """
    kernel, strides, algorithm = fixed(windows.kernel), windows.strides, windows.padding_algorithm
    if kernel is None:
        return None
    counts_pads = kind == "sum" or (kind == "avg" and not windows.exclusive)
    pads = fixed(padding(b, x, kernel, strides, windows.paddings, algorithm))
    if pads is None:
        if counts_pads or not is_same_upper(kernel, strides, algorithm):
            return None
        return _onnx_pool(b, x, kind, kernel, strides, None)
    befores, afters = pads[: len(kernel)], pads[len(kernel) :]
    reaches = []  # how far past the data the last window can go
    for i, (size, window, stride) in enumerate(zip(x.shape[2:], kernel, strides)):
        reach = afters[i] + (stride - 1 if windows.ceil_mode else 0)
        if isinstance(size, int):
            room = size + befores[i] + reach - window
            if room <= -stride:
                raise ShapeError(f"a window of {window} does not fit a size of {size}")
            reach -= room % stride if room >= 0 else room
        reaches.append(reach)
        afters[i] = max(afters[i], reach)
    pads = befores + afters
    if not all(0 <= pad < window for pad, window in zip(pads, kernel * 2)):
        return None
    if kind == "avg" and counts_pads:
        # Paddle counts no more padding after the data than there is before it.
        if not any(befores):
            counts_pads = False
        elif any(reach > before for reach, before in zip(reaches, befores)):
            return None
    out = _onnx_pool(b, x, kind, kernel, strides, pads, counts_pads)
    return b.Mul(out, math.prod(kernel)) if kind == "sum" else out


def _onnx_pool(
    b: OnnxBuilder,
    x: Value,
    kind: str,
    kernel: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int] | None,
    counts_pads: bool = False,
) -> Value:
    attrs = {
        "kernel_shape": list(kernel),
        "strides": list(strides),
        "pads": pads,
        "auto_pad": "SAME_UPPER" if pads is None else "NOTSET",
        "count_include_pad": int(counts_pads),
    }
    return b.emit("MaxPool" if kind == "max" else "AveragePool", [x], attrs)[0]


def _adaptive(b: OnnxBuilder, x: Value, counts: Sequence[Size], kind: str) -> Value:
    """One plain pool for the axes whose windows are regular, then each other axis on its own."""
    if len(counts) != x.rank - 2 or any(isinstance(n, int) and n < 1 for n in counts):
        raise ShapeError(f"it needs {x.rank - 2} positive output sizes")
    kernel, strides, irregular = [1] * len(counts), [1] * len(counts), []
    for i, (size, count) in enumerate(zip(x.shape[2:], counts)):
        if isinstance(size, int) and isinstance(count, int) and count <= size:
            stride = size // count
            window = size - (count - 1) * stride
            regular = [(n * stride, n * stride + window) for n in range(count)]
            if adaptive_bounds(size, count) == regular:
                kernel[i], strides[i] = window, stride
                continue
        if isinstance(count, int) or content_of(count) != (size,):
            irregular.append((2 + i, count))
    if set(kernel) != {1}:
        x = _onnx_pool(b, x, kind, kernel, strides, [0] * (2 * len(kernel)))
    for axis, count in irregular:
        if count == 1:
            x = b.ReduceMax(x, [axis]) if kind == "max" else b.ReduceMean(x, [axis])
        else:
            x = pool_spans(b, x, {axis: adaptive_spans(b, size_along(b, x, axis), count)}, kind)
    return x


@lowers("unpool")
def unpool(
    b: OnnxBuilder,
    x: Value,
    indices: Value,
    output_size: Value,
    *,
    ksize: list[int],
    strides: list[int],
    padding: list[int],
    data_format: str,
) -> Value:
    if not data_format.startswith("NC"):
        raise UnsupportedError(f"the data format is {data_format}; Paddle unpools channels first")
    batch, channels, *sizes = b.dims(x)
    given = output_size.as_ints()
    if given is not None and not any(given):  # files from before the op had an output size
        image = [
            b.Add(b.Mul(b.Sub(size, 1), stride), window - 2 * pad)
            for size, window, stride, pad in zip(sizes, ksize, strides, padding)
        ]
    else:
        image = [b.Gather(output_size, i) for i in range(len(sizes))]
    rows = [batch, channels, reduce(b.Mul, sizes)]
    zeros = b.full([batch, channels, reduce(b.Mul, image)], 0, x.dtype)
    places = b.reshape(b.cast(indices, I64), rows)
    out = b.ScatterElements(zeros, places, b.reshape(x, rows), axis=2)
    return b.reshape(out, [batch, channels, *image])


@lowers("unpool3d")
def unpool3d(
    b: OnnxBuilder,
    x: Value,
    indices: Value,
    *,
    ksize: list[int],
    strides: list[int],
    paddings: list[int],
    output_size: list[int],
    data_format: str,
) -> Value:
    size = b.vector(output_size)
    return unpool(
        b, x, indices, size, ksize=ksize, strides=strides, padding=paddings, data_format=data_format
    )
