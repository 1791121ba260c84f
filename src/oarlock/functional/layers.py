"""Activations, normalisations and the other layers that work on any rank."""

from __future__ import annotations

import math

from oarlock import ops
from oarlock.functional.arguments import axis_in, listed, require, require_one_of, unary, written
from oarlock.tracing.eager import operation
from oarlock.tracing.operands import plain, tensor
from oarlock.tracing.values import DTypeLike, GraphValue, IntsLike, Tensor

relu, relu6, hardswish = unary(ops.relu), unary(ops.relu6), unary(ops.hardswish)
_silu = unary(ops.silu)


def silu(x: Tensor, inplace: bool = False, name: str | None = None) -> Tensor:
    return written(_silu(x), x if inplace else None)


@operation
def gelu(x: Tensor, approximate: bool | str = False, name: str | None = None) -> Tensor:
    require_one_of("approximate", approximate, (False, True, "none", "tanh"))
    return ops.gelu(x, approximate=approximate in (True, "tanh"))


@operation
def leaky_relu(x: Tensor, negative_slope: float = 0.01, name: str | None = None) -> Tensor:
    return ops.leaky_relu(x, negative_slope=negative_slope)


@operation
def elu(x: Tensor, alpha: float = 1.0, name: str | None = None) -> Tensor:
    return ops.elu(x, alpha=alpha)


@operation
def softplus(x: Tensor, beta: float = 1, threshold: float = 20, name: str | None = None) -> Tensor:
    return ops.softplus(x, beta=beta, threshold=threshold)


@operation
def hardsigmoid(
    x: Tensor, slope: float = 0.1666667, offset: float = 0.5, name: str | None = None
) -> Tensor:
    return ops.hardsigmoid(x, slope=slope, offset=offset)


@operation
def softmax(
    x: Tensor, axis: int = -1, dtype: DTypeLike | None = None, name: str | None = None
) -> Tensor:
    return ops.softmax(tensor(x, dtype), axis=axis)


@operation
def log_softmax(
    x: Tensor, axis: int = -1, dtype: DTypeLike | None = None, name: str | None = None
) -> Tensor:
    return ops.log_softmax(tensor(x, dtype), axis=axis)


@operation
def softmax_mask_fuse_upper_triangle(x: Tensor) -> Tensor:
    # Not the fused op: Paddle could run a saved program that has it on a GPU only.
    is_seen = ops.tril(ops.full_like(x, 1, dtype="bool"))
    return ops.softmax(ops.where(is_seen, x, ops.full_like(x, -math.inf, dtype=tensor(x).dtype)))


@operation
def linear(x: Tensor, weight: Tensor, bias: Tensor = None, name: str | None = None) -> Tensor:
    return ops.matmul(x, weight) if bias is None else ops.add(ops.matmul(x, weight), bias)


@operation
def embedding(
    x: Tensor,
    weight: Tensor,
    padding_idx: int | None = None,
    max_norm: float | None = None,
    norm_type: float = 2.0,
    sparse: bool = False,
    scale_grad_by_freq: bool = False,
    name: str | None = None,
) -> Tensor:
    """With `max_norm`, the rows that are read are scaled down, but `weight` stays as it is."""
    require(not scale_grad_by_freq, "embedding has no scale_grad_by_freq here")
    weight, padding = tensor(weight), -1
    require(weight.ndim == 2, f"the weight of embedding is {weight}, not a matrix")
    if padding_idx is not None:
        rows = len(weight)
        require(-rows <= padding_idx < rows, f"padding_idx {padding_idx} is not a row of {weight}")
        padding = padding_idx % rows
    out = ops.embedding(x, weight, padding_idx=padding)
    if not max_norm:
        return out
    norm = ops.p_norm(out, porder=norm_type, axis=-1, keepdim=True)
    return out * ops.minimum(max_norm / (norm + 1e-7), 1.0)


def _normalized_axes(name: str, x: GraphValue, normalized_shape: IntsLike) -> list[int]:
    sizes = listed(normalized_shape)
    first = x.ndim - len(sizes)
    fits = first >= 0 and not any(
        isinstance(mine, int) and isinstance(size, int) and size not in (mine, -1)
        for mine, size in zip(x.value.shape[first:], sizes)
    )
    require(fits and sizes, f"{name} is given {x}, which does not end in the sizes {sizes}")
    return list(range(first, x.ndim))


@operation
def layer_norm(
    x: Tensor,
    normalized_shape: IntsLike,
    weight: Tensor = None,
    bias: Tensor = None,
    epsilon: float = 1e-05,
    name: str | None = None,
) -> Tensor:
    first = _normalized_axes("layer_norm", x := tensor(x), normalized_shape)[0]
    weight, bias = (None if each is None else tensor(each).flatten() for each in (weight, bias))
    return ops.layer_norm(x, weight, bias, epsilon=epsilon, begin_norm_axis=first)[0]


@operation
def rms_norm(
    input: Tensor,
    normalized_shape: IntsLike,
    weight: Tensor = None,
    eps: float = 1e-05,
    name: str | None = None,
) -> tuple[Tensor, Tensor]:
    """As in Paddle: the result, and the inverse of each root mean square."""
    # Not the op of this name: Paddle could run a saved program that has it on a GPU only.
    axes = _normalized_axes("rms_norm", x := tensor(input), normalized_shape)
    wide = tensor(x, "float32" if x.dtype.itemsize < 4 else None)
    inverse = ops.rsqrt(ops.mean(wide * wide, axes, keepdim=True) + eps)
    out = tensor(wide * inverse, x.dtype)
    out = out if weight is None else out * ops.reshape(weight, x.shape[axes[0] :])
    return out, ops.squeeze(inverse, axes)


@operation
def normalize(
    x: Tensor, p: float = 2, axis: int = 1, epsilon: float = 1e-12, name: str | None = None
) -> Tensor:
    return x / ops.maximum(ops.p_norm(x, porder=p, axis=axis, keepdim=True), epsilon)


def dropout(
    x: Tensor,
    p: float = 0.5,
    axis: IntsLike | None = None,
    training: bool = True,
    inplace: bool = False,
    mode: str = "upscale_in_train",
    name: str | None = None,
) -> Tensor:
    return written(_dropout(x, p, axis, training, mode), x if inplace else None)


@operation
def _dropout(x: Tensor, p: float, axis: IntsLike | None, training: bool, mode: str) -> Tensor:
    require_one_of("the mode of dropout", mode, ("upscale_in_train", "downscale_in_infer"))
    require(0 <= plain(p) <= 1, f"dropout cannot drop with probability {p}")
    x, mode = tensor(x), mode.replace("downscale", "downgrade")
    if axis is None or not training:
        return ops.dropout(x, None, float(p), is_test=not training, mode=mode)[0]
    axes = [axis_in(x, each) for each in listed(axis)]
    ones = ops.expand(tensor(1, x.dtype), [n if i in axes else 1 for i, n in enumerate(x.shape)])
    return x * ops.dropout(ones, None, float(p), mode=mode)[0]
