"""The steps of optimisers. Under mixed precision they move a float32 copy of the parameter."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import BOOL, Value
from oarlock.lower.registry import lowers
from oarlock.lower.selected_rows import SelectedRows
from oarlock.onnx_dialect import OnnxBuilder

F = TypeVar("F", bound=Callable[..., object])


def _lowers_dense_and_sparse(name: str) -> Callable[[F], F]:
    return lambda function: lowers(name)(lowers(name, on=SelectedRows)(function))


def _operands(
    b: OnnxBuilder, param: Value, master: Value | None, grad: Value | SelectedRows, rate: Value
) -> tuple[Value, Value, Value]:
    """What is moved, and the dense gradient and the learning rate in its element type."""
    moved = master or param
    dense = grad if isinstance(grad, Value) else grad.dense(b)
    return moved, b.cast(dense, moved.dtype), b.scalar(rate, moved.dtype)


@_lowers_dense_and_sparse("sgd_")
def sgd(
    b: OnnxBuilder,
    param: Value,
    learning_rate: Value,
    grad: Value | SelectedRows,
    master_param: Value | None,
    *,
    multi_precision: bool,
) -> list[Value | None]:
    master = master_param if multi_precision else None
    moved, grad, rate = _operands(b, param, master, grad, learning_rate)
    moved = b.Sub(moved, b.Mul(grad, rate))
    return [b.cast(moved, param.dtype), moved if master else master_param]


@_lowers_dense_and_sparse("momentum_")
def momentum(
    b: OnnxBuilder,
    param: Value,
    grad: Value | SelectedRows,
    velocity: Value,
    learning_rate: Value,
    master_param: Value | None,
    *,
    mu: float,
    use_nesterov: bool,
    regularization_method: str,
    regularization_coeff: float,
    multi_precision: bool,
    rescale_grad: float,
) -> list[Value | None]:
    if rescale_grad != 1:
        raise UnsupportedError(
            "rescale_grad is not 1, and Paddle applies it on a GPU but not on a CPU",
            cure="scale the loss instead",
        )
    master = master_param if multi_precision else None
    moved, grad, rate = _operands(b, param, master, grad, learning_rate)
    if regularization_method == "l2_decay":
        grad = b.Add(grad, b.Mul(moved, regularization_coeff))
    speed = b.Add(b.Mul(b.cast(velocity, moved.dtype), mu), grad)
    moved = b.Sub(moved, b.Mul(b.Add(grad, b.Mul(speed, mu)) if use_nesterov else speed, rate))
    return [
        b.cast(moved, param.dtype),
        b.cast(speed, velocity.dtype),
        moved if master else master_param,
    ]


@lowers("merged_momentum_")
def merged_momentum(
    b: OnnxBuilder,
    param: list[Value],
    grad: list[Value],
    velocity: list[Value],
    learning_rate: list[Value],
    master_param: list[Value] | None,
    *,
    mu: float,
    use_nesterov: bool,
    regularization_method: list[str],
    regularization_coeff: list[float],
    multi_precision: bool,
    rescale_grad: float,
) -> list[list[Value | None]]:
    count = len(param)
    if {len(grad), len(velocity)} != {count} or len(learning_rate) not in (1, count):
        raise ShapeError(f"it needs a gradient, a velocity and a rate for {count} parameters")
    steps = [
        momentum(
            b,
            param[i],
            grad[i],
            velocity[i],
            learning_rate[i % len(learning_rate)],
            master_param[i] if master_param else None,
            mu=mu,
            use_nesterov=use_nesterov,
            regularization_method=regularization_method[i] if regularization_method else "",
            regularization_coeff=regularization_coeff[i] if regularization_coeff else 0,
            multi_precision=multi_precision,
            rescale_grad=rescale_grad,
        )
        for i in range(count)
    ]
    return [list(results) for results in zip(*steps)]


@_lowers_dense_and_sparse("adam_")
def adam(
    b: OnnxBuilder,
    param: Value,
    grad: Value | SelectedRows,
    learning_rate: Value,
    moment1: Value,
    moment2: Value,
    moment2_max: Value | None,
    beta1_pow: Value,
    beta2_pow: Value,
    master_param: Value | None,
    skip_update: Value | None,
    beta1: Value,
    beta2: Value,
    epsilon: Value,
    *,
    lazy_mode: bool,
    multi_precision: bool,
    use_global_beta_pow: bool,
    amsgrad: bool,
) -> list[Value | None]:
    master = master_param if multi_precision else None
    sparse = grad if isinstance(grad, SelectedRows) else None
    selected = sparse.mask(b) if sparse and lazy_mode else None
    powers = beta1_pow, beta2_pow
    advanced = [
        power if use_global_beta_pow else b.Mul(power, b.cast(beta, power.dtype))
        for power, beta in zip(powers, (beta1, beta2))
    ]
    moved, grad, rate = _operands(b, param, master, grad, learning_rate)

    def blended(old: Value, new: Value, beta: Value) -> Value:
        beta = b.cast(beta, new.dtype)
        return b.Add(b.Mul(b.cast(old, new.dtype), beta), b.Mul(new, b.Sub(1, beta)))

    first, second = blended(moment1, grad, beta1), blended(moment2, b.Mul(grad, grad), beta2)
    peak = b.Max(second, b.cast(moment2_max, second.dtype)) if amsgrad and moment2_max else None
    # Paddle's sparse kernel advances the powers before it reads them.
    unbias1, unbias2 = (
        b.Sub(1, b.scalar(n, moved.dtype)) for n in (advanced if sparse else powers)
    )
    spread = b.Add(b.Div(b.Sqrt(peak or second), b.Sqrt(unbias2)), b.cast(epsilon, moved.dtype))
    moved = b.Sub(moved, b.Mul(b.Div(first, spread), b.Div(rate, unbias1)))

    def stored(
        old: Value | None, new: Value | None, where: Value | None = selected
    ) -> Value | None:
        if old is None or new is None:
            return old
        new = b.Where(where, b.cast(new, old.dtype), old) if where else b.cast(new, old.dtype)
        return b.Where(b.scalar(skip_update, BOOL), old, new) if skip_update else new

    return [
        stored(param, moved),
        stored(moment1, first),
        stored(moment2, second),
        stored(moment2_max, peak),
        stored(beta1_pow, advanced[0], None),
        stored(beta2_pow, advanced[1], None),
        stored(master_param, master and moved),
    ]


@lowers("adamw_")
def adamw(
    b: OnnxBuilder,
    param: Value,
    grad: Value,
    learning_rate: Value,
    moment1: Value,
    moment2: Value,
    moment2_max: Value | None,
    beta1_pow: Value,
    beta2_pow: Value,
    master_param: Value | None,
    skip_update: Value | None,
    beta1: Value,
    beta2: Value,
    epsilon: Value,
    *,
    lr_ratio: float,
    coeff: float,
    with_decay: bool,
    lazy_mode: bool,
    multi_precision: bool,
    use_global_beta_pow: bool,
    amsgrad: bool,
) -> list[Value | None]:
    if lr_ratio != 1:
        raise UnsupportedError("lr_ratio is not 1, and Paddle's kernels disagree on what it scales")

    def decayed(weight: Value) -> Value:
        loss = b.Mul(b.scalar(learning_rate, weight.dtype), coeff)
        loss = b.Where(b.scalar(skip_update, BOOL), 0, loss) if skip_update else loss
        return b.Mul(weight, b.Sub(1, loss)) if with_decay else weight

    return adam(
        b,
        decayed(param),
        grad,
        learning_rate,
        moment1,
        moment2,
        moment2_max,
        beta1_pow,
        beta2_pow,
        master_param and decayed(master_param),
        skip_update,
        beta1,
        beta2,
        epsilon,
        lazy_mode=lazy_mode,
        multi_precision=multi_precision,
        use_global_beta_pow=use_global_beta_pow,
        amsgrad=amsgrad,
    )
