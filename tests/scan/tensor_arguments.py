"""Strategies for indices, and for arguments that may be constants or run-time tensors."""

import numpy as np
from hypothesis import strategies as st

from tests.scan.oracle import LEGACY
from tests.scan.strategies import INTS, shapes, tensors

# Harness options: only the first input has free sizes, so that lists keep their lengths.
FIXED_LISTS = {"dynamic": [(0, 1, 2, 3)]}


def number_or_tensor(number):
    return st.sampled_from([number, number, np.array([number], np.int32)])


@st.composite
def spelled(draw, numbers):
    """A list of integers: as it is, as one tensor, or with some entries as tensors."""
    form = draw(st.sampled_from(["list", "list", "tensor", "mixed"]))
    if form == "tensor":
        return np.array(numbers, np.int32)
    return [draw(number_or_tensor(n)) if form == "mixed" else n for n in numbers]


def indices_of(x, axis, *, negative=False, **options):
    """Positions along an axis of `x`. `options` are those of `tensors`."""
    size = x.shape[axis]
    return tensors(INTS, values=(-size * negative, size - 1), **options)


@st.composite
def coordinates_of(draw, x):
    """Coordinates on some leading axes of `x`, along a last axis."""
    outer, depth = draw(shapes((0, 2), (1, 4))), draw(st.integers(1, x.ndim))
    columns = [draw(indices_of(x, axis, shape=outer, negative=not LEGACY)) for axis in range(depth)]
    return np.stack(columns, -1)
