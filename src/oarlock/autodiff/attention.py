"""Gradients of the fused ops of attention."""

from __future__ import annotations

import math

import numpy as np

from oarlock.autodiff.activation import softmax
from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Again, Grads, composition, gradient
from oarlock.errors import UnsupportedError
from oarlock.ir import Value, constant


@gradient("fused_softmax_mask", broadcasts=True)
def fused_softmax_mask(b: RuleBuilder, out: Value, out_grad: Value) -> Grads:
    return (softmax(b, out, out_grad, axis=-1),) * 2


@gradient("fused_softmax_mask_upper_triangle")
def fused_softmax_mask_upper_triangle(b: RuleBuilder, Out: Value, Out_grad: Value) -> Value:
    return softmax(b, Out, Out_grad, axis=-1)


@composition("flash_attn")
def flash_attn(
    b: RuleBuilder,
    q: Value,
    k: Value,
    v: Value,
    attn_mask: Value | None,
    *,
    dropout: float,
    causal: bool,
    is_test: bool = False,
    scale: float = -1,
) -> Value:
    if dropout and not is_test:
        raise UnsupportedError("it drops values at random", cure="call model.eval() before saving")
    heads = b.dim(q, 2)
    shared = b.quotient(b.positions(heads), b.quotient(heads, b.dim(k, 2)))
    if k.shape[2] != q.shape[2]:
        k, v = (b.index_select(each, shared, axis=2) for each in (k, v))
    q, k, v = (b.move_axis(each, 2, 1) for each in (q, k, v))
    factor = b.rsqrt(b.to(b.dim(q, 3), q.dtype)) if scale < 0 else scale
    scores = b.plus(b.mul(b.matmul(q, k, transpose_y=True), factor), attn_mask or 0)
    if causal:
        queries, keys = (b.positions(b.dim(each, 2)) for each in (q, k))
        scores = b.unless(b.gt(keys, b.with_axes(queries, [1])), scores, -math.inf)
    # A query that may see no key gives zeros.
    is_blind = b.all(b.eq(scores, -math.inf), axis=[3], keepdim=True)
    weights = b.unless(is_blind, b.softmax(b.unless(is_blind, scores)))
    return b.move_axis(b.matmul(weights, v), 1, 2)


@composition("memory_efficient_attention")
def memory_efficient_attention(
    b: RuleBuilder,
    query: Value,
    key: Value,
    value: Value,
    bias: Value | None,
    causal_diagonal: Value | None,
    *,
    causal: bool,
    dropout_p: float,
    scale: float,
) -> Value:
    if causal and causal_diagonal:
        raise UnsupportedError("oarlock has no gradient rule for it with a causal_diagonal")
    return flash_attn(b, query, key, value, bias, dropout=dropout_p, causal=causal, scale=scale)


@gradient("fused_rotary_position_embedding")
def fused_rotary_position_embedding(
    b: RuleBuilder,
    again: Again,
    out_q_grad: Value | None = None,
    out_k_grad: Value | None = None,
    out_v_grad: Value | None = None,
    *,
    sin: Value | None,
    use_neox_rotary_style: bool,
) -> Grads:
    """A feature is made of itself and a partner; the op shows the weights when given stripes."""

    def turned_back(grad: Value) -> Value:
        features, rotated = grad.shape[3], (sin or grad).shape[-1]
        if not (isinstance(features, int) and isinstance(rotated, int)):
            raise UnsupportedError("the number of features is known only at run time")
        index = np.arange(features)
        partners = index.copy()
        partners[:rotated] = (
            index[:rotated] ^ 1 if use_neox_rotary_style else np.roll(index[:rotated], rotated // 2)
        )
        terms = []
        for stripe in (index < partners, index >= partners):
            mask = constant(stripe.astype(grad.dtype.numpy))
            shares = b.mul(grad, again(q=b.spread(mask, grad), k=None, v=None))
            crossed = b.mul(b.index_select(shares, partners, axis=3), constant(index != partners))
            terms.append(b.mul(b.plus(shares, crossed), mask))
        return b.plus(*terms)

    return tuple(grad and turned_back(grad) for grad in (out_q_grad, out_k_grad, out_v_grad))
