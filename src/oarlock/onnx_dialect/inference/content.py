"""Following shape arithmetic: the symbolic elements of short integer vectors."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import TypeAlias

from oarlock.ir import BOOL, I32, I64, Dim, Op
from oarlock.ir.dims import exact_quotient, is_nonnegative, product, static
from oarlock.onnx_dialect.inference.layout import sliced
from oarlock.onnx_dialect.inference.operands import LONGEST_CONTENT, at_most, content_of

Content: TypeAlias = "Sequence[Dim | None]"


def _divide(x: Dim, y: Dim) -> Dim | None:
    # Div truncates, which is floor division only where nothing is negative.
    if y != 0 and is_nonnegative(x) and is_nonnegative(y):
        return x // y
    return exact_quotient(x, y) if isinstance(y, int) else None


def _less(x: Dim, y: Dim) -> Dim | None:
    return 1 if at_most(x + 1, y) else 0 if at_most(y, x) else None


def _equal(x: Dim, y: Dim) -> Dim | None:
    return 1 if x == y else 0 if _less(x, y) or _less(y, x) else None


def _negated(truth: Dim | None) -> Dim | None:
    return None if truth is None else 1 - truth


_PAIRWISE: dict[str, Callable[[Dim, Dim], Dim | None]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mul": operator.mul,
    "Div": _divide,
    "Mod": lambda x, y: x - x // y * y if isinstance(y, int) and y > 0 else None,
    "Max": lambda x, y: y if at_most(x, y) else x if at_most(y, x) else None,
    "Min": lambda x, y: x if at_most(x, y) else y if at_most(y, x) else None,
    "Equal": _equal,
    "Less": _less,
    "Greater": lambda x, y: _less(y, x),
    "LessOrEqual": lambda x, y: _negated(_less(y, x)),
    "GreaterOrEqual": lambda x, y: _negated(_less(x, y)),
}
_UNCHANGED = frozenset(["Identity", "Reshape", "Squeeze", "Unsqueeze"])


def infer_content(op: Op) -> None:
    """Set what is known of the elements of `op`'s results."""
    type = op.outputs[0].type
    if len(type.shape) > 1 or type.dtype not in (I64, I32, BOOL) or not type.is_tensor:
        return
    content = _content(op)
    if content is None or len(content) > LONGEST_CONTENT:
        return
    lengths = static(value.shape[0] if value.shape else 1 for value in op.outputs)
    if lengths is not None and sum(lengths) == len(content):
        for value, length in zip(op.outputs, lengths):
            value.content, content = tuple(content[:length]), content[length:]


def _content(op: Op) -> Content | None:
    name = op.name
    if name == "Shape":
        return op[0].shape[op.attrs["start"] : op.attrs.get("end")]
    if name == "Size":
        return [product(op[0].shape)]
    operands = []
    for value in op.operands:
        if (content := content_of(value)) is None or not value.type.is_tensor:
            return None
        operands.append(content)
    if not operands:
        return None
    first = operands[0]
    if name in _UNCHANGED or name == "Split" or (name == "Cast" and _keeps_values(op)):
        return first
    if name == "Concat":
        return [entry for content in operands for entry in content]
    if name == "Neg":
        return [None if entry is None else -entry for entry in first]
    if name == "ReduceProd" and not op.attrs["noop_with_empty_axes"]:
        return [reduce(_skipping_unknown(operator.mul), [1, *first])]
    if name == "Gather" and (indices := static(operands[1])) is not None:
        return [first[i] if -len(first) <= i < len(first) else None for i in indices]
    if name == "Slice" and (bounds := static(c[0] for c in operands[1:] if c)):
        step = bounds[-1] if op.optional(4) else 1
        return [first[i] for i in sliced(bounds[0], bounds[1], step, len(first))]
    length = max(map(len, operands))
    rows = zip(*(content * length if len(content) == 1 else content for content in operands))
    if name == "Where":
        return [x if c == 1 or x == y else y if c == 0 else None for c, x, y in rows]
    if name in _PAIRWISE and not op.attrs.get("fmod"):
        return [reduce(_skipping_unknown(_PAIRWISE[name]), row) for row in rows]
    return None


def _keeps_values(cast: Op) -> bool:
    if cast.out.dtype is I32:
        return all(abs(n) < 2**31 for n in cast[0].content or () if isinstance(n, int))
    return cast.out.dtype is I64


def _skipping_unknown(
    function: Callable[[Dim, Dim], Dim | None],
) -> Callable[[Dim | None, Dim | None], Dim | None]:
    return lambda x, y: None if x is None or y is None else function(x, y)
