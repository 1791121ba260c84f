"""Walking a pd_op graph and calling each op's lowering."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, TypeAlias

from oarlock.errors import InternalError, Problem, ShapeError, UnsupportedError, refusal
from oarlock.ir import I64, Block, DType, Graph, Op, Origin, Value, constant
from oarlock.ir.dims import UNKNOWN, fresh, static
from oarlock.ir.liveness import remove_dead_values
from oarlock.lower.registry import LOWERINGS, STRUCTURAL, Composite, has_lowering, lowers_structure
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opdefs import Argument, lookup

if TYPE_CHECKING:
    from oarlock.lower.loops import Nest


class Unavailable(NamedTuple):
    """A result that has no value. `reason` is None if that has been reported already."""

    reason: str | None


Lowered: TypeAlias = "Value | list[Any] | Composite | Unavailable"


class AlreadyReported(Exception):
    """An op fails because an earlier one did."""


def available(lowered: Lowered) -> Any:
    for member in lowered if type(lowered) is list else (lowered,):
        if isinstance(member, Unavailable):
            raise AlreadyReported if member.reason is None else UnsupportedError(member.reason)
    return lowered


def lower(graph: Graph) -> Graph:
    """The onnx graph that computes the same. One error lists every op that has none."""
    body = Block()
    lowerer = Lowerer(OnnxBuilder(body), graph.source)
    for arg in graph.inputs:
        shape = [
            fresh(f"{arg.name}_dim{i}") if d is UNKNOWN else d for i, d in enumerate(arg.shape)
        ]
        body.args.append(Value(type(arg.type)(arg.dtype, shape), arg.name))
        if arg.dtype.is_complex:
            reason = "ONNX runtimes have no complex tensors"
            cure = "take a real tensor and apply paddle.as_complex to it in the model"
            raise refusal([Problem(f"the input {arg.name}", reason, graph.source, cure=cure)])
    results = lowerer.block(graph.body, body.args)
    for name, result in zip(graph.output_names, results):
        if isinstance(result, Unavailable) and result.reason is None:
            continue
        if not isinstance(result, Value):
            kind = result.description if isinstance(result, Composite) else "lists"
            known = result.reason if isinstance(result, Unavailable) else None
            reason = known or f"{kind} cannot be outputs"
            advice = getattr(result, "cure_as_output", None)
            lowerer.problems.append(Problem(f"the output {name}", reason, graph.source, "", advice))
    if lowerer.problems:
        raise refusal(lowerer.problems)
    body.results = [result for result in results if isinstance(result, Value)]
    if lowerer.nest is not None:
        remove_dead_values(body)
    return graph.with_body(body)


class Lowerer:
    def __init__(self, builder: OnnxBuilder, source: str) -> None:
        self.b = builder
        self.source = source
        self.values: dict[Value, Lowered] = {}
        self.problems: list[Problem] = []
        self.nest: Nest | None = None  # of the latest loop

    def block(self, block: Block, args: Sequence[Lowered] = ()) -> list[Lowered]:
        """Lower a block's ops at the builder's place, and give its results."""
        self.values.update(zip(block.args, args, strict=True))
        outer = self.b.origin
        for op in block.ops:
            self.b.origin = op.origin
            try:
                self.op(op)
                continue
            except AlreadyReported:
                pass
            except UnsupportedError as error:
                self.report(op, error)
            except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError) as error:
                place = op.origin.place(self.source) if op.origin else self.source
                raise InternalError(
                    f"lowering {op.full_name} ({place}) failed: {error!r}"
                ) from error
            self.values.update(dict.fromkeys(op.outputs, Unavailable(None)))
        self.b.origin = outer
        return [self.value(value) for value in block.results]

    def report(self, op: Op, error: UnsupportedError) -> None:
        origin = op.origin or Origin(op.full_name, 0)
        definition = lookup(op.name)
        names = [each.name for each in definition.inputs] if definition else []
        operands = ", ".join(
            f"{name} is {lowered.type}"
            for name, value in zip(names, op.inputs)
            if value and isinstance(lowered := self.value(value), Value)
        )
        place = origin.place(self.source)
        self.problems.append(Problem(origin.op, error.cause, place, operands, error.cure))

    def value(self, value: Value) -> Lowered:
        if (lowered := self.values.get(value)) is None:
            assert value.data is not None, f"{value} is used before it is defined"
            if value.dtype.is_complex:
                from oarlock.lower.complex_values import complex_constant

                lowered = complex_constant(value.data)
            else:
                lowered = constant(value.data, value.name)
            self.values[value] = lowered
        return lowered

    def operand(self, value: Value) -> Any:
        """What `value` lowered to, which must be available."""
        return available(self.value(value))

    def op(self, op: Op) -> None:
        """Lower one op at the builder's place, or raise."""
        if not has_lowering(op.name):
            translated = op.attrs if op.name.startswith("legacy.") else {}
            raise UnsupportedError(
                translated.get("reason") or "oarlock does not know this op",
                cure=translated.get("cure") or "cut the model around it with --inputs or --outputs",
            )
        results = STRUCTURAL[op.name](self, op) if op.name in STRUCTURAL else self.call(op)
        for position, output in enumerate(op.outputs):
            if output.users:
                result = results[position] if position < len(results) else None
                if callable(result):
                    result = result()
                if result is None:
                    result = Unavailable(
                        f"it needs result {position} of {op.full_name}, which is internal to Paddle"
                    )
                elif isinstance(result, Value) and result.op is not None and not result.name:
                    result.name = output.name
                self.values[output] = result

    def call(self, op: Op) -> Sequence[Any]:
        definition = lookup(op.name)
        assert definition is not None
        irrelevant, attrs = definition.irrelevant, {}
        for name, value in op.attrs.items():
            if name not in definition.attrs:
                raise UnsupportedError(f"the attribute {name} is not known")
            if name not in irrelevant:
                attrs[name] = value
        if len(op.attrs) < len(definition.attrs):
            attrs = {k: v for k, v in definition.complete(attrs).items() if k not in irrelevant}
        inputs = [
            self.argument(argument, value)
            for argument, value in zip(definition.inputs, op.inputs, strict=True)
            if argument.name not in irrelevant
        ]
        kind = None
        for given in inputs:
            for member in given if type(given) is list else (given,):
                kind = _kind_of(member) if isinstance(member, Composite) else kind
        wanted = attrs.get("dtype")
        makes_complex = kind is None and isinstance(wanted, DType) and wanted.is_complex
        if makes_complex or (kind is not None and kind.__name__ == "Complex"):
            from oarlock.lower import complex_forms, complex_values  # noqa: F401  (registers them)

            kind = complex_values.Complex
        if (function := LOWERINGS.get((op.name, kind))) is None:
            raise UnsupportedError(
                f"it does not take {kind.description if kind else 'plain tensors'}"
            )
        results = function(self.b, *inputs, **attrs)
        is_single = len(definition.outputs) == 1 or isinstance(results, Value | Composite)
        return [results] if is_single else results

    def argument(self, argument: Argument, value: Value | None) -> Any:
        if value is None:
            if not argument.optional:
                raise ShapeError(f"the input {argument.name} is missing")
            return None
        lowered = self.operand(value)
        if argument.kind == "IntArray":
            if isinstance(lowered, Value) and lowered.rank == 1:
                return self.b.cast(lowered, I64)
            members = lowered if isinstance(lowered, list) else [lowered]
            # Paddle wants one element in each, so a size that is not known is 1.
            return self.b.vector(
                [self.b.reshape(v, [1]) if static(v.shape) is None else v for v in members]
            )
        if argument.kind == "Scalar" and isinstance(lowered, Value):
            return self.b.scalar(lowered)
        return lowered


