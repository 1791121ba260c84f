"""Elementwise ops and reductions, in terms of the arithmetic that every runtime has."""

from __future__ import annotations

from functools import reduce

import numpy as np

from oarlock.ir import BOOL, F32, Op, Type, Value, constant
from oarlock.ir.dims import product, static
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.ir.tensor import SMALL, elementwise
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.evaluator import EVALUATED, evaluate
from oarlock.onnx_dialect.inference.operands import constant_axes
from oarlock.onnx_dialect.numerics import log1p

_LARGEST_FOLDED = 1 << 26


@rewrites("|".join(sorted(EVALUATED)))
def fold_every_constant(b: OnnxBuilder, op: Op) -> list[Value]:
    """Unlike the optimiser, fold even where the file grows: these runtimes may not do it."""
    require(all(value.data is not None for value in op.operands), "an input is not constant")
    size = sum(known(static(product(value.shape) for value in op.outputs), "a size is not known"))
    require(size <= _LARGEST_FOLDED, "the result is too large")
    widens = op.name == "Cast" and op[0].dtype.is_float and op[0].dtype.itemsize == 2
    require(not widens or size <= SMALL, "it keeps a weight in half precision")
    require(not _is_mask(op), "it stands for a bool constant")
    tensors = known(evaluate(op, [value.type for value in op.outputs]), "it cannot be computed")
    return [constant(tensor, value.name) for tensor, value in zip(tensors, op.outputs)]


def _is_mask(op: Op) -> bool:
    chooses = all(user.name == "Where" and user[0] is op.out for user in op.out.users)
    return op.name == "Greater" and op[1].as_number() == 0.5 and chooses


def compare_for_mask(b: OnnxBuilder, op: Op) -> Value:
    """A Where's constant condition, stored as floats."""
    ones = constant(elementwise(lambda x: x, F32, known(op[0].data, "it is not constant")))
    # Not through the builder, which would fold it again.
    mask = b.insert(Op("Greater", [ones, b.const(0.5)], {}, [Type(BOOL, ones.shape)]))
    return b.Where(mask.out, op[1], op[2])


def count_truths(b: OnnxBuilder, op: Op) -> Value:
    """And, Or, Xor, Not, and Equal of bools."""
    numbers = [b.cast(value, F32) for value in op.operands]
    if op.name == "Equal":
        return b.Equal(*numbers)
    count = reduce(b.Add, numbers)
    if op.name in ("Not", "Xor"):
        return b.Equal(count, int(op.name == "Xor"))
    return b.Greater(count, int(op.name == "And"))


@rewrites("Abs|Ceil|Neg|Reciprocal|Selu|Shrink|Sign|Softsign|Sum|Tan")
def spell_out_function(b: OnnxBuilder, op: Op) -> Value:
    x, attrs = op[0], op.attrs
    match op.name:
        case "Abs":
            return x if x.dtype.kind == "u" else b.Max(x, b.Neg(x))
        case "Ceil":
            return b.Neg(b.Floor(b.Neg(x)))
        case "Neg":
            return b.Mul(x, -1)
        case "Reciprocal":
            return b.Div(1, x)
        case "Selu":
            return b.Mul(b.Elu(x, alpha=attrs["alpha"]), attrs["gamma"])
        case "Shrink":
            shrunk = b.Sub(x, b.Mul(b.Sign(x), attrs["bias"]))
            return b.Where(b.Greater(b.Abs(x), attrs["lambd"]), shrunk, 0)
        case "Sign":
            return b.Where(b.Greater(x, 0), 1, b.Where(b.Less(x, 0), -1, x))
        case "Softsign":
            return b.Div(x, b.Add(b.Abs(x), 1))
        case "Tan":
            return b.Div(b.Sin(x), b.Cos(x))
    return reduce(b.Add, op.operands)


def may_overflow_softplus(op: Op) -> bool:
    """In Mish, the Tanh turns an infinity into the right result."""
    return any(user.name != "Tanh" for user in op.out.users)


def spell_out_softplus(b: OnnxBuilder, op: Op) -> Value:
    return b.Add(b.Relu(op[0]), log1p(b, b.Exp(b.Neg(b.Abs(op[0])))))


