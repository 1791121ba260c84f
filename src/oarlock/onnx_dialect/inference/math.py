"""Result types of elementwise ops, reductions, products and recurrences."""

from __future__ import annotations

from oarlock.errors import ShapeError
from oarlock.ir import BOOL, I32, I64, U8, Dim, Op, Type
from oarlock.ir.dims import fresh
from oarlock.onnx_dialect.inference.operands import (
    axis_of,
    broadcast,
    constant_axes,
    content_of,
    entries,
    same_size,
    sizes,
    with_dim,
)
from oarlock.onnx_dialect.inference.registry import infers


@infers(
    """Abs Acos Acosh Asin Asinh Atan Atanh BatchNormalization BitwiseNot Ceil Celu Clip Cos Cosh
    CumSum Elu Erf Exp Floor Gelu HardSigmoid HardSwish Identity InstanceNormalization LRN
    LayerNormalization LeakyRelu Log LogSoftmax Mish Neg Not PRelu RMSNormalization Reciprocal Relu
    ReverseSequence Round ScatterElements ScatterND Selu Shrink Sigmoid Sign Sin Sinh Softmax
    Softplus Softsign Sqrt Tan Tanh ThresholdedRelu Trilu"""
)
def like_first(op: Op) -> Type:
    return op[0].type


@infers("Add And BitShift BitwiseAnd BitwiseOr BitwiseXor Div Max Min Mod Mul Or Pow Sub Sum Xor")
def arithmetic(op: Op) -> Type:
    return Type(op[0].dtype, broadcast(*[value.type.shape for value in op.operands]))


@infers("Equal Greater GreaterOrEqual IsInf IsNaN Less LessOrEqual")
def predicate(op: Op) -> Type:
    return Type(BOOL, broadcast(*[value.shape for value in op.operands]))


@infers("Where")
def where(op: Op) -> Type:
    return Type(op[1].dtype, broadcast(op[1].shape, op[2].shape, op[0].shape))


@infers("Cast")
def cast(op: Op) -> Type:
    return Type(op.attrs["to"], op[0].shape)


@infers("RandomNormalLike RandomUniformLike")
def random_like(op: Op) -> Type:
    return Type(op.attrs.get("dtype", op[0].dtype), op[0].shape)


@infers("Dropout")
def dropout(op: Op) -> list[Type]:
    return [op[0].type, Type(BOOL, op[0].shape)]


@infers("Multinomial")
def multinomial(op: Op) -> Type:
    return Type(op.attrs.get("dtype", I32), (op[0].shape[0], op.attrs["sample_size"]))


@infers("QuantizeLinear")
def quantize(op: Op) -> Type:
    zero_point = op.optional(2)
    return Type(zero_point.dtype if zero_point else U8, op[0].shape)


@infers("DequantizeLinear")
def dequantize(op: Op) -> Type:
    return Type(op[1].dtype, op[0].shape)


def _reduced(op: Op, axes: list[int]) -> list[Dim]:
    keep = op.attrs["keepdims"]
    return [1 if i in axes else dim for i, dim in enumerate(op[0].shape) if keep or i not in axes]


@infers(
    """ReduceL1 ReduceL2 ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum
    ReduceSumSquare"""
)
def reduce(op: Op) -> Type:
    x, given = op[0], op.optional(1)
    if given is not None and given.data is None:
        if op.attrs["keepdims"]:
            return Type(x.dtype, [dim if dim == 1 else fresh() for dim in x.shape])
        return Type(x.dtype, [fresh() for _ in range(x.rank - len(entries(given, "the axes")))])
    axes = constant_axes(op, 1, x.rank)
    if not axes and op.attrs["noop_with_empty_axes"]:
        return x.type
    return Type(x.dtype, _reduced(op, axes or list(range(x.rank))))


@infers("ArgMax ArgMin")
def arg_extreme(op: Op) -> Type:
    return Type(I64, _reduced(op, [op.attrs["axis"]]))


@infers("TopK")
def top_k(op: Op) -> list[Type]:
    shape = with_dim(op[0].shape, op.attrs["axis"], sizes(op[1], "k")[0])
    return [Type(op[0].dtype, shape), Type(I64, shape)]


@infers("MatMul")
def matmul(op: Op) -> Type:
    x, y = op[0].shape, op[1].shape
    if not x or not y:
        raise ShapeError("a matrix product needs operands of rank 1 or more")
    same_size(x[-1], y[-2] if len(y) > 1 else y[0], "the inner sizes of a matrix product")
    columns = y[-1:] if len(y) > 1 else ()
    return Type(op[0].dtype, (*broadcast(x[:-2], y[:-2]), *x[-2:-1], *columns))


@infers("Gemm")
def gemm(op: Op) -> Type:
    rows, inner = op[0].shape[:: -1 if op.attrs["transA"] else 1]
    depth, columns = op[1].shape[:: -1 if op.attrs["transB"] else 1]
    same_size(inner, depth, "the inner sizes of a matrix product")
    return Type(op[0].dtype, (rows, columns))


@infers("Einsum")
def einsum(op: Op) -> Type:
    """For an equation with an explicit result and no ellipsis."""
    terms, result = op.attrs["equation"].split("->")
    dims: dict[str, Dim] = {}
    for term, operand in zip(terms.split(","), op.operands, strict=True):
        for letter, dim in zip(term, operand.shape, strict=True):
            (dims[letter],) = broadcast((dims.get(letter, 1),), (dim,))
    return Type(op[0].dtype, [dims[letter] for letter in result])


@infers("Det")
def det(op: Op) -> Type:
    return Type(op[0].dtype, op[0].shape[:-2])


@infers("Attention")
def attention(op: Op) -> Type:
    query, value = op[0].shape, op[2].shape
    width = value[-1]
    if len(query) == 3:
        width = width // op.attrs["kv_num_heads"] * op.attrs["q_num_heads"]
    return Type(op[0].dtype, (*query[:-1], width))


@infers("GRU LSTM RNN")
def recurrence(op: Op) -> list[Type]:
    steps, batch, _ = op[0].shape
    state = Type(op[0].dtype, (op[1].shape[0], batch, op.attrs["hidden_size"]))
    return [Type(state.dtype, (steps, *state.shape)), *[state] * (2 if op.name == "LSTM" else 1)]


def _scalar_size(op: Op, position: int, default: Dim) -> Dim:
    operand = op.optional(position)
    return default if operand is None else sizes(operand, "the length")[0]


@infers("DFT")
def dft(op: Op) -> Type:
    x, given = op[0], op.optional(2)
    (axis,) = content_of(given) or () if given else (-2,)
    assert isinstance(axis, int)
    axis = axis_of(axis, x.rank)
    length = _scalar_size(op, 1, x.shape[axis])
    length = length // 2 + 1 if op.attrs["onesided"] else length
    return Type(x.dtype, (*with_dim(x.shape, axis, length)[:-1], 2))


@infers("STFT")
def stft(op: Op) -> Type:
    batch, samples, _ = op[0].shape
    window = op.optional(2)
    length = _scalar_size(op, 3, window.shape[0] if window else samples)
    frames = (samples - length) // _scalar_size(op, 1, 1) + 1
    return Type(
        op[0].dtype, (batch, frames, length // 2 + 1 if op.attrs["onesided"] else length, 2)
    )
