"""Size arithmetic for lowerings, in forms that keep symbolic shapes known."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from oarlock.errors import ShapeError
from oarlock.ir import I64, Dim, Value
from oarlock.onnx_dialect import OnnxBuilder, Operand, content_of


def known(number: Value) -> Dim | None:
    """What is known of a one-element integer."""
    return (content_of(number) or (None,))[0]


def entries(b: OnnxBuilder, vector: Value, count: int | None = None) -> list[Value]:
    """The 0-d elements of a vector, of which there must be `count` if that is given."""
    (length,) = vector.shape
    if not isinstance(length, int):
        if count is None:
            raise ShapeError(
                "the length of a list of sizes or axes is known only at run time",
                cure="fix the length with --input-shape",
            )
        vector = b.Reshape(vector, [count])
    elif count not in (None, length):
        raise ShapeError(f"a list has {length} entries where {count} are needed")
    return b.elements(vector)


def size_product(b: OnnxBuilder, sizes: Sequence[Value]) -> Value:
    factors = [size for size in sizes if size.as_int() != 1]
    return reduce(b.Mul, factors) if factors else b.const(1)


def regroup(b: OnnxBuilder, x: Value, sizes: Operand) -> Value:
    """Reshape to sizes that mean themselves, with a constant target where 0 and -1 can spell it."""
    target = b.const(sizes, I64)
    content = content_of(target)
    if content is None or content == x.shape or 0 in content or 0 in x.shape:
        return b.reshape(x, target)
    spelled = [
        size if isinstance(size, int) else 0 if x.shape[axis : axis + 1] == (size,) else -1
        for axis, size in enumerate(content)
    ]
    # Next to a size that is 0 on some run, such as an empty batch, -1 would be undefined.
    if -1 in spelled and sum(size < 1 for size in spelled) > 1:
        return b.reshape(x, target)
    out = b.Reshape(x, spelled)
    return b.declare(out, [old if new is None else new for old, new in zip(out.shape, content)])


def merge_axes(b: OnnxBuilder, x: Value, start: int, stop: int) -> Value:
    """The axes from `start` up to `stop` as one."""
    if stop == start + 1:
        return x
    if x.rank > 2 and (start, stop) == (1, x.rank):
        return b.Flatten(x)
    sizes = b.dims(x)
    return regroup(b, x, [*sizes[:start], size_product(b, sizes[start:stop]), *sizes[stop:]])


def broadcast_to(b: OnnxBuilder, x: Value, sizes: Operand) -> Value:
    """Expand to exactly these sizes."""
    target = b.const(sizes, I64)
    content = content_of(target)
    if content == x.shape:
        return x
    out = b.Expand(x, target)
    if content is None or len(content) != out.rank:
        return out
    return b.declare(out, [old if new is None else new for old, new in zip(out.shape, content)])


def broadcast_together(b: OnnxBuilder, tensors: Sequence[Value]) -> list[Value]:
    widest = tensors[0]
    for other in tensors[1:]:
        if other.shape != widest.shape:
            widest = b.Expand(widest, b.Shape(other))
    return [broadcast_to(b, tensor, b.Shape(widest)) for tensor in tensors]


def with_rank(b: OnnxBuilder, x: Value, rank: int) -> Value:
    """`x` with leading axes of size 1 added or dropped."""
    return b.unsqueeze(b.squeeze(x, range(x.rank - rank)), range(rank - x.rank))
