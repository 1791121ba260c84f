"""Legacy matrix products whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def keeps_an_axis(b: PdBuilder, op: Site) -> None:
    """Before Paddle 2.5, a product of vectors kept an axis of size 1."""
    (out,) = op.emit()
    of_vectors = op.type == "dot" or op.input("X").rank == op.input("Y").rank == 1
    if op.saved_before(2, 5) and of_vectors:
        op.bind("Out", b.unsqueeze(out, [-1]))


def scaled_matmul(b: PdBuilder, op: Site) -> None:
    """A vector is a row on the left and a column on the right, and transposing it counts."""
    x, y = op.input("X"), op.input("Y")
    flip_x, flip_y = op.attr("transpose_X", False), op.attr("transpose_Y", False)
    # The result loses a vector's axis only if that has size 1.
    rows = x.rank == 1 and flip_x and x.shape != (1,)
    columns = y.rank == 1 and flip_y and y.shape != (1,)
    left, right = b.unsqueeze(x, [0]) if rows else x, b.unsqueeze(y, [1]) if columns else y
    out = b.matmul(left, right, transpose_x=flip_x, transpose_y=flip_y)
    if x.rank == y.rank == 1 and not (rows or columns):
        out = b.reshape(out, [1])
    alpha = op.attr("alpha", 1.0)
    op.bind("Out", out if alpha == 1 else b.scale(out, alpha))


def _flat_product(b: PdBuilder, x: Value, x_split: int, y: Value, y_split: int) -> Value:
    """Contract the axes of `x` from `x_split` on with those of `y` before `y_split`."""
    if not (0 < x_split < x.rank and 0 < y_split < y.rank):
        raise UnsupportedError("an operand cannot be flattened to a matrix at that axis")
    left = x if x_split == x.rank - 1 else b.flatten(x, start_axis=x_split, stop_axis=-1)
    right = y if y_split == 1 else b.flatten(y, start_axis=0, stop_axis=y_split - 1)
    if y_split == y.rank - 1:
        return b.matmul(left, right)
    out = b.matmul(left, b.flatten(right, start_axis=1, stop_axis=-1))
    outer = b.slice(b.shape64(x), [0], [x_split], axes=[0])
    inner = b.slice(b.shape64(y), [y_split], [y.rank], axes=[0])
    return b.reshape(out, b.concat([outer, inner], 0))


def mul(b: PdBuilder, op: Site) -> None:
    x_split, y_split = op.attr("x_num_col_dims", 1), op.attr("y_num_col_dims", 1)
    op.bind("Out", _flat_product(b, op.input("X"), x_split, op.input("Y"), y_split))


def fully_connected(b: PdBuilder, op: Site) -> None:
    weight = op.input("W")
    if op.attr("padding_weights", False):  # four spare rows and columns, for alignment
        weight = b.slice(weight, [0, 0], [-4, -4], axes=[0, 1])
        weight.type = op.input("W").type
    out = _flat_product(b, op.input("Input"), op.attr("in_num_col_dims", 1), weight, 1)
    if bias := op.optional("Bias"):
        out = b.add(out, bias if bias.rank == 1 else b.reshape(bias, [-1]))
    activation = op.attr("activation_type", "")
    if activation not in ("", "relu"):
        raise UnsupportedError(f"the activation {activation!r} is not known")
    op.bind("Out", b.relu(out) if activation else out)
