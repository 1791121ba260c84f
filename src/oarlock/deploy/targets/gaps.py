"""How a runtime is described: by the gaps between what it takes and what ONNX allows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from oarlock.ir import I64, Graph, Op, Value
from oarlock.ir.rewrite import Replacement, Rule, require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets import NEWEST, OLDEST, USUAL

ANY_OP = "*"


class Gap(NamedTuple):
    """Ops that a runtime rejects or gets wrong: all of these names, or those of one form."""

    ops: str  # names, apart by spaces
    form: str = ""  # follows the name in a report
    has_form: Callable[[Op], object] = lambda op: True
    # Gets only ops of this form, and must build none. If it declines, the op is reported.
    rewrite: Rule | Callable[[OnnxBuilder, Op], Replacement] | None = None
    cure: str | None = None
    due_to_free_sizes: bool = False  # taken for granted where a rewrite declined

    def rule(self) -> Rule | None:
        if self.rewrite is None:
            return None
        function = self.rewrite.function if isinstance(self.rewrite, Rule) else self.rewrite

        def close_gap(b: OnnxBuilder, op: Op) -> Replacement:
            require(self.has_form(op), "the runtime takes this form")
            return function(b, op)

        close_gap.__name__ = function.__name__
        return Rule(["|".join(self.ops.split())], close_gap)


def replaced(*rules: Rule) -> list[Gap]:
    """A gap for all the ops that each rule matches."""
    return [Gap(" ".join(rule.roots), rewrite=rule) for rule in rules]


def _is_stored(value: Value) -> bool:
    """Whether it is a constant, even if the file holds it in a narrower type."""
    widening = value.made_by("Cast", "DequantizeLinear", "QuantizeLinear", "Unsqueeze")
    return _is_stored(widening[0]) if widening else value.data is not None


def computed_operand(ops: str, what: str, *positions: int) -> Gap:
    """The runtime needs constants at these positions."""

    def is_computed(op: Op) -> bool:
        return any((value := op.optional(i)) and not _is_stored(value) for i in positions)

    return Gap(ops, f"with {what} computed at run time", is_computed, due_to_free_sizes=True)


class Release(NamedTuple):
    name: str
    gaps: Sequence[Gap]
    has_float64: bool = False
    has_constant_outputs: bool = True
    needs_fixed_shapes: bool = False


class Target(NamedTuple):
    """The releases of a runtime that one file should serve, the newest first."""

    releases: Sequence[Release]
    tidying: Sequence[Rule] = ()
    choose_opset: Callable[[Graph], int] = lambda graph: USUAL
    opsets: range = range(OLDEST, NEWEST + 1)

    def rules(self) -> list[Rule]:
        closing = (gap.rule() for release in self.releases for gap in release.gaps)
        return [*self.tidying, *filter(None, closing)]


def _exceeds_int32(op: Op) -> bool:
    # The bounds of a Slice are clamped, so they may be as large as they like.
    for value in op.operands[:1] if op.name == "Slice" else op.operands:
        array = value.array if value.type.dtype is I64 else None
        if array is not None and (array != array.astype("int32")).any():
            return True
    return False


LARGE_INTEGERS = Gap(ANY_OP, "with an integer beyond 32 bits", _exceeds_int32)
