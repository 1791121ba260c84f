"""Reading by indices and masks, against Paddle."""

import numpy as np
import paddle
import paddle.nn.functional as F
from hypothesis import strategies as st

from tests.scan.harness import PIR, Row, legacy_op, parameter, scan_table
from tests.scan.strategies import INTS, NUMBERS, arguments, axes_of, like, tensors
from tests.scan.tensor_arguments import FIXED_LISTS, coordinates_of, indices_of, number_or_tensor

SOME = tensors(NUMBERS, rank=(1, 4), size=(1, 4))
TABLE = tensors(shape=(6, 3))
PADDING = st.sampled_from([None, 0, 2, -1])


@st.composite
def gathers(draw):
    x = draw(SOME)
    axis = draw(st.integers(0, x.ndim - 1))
    index = draw(indices_of(x, axis, shape=draw(st.sampled_from([(), (1,), (5,), (3, 1)]))))
    return x, index, draw(number_or_tensor(axis))


def embed_saved(ids, padding, zeroed):
    table = np.arange(1, 19, dtype=np.float32).reshape(6, 3)
    table[padding] *= not zeroed
    return F.embedding(ids, parameter(table), padding)


test_indexing = scan_table(
    Row("gather", paddle.gather, gathers(), 14, **FIXED_LISTS),
    Row("gather_nd", paddle.gather_nd, arguments(SOME, coordinates_of), 11, **FIXED_LISTS),
    Row(
        "index_select",
        lambda x, axis, index: paddle.index_select(x, index, axis),
        arguments(SOME, axes_of, lambda x, axis: indices_of(x, axis, rank=1, negative=PIR)),
    ),
    Row(
        "index_sample",
        paddle.index_sample,
        arguments(
            tensors(NUMBERS, rank=2, size=(1, 4)),
            lambda x: indices_of(x, 1, shape=(len(x), st.integers(1, 6))),
        ),
        11,
    ),
    Row(
        "take_along_axis",
        lambda x, axis, index, broadcast: paddle.take_along_axis(x, index, axis, broadcast),
        arguments(
            SOME,
            axes_of,
            lambda x, axis: indices_of(
                x, axis, shape=[st.sampled_from([1, n]) for n in x.shape], negative=PIR
            ),
            st.booleans(),
        ),
        11,
        dynamic=False,
    ),
    Row(
        "masked_select",
        paddle.masked_select,
        arguments(tensors(NUMBERS), lambda x: like(x, "bool") | tensors("bool", shape=x.shape[1:])),
        9,
    ),
    Row(
        "multiplex",
        lambda x, y, index: paddle.multiplex([x, y], index),
        arguments(
            tensors(NUMBERS, rank=(2, 3), size=(1, 4)),
            like,
            lambda x, _: tensors(INTS, shape=(len(x), 1), values=(0, 1)),
        ),
        11,
    ),
    Row(
        ("embedding", "lookup_table_v2"),
        F.embedding,
        arguments(tensors(INTS, rank=(1, 3), values=(0, 5)), TABLE, PADDING),
        9,
        dynamic=False,
    ),
    Row(
        "embedding saved",
        embed_saved,
        arguments(tensors(INTS, rank=2, size=4, values=(0, 5)), st.integers(0, 5), st.booleans()),
        9,
    ),
    Row(
        "lookup_table",
        lambda ids, table, padding: legacy_op(
            "lookup_table", {"W": table, "Ids": ids}, {"padding_idx": padding}
        ),
        arguments(tensors("int64", shape=(2, 4, 1), values=(0, 5)), TABLE, st.integers(-1, 2)),
        9,
        only="legacy",
    ),
    Row(
        "shard_index",
        paddle.shard_index,
        arguments(tensors(INTS, shape=(9, 1), values=(0, 19)), 20, 3, st.integers(0, 2), -2),
        9,
    ),
)
