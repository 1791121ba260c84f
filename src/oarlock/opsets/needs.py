"""The lowest opset in which an op can be spelled as it stands."""

from __future__ import annotations

from collections.abc import Callable

from oarlock.ir import BF16, ArrayType, Op
from oarlock.onnx_dialect.generated.signatures import SIGNATURES
from oarlock.opsets.generated.history import HISTORY
from oarlock.opsets.spelling import ONCE_ATTRIBUTES

# Attributes that need no opset of their own: dropped, or judged below.
_JUDGED_APART = {
    "Split": {"num_outputs"},
    "Resize": {"coordinate_transformation_mode", "nearest_mode", "cubic_coeff_a"},
    "RoiAlign": {"coordinate_transformation_mode"},
    "QuantizeLinear": {"axis"},
    "DequantizeLinear": {"axis"},
}


def _resize(op: Op) -> int:
    attrs, scales = op.attrs, op.optional(2)
    if attrs["coordinate_transformation_mode"] == "half_pixel_symmetric":
        return 19
    plain = attrs["mode"] == "linear" or (attrs["mode"], attrs["nearest_mode"]) == (
        "nearest",
        "floor",
    )
    factors = scales.array if scales else None
    # Earlier opsets leave open how positions round, except in whole upsampling.
    whole = factors is not None and bool((factors % 1 == 0).all())
    return 7 if plain and whole and attrs["coordinate_transformation_mode"] == "asymmetric" else 11


def _regions(op: Op) -> int:
    lowest = 0
    for region in op.regions:
        results = region.results
        for value in results:
            if isinstance(value.type, ArrayType):
                # The writer passes on what the region does not make through an Identity.
                made_here = value.op is not None and value.op.block is region
                lowest = max(lowest, 13 if made_here and results.count(value) == 1 else 14)
    if op.name == "If":
        then, otherwise = ([value.shape for value in region.results] for region in op.regions)
        lowest = max(lowest, 0 if then == otherwise else 11)
    return lowest


def _pad(op: Op) -> int:
    fill = op.optional(2)
    exact_as_attribute = op[0].dtype.itemsize < 8 or fill is None or fill.as_number() == 0
    return 0 if exact_as_attribute else 11


_BY_VALUE: dict[str, Callable[[Op], int]] = {
    "Cast": lambda op: 13 if BF16 in (op[0].dtype, op.out.dtype) else 0,
    "DequantizeLinear": lambda op: 13 if op[1].shape not in ((), (1,)) else 0,
    "QuantizeLinear": lambda op: 13 if op[1].shape not in ((), (1,)) else 0,
    "GridSample": lambda op: 20 if op[0].rank != 4 else 0,
    "Identity": lambda op: 14 if isinstance(op[0].type, ArrayType) else 0,
    "If": _regions,
    "Loop": _regions,
    "OneHot": lambda op: 11,  # earlier, a negative index gives no hot element
    "Pad": _pad,
    "Resize": _resize,
    "RoiAlign": lambda op: 16 if op.attrs["coordinate_transformation_mode"] == "half_pixel" else 0,
    "ScatterElements": lambda op: 18 if op.attrs["reduction"] in ("max", "min") else 0,
    "ScatterND": lambda op: 18 if op.attrs["reduction"] in ("max", "min") else 0,
    "Slice": lambda op: 10 if op.optional(4) else 0,
}


def lowest_opset(op: Op) -> int:
    name, attrs = op.name, op.attrs
    in_use = {
        key
        for key, _, default in SIGNATURES[name][1]
        if key in attrs and attrs[key] != default and key not in _JUDGED_APART.get(name, ())
    }
    if "dilations" in in_use and set(attrs["dilations"]) == {1}:
        in_use.remove("dilations")
    lowest: int = next(row[0] for row in HISTORY[name] if in_use <= {key for key, _ in row[3]})
    if name == "Resize" and lowest == 10:
        lowest = 0  # it was Upsample
    if name in _BY_VALUE:
        lowest = max(lowest, _BY_VALUE[name](op))
    if name in ONCE_ATTRIBUTES and any(value.data is None for value in op.operands[1:]):
        lowest = max(lowest, ONCE_ATTRIBUTES[name][0])
    return lowest
