"""Recipes give what NumPy gives, a chunk at a time."""

import io

import numpy as np
import pytest

from oarlock.ir import F16, F32, Tensor, tensor
from oarlock.ir.tensor import computed, elementwise, write_tensors

DATA = np.random.default_rng(0).standard_normal((60, 30, 7)).astype(np.float32)
SCALE = np.arange(60, dtype=np.float32).reshape(60, 1, 1)
SCALED = elementwise(np.multiply, F32, Tensor.of(DATA), SCALE)


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(tensor, "CHUNK_BYTES", 4000)


@pytest.mark.parametrize(
    ("recipe", "expected"),
    [
        (Tensor.of(DATA[None]), DATA),
        (SCALED, DATA * SCALE),
        (SCALED.reshape([126, 100]), DATA * SCALE),
        (Tensor.of(DATA).transpose([1, 0, 2]).reshape([12600]), DATA.transpose(1, 0, 2)),
        (elementwise(np.add, F16, SCALED, DATA[0]), (DATA * SCALE + DATA[0]).astype(np.float16)),
    ],
)
def test_streamed_recipes(recipe, expected):
    assert max(chunk.nbytes for chunk in recipe.chunks()) <= 4000
    file = io.BytesIO()
    write_tensors(file, [(b"head", recipe)])
    assert file.getvalue() == b"head" + expected.tobytes()


def test_a_large_result_is_computed_only_when_read():
    calls = []
    recipe = computed(lambda x: calls.append(1) or x[::-1], F32, DATA.shape, SCALED)
    assert not calls
    np.testing.assert_array_equal(np.concatenate(list(recipe.chunks())), (DATA * SCALE)[::-1])
    assert len(calls) == 1


def test_a_long_chain_stays_shallow():
    recipe = Tensor.of(DATA)
    for _ in range(2000):
        recipe = elementwise(np.maximum, F32, recipe, recipe)
    np.testing.assert_array_equal(recipe.array(), DATA)
