"""Legacy control flow: blocks that assign outer variables become regions that yield them."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, ArrayType, Block, Op, Type, Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.translator import Translator

# They may stand between the two blocks of an if/else.
_PREPARING = frozenset(["logical_not", "assign_value", "fill_constant"])


class Conditional:
    """An `if`. It gains results for as long as `select_input` ops ask for them."""

    def __init__(self, translator: Translator, condition: Value, blocks: list[Block]) -> None:
        self.translator = translator
        self.op = translator.builder.insert(Op("if", [condition], {}, (), blocks))
        self.sides: dict[Value, list[Value]] = {}  # of each result: then, else
        self._end = len(translator.builder.created)
        translator.conditionals.append(self)

    def result(self, then: Value | None, otherwise: Value | None, type: Type) -> Value:
        """None is a variable that has no value on that side."""
        translator = self.translator
        known = [value for value in (then, otherwise) if value and value not in translator.unset]
        if not known:
            return translator.stand_in(type)
        sides = []
        for block, value in zip(self.op.regions, (then, otherwise)):
            with translator.builder.at(block):
                sides.append(
                    value if value and value in known else translator.stand_in(known[0].type)
                )
        result = self.op.add_output(type if len(known) == 2 else known[0].type)
        self.sides[result] = sides
        return result

    def can_yield(self, value: Value) -> bool:
        """Whether a value is one of the results, or was there before the `if`."""
        if value.op is None or value in self.translator.unset:
            return True
        return value.op not in self.translator.builder.created[self._end :]

    def drop_unused_results(self) -> None:
        self.op.outputs = [result for result in self.op.outputs if result.users]
        for side, block in enumerate(self.op.regions):
            block.results = [self.sides[result][side] for result in self.op.outputs]


def _sub_block(op: Site, index: int) -> int:
    if not op.translator.block_index < index < len(op.translator.program.blocks):
        raise UnsupportedError(f"it names block {index}, which is not within its own")
    return index


def _region(translator: Translator, index: int, block: Block) -> dict[str, Value | None]:
    """Translate a block into `block`. Gives what it leaves in outer variables, which stay as is."""
    values = translator.values
    written = translator.written_outside(index)
    before = {n: values.get(n) for n in (*written, *translator.program.blocks[index].variables)}
    with translator.builder.at(block):
        translator.block(index)
    after = {name: values.get(name) for name in written}
    for name, value in before.items():
        if value is None:
            values.pop(name, None)
        else:
            values[name] = value
    return after


def _else_block(op: Site, written: list[str]) -> int | None:
    """The block that runs on the opposite condition, if it comes next. Consumes ops up to it."""
    translator, negated = op.translator, None
    condition = op.op.inputs["Cond"]
    touched = {*written, *op.op.inputs.get("Input", ()), *condition}
    for distance, (_, later) in enumerate(reversed(translator.ahead)):
        if later.type not in _PREPARING:
            is_else = later.type == op.type and later.inputs.get("Cond") == negated
            if not (is_else and negated and later.attrs.get("is_scalar_condition")):
                return None
            origin = translator.builder.origin
            for _ in range(distance):
                translator.next_op(origin.parent if origin else None)
            translator.builder.origin = origin
            return _sub_block(op, translator.ahead.pop()[1].attrs["sub_block"])
        reads = [name for names in later.inputs.values() for name in names]
        outputs = later.outputs.get("Out", [])
        if not set(reads).isdisjoint(written) or not touched.isdisjoint(outputs):
            return None
        if later.type == "logical_not" and reads == condition:
            negated = outputs
        elif outputs == negated:
            return None
    return None


def conditional_block(b: PdBuilder, op: Site) -> None:
    translator = op.translator
    op.slots_read.add("Input")
    if not op.attr("is_scalar_condition", False):
        raise UnsupportedError("it runs on whether LoD sequences are empty; ONNX has none")
    condition, index = op.input("Cond"), _sub_block(op, op.attr("sub_block"))
    op.check_all_read()
    other = _else_block(op, translator.written_outside(index))
    blocks = [Block(), Block()]
    then = _region(translator, index, blocks[0])
    otherwise = {} if other is None else _region(translator, other, blocks[1])
    conditional = Conditional(translator, condition, blocks)
    for name in then | otherwise:
        old = translator.values.get(name)
        sides = then.get(name, old), otherwise.get(name, old)
        if sides != (old, old):
            op.writes.append((name, conditional.result(*sides, translator.variable(name).type)))


def _is(b: PdBuilder, mask: Value, number: int) -> Value:
    cast = mask.made_by("cast")
    if cast and cast[0].dtype is BOOL and number == 1:
        return cast[0]
    return b.equal(mask, b.full(value=number, dtype=mask.dtype))


def _select(op: Site, condition: Value, then: Value, otherwise: Value | None, type: Type) -> Value:
    translator, b = op.translator, op.translator.builder
    if then is otherwise:
        return b.assign_array(then) if isinstance(then.type, ArrayType) else then
    # The usual if/else: the `if` that computed the choices can give the chosen one as well.
    for last in translator.conditionals[-1:]:
        is_same = last.op[0] is condition and last.op.block is b.before.block
        if is_same and otherwise and last.can_yield(then) and last.can_yield(otherwise):
            then = last.sides.get(then, [then])[0]
            return last.result(then, last.sides.get(otherwise, [otherwise])[-1], type)
    return Conditional(translator, condition, [Block(), Block()]).result(then, otherwise, type)


def select_input(b: PdBuilder, op: Site) -> None:
    mask, (chosen, *others) = op.input("Mask"), op.inputs("X")
    for number, other in enumerate(others, 1):
        chosen = _select(op, _is(b, mask, number), other, chosen, op.declared("Out"))
    op.bind("Out", chosen)


def select_output(b: PdBuilder, op: Site) -> None:
    mask, x, translator = op.input("Mask"), op.input("X"), op.translator
    for number, name in enumerate(op.op.outputs["Out"]):
        old = translator.values.get(name)
        op.writes.append((name, _select(op, _is(b, mask, number), x, old or x, x.type)))


def while_loop(b: PdBuilder, op: Site) -> None:
    translator, values = op.translator, op.translator.values
    op.slots_read.add("X")
    first, index = op.input("Condition"), _sub_block(op, op.attr("sub_block"))
    op.check_all_read()
    starts = {name: values.get(name) for name in translator.written_outside(index)}
    body = Block(Value(translator.variable(name).type, name) for name in starts)
    values.update(zip(starts, body.args))
    (condition,) = op.op.inputs["Condition"]
    ends = _region(translator, index, body)
    inputs, results = [first], [ends.get(condition) or first]
    for (name, start), arg in zip(starts.items(), body.args):
        end = ends[name] or arg
        if start is None or start in translator.unset:
            start = translator.stand_in(end.type)
        elif end in translator.unset:
            with b.at(body):
                end = translator.stand_in(start.type)
        inputs.append(start)
        results.append(end)
    body.results = results
    loop = b.insert(Op("while", inputs, {}, [arg.type for arg in body.args], [body]))
    op.writes.extend(zip(starts, loop.outputs))


def pylayer(b: PdBuilder, op: Site) -> None:
    op.slots_read.add("Input")
    index = _sub_block(op, op.attr("blocks")[0])
    op.translator.written_outside(index)  # checks the depth
    op.translator.block(index)


def assertion(b: PdBuilder, op: Site) -> None:
    condition = op.input("Cond")
    b.assert_(condition, op.inputs("Data") or [condition], summarize=op.attr("summarize", -1))
