"""How an opset spells an op: which attributes it has, and which inputs were once attributes."""

from __future__ import annotations

from oarlock.ir import Graph, Op
from oarlock.onnx_dialect.generated.signatures import SIGNATURES
from oarlock.opsets.generated.history import HISTORY
from oarlock.opsets.versions import version_at

# Earlier forms than this are not written yet.
_OLDEST_SPELLED = 13


def _axes_are_attribute_below(op: Op) -> int:
    return 18 if op.name.startswith("Reduce") and op.name != "ReduceSum" else 0


def lowest_opset(op: Op) -> int:
    defaults = {key: default for key, _, default in SIGNATURES[op.name][1]}
    set_attrs = {key for key, value in op.attrs.items() if value != defaults[key]}
    set_attrs -= {"num_outputs"}
    if op.name.endswith("Pool") and set(op.attrs.get("dilations", ())) == {1}:
        set_attrs -= {"dilations"}
    lowest = next(row[0] for row in HISTORY[op.name] if set_attrs <= {key for key, _ in row[3]})
    if (axes := op.optional(1)) and axes.data is None:
        lowest = max(lowest, _axes_are_attribute_below(op))
    if op.name == "Pad" and (op.optional(3) or op.attrs["mode"] == "wrap"):
        lowest = 19
    if op.attrs.get("reduction") in ("max", "min"):
        lowest = 18
    if op.name == "GridSample" and op[0].rank != 4:
        lowest = 20
    return max(lowest, _OLDEST_SPELLED)


def respell(graph: Graph, opset: int) -> None:
    for op in graph.body.walk():
        if opset < _axes_are_attribute_below(op) and (axes := op.optional(1)):
            op.attrs["axes"] = axes.as_ints() or None
            op.set_inputs(op.inputs[:1])
        if op.name == "GridSample" and opset < 20:
            op.attrs["mode"] = {"linear": "bilinear", "cubic": "bicubic"}.get(
                op.attrs["mode"], "nearest"
            )
        if op.name == "DFT" and opset < 20:
            op.attrs["axis"] = axis.as_int() if (axis := op.optional(2)) else op[0].rank - 2
            op.set_inputs(op.inputs[:2])
        has = version_at(op.name, opset).attrs
        op.attrs = {k: v for k, v in op.attrs.items() if k in has and v is not None and v != has[k]}
