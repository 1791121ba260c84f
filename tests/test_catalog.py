"""The list of ops says what converts, and from which opset."""

import numpy as np
import pytest

from oarlock.catalog import supported_ops
from oarlock.errors import OpsetError
from oarlock.opdefs import LEGACY
from tests.scan.definitions import run_op

ENTRIES = {entry.name: entry for entry in supported_ops()}
X = np.ones((2, 3), "float32")


def test_it_has_ops_of_every_kind():
    kinds = {"data", "relu", "relu_", "while", "array_write_", "adam_", "tanh_double_grad"}
    assert kinds <= set(ENTRIES)
    assert set(LEGACY) <= {name for entry in ENTRIES.values() for name in entry.legacy}
    assert "elementwise_add_grad" in ENTRIES["add_grad"].legacy


@pytest.mark.parametrize(
    "name, inputs", [("erf", [X]), ("nonzero", [X]), ("cumsum", [X, 1]), ("argsort", [X])]
)
def test_an_op_converts_from_its_lowest_opset_and_no_earlier(name, inputs):
    lowest = ENTRIES[name].min_opset
    run_op(name, inputs, opset=lowest)
    with pytest.raises(OpsetError):
        run_op(name, inputs, opset=lowest - 1)
