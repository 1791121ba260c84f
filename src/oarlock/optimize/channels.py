"""Padding images with unused channels, up to counts that ONNX Runtime keeps in blocks."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from oarlock.ir import F32, Array, Graph, Op, Tensor, Type, Value, constant
from oarlock.ir.tensor import SMALL, computed
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.costs import ACTIVATIONS, BLOCK, in_blocks
from oarlock.optimize.weights import channels_of

_PER_CHANNEL = frozenset(f"{ACTIVATIONS}|AveragePool|GlobalAveragePool|MaxPool|Resize".split("|"))


@dataclass(eq=False)
class _Group:
    """Images that must number their channels alike."""

    channels: int
    images: list[Value]
    fixed: bool = False  # some op would notice the padding
    depthwise: bool = False
    real: Array = field(init=False)  # for each channel after padding, whether it is in use

    def wanted(self) -> int:
        """Blocked convolutions need a multiple of 4; pools and Concat need whole blocks."""
        count = self.channels
        if self.fixed or count <= (4 if self.depthwise else BLOCK):
            return count
        # A whole block, where even the narrower blocks of AVX2 would compute as many.
        return in_blocks(count, BLOCK if in_blocks(count, 8) == in_blocks(count) else 4)


def _is_image(value: Value) -> bool:
    return (
        value.type.is_tensor
        and value.dtype is F32
        and value.rank == 4
        and isinstance(value.shape[1], int)
        and value.shape[1] > 0
        and value.data is None
    )


def _owns_weights(op: Op) -> bool:
    return all(v.data and (v.only_user or v.data.size <= SMALL) for v in op.operands[1:])


def _is_depthwise(conv: Op) -> bool:
    return bool(1 < conv.attrs["group"] == conv[0].shape[1] == conv.out.shape[1])


def _followers(op: Op) -> list[list[Value]]:
    """The images that `op` can take or give padded, in sets that must be padded alike."""
    if op.name == "Shape":
        return [[op[0]]] if op.out.shape == (4,) and _is_image(op[0]) else []
    if len(op.outputs) != 1 or not op.operands or not _is_image(op.out):
        return []
    if op.name == "Concat":
        joins = op.attrs["axis"] == 1 and all(map(_is_image, op.operands))
        return [[image] for image in (*op.operands, op.out)] if joins else []
    if op.name in ("Add", "Mul"):
        images = [v for v in op.operands if v.as_number() is None]
    elif op.name in ("Conv", "BatchNormalization"):
        if not _owns_weights(op) or not _is_image(op[0]):
            return []
        if op.name == "Conv" and not _is_depthwise(op):
            return [[op[0]], [op.out]] if op.attrs["group"] == 1 else []
        images = [op[0]]
    elif op.name in _PER_CHANNEL and "axes" not in op.attrs:
        images = [op[0]]
    else:
        return []
    alike = all(_is_image(v) and v.shape[1] == op.out.shape[1] for v in images)
    return [[*images, op.out]] if alike else []


def _groups(ops: list[Op]) -> tuple[dict[Value, _Group], list[Op]]:
    """The group of each image, and the ops that can follow the padding."""
    groups: dict[Value, _Group] = {}
    followers: dict[Op, None] = {}
    for op in ops:
        for images in _followers(op):
            followers[op] = None
            for image in images:
                if image not in groups:
                    groups[image] = _Group(channels_of(image), [image])
            largest, *others = sorted({groups[v] for v in images}, key=lambda g: -len(g.images))
            for other in others:
                largest.images += other.images
                groups.update(dict.fromkeys(other.images, largest))
    for image, group in groups.items():
        group.fixed |= not all(op in followers for op in (image.op, *image.users))
        group.depthwise |= bool((conv := image.made_by("Conv")) and _is_depthwise(conv))
    return groups, list(followers)


def _lay_out(groups: dict[Value, _Group], joins: list[Op]) -> None:
    """Set each group's `real`. A Concat has the gaps of its parts, or they must have none."""
    parts: dict[_Group, list[list[_Group]]] = defaultdict(list)
    for join in joins:
        if len(join.inputs) > 1:
            parts[groups[join.out]].append([groups[image] for image in join.operands])
        else:
            groups[join[0]].fixed = groups[join.out].fixed = True
    by_size = sorted(set(groups.values()), key=lambda group: group.channels)
    for group in reversed(by_size):
        ways = parts.get(group, [])
        if group.fixed or len({tuple(part.channels for part in way) for way in ways}) > 1:
            for way in ways:
                for part in way:
                    part.fixed = True
    for group in by_size:
        masks = [np.concatenate([part.real for part in way]) for way in parts.get(group, [])]
        if any(not np.array_equal(mask, masks[0]) for mask in masks):
            group.fixed = True
            return _lay_out(groups, joins)
        group.real = masks[0] if masks else np.arange(group.wanted()) < group.channels


def _spread(weight: Value, masks: list[Array], fill: float = 0) -> Value:
    """`weight`, with `fill` in the unused channels of its first axes."""
    data = weight.data
    assert isinstance(data, Tensor)
    shape = (*map(len, masks), *data.shape[len(masks) :])
    if shape == data.shape:
        return weight

    def spread(array: Array) -> Array:
        padded = np.full(shape, fill, array.dtype)
        padded[np.ix_(*masks)] = array
        return padded

    return constant(computed(spread, data.dtype, shape, data), weight.name)


def _follow(b: OnnxBuilder, op: Op, given: Array, made: Array | None) -> None:
    extra = [0, int((~given).sum()), 0, 0]
    if op.name == "Shape":
        # Its users must go on seeing the old count.
        b.before = op.next
        old, users = op.out, list(op.out.users)
        content, old.content = old.content, None
        true = b.Sub(old, extra)
        true.content = content
        for user in users:
            user.set_inputs(true if value is old else value for value in user.inputs)
    elif op.name == "Resize" and op.optional(3):
        op.set_input(3, b.Add(op[3], extra))
    elif op.name == "BatchNormalization":
        op.set_inputs([op[0], *(_spread(vector, [given], 1) for vector in op.operands[1:])])
    elif op.name == "Conv" and made is not None:
        depthwise = op.attrs["group"] > 1
        weight = _spread(op[1], [made] if depthwise else [made, given])
        op.set_inputs([op[0], weight, *(_spread(bias, [made]) for bias in op.operands[2:])])
        op.attrs = op.attrs | {"group": len(made) if depthwise else 1}


def pad_channels(graph: Graph) -> list[Op]:
    """Add channels that zero filters write and zero filters read.

    Before:  Conv(Relu(Conv(x, w: [18, 8, 1, 1])), v: [8, 18, 3, 3])
    After:   Conv(Relu(Conv(x, w': [20, 8, 1, 1])), v': [8, 20, 3, 3])
    """
    ops = list(graph.body.walk())
    if not any(
        op.name == "Conv" and _is_image(op.out) and channels_of(op.out) % BLOCK for op in ops
    ):
        return []
    groups, followers = _groups(ops)
    _lay_out(groups, [op for op in followers if op.name == "Concat"])
    padded = {image: group.real for image, group in groups.items() if not group.real.all()}
    for image, real in padded.items():
        image.type = Type(F32, (image.shape[0], len(real), *image.shape[2:]))
    changed = [op for op in followers if op[0] in padded or op.out in padded]
    b = OnnxBuilder(graph.body)
    for op in changed:
        if op[0] in groups:
            b.before, b.origin = op, op.origin
            _follow(b, op, groups[op[0]].real, groups[op.out].real if op.out in groups else None)
    return [op for op in changed if op.name == "Conv"]
