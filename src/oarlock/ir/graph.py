"""Values, ops, blocks and graphs: the structure that both dialects share.

An op's name shows its dialect: `Conv` is onnx, `conv2d` is pd_op, and any other spells its
dialect out (`builtin.combine`). A constant is a value with data; it belongs to no block, so any
op may use it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from oarlock.ir.dims import Dim, Shape
from oarlock.ir.dtypes import DType
from oarlock.ir.tensor import Array, Tensor
from oarlock.ir.types import Type


class Value:
    """An op's result, a block's argument, or a constant."""

    __slots__ = ("content", "data", "name", "op", "type", "users")

    def __init__(self, type: Type, name: str = "", op: Op | None = None) -> None:
        self.type = type
        self.name = name
        self.op = op
        self.users: dict[Op, int] = {}  # how often each op names this value
        self.data: Tensor | None = None
        # The elements of a short integer vector or scalar, such as a shape; None where unknown.
        self.content: tuple[Dim | None, ...] | None = None

    @property
    def dtype(self) -> DType:
        return self.type.dtype

    @property
    def shape(self) -> Shape:
        return self.type.shape

    @property
    def rank(self) -> int:
        return len(self.type.shape)

    @property
    def array(self) -> Array | None:
        """The data of a constant. For a weight, use `data` and keep it a recipe."""
        return None if self.data is None else self.data.array()

    def as_number(self) -> float | None:
        """The value of a constant with one element."""
        if self.data is None or self.data.size != 1:
            return None
        number: float = self.data.array().item()
        return number

    def as_int(self) -> int | None:
        number = self.as_number()
        return None if number is None else int(number)

    def as_ints(self) -> list[int] | None:
        return None if self.data is None else [int(n) for n in self.data.array().ravel().tolist()]

    def made_by(self, *names: str) -> Op | None:
        """The op that gives this value, if it has one of these names."""
        return self.op if self.op is not None and self.op.name in names else None

    @property
    def only_user(self) -> Op | None:
        """The op that uses this value, if no other does. A block's terminator counts."""
        return next(iter(self.users)) if len(self.users) == 1 else None

    def replace_uses(self, new: Value) -> None:
        if new is self:
            return
        for user, count in self.users.items():
            user.inputs = [new if value is self else value for value in user.inputs]
            new.users[user] = new.users.get(user, 0) + count
        self.users = {}

    def __repr__(self) -> str:
        return f"%{self.name}: {self.type}"


def constant(data: Tensor | Array, name: str = "") -> Value:
    tensor = data if isinstance(data, Tensor) else Tensor.of(data)
    value = Value(Type(tensor.dtype, tensor.shape), name)
    value.data = tensor
    return value


class Origin(NamedTuple):
    """The op in the user's model that an op came from."""

    op: str
    position: int
    parent: Origin | None = None

    def place(self, source: str) -> str:
        text, outer = f"{source}, op {self.position}", self.parent
        while outer is not None:
            text += f", inside the {outer.op} at op {outer.position}"
            outer = outer.parent
        return text


class Op:
    """An operation. An omitted optional input is None. Change inputs through `set_inputs`."""

    __slots__ = ("attrs", "block", "inputs", "name", "next", "origin", "outputs", "prev", "regions")

    def __init__(
        self,
        name: str,
        inputs: Iterable[Value | None] = (),
        attrs: dict[str, Any] | None = None,
        types: Iterable[Type] = (),
        regions: Sequence[Block] = (),
        origin: Origin | None = None,
    ) -> None:
        self.name = name
        self.inputs = list(inputs)
        for value in self.inputs:
            if value is not None:
                value.users[self] = value.users.get(self, 0) + 1
        self.attrs = {} if attrs is None else attrs
        self.outputs = [Value(type, "", self) for type in types]
        self.regions = regions
        for region in regions:
            region.parent = self
        self.origin = origin
        self.block: Block | None = None
        self.prev: Op = self
        self.next: Op = self

    @property
    def full_name(self) -> str:
        if "." in self.name:
            return self.name
        return f"onnx.{self.name}" if self.name[:1].isupper() else f"pd_op.{self.name}"

    @property
    def out(self) -> Value:
        return self.outputs[0]

    def __getitem__(self, position: int) -> Value:
        """An input that must be there."""
        value = self.inputs[position]
        assert value is not None, f"{self.full_name} lacks input {position}"
        return value

    def optional(self, position: int) -> Value | None:
        return self.inputs[position] if position < len(self.inputs) else None

    @property
    def operands(self) -> list[Value]:
        """The inputs that are there."""
        return [value for value in self.inputs if value is not None]

    def set_inputs(self, inputs: Iterable[Value | None]) -> None:
        inputs = list(inputs)
        for value in self.inputs:
            if value is not None:
                value.users.pop(self, None)
        self.inputs = inputs
        for value in inputs:
            if value is not None:
                value.users[self] = value.users.get(self, 0) + 1

    def set_input(self, position: int, value: Value | None) -> None:
        self.set_inputs([*self.inputs[:position], value, *self.inputs[position + 1 :]])

    def add_output(self, type: Type, name: str = "") -> Value:
        self.outputs.append(Value(type, name, self))
        return self.outputs[-1]

    def insert_before(self, other: Op) -> Op:
        """Put this op, or move it, ahead of `other`."""
        self._unlink()
        self.block, self.prev, self.next = other.block, other.prev, other
        other.prev.next = self
        other.prev = self
        return self

    def _unlink(self) -> None:
        self.prev.next, self.next.prev = self.next, self.prev

    def erase(self) -> None:
        """Remove this op, with its regions. An erased op has no block."""
        self._unlink()
        self.prev = self.next = self
        self.block = None
        self.set_inputs(())
        for region in self.regions:
            region.terminator.set_inputs(())
            for op in region.ops:
                op.erase()

    def __repr__(self) -> str:
        return f"<{self.full_name} -> {self.outputs}>"


