"""The cheapest spelling of scales and shifts that no weight can absorb."""

from __future__ import annotations

import numpy as np

from oarlock.ir import F32, Op, Value
from oarlock.ir.rewrite import decline, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.affine import AFFINE_OPS, combined, run_ending_at
from oarlock.optimize.costs import is_blocked, is_one_pixel
from oarlock.optimize.weights import channels_of

# Some importers refuse an epsilon of 0. This one adds to its variance without rounding.
_EPSILON = 2.0**-13


@rewrites(AFFINE_OPS)
def scale_by_batch_norm(b: OnnxBuilder, op: Op) -> Value:
    """Scale and shift in one pass, which ONNX Runtime makes without leaving the blocked layout.

    Before:  HardSwish(Conv(x, w)) * s + c
    After:   BatchNormalization(HardSwish(Conv(x, w)), s, c, 0, 1)
    """
    require(op.out.rank == 4 and op.out.dtype is F32, "it is not a float32 image")
    ops, source = run_ending_at(op)
    require(len(ops) > 1 or op.name != "BatchNormalization", "it is one pass already")
    require(is_blocked(source) and not is_one_pixel(source), "no convolution comes before")
    affine = combined(ops, source)
    vectors = np.empty((4, channels_of(source)), np.float32)
    vectors[0], vectors[1], vectors[2], vectors[3] = affine.scale, affine.shift, 0, 1 - _EPSILON
    return b.BatchNormalization(source, *vectors, epsilon=_EPSILON)


@rewrites("Mul", "Add")
def factor_out_gate(b: OnnxBuilder, product: Op, total: Op) -> Value:
    """Add 1 to a small gate instead of adding a whole image.

    Before:  x + x * gate
    After:   x * (gate + 1)
    """
    x = total[1] if total[0] is product.out else total[0]
    for image, gate in (product.operands, product.operands[::-1]):
        if image is x and x.dtype.is_float:
            require(is_one_pixel(gate) and not is_one_pixel(x), "the gate is as large as the image")
            return b.Mul(x, b.Add(gate, 1))
    decline("what is added is not what is gated")
