"""Type and shape inference. A rule gives an op's result types, and may complete its attributes."""

from __future__ import annotations

from oarlock.ir import NO_TYPE, Block, Op, Type
from oarlock.onnx_dialect.generated.signatures import SIGNATURES
from oarlock.onnx_dialect.inference import layout, math, spatial  # noqa: F401  (register rules)
from oarlock.onnx_dialect.inference.content import infer_content
from oarlock.onnx_dialect.inference.operands import axis_of
from oarlock.onnx_dialect.inference.registry import RULES

# Their axis counts in another rank than that of the first input.
_OWN_AXIS = frozenset(
    ["ConcatFromSequence", "DequantizeLinear", "Flatten", "OneHot", "QuantizeLinear"]
)


def infer_types(op: Op) -> list[Type]:
    """Also leaves `axis` counted from the front, so that nothing later meets a negative one."""
    if "axis" in op.attrs and op.name not in _OWN_AXIS:
        op.attrs["axis"] = axis_of(op.attrs["axis"], op[0].rank)
    types = RULES[op.name](op)
    return [types] if isinstance(types, Type) else types


def complete_block(block: Block) -> None:
    """Give parsed ops the default attributes and the result types that the text leaves out."""
    for op in block.walk():
        defaults = {key: value for key, _, value in SIGNATURES[op.name][1] if value is not None}
        op.attrs = defaults | op.attrs
        if not op.regions:
            for value, type in zip(op.outputs, infer_types(op)):
                if value.type is NO_TYPE:
                    value.type = type
            infer_content(op)
