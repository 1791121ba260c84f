"""`oarlock.ops`: a typed function for each pd_op."""

from tools.generators.pd_builder import identifier, signature
from tools.op_yaml import entries

OPERAND_TYPES = {
    "Tensor": "TensorLike",
    "Array": "Sequence[TensorLike]",
    "Tensor[]": "Sequence[TensorLike]",
    "Scalar": "TensorLike",
    "IntArray": "IntsLike",
}
HEADER = '''"""Generated from opdefs/*.yaml by tools/generate.py: a typed function for each pd_op.

Each computes on NumPy arrays, or adds its op to the active trace. An op with several results gives
a list, with None for any that only Paddle's own kernel has. No operand is ever changed.
"""

from __future__ import annotations

import builtins
from collections.abc import Sequence

from oarlock.tracing.apply import apply
from oarlock.tracing.eager import operation
from oarlock.tracing.values import DTypeLike, IntsLike, Tensor, TensorLike'''


def files() -> dict[str, str]:
    parts = [HEADER]
    for entry in entries():
        parameters, arguments = signature(entry, OPERAND_TYPES)
        result, body = "list[Tensor]", f"apply({arguments})"
        if len(entry["outputs"]) == 1 and entry["outputs"][0][1] == "Tensor":
            result, body = "Tensor", f"{body}[0]"
        elif len(entry["outputs"]) == 1:
            body = f"[*{body}[0]]"
        listed = ", ".join(parameters).replace("DType | str", "DTypeLike")
        parts.append(
            f"@operation\ndef {identifier(entry['op'])}({listed}) -> {result}:\n"
            f"    {entry['doc'].strip()!r}\n    return {body}"
        )
    return {"src/oarlock/ops.py": "\n\n\n".join(parts) + "\n"}
