"""Gradients of losses."""

from __future__ import annotations

from oarlock.autodiff.activation import softmax as of_softmax
from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, gradient
from oarlock.ir import I64, Value


def _is_label(b: RuleBuilder, like: Value, label: Value, axis: int) -> tuple[Value, Value]:
    """The labels with an axis for classes, and a mask of the class that each names."""
    label = b.with_axes(b.to(label, I64), [axis] * (label.rank < like.rank))
    return label, b.eq(b.along(b.positions(b.dim(like, axis)), axis, like.rank), label)


@gradient("cross_entropy_with_softmax")
def cross_entropy_with_softmax(
    b: RuleBuilder,
    label: Value,
    softmax: Value,
    loss_grad: Value,
    softmax_grad: Value | None = None,
    *,
    soft_label: bool,
    use_softmax: bool,
    ignore_index: int,
    axis: int,
    is_saved: bool = False,
) -> Grads:
    axis = b.axis(axis, softmax.rank)
    if soft_label:
        target, grad = label, loss_grad
    else:
        label, target = _is_label(b, softmax, label, axis)
        grad = b.unless(b.eq(label, ignore_index), loss_grad)
    pulls = b.mul(grad, target)
    if use_softmax:
        # Paddle's kernel takes soft labels to sum to 1.
        total = b.total(pulls, [axis], keepdim=True) if soft_label and not is_saved else grad
        dx = b.sub(b.mul(softmax, total), pulls)
        softmax_grad = softmax_grad and of_softmax(b, softmax, softmax_grad, axis=axis)
    else:
        dx = b.neg(b.div(pulls, b.unless(b.eq(b.to(target, grad.dtype), 0), softmax, 1)))
    return b.plus(dx, softmax_grad) if softmax_grad else dx, lambda: b.mul(grad, b.log(softmax), -1)


@gradient("sigmoid_cross_entropy_with_logits")
def sigmoid_cross_entropy_with_logits(
    b: RuleBuilder,
    x: Value,
    label: Value,
    pos_weight: Value | None,
    out_grad: Value,
    *,
    normalize: bool,
    ignore_index: int,
) -> Grads:
    grad = b.unless(b.eq(b.to(label, I64), ignore_index), out_grad)
    if normalize:
        counted = b.gt(b.abs(b.sub(label, ignore_index)), 1e-6)
        grad = b.div(grad, b.sum(b.to(counted, x.dtype)))
    slope = b.sub(b.sub(1, label), b.mul(b.sigmoid(b.neg(x)), pos_weight or 1))
    return b.mul(grad, slope), lambda: b.mul(grad, x, -1)


@gradient("bce_loss")
def bce_loss(b: RuleBuilder, input: Value, label: Value, out_grad: Value) -> Value:
    return b.div(
        b.mul(out_grad, b.sub(input, label)), b.at_least(b.mul(input, b.sub(1, input)), 1e-12)
    )


@gradient("log_loss")
def log_loss(
    b: RuleBuilder, input: Value, label: Value, out_grad: Value, *, epsilon: float
) -> Value:
    no = b.div(b.sub(1, label), b.plus(b.sub(1, input), epsilon))
    return b.mul(out_grad, b.sub(no, b.div(label, b.plus(input, epsilon))))


@gradient("nll_loss")
def nll_loss(
    b: RuleBuilder,
    input: Value,
    label: Value,
    weight: Value | None,
    out_grad: Value,
    *,
    ignore_index: int,
    reduction: str,
) -> Value:
    label, target = _is_label(b, input, label, 1)
    weights = b.unless(b.eq(label, ignore_index), b.to(target, input.dtype))
    weights = b.mul(weights, b.along(weight, 1, input.rank) if weight else 1)
    if reduction == "mean":
        total = b.sum(weights)
        weights = b.div(weights, b.unless(b.eq(total, 0), total, 1))
    return b.mul(b.with_axes(out_grad, [1] * (reduction == "none")), -1, weights)


@gradient("kldiv_loss")
def kldiv_loss(
    b: RuleBuilder, x: Value, label: Value, out_grad: Value, *, reduction: str, log_target: bool
) -> Value:
    averaged = {"mean": x.rank, "batchmean": min(x.rank, 1)}.get(reduction, 0)
    grad = b.div(out_grad, b.count(x, range(averaged)))
    return b.mul(grad, -1, b.exp(label) if log_target else b.relu(label))


@gradient("huber_loss")
def huber_loss(
    b: RuleBuilder,
    residual: Value,
    out_grad: Value,
    residual_grad: Value | None = None,
    *,
    delta: float,
) -> Grads:
    grad = b.plus(
        b.mul(out_grad, b.hardtanh(residual, t_min=-delta, t_max=delta)), residual_grad or 0
    )
    return b.neg(grad), grad


@gradient("label_smooth")
def label_smooth(b: RuleBuilder, out_grad: Value, *, epsilon: float) -> Value:
    return b.mul(out_grad, 1 - epsilon)
