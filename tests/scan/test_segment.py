"""Segment reductions and message passing, against Paddle."""

import numpy as np
from hypothesis import strategies as st
from paddle import geometric

from tests.scan.harness import Row, scan_table
from tests.scan.strategies import INTS, NUMBERS, arguments, like, tensors

NODES = tensors(NUMBERS, shape=st.sampled_from([(5,), (5, 3), (5, 2, 3)]))
ENDS = tensors(INTS, shape=[7], values=(0, 4)).flatmap(
    lambda sources: st.tuples(st.just(sources), like(sources, values=(0, 4)))
)
REDUCTIONS = st.sampled_from(["sum", "mean", "max", "min"])
MESSAGES = st.sampled_from(["add", "sub", "mul"])
SIZES = st.sampled_from([None, 0, 6, np.array([7], np.int32), np.array([-1], np.int32)])


def rows_for(count):
    return lambda x: tensors(x.dtype, shape=st.sampled_from([(count,), (count, 3), (count, 2, 1)]))


test_segment = scan_table(
    Row(
        "segment_pool",
        lambda x, ids, how: getattr(geometric, f"segment_{how}")(x, ids),
        arguments(NODES, tensors(INTS, shape=[5], values=(0, 4)).map(np.sort), REDUCTIONS),
        11,
    ),
    Row(
        ("send_u_recv", "graph_send_recv"),
        geometric.send_u_recv,
        arguments(NODES, ENDS, REDUCTIONS, SIZES),
        11,
    ),
    Row(
        ("send_ue_recv", "graph_send_ue_recv"),
        geometric.send_ue_recv,
        arguments(NODES, rows_for(7), ENDS, MESSAGES, REDUCTIONS, SIZES),
        11,
    ),
    Row(
        ("send_uv", "graph_send_uv"),
        geometric.send_uv,
        arguments(NODES, rows_for(5), ENDS, MESSAGES),
    ),
)
