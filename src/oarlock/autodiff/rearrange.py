"""Gradients of moving or repeating elements in a fixed pattern."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.indexing import copied
from oarlock.autodiff.registry import Again, gradient
from oarlock.ir import Value

gradient("repeat_interleave_with_tensor_index", "unfold")(copied)


@gradient("flip", "reverse")
def flip(b: RuleBuilder, out_grad: Value, again: Again) -> Value:
    return again(x=out_grad)


@gradient("roll")
def roll(b: RuleBuilder, shifts: Value, out_grad: Value, *, axis: list[int]) -> Value:
    return b.roll(out_grad, b.neg(shifts), axis=axis)


@gradient("repeat_interleave")
def repeat_interleave(
    b: RuleBuilder, x: Value, out_grad: Value, *, repeats: int, axis: int
) -> Value:
    after, sizes = axis % x.rank + 1, b.dims(x)
    return b.total(b.shaped(out_grad, [*sizes[:after], repeats, *sizes[after:]]), [after])


@gradient("pixel_shuffle")
def pixel_shuffle(
    b: RuleBuilder, out_grad: Value, *, upscale_factor: int, data_format: str
) -> Value:
    return b.pixel_unshuffle(out_grad, downscale_factor=upscale_factor, data_format=data_format)


@gradient("pixel_unshuffle")
def pixel_unshuffle(
    b: RuleBuilder, out_grad: Value, *, downscale_factor: int, data_format: str
) -> Value:
    return b.pixel_shuffle(out_grad, upscale_factor=downscale_factor, data_format=data_format)


@gradient("channel_shuffle", "shuffle_channel", "temporal_shift")
def shuffle(b: RuleBuilder, out_grad: Value, again: Again) -> Value:
    return copied(b, out_grad, out_grad, again)


@gradient("fold")
def fold(
    b: RuleBuilder,
    out_grad: Value,
    *,
    kernel_sizes: list[int],
    strides: list[int],
    paddings: list[int],
    dilations: list[int],
) -> Value:
    return b.unfold(
        out_grad, kernel_sizes=kernel_sizes, strides=strides, paddings=paddings, dilations=dilations
    )
