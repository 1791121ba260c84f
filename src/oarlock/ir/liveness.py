"""Finding what results depend on, through the branches and loops of either dialect.

Unlike `dead_code`, this sees that a carried value which only feeds itself is not needed.
"""

from __future__ import annotations

from collections.abc import Iterable

from oarlock.ir.graph import Block, Op, Value

# How many inputs, and how many arguments of the body, come ahead of the carried values.
_LOOP_CONTROLS = {"while": (1, 0), "Loop": (2, 2)}
_BRANCHES = frozenset(["if", "If"])


class Liveness:
    """The values and ops that some roots need. In-place writes must be explicit."""

    def __init__(self, roots: Iterable[Value]) -> None:
        self.values: set[Value] = set()
        self.ops: set[Op] = set()
        # For the results and arguments of regions: what each one alone needs.
        self._needs: dict[Value, list[Value]] = {}
        self.add(roots)

    def add(self, roots: Iterable[Value]) -> None:
        pending: list[Value | None] = list(roots)
        values, ops, needs = self.values, self.ops, self._needs
        while pending:
            value = pending.pop()
            if value is None or value in values:
                continue
            values.add(value)
            if (op := value.op) is not None and op not in ops:
                ops.add(op)
                pending += self._open(op) if op.regions else op.inputs
            if value in needs:
                pending += needs[value]

    def _open(self, op: Op) -> list[Value | None]:
        """Record what each result of an op with regions needs. Returns what all of them do."""
        yields = [region.results for region in op.regions]
        if op.name in _BRANCHES:
            self._needs.update(zip(op.outputs, map(list, zip(*yields))))
            return op.inputs
        if op.name not in _LOOP_CONTROLS:
            return [*op.inputs, *(value for results in yields for value in results)]
        inputs, arguments = _LOOP_CONTROLS[op.name]
        condition, *results = yields[0]
        carried = op.regions[0].args[arguments:]
        self._needs.update(zip(carried, map(list, zip(op.inputs[inputs:], results))))  # type: ignore[arg-type]
        for output, source in zip(op.outputs, [*carried, *results[len(carried) :]]):
            self._needs[output] = [source]
        return [*op.inputs[:inputs], condition]

    def sweep(self, block: Block) -> None:
        """Remove every op, result of a region and carried value that is not needed."""
        for op in block.ops:
            if op not in self.ops:
                op.erase()
            elif op.regions:
                self._narrow(op)
                for region in op.regions:
                    self.sweep(region)

    def _narrow(self, op: Op) -> None:
        kept = [i for i, value in enumerate(op.outputs) if value in self.values]
        if op.name in _BRANCHES:
            for region in op.regions:
                results = region.results
                region.results = [results[i] for i in kept]
        elif op.name in _LOOP_CONTROLS:
            inputs, arguments = _LOOP_CONTROLS[op.name]
            (body,) = op.regions
            condition, *results = body.results
            carried = body.args[arguments:]
            slots = [i for i, arg in enumerate(carried) if arg in self.values]
            kept = slots + [i for i in kept if i >= len(carried)]
            op.set_inputs([*op.inputs[:inputs], *(op.inputs[inputs + i] for i in slots)])
            body.args[arguments:] = [carried[i] for i in slots]
            body.results = [condition, *(results[i] for i in kept)]
        else:
            return
        op.outputs = [op.outputs[i] for i in kept]


def remove_dead_values(block: Block) -> None:
    Liveness(block.results).sweep(block)
