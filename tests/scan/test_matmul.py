"""Products of matrices and vectors against Paddle."""

import numpy as np
import paddle
import paddle.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import Row, assert_matches_paddle, legacy_only, legacy_op, scan_table
from tests.scan.strategies import FLOATS, NUMBERS, arguments, floats, opsets, tensors


@st.composite
def operands(draw, *patterns, dtype=FLOATS):
    """An array for each pattern. A letter is one size throughout, and a digit is itself."""
    kind = draw(st.sampled_from(dtype))
    letters = sorted(set("".join(patterns)))
    sizes = {c: int(c) if c.isdigit() else draw(st.integers(1, 4)) for c in letters}
    return tuple(draw(tensors(kind, shape=[sizes[c] for c in each])) for each in patterns)


def any_of(*choices, **options):
    return st.one_of([operands(*choice.split(","), **options) for choice in choices])


FACTORS = {"alpha": floats(-2, 2), "beta": floats(-2, 2)}

test_products = scan_table(
    Row("bmm", paddle.bmm, operands("bij", "bjk")),
    Row("mv", paddle.mv, operands("ij", "j")),
    Row("dot", paddle.dot, any_of("i,i", "bi,bi", dtype=NUMBERS)),
    Row("addmm", paddle.addmm, arguments(any_of("ik,ij,jk", "1k,ij,jk", "k,ij,jk"), **FACTORS)),
    Row(
        "baddbmm",
        lambda *a, **k: paddle.baddbmm(*a, **k),
        arguments(any_of("bik,bij,bjk", "11k,bij,bjk"), **FACTORS),
        only="pir",
    ),
    Row("multi_dot", lambda *x: paddle.linalg.multi_dot(x), any_of("ij,jk,kl", "j,jk,k", "ij,j")),
    Row("bilinear", F.bilinear, any_of("bi,bj,kij", "bi,bj,kij,1k")),
    Row("kron", paddle.kron, any_of("ij,kl", "i,jkl", "ijk,l", dtype=NUMBERS)),
    Row("cross", paddle.cross, any_of("3i,3i", "i3,i3", "ij3,ij3", dtype=NUMBERS), since=11),
    Row("cross", lambda x, y: paddle.cross(x, y, -1), operands("33", "33")),
)

SHAPES = ["ij,jk", "j,j", "j,bjk", "bij,j", "bij,jk", "ij,bjk", "bij,bjk"]


def flipped(x, flip):
    return x.swapaxes(-1, -2).copy() if flip and x.ndim > 1 else x


@given(
    xy=any_of(*SHAPES, "a1ij,bjk", dtype=NUMBERS),
    flips=st.tuples(st.booleans(), st.booleans()),
    opset=opsets(),
)
def test_matmul(xy, flips, opset):
    assert_matches_paddle(paddle.matmul, *map(flipped, xy, flips), *flips, opset=opset, since=9)


@legacy_only
@given(xy=any_of(*SHAPES), flips=st.tuples(st.booleans(), st.booleans()), alpha=floats(0, 2))
def test_legacy_matmul(xy, flips, alpha):
    attrs = {"transpose_X": flips[0], "transpose_Y": flips[1], "alpha": alpha}
    assert_matches_paddle(
        lambda x, y: legacy_op("matmul", {"X": x, "Y": y}, attrs, {"Out": xy[0].dtype.name}),
        *map(flipped, xy, flips),
        dynamic=False,
    )


@legacy_only
@given(
    case=st.sampled_from(
        [("ij,jk", 1, 1), ("bij,jk", 2, 1), ("b23,6k", 1, 1), ("bi6,23kl", 2, 2), ("ij,jkl", 1, 1)]
    ),
    data=st.data(),
)
def test_mul(case, data):
    xy = data.draw(any_of(case[0]))
    attrs = {"x_num_col_dims": case[1], "y_num_col_dims": case[2]}
    assert_matches_paddle(
        lambda x, y: legacy_op("mul", {"X": x, "Y": y}, attrs, {"Out": xy[0].dtype.name}), *xy
    )


@legacy_only
@given(
    case=st.sampled_from([("ij,jk,k", 1), ("bij,jk,1k", 2), ("b23,6k", 1)]),
    activation=st.sampled_from(["", "relu"]),
    data=st.data(),
)
def test_fc(case, activation, data):
    attrs = {"in_num_col_dims": case[1], "activation_type": activation}

    def connect(*inputs):
        return legacy_op("fc", dict(zip(["Input", "W", "Bias"], inputs)), attrs, {"Out": "float32"})

    assert_matches_paddle(connect, *data.draw(any_of(case[0], dtype=["float32"])), dynamic=[(0,)])


def test_transposed_matrices_times_a_vector():
    x, vector = np.arange(24, dtype="f").reshape(2, 3, 4), np.arange(3, dtype="f")
    assert_matches_paddle(lambda t, v: paddle.matmul(t.transpose([0, 2, 1]), v), x, vector)