def spell_out_prelu(b: OnnxBuilder, op: Op) -> Value:
    return b.Sub(b.Relu(op[0]), b.Mul(b.Relu(b.Neg(op[0])), op[1]))


@rewrites("ReduceL1|ReduceL2|ReduceSumSquare")
def reduce_by_sum(b: OnnxBuilder, op: Op) -> Value:
    terms = b.Abs(op[0]) if op.name == "ReduceL1" else b.Mul(op[0], op[0])
    (total,) = b.emit("ReduceSum", [terms, *op.inputs[1:]], op.attrs)
    return b.Sqrt(total) if op.name == "ReduceL2" else total


def reduce_without_axes(b: OnnxBuilder, op: Op) -> Value:
    return b.emit(op.name, [op[0]], {"keepdims": op.attrs["keepdims"]})[0]


def reduce_in_two_steps(b: OnnxBuilder, op: Op) -> Value:
    axes = known(constant_axes(op, 1, op[0].rank), "the axes are not constant")
    x = op[0]
    for some in (axes[-2:], axes[:-2]):
        (x,) = b.emit(op.name, [x, some], {"keepdims": 1})
    return x if op.attrs["keepdims"] else b.squeeze(x, axes)


def _largest_and_log_sum(b: OnnxBuilder, x: Value, axes: Value | None) -> tuple[Value, Value]:
    """The largest finite element, and the log of the sum of exponentials relative to it."""
    limit = float(np.finfo(np.float16 if x.dtype.itemsize == 2 else np.float32).max)
    largest = b.Clip(b.ReduceMax(x, axes), -limit, limit)
    return largest, b.Log(b.ReduceSum(b.Exp(b.Sub(x, largest)), axes))


@rewrites("ReduceLogSumExp")
def spell_out_log_sum_exp(b: OnnxBuilder, op: Op) -> Value:
    require(not op.attrs["noop_with_empty_axes"], "it may reduce nothing")
    total = b.Add(*_largest_and_log_sum(b, op[0], axes := op.optional(1)))
    return total if op.attrs["keepdims"] else b.Squeeze(total, axes or list(range(total.rank)))


def spell_out_softmax(b: OnnxBuilder, op: Op) -> Value:
    largest, log_sum = _largest_and_log_sum(b, op[0], b.const([op.attrs["axis"]]))
    logs = b.Sub(b.Sub(op[0], largest), log_sum)
    return b.Exp(logs) if op.name == "Softmax" else logs


def may_leave_fraction(op: Op) -> bool:
    """Whether it divides integers, other than as `drop_fraction` does."""
    rows = [user.out for user in op.out.users if user.name == "Reshape"]
    users = [user for value in (op.out, *rows) for user in value.users]
    fractions = [user for user in users if user.name == "Mod" and user[1].as_int() == 1]
    return op.out.dtype.is_integer and not any(mod.attrs["fmod"] for mod in fractions)


def drop_fraction(b: OnnxBuilder, op: Op) -> Value:
    """An integer quotient that is right even where the runtime divides floats."""
    quotient = b.Div(op[0], op[1])
    return b.Sub(quotient, b.Mod(quotient, 1, fmod=1))


def _is_whole(x: Value) -> bool:
    choice = x.made_by("Where")
    return bool(x.made_by("Ceil", "Floor", "Round")) or (
        choice is not None and all(map(_is_whole, choice.operands[1:]))
    )


def changes_values(cast: Op) -> bool:
    if cast.out.dtype is BOOL:
        return cast[0].dtype is not BOOL
    return cast.out.dtype.is_integer and cast[0].dtype.is_float and not _is_whole(cast[0])


def round_before_cast(b: OnnxBuilder, op: Op) -> Value:
    """For a runtime that holds everything as floats, and so takes Cast to do nothing."""
    x = op[0]
    if op.out.dtype is BOOL:
        return b.Not(b.Equal(x, 0))
    return b.cast(b.Where(b.Less(x, 0), b.Ceil(x), b.Floor(x)), op.out.dtype)
