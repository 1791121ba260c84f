"""Distributions that take more than a formula to draw from."""

from __future__ import annotations

import math
from collections.abc import Callable

from oarlock.ir import BOOL, F32, F64, I64, DType, Value
from oarlock.lower.axes import flat
from oarlock.lower.loss import require_one_process
from oarlock.lower.noise import exponential_noise, normal_noise, uniform_noise
from oarlock.lower.reduce import any_, total
from oarlock.lower.registry import lowers
from oarlock.lower.special import erfinv, lgamma
from oarlock.onnx_dialect import OnnxBuilder


def _some(b: OnnxBuilder, flags: Value) -> Value:
    return any_(b, flags, axis=(), keepdim=False)


def _by_rejection(b: OnnxBuilder, like: Value, propose: Callable[[], tuple[Value, Value]]) -> Value:
    """`propose` gives candidates and which to reject. It must never reject a NaN."""

    def retry(_: Value, out: Value, pending: Value) -> list[Value]:
        candidate, rejected = propose()
        left = b.And(pending, rejected)
        return [_some(b, left), b.Where(pending, candidate, out), left]

    return b.loop(retry, [like, b.full_like(like, True, BOOL)], condition=b.const(True))[0]


def _log_of_gamma_noise(b: OnnxBuilder, shapes: Value) -> Value:
    """Marsaglia and Tsang's method for shape + 1, then the step down to the shape itself."""
    shapes = b.cast(shapes, F64)
    d = b.Add(shapes, 2 / 3)

    def propose() -> tuple[Value, Value]:
        normal = normal_noise(b, d, F64)
        root = b.Add(b.Div(normal, b.Sqrt(b.Mul(d, 9))), 1)
        log_cube = b.Mul(b.Log(root), 3)
        gap = b.Mul(d, b.Sub(b.Sub(b.Exp(log_cube), 1), log_cube))
        unlikely = b.Less(
            exponential_noise(b, d, F64), b.Sub(gap, b.Mul(b.Mul(normal, normal), 0.5))
        )
        return log_cube, b.Or(b.LessOrEqual(root, 0), unlikely)

    step_down = b.Div(exponential_noise(b, d, F64), shapes)
    return b.Sub(b.Add(b.Log(d), _by_rejection(b, d, propose)), step_down)


@lowers("standard_gamma")
def standard_gamma(b: OnnxBuilder, x: Value) -> Value:
    return b.cast(b.Exp(_log_of_gamma_noise(b, x)), x.dtype)


@lowers("dirichlet")
def dirichlet(b: OnnxBuilder, alpha: Value) -> Value:
    return b.cast(b.Softmax(_log_of_gamma_noise(b, alpha), axis=alpha.rank - 1), alpha.dtype)


def _poisson_by_arrivals(b: OnnxBuilder, rate: Value) -> Value:
    def arrive(_: Value, count: Value, left: Value) -> list[Value]:
        left = b.Sub(left, exponential_noise(b, rate, F64))
        in_time = b.Greater(left, 0)
        return [_some(b, in_time), b.Add(count, b.cast(in_time, F64)), left]

    return b.loop(arrive, [b.full_like(rate, 0), rate], condition=b.const(True))[0]


def _poisson_by_rejection(b: OnnxBuilder, rate: Value) -> Value:
    """Hörmann's transformed rejection (1993), for rates from 10."""
    spread = b.Add(b.Mul(b.Sqrt(rate), 2.53), 0.931)
    tail = b.Sub(b.Mul(spread, 0.02483), 0.059)
    hat_scale = b.Add(b.Div(1.1328, b.Sub(spread, 3.4)), 1.1239)
    sure_below = b.Sub(0.9277, b.Div(3.6224, b.Sub(spread, 2)))

    def propose() -> tuple[Value, Value]:
        u, v = uniform_noise(b, rate, F64, -0.5, 0.5), uniform_noise(b, rate, F64)
        margin = b.Sub(0.5, b.Abs(u))
        slope = b.Add(b.Div(b.Mul(tail, 2), margin), spread)
        k = b.Floor(b.Add(b.Add(b.Mul(slope, u), rate), 0.43))
        hat = b.Div(hat_scale, b.Add(b.Div(tail, b.Mul(margin, margin)), spread))
        log_mass = b.Sub(b.Sub(b.Mul(k, b.Log(rate)), rate), lgamma(b, b.Add(k, 1)))
        unsure = b.Or(b.Less(margin, 0.07), b.Greater(v, sure_below))
        too_high = b.And(unsure, b.Greater(b.Log(b.Mul(v, hat)), log_mass))
        return k, b.Or(b.Less(k, 0), too_high)

    return _by_rejection(b, rate, propose)


