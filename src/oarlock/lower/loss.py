"""Losses that compare predictions with labels, element by element or class by class."""

from __future__ import annotations

from collections.abc import Callable

from oarlock.errors import UnsupportedError
from oarlock.ir import I64, Value
from oarlock.lower.axes import axis_index
from oarlock.lower.reduce import mean_all, total
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def _at_label(b: OnnxBuilder, x: Value, label: Value, ignored: Value, axis: int) -> Value:
    return b.GatherElements(x, b.Where(ignored, 0, label), axis=axis)


def _log_softmax(b: OnnxBuilder, x: Value, axis: int, floor: float | None = None) -> Value:
    shifted = b.Sub(x, b.ReduceMax(x, [axis]))
    shifted = shifted if floor is None else b.Max(shifted, floor)
    return b.Sub(shifted, b.Log(b.ReduceSum(b.Exp(shifted), [axis])))


@lowers("cross_entropy_with_softmax")
def cross_entropy_with_softmax(
    b: OnnxBuilder,
    input: Value,
    label: Value,
    *,
    soft_label: bool,
    use_softmax: bool,
    ignore_index: int,
    axis: int,
) -> list[Value | Callable[[], Value]]:
    axis = axis_index(input, axis)
    # Both bounds are those of Paddle's CPU kernel.
    logs = _log_softmax(b, input, axis, -64) if use_softmax else b.Max(b.Log(input), -1e20)
    if soft_label:
        loss = b.Neg(b.ReduceSum(b.Mul(b.cast(label, input.dtype), logs), [axis]))
    else:
        label = b.unsqueeze(b.cast(label, I64), [axis] if label.rank < input.rank else [])
        ignored = b.Equal(label, ignore_index)
        loss = b.Where(ignored, 0, b.Neg(_at_label(b, logs, label, ignored, axis)))
    return [lambda: b.Exp(logs) if use_softmax else input, loss]


def logit_loss(
    b: OnnxBuilder, x: Value, label: Value | float, weight: Value | None = None
) -> Value:
    """Binary cross entropy of sigmoid(x), in a form that cannot overflow."""
    tail = b.Log(b.Add(b.Exp(b.Neg(b.Abs(x))), 1))
    if weight is None:
        return b.Add(b.Sub(b.Relu(x), b.Mul(x, label)), tail)
    return b.Add(b.Sub(x, b.Mul(x, label)), b.Mul(weight, b.Add(b.Relu(b.Neg(x)), tail)))


@lowers("sigmoid_cross_entropy_with_logits")
def sigmoid_cross_entropy_with_logits(
    b: OnnxBuilder,
    x: Value,
    label: Value,
    pos_weight: Value | None,
    *,
    normalize: bool,
    ignore_index: int,
) -> Value:
    ignored = b.Equal(b.cast(label, I64), ignore_index)
    out = b.Where(ignored, 0, logit_loss(b, x, label, pos_weight))
    if not normalize:
        return out
    counted = b.Greater(b.Abs(b.Sub(label, ignore_index)), 1e-6)
    return b.Div(out, total(b, b.cast(counted, x.dtype)))


def _binary_entropy(b: OnnxBuilder, label: Value, log_yes: Value, log_no: Value) -> Value:
    return b.Sub(b.Mul(b.Sub(label, 1), log_no), b.Mul(label, log_yes))


@lowers("bce_loss")
def bce_loss(b: OnnxBuilder, input: Value, label: Value) -> Value:
    logs = (b.Max(b.Log(each), -100) for each in (input, b.Sub(1, input)))
    return _binary_entropy(b, label, *logs)


@lowers("log_loss")
def log_loss(b: OnnxBuilder, input: Value, label: Value, *, epsilon: float) -> Value:
    logs = (b.Log(b.Add(each, epsilon)) for each in (input, b.Sub(1, input)))
    return _binary_entropy(b, label, *logs)


@lowers("nll_loss")
def nll_loss(
    b: OnnxBuilder,
    input: Value,
    label: Value,
    weight: Value | None,
    *,
    ignore_index: int,
    reduction: str,
) -> list[Value]:
    _check_reduction(reduction, "none", "sum", "mean")
    label = b.unsqueeze(b.cast(label, I64), [1])
    ignored = b.Equal(label, ignore_index)
    losses = b.Neg(_at_label(b, input, label, ignored, 1))
    weights = b.cast(b.Not(ignored), input.dtype)
    if weight is not None:
        weights = b.Mul(weights, b.Gather(weight, b.Where(ignored, 0, label)))
        losses = b.Mul(losses, weights)
    losses = b.Where(ignored, 0, losses)
    if reduction == "none":
        return [b.squeeze(losses, [1]), b.const(0, input.dtype)]
    out, total_weight = total(b, losses), total(b, weights)
    if reduction == "mean":
        out = b.Div(out, b.Where(b.Equal(total_weight, 0), 1, total_weight))
    return [out, total_weight]


@lowers("kldiv_loss")
def kldiv_loss(
    b: OnnxBuilder, x: Value, label: Value, *, reduction: str, log_target: bool
) -> Value:
    _check_reduction(reduction, "none", "sum", "mean", "batchmean")
    if log_target:
        out = b.Mul(b.Exp(label), b.Sub(label, x))
    else:
        out = b.Where(b.LessOrEqual(label, 0), 0, b.Mul(label, b.Sub(b.Log(label), x)))
    if reduction == "none":
        return out
    if reduction == "mean":
        return mean_all(b, out)
    if reduction == "sum" or x.rank == 0:
        return total(b, out)
    return b.Div(total(b, out), b.cast(b.dim(x, 0), x.dtype))


def _check_reduction(reduction: str, *known: str) -> None:
    if reduction not in known:
        raise UnsupportedError(f"reduction is {reduction!r}, not one of {', '.join(known)}")


@lowers("huber_loss")
def huber_loss(b: OnnxBuilder, input: Value, label: Value, *, delta: float) -> list[Value]:
    residual = b.Sub(label, input)
    size = b.Abs(residual)
    slope = b.Min(size, delta)
    return [b.Mul(slope, b.Sub(size, b.Mul(slope, 0.5))), residual]


@lowers("label_smooth")
def label_smooth(
    b: OnnxBuilder, label: Value, prior_dist: Value | None, *, epsilon: float
) -> Value:
    if prior_dist is None:
        share = b.Div(epsilon, b.cast(b.dim(label, -1), label.dtype))
    else:
        share = b.Mul(b.Reshape(prior_dist, [-1]), epsilon)
    return b.Add(b.Mul(label, 1 - epsilon), share)


def require_one_process(nranks: int) -> None:
    if nranks != 1:
        raise UnsupportedError(
            f"its classes are spread over {nranks} processes",
            cure="export the model with group=False",
        )


@lowers("margin_cross_entropy")
def margin_cross_entropy(
    b: OnnxBuilder,
    logits: Value,
    label: Value,
    *,
    nranks: int,
    margin1: float,
    margin2: float,
    margin3: float,
    scale: float,
) -> list[Value]:
    require_one_process(nranks)
    label = b.unsqueeze(b.cast(label, I64), [-1] if label.rank < logits.rank else [])
    target = b.GatherElements(logits, label, axis=-1)
    if (margin1, margin2) != (1, 0):
        target = b.Cos(b.Add(b.Mul(b.Acos(target), margin1), margin2))
    shifted = b.ScatterElements(logits, label, b.Sub(target, margin3), axis=-1)
    logs = _log_softmax(b, b.Mul(shifted, scale), logits.rank - 1)
    return [b.Exp(logs), b.Neg(b.GatherElements(logs, label, axis=-1))]
