"""Shape arithmetic: constants where they will do, and otherwise each size computed once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import groupby
from typing import cast

from oarlock.ir import I32, I64, Block, Dim, Graph, Op, Shape, Value
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.dims import static
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder


def constant_target(old: Shape, new: Shape) -> list[int] | None:
    """Reshape's spelling of `new` in numbers, 0 for a size that stays and -1 for what is left.

    Never both: beside a size that turns out to be 0, nothing tells what is left.
    """
    if 0 in new:
        return None
    free = [axis for axis, dim in enumerate(new) if not isinstance(dim, int)]
    stay = all(old[axis : axis + 1] == new[axis : axis + 1] for axis in free)
    if not stay and len(free) > 1:
        return None
    return [dim if isinstance(dim, int) else 0 if stay else -1 for dim in new]


def reshaped(b: OnnxBuilder, x: Value, shape: Shape, like: Value | None = None) -> Value | None:
    """`x` in that shape; None if it needs a size that `like`, or else `x`, does not have."""
    if x.shape == shape:
        return x
    if (target := constant_target(x.shape, shape)) is not None:
        return b.declare(b.Reshape(x, b.const(target, I64)), shape)
    like = like or x
    if not all(isinstance(dim, int) or dim in like.shape for dim in shape):
        return None
    places = {dim: axis for axis, dim in enumerate(like.shape)}
    parts: list[Value | int] = []
    for _, run in groupby(shape, lambda dim: isinstance(dim, int)):
        dims = list(run)
        parts += static(dims) or [b.Gather(b.Shape(like), [places[dim] for dim in dims])]
    return b.Reshape(x, parts, allowzero=True)


@rewrites("Reshape")
def reshape_by_constants(b: OnnxBuilder, op: Op) -> Value:
    """Give Reshape a constant shape, though sizes vary.

    Before:  Reshape(x: f32[n, t, 8], Concat(Slice(Shape(x), 0, 2), [2, 4]))
    After:   Reshape(x, [0, 0, 2, 4])
    """
    require(op[1].data is None, "the shape is a constant already")
    target = known(constant_target(op[0].shape, op.out.shape), "a size must be computed")
    return b.Reshape(op[0], b.const(target, I64))


def share_sizes(graph: Graph) -> None:
    """Take each size from where it is first known, however the model comes by it later.

    Before:  Range(0, Cast(Gather(Cast(Shape(Relu(x))), 1)), 1)
    After:   Range(0, Gather(Shape(x), 1), 1)
    """
    sizes = _Sizes(OnnxBuilder(graph.body))
    with sizes.b.at(graph.body.terminator.next):
        for value in graph.inputs:
            if value.type.is_tensor:
                sizes.b.Shape(value)
    sizes.share(graph.body)
    remove_dead_ops(graph.body)


def _sizes_in(value: Value) -> Shape | None:
    content = value.content
    if not content or value.data is not None or None in content or value.dtype not in (I32, I64):
        return None
    return cast(Shape, content)


class _Sizes:
    def __init__(self, b: OnnxBuilder) -> None:
        self.b = b
        self.holders: dict[Dim, Value] = {}  # the first value that has a size among its elements
        self.values: dict[Hashable, Value] = {}  # by element type, rank and elements

    def share(self, block: Block) -> None:
        outer_holders, outer_values = len(self.holders), len(self.values)
        for op in [*block.ops, block.terminator]:
            if op.outputs and all(map(self.can_spell, op.outputs)):
                continue  # its users spell it anew
            if any(value is not None and value.content for value in op.inputs):
                self.b.before, self.b.origin = op, op.origin
                op.set_inputs([value and self.shared(value) for value in op.inputs])
            for region in op.regions:
                self.share(region)
            for value in op.outputs:
                if dims := _sizes_in(value):
                    self.values.setdefault((value.dtype, value.rank, dims), value)
                    for dim in dims:
                        self.holders.setdefault(dim, value)
        while len(self.holders) > outer_holders:
            self.holders.popitem()
        while len(self.values) > outer_values:
            self.values.popitem()

    def can_spell(self, value: Value) -> bool:
        dims = _sizes_in(value)
        return dims is not None and all(isinstance(d, int) or d in self.holders for d in dims)

    def shared(self, value: Value) -> Value:
        if (dims := _sizes_in(value)) is None or not self.can_spell(value):
            return value

        def wide() -> Value:
            return self.vector(dims) if value.rank else self.taken(dims, 0)

        return self.once((value.dtype, value.rank, dims), lambda: self.b.cast(wide(), value.dtype))

    def vector(self, dims: Shape) -> Value:
        def joined() -> Value:
            runs = groupby(dims, lambda dim: None if isinstance(dim, int) else self.holders[dim])
            return self.b.vector([self.taken(tuple(run), 1) for _, run in runs])

        return self.once((I64, 1, dims), joined)

    def taken(self, dims: Sequence[Dim], rank: int) -> Value:
        """Numbers, or sizes that have one holder, as an int64 scalar or vector."""
        b = self.b
        if (numbers := static(dims)) is not None:
            return b.const(numbers if rank else numbers[0], I64)

        def gathered() -> Value:
            holder = self.holders[dims[0]]
            if not holder.rank:
                return b.vector([holder] * len(dims)) if rank else b.cast(holder, I64)
            indices = [(holder.content or ()).index(dim) for dim in dims]
            return b.cast(b.Gather(holder, indices if rank else indices[0]), I64)

        return self.once((I64, rank, dims), gathered)

    def once(self, key: Hashable, build: Callable[[], Value]) -> Value:
        if key not in self.values:
            self.values[key] = build()
        return self.values[key]
