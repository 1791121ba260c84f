"""Reductions over a short axis, as arithmetic on whole planes."""

from __future__ import annotations

import math
from functools import reduce

from oarlock.ir import F32, F64, Op, Value
from oarlock.ir.rewrite import require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.costs import SMALL_SIDE, usual_size

_SMALLEST_PLANE = 64


@rewrites("Concat", "ReduceMean|ReduceSum")
def add_instead_of_stacking(b: OnnxBuilder, stack: Op, reduction: Op) -> Value:
    """Add tensors without stacking them first.

    Before:  ReduceMean(Concat(Unsqueeze(x, [2]), Unsqueeze(y, [2]), axis=2), [2])
    After:   (x + y) * 0.5
    """
    axis, parts, axes = stack.attrs["axis"], stack.operands, reduction.optional(1)
    require(reduction[0] is stack.out and stack.out.dtype in (F32, F64), "it does not add floats")
    along = axes is not None and axes.as_ints() in ([axis], [axis - stack.out.rank])
    require(along and all(x.shape[axis] == 1 for x in parts), "it is not a sum over the stack")
    if not reduction.attrs["keepdims"]:
        parts = [b.squeeze(x, [axis]) for x in parts]
    total = reduce(b.Add, parts)
    return b.Mul(total, 1 / len(parts)) if reduction.name == "ReduceMean" else total


@rewrites("Softmax")
def softmax_by_planes(b: OnnxBuilder, op: Op) -> Value:
    """Spell out a softmax over channels, for which ONNX Runtime transposes and goes pixel by pixel.

    Before:  Softmax(x: f32[n, 2, h, w], axis=1)
    After:   e = Exp(x - ReduceMax(x, [1])); e / ReduceSum(e, [1])
    """
    x, axis = op[0], op.attrs["axis"]
    plane = math.prod(usual_size(dim, SMALL_SIDE) for dim in x.shape[axis + 1 :])
    require(x.dtype is F32 and plane >= _SMALLEST_PLANE, "the planes are small")
    require(isinstance(x.shape[axis], int) and x.shape[axis], "there may be no channels")
    require(not x.made_by("DequantizeLinear"), "the runtime has a quantized softmax")
    powers = b.Exp(b.Sub(x, b.ReduceMax(x, [axis])))
    return b.Div(powers, b.ReduceSum(powers, [axis]))
