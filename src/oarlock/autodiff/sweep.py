"""The reverse sweep: from results back to the values that they depend on, one op at a time."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Rule, rule_for
from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, Op, Value, VectorType
from oarlock.lower.typed_builder import TypedBuilder
from oarlock.opdefs import OpDef, lookup

# By their names in a definition: attributes, tensors, and lists for those of kind Tensor[].
Arguments = Mapping[str, Any]


class NoGradient(UnsupportedError):
    """Names the op at fault."""


def differentiate(
    b: TypedBuilder, outputs: Sequence[Value], seeds: Sequence[Value | None], wrt: Sequence[Value]
) -> list[Value]:
    """Add the gradients of `outputs` at the builder's place, and give one for each of `wrt`.

    The ops between must be typed and in SSA form. A seed is the gradient of its output; None is
    ones. The values in `wrt` count as independent: no gradient passes through one to another.
    """
    rules = RuleBuilder(b)
    pairs = [
        (output, seed or rules.full_like(output, 1.0, dtype=output.dtype))
        for output, seed in zip(outputs, seeds, strict=True)
    ]
    return [grad or rules.zeros_like(x) for x, grad in zip(wrt, sweep(rules, pairs, wrt))]


def sweep(
    b: RuleBuilder, seeds: Sequence[tuple[Value, Value]], wrt: Sequence[Value]
) -> list[Value | None]:
    """`seeds` pairs results with their gradients. A gradient that is zero comes back as None."""
    ops = _ops_leading_to([output for output, _ in seeds], set(wrt))
    active = set(filter(varies, wrt))
    for op, sources in ops.items():
        if not active.isdisjoint(sources):
            active.update(filter(varies, op.outputs))
    grads: dict[Value, Any] = {}
    for output, seed in seeds:
        if output in active:
            grads[output] = _accumulated(b, grads.get(output), b.declare(seed, output))
    leaves, origin = set(wrt), b.typed.origin
    try:
        for op in reversed(ops):
            given = [None if value in leaves else grads.pop(value, None) for value in op.outputs]
            if any(map(_is_given, given)):
                b.typed.origin = op.origin or origin
                for value, grad in _step(b, op, given, [v for v in ops[op] if v in active]):
                    if value in active:
                        grads[value] = _accumulated(b, grads.get(value), grad)
    finally:
        b.typed.origin = origin
    return [grads.get(value) for value in wrt]


def varies(value: Value) -> bool:
    """Whether a value can have a gradient."""
    if isinstance(value.type, VectorType):
        return any(not (type.dtype.is_integer or type.dtype is BOOL) for type in value.type.members)
    return not (value.dtype.is_integer or value.dtype is BOOL)


def _ops_leading_to(outputs: Iterable[Value], leaves: set[Value]) -> dict[Op, list[Value]]:
    """Each op with the values that it reads, after the ops that give them."""
    ordered: dict[Op, list[Value]] = {}
    sources: dict[Op, list[Value]] = {}
    stack = [(value, False) for value in outputs]
    while stack:
        value, is_done = stack.pop()
        if (op := value.op) is None or value in leaves or not varies(value):
            continue
        if is_done:
            ordered[op] = sources[op]
        elif op not in sources:
            captured = [each for region in op.regions for each in region.captured()]
            sources[op] = list(dict.fromkeys([*op.operands, *captured]))
            stack += [(value, True), *((source, False) for source in sources[op])]
    return ordered


def _is_given(grad: Any) -> bool:
    return any(grad) if isinstance(grad, list) else grad is not None


def _accumulated(b: RuleBuilder, total: Any, grad: Any) -> Any:
    if total is None or grad is None:
        return total or grad
    if isinstance(total, list):
        return [_accumulated(b, *pair) for pair in zip(total, grad, strict=True)]
    return b.add(total, grad)


def _step(
    b: RuleBuilder, op: Op, seeds: list[Any], wanted: list[Value]
) -> Iterable[tuple[Value, Any]]:
    """What one op adds to the gradients of the values that it reads."""
    if op.name == "builtin.combine":
        return zip(op.operands, seeds[0])
    if op.name == "builtin.split":
        return [(op[0], seeds)]
    if op.name == "builtin.slice":
        vector = op[0].type
        assert isinstance(vector, VectorType)
        places = range(len(vector.members))
        return [(op[0], [seeds[0] if each == op.attrs["index"] else None for each in places])]
    if op.name == "builtin.after":
        return [(op[0], seeds[0])]
    try:
        if op.regions:
            from oarlock.autodiff.flow import through_regions

            return zip(wanted, through_regions(b, op, seeds, wanted))
        return _through_rule(b, op, seeds, wanted)
    except NoGradient:
        raise
    except UnsupportedError as error:
        place = f" ({op.origin.place(b.typed.types.lowerer.source)})" if op.origin else ""
        raise NoGradient(
            f"cannot differentiate {op.full_name}{place}: {error.cause}",
            cure=error.cure or "keep this op off the path from the argument to the result",
        ) from None


def _through_rule(
    b: RuleBuilder, op: Op, seeds: list[Any], wanted: list[Value]
) -> list[tuple[Value, Any]]:
    definition = lookup(op.name)
    if definition is None or not (definition.forward or rule_for(definition)):
        raise UnsupportedError("oarlock has no gradient rule for it")
    given = definition.complete(op.attrs)
    operands = [*zip(definition.outputs, op.outputs), *zip(definition.inputs, op.inputs)]
    for argument, value in operands:
        is_list = value is not None and isinstance(value.type, VectorType)
        given[argument.name] = b.members(value) if value and is_list else value
        if is_list and argument.kind == "IntArray":
            given[argument.name] = b.vector(b.shaped(v, []) for v in given[argument.name])
    named = {each.name: v for each, v in zip(definition.inputs, op.inputs) if v and v in wanted}
    results = {each.name: seed for each, seed in zip(definition.outputs, seeds) if _is_given(seed)}
    grads = pull_back(b, definition, given, results, named)
    return [(value, grads.get(name)) for name, value in named.items()]


def pull_back(
    b: RuleBuilder, definition: OpDef, given: Arguments, seeds: Arguments, wanted: Collection[str]
) -> dict[str, Any]:
    """The gradients of the `wanted` inputs of an op, from those of its results."""
    if definition.forward:
        from oarlock.autodiff.saved import expand

        return _through(b, lambda each: expand(b, definition, each, seeds), given, seeds, wanted)
    rule = rule_for(definition)
    assert rule is not None
    if rule.composes:
        names = [each.name for each in definition.outputs]
        return _through(
            b, lambda each: dict(zip(names, _call(b, rule, each))), given, seeds, wanted
        )

    if unread := [name for name in seeds if f"{name}_grad" not in rule.reads.values()]:
        raise UnsupportedError(f"its result {unread[0]} has no gradient")
    arguments = {**given, "again": lambda **changes: apply(b, definition, {**given, **changes})[0]}
    for result in (each.name for each in definition.outputs):
        name, seed = f"{result}_grad", seeds.get(result)
        if name in rule.reads.values() and (seed or name not in rule.optional):
            arguments[name] = or_zeros(b, seed, given.get(result))
    grads = dict(zip((each.name for each in definition.inputs), _call(b, rule, arguments)))
    if missing := [name for name in wanted if name not in grads]:
        raise UnsupportedError(f"its input {missing[0]} has no gradient")
    return {name: _fitted(b, grads[name], given.get(name), rule.broadcasts) for name in wanted}


def apply(b: RuleBuilder, definition: OpDef, given: Arguments) -> list[Value]:
    """Add an op, given its arguments by name."""
    attrs = {name: given[name] for name in definition.attrs if name in given}
    return b.call(definition.name, [given.get(each.name) for each in definition.inputs], attrs)


def _call(b: RuleBuilder, rule: Rule, given: Arguments) -> Sequence[Any]:
    arguments = {parameter: given[name] for parameter, name in rule.reads.items() if name in given}
    for value in _flat(arguments.values()):
        if isinstance(value, Value) and (value.dtype.is_complex or not value.type.is_tensor):
            raise UnsupportedError("only real tensors have gradients")
    results = rule.function(b, **arguments)
    return results if isinstance(results, tuple) else (results,)


def _flat(items: Iterable[Any]) -> list[Any]:
    return [each for item in items for each in (item if isinstance(item, list) else [item])]


def or_zeros(b: RuleBuilder, grad: Any, like: Any) -> Any:
    if isinstance(like, list):
        return [or_zeros(b, *pair) for pair in zip(grad or [None] * len(like), like)]
    return grad or (like and b.zeros_like(like))


def _fitted(b: RuleBuilder, grad: Any, like: Any, broadcasts: bool) -> Any:
    """A gradient in the shape and element type of its input, where that is at hand."""
    grad = grad() if callable(grad) else grad
    if grad is None or like is None:
        return grad
    if isinstance(like, list):
        return [_fitted(b, *pair, broadcasts) for pair in zip(grad, like, strict=True)]
    return b.declare(b.to(b.sum_to(grad, like) if broadcasts else grad, like.dtype), like)


def _through(
    b: RuleBuilder,
    compute: Callable[[Arguments], Arguments],
    given: Arguments,
    seeds: Arguments,
    wanted: Collection[str],
) -> dict[str, Any]:
    """Compute an op's results again by other ops, and sweep through those."""

    def each(function: Callable[[Value], Any], item: Any) -> Any:
        return [*map(function, item)] if isinstance(item, list) else function(item)

    # Copies, because two inputs may be one value, or one may be computed from another.
    copies = {name: each(b.assign, given[name]) for name in wanted}
    results = compute({**given, **copies})
    if unread := [name for name in seeds if name not in results]:
        raise UnsupportedError(f"its result {unread[0]} has no gradient")
    pairs = [
        (result, seed)
        for name in seeds
        for result, seed in zip(_flat([results[name]]), _flat([seeds[name]]))
        if result and seed
    ]
    wrt = _flat(copies.values())
    grads = dict(zip(wrt, sweep(b, pairs, wrt)))
    return {name: each(grads.get, copy) for name, copy in copies.items()}
