"""The connectionist temporal classification loss."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import I64, Value
from oarlock.lower.axes import flat, positions
from oarlock.lower.cumulative import log_add_exp
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder

_IMPOSSIBLE = -1e30  # a finite log-probability, since -inf less -inf is NaN


@lowers("warpctc")
def warpctc(
    b: OnnxBuilder,
    logits: Value,
    label: Value,
    logits_length: Value | None,
    labels_length: Value | None,
    *,
    blank: int,
) -> list[Value]:
    """The forward recursion over the states: blank, first label, blank, second label..."""
    if logits_length is None or labels_length is None:
        raise UnsupportedError(
            "it reads LoD sequences, which ONNX does not have",
            cure="export it with padded inputs and their lengths",
        )
    steps, lengths = (
        b.unsqueeze(b.cast(flat(b, each), I64), [1]) for each in (logits_length, labels_length)
    )
    batch, dtype = b.dim(label, 0), logits.dtype
    label = b.Where(b.Less(positions(b, label, 1), lengths), b.cast(label, I64), blank)
    pairs = b.stack([b.full_like(label, blank), label], 2)
    pairs = b.reshape(pairs, [batch, b.Mul(b.dim(label, 1), 2)])
    states = b.Concat(pairs, b.full([batch, 1], blank, I64), axis=1)

    def shifted(x: Value, by: int, fill: float) -> Value:
        return b.narrow(b.Concat(b.full([batch, by], fill, x.dtype), x, axis=1), 1, 0, -by)

    is_label = b.Not(b.Equal(states, blank))
    repeats = b.And(is_label, b.Equal(states, shifted(states, 2, -1)))
    may_skip = b.And(is_label, b.Not(repeats))
    logs = b.LogSoftmax(logits, axis=2)

    def advance(step: Value, alpha: Value) -> list[Value]:
        skipped = b.Where(may_skip, shifted(alpha, 2, _IMPOSSIBLE), _IMPOSSIBLE)
        arrived = log_add_exp(b, log_add_exp(b, alpha, shifted(alpha, 1, _IMPOSSIBLE)), skipped)
        emitted = b.GatherElements(b.Gather(logs, step, axis=0), states, axis=1)
        return [b.Where(b.Less(step, steps), b.Max(b.Add(arrived, emitted), _IMPOSSIBLE), alpha)]

    start = shifted(b.full_like(states, _IMPOSSIBLE, dtype), 1, 0)
    (alpha,) = b.loop(advance, [start], count=b.dim(logits, 0))
    ends = log_add_exp(b, alpha, shifted(alpha, 1, _IMPOSSIBLE))
    loss = b.Neg(b.GatherElements(ends, b.Mul(lengths, 2), axis=1))
    # Paddle gives 0 where the labels cannot fit in the time.
    needed = b.Add(lengths, b.ReduceSum(b.cast(repeats, I64), [1]))
    return [b.Where(b.Greater(needed, steps), 0, loss)]
