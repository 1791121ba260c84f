"""Ops that draw random numbers directly from uniform or normal noise."""

from __future__ import annotations

from collections.abc import Callable

from oarlock.errors import UnsupportedError
from oarlock.ir import F32, F64, I64, U8, UNSET, DType, Value
from oarlock.lower.axes import axis_index, flat, positions
from oarlock.lower.noise import exponential_noise, normal_noise, uniform_noise, working_type
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def _real(dtype: DType) -> DType:
    if dtype is not UNSET and not dtype.is_float:
        raise UnsupportedError(f"it draws {dtype.name} numbers; only real floats convert")
    return F32 if dtype is UNSET else dtype


@lowers("uniform")
def uniform(
    b: OnnxBuilder, shape: Value, min: Value, max: Value, *, dtype: DType, seed: int
) -> Value:
    like, wide = b.full(shape, 0, F32), working_type(dtype)
    low, high = min.as_number(), max.as_number()
    if low is not None and high is not None:
        out = uniform_noise(b, like, wide, float(low), float(high), seed)
    else:
        min, max = b.cast(min, wide), b.cast(max, wide)
        out = b.Add(b.Mul(uniform_noise(b, like, wide, seed=seed), b.Sub(max, min)), min)
    return b.cast(out, _real(dtype))


@lowers("uniform_inplace")
def uniform_inplace(b: OnnxBuilder, x: Value, *, min: float, max: float, seed: int) -> Value:
    return b.cast(uniform_noise(b, x, working_type(x.dtype), min, max, seed), _real(x.dtype))


@lowers("uniform_random_batch_size_like")
def uniform_random_batch_size_like(
    b: OnnxBuilder,
    input: Value,
    *,
    shape: list[int],
    input_dim_idx: int,
    output_dim_idx: int,
    min: float,
    max: float,
    seed: int,
    diag_num: int,
    diag_step: int,
    diag_val: float,
    dtype: DType,
) -> Value:
    sizes: list[Value | int] = [*shape]
    sizes[output_dim_idx] = b.dim(input, input_dim_idx)
    out = uniform_noise(b, b.full(sizes, 0, F32), working_type(dtype), min, max, seed)
    if diag_num > 0:
        places = b.Mul(b.arange(diag_num), diag_step + 1)
        marked = b.ScatterElements(flat(b, out), places, b.full([diag_num], diag_val, out.dtype))
        out = b.reshape(marked, sizes)
    return b.cast(out, _real(dtype))


@lowers("gaussian")
def gaussian(
    b: OnnxBuilder, shape: Value, *, mean: float, std: float, seed: int, dtype: DType
) -> Value:
    noise = normal_noise(b, b.full(shape, 0, F32), working_type(dtype), mean, std, seed)
    return b.cast(noise, _real(dtype))


@lowers("gaussian_inplace")
def gaussian_inplace(b: OnnxBuilder, x: Value, *, mean: float, std: float, seed: int) -> Value:
    return b.cast(normal_noise(b, x, working_type(x.dtype), mean, std, seed), _real(x.dtype))


@lowers("randint")
def randint(b: OnnxBuilder, shape: Value, *, low: int, high: int, dtype: DType) -> Value:
    # Float32 noise has 24 bits, too few to favour no number in a wide range.
    wide = F32 if high - low <= 1 << 12 else F64
    unit = uniform_noise(b, b.full(shape, 0, F32), wide)
    offset = b.Min(b.Floor(b.Mul(unit, high - low)), high - low - 1)
    return b.cast(b.Add(b.cast(offset, I64), low), I64 if dtype is UNSET else dtype)


@lowers("randperm")
def randperm(b: OnnxBuilder, *, n: int, dtype: DType) -> Value:
    keys = uniform_noise(b, b.full([n], 0, F32), F32 if n <= 1 << 12 else F64)
    return b.cast(b.TopK(keys, [n], axis=0)[1], dtype)


@lowers("bernoulli")
def bernoulli(b: OnnxBuilder, x: Value) -> Value:
    wide = working_type(x.dtype)
    return b.cast(b.Less(uniform_noise(b, x, wide), b.cast(x, wide)), x.dtype)


@lowers("exponential_")
def exponential(b: OnnxBuilder, x: Value, *, lam: float) -> Value:
    return b.cast(b.Div(exponential_noise(b, x, working_type(x.dtype)), lam), x.dtype)


@lowers("multinomial")
def multinomial(b: OnnxBuilder, x: Value, num_samples: Value, *, replacement: bool) -> Value:
    weights, last = b.cast(x, working_type(x.dtype)), x.rank - 1
    if not replacement or num_samples.as_int() == 1:
        # A race: each class arrives after an exponential time, at the rate of its weight.
        speed = b.Div(weights, exponential_noise(b, weights, weights.dtype))
        return b.TopK(speed, b.vector([num_samples]), axis=last)[1]
    from oarlock.lower.search import searchsorted

    bounds = b.CumSum(b.cast(weights, F64), last)
    unit = uniform_noise(b, b.full([*b.dims(x)[:-1], num_samples], 0, F32), F64)
    points = b.Mul(unit, b.narrow(bounds, last, -1))
    return searchsorted(b, b.narrow(bounds, last, 0, -1), points, out_int32=False, right=True)


@lowers("gumbel_softmax")
def gumbel_softmax(b: OnnxBuilder, x: Value, *, temperature: float, hard: bool, axis: int) -> Value:
    if x.rank == 0:
        return b.const(1, x.dtype)
    axis, wide = axis_index(x, axis), working_type(x.dtype)
    noisy = b.Sub(b.cast(x, wide), b.Log(exponential_noise(b, x, wide)))
    if hard:
        return b.cast(b.Equal(b.ArgMax(noisy, axis=axis), positions(b, x, axis)), x.dtype)
    return b.cast(b.Softmax(b.Div(noisy, temperature), axis=axis), x.dtype)


@lowers("dropout")
def dropout(
    b: OnnxBuilder,
    x: Value,
    seed_tensor: Value | None,
    p: Value,
    *,
    is_test: bool,
    mode: str,
    seed: int,
    fix_seed: bool,
) -> list[Value | Callable[[], Value]]:
    if mode not in ("upscale_in_train", "downgrade_in_infer"):
        raise UnsupportedError(f"mode is {mode!r}, which Paddle does not have")
    upscale, rate = mode == "upscale_in_train", b.cast(p, F32)
    share = b.Sub(1, rate)
    if is_test or p.as_number() == 0:
        same = upscale or p.as_number() == 0
        return [x if same else b.Mul(x, b.cast(share, x.dtype)), lambda: b.full_like(x, 1, U8)]
    given = seed_tensor.as_int() if seed_tensor else seed * fix_seed
    if given is None:
        raise UnsupportedError("the seed is known only at run time")
    kept = b.Not(b.Less(uniform_noise(b, x, F32, seed=given), rate))
    scaled = b.Div(x, b.cast(share, x.dtype)) if upscale else x
    return [b.Where(kept, scaled, 0), lambda: b.cast(kept, U8)]
