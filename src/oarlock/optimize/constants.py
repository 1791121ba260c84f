"""Folding ops whose inputs are all constants."""

from __future__ import annotations

from oarlock.ir import Op, Value, constant
from oarlock.ir.dims import product, static
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.ir.tensor import SMALL
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.evaluator import EVALUATED, evaluate


@rewrites("|".join(sorted(EVALUATED)))
def fold_constants(b: OnnxBuilder, op: Op) -> list[Value]:
    """Compute an op now, unless the file would grow: by a broadcast, or a shared weight's copy.

    Before:  Add(x, Reshape(bias, [1, 8, 1, 1]))
    After:   Add(x, bias')
    """
    require(all(value.data is not None for value in op.operands), "an input is not constant")
    freed = sum(value.data.nbytes for value in set(op.operands) if value.data and value.only_user)
    sizes = known(static(product(value.shape) for value in op.outputs), "a size is not known")
    added = sum(sizes) * op.out.dtype.itemsize
    require(sum(sizes) <= SMALL or added <= freed + SMALL, "the file would grow")
    tensors = known(evaluate(op, [value.type for value in op.outputs]), "it cannot be computed")
    return [constant(tensor, value.name) for tensor, value in zip(tensors, op.outputs)]
