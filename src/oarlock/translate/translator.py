"""Legacy program to PIR: variables become SSA values, and each op follows its rule."""

from __future__ import annotations

from importlib import import_module

from oarlock.errors import ModelFileError, UnsupportedError
from oarlock.formats.legacy_reader import LegacyOp, LegacyProgram, Variable
from oarlock.ir import NO_TYPE, Block, Graph, Op, Origin, Value, constant
from oarlock.opdefs import LegacyRule, legacy_rule, lookup
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def translate(program: LegacyProgram) -> Graph:
    """An op that cannot be translated stays as `legacy.<type>`, for lowering to refuse."""
    return Translator(program).graph()


def _rule_for(type: str) -> LegacyRule | None:
    rule = legacy_rule(type)
    if rule is None and type.endswith("_grad"):
        from oarlock.translate.backward import inherited_rule

        return inherited_rule(type)
    return rule


class Translator:
    def __init__(self, program: LegacyProgram) -> None:
        self.program = program
        self.body = Block()
        self.builder = PdBuilder(self.body)
        self.block_index = 0
        self.weights = {name: constant(data, name) for name, data in program.weights.items()}
        self.values = dict(self.weights)  # each variable's latest value

    def graph(self) -> Graph:
        ops = self.program.blocks[0].ops
        feeds, fetches = (
            sorted((op for op in ops if op.type == type), key=lambda op: op.attrs["col"])
            for type in ("feed", "fetch")
        )
        for (name,) in (op.outputs["Out"] for op in feeds):
            self.values[name] = Value(self.variable(name).type, name)
            self.body.args.append(self.values[name])
        self.block(0)
        names = [op.inputs["X"][0] for op in fetches]
        self.body.results = [self.read(name) for name in names]
        for name, weight in self.weights.items():
            if self.values[name] is not weight:
                self.builder.assign_out_(self.values[name], weight)
        return Graph(self.body, names, self.program.source)

    def variable(self, name: str) -> Variable:
        index = self.block_index
        while True:
            block = self.program.blocks[index]
            if name in block.variables:
                return block.variables[name]
            if not 0 <= block.parent < index:
                return Variable(name, 0, NO_TYPE, False, 0)
            index = block.parent

    def read(self, name: str) -> Value:
        if name not in self.values:
            reason = f"it needs the variable {name}, which no op before it gives"
            if self.builder.origin is None:
                raise ModelFileError(f"{self.program.source} is damaged: {reason}")
            raise UnsupportedError(reason)
        return self.values[name]

    def write(self, name: str, value: Value) -> None:
        if not value.name and value.data is None:
            value.name = name
        if value.type is NO_TYPE:
            value.type = self.variable(name).type
        self.values[name] = value

    def block(self, index: int) -> None:
        """Translate the ops of a block at the builder's place."""
        outer_index, outer = self.block_index, self.builder.origin
        self.block_index = index
        for position, op in enumerate(self.program.blocks[index].ops):
            if op.type not in ("feed", "fetch"):
                self.builder.origin = Origin(op.type, position, outer)
                self.op(op)
        self.block_index, self.builder.origin = outer_index, outer

    def op(self, op: LegacyOp) -> None:
        rule = _rule_for(op.type)
        if rule is None:
            self.keep(op, {})
            return
        site = Site(self, op, rule)
        try:
            if "XShape" in op.outputs:
                # It stands for the input's shape, where a gradient op of PIR reads the input.
                site.bind("XShape", site.input("X"))
            if rule.by:
                definition = lookup(rule.target)
                assert definition is not None
                module = import_module(f"oarlock.translate.{definition.family}")
                getattr(module, rule.by)(self.builder, site)
            else:
                site.emit()
            site.check_all_read()
        except UnsupportedError as error:
            self.keep(op, {"reason": error.cause, "cure": error.cure})
        except (ValueError, LookupError, TypeError) as error:
            self.keep(op, {"reason": f"it is malformed ({type(error).__name__}: {error})"})
        else:
            for name, value in site.writes:
                self.write(name, value)

    def keep(self, op: LegacyOp, attrs: dict[str, str | None]) -> None:
        inputs = [self.values.get(name) for names in op.inputs.values() for name in names]
        kept = self.builder.insert(Op(f"legacy.{op.type}", inputs, attrs))
        for names in op.outputs.values():
            for name in names:
                self.write(name, kept.add_output(NO_TYPE))
