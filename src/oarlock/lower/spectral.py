"""Ops on signals and their spectra."""

from __future__ import annotations

import math
from collections.abc import Sequence

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import F32, Value
from oarlock.lower.complex_forms import real_lowering
from oarlock.lower.complex_values import Complex, Number, conjugate, map_parts, real_part
from oarlock.lower.fourier import LONGEST_TABLE, divide_up, pad_end, transform
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("complex")
def complex_(b: OnnxBuilder, real: Value, imag: Value) -> Complex:
    if real.shape == imag.shape:
        return Complex(real, imag)
    return Complex(b.Expand(real, b.Shape(imag)), b.Expand(imag, b.Shape(real)))


@lowers("as_complex")
def as_complex(b: OnnxBuilder, x: Value) -> Complex:
    return Complex(b.Gather(x, 0, axis=x.rank - 1), b.Gather(x, 1, axis=x.rank - 1))


@lowers("as_real", on=Complex)
def as_real(b: OnnxBuilder, x: Complex) -> Value:
    return b.stack([x.real, x.imag], x.real.rank)


@lowers("real")
@lowers("real", on=Complex)
def real(b: OnnxBuilder, x: Number) -> Value:
    return real_part(x)


@lowers("imag", on=Complex)
def imag(b: OnnxBuilder, x: Complex) -> Value:
    return x.imag


@lowers("conj")
@lowers("conj", on=Complex)
def conj(b: OnnxBuilder, x: Number) -> Number:
    return conjugate(b, x) if isinstance(x, Complex) else x


@lowers("angle")
@lowers("angle", on=Complex)
def angle(b: OnnxBuilder, x: Number) -> Value:
    if isinstance(x, Complex):
        phase: Value = real_lowering("atan2")(b, x.imag, x.real)
        return phase
    return b.Where(b.IsNaN(x), x, b.Mul(b.cast(b.Less(x, 0), x.dtype), math.pi))


@lowers("fft_c2c", on=Complex)
def fft_c2c(
    b: OnnxBuilder, x: Complex, *, axes: list[int], normalization: str, forward: bool
) -> Complex:
    for axis in axes:
        length = b.dim(x.real, axis)
        x = _along(b, x, axis, length, length, normalization, forward)
    return x


@lowers("fft_r2c")
def fft_r2c(
    b: OnnxBuilder, x: Value, *, axes: list[int], normalization: str, forward: bool, onesided: bool
) -> Complex:
    x = x if x.dtype.is_float else b.cast(x, F32)
    length = b.dim(x, axes[-1])
    count = _half(b, length) if onesided else length
    out = _along(b, x, axes[-1], length, count, normalization, forward)
    return fft_c2c(b, out, axes=axes[:-1], normalization=normalization, forward=forward)


@lowers("fft_c2r", on=Complex)
def fft_c2r(
    b: OnnxBuilder,
    x: Complex,
    *,
    axes: list[int],
    normalization: str,
    forward: bool,
    last_dim_size: int,
) -> Value:
    x = fft_c2c(b, x, axes=axes[:-1], normalization=normalization, forward=forward)
    axis = axes[-1] % x.real.rank
    given = b.dim(x.real, axis)
    length = b.const(last_dim_size) if last_dim_size > 0 else b.Mul(b.Sub(given, 1), 2)
    if last_dim_size > 0:
        x = x.map(lambda part: b.narrow(part, axis, 0, _half(b, length)))
    # Every other bin stands for its mirror image as well.
    single = b.cast(_is_own_mirror(b, b.dim(x.real, axis), length), x.real.dtype)
    weights = b.unsqueeze(b.Sub(2, single), range(1, x.real.rank - axis))
    x = x.map(lambda part: b.Mul(part, weights))
    return _along(b, x, axis, length, length, normalization, forward).real


def _half(b: OnnxBuilder, length: Value) -> Value:
    return b.Add(b.Div(length, 2), 1)


def _is_own_mirror(b: OnnxBuilder, count: Value, length: Value) -> Value:
    """Which of the first `count` bins are the constant one and the one at half the sample rate."""
    twice = b.Mul(b.arange(count), 2)
    return b.Or(b.Equal(twice, 0), b.Equal(twice, length))


