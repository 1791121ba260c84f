"""Lowering `while`.

The types within a body depend on which carried sizes change, which only lowering the body shows.
So a body is lowered on the assumption that none does, and again if that was wrong. Only the
outermost loop repeats, with all that its inner loops have learned, so the number of rounds does
not multiply with the depth.
"""

from __future__ import annotations

from typing import Any

from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, I64, Op, Value
from oarlock.ir.dims import fresh, is_nonnegative
from oarlock.lower.carried import (
    Carrier,
    ComplexCarrier,
    Frame,
    ListCarrier,
    TensorCarrier,
    kind_of,
)
from oarlock.lower.counters import counted_range, stride
from oarlock.lower.driver import AlreadyReported, Lowerer, available
from oarlock.lower.paths import is_single
from oarlock.lower.tensor_lists import TensorList, number_in


class Nest:
    """An outermost loop, and what is known of it and of the loops within it."""

    def __init__(self) -> None:
        self.carriers: dict[Op, list[Carrier]] = {}
        self.is_open = True
        self.is_settled = True
        self.trusts_first_step = True


def lower_loop(lowerer: Lowerer, op: Op) -> list[Any]:
    if lowerer.nest is not None and lowerer.nest.is_open:
        return _lower_once(lowerer, lowerer.nest, op)
    nest = lowerer.nest = Nest()
    b, reported = lowerer.b, len(lowerer.problems)
    try:
        while True:
            nest.is_settled = True
            try:
                results = _lower_once(lowerer, nest, op)
                if nest.is_settled and len(lowerer.problems) == reported:
                    return results
            except AlreadyReported:
                if len(lowerer.problems) == reported:
                    raise
            if nest.is_settled:
                if not nest.trusts_first_step:
                    raise AlreadyReported
                # A branch that the first step does not take may not work on that step's sizes.
                nest.trusts_first_step = False
            del lowerer.problems[reported:]
            b.origin = op.origin
    finally:
        nest.is_open = False


def _lower_once(lowerer: Lowerer, nest: Nest, op: Op) -> list[Any]:
    b, (region,) = lowerer.b, op.regions
    first = b.scalar(lowerer.operand(op[0]), BOOL)
    starts = [lowerer.operand(value) for value in op.operands[1:]]
    count = _step_count(lowerer, op)
    if first.as_number() == 0:
        return starts
    if count is not None and count.as_int() == 1:
        return lowerer.block(region, starts)[1:]
    if op not in nest.carriers:
        slots = zip(starts, region.args, region.results[1:], op.outputs)
        nest.carriers[op] = [_carrier(*slot) for slot in slots]
    carriers: list[Any] = nest.carriers[op]
    if not nest.trusts_first_step:
        for carrier, arg in zip(carriers, region.args):
            carrier.distrust(arg.type)
    steps = None if count is None else number_in(count)
    frame = Frame(b, count, steps if steps is not None and is_nonnegative(steps) else fresh())
    try:
        args = [carrier.enter(frame, start) for carrier, start in zip(carriers, starts)]
        with b.at(frame.body):
            going, *ends = map(available, lowerer.block(region, args))
            if list(map(kind_of, starts)) != list(map(kind_of, ends)):
                raise UnsupportedError("a value is of one kind before it, and of another within it")
            results = [carrier.leave(frame, end) for carrier, end in zip(carriers, ends)]
            going = b.scalar(going, BOOL) if count is None else frame.body.args[1]
    except Exception:
        frame.op.erase()
        raise
    nest.is_settled = nest.is_settled and frame.is_settled
    if nest.is_settled:
        frame.finish(first if count is None else b.const(True), going)
    else:
        frame.op.erase()
    # Until the nest has settled these are only good for their types, and no output will need them.
    return [result() for result in results]


def _step_count(lowerer: Lowerer, op: Op) -> Value | None:
    if (bounds := counted_range(op)) is None:
        return None
    b, (start, stop) = lowerer.b, map(lowerer.operand, bounds)
    if not all(value.dtype.is_integer and is_single(value) for value in (start, stop)):
        return None
    start, stop = b.scalar(start, I64), b.scalar(stop, I64)
    return stop if start.as_int() == 0 else b.Sub(stop, start)


def _carrier(start: object, arg: Value, end: Value, result: Value) -> Carrier:
    kind = kind_of(start)
    if kind is TensorList:
        uses = {(user.name, user.attrs.get("use_stack")) for user in result.users}
        is_stacked = ("array_to_tensor", True) in uses and all(
            user.block is result.op.block for user in result.users if result.op
        )
        return ListCarrier(stride(arg, end), is_stacked=is_stacked)
    return TensorCarrier(stride(arg, end)) if kind is Value else ComplexCarrier()
