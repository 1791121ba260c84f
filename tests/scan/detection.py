"""Strategies that the scans of detection ops share."""

import numpy as np
from hypothesis import strategies as st

from tests.scan.strategies import tensors


@st.composite
def boxes(draw, *shape, spread=10, sides=(2, 12)):
    """Boxes that start within `spread` of the origin, so that many of them overlap."""
    low = draw(tensors(shape=(*shape, 2), values=(0, spread)))
    size = draw(tensors(shape=(*shape, 2), values=sides))
    return np.concatenate([low, low + size[..., ::-1]], axis=-1)


def counts(total):
    """How `total` rows divide among one to three images."""
    choices = [[total], [2, total - 2], [total - 3, 1, 2]]
    return st.sampled_from(choices).map(lambda each: np.array(each, np.int32))