def _along(
    b: OnnxBuilder,
    x: Number,
    axis: int,
    length: Value,
    count: Value,
    normalization: str,
    forward: bool,
) -> Complex:
    if normalization not in ("forward", "backward", "ortho"):
        raise UnsupportedError(f"the normalization {normalization!r} is not known")
    x = map_parts(x, lambda part: b.move_axis(part, axis, -1))
    out = transform(b, x, length, count, -1 if forward else 1)
    if isinstance(x, Value) and (length.as_int() or math.inf) > LONGEST_TABLE:
        # Rounding noise here would flip the phase of a negative bin between π and -π.
        out = Complex(out.real, b.Where(_is_own_mirror(b, count, length), 0, out.imag))
    if normalization != ("backward" if forward else "forward"):
        size = b.cast(length, out.real.dtype)
        divisor = b.Sqrt(size) if normalization == "ortho" else size
        out = out.map(lambda part: b.Div(part, divisor))
    return out.map(lambda part: b.move_axis(part, -1, axis))


@lowers("stft")
def stft(
    b: OnnxBuilder,
    x: Value,
    window: Value,
    *,
    n_fft: int,
    hop_length: int,
    normalized: bool,
    onesided: bool,
) -> Complex:
    frames = b.Mul(_frames(b, x, n_fft, hop_length), window)
    normalization = "ortho" if normalized else "backward"
    out = fft_r2c(
        b, frames, axes=[-1], normalization=normalization, forward=True, onesided=onesided
    )
    return out.map(lambda part: b.move_axis(part, -1, -2))


@lowers("frame")
def frame(b: OnnxBuilder, x: Value, *, frame_length: int, hop_length: int, axis: int) -> Value:
    frames = _frames(b, b.move_axis(x, axis, -1), frame_length, hop_length)
    if axis == 0:
        return b.transpose(frames, [x.rank - 1, x.rank, *range(x.rank - 1)])
    return b.move_axis(frames, -1, -2)


def _frames(b: OnnxBuilder, x: Value, length: int, hop: int) -> Value:
    """[..., samples] as [..., frames, length], copied in the largest blocks that line up."""
    _require_positive([length, hop])
    *batch, samples = b.dims(x)
    count = b.Add(b.Div(b.Sub(samples, length), hop), 1)
    block = math.gcd(length, hop)
    blocks = b.Div(samples, block)
    x = b.reshape(b.narrow(x, -1, 0, b.Mul(blocks, block)), [*batch, blocks, block])
    starts = b.unsqueeze(b.Mul(b.arange(count), hop // block), [1])
    frames = b.Gather(x, b.Add(starts, b.arange(length // block)), axis=len(batch))
    return b.reshape(frames, [*batch, count, length])


@lowers("overlap_add")
def overlap_add(b: OnnxBuilder, x: Value, *, hop_length: int, axis: int) -> Value:
    _require_positive([hop_length])
    x = b.transpose(x, [*range(2, x.rank), 0, 1]) if axis == 0 else b.move_axis(x, -1, -2)
    *batch, count, length = b.dims(x)
    # Cut each frame into hops, and line up the first hops of all frames, the second ones, ...
    hops = divide_up(b, length, hop_length)
    x = b.reshape(pad_end(b, x, b.Mul(hops, hop_length)), [*batch, count, hops, hop_length])
    lines = b.reshape(b.move_axis(x, -2, -3), [*batch, hops, b.Mul(count, hop_length)])
    # Reading padded lines back one hop shorter delays each by a hop more than the last.
    padded = b.Mul(b.Add(count, hops), hop_length)
    shorter = b.Sub(padded, hop_length)
    flat = b.reshape(pad_end(b, lines, padded), [*batch, b.Mul(hops, padded)])
    delayed = b.reshape(b.narrow(flat, -1, 0, b.Mul(hops, shorter)), [*batch, hops, shorter])
    total = b.ReduceSum(delayed, [len(batch)], keepdims=False)
    out = b.narrow(total, -1, 0, b.Add(b.Mul(b.Sub(count, 1), hop_length), length))
    return b.move_axis(out, -1, axis)


def _require_positive(lengths: Sequence[int]) -> None:
    if min(lengths) < 1:
        raise ShapeError(f"a frame or hop length is {min(lengths)}")
