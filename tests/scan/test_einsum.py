"""Einstein summation against Paddle."""

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import assert_matches_paddle
from tests.scan.strategies import opsets
from tests.scan.test_matmul import operands


@given(
    terms=st.lists(st.text("ijkl", min_size=1, max_size=3), min_size=1, max_size=3),
    opset=opsets(),
    data=st.data(),
)
def test_einsum(terms, opset, data):
    labels = data.draw(st.permutations(sorted(set("".join(terms)))))
    output = "".join(labels[: data.draw(st.integers(0, len(labels)))])
    equation = ",".join(terms) + data.draw(st.sampled_from(["", f"->{output}", f"->{output}"]))
    arrays = data.draw(operands(*terms))
    assert_matches_paddle(lambda *x: paddle.einsum(equation, *x), *arrays, opset=opset, since=11)


@pytest.mark.parametrize(
    ("equation", "shapes"),
    [
        ("...ij,...jk->...ik", [(2, 1, 3, 4), (5, 4, 2)]),
        ("i...,i...", [(3, 2), (3, 2)]),
        ("bqc,bchw->bqhw", [(2, 3, 4), (2, 4, 2, 3)]),
        ("i->ii", [(3,)]),
        ("iji->j", [(3, 2, 3)]),
    ],
)
def test_equations(equation, shapes):
    arrays = [np.random.default_rng(0).random(shape, "f") for shape in shapes]
    assert_matches_paddle(lambda *x: paddle.einsum(equation, *x), *arrays)
