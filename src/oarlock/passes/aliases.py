"""Which values name the same tensor, and which tensors each op overwrites.

Paddle passes tensors into and out of regions without a copy. So a result of an `if` is the very
tensor that the branch yields, and a loop's argument is at first the tensor that it started from.
Arrays are copied there.
"""

from __future__ import annotations

from collections.abc import Iterable

from oarlock.ir import NO_TYPE, ArrayType, Block, Op, Value, VectorType
from oarlock.opdefs import lookup

# Their result is their operand, whose contents stay as they are.
SHARING = frozenset(["share_data", "share_data_"])


def overwritten(op: Op) -> list[tuple[Value, Value]]:
    """Each result that an op leaves in an operand, with that operand."""
    if not (op.name[-1:] == "_" or op.name == "array_pop") or not (definition := lookup(op.name)):
        return []
    pairs = (
        (op.outputs[definition.output_index(output)], op.inputs[definition.input_index(input)])
        for output, input in definition.inplace.items()
    )
    return [(result, operand) for result, operand in pairs if operand is not None]


class Aliases:
    """A tensor is known by the first value that names it."""

    def __init__(self, body: Block) -> None:
        self.members: dict[Value, list[Value]] = {}  # of a vector
        self._same: dict[Value, Value] = {}
        # A result or argument of a region is one of these, depending on the path taken.
        self._may_be: dict[Value, list[Value]] = {}
        self._order: dict[Op, int] = {}
        self._writes: list[Value] = []
        self._writes_within: dict[Op, slice] = {}
        self._visit(body)
        self._sources: dict[Value, list[Value]] = {}
        self._takers: dict[Value, list[Value]] = {}
        for value, sources in self._may_be.items():
            for source in map(self.tensor, sources):
                self._sources.setdefault(self.tensor(value), []).append(source)
                self._takers.setdefault(source, []).append(self.tensor(value))

    def tensor(self, value: Value) -> Value:
        first = value
        while first in self._same:
            first = self._same[first]
        if first is not value:
            self._same[value] = first
        return first

    def written(self, within: Op | None = None) -> list[Value]:
        """The tensors overwritten in an op's regions, or anywhere."""
        writes = self._writes if within is None else self._writes[self._writes_within[within]]
        return list(dict.fromkeys(map(self.tensor, writes)))

    def overlapping(self, tensors: Iterable[Value]) -> list[Value]:
        """`tensors`, and all that are one of them on some paths only."""
        return _reachable(_reachable(tensors, self._sources), self._takers)

    def _visit(self, block: Block) -> None:
        for op in block.ops:
            self._order[op] = len(self._order)
            if op.regions:
                start = len(self._writes)
                for region in op.regions:
                    self._visit(region)
                self._writes_within[op] = slice(start, len(self._writes))
                if op.name == "if":
                    self._branch(op)
                elif op.name == "while":
                    self._loop(op)
            elif op.name in SHARING:
                self._same[op.out] = op[0]
            elif op.name == "builtin.combine":
                self.members[op.out] = op.operands
            elif op.name == "builtin.split":
                members = self.members.setdefault(self.tensor(op[0]), op.outputs)
                if members is not op.outputs:
                    self._same.update(zip(op.outputs, members))
            elif op.name == "builtin.slice" and self.tensor(op[0]) in self.members:
                self._same[op.out] = self.members[self.tensor(op[0])][op.attrs["index"]]
            else:
                for result, operand in overwritten(op):
                    self._same[result] = operand
                    self._writes += self.members.get(self.tensor(operand), [operand])

    def _branch(self, op: Op) -> None:
        for result, *sides in zip(op.outputs, *(region.results for region in op.regions)):
            if _is_shared(result):
                then, otherwise = map(self.tensor, sides)
                if then is otherwise:
                    self._same[result] = then
                else:
                    self._may_be[result] = [then, otherwise]

    def _loop(self, op: Op) -> None:
        (body,) = op.regions
        # Stand for what an earlier step made: no op of this step can overwrite that by its name.
        earlier: dict[Value, Value] = {}
        for result, start, arg, end in zip(
            op.outputs, op.operands[1:], body.args, body.results[1:]
        ):
            if not _is_shared(result):
                continue
            if self.tensor(end) is arg:
                self._same[arg] = self._same[result] = start
                continue
            sources, pending, seen = [start], [end], set()
            while pending:
                if (tensor := self.tensor(pending.pop())) in seen:
                    continue
                seen.add(tensor)
                if tensor.op is not None and self._order[tensor.op] > self._order[op]:
                    sources.append(earlier.setdefault(tensor, Value(NO_TYPE)))
                    pending += self._may_be.get(tensor, ())
                else:
                    sources.append(tensor)
            self._may_be[arg] = self._may_be[result] = sources


def _is_shared(value: Value) -> bool:
    return not isinstance(value.type, ArrayType | VectorType)


def _reachable(starts: Iterable[Value], edges: dict[Value, list[Value]]) -> list[Value]:
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for value in found:
        for other in edges.get(value, ()):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found
