"""Seeded inputs that make sense to real models, judged by their types, names and uses."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from oarlock.ir import Array, Graph, Type, Value

# Ops that pass integers on as they are.
_MOVING = frozenset(
    """assign builtin.combine builtin.slice builtin.split cast concat expand flatten reshape slice
    split split_with_num squeeze stack strided_slice tile transpose unsqueeze while""".split()
)


class Plan(NamedTuple):
    """What to take for the sizes that are free."""

    batch: int
    length: int
    height: int
    width: int
    past: int = 0  # how much longer a mask is: in a decoding step, it covers the cache too
    samples: int = 0  # the length of floats of rank 1 or 2, if they are a waveform
    positive: bool = False  # floats are, for logarithms and roots
    zeros: bool = False  # integers of unknown meaning are 0, not from 1 to 3


# In the order of trying. Sides are multiples of 32 for feature pyramids, or what is common for
# classifiers, text lines and detectors. Small comes first, since memory can grow with the square.
PLANS = (
    Plan(1, 16, 64, 96),
    Plan(1, 16, 224, 224, past=1),
    Plan(1, 16, 48, 320, past=16),
    Plan(1, 128, 32, 320, samples=8000),
    Plan(4, 4, 4, 4),
    Plan(1, 1, 1, 1),
    Plan(1, 16, 640, 640),
)


def variations(plan: Plan) -> list[Plan]:
    """For a second sample, of other sizes if the model takes them."""
    same = plan._replace(positive=True)
    batched = same._replace(batch=plan.batch + 1)
    resized = same._replace(length=plan.length + 5, height=plan.height + 32, width=plan.width + 64)
    return [resized._replace(batch=batched.batch), batched, resized, same]


def seeded_inputs(graph: Graph, types: Mapping[str, Type], plan: Plan) -> dict[str, Array]:
    """An array for each input in `types`. `graph` shows how they are used."""
    highest_rank = max((len(type.shape) for type in types.values()), default=0)
    shapes = {name: _shape(name, type, plan, highest_rank) for name, type in types.items()}
    largest = max(shapes.values(), key=lambda shape: (len(shape), np.prod(shape)), default=[])
    values = {value.name: value for value in graph.inputs}
    random = np.random.default_rng([plan.batch, plan.positive])
    return {
        name: np.asarray(
            _content(values[name], shapes[name], largest, plan, random), type.dtype.numpy
        )
        for name, type in types.items()
    }


def _shape(name: str, type: Type, plan: Plan, highest_rank: int) -> list[int]:
    rank = len(type.shape)
    usual = [plan.batch, *[plan.length] * (rank - 1)]
    if plan.samples and rank == highest_rank in (1, 2) and type.dtype.is_float:
        usual[-1] = plan.samples
    elif rank == highest_rank == 1:
        usual = [plan.length]
    elif "mask" in name.lower() and rank in (2, 3):
        usual[-1] += plan.past
    elif rank == 4 and type.shape[3] in (1, 3):
        usual[1:3] = plan.height, plan.width
    elif rank == 4 and not isinstance(type.shape[3], int):
        usual[1:] = 3, plan.height, plan.width
        if isinstance(channels := type.shape[1], int) and channels > 3:
            # Features or latents. Attention over an image's worth of them takes gigabytes.
            usual[2:] = (min(max(side // 4, 1), 56) for side in usual[2:])
    elif rank == 5:
        usual[3:] = min(plan.height, 224), min(plan.width, 224)
    return [dim if isinstance(dim, int) else size for dim, size in zip(type.shape, usual)]


def _content(
    input: Value, shape: list[int], largest: list[int], plan: Plan, random: np.random.Generator
) -> Array:
    """`largest` is the shape of the main input, which others may describe."""
    name, dtype = input.name.lower(), input.dtype
    if re.search("im(g|age)?_(shape|size|info)", name) and len(largest) == 4 and shape:
        return np.resize([*largest[2:], 1][: shape[-1]], shape)
    if "scale_factor" in name:
        return np.resize([0.5, 0.8], shape)
    if "mask" in name and shape:
        mask = np.ones(shape)
        mask[1:, ..., shape[-1] * 3 // 4 + 1 :] = 0  # all but the first of a batch are padded
        return mask
    if dtype.is_float:
        return random.uniform(0.1, 1, shape) if plan.positive else random.standard_normal(shape)
    if re.search("(^|_)len(gth)?s?($|_)", name) and len(largest) > 1:
        return np.resize([largest[1], max(1, largest[1] - 1)], shape)
    if rows := _table_rows(input):
        ids = random.integers(0, rows, shape)
        return np.sort(ids) if "box" in name and shape else ids  # left and top come first
    low, high = {"bool": (0, 2), "uint8": (0, 256)}.get(dtype.name, (1, 4))
    return random.integers(low, high, shape) * (low == 0 or not plan.zeros)


def _table_rows(ids: Value) -> int | None:
    """The size of the smallest embedding table that integers made from `ids` are looked up in."""
    rows, seen, pending = [], {ids}, [ids]
    while pending:
        for op in pending.pop().users:
            if op.name == "embedding" and isinstance(size := op[1].shape[0], int):
                rows.append(size)
            elif op.name in _MOVING:
                carried = [arg for region in op.regions for arg in region.args]
                pending += (new := {*op.outputs, *carried} - seen)
                seen |= new
    return min(rows, default=None)
