"""Computing an op in another element type, where the opset or ONNX Runtime lacks its own."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from oarlock.ir import DType, Graph, Op, Type, Value
from oarlock.ir.dtypes import DTYPES_BY_NAME
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.generated.kernels import KERNELS
from oarlock.opsets.versions import version_at

# For each element type: stand-ins that hold all its values, and then those that do not.
_STAND_INS = {
    "bool": ("u8 i32 i64 f32", ""),
    "i8": ("i32 i64 f32", ""),
    "u8": ("i32 i64 f32", ""),
    "i16": ("i32 i64 f32", ""),
    "u16": ("i32 i64 f32", ""),
    "i32": ("i64 f64", "f32"),
    "u32": ("i64 f64", ""),
    # Sizes, counts and indices, which is what int64 holds in a model, are exact in float64.
    "i64": ("f64", "f32"),
    "u64": ("", ""),
    "f16": ("f32", ""),
    "bf16": ("f32", ""),
    "f64": ("", "f32"),
}
_ANY_TYPE = frozenset(["Cast", "Identity", "If", "Loop"])
_VARIADIC = frozenset(["Concat", "Einsum", "Max", "Min", "SequenceConstruct", "Sum"])


@cache
def _accepted(name: str, opset: int) -> list[tuple[str, frozenset[DType]]]:
    """Each input's type variable, and the element types that both ONNX and ONNX Runtime take."""
    version, found = version_at(name, opset), []
    for variable, allowed in version.inputs:
        types = set(allowed.split())
        kernels = [row for row in KERNELS.get(name, ()) if row[2] == variable]
        if kernels:
            current = [row for row in kernels if row[0] <= version.since <= row[1]] or kernels[-1:]
            compiled = {short for row in current for short in row[3].split()}
            # A kernel may keep an older name for another variable, as QuantizeLinear's does at 23.
            if types & compiled:
                # ONNX Runtime itself runs a float16 op in float32 where it has no kernel.
                types &= {"f16", *compiled}
        elif name not in KERNELS:
            types &= {"f16", "f32"}
        found.append((variable, frozenset(DTYPES_BY_NAME[short] for short in types)))
    return found


class Plan(NamedTuple):
    """The element types to compute an op in."""

    stand_ins: dict[str, DType]  # by type variable
    variables: list[str]  # of each input
    inexact: bool
    impossible: DType | None


@cache
def _plan(name: str, dtypes: tuple[DType | None, ...], opset: int) -> Plan:
    slots = _accepted(name, opset)
    if name in _VARIADIC:
        slots = slots * len(dtypes)
    stand_ins, inexact, impossible = {}, False, None
    for (variable, types), dtype in zip(slots, dtypes):
        if dtype is not None and types and dtype not in types:
            exact, lossy = (
                [
                    DTYPES_BY_NAME[short]
                    for short in shorts.split()
                    if DTYPES_BY_NAME[short] in types
                ]
                for shorts in _STAND_INS.get(dtype.short, ("", ""))
            )
            if exact or lossy:
                stand_ins[variable] = (exact or lossy)[0]
                inexact = inexact or not exact
            else:
                impossible = dtype
    return Plan(stand_ins, [variable for variable, _ in slots], inexact, impossible)


def plan_types(op: Op, opset: int) -> Plan:
    if op.name in _ANY_TYPE:
        return Plan({}, [], False, None)
    dtypes = tuple(value and value.type.dtype for value in op.inputs)
    if op.name == "Resize" and opset < 11:
        dtypes, opset = dtypes[:1], 10  # Upsample takes what the first Resize does
    return _plan(op.name, dtypes, opset)


def widen_element_types(graph: Graph, opset: int) -> None:
    b, narrowed = OnnxBuilder(graph.body), set()
    for op in graph.body.walk():
        plan = plan_types(op, opset)
        if plan.stand_ins:
            _compute_in(b, op, plan, opset)
        if plan.inexact:
            narrowed.add(op.origin.op if op.origin else op.name)
    if narrowed:
        names = ", ".join(sorted(narrowed))
        graph.notes.append(f"ONNX Runtime has no wider kernel, so float32 is used within: {names}")


def _compute_in(b: OnnxBuilder, op: Op, plan: Plan, opset: int) -> None:
    b.origin = op.origin
    with b.at(op):
        for position, (variable, value) in enumerate(zip(plan.variables, op.inputs)):
            if value is not None and variable in plan.stand_ins:
                op.set_input(position, b.cast(value, plan.stand_ins[variable]))
    outputs = version_at(op.name, max(opset, 10) if op.name == "Resize" else opset).outputs
    with b.at(op.next):
        for position, old in enumerate(op.outputs):
            if stand_in := plan.stand_ins.get(outputs[min(position, len(outputs) - 1)]):
                op.outputs[position] = wide = Value(Type(stand_in, old.shape), "", op)
                back = b.Cast(wide, to=old.dtype)
                back.name = old.name
                old.replace_uses(back)
