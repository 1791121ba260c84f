"""Pooling against Paddle."""

import numpy as np
import paddle.nn.functional as F
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import assert_matches_paddle, pir_only
from tests.scan.strategies import FLOATS, opsets, tensors
from tests.scan.test_conv import LAYOUTS, ints


def images(rank, **options):
    return tensors(("float32", *FLOATS), rank=rank + 2, size=(3, 9 - rank), **options)


def windows(rank):
    return st.fixed_dictionaries(
        {
            "kernel_size": ints(1, 3, rank),
            "stride": ints(1, 3, rank),
            "padding": st.sampled_from(["SAME", "VALID"]) | ints(0, 1, rank) | ints(0, 2, 2 * rank),
            "ceil_mode": st.booleans(),
            "data_format": st.sampled_from(LAYOUTS[rank]),
        }
    )


@pytest.mark.parametrize("rank", [2, 3])
@given(opset=opsets(), data=st.data())
def test_max_pool(rank, opset, data):
    x, options = data.draw(images(rank)), data.draw(windows(rank))
    pool = getattr(F, f"max_pool{rank}d")
    assert_matches_paddle(lambda t: pool(t, **options), x, opset=opset, since=11, tol=0)


@pytest.mark.parametrize("rank", [2, 3])
@given(opset=opsets(), exclusive=st.booleans(), data=st.data())
def test_avg_pool(rank, opset, exclusive, data):
    x, options = data.draw(images(rank)), data.draw(windows(rank))
    pool = getattr(F, f"avg_pool{rank}d")
    assert_matches_paddle(
        lambda t: pool(t, exclusive=exclusive, **options), x, opset=opset, since=11
    )


@pytest.mark.parametrize("kind", ["max", "avg"])
def test_window_that_overhangs_by_less_than_a_stride(kind):
    x = np.arange(10, dtype="f").reshape(1, 1, 2, 5)
    assert_matches_paddle(lambda t: getattr(F, f"{kind}_pool2d")(t, 3, 2), x)


@pir_only
@given(
    x=images(2, values=(0.1, 3)),
    norm=st.sampled_from([1, 2, 2.5, np.inf]),
    options=windows(2),
    opset=opsets(),
)
def test_lp_pool(x, norm, options, opset):
    assert_matches_paddle(lambda t: F.lp_pool2d(t, norm, **options), x, opset=opset, since=11)


@pytest.mark.parametrize("rank", [1, 2, 3])
@given(opset=opsets(), data=st.data())
def test_adaptive_pools(rank, opset, data):
    x, size = data.draw(images(rank, step=1)), data.draw(ints(1, 7, rank))
    size = size[0] if rank == 1 else size
    average, maximum = (getattr(F, f"adaptive_{kind}_pool{rank}d") for kind in ("avg", "max"))
    assert_matches_paddle(
        lambda t: [average(t, size), *maximum(t, size, return_mask=True)],
        x,
        opset=opset,
        since=11,
    )


@pytest.mark.parametrize("rank", [2, 3])
@given(opset=opsets(), ceil_mode=st.booleans(), data=st.data())
def test_max_pool_with_index(rank, opset, ceil_mode, data):
    x = data.draw(images(rank, step=1))
    window = [data.draw(ints(low, high, rank)) for low, high in ((1, 3), (1, 3), (0, 1))]
    pool = getattr(F, f"max_pool{rank}d")
    assert_matches_paddle(
        lambda t: pool(t, *window, return_mask=True, ceil_mode=ceil_mode),
        x,
        opset=opset,
        since=11,
        tol=0,
    )


@pytest.mark.parametrize("rank", [2, 3])
@given(opset=opsets(since=11), stride=st.integers(1, 2), data=st.data())
def test_unpool(rank, opset, stride, data):
    x = data.draw(images(rank))
    pool, unpool = getattr(F, f"max_pool{rank}d"), getattr(F, f"max_unpool{rank}d")

    def there_and_back(t):
        values, indices = pool(t, 2, stride, return_mask=True)
        return unpool(values, indices, 2, stride, output_size=list(x.shape[2:]))

    assert_matches_paddle(there_and_back, x, opset=opset, tol=0, dynamic=[(0,)])


@pytest.mark.parametrize("exclusive", [True, False])
def test_windows_with_nothing_in_them(exclusive):
    x = np.arange(25, dtype="f").reshape(1, 1, 5, 5)
    options = {"kernel_size": [2, 1], "stride": [2, 3], "padding": [1, 0], "ceil_mode": True}
    assert_matches_paddle(
        lambda t: [F.avg_pool2d(t, exclusive=exclusive, **options), F.max_pool2d(t, **options)], x
    )


@pir_only
@given(rank=st.sampled_from([2, 3]), window=st.sampled_from([None, 2, 3]), data=st.data())
def test_fractional_max_pool(rank, window, data):
    x = data.draw(tensors(shape=(1, 2, *data.draw(st.tuples(*[st.integers(6, 13)] * rank)))))
    size = data.draw(st.tuples(*[st.integers(2, 4)] * rank))
    phase, function = data.draw(st.sampled_from([0.3, 0.05, 0.9])), f"fractional_max_pool{rank}d"
    assert_matches_paddle(getattr(F, function), x, size, window, phase, True, must_contain=function)
