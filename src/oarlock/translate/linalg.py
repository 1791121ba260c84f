"""Legacy linear algebra whose meaning differs from its pd_op's."""

from __future__ import annotations

from oarlock.ir import I32
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def matrix_rank(b: PdBuilder, op: Site) -> None:
    if (tolerance := op.optional("TolTensor")) is None:
        (rank,) = op.emit()
    else:
        op.attr("tol", None)  # the tensor overrides it
        (rank,) = op.emit("matrix_rank_tol", atol_tensor=tolerance)
    if op.saved_before(3):
        op.bind("Out", b.cast(rank, dtype=I32))


def lu(b: PdBuilder, op: Site) -> None:
    *_, infos = op.emit()
    if op.input("X").rank == 2 and op.saved_before(3):
        op.bind("Infos", b.reshape(infos, [1]))


def lstsq(b: PdBuilder, op: Site) -> None:
    solution, *_ = op.emit()
    if op.saved_before(3, 2):
        # Every driver gave residuals, at any rank. Fitting zeros to the errors leaves them whole.
        x, y = op.input("X"), op.input("Y")
        errors = b.subtract(b.matmul(x, solution), y)
        op.bind("Residuals", b.lstsq(b.subtract(x, x), errors, driver="gels")[1])
