"""Layer norms that a model writes out, as the one op that runtimes have for them."""

from __future__ import annotations

import numpy as np

from oarlock.ir import F32, Op, Value
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.affine import AFFINE_OPS, combined, only_producer, run_ending_at


def reduces_last_axis(op: Op) -> bool:
    """Whether `op` takes the mean of each row, and keeps the rank."""
    axes = op.optional(1) if op.name == "ReduceMean" and op.attrs["keepdims"] else None
    return axes is not None and axes.as_ints() in ([-1], [op[0].rank - 1])


def _averaged(mean: Value) -> Value:
    op = mean.op
    return known(op[0] if op and reduces_last_axis(op) else None, "it is not the mean of each row")


def _quotient(op: Op) -> tuple[Value, Value]:
    """The dividend and the divisor, also of a product with 1 / divisor."""
    for x, factor in (op.operands, op.operands[::-1]) if op.name == "Mul" else ():
        if (inverse := factor.made_by("Div")) and inverse[0].as_number() == 1:
            return x, inverse[1]
    require(op.name == "Div", "it does not divide")
    return op[0], op[1]


@rewrites("Div|Mul")
def recognise_layer_norm(b: OnnxBuilder, op: Op) -> Value:
    """Normalise in one op.

    Before:  d = x - ReduceMean(x, [-1]); d / Sqrt(ReduceMean(d * d, [-1]) + epsilon)
    After:   LayerNormalization(x, ones)
    """
    centred, deviation = _quotient(op)
    difference = known(centred.made_by("Sub"), "no mean is taken off")
    x, padded = difference[0], only_producer(only_producer(deviation, "Sqrt")[0], "Add")
    square = known(_averaged(padded[0]).made_by("Mul", "Pow"), "it is not a variance")
    twice = square[1] is centred if square.name == "Mul" else square[1].as_number() == 2
    require(
        square[0] is centred and twice and _averaged(difference[1]) is x, "it is not a variance"
    )
    epsilon, width = known(padded[1].as_number(), "epsilon is not a number"), x.shape[-1]
    require(x.dtype is F32 and op.out.type == x.type, "it is not float32, or broadcasts")
    ones = np.ones(known(width if isinstance(width, int) and width else None, "rows vary"), "f")
    return b.LayerNormalization(x, ones, axis=-1, epsilon=epsilon)


@rewrites(AFFINE_OPS)
def fold_into_layer_norm(b: OnnxBuilder, op: Op) -> Value:
    """Scale and shift by the norm's own weights.

    Before:  LayerNormalization(x, w) * s + c
    After:   LayerNormalization(x, w', c)
    """
    ops, source = run_ending_at(op, op.out.rank - 1)
    norm = only_producer(source, "LayerNormalization")
    require(norm.attrs["axis"] == source.rank - 1, "it normalises over several axes")
    gain, *bias = (known(value.array, "a weight is not constant") for value in norm.operands[1:])
    affine = combined(ops, source)
    gain, shift = np.broadcast_arrays(gain * affine.scale, sum(bias) * affine.scale + affine.shift)
    return b.emit(norm.name, [norm[0], gain, shift], norm.attrs)[0]
