"""Einstein summation, as transposes and matrix products: more runtimes run those, and faster."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from oarlock.errors import ShapeError
from oarlock.ir import Value
from oarlock.lower.axes import positions, size_of
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder

_TERM = re.compile(r"[A-Za-z]*(\.\.\.)?[A-Za-z]*")


class Term(NamedTuple):
    """A tensor, and a label for each of its axes."""

    value: Value
    labels: list[str]


@lowers("einsum")
def einsum(b: OnnxBuilder, x: list[Value], *, equation: str) -> list[Value]:
    inputs, output = parse_equation(equation, [each.rank for each in x])
    terms = [_diagonals(b, Term(*pair)) for pair in zip(x, inputs)]
    result = terms.pop(0)
    while terms:
        other = terms.pop(0)
        needed = {*output, *(label for term in terms for label in term.labels)}
        result = _contract(b, result, other, needed, output)
    return [_arranged(b, _summed(b, result, output), output)]


def parse_equation(equation: str, ranks: Sequence[int]) -> tuple[list[list[str]], list[str]]:
    """The labels of each operand and of the result. An ellipsis becomes "-2", "-1" and so on."""
    left, arrow, right = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    misfit = ShapeError(f"the equation {equation!r} does not fit its operands")
    if len(terms) != len(ranks) or not all(map(_TERM.fullmatch, [*terms, right])):
        raise misfit

    def spelled_out(term: str, count: int) -> list[str]:
        head, dots, tail = term.partition("...")
        return [*head, *map(str, range(-count if dots else 0, 0)), *tail]

    counts = [rank - len(term.replace("...", "")) for term, rank in zip(terms, ranks)]
    inputs = [spelled_out(*pair) for pair in zip(terms, counts)]
    if not arrow:
        right = "..." + "".join(sorted(c for c in left if c.isalpha() and left.count(c) == 1))
    output = spelled_out(right, max(counts))
    known = {label for labels in inputs for label in labels}
    if [len(labels) for labels in inputs] != list(ranks) or not known.issuperset(output):
        raise misfit
    return inputs, output


def _ordered(b: OnnxBuilder, term: Term, labels: Sequence[str]) -> Value:
    return b.transpose(term.value, [term.labels.index(label) for label in labels])


def _diagonals(b: OnnxBuilder, term: Term) -> Term:
    """Leave one axis for each label."""
    value, labels = term
    for label in dict.fromkeys(labels):
        while labels.count(label) > 1:
            pair = [i for i, each in enumerate(labels) if each == label][:2]
            others = [i for i in range(len(labels)) if i not in pair]
            value = b.transpose(value, others + pair)
            *outer, size, _ = b.dims(value)
            square = b.reshape(value, [*outer, b.Mul(size, size)])
            value = b.Gather(square, b.Mul(b.arange(size), b.Add(size, 1)), axis=len(outer))
            labels = [*(labels[i] for i in others), label]
    return Term(value, labels)


def _summed(b: OnnxBuilder, term: Term, kept: Collection[str]) -> Term:
    value, labels = term
    axes = [i for i, label in enumerate(labels) if label not in kept]
    if all(value.shape[axis] == 1 for axis in axes):
        value = b.squeeze(value, axes)
    else:
        value = b.ReduceSum(value, axes, keepdims=False)
    return Term(value, [label for label in labels if label in kept])


def _contract(
    b: OnnxBuilder, left: Term, right: Term, needed: set[str], output: Sequence[str]
) -> Term:
    # An axis of size 1 broadcasts, so it is no partner in a product.
    left_sizes, right_sizes = (dict(zip(term.labels, term.value.shape)) for term in (left, right))
    paired = {
        label
        for label, size in left_sizes.items()
        if label in right_sizes and (size == 1) == (right_sizes[label] == 1)
    }
    left, right = _summed(b, left, needed | paired), _summed(b, right, needed | paired)
    shared = [label for label in left.labels if label in right.labels]
    inner = [label for label in shared if label not in needed]
    if not inner:
        labels = list(dict.fromkeys([*output, *left.labels, *right.labels]))
        labels = [label for label in labels if label in left.labels + right.labels]
        return Term(b.Mul(_spread(b, left, labels), _spread(b, right, labels)), labels)

    batch = [label for label in shared if label in needed]
    rows = [label for label in left.labels if label not in shared]
    columns = [label for label in right.labels if label not in shared]
    first, second = (
        _ordered(b, left, batch + rows + inner),
        _ordered(b, right, batch + inner + columns),
    )
    row_sizes = [b.dim(first, len(batch) + i) for i in range(len(rows))]
    column_sizes = [b.dim(second, i - len(columns)) for i in range(len(columns))]
    product = b.MatMul(
        _matrices(b, first, len(batch), len(rows)), _matrices(b, second, len(batch), len(inner))
    )
    if (len(rows), len(columns)) != (1, 1):
        product = b.reshape(product, [*b.dims(product)[:-2], *row_sizes, *column_sizes])
    return Term(product, batch + rows + columns)


def _matrices(b: OnnxBuilder, x: Value, batch: int, rows: int) -> Value:
    """Keep `batch` axes, merge the next `rows` axes, and merge the rest."""
    if (rows, x.rank) == (1, batch + 2):
        return x
    groups = range(batch, batch + rows), range(batch + rows, x.rank)
    merged = [size_of(b, x, axes) if axes else 1 for axes in groups]
    return b.reshape(x, [*(b.dim(x, axis) for axis in range(batch)), *merged])


def _spread(b: OnnxBuilder, term: Term, labels: Sequence[str]) -> Value:
    """With an axis for each of `labels`, of size 1 where the term lacks or repeats it."""
    own = [label for label in dict.fromkeys(labels) if label in term.labels]
    added = [i for i, label in enumerate(labels) if label not in own or label in labels[:i]]
    return b.unsqueeze(_ordered(b, term, own), added)


def _arranged(b: OnnxBuilder, term: Term, output: Sequence[str]) -> Value:
    """A label that the output repeats puts the values on a diagonal."""
    value = _spread(b, term, output)
    for axis, label in enumerate(output):
        if (first := output.index(label)) != axis:
            places = b.arange(b.dim(value, first))
            across = b.unsqueeze(places, range(1, len(output) - axis))
            value = b.Where(b.Equal(positions(b, value, first), across), value, 0)
    return value