@lowers("poisson")
def poisson(b: OnnxBuilder, x: Value) -> Value:
    rate = b.cast(x, F64)
    is_small = b.Less(rate, 10)
    few = _poisson_by_arrivals(b, b.Where(is_small, rate, 0))
    many = _poisson_by_rejection(b, b.Where(is_small, 10, rate))
    return b.cast(b.Where(is_small, few, many), x.dtype)


@lowers("binomial")
def binomial(b: OnnxBuilder, count: Value, prob: Value) -> Value:
    """Trials are uniform numbers. Their median, a beta number, settles half of them at a step."""

    def halve(_: Value, successes: Value, left: Value, chance: Value) -> list[Value]:
        rank = b.Ceil(b.Mul(left, 0.5))
        below, above = (_log_of_gamma_noise(b, n) for n in (rank, b.Add(b.Sub(left, rank), 1)))
        median = b.Div(1, b.Add(b.Exp(b.Sub(above, below)), 1))
        succeeds = b.Less(median, chance)
        left = b.Where(succeeds, b.Sub(left, rank), b.Max(b.Sub(rank, 1), 0))
        later = b.Div(b.Sub(chance, median), b.Sub(1, median))
        chance = b.Where(succeeds, later, b.Div(chance, median))
        successes = b.Add(successes, b.Where(succeeds, rank, 0))
        return [_some(b, b.Greater(left, 0)), successes, left, chance]

    trials = b.Floor(b.cast(count, F64))
    state = [b.full_like(trials, 0), trials, b.cast(prob, F64)]
    return b.cast(b.loop(halve, state, count=64, condition=b.const(True))[0], I64)


@lowers("truncated_gaussian_random")
def truncated_gaussian_random(
    builder: OnnxBuilder,
    *,
    shape: list[int],
    mean: float,
    std: float,
    seed: int,
    a: float,
    b: float,
    dtype: DType,
) -> Value:
    reach = std * math.sqrt(2)
    low, high = (math.erf((bound - mean) / reach) for bound in (a, b))
    unit = uniform_noise(builder, builder.full(shape, 0, F32), F32, low, high, seed)
    out = builder.Add(builder.Mul(erfinv(builder, unit), reach), mean)
    return builder.cast(builder.Clip(out, a, b), dtype)


@lowers("class_center_sample")
def class_center_sample(
    b: OnnxBuilder,
    label: Value,
    *,
    num_classes: int,
    num_samples: int,
    nranks: int,
    fix_seed: bool,
    seed: int,
) -> list[Value]:
    """The classes that occur come first, in rising order."""
    require_one_process(nranks)
    labels = b.cast(flat(b, label), I64)
    occurs = b.ScatterElements(b.full([num_classes], 0, I64), labels, b.full_like(labels, 1))
    remapped = b.Gather(b.CumSum(occurs, 0, exclusive=1), label)
    keys = b.Max(b.cast(occurs, F64), uniform_noise(b, occurs, F64, 0, 0.5, seed * fix_seed))
    _, sampled = b.TopK(keys, b.vector([b.Max(total(b, occurs), num_samples)]), axis=0)
    return [b.cast(remapped, label.dtype), b.cast(sampled, label.dtype)]
