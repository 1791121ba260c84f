"""`oarlock.ops`, and the sessions behind eager calls."""

import keyword

import numpy as np
import pytest

from oarlock import functional, ops
from oarlock.opdefs import OPS
from oarlock.runtime import shared
from oarlock.tracing import eager
from tests.library.harness import assert_same, fed, traced

X = np.arange(6, dtype="float32").reshape(2, 3)


@pytest.fixture
def opened(monkeypatch):
    """The models that sessions are opened for, from an empty cache on."""
    models, original = [], shared.open_in_runtime
    monkeypatch.setattr(eager, "_plans", {})
    monkeypatch.setattr(shared, "_sessions", type(shared._sessions)())
    monkeypatch.setattr(
        shared,
        "open_in_runtime",
        lambda model, **how: models.append(model) or original(model, **how),
    )
    return models


def test_every_op_has_a_function():
    assert [name for name in OPS if not hasattr(ops, name + "_" * keyword.iskeyword(name))] == []


def test_sizes_share_a_session(opened):
    for size in range(2, 20):
        x = np.ones((size, 3), "float32")
        assert_same([ops.cumsum(x, axis=0), functional.mean(x, 1)], [x.cumsum(0), x.mean(1)])
    assert len(opened) == 2


def test_the_cache_is_bounded(opened, monkeypatch):
    monkeypatch.setattr(eager, "MOST_PLANS", 8)
    for factor in range(30):
        assert_same([ops.scale(X, factor + 0.5)], [X * (factor + 0.5)])
    assert len(opened) == 30 and len(eager._plans) <= 8


def test_arguments_that_compare_equal_are_not_confused():
    ints = X.astype("int32")
    assert [ops.multiply(ints, n).dtype for n in (1, 1.0)] == ["int32", "float32"]
    assert [np.signbit(functional.full([], zero)) for zero in (0.0, -0.0)] == [False, True]
    for shape in ([3, 2], [1, 6]):
        assert ops.reshape(X, np.array(shape)).shape == tuple(shape)


def test_arrays_may_be_strided_or_of_the_other_byte_order():
    assert_same([ops.abs(X.T), ops.abs(X.astype(">f4"))], [X.T, X])


def test_a_result_is_the_callers_own():
    for make in (lambda: ops.assign(X), lambda: functional.ones([2])):
        make()[...] = 9
        assert make().max() < 9


def test_complex_values_lists_and_writes_work_in_both_modes():
    def function(x):
        spectrum = ops.fft_r2c(x, axes=[1], normalization="backward", forward=True, onesided=True)
        items = ops.array_write_([x], x * 2, 1)
        stepped = ops.sgd_(x, np.float32([0.5]), x)[0]
        return [ops.abs(spectrum), functional.stack(items), stepped, ops.assign(x)]

    want = [abs(np.fft.rfft(X)).astype("float32"), np.stack([X, X * 2]), X / 2, X]
    assert_same(function(X), want)
    assert_same(traced(function, [X]).run(fed([X])), want)
