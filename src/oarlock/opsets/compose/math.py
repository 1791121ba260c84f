"""Compositions of elementwise ops, reductions and normalisations."""

from __future__ import annotations

import math

import numpy as np

from oarlock.ir import BOOL, F32, F64, I32, I64, Op, Value
from oarlock.ir.rewrite import known, require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose.registry import composes


@composes("HardSwish", below=14)
def compose_hard_swish(b: OnnxBuilder, op: Op) -> Value:
    return b.Mul(op[0], b.HardSigmoid(op[0], alpha=1 / 6, beta=0.5))


@composes("Gelu", below=20)
def compose_gelu(b: OnnxBuilder, op: Op) -> Value:
    """In the order of operations that runtimes fuse again."""
    x = op[0]
    if op.attrs["approximate"] == "tanh":
        cubic = b.Add(x, b.Mul(b.Pow(x, 3), 0.044715))
        gate = b.Tanh(b.Mul(cubic, math.sqrt(2 / math.pi)))
        return b.Mul(b.Mul(x, 0.5), b.Add(gate, 1))
    return b.Mul(b.Mul(x, b.Add(b.Erf(b.Div(x, math.sqrt(2))), 1)), 0.5)


@composes("Mish", below=18)
def compose_mish(b: OnnxBuilder, op: Op) -> Value:
    return b.Mul(op[0], b.Tanh(b.Softplus(op[0])))


@composes("Celu", below=12)
def compose_celu(b: OnnxBuilder, op: Op) -> Value:
    x, alpha = op[0], op.attrs["alpha"]
    below_zero = b.Mul(b.Sub(b.Exp(b.Div(x, alpha)), 1), alpha)
    return b.Add(b.Relu(x), b.Clip(below_zero, None, 0))


@composes("ThresholdedRelu", below=10)
def compose_thresholded_relu(b: OnnxBuilder, op: Op) -> Value:
    return b.Where(b.Greater(op[0], op.attrs["alpha"]), op[0], 0)


@composes("Round", below=11)
def compose_round(b: OnnxBuilder, op: Op) -> Value:
    x = op[0]
    low = b.Floor(x)
    fraction, odd = b.Sub(x, low), b.Greater(low, b.Mul(b.Floor(b.Mul(low, 0.5)), 2))
    up = b.Or(b.Greater(fraction, 0.5), b.And(odd, b.Not(b.Less(fraction, 0.5))))
    return b.Add(low, b.cast(up, x.dtype))


def _is_number(b: OnnxBuilder, x: Value) -> Value:
    return b.Or(b.Less(x, 1), b.Greater(x, 0))


@composes("IsNaN", below=9)
def compose_is_nan(b: OnnxBuilder, op: Op) -> Value:
    return b.Not(_is_number(b, op[0]))


@composes("IsInf", below=10)
def compose_is_inf(b: OnnxBuilder, op: Op) -> Value:
    x = op[0] if op[0].dtype is F64 else b.cast(op[0], F32)
    largest = float(np.finfo(x.dtype.numpy).max)
    above = b.Greater(x, largest if op.attrs["detect_positive"] else math.inf)
    return b.Or(above, b.Less(x, -largest if op.attrs["detect_negative"] else -math.inf))


@composes("Equal", below=11)
def compose_float_equal(b: OnnxBuilder, op: Op) -> Value:
    x, y = op.operands
    require(x.dtype.is_float, "it compares integers")
    neither = b.Not(b.Or(b.Less(x, y), b.Greater(x, y)))
    return b.And(neither, b.And(_is_number(b, x), _is_number(b, y)))


@composes("LessOrEqual|GreaterOrEqual", below=12)
def compose_or_equal(b: OnnxBuilder, op: Op) -> Value:
    x, y = op.operands[:: 1 if op.name == "LessOrEqual" else -1]
    return b.Or(b.Less(x, y), b.Equal(x, y)) if x.dtype.is_float else b.Not(b.Greater(x, y))


@composes("Where", below=9)
def compose_integer_where(b: OnnxBuilder, op: Op) -> Value:
    condition, x, y = op.operands
    if x.dtype is BOOL:
        return b.Or(b.And(condition, x), b.And(b.Not(condition), y))
    require(x.dtype.is_integer, "a product with zero would spread NaN and infinity")
    return b.Add(b.Mul(b.cast(condition, x.dtype), x), b.Mul(b.cast(b.Not(condition), x.dtype), y))


@composes("Max|Min", below=12)
def compose_integer_extreme(b: OnnxBuilder, op: Op) -> Value:
    result, *others = op.operands
    require(result.dtype is I64, "a float holds these values exactly")
    for other in others:
        wins = b.Greater(other, result) if op.name == "Max" else b.Less(other, result)
        result = b.Where(wins, other, result)
    return result


