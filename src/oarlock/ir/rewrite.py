"""The rewrite driver: applies rules to a graph until none matches."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NoReturn, TypeAlias, TypeVar

from oarlock.errors import InternalError
from oarlock.ir.builder import Builder
from oarlock.ir.dead_code import is_dead
from oarlock.ir.graph import Graph, Op, Value
from oarlock.ir.types import Type

T = TypeVar("T")
# A value for each result of the last op of the pattern; None for a result that has no user.
Replacement: TypeAlias = "Value | Sequence[Value | None]"
# Called with the rule's name, the op, and None if the rule applied or else its reason not to.
Observer: TypeAlias = "Callable[[str, Op, str | None], None]"


class Declined(Exception):
    """A rule does not apply. Ops that it built meanwhile are removed."""


def decline(reason: str) -> NoReturn:
    raise Declined(reason)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Declined(reason)


def known(value: T | None, reason: str) -> T:
    """`value`, or decline if there is none."""
    if value is None:
        raise Declined(reason)
    return value


class Rule:
    def __init__(self, pattern: Sequence[str], function: Callable[..., Replacement]) -> None:
        *self.feeders, self.roots = [tuple(step.split("|")) for step in pattern]
        self.function = function
        self.name = function.__name__

    def matches(self, op: Op, step: int) -> Iterator[tuple[Op, ...]]:
        """Each chain of the first `step` feeders that leads to `op`."""
        if step == 0:
            yield (op,)
            return
        names = self.feeders[step - 1]
        for value in op.inputs:
            feeder = value and value.op
            if feeder and feeder.name in names and len(feeder.outputs[0].users) == 1:
                for chain in self.matches(feeder, step - 1):
                    yield (*chain, op)


def rewrites(*pattern: str) -> Callable[[Callable[..., Replacement]], Rule]:
    """Make a rule of `function(builder, *ops)`, which returns what replaces the last op.

    `pattern` names a chain of ops, in which each result is used only by the next op, as any of
    its inputs. A step may offer choices: "Add|Sub". To match across a shared value, name the last
    op alone and look back with `Value.made_by`. Ops left without users are removed.
    """
    return lambda function: Rule(pattern, function)


def apply_rules(
    graph: Graph, rules: Iterable[Rule], builder: Builder, observer: Observer | None = None
) -> int:
    """Rewrite until nothing matches; rules are tried in order. Returns how many applied."""
    by_root: dict[str, list[Rule]] = {}
    for rule in rules:
        for name in rule.roots:
            by_root.setdefault(name, []).append(rule)
    ops = list(graph.body.walk())
    driver = _Driver(by_root, builder, observer)
    driver.revisit(ops)
    return driver.run(budget=1000 + 200 * len(ops))


def _inherit(new: Value, old: Value) -> None:
    """Keep the name, and the symbolic sizes that the types of later values are written in."""
    new.name = old.name or new.name
    if new.type.is_tensor and new.dtype is old.dtype and new.rank == old.rank:
        dims = [mine if isinstance(mine, int) else its for mine, its in zip(new.shape, old.shape)]
        new.type = Type(new.dtype, dims)
        new.content = old.content or new.content


class _Driver:
    def __init__(
        self, by_root: dict[str, list[Rule]], builder: Builder, observer: Observer | None
    ) -> None:
        self.by_root = by_root
        self.builder = builder
        self.observer = observer
        self.queue: deque[Op] = deque()
        self.queued: set[Op] = set()

    def revisit(self, ops: Sequence[Op]) -> None:
        """Put `ops` first, so that a value settles before the ops after it are looked at."""
        for op in reversed(ops):
            if op.name in self.by_root and op not in self.queued:
                self.queued.add(op)
                self.queue.appendleft(op)

    def run(self, budget: int) -> int:
        applied = 0
        while self.queue:
            op = self.queue.popleft()
            self.queued.discard(op)
            if op.block is not None and (rule := self.rewrite(op)):
                applied += 1
                if applied > budget:
                    raise InternalError(f"the rewrite {rule.name} does not settle")
        return applied

    def rewrite(self, op: Op) -> Rule | None:
        builder: Any = self.builder
        builder.before, builder.origin = op, op.origin
        created = builder.created = []
        for rule in self.by_root[op.name]:
            for chain in rule.matches(op, len(rule.feeders)) if rule.feeders else ((op,),):
                try:
                    replacement = rule.function(builder, *chain)
                except Declined as reason:
                    while created:
                        created.pop().erase()
                    if self.observer:
                        self.observer(rule.name, op, str(reason))
                    continue
                if self.observer:
                    self.observer(rule.name, op, None)
                self.replace(op, [replacement] if isinstance(replacement, Value) else replacement)
                return rule
        return None

    def replace(self, op: Op, values: Sequence[Value | None]) -> None:
        touched = list(self.builder.created)
        for old, new in zip(op.outputs, values):
            if new is not None:
                touched.extend(old.users)
                if new.op in self.builder.created:
                    _inherit(new, old)
                old.replace_uses(new)
        suspects = [op, *self.builder.created]
        while suspects:
            suspect = suspects.pop()
            if suspect.block is None or not is_dead(suspect):
                continue
            operands = suspect.operands
            for region in suspect.regions:
                operands += region.captured()
            suspect.erase()
            for value in operands:
                if len(value.users) == 1:
                    touched.extend(value.users)  # may now end a chain
                elif value.op is not None and not value.users:
                    suspects.append(value.op)
        self.revisit(touched)
