"""Gradients through control flow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import gradient
from oarlock.autodiff.sweep import or_zeros, sweep
from oarlock.errors import UnsupportedError
from oarlock.ir import Block, Op, Value
from oarlock.ir.graph import clone_op
from oarlock.opdefs import lookup


@gradient("increment", "print")
def increment(b: RuleBuilder, out_grad: Value) -> Value:
    return out_grad


@gradient("assign_out_")
def assign_out(b: RuleBuilder, out_grad: Value) -> tuple[Value, None]:
    return out_grad, None


def through_regions(b: RuleBuilder, op: Op, seeds: list[Any], wanted: list[Value]) -> list[Value]:
    """The gradients of what an op with regions reads. Its regions are computed again."""
    if op.name != "if" or not all(value.type.is_tensor for value in wanted):
        raise UnsupportedError("oarlock has no gradient rule for it")
    blocks = Block(), Block()
    for block, region in zip(blocks, op.regions):
        with b.typed.at(block):
            results = _replay(b, region, {})
            pairs = [(result, seed) for result, seed in zip(results, seeds) if seed]
            block.results = or_zeros(b, sweep(b, pairs, wanted), wanted)
    return b.insert(Op("if", [op[0]], {}, [value.type for value in wanted], blocks)).outputs


def _replay(b: RuleBuilder, region: Block, mapping: dict[Value, Value]) -> Sequence[Value]:
    """Add a region's ops at the builder's place, and give its results."""
    mapping = {value: value for value in region.captured()} | mapping
    for op in region.walk():
        definition = lookup(op.name)
        if definition and definition.random and not op.attrs.get("is_test"):
            raise UnsupportedError(
                f"it draws random numbers, in {op.full_name}", cure="draw them before it"
            )
    for op in region.ops:
        b.insert(clone_op(op, mapping))
    return [mapping[value] for value in region.results]
