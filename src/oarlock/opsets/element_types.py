"""Computing an op in another element type, where the opset or ONNX Runtime lacks its own."""

from __future__ import annotations

from functools import cache

from oarlock.errors import Problem, refusal
from oarlock.ir import F32, F64, I64, DType, Graph, Op, Type, Value
from oarlock.ir.dtypes import DTYPES_BY_NAME
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.generated.kernels import KERNELS
from oarlock.opsets.versions import version_at

# For each element type, the stand-ins to try, best first.
_STAND_INS = {
    "bool": "u8 i32 i64 f32",
    "i8": "i32 i64 f32",
    "u8": "i32 i64 f32",
    "i16": "i32 i64 f32",
    "u16": "i32 i64 f32",
    "i32": "i64 f64 f32",
    "u32": "i64 f64",
    "i64": "f64 f32",
    "u64": "i64",
    "f16": "f32",
    "bf16": "f32",
    "f32": "",
    "f64": "f32",
}
_ANY_TYPE = frozenset(["Cast", "Identity", "If", "Loop", "Shape", "Size"])


@cache
def _accepted(name: str, opset: int) -> list[tuple[str, frozenset[DType]]]:
    """Each input's type variable and usable element types."""
    version, found = version_at(name, opset), []
    for variable, allowed in version.inputs:
        types = set(allowed.split())
        rows = [
            r for r in KERNELS.get(name, ()) if r[0] <= version.since <= r[1] and r[2] == variable
        ]
        if rows:
            # ONNX Runtime itself runs float16 ops in float32 where it has no kernel.
            types &= {"f16", *(short for row in rows for short in row[3].split())}
        elif name not in KERNELS:
            types &= {"f16", "f32"}
        found.append((variable, frozenset(DTYPES_BY_NAME[short] for short in types)))
    return found


def widen_element_types(graph: Graph, opset: int) -> None:
    b, narrowed = OnnxBuilder(graph.body), set()
    for op in graph.body.walk():
        if op.name in _ANY_TYPE:
            continue
        slots = _accepted(op.name, opset)
        slots = slots + slots[-1:] * (len(op.inputs) - len(slots))
        chosen: dict[str, DType] = {}
        for (variable, types), value in zip(slots, op.inputs):
            if value is not None and types and value.type.dtype not in types:
                options = map(
                    DTYPES_BY_NAME.__getitem__, _STAND_INS.get(value.dtype.short, "").split()
                )
                stand_in = next((each for each in options if each in types), None)
                if stand_in is None:
                    origin = op.origin
                    place = origin.place(graph.source) if origin else graph.source
                    reason = f"{op.name} does not take {value.dtype.name} at opset {opset}"
                    raise refusal([Problem(origin.op if origin else op.name, reason, place)])
                chosen[variable] = stand_in
                if stand_in is F32 and value.dtype in (F64, I64):
                    narrowed.add(op.name)
        if chosen:
            _compute_in(b, op, [variable for variable, _ in slots], chosen, opset)
    if narrowed:
        graph.notes.append(
            f"computed in float32, for lack of wider kernels: {', '.join(sorted(narrowed))}"
        )


def _compute_in(
    b: OnnxBuilder, op: Op, variables: list[str], chosen: dict[str, DType], opset: int
) -> None:
    b.origin = op.origin
    with b.at(op):
        op.set_inputs(
            [v and b.cast(v, chosen.get(var, v.dtype)) for var, v in zip(variables, op.inputs)]
        )
    outputs = version_at(op.name, opset).outputs
    with b.at(op.next):
        for position, old in enumerate(op.outputs):
            variable = outputs[min(position, len(outputs) - 1)]
            if variable in chosen:
                op.outputs[position] = wide = Value(Type(chosen[variable], old.shape), "", op)
                back = b.Cast(wide, to=old.dtype)
                back.name = old.name
                old.replace_uses(back)