def _clip_by_extremes(b: OnnxBuilder, op: Op) -> Value:
    x, low, high = op[0], op.optional(1), op.optional(2)
    x = b.Max(x, low) if low else x
    return b.Min(x, high) if high else x


@composes("Clip", below=12)
def compose_clip_of_other_types(b: OnnxBuilder, op: Op) -> Value:
    require(op[0].dtype in (F64, I32, I64), "float32 holds these values exactly")
    return _clip_by_extremes(b, op)


@composes("Clip", below=11)
def compose_clip_to_tensors(b: OnnxBuilder, op: Op) -> Value:
    require(any(bound.data is None for bound in op.operands[1:]), "the bounds can be attributes")
    return _clip_by_extremes(b, op)


@composes("Pow", below=12)
def compose_mixed_pow(b: OnnxBuilder, op: Op) -> Value:
    x, y = op.operands
    require(x.dtype is not y.dtype, "the types agree")
    common = x.dtype if x.dtype.is_float else F64
    return b.cast(b.Pow(b.cast(x, common), b.cast(y, common)), x.dtype)


@composes("Mod", below=10)
def compose_integer_mod(b: OnnxBuilder, op: Op) -> Value:
    x, y = op.operands
    require(x.dtype.is_integer, "a float quotient would round")
    rest = b.Sub(x, b.Mul(b.Div(x, y), y))
    if op.attrs["fmod"]:
        return rest
    opposed = b.And(b.Xor(b.Less(rest, 0), b.Less(y, 0)), b.cast(rest, BOOL))
    return b.Add(rest, b.Mul(b.cast(opposed, x.dtype), y))


@composes("Softmax|LogSoftmax", below=13)
def compose_inner_softmax(b: OnnxBuilder, op: Op) -> Value:
    """Before opset 13, it runs over all the axes from `axis` on."""
    x, axis = op[0], op.attrs["axis"]
    require(any(dim != 1 for dim in x.shape[axis + 1 :]), "no later axis has a size")
    (result,) = b.emit(op.name, [b.move_axis(x, axis, -1)], {"axis": -1})
    return b.move_axis(result, -1, axis)


@composes(
    "ReduceL1|ReduceL2|ReduceLogSumExp|ReduceMax|ReduceMean|ReduceMin|ReduceProd|ReduceSum"
    "|ReduceSumSquare",
    below=18,
)
def compose_reduction_of_no_axes(b: OnnxBuilder, op: Op) -> Value:
    require(op.attrs["noop_with_empty_axes"], "no axes means all of them")
    axes = known(given.as_ints(), "the axes are not constant") if (given := op.optional(1)) else []
    if axes:
        return b.emit(op.name, op.inputs, {"keepdims": op.attrs["keepdims"]})[0]
    return b.emit(op.name, [b.Unsqueeze(op[0], [0]), [0]], {"keepdims": 0})[0]


@composes("TopK", below=11)
def compose_unsorted_top_k(b: OnnxBuilder, op: Op) -> list[Value]:
    require(not op.attrs["sorted"], "it is in order")
    return b.emit("TopK", op.inputs, op.attrs | {"sorted": 1})


@composes("Gemm", below=11)
def compose_gemm_without_bias(b: OnnxBuilder, op: Op) -> Value:
    require(op.optional(2) is None, "it has a bias")
    return b.emit("Gemm", [op[0], op[1], [0]], op.attrs)[0]


def _normalised(b: OnnxBuilder, op: Op, *, centred: bool) -> Value:
    x = op[0] if op[0].dtype is F64 else b.cast(op[0], F32)
    # From the end, as runtimes expect of the pattern that they fuse.
    axes = list(range(op.attrs["axis"] - x.rank, 0))
    if centred:
        x = b.Sub(x, b.ReduceMean(x, axes))
    deviation = b.Sqrt(b.Add(b.ReduceMean(b.Pow(x, 2), axes), op.attrs["epsilon"]))
    scaled = b.Mul(b.cast(b.Div(x, deviation), op[1].dtype), op[1])
    return b.Add(scaled, bias) if (bias := op.optional(2)) else scaled


@composes("LayerNormalization", below=17)
def compose_layer_norm(b: OnnxBuilder, op: Op) -> Value:
    return _normalised(b, op, centred=True)


@composes("RMSNormalization", below=23)
def compose_rms_norm(b: OnnxBuilder, op: Op) -> Value:
    return _normalised(b, op, centred=False)
