"""Selected rows: the sparse matrices that Paddle keeps an embedding's gradient in."""

from __future__ import annotations

from dataclasses import dataclass

from oarlock.ir import I64, Value
from oarlock.lower.registry import Composite, lowers
from oarlock.lower.scatter import scatter_slices
from oarlock.lower.sizes import merge_axes
from oarlock.onnx_dialect import OnnxBuilder


@dataclass(eq=False)
class SelectedRows(Composite):
    description = "selected rows"
    cure_as_output = "make the embedding with sparse=False"

    numbers: Value
    rows: Value
    height: Value

    def summed(self, b: OnnxBuilder, places: Value, count: Value) -> Value:
        zeros = b.full([count, b.dim(self.rows, 1)], 0, self.rows.dtype)
        return scatter_slices(b, zeros, 0, places, self.rows, "add")

    def dense(self, b: OnnxBuilder) -> Value:
        return self.summed(b, self.numbers, self.height)

    def mask(self, b: OnnxBuilder) -> Value:
        """Which rows of the whole matrix are selected, as a column."""
        ones = b.full_like(self.numbers, 1)
        marks = b.ScatterElements(b.full([self.height], 0, I64), self.numbers, ones)
        return b.unsqueeze(b.Greater(marks, 0), [1])


@lowers("embedding_sparse_grad")
def embedding_sparse_grad(
    b: OnnxBuilder, x: Value, weight: Value, out_grad: Value, *, padding_idx: int
) -> SelectedRows:
    # Unlike its dense kernel, Paddle's sparse one gives the padding row a gradient too.
    numbers = b.cast(merge_axes(b, x, 0, x.rank), I64)
    rows = b.reshape(out_grad, [b.dim(numbers, 0), b.dim(weight, 1)])
    return SelectedRows(numbers, rows, b.dim(weight, 0))


@lowers("merge_selected_rows", on=SelectedRows)
def merge_selected_rows(b: OnnxBuilder, x: SelectedRows) -> SelectedRows:
    numbers, _, places, _ = b.Unique(x.numbers)
    # Paddle sorts the rows only if some number repeats.
    repeats = b.Less(b.dim(numbers, 0), b.dim(x.numbers, 0))
    count = b.dim(numbers, 0)
    places = b.Where(repeats, places, b.arange(b.dim(places, 0)))
    numbers = b.Where(repeats, numbers, b.narrow(x.numbers, 0, 0, count))
    return SelectedRows(numbers, x.summed(b, places, count), x.height)


@lowers("get_tensor_from_selected_rows", on=SelectedRows)
def get_tensor_from_selected_rows(b: OnnxBuilder, x: SelectedRows) -> Value:
    return x.rows


@lowers("add_n", on=SelectedRows)
def add_n(b: OnnxBuilder, inputs: list[Value | SelectedRows]) -> Value | SelectedRows:
    sparse = [term for term in inputs if isinstance(term, SelectedRows)]
    if len(sparse) < len(inputs):
        return b.Sum(*(term if isinstance(term, Value) else term.dense(b) for term in inputs))
    numbers = b.Concat(*(term.numbers for term in sparse), axis=0)
    rows = b.Concat(*(term.rows for term in sparse), axis=0)
    return merge_selected_rows(b, SelectedRows(numbers, rows, sparse[0].height))
