"""Products of matrices and vectors."""

from __future__ import annotations

from functools import partial, reduce

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder, axis_of

_FIRST_AXIS_OF_THREE = 9  # Paddle's mark for an axis that `cross` is not given


def _product(b: OnnxBuilder, x: Value, y: Value) -> Value:
    """Vectors become matrices: ONNX Runtime 1.32 wrongly fuses a Transpose into their products."""
    if x.rank == 1 < y.rank:
        return b.squeeze(b.MatMul(b.unsqueeze(x, [0]), y), [-2])
    if y.rank == 1 < x.rank:
        return b.squeeze(b.MatMul(x, b.unsqueeze(y, [1])), [-1])
    return b.MatMul(x, y)


@lowers("matmul")
def matmul(b: OnnxBuilder, x: Value, y: Value, *, transpose_x: bool, transpose_y: bool) -> Value:
    x = b.move_axis(x, -1, -2) if transpose_x and x.rank > 1 else x
    y = b.move_axis(y, -1, -2) if transpose_y and y.rank > 1 else y
    return _product(b, x, y)


@lowers("bmm")
def bmm(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.MatMul(x, y)


@lowers("mv")
def mv(b: OnnxBuilder, x: Value, vec: Value) -> Value:
    return _product(b, x, vec)


@lowers("dot")
def dot(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.ReduceSum(b.Mul(x, y), [x.rank - 1], keepdims=False)


@lowers("addmm", "baddbmm")
def addmm(b: OnnxBuilder, input: Value, x: Value, y: Value, *, beta: float, alpha: float) -> Value:
    product = b.MatMul(x, y)
    product = product if alpha == 1 else b.Mul(product, alpha)
    if beta == 0:  # as in BLAS, even a NaN in `input` is then ignored
        return product
    return b.Add(product, input if beta == 1 else b.Mul(input, beta))


@lowers("multi_dot")
def multi_dot(b: OnnxBuilder, x: list[Value]) -> Value:
    return reduce(partial(_product, b), x)


@lowers("linear_v2")
def linear(
    b: OnnxBuilder, input: Value, weight: Value, bias: Value, *, transpose_weight: bool
) -> Value:
    return b.Add(matmul(b, input, weight, transpose_x=False, transpose_y=transpose_weight), bias)


@lowers("fused_gemm_epilogue")
def fused_gemm_epilogue(
    b: OnnxBuilder,
    x: Value,
    y: Value,
    bias: Value,
    *,
    trans_x: bool,
    trans_y: bool,
    activation: str,
) -> list[Value]:
    rows = b.move_axis(x, 0, -1) if trans_x else x
    out = linear(b, rows, y, bias, transpose_weight=trans_y)
    if activation == "relu":
        return [b.Relu(out)]
    if activation == "gelu":
        return [b.Gelu(out, approximate="tanh")]  # the only form that cuBLASLt has
    if activation != "none":
        raise UnsupportedError(f"the activation {activation!r} is not known")
    return [out]


@lowers("bilinear")
def bilinear(b: OnnxBuilder, x: Value, y: Value, weight: Value, bias: Value | None) -> Value:
    outputs, left, right = b.dims(weight)
    matrix = b.reshape(b.move_axis(weight, 1, 0), [left, b.Mul(outputs, right)])
    halfway = b.reshape(b.MatMul(x, matrix), [b.dim(x, 0), outputs, right])
    out = b.squeeze(b.MatMul(halfway, b.unsqueeze(y, [2])), [2])
    return b.Add(out, bias) if bias else out


@lowers("kron")
def kron(b: OnnxBuilder, x: Value, y: Value) -> Value:
    rank = max(x.rank, y.rank)
    x, y = (b.unsqueeze(each, range(rank - each.rank)) for each in (x, y))
    blocks = b.Mul(b.unsqueeze(x, range(1, 2 * rank, 2)), b.unsqueeze(y, range(0, 2 * rank, 2)))
    return b.reshape(blocks, [b.Mul(*sizes) for sizes in zip(b.dims(x), b.dims(y))])


@lowers("cross")
def cross(b: OnnxBuilder, x: Value, y: Value, *, axis: int) -> Value:
    def along(axis: int) -> Value:
        def turned(value: Value) -> Value:
            return b.Concat(b.narrow(value, axis, 1), b.narrow(value, axis, 0, 1), axis=axis)

        return b.declare(turned(b.Sub(b.Mul(x, turned(y)), b.Mul(turned(x), y))), x.shape)

    if axis != _FIRST_AXIS_OF_THREE:
        return along(axis_of(axis, x.rank))
    candidates = [i for i, size in enumerate(x.shape) if size == 3 or not isinstance(size, int)]
    if not candidates:
        raise ShapeError("no axis has a size of 3")
    out = along(candidates.pop())
    for each in reversed(candidates):
        size = x.shape[each]
        out = along(each) if size == 3 else b.Where(b.Equal(b.dim(x, each), 3), along(each), out)
    return out
