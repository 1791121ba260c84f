"""Tracing the best sequences back through a lattice."""

from __future__ import annotations

from typing import Any

from oarlock.ir import I64, Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def _reversed(b: OnnxBuilder, x: Value) -> Value:
    length = b.dim(x, 0)
    return b.Gather(x, b.Sub(b.Sub(length, 1), b.arange(length)))


@lowers("viterbi_decode")
def viterbi_decode(
    b: OnnxBuilder,
    potentials: Value,
    transition_params: Value,
    lengths: Value,
    *,
    include_bos_eos_tag: bool,
) -> list[Any]:
    lengths = b.Reshape(b.cast(lengths, I64), [-1, 1])
    longest = b.ReduceMax(lengths, keepdims=0)
    last = b.Sub(lengths, 1)

    def closed(scores: Value, time: Value | int) -> Value:
        """Add the score of stopping, for the sequences that end at `time`."""
        if not include_bos_eos_tag:
            return scores
        stopping = b.Gather(transition_params, b.Sub(b.dim(transition_params, 0), 2))
        return b.Where(b.Equal(last, time), b.Add(scores, stopping), scores)

    def forward(time: Value, scores: Value) -> list[Value]:
        """Step 0 changes nothing. It is run so that there is a history, of a known shape."""
        moves = b.Add(b.Unsqueeze(scores, [2]), transition_params)
        best = b.Add(b.ReduceMax(moves, [1], keepdims=0), b.Gather(potentials, time, axis=1))
        is_active = b.And(b.Less(0, time), b.Less(time, lengths))
        scores = b.declare(closed(b.Where(is_active, best, scores), time), first.shape)
        return [scores, b.ArgMax(moves, axis=1, keepdims=0)]

    first = b.Gather(potentials, 0, axis=1)
    if include_bos_eos_tag:
        starting = b.Gather(transition_params, b.Sub(b.dim(transition_params, 0), 1))
        first = b.Add(first, starting)
    scores, history = b.loop(forward, [first], count=longest)

    def backward(step: Value, tag: Value) -> list[Value]:
        time = b.Sub(b.Sub(longest, 1), step)
        is_within = b.Less(time, lengths)
        earlier = b.GatherElements(b.Gather(history, time), tag, axis=1)
        return [b.Where(is_within, earlier, tag), b.Squeeze(b.Where(is_within, tag, 0), [1])]

    def path() -> Value:
        _, tags = b.loop(backward, [b.ArgMax(scores, axis=1, keepdims=1)], count=longest)
        return b.Transpose(_reversed(b, tags), perm=[1, 0])

    return [b.ReduceMax(scores, [1], keepdims=0), path]


@lowers("gather_tree")
def gather_tree(b: OnnxBuilder, ids: Value, parents: Value) -> Value:
    steps = b.dim(ids, 0)

    def back(step: Value, beams: Value) -> list[Value]:
        time = b.Sub(b.Sub(steps, 1), step)
        return [b.GatherElements(b.Gather(x, time), beams, axis=1) for x in (parents, ids)]

    beams = b.Expand(b.arange(b.dim(ids, 2), parents.dtype), b.dims(ids)[1:])
    _, traced = b.loop(back, [beams], count=steps)
    return b.declare(_reversed(b, traced), ids.shape)
