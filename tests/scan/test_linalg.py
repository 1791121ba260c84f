"""Linear algebra against Paddle."""

from functools import partial

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from paddle import linalg

from tests.scan.harness import Row, assert_matches_paddle, scan_table
from tests.scan.strategies import FLOATS, arguments, opsets, shapes, tensors

FLAGS = st.booleans()
SIDES = st.sampled_from([3, 5, 2, 6, 1, 4])


@st.composite
def matrices(draw, *, square=False, deficient=False):
    """A batch whose singular values are distinct and from 1 to 3, or partly 0 if `deficient`."""
    rows = draw(SIDES)
    shape = [*draw(shapes((0, 2), (1, 3))), rows, rows if square else draw(SIDES)]
    x = draw(tensors(FLOATS, shape=shape))
    u, s, vh = np.linalg.svd(x.astype("float64"), full_matrices=False)
    s = np.linspace(3, 1, s.shape[-1])
    if deficient:
        s[draw(st.integers(1, len(s))) :] = 0
    return (u * s @ vh).astype(x.dtype)


SQUARE = matrices(square=True)
# One triangle is that of a positive definite matrix, and so is the other, of another one.
DOMINANT = SQUARE.map(lambda x: x + 8 * np.eye(x.shape[-1], dtype=x.dtype))


@st.composite
def right_sides(draw, x, *_, broadcast=True):
    batch = x.shape[:-2]
    if broadcast:
        batch = draw(st.sampled_from([batch, (2, *batch), (1,) * len(batch)]))
    return draw(tensors(x.dtype, shape=[*batch, x.shape[-2], st.integers(1, 3)]))


def eigh_without_signs(x, UPLO):
    w, v = linalg.eigh(x, UPLO)
    return w, paddle.matmul(v * w.unsqueeze(-2), v, transpose_y=True), v.abs()


def svd_without_signs(x):
    u, s, vh = linalg.svd(x)
    return s, u * s.unsqueeze(-2) @ vh, u.abs(), vh.abs()


def full_svd_is_orthogonal(x):
    u, s, vh = linalg.svd(x, full_matrices=True)
    return s, *(paddle.matmul(each, each, transpose_x=True) for each in (u, vh))


def lu_and_unpack(x):
    packed, pivots, infos = linalg.lu(x, get_infos=True)
    return packed, pivots, infos, *linalg.lu_unpack(packed, pivots)


# Masks need opset 9, and sizes known only at run time need opset 11.
MaskedRow = partial(Row, since=11)

test_linalg = scan_table(
    MaskedRow(("det", "determinant"), linalg.det, SQUARE),
    MaskedRow("slogdet", linalg.slogdet, SQUARE),
    MaskedRow("slogdet_v2", lambda x: list(paddle.compat.slogdet(x)), SQUARE, only="pir"),
    MaskedRow("inverse", linalg.inv, SQUARE),
    MaskedRow("solve", linalg.solve, arguments(SQUARE, right_sides)),
    MaskedRow(
        "solve",
        linalg.solve,
        arguments(SQUARE, lambda x: tensors(x.dtype, shape=x.shape[:-1])),
        may_refuse="vectors or matrices",
    ),
    MaskedRow(
        "triangular_solve",
        linalg.triangular_solve,
        arguments(DOMINANT, right_sides, upper=FLAGS, transpose=FLAGS, unitriangular=FLAGS),
    ),
    MaskedRow("cholesky", linalg.cholesky, arguments(DOMINANT, upper=FLAGS)),
    MaskedRow(
        "cholesky_solve",
        lambda factor, y, upper: linalg.cholesky_solve(y, factor, upper),
        arguments(DOMINANT, right_sides, upper=FLAGS),
    ),
    MaskedRow("lu_unpack", lu_and_unpack, matrices()),
    MaskedRow(
        "lu_solve",
        lambda x, y, trans: linalg.lu_solve(y, *linalg.lu(x), trans),
        arguments(SQUARE, right_sides, trans=st.sampled_from("NT")),
        only="pir",
    ),
    MaskedRow(
        "qr", linalg.qr, arguments(matrices(), mode=st.sampled_from(["reduced", "complete", "r"]))
    ),
    MaskedRow("matrix_power", linalg.matrix_power, arguments(SQUARE, n=st.integers(-3, 6))),
    MaskedRow("eigh", eigh_without_signs, arguments(SQUARE, UPLO=st.sampled_from("LU")), tol=1e-3),
    MaskedRow("eigvalsh", linalg.eigvalsh, arguments(SQUARE, UPLO=st.sampled_from("LU"))),
    MaskedRow("svd", svd_without_signs, matrices()),
    MaskedRow("svd", full_svd_is_orthogonal, matrices(deficient=True)),
    MaskedRow("svdvals", lambda x: linalg.svdvals(x), matrices(deficient=True), only="pir"),
    MaskedRow(
        "matrix_rank",
        linalg.matrix_rank,
        arguments(matrices(deficient=True), tol=st.sampled_from([None, 0.1, 2.1])),
    ),
    MaskedRow(
        "matrix_rank_tol",
        linalg.matrix_rank,
        arguments(
            SQUARE, lambda x: tensors(x.dtype, shape=x.shape[:-2], values=(0, 3)), hermitian=FLAGS
        ),
    ),
    MaskedRow(
        "matrix_rank_atol_rtol",
        lambda x, **tolerances: linalg.matrix_rank(x, **tolerances),
        arguments(
            matrices(deficient=True),
            atol=st.sampled_from([0.0, 1.1]),
            rtol=st.sampled_from([None, 0.7]),
        ),
        only="pir",
    ),
)


@given(driver=st.sampled_from(["gelsd", "gelsy", "gels", "gelss"]), opset=opsets(), data=st.data())
def test_lstsq(driver, opset, data):
    x = data.draw(matrices(deficient=driver != "gels").filter(lambda x: x.ndim == 2) | matrices())
    y = data.draw(right_sides(x, broadcast=False))
    assert_matches_paddle(
        lambda x, y: linalg.lstsq(x, y, 1e-4, driver),
        x,
        y,
        opset=opset,
        since=11,
        dynamic=[[axis for axis, size in enumerate(x.shape[:-2]) if size > 1]] * 2,
    )


AWKWARD = {
    "zero": np.zeros((5, 5)),
    "identity": np.eye(5),
    "reversal": np.eye(5)[::-1],
    "ones": np.ones((5, 5)),
    "triangular": np.triu(np.arange(-12.0, 13).reshape(5, 5)),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_singular_and_tied_matrices(name):
    def function(x):
        spectra = linalg.eigvalsh(x), linalg.matrix_rank(x), *full_svd_is_orthogonal(x)
        return linalg.det(x), *lu_and_unpack(x), linalg.qr(x, "r"), *spectra

    assert_matches_paddle(function, AWKWARD[name].copy(), dynamic=False, tol=1e-9)


def test_large_matrices_keep_their_precision():
    def function(x):
        return linalg.inv(x), *linalg.qr(x), *svd_without_signs(x), *eigh_without_signs(x, "L")

    x = np.random.default_rng(0).normal(size=(48, 48))
    assert_matches_paddle(function, x, dynamic=False, tol=1e-9)


def test_one_model_takes_tall_and_wide_matrices():
    def function(x):
        return *linalg.qr(x), *svd_without_signs(x), *full_svd_is_orthogonal(x), *linalg.lu(x)

    tall, *others = (np.random.default_rng(1).normal(size=s) for s in [(7, 3), (2, 6), (1, 1)])
    assert_matches_paddle(function, tall, dynamic=True, samples=[(x,) for x in others])
