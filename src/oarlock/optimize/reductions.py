"""Reductions over a stack of tensors, as plain arithmetic."""

from __future__ import annotations

from functools import reduce

from oarlock.ir import F32, F64, Op, Value
from oarlock.ir.rewrite import require, rewrites
from oarlock.onnx_dialect import OnnxBuilder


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
