"""Fused attention ops, against Paddle or, without a CPU kernel, their definitions."""

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oarlock.errors import UnsupportedError
from tests.scan.definitions import run_op
from tests.scan.harness import Row, scan_table
from tests.scan.strategies import FLOATS, arguments, opsets, tensors

SCORES = tensors(FLOATS, shape=[2, st.integers(1, 3), 32, 32])

test_softmax_masks = scan_table(
    Row(
        "fused_softmax_mask",
        paddle.incubate.softmax_mask_fuse,
        arguments(SCORES, lambda x: tensors(x.dtype, shape=[2, 1, 32, 32])),
    ),
)


def attention(q, k, v, mask, scale):
    k, v = (np.repeat(each, q.shape[2] // each.shape[2], 2) for each in (k, v))
    weights = np.exp(np.einsum("bqhf,bkhf->bhqk", q, k, dtype="float64") * scale + mask)
    weights /= np.maximum(weights.sum(-1, keepdims=True), 1e-300)
    return np.einsum("bhqk,bkhf->bqhf", weights, v)


def causal_mask(queries, keys, lead=0):
    return np.where(np.tri(queries, keys, lead), 0, -np.inf)


@given(x=SCORES, opset=opsets(since=9))
def test_softmax_over_the_lower_triangle(x, opset):
    (got,) = run_op("fused_softmax_mask_upper_triangle", [x], opset=opset)
    want = np.tril(np.exp(x))
    np.testing.assert_allclose(got, want / want.sum(-1, keepdims=True), atol=1e-6)


@given(
    dtype=st.sampled_from(["float32", "float16"]),
    key_heads=st.sampled_from([2, 4, 1]),
    masking=st.sampled_from(["tensor", "causal", "none"]),
    opset=opsets(since=11),
    data=st.data(),
)
def test_flash_attn(dtype, key_heads, masking, opset, data):
    q, k, v = (data.draw(tensors(dtype, shape=[2, 3, n, 8])) for n in (4, key_heads, key_heads))
    mask = None
    if masking == "tensor":
        mask = data.draw(tensors(dtype, shape=[2, 1, 3, 3], special=[-np.inf]))
        mask[0, 0, 0] = -np.inf
    attrs = {"causal": masking == "causal", "dropout": 0.5, "is_test": True}
    (got,) = run_op("flash_attn", [q, k, v, None, mask], opset=opset, **attrs)
    added = {"tensor": mask, "causal": causal_mask(3, 3), "none": 0}[masking]
    assert got.dtype == dtype
    tolerance = 4e-3 if dtype == "float16" else 1e-4
    np.testing.assert_allclose(got, attention(q, k, v, added, 8**-0.5), atol=tolerance)


def test_attention_dropout_keeps_the_mean():
    q, v = np.zeros((1, 64, 4, 2), "float32"), np.ones((1, 64, 4, 2), "float32")
    (got,) = run_op("flash_attn", [q, q, v, None, None], dropout=0.25)
    assert abs(got.mean() - 1) < 0.05 < np.ptp(got)


def test_causal_flash_attn_with_more_keys_is_refused():
    q, k = np.ones((1, 1, 2, 8), "float32"), np.ones((1, 5, 2, 8), "float32")
    with pytest.raises(UnsupportedError, match="may differ in number"):
        run_op("flash_attn", [q, k, k, None, None], causal=True)


@given(
    q=tensors(shape=[1, 3, 2, 8]),
    k=tensors(shape=[1, 5, 2, 8]),
    v=tensors(shape=[1, 5, 2, 4]),
    bias=tensors(shape=[1, 2, 3, 5]),
    lead=st.sampled_from([2, 0, None]),
    scale=st.sampled_from([-1, 0.2]),
)
def test_memory_efficient_attention(q, k, v, bias, lead, scale):
    diagonal = np.array([lead], "int32") if lead else None
    (got,) = run_op(
        "memory_efficient_attention",
        [q, k, v, bias, None, None, diagonal, None, -1, -1],
        causal=lead is not None,
        dropout_p=0,
        scale=scale,
        is_test=True,
    )
    mask = bias if lead is None else bias + causal_mask(3, 5, lead)
    want = attention(q, k, v, mask, 8**-0.5 if scale < 0 else scale)
    np.testing.assert_allclose(got, want, atol=1e-4)


@pytest.mark.parametrize("neighbours", [True, False])
@pytest.mark.parametrize("table_width", [None, 8, 4])
@given(
    q=tensors(shape=[2, 3, 2, 8]),
    positions=tensors("int64", shape=[2, 3], values=(0, 5)) | st.none(),
    time_major=st.booleans(),
)
def test_rotary_embedding(neighbours, table_width, q, positions, time_major):
    width, k = table_width or 8, q[:, :, :1] + 1
    angles = np.arange(6)[:, None] / 100 ** (np.arange(width) // 2 * 2 / width)
    tables = [None, None]
    if table_width:
        angles = angles + np.arange(width)
        tables = [f(angles).astype("float32").reshape(1, 6, 1, width) for f in (np.sin, np.cos)]
    angles = angles[np.arange(3)[None] if positions is None else positions][:, :, None]

    def layout(x):
        return x.swapaxes(0, 1).copy() if time_major else x

    def rotated(x):
        head, turned = x[..., :width], np.empty_like(x[..., :width])
        half = width // 2
        first, second = np.s_[::2, 1::2] if neighbours else np.s_[:half, half:]
        turned[..., first], turned[..., second] = -head[..., second], head[..., first]
        return np.concatenate([head * np.cos(angles) + turned * np.sin(angles), x[..., width:]], 3)

    got = run_op(
        "fused_rotary_position_embedding",
        [layout(q), layout(k), None, *tables, positions],
        results=2,
        use_neox_rotary_style=neighbours,
        time_major=time_major,
        rotary_emb_base=100,
    )
    for result, x in zip(got, (q, k), strict=True):
        np.testing.assert_allclose(result, layout(rotated(x)), atol=1e-4)
