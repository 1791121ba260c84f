"""Legacy ops on tensor arrays."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import ArrayType
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def write_to_array(b: PdBuilder, op: Site) -> None:
    """The array is named among the outputs only."""
    op.emit(array=op.translator.read(op.op.outputs["Out"][0]))


def tensor_array_to_tensor(b: PdBuilder, op: Site) -> None:
    """The sizes are a vector here, and a column in PIR."""
    _, sizes = op.emit()
    op.bind("OutIndex", b.reshape(sizes, [-1]))


def slice_of_array(b: PdBuilder, op: Site) -> None:
    """A legacy `slice` whose input is an array."""
    if op.attr("axes") not in ([0], []):
        raise UnsupportedError("an array has only axis 0")
    op.attrs_read.update(["decrease_axis", "infer_flags"])
    array, starts, ends = op.input("Input"), op.argument("starts"), op.argument("ends")
    if isinstance(op.declared("Out"), ArrayType):
        op.bind("Out", b.slice_array(array, starts, ends))
    else:
        op.bind("Out", b.slice_array_dense(array, starts))
