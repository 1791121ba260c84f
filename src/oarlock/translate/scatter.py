"""Legacy ops that index along an axis, where their meaning differs from their pd_op's."""

from __future__ import annotations

import numpy as np

from oarlock.ir import Value, constant
from oarlock.ir.dims import static
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def along_flattened_sides(b: PdBuilder, op: Site, shaped_like: Value, **operands: Value) -> Value:
    """Paddle 2 takes the axes on each side of `axis` as one, in each operand by its own sizes.

    That matters where the operands differ in size on a side with several axes.
    """
    rank = shaped_like.rank
    axis = op.attr("Axis") % max(rank, 1)

    def may_differ(start: int, stop: int) -> bool:
        # The outermost size of a side moves no element.
        sides = [static(each.shape[start + 1 : stop]) for each in operands.values()]
        return any(side is None or side != sides[0] for side in sides)

    before, after = axis > 1 and may_differ(0, axis), may_differ(axis + 1, rank)
    if not (op.saved_before(3) and (before or after)):
        return op.emit(**operands)[0]

    def flattened(x: Value) -> Value:
        x = b.flatten(x, start_axis=axis + 1, stop_axis=-1) if after else x
        return b.flatten(x, start_axis=0, stop_axis=axis - 1) if before else x

    flat = {name: flattened(each) for name, each in operands.items()}
    (out,) = op.emit(axis=1 if before else axis, **flat)
    return b.reshape(out, b.shape64(shaped_like))


def put_along_axis(b: PdBuilder, op: Site) -> None:
    arr, index, values = op.input("Input"), op.input("Index"), op.input("Value")
    out = along_flattened_sides(b, op, arr, arr=arr, indices=index, values=values)
    if op.saved_before(3) and op.argument("reduce") == "mean" and arr.dtype.is_integer:
        # Paddle 2 truncates the mean. Its ceiling is minus the floored mean of the negatives.
        def negative(x: Value) -> Value:
            result = b.subtract(constant(np.zeros((), x.dtype.numpy)), x)
            result.type = x.type
            return result

        zero = constant(np.zeros((), arr.dtype.numpy))
        mirrored = along_flattened_sides(
            b, op, arr, arr=negative(arr), indices=index, values=negative(values)
        )
        out = b.maximum(out, b.minimum(b.subtract(zero, mirrored), zero))
    op.bind("Result", out)
