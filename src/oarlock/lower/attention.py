"""The fused ops of attention that Paddle's GPU builds save, composed from plain ones."""

from __future__ import annotations

import math

import numpy as np

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import F32, I64, Value
from oarlock.lower.fused import widened
from oarlock.lower.noise import uniform_noise
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def _hide_future(b: OnnxBuilder, scores: Value, lead: Value | int = 0) -> Value:
    """Mask the keys that are more than `lead` positions after each query."""
    queries, keys = (b.arange(size) for size in b.dims(scores)[-2:])
    future = b.Greater(keys, b.Add(b.unsqueeze(queries, [1]), lead))
    return b.Where(future, -math.inf, scores)


@lowers("fused_softmax_mask")
def fused_softmax_mask(b: OnnxBuilder, x: Value, mask: Value) -> Value:
    return b.Softmax(b.Add(x, b.cast(mask, x.dtype)), axis=-1)


@lowers("fused_softmax_mask_upper_triangle")
def fused_softmax_mask_upper_triangle(b: OnnxBuilder, X: Value) -> Value:
    return b.Softmax(_hide_future(b, X), axis=-1)


def _attend(
    b: OnnxBuilder,
    q: Value,
    k: Value,
    v: Value,
    *,
    mask: Value | None,
    lead: Value | None,
    scale: float | None,
    dropout: float,
) -> Value:
    """Attention over [batch, position, head, feature]; causal if there is a `lead`."""
    if not q.rank == k.rank == v.rank == 4:
        raise ShapeError("attention needs the axes [batch, position, head, feature]")
    dtype = q.dtype
    q, k, v = (widened(b, each) for each in (q, k, v))
    if k.shape[2] != q.shape[2]:
        heads = b.dim(q, 2)
        shared = b.Div(b.arange(heads), b.Div(heads, b.dim(k, 2)))
        k, v = b.Gather(k, shared, axis=2), b.Gather(v, shared, axis=2)
    factor = b.Div(1, b.Sqrt(b.cast(b.dim(q, 3), q.dtype))) if scale is None else scale
    scores = b.Mul(b.MatMul(b.transpose(q, [0, 2, 1, 3]), b.transpose(k, [0, 2, 3, 1])), factor)
    if mask is not None:
        scores = b.Add(scores, b.cast(mask, q.dtype))
    if lead is not None:
        scores = _hide_future(b, scores, lead)
    weights = b.Softmax(scores, axis=-1)
    if mask is not None or (lead is not None and ((known := lead.as_int()) is None or known < 0)):
        # A query that may see no key gives zeros.
        blind = b.Equal(b.ReduceMax(scores, [3], keepdims=True), -math.inf)
        weights = b.Where(blind, 0, weights)
    if dropout:
        kept = b.Greater(uniform_noise(b, weights, weights.dtype), dropout)
        weights = b.Where(kept, b.Div(weights, 1 - dropout), 0)
    out = b.MatMul(weights, b.transpose(v, [0, 2, 1, 3]))
    return b.cast(b.transpose(out, [0, 2, 1, 3]), dtype)


@lowers("flash_attn")
def flash_attn(
    b: OnnxBuilder,
    q: Value,
    k: Value,
    v: Value,
    attn_mask: Value | None,
    *,
    dropout: float,
    causal: bool,
    is_test: bool,
) -> Value:
    if causal and q.shape[1] != k.shape[1]:
        raise UnsupportedError(
            "queries and keys may differ in number, and Paddle's builds disagree on which keys"
            " a causal query sees then",
            cure="pass the mask as a tensor, or give both lengths one name with --input-shape",
        )
    lead = b.const(0) if causal else None
    dropout = 0 if is_test else dropout
    return _attend(b, q, k, v, mask=attn_mask, lead=lead, scale=None, dropout=dropout)


@lowers("memory_efficient_attention")
def memory_efficient_attention(
    b: OnnxBuilder,
    query: Value,
    key: Value,
    value: Value,
    bias: Value | None,
    cu_seqlens_q: Value | None,
    cu_seqlens_k: Value | None,
    causal_diagonal: Value | None,
    seqlen_k: Value | None,
    *,
    causal: bool,
    dropout_p: float,
    scale: float,
) -> Value:
    if cu_seqlens_q or cu_seqlens_k or seqlen_k:
        raise UnsupportedError(
            "it takes several sequences packed into one",
            cure="pad them into a batch, and pass the mask as a tensor",
        )
    lead = b.const(0) if causal else None
    if causal and causal_diagonal is not None:
        lead = b.reshape(b.cast(causal_diagonal, I64), [-1, 1, 1, 1])
    given = None if scale < 0 else scale
    return _attend(b, query, key, value, mask=bias, lead=lead, scale=given, dropout=dropout_p)


@lowers("fused_rotary_position_embedding")
def fused_rotary_position_embedding(
    b: OnnxBuilder,
    q: Value,
    k: Value | None,
    v: Value | None,
    sin: Value | None,
    cos: Value | None,
    position_ids: Value | None,
    *,
    use_neox_rotary_style: bool,
    time_major: bool,
    rotary_emb_base: float,
) -> list[Value | None]:
    dtype, features = widened(b, q).dtype, (q if sin is None or cos is None else sin).shape[-1]
    if not isinstance(features, int):
        raise UnsupportedError(
            "the number of rotated features is known only at run time",
            cure="fix it with --input-shape",
        )
    steps = position_ids or b.unsqueeze(b.arange(b.dim(q, 0 if time_major else 1)), [0])
    steps = b.unsqueeze(b.transpose(steps, [1, 0] if time_major else [0, 1]), [2])
    index = np.arange(features)
    if sin is None or cos is None:
        rates = b.const(rotary_emb_base ** -(index // 2 * 2 / features), F32)
        angles = b.Mul(b.unsqueeze(b.cast(steps, F32), [3]), rates)
        tables = [b.Sin(angles), b.Cos(angles)]
    else:
        tables = [b.Gather(b.reshape(each, [-1, features]), steps) for each in (sin, cos)]
    # Unlike elsewhere, "NeoX style" pairs neighbours here, and the other style pairs the halves.
    partners = index ^ 1 if use_neox_rotary_style else np.roll(index, features // 2)
    sines = b.Mul(b.cast(tables[0], dtype), np.sign(index - partners))
    cosines = b.cast(tables[1], dtype)

    def rotated(x: Value) -> Value:
        is_whole = x.shape[3] == features
        head = widened(b, x if is_whole else b.narrow(x, 3, 0, features))
        turned = b.Add(b.Mul(head, cosines), b.Mul(b.Gather(head, partners, axis=3), sines))
        turned = b.cast(turned, x.dtype)
        return turned if is_whole else b.Concat(turned, b.narrow(x, 3, features), axis=3)

    return [each and rotated(each) for each in (q, k, v)]