class Block:
    """Ops in order, with arguments and results. It may use the values of the blocks around it."""

    __slots__ = ("args", "parent", "terminator")

    def __init__(self, args: Iterable[Value] = ()) -> None:
        self.args = list(args)
        self.parent: Op | None = None
        # Uses the block's results, and closes the ring of its ops.
        self.terminator = Op("cf.yield")
        self.terminator.block = self

    @property
    def ops(self) -> list[Op]:
        """A snapshot, so the block may be edited while it is walked."""
        found, end = [], self.terminator
        op = end.next
        while op is not end:
            found.append(op)
            op = op.next
        return found

    @property
    def results(self) -> list[Value]:
        return self.terminator.operands

    @results.setter
    def results(self, values: Iterable[Value]) -> None:
        self.terminator.set_inputs(values)

    def append(self, op: Op) -> Op:
        return op.insert_before(self.terminator)

    def walk(self) -> Iterator[Op]:
        """Every op at any depth, each before those in its regions; skips ops erased meanwhile."""
        for op in self.ops:
            if op.block is not None:
                yield op
                for region in op.regions:
                    yield from region.walk()

    def captured(self) -> list[Value]:
        """The values from outside, constants too, that this block uses at any depth."""
        defined, used = set(self.args), dict.fromkeys(self.results)
        for op in self.walk():
            defined.update(op.outputs)
            used.update(dict.fromkeys(op.operands))
            for region in op.regions:
                defined.update(region.args)
                used.update(dict.fromkeys(region.results))
        return [value for value in used if value not in defined]


class Graph:
    """A whole program. Its inputs are its body's arguments, and its outputs the body's results."""

    def __init__(self, body: Block, output_names: Iterable[str], source: str = "program") -> None:
        self.body = body
        self.output_names = list(output_names)
        self.source = source  # the file's name, for messages
        self.files: Sequence[Path] = ()  # what it was read from
        self.settings: tuple[str, bytes] | None = None  # the name and text of its inference.yml
        self.defaults: dict[str, Tensor] = {}  # by name, for inputs that a caller may leave out
        self.metadata: dict[str, str] = {}
        self.notes: list[str] = []  # what the summary of a conversion should tell the user

    @property
    def inputs(self) -> list[Value]:
        return self.body.args

    @property
    def outputs(self) -> list[Value]:
        return self.body.results

    def with_body(self, body: Block) -> Graph:
        graph = Graph(body, self.output_names, self.source)
        graph.defaults, graph.metadata = dict(self.defaults), dict(self.metadata)
        graph.notes, graph.files, graph.settings = list(self.notes), self.files, self.settings
        return graph

    def clone(self) -> Graph:
        return self.with_body(clone_block(self.body, {}))


def _copy_value(value: Value, op: Op | None = None) -> Value:
    copy = Value(value.type, value.name, op)
    copy.data, copy.content = value.data, value.content
    return copy


def _mapped(value: Value, mapping: dict[Value, Value]) -> Value:
    if value not in mapping:
        if value.data is None:
            return value
        mapping[value] = _copy_value(value)
    return mapping[value]


def clone_op(op: Op, mapping: dict[Value, Value]) -> Op:
    """A copy, in no block yet, that uses `mapping`'s values. Its results are added to `mapping`."""
    inputs = [None if value is None else _mapped(value, mapping) for value in op.inputs]
    regions = [clone_block(region, mapping) for region in op.regions]
    copy = Op(op.name, inputs, dict(op.attrs), (), regions, op.origin)
    copy.outputs = [_copy_value(value, copy) for value in op.outputs]
    mapping.update(zip(op.outputs, copy.outputs))
    return copy


def clone_block(block: Block, mapping: dict[Value, Value]) -> Block:
    copy = Block(_copy_value(arg) for arg in block.args)
    mapping.update(zip(block.args, copy.args))
    for op in block.ops:
        copy.append(clone_op(op, mapping))
    copy.results = [_mapped(value, mapping) for value in block.results]
    return copy
