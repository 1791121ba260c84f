"""Removing ops that hand their input on unchanged."""

from __future__ import annotations

from oarlock.ir import Op, Value
from oarlock.ir.rewrite import decline, require, rewrites
from oarlock.ir.tensor import SMALL
from oarlock.onnx_dialect import OnnxBuilder

_NEUTRAL = {"Add": 0, "Sub": 0, "Mul": 1, "Div": 1, "Pow": 1, "And": 1, "Or": 0}


def is_filled_with(value: Value, number: float) -> bool:
    """Whether `value` is a small constant that holds only `number`."""
    if value.data is None or not 0 < value.data.size <= SMALL:
        return False
    array = value.data.array()
    return array.item(0) == number and bool((array == number).all())


@rewrites("Identity|Cast|Concat|Expand|Flatten|Max|Min|Reshape|Squeeze|Sum|Tile|Unsqueeze")
def drop_copy(b: OnnxBuilder, op: Op) -> Value:
    """Drop an op that keeps its elements in order, when it keeps their type and shape too.

    Before:  Reshape(x: f32[n, 4], [-1, 4])
    After:   x
    """
    joins = op.name in ("Concat", "Max", "Min", "Sum")
    require(not joins or len(op.inputs) == 1, "it has several inputs")
    require(op.out.type == op[0].type, "the type may change")
    return op[0]


@rewrites("|".join(_NEUTRAL))
def drop_neutral_operand(b: OnnxBuilder, op: Op) -> Value:
    """Drop arithmetic with 0 or 1.

    Before:  Mul(x, 1)
    After:   x
    """
    for position in (1,) if op.name in ("Sub", "Div", "Pow") else (1, 0):
        if is_filled_with(op[position], _NEUTRAL[op.name]):
            require(op.out.type == op[1 - position].type, "the constant may broadcast")
            return op[1 - position]
    decline("no operand is neutral")


@rewrites("AveragePool|MaxPool|Pad|Resize|Transpose")
def drop_idle_movement(b: OnnxBuilder, op: Op) -> Value:
    """Drop an op whose settings leave every element where it is.

    Before:  Pad(x, [0, 0, 0, 0])
    After:   x
    """
    attrs = op.attrs
    if op.name == "Transpose":
        idle = attrs.get("perm") == list(range(op[0].rank))
    elif op.name == "Pad":
        idle = is_filled_with(op[1], 0)
    elif op.name == "Resize":
        crops = attrs["coordinate_transformation_mode"] == "tf_crop_and_resize"
        by_one = op.optional(3) is not None or is_filled_with(op[2], 1)
        idle = by_one and not crops and attrs["nearest_mode"] != "ceil"
    else:
        idle = {*attrs["kernel_shape"], *attrs["strides"]} == {1} and len(op.outputs) == 1
    require(idle and op.out.type == op[0].type, "elements move")
    return op[0]
