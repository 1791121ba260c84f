"""Products with constant matrices that less work can replace."""

from __future__ import annotations

import numpy as np

from oarlock.ir import I64, Op, Value, constant
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.ir.tensor import computed
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.affine import only_producer
from oarlock.optimize.weights import require_finite, weight_of

# Merging takes the converter this many multiply-adds at most.
_LARGEST_MERGE = 1 << 27


def is_projection(op: Op) -> bool:
    return op.name == "MatMul" and op[1].data is not None and op[1].rank == 2 and op[0].rank > 1


def bias_added_by(op: Op, product: Value) -> Value | None:
    """The constant, one for each column of `product`, that `op` adds to it."""
    if op.name != "Add":
        return None
    bias = op[1] if op[0] is product else op[0]
    return bias if bias.data is not None and bias.shape == product.shape[-1:] else None


@rewrites("Equal", "Cast", "MatMul")
def look_up_one_hot(b: OnnxBuilder, equal: Op, cast: Op, product: Op) -> Value:
    """Take rows from a table instead of multiplying it by one-hot vectors.

    Before:  MatMul(Cast(Equal(Unsqueeze(i), [0, 1, 2])), w)
    After:   Gather(w between two rows of zeros, Clip(i, -1, 3) + 1)
    """
    require(is_projection(product), "the table is not a constant matrix")
    table, (index, classes) = weight_of(product), equal.operands
    count, width = table.shape
    is_index = index.dtype.kind == "i" and index.shape[-1:] == (1,)
    counts = classes.shape == (count,) and classes.as_ints() == list(range(count))
    require(is_index and counts, "the vectors are not one-hot")
    require_finite(table)
    padded = computed(lambda w: np.pad(w, [(1, 1), (0, 0)]), table.dtype, [count + 2, width], table)
    rows = b.Add(b.Clip(b.cast(b.squeeze(index, [-1]), I64), -1, count), 1)
    return b.Gather(constant(padded, product[1].name), rows)


@rewrites("MatMul")
def merge_consecutive_projections(b: OnnxBuilder, second: Op) -> Value:
    """Multiply two weights that have no activation between them, where that is less work.

    Before:  MatMul(MatMul(x, v) + c, w)
    After:   MatMul(x, v w) + c w
    """
    require(is_projection(second), "the weight is not a constant matrix")
    first, bias = only_producer(second[0], "Add", "MatMul"), None
    if first.name == "Add":
        product = first[0] if first[0].data is None else first[1]
        bias = known(bias_added_by(first, product), "what is added is not a bias").data
        first = only_producer(product, "MatMul")
    require(is_projection(first), "the weight is not a constant matrix")
    v, w = weight_of(first), weight_of(second)
    shape = v.shape[0], w.shape[1]
    require(shape[0] * shape[1] < v.size + w.size, "the two are less work than their product")
    require(v.size * shape[1] <= _LARGEST_MERGE, "the weights are too large")
    require_finite(v, w)
    out = b.MatMul(first[0], constant(computed(np.matmul, w.dtype, shape, v, w), second[1].name))
    return b.Add(out, computed(np.matmul, w.dtype, shape[1:], bias, w)) if bias else out
