"""Legacy program to PIR: variables become SSA values, and each op follows its rule."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from oarlock.errors import ModelFileError, UnsupportedError
from oarlock.formats.legacy_reader import TENSOR_ARRAY, LegacyOp, LegacyProgram, Variable
from oarlock.ir import F32, NO_TYPE, ArrayType, Block, Graph, Op, Origin, Type, Value, constant
from oarlock.ir.nesting import DEEPEST, too_deep
from oarlock.opdefs import LegacyRule, legacy_rule, lookup
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.opdefs.modes import freezes_statistics
from oarlock.translate.site import Site

if TYPE_CHECKING:
    from oarlock.translate.flow import Conditional

# What dynamic-to-static assigns to a variable that is first set inside a branch or a loop.
_UNSET_MARK = 1.77113e27
_NEEDS_LOD = {
    "reason": "it works on LoD sequences, whose lengths travel beside the tensor; ONNX has none",
    "cure": "export the model with padded inputs and a tensor of lengths",
}
_LOD_PREFIXES = ("sequence_", "lod_", "dynamic_", "fusion_seq")
_LOD_OPS = frozenset(
    """array_to_lod_tensor attention_lstm beam_search beam_search_decode fusion_gru fusion_lstm
    gru im2sequence lstm lstmp max_sequence_len merge_lod_tensor reorder_lod_tensor_by_rank
    shrink_rnn_memory split_lod_tensor""".split()
)


def translate(program: LegacyProgram) -> Graph:
    """An op that cannot be translated stays as `legacy.<type>`, for lowering to refuse."""
    return Translator(program).graph()


def _rule_for(type: str) -> LegacyRule | None:
    rule = legacy_rule(type)
    if rule is None and type.endswith("_grad"):
        from oarlock.translate.backward import inherited_rule

        return inherited_rule(type)
    return rule


def _assigns_unset_mark(op: LegacyOp) -> bool:
    lists = (op.attrs.get(name) for name in ("fp32_values", "fp64_values", "values"))
    return any(v and len(v) == 1 and abs(v[0] / _UNSET_MARK - 1) < 1e-6 for v in lists)


def _is_frozen(op: LegacyOp, name: str) -> bool:
    """Whether a weight among an op's outputs is a statistic that inference leaves alone."""
    is_result = name in op.outputs.get("Out", ()) or name in op.outputs.get("Y", ())
    is_read = any(name in names for names in op.inputs.values())
    return is_read and not is_result and freezes_statistics(op.attrs)


class Translator:
    def __init__(self, program: LegacyProgram) -> None:
        self.program = program
        self.body = Block()
        self.builder = PdBuilder(self.body)
        self.block_index = 0
        self.weights = {name: constant(data, name) for name, data in program.weights.items()}
        self.values = dict(self.weights)  # each variable's latest value
        self.unset: set[Value] = set()  # stand-ins for variables that have no value yet
        self.conditionals: list[Conditional] = []
        self.ahead: list[tuple[int, LegacyOp]] = []  # the rest of this block, last op first
        self.depth = 0
        self._written: dict[int, list[str]] = {}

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
        self.store_weights()
        for conditional in reversed(self.conditionals):
            conditional.drop_unused_results()
        for value in self.unset:
            if not value.users and value.op is not None:
                value.op.erase()
        return Graph(self.body, names, self.program.source)

    def store_weights(self) -> None:
        changed = {w: self.values[n] for n, w in self.weights.items() if self.values[n] is not w}
        b = self.builder

        def saved(value: Value) -> Value:
            return b.assign(value) if value in changed else value

        self.body.results = [saved(value) for value in self.body.results]
        for weight, last in [(weight, saved(last)) for weight, last in changed.items()]:
            b.assign_out_(last, weight)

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
        block, b = self.program.blocks[index], self.builder
        outer = self.block_index, self.ahead, b.origin
        self.block_index, self.ahead = index, list(enumerate(block.ops))[::-1]
        for variable in block.variables.values():
            if variable.kind == TENSOR_ARRAY:
                self.write(variable.name, b.create_array(dtype=variable.type.dtype))
        self.depth += 1
        try:
            while self.ahead:
                self.next_op(outer[2])
        finally:
            self.depth -= 1
            self.block_index, self.ahead, b.origin = outer

    def next_op(self, parent: Origin | None) -> None:
        position, op = self.ahead.pop()
        if op.type not in ("feed", "fetch"):
            self.builder.origin = Origin(op.type, position, parent)
            self.op(op)

    def written_outside(self, index: int, depth: int = 1) -> list[str]:
        """The variables of outer blocks that a block writes, at any depth."""
        if self.depth + depth - 1 > DEEPEST:
            raise too_deep(self.program.source)
        if index not in self._written:
            block, names = self.program.blocks[index], []
            for op in block.ops:
                inner = op.attrs.get("blocks", ())[:1] or [op.attrs.get("sub_block")]
                if inner[0] is None:
                    names += [name for slot in op.outputs.values() for name in slot]
                else:
                    names += self.written_outside(inner[0], depth + 1)
            self._written[index] = [
                name
                for name in dict.fromkeys(names)
                if name not in block.variables or name in self.weights
            ]
        return self._written[index]

    def stand_in(self, like: Type) -> Value:
        """A value for a variable that has none yet, which no valid program looks at."""
        b = self.builder
        shape = [dim if isinstance(dim, int) else 1 for dim in like.shape]
        dtype = like.dtype if like.dtype.onnx else F32
        if isinstance(like, ArrayType):
            value = b.create_array(dtype=dtype)
        else:
            value = b.full(shape=shape, dtype=dtype)
        value.type = type(like)(dtype, shape)
        self.unset.add(value)
        return value

    def _moves_without_computing(self, op: LegacyOp) -> bool:
        """Translate an op that copies an array, or that says or passes on that nothing is set."""
        if op.type == "assign_value" and _assigns_unset_mark(op):
            (name,) = op.outputs["Out"]
            self.write(name, self.stand_in(self.variable(name).type))
            return True
        source = self.values.get(op.inputs.get("X", [""])[0])
        if op.type == "assign_value" or source is None:
            return False
        if source not in self.unset:
            if not isinstance(source.type, ArrayType):
                return False
            source = self.builder.assign_array(source)
        self.write(op.outputs["Out"][0], source)
        return True

    def op(self, op: LegacyOp) -> None:
        moves = op.type in ("assign", "assign_value", "share_data") and "Out" in op.outputs
        if moves and self._moves_without_computing(op):
            return
        rule = _rule_for(op.type)
        if rule is None:
            needs_lod = op.type in _LOD_OPS or op.type.startswith(_LOD_PREFIXES)
            self.keep(op, dict(_NEEDS_LOD) if needs_lod else {})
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
                if not (name in self.weights and _is_frozen(op, name)):
                    self.write(name, value)

    def keep(self, op: LegacyOp, attrs: dict[str, str | None]) -> None:
        inputs = [self.values.get(name) for names in op.inputs.values() for name in names]
        kept = self.builder.insert(Op(f"legacy.{op.type}", inputs, attrs))
        for names in op.outputs.values():
            for name in names:
                self.write(name, kept.add_output(NO_TYPE))
