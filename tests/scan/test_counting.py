"""Distinct values, runs and histograms against Paddle."""

import paddle
from hypothesis import strategies as st

from tests.scan.harness import PIR, Row, legacy_op, scan_table
from tests.scan.strategies import FLOATS, INTS, NUMBERS, arguments, axes_of, like, tensors

FLAG = st.booleans()
REPEATING = tensors(NUMBERS, rank=(1, 3), size=(1, 4), values=(0, 1), step=1)
OPTIONS = {
    "return_inverse": FLAG,
    "return_counts": FLAG,
    "axis": lambda x: st.none() | axes_of(x),
    "dtype": st.sampled_from(INTS),
}
WEIGHTED = {"weight": lambda x, *_: st.none() | like(x, values=(1, 3)), "density": FLAG}

test_counting = scan_table(
    Row("unique", paddle.unique, arguments(REPEATING, return_index=FLAG, **OPTIONS), since=11),
    Row(
        "unique unsorted",
        lambda x: legacy_op("unique", {"X": x}, {"dtype": 2}, {"Out": x.dtype, "Index": "int32"}),
        tensors(NUMBERS, rank=1, size=(1, 9), step=2),
        since=11,
        only="legacy",
    ),
    Row("unique_consecutive", paddle.unique_consecutive, arguments(REPEATING, **OPTIONS), since=11),
    Row(
        "bincount",
        paddle.bincount,
        arguments(
            tensors(INTS, rank=1, size=(1, 9), values=(0, 6)),
            lambda x: st.none() | like(x, NUMBERS),
            st.integers(0, 9),
        ),
        since=16,
    ),
    Row(
        "histogram",
        paddle.histogram,
        arguments(
            tensors((*FLOATS, *INTS), size=(1, 5), step=0.25),
            st.integers(1, 9),
            st.sampled_from([0, -3]),
            st.sampled_from([0, 2]),
            **(WEIGHTED if PIR else {}),
        ),
        since=16,
    ),
)
