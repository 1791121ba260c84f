"""Work that the softmax of attention undoes."""

from __future__ import annotations

from oarlock.ir import Op, Value
from oarlock.ir.rewrite import require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.projections import bias_added_by

_KEYS_LAST = [0, 2, 3, 1]


@rewrites("Add", "Reshape", "Transpose", "MatMul")
def drop_key_bias(b: OnnxBuilder, add: Op, split: Op, transpose: Op, product: Op) -> Value:
    """Leave out the bias of the keys: it adds the same to all scores of a query.

    Before:  Softmax(MatMul(q, heads(k + c)) * s + mask)
    After:   Softmax(MatMul(q, heads(k)) * s + mask)
    """
    scores = product.out
    while (user := scores.only_user) and _keeps_differences(user, scores):
        scores = user.out
    is_softmax = user and user.name == "Softmax" and user.attrs["axis"] == scores.rank - 1
    require(is_softmax and product[0] is not transpose.out, "no softmax over the keys follows")
    keys = add[0] if add[0].data is None else add[1]
    require(bias_added_by(add, keys), "what is added is not a bias")
    is_split = keys.rank == 3 and split.out.shape[:2] == keys.shape[:2]
    require(is_split and transpose.attrs["perm"] == _KEYS_LAST, "it does not split keys into heads")
    (heads,) = b.emit("Reshape", [keys, split[1]], split.attrs)
    return b.MatMul(product[0], b.transpose(heads, _KEYS_LAST))


def _keeps_differences(op: Op, scores: Value) -> bool:
    """Whether a number added to a row of `scores` is still a number added to a row afterwards."""
    scales = op.name in ("Div", "Mul") and op[0] is scores and op[1].as_number() is not None
    return scales or op.name == "Add"
