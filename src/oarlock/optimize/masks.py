"""Masks and fills at their own size: broadcasting left to the op that needs it."""

from __future__ import annotations

from oarlock.ir import BF16, BOOL, F16, F32, F64, I32, I64, Op, Value, constant
from oarlock.ir.rewrite import decline, known, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.inference.operands import broadcast, sizes
from oarlock.optimize.kinds import ELEMENTWISE, any_of

_LOSSLESS = {(I32, I64), (F32, F64), (F16, F32), (BF16, F32)}


def _is_broadcast(op: Op) -> bool:
    if op.name == "Tile":
        return all(old in (1, new) for old, new in zip(op[0].shape, op.out.shape))
    return op.name in ("ConstantOfShape", "Expand")


def _before_broadcasts(b: OnnxBuilder, value: Value, found: list[Op]) -> Value:
    while (op := value.op) is not None and _is_broadcast(op):
        found.append(op)
        if op.name == "ConstantOfShape":
            fill = op.attrs.get("value")
            return b.const(0.0) if fill is None else constant(fill.reshape([]))
        value = op[0]
    return value


@rewrites(any_of(ELEMENTWISE - {"Clip"}))
def broadcast_afterwards(b: OnnxBuilder, op: Op) -> Value:
    """Compute first and broadcast then, if the op has not done so itself.

    Before:  Where(Expand(mask, Shape(x)), x, ConstantOfShape(Shape(x)) - 1)
    After:   Where(mask, x, -1)
    """
    broadcasts: list[Op] = []
    small = [_before_broadcasts(b, value, broadcasts) for value in op.operands]
    require(broadcasts, "no operand is broadcast")
    # OpenVINO 2026.5 gives garbage there unless a choice is as large as the condition.
    is_nested = op.block is not None and op.block.parent is not None
    require(not (is_nested and op.name == "Where" and op[0].made_by("If")), "an If gives the mask")
    (out,) = b.emit(op.name, small, op.attrs)
    varying = [value for value in small if value.data is None]
    is_small = len(varying) <= 1 and set(varying).isdisjoint(op.inputs)
    for each in broadcasts:
        shape = each.operands[-1]
        if broadcast(out.shape, tuple(sizes(shape))) != out.shape:
            require(is_small or len(each.out.users) == 1, "it would be broadcast twice")
            if out.data is not None and not out.rank:
                out = b.ConstantOfShape(shape, value=out.data.reshape([1]))
            else:
                out = b.Expand(out, shape)
    return out


@rewrites("Cast")
def merge_casts(b: OnnxBuilder, op: Op) -> Value:
    """Cast once where the first cast loses nothing, and cast constants rather than their choice.

    Before:  Cast(Cast(mask: bool, f32), bool)
    After:   mask
    """
    first = known(op[0].made_by("Cast", "Where"), "no cast or choice comes before")
    if first.name == "Where":
        require(first[1].data and first[2].data, "it is not a choice between constants")
        require(len(op[0].users) == 1 and op.out.dtype is F32, "the choice would cost no less")
        return b.Where(first[0], b.cast(first[1], F32), b.cast(first[2], F32))
    source = first[0]
    require(source.dtype is BOOL or (source.dtype, op[0].dtype) in _LOSSLESS, "it may round")
    return b.cast(source, op.out.dtype)


@rewrites("Equal|Not|Where")
def drop_negation(b: OnnxBuilder, op: Op) -> Value:
    """Negate no mask twice, nor one that only chooses.

    Before:  Where(Not(mask), x, y)
    After:   Where(mask, y, x)
    """
    if op.name == "Equal" and op[0].dtype is BOOL and not op[1].rank and op[1].data:
        return op[0] if op[1].as_number() else b.Not(op[0])
    if op.name != "Equal" and (negation := op[0].made_by("Not")):
        return negation[0] if op.name == "Not" else b.Where(negation[0], op[2], op[1])
    decline("nothing is negated")


def _is_zero_or_one(value: Value) -> bool:
    while op := value.made_by("Expand", "Gather", "Reshape", "Slice", "Squeeze", "Unsqueeze"):
        value = op[0]
    if value.data is not None:
        return all(((chunk == 0) | (chunk == 1)).all() for chunk in value.data.chunks())
    cast = value.made_by("Cast")
    return cast is not None and cast[0].dtype is BOOL


@rewrites("BitwiseAnd")
def mask_by_product(b: OnnxBuilder, op: Op) -> Value:
    """Combine integer masks by arithmetic: before opset 18, BitwiseAnd is done bit by bit.

    Before:  BitwiseAnd(x, Cast(mask: bool, i64))
    After:   Mul(Mod(x, 2), Cast(mask, i64))
    """
    require(op.out.dtype in (I32, I64), "it is not int32 or int64")
    for x, mask in (op.operands, op.operands[::-1]):
        if _is_zero_or_one(mask):
            return b.Mul(x if _is_zero_or_one(x) else b.Mod(x, 2), mask)
    decline("no operand is known to hold only 0 and 1")
