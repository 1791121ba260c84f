"""Making in-place writes explicit, so that the graph is in SSA form."""

from __future__ import annotations

from oarlock.ir import NO_TYPE, Block, Graph, Op, Value, VectorType
from oarlock.opdefs import lookup
from oarlock.passes.aliases import SHARING, Aliases, overwritten

_AMBIGUOUS = {
    "reason": "it overwrites a tensor that is read later under another name, on some paths only",
    "cure": "write to a copy: x = x.clone()",
}


def make_writes_explicit(graph: Graph) -> dict[Value, Value]:
    """Point each read at the latest write to the tensor that it names, and rename `x_` to `x`.

    What a region overwrites outside itself becomes one more result of its `if` or `while`.
    Returns the last value of each parameter that is overwritten.
    """
    rewriter = _Rewriter(graph.body)
    rewriter.block(graph.body)
    return {
        tensor: last
        for tensor, last in rewriter.latest.items()
        if tensor.data is not None and tensor.name and last is not tensor
    }


class _Rewriter:
    def __init__(self, body: Block) -> None:
        self.aliases = Aliases(body)
        changing = self.aliases.overlapping(self.aliases.written())
        self.changing = set(changing)
        # The contents of each changing tensor that exists at this point.
        self.latest = {tensor: tensor for tensor in changing if tensor.data is not None}

    def block(self, block: Block) -> None:
        self.define(block.args)
        for op in block.ops:
            named = overwritten(op)
            self.read_operands(op)
            if op.regions:
                self.regions(op)
            elif named and op.name not in SHARING:
                self.write(op, named)
            elif op.name in SHARING:
                op.name = "share_data"
            self.define(op.outputs)
        self.read_operands(block.terminator)

    def define(self, values: list[Value]) -> None:
        for value in values:
            if value in self.changing:
                self.latest[value] = value

    def read_operands(self, op: Op) -> None:
        inputs = [value and self.read(value, op) for value in op.inputs]
        if inputs != op.inputs:
            op.set_inputs(inputs)

    def read(self, value: Value, reader: Op) -> Value:
        tensor = self.aliases.tensor(value)
        members = self.aliases.members.get(tensor, ())
        if any(self.aliases.tensor(member) in self.latest for member in members):
            current = [self.read(member, reader) for member in members]
            combine = Op("builtin.combine", current, {}, [tensor.type], origin=reader.origin)
            return combine.insert_before(reader).out
        return self.latest.get(tensor, tensor)

    def write(self, op: Op, named: list[tuple[Value, Value]]) -> None:
        definition = lookup(op.name)
        assert definition is not None
        op.name = definition.name
        for input in definition.irrelevant.intersection(definition.inplace.values()):
            op.set_input(definition.input_index(input), None)
        for result, operand in named:
            target = self.aliases.tensor(operand)
            if members := self.aliases.members.get(target):
                result.type = VectorType(member.type for member in members)
                split = Op("builtin.split", [result], {}, result.type.members, origin=op.origin)
                for member, part in zip(members, split.insert_before(op.next).outputs):
                    self.store(self.aliases.tensor(member), part, op)
            else:
                self.store(target, op[0] if op.name == "assign_out_" else result, op)

    def store(self, tensor: Value, contents: Value, writer: Op) -> None:
        # Refused only if one of these is read again: until then, the refusal is dead code.
        if others := [t for t in self.aliases.overlapping([tensor])[1:] if t in self.latest]:
            refusal = Op("builtin.refused", (), dict(_AMBIGUOUS), [NO_TYPE], origin=writer.origin)
            self.latest.update(dict.fromkeys(others, refusal.insert_before(writer).out))
        self.latest[tensor] = contents

    def regions(self, op: Op) -> None:
        touched = self.aliases.overlapping(self.aliases.written(op))
        before = {tensor: self.latest[tensor] for tensor in touched if tensor in self.latest}
        outer = len(self.latest)
        for region in op.regions:
            args = []
            if op.name == "while":
                args = [Value(tensor.type, tensor.name) for tensor in before]
                op.set_inputs([*op.inputs, *before.values()])
            self.latest.update(zip(before, args or before.values()))
            self.block(region)
            region.args += args
            region.results = [*region.results, *(self.latest[tensor] for tensor in before)]
            while len(self.latest) > outer:
                self.latest.popitem()
        for tensor in before:
            self.latest[tensor] = op.add_output(tensor.type)
