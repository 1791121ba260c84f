"""Vectors and scalars as matrices of one row, for OpenCV 4.

It gives a vector one axis or two, depending on the op that made it, and then broadcasts it wrongly
or reads past its end. So each op is given rows, and only a Reshape at either end sees a vector.
"""

from __future__ import annotations

from oarlock.deploy.targets.movement import sizes_of
from oarlock.ir import BOOL, Op, Sym, Value
from oarlock.ir.rewrite import require
from oarlock.onnx_dialect import OnnxBuilder

ELEMENTWISE = """Abs Acos Acosh Add And Asin Asinh Atan Atanh Cast Ceil Celu Clip Cos Cosh Div Elu
    Equal Erf Exp Floor Gelu Greater GreaterOrEqual HardSigmoid HardSwish LeakyRelu Less LessOrEqual
    Log Max Min Mish Mod Mul Neg Not Or Pow Reciprocal Relu Round Selu Shrink Sigmoid Sign Sin Sinh
    Softplus Softsign Sqrt Sub Sum Tan Tanh ThresholdedRelu Where Xor"""
# For ops that work along an axis: how many of the first operands have that axis.
_DATA_OPERANDS = {
    "Concat": None, "GatherElements": 2, "ScatterElements": 3, "Softmax": 1, "Split": 1, "TopK": 1,
}  # fmt: skip
ALONG_AXIS = " ".join(_DATA_OPERANDS)
RESHAPES = "Flatten Reshape Squeeze Unsqueeze"


def _is_vector(x: Value) -> bool:
    """Free sizes are left alone, since OpenCV 4 cannot take them anyway."""
    holds_sizes = any(isinstance(element, Sym) for element in x.content or ())
    return x.type.is_tensor and x.rank < 2 and x.data is None and not holds_sizes


def takes_vector(op: Op) -> bool:
    return any(map(_is_vector, op.operands))


def _as_row(b: OnnxBuilder, x: Value) -> Value:
    return x if x.rank > 1 else b.Reshape(x, [1, -1])


def _shaped_as(b: OnnxBuilder, x: Value, old: Value) -> Value:
    if x.shape == old.shape:
        return x
    return b.reshape(x, [-1] if old.rank == 1 else sizes_of(old))


def apply_to_rows(b: OnnxBuilder, op: Op) -> Value:
    require(op.name != "Clip" or _is_vector(op[0]), "only a bound is computed")
    count = 1 if op.name == "Clip" else len(op.inputs)
    rows = [_as_row(b, x) if _is_vector(x) else x for x in op.operands[:count]]
    (result,) = b.emit(op.name, [*rows, *op.inputs[count:]], op.attrs)
    return result if op.out.rank > 1 else _shaped_as(b, result, op.out)


def apply_along_rows(b: OnnxBuilder, op: Op) -> list[Value]:
    require(op[0].rank == 1, "the vector is not its data")
    rows = [_as_row(b, x) for x in op.operands[: _DATA_OPERANDS[op.name]]]
    results = b.emit(op.name, [*rows, *op.inputs[len(rows) :]], op.attrs | {"axis": 1})
    return [b.Reshape(result, [-1]) for result in results]


def slice_row(b: OnnxBuilder, op: Op) -> Value:
    """Slice and CumSum, whose axis is an operand."""
    require(op[0].rank == 1, "the vector is not its data")
    row = _as_row(b, op[0])
    if op.name == "Slice":
        return b.Reshape(b.Slice(row, op[1], op[2], [1], op.optional(4)), [-1])
    return b.Reshape(b.CumSum(row, 1, **op.attrs), [-1])


def reduces_to_vector(op: Op) -> bool:
    is_last = is_scalar_output(op) and op.name == "ReduceMax" and op[0].rank > 1
    return _is_vector(op.out) and not is_last


def reduce_to_row(b: OnnxBuilder, op: Op) -> Value:
    require(op[0].rank, "it reduces a scalar")
    attrs, inputs = op.attrs | {"keepdims": 1}, op.inputs
    if op[0].rank == 1:
        attrs, inputs = attrs | {"axis": 1}, [_as_row(b, op[0])]
    return _shaped_as(b, b.emit(op.name, inputs, attrs)[0], op.out)


def multiply_matrices(b: OnnxBuilder, op: Op) -> Value:
    right = op[1] if op[1].rank > 1 else b.Reshape(op[1], [-1, 1])
    return _shaped_as(b, b.MatMul(_as_row(b, op[0]), right), op.out)


def _gathers_along_row(op: Op) -> bool:
    """OpenCV 4 fails on this when the row lies in a larger buffer that it uses again."""
    return op[0].rank == 2 and op[0].shape[0] == 1 and op.attrs["axis"] in (1, -1)


def gathers_with_vector(op: Op) -> bool:
    is_stored = op[0].rank == 1 and op[0].data is not None
    return is_stored or takes_vector(op) or _is_vector(op.out) or _gathers_along_row(op)


def gather_matrices(b: OnnxBuilder, op: Op) -> Value:
    x, axis = op[0], op.attrs["axis"]
    if x.rank == 1 or _gathers_along_row(op):
        x, axis = b.Reshape(x, [-1, 1]), 0
    return _shaped_as(b, b.Gather(x, _as_row(b, op[1]), axis=axis), op.out)


def expand_row(b: OnnxBuilder, op: Op) -> Value:
    sizes = sizes_of(op.out)
    return _shaped_as(b, b.Expand(_as_row(b, op[0]), [1] * (2 - len(sizes)) + sizes), op.out)


def reshapes_again(op: Op) -> bool:
    return _is_vector(op[0]) and (op.name != "Reshape" or bool(op[0].made_by(*RESHAPES.split())))


def reshape_once(b: OnnxBuilder, op: Op) -> Value:
    earlier = op[0].made_by(*RESHAPES.split())
    return b.reshape(earlier[0] if earlier else op[0], sizes_of(op.out))


def is_scalar_output(op: Op) -> bool:
    return not op.out.rank and any(user.name == "cf.yield" for user in op.out.users)


def reduce_to_scalar(b: OnnxBuilder, op: Op) -> Value:
    """It has no Reshape to no axes."""
    require(op[0].dtype is not BOOL, "bools have no maximum")
    return b.ReduceMax(_as_row(b, op[0]), keepdims=0)