def _kind_of(composite: Composite) -> type[Composite]:
    """The class that lowerings are registered on; its subclasses are forms of the same thing."""
    return next(each for each in type(composite).__mro__ if Composite in each.__bases__)


@lowers_structure("builtin.combine")
def combine(lowerer: Lowerer, op: Op) -> list[Any]:
    return [[lowerer.value(value) for value in op.operands]]


@lowers_structure("builtin.split")
def split(lowerer: Lowerer, op: Op) -> Any:
    return lowerer.operand(op[0])


@lowers_structure("builtin.slice")
def member(lowerer: Lowerer, op: Op) -> list[Any]:
    return [lowerer.operand(op[0])[op.attrs["index"]]]


@lowers_structure("builtin.unsaved")
def unsaved(lowerer: Lowerer, op: Op) -> list[Any]:
    return [Unavailable(f"it reads {op.attrs['name']}, whose value is not saved with the model")]


@lowers_structure("builtin.refused")
def refused(lowerer: Lowerer, op: Op) -> NoReturn:
    raise UnsupportedError(op.attrs["reason"], cure=op.attrs["cure"])


@lowers_structure("builtin.check")
def check(lowerer: Lowerer, op: Op) -> list[Any]:
    """ONNX cannot assert, but it cannot gather element 1 of a token that has only one."""
    b, (token, condition) = lowerer.b, map(lowerer.operand, op.operands)
    index = b.cast(b.Not(b.reshape(condition, [1])), I64)
    return [token if index.as_int() == 0 else b.Gather(token, index)]


@lowers_structure("builtin.after")
def after(lowerer: Lowerer, op: Op) -> list[Any]:
    """A value that cannot be had before a token, which holds 0."""
    b, (value, token) = lowerer.b, map(lowerer.operand, op.operands)
    if token.data is not None or not isinstance(value, Value):
        return [value]
    return [b.declare(b.Squeeze(b.Gather(b.Unsqueeze(value, [0]), token), [0]), value.shape)]
