"""Reducing rows by segment, and passing messages along a graph's edges."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import I64, Value
from oarlock.lower.registry import lowers
from oarlock.lower.scatter import scatter_slices
from oarlock.lower.sizes import merge_axes
from oarlock.onnx_dialect import OnnxBuilder


def _vector(b: OnnxBuilder, index: Value) -> Value:
    return merge_axes(b, index, 0, index.rank)


def _pool(b: OnnxBuilder, rows: Value, groups: Value, count: Value, how: str) -> Value:
    """Reduce the rows of each of `count` groups. A group with no row gives 0."""
    if how not in ("SUM", "MEAN", "MAX", "MIN"):
        raise UnsupportedError(f"the reduction {how!r} is not known")
    zeros = b.full([count, *b.dims(rows)[1:]], 0, rows.dtype)
    if how in ("MAX", "MIN"):
        any_member = scatter_slices(b, zeros, 0, groups, rows)
        return scatter_slices(b, any_member, 0, groups, rows, how.lower())
    sums = scatter_slices(b, zeros, 0, groups, rows, "add")
    if how == "SUM":
        return sums
    sizes = scatter_slices(
        b, b.full([count], 0, I64), 0, groups, b.full_like(groups, 1, I64), "add"
    )
    return b.Div(sums, b.unsqueeze(b.cast(b.Max(sizes, 1), rows.dtype), range(1, rows.rank)))


def _receivers(b: OnnxBuilder, x: Value, out_size: Value) -> Value:
    wanted = b.scalar(out_size)
    if (fixed := wanted.as_int()) is not None:
        return wanted if fixed > 0 else b.dim(x, 0)
    return b.Where(b.Greater(wanted, 0), wanted, b.dim(x, 0))


def _message(b: OnnxBuilder, x: Value, y: Value, how: str) -> Value:
    """Combine two tensors with a row for each edge. The rows broadcast."""
    if how not in ("ADD", "MUL"):
        raise UnsupportedError(f"the message_op {how!r} is not known")
    rank = max(x.rank, y.rank)
    x, y = (b.unsqueeze(each, range(1, 1 + rank - each.rank)) for each in (x, y))
    return b.Add(x, y) if how == "ADD" else b.Mul(x, y)


@lowers("segment_pool")
def segment_pool(b: OnnxBuilder, x: Value, segment_ids: Value, *, pooltype: str) -> Value:
    ids = _vector(b, segment_ids)
    last = b.Gather(b.vector([-1, ids]), b.dim(ids, 0))
    return _pool(b, x, ids, b.Add(last, 1), pooltype)


@lowers("send_u_recv")
def send_u_recv(
    b: OnnxBuilder, x: Value, src_index: Value, dst_index: Value, out_size: Value, *, reduce_op: str
) -> Value:
    messages = b.Gather(x, _vector(b, src_index))
    return _pool(b, messages, _vector(b, dst_index), _receivers(b, x, out_size), reduce_op)


@lowers("send_ue_recv")
def send_ue_recv(
    b: OnnxBuilder,
    x: Value,
    y: Value,
    src_index: Value,
    dst_index: Value,
    out_size: Value,
    *,
    message_op: str,
    reduce_op: str,
) -> Value:
    messages = _message(b, b.Gather(x, _vector(b, src_index)), y, message_op)
    return _pool(b, messages, _vector(b, dst_index), _receivers(b, x, out_size), reduce_op)


@lowers("send_uv")
def send_uv(
    b: OnnxBuilder, x: Value, y: Value, src_index: Value, dst_index: Value, *, message_op: str
) -> Value:
    sources, targets = b.Gather(x, _vector(b, src_index)), b.Gather(y, _vector(b, dst_index))
    return _message(b, sources, targets, message_op)
