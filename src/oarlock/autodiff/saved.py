"""Lowering the gradient ops of a saved program, by expanding each into its forward op's rule."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import rule_for
from oarlock.autodiff.sweep import Arguments, apply, or_zeros, pull_back
from oarlock.errors import UnsupportedError
from oarlock.ir import Block, Op, Value, constant
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.types import NOT_PRODUCED
from oarlock.lower.driver import Lowerer
from oarlock.lower.registry import lowers_structure
from oarlock.lower.typed_builder import TypedBuilder
from oarlock.opdefs import OpDef, lookup
from oarlock.opdefs.backward import gradient_name


def _forward(definition: OpDef) -> OpDef:
    forward = lookup(definition.forward or "")
    assert forward is not None
    return forward


def register(definition: OpDef) -> None:
    """Give a gradient op a lowering, if the rule can do with what that op is given."""
    first = definition
    while first.order > 1:
        first = _forward(first)
    forward = _forward(first)
    if (rule := rule_for(forward)) is None:
        return
    given = {*(each.name for each in first.inputs), *first.attrs}
    given |= {input for output, input in _passed_on(forward).items() if output in given}
    needed = set(rule.reads.values()) - rule.optional
    if "again" in needed:
        needed |= {*(each.name for each in forward.inputs[1:]), *forward.attrs}
    if needed - forward.irrelevant - {"again"} <= given:
        lowers_structure(definition.name)(_lower)


def _passed_on(forward: OpDef) -> dict[str, str]:
    """The results that repeat an input wherever a rule reads it, as frozen statistics do."""
    return {out: x for out, x in forward.inplace.items() if out != forward.outputs[0].name}


def _lower(lowerer: Lowerer, op: Op) -> list[Any]:
    """Expand the op into a block of its own, over the types found so far, and lower that."""
    definition = lookup(op.name)
    assert definition is not None
    if unknown := op.attrs.keys() - definition.attrs.keys():
        raise UnsupportedError(f"the attribute {min(unknown)} is not known")
    block, operands = Block(), []
    b, given = RuleBuilder(TypedBuilder(block, lowerer.source)), definition.complete(op.attrs)
    b.typed.origin = op.origin

    def argument_for(lowered: Any) -> Any:
        if isinstance(lowered, list):
            return list(map(argument_for, lowered))
        if not isinstance(lowered, Value):
            raise UnsupportedError(f"it does not take {lowered.description}")
        if lowered.data is not None:
            return constant(lowered.data, lowered.name)
        operands.append(lowered)
        block.args.append(Value(lowered.type))
        return block.args[-1]

    for argument, value in zip(definition.inputs, op.inputs, strict=True):
        is_unread = value is None or _is_internal(definition, argument.name)
        given[argument.name] = (
            None if is_unread else argument_for(lowerer.argument(argument, value))
        )
    results = dict(zip((each.name for each in definition.outputs), op.outputs))
    # When only its types are asked for, no result has a user yet.
    wanted = [name for name, value in results.items() if value.users] or [
        name for name, value in results.items() if value.type is not NOT_PRODUCED
    ]
    grads = {
        name: b.combine(grad) if isinstance(grad, list) else grad
        for name, grad in expand(b, definition, given, wanted).items()
        if grad is not None
    }
    block.results = grads.values()
    remove_dead_ops(block)
    lowered = dict(zip(grads, lowerer.block(block, operands)))
    for name, result in lowered.items():
        if isinstance(result, Value) and result.op is not None and result not in operands:
            lowerer.b.declare(result, grads[name].shape)
    return [lowered.get(name) for name in results]


def _is_internal(definition: OpDef, name: str) -> bool:
    """Whether an input is a result of the forward op that the rule does not read."""
    while definition.forward:
        definition = _forward(definition)
    rule = rule_for(definition)
    assert rule is not None
    extras = {each.name for each in definition.outputs[1:]} - _passed_on(definition).keys()
    return name in extras and name not in rule.reads.values()


def expand(
    b: RuleBuilder, definition: OpDef, given: Arguments, wanted: Collection[str]
) -> dict[str, Any]:
    """The `wanted` results of a gradient op of any order."""
    forward, order = _forward(definition), definition.order
    if "axis" in definition.attrs.keys() - forward.attrs.keys() and given.get("axis", -1) != -1:
        raise UnsupportedError(f"axis is {given['axis']}; only -1 converts")
    seeds = {each.name: given.get(gradient_name(each.name, order)) for each in forward.outputs}
    given = {**given, **{x: given[out] for out, x in _passed_on(forward).items() if out in given}}
    given["is_saved"] = True
    if order == 2:
        given = _completed(b, forward, given, seeds)
    names = {gradient_name(each.name, order): each.name for each in forward.inputs}
    inputs = [names[name] for name in wanted if order == 1 or given.get(names[name])]
    grads = pull_back(b, forward, given, {k: v for k, v in seeds.items() if v}, inputs)
    return {name: or_zeros(b, grads.get(names[name]), given.get(names[name])) for name in wanted}


def _completed(b: RuleBuilder, first: OpDef, given: Arguments, seeds: Arguments) -> Arguments:
    """The inputs of a gradient op, from those of the op of the next order.

    That one is not given a tensor whose values make no difference, so any of its shape will do.
    """
    forward, whole = _forward(first), dict(given)
    out = forward.outputs[0].name
    reads, out_grad = [each.name for each in first.inputs], f"{out}_grad"
    for argument in forward.inputs:
        name = argument.name
        if whole.get(name) is None and (name in reads or out not in whole):
            alike = [seeds.get(f"{name}_grad"), whole.get(out_grad), whole.get(out)]
            others = [] if argument.optional else [*alike[1:], *seeds.values()]
            whole[name] = next(filter(None, [alike[0], *others]), None)
    if whole.get(out_grad) is None:
        like = whole.get(out) or apply(b, forward, whole)[0]
        whole[out_grad] = b.full_like(like, 1.0, dtype=like.dtype)
        if result := whole.get(name := first.outputs[0].name):
            # It is given the gradient op's result instead, of which `out_grad` is a factor.
            whole[out_grad] = b.div(result, expand(b, first, whole, [name])[name])
    return dict.fromkeys(reads) | whole
