"""Gradients through control flow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.loops import Step, loop
from oarlock.autodiff.registry import gradient
from oarlock.autodiff.sweep import or_zeros, sweep, varies
from oarlock.errors import UnsupportedError
from oarlock.ir import Block, Op, Type, Value
from oarlock.ir.dims import fresh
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
    if not all(value.type.is_tensor for value in [*wanted, *op.outputs]):
        raise UnsupportedError("a tensor array that it reads or gives has no gradient")
    if op.name == "while":
        return _through_loop(b, op, seeds, wanted)
    blocks = Block(), Block()
    for block, region in zip(blocks, op.regions):
        with b.typed.at(block):
            results = _replay(b, region, {})
            pairs = [(result, seed) for result, seed in zip(results, seeds) if seed]
            # Copies: Paddle may later overwrite a result, which must not be a value from outside.
            block.results = map(b.assign, or_zeros(b, sweep(b, pairs, wanted), wanted))
    return b.insert(Op("if", [op[0]], {}, [value.type for value in wanted], blocks)).outputs


def _through_loop(b: RuleBuilder, op: Op, seeds: list[Any], wanted: list[Value]) -> list[Value]:
    """Run the loop again to record what each step starts from, and then undo the steps."""
    (region,), (condition, *initial) = op.regions, op.operands
    moving = [position for position, value in enumerate(op.outputs) if varies(value)]
    outer = [value for value in region.captured() if value in wanted]

    def step(state: Sequence[Value]) -> Sequence[Value]:
        return _replay(b, region, dict(zip(region.args, state)))

    def forwards(_: Value, state: list[Value]) -> Step:
        goes_on, *results = step(state)
        return Step(goes_on, results, state)

    count, _, tapes = loop(b, condition, initial, forwards, [arg.type for arg in region.args])

    def backwards(done: Value, grads: list[Value]) -> Step:
        index = b.sub(b.sub(count, 1), done)
        state = [b.array_read(tape, index) for tape in tapes]
        results = step(state)[1:]
        wrt = [*(state[position] for position in moving), *outer]
        found = sweep(b, [(results[p], grad) for p, grad in zip(moving, grads)], wrt)
        sums = [
            b.plus(*filter(None, pair)) for pair in zip(grads[len(moving) :], found[len(moving) :])
        ]
        return Step(b.gt(index, 0), [*or_zeros(b, found, wrt)[: len(moving)], *sums], [])

    last = [*(or_zeros(b, seeds[p], op.outputs[p]) for p in moving), *map(b.zeros_like, outer)]
    types = [*(_free(region.args[p].type) for p in moving), *(value.type for value in outer)]
    _, grads, _ = loop(b, b.gt(count, 0), last, backwards, types)
    sources = [*(initial[position] for position in moving), *outer]
    shares = [[grad for source, grad in zip(sources, grads) if source is each] for each in wanted]
    return [b.plus(*terms) if terms else b.zeros_like(x) for x, terms in zip(wanted, shares)]


def _free(type: Type) -> Type:
    """A size that is not fixed may differ from step to step."""
    return Type(type.dtype, [size if isinstance(size, int) else fresh() for size in type.shape])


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
