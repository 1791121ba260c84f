"""Op tests: `check_output` holds eager calls, graphs and Paddle to one answer, and `check_grad`
holds `oarlock.grad` to finite differences.

A row names a function and gives its arguments. Each array among them becomes an input.
"""

import traceback

import numpy as np
import paddle

import oarlock
from oarlock.tracing.values import leaves, map_leaves
from tests.scan import oracle
from tests.scan.isolation import in_child

PADDLE_MODULES = paddle.nn.functional, paddle, paddle.tensor, paddle.incubate


class Row:
    """`want` replaces a Paddle function that has no CPU kernel."""

    def __init__(self, name, *args, want=None, has_grad=True, free=(0,), **kwargs):
        self.name, self.want, self.free = name, want, free
        self.arguments = args, kwargs
        self.arrays = [x for x in leaves(self.arguments) if isinstance(x, np.ndarray)]
        self.has_grad = has_grad

    def call(self, function, arrays):
        given = iter(arrays)
        args, kwargs = map_leaves(
            lambda x: next(given) if isinstance(x, np.ndarray) else x, self.arguments
        )
        return leaves(function(*args, **kwargs))

    def ours(self, *arrays):
        return self.call(getattr(oarlock.functional, self.name), arrays)

    def paddles(self):
        if self.want:
            return self.call(self.want, self.arrays)
        function = next(getattr(m, self.name) for m in PADDLE_MODULES if hasattr(m, self.name))
        return [x.numpy() for x in self.call(function, map(paddle.to_tensor, self.arrays))]


def traced(function, arrays, free=(0,)):
    """`function` as a program whose inputs are x0, x1... and whose `free` axes are not fixed."""
    specs = [
        oarlock.InputSpec([None if i in free else n for i, n in enumerate(x.shape)], x.dtype, name)
        for name, x in fed(arrays).items()
    ]
    return oarlock.to_static(function, specs)


def fed(arrays):
    return {f"x{position}": np.asarray(x) for position, x in enumerate(arrays)}


def run_saved(prefix, samples):
    """In a child only: Paddle's outputs for each list of arrays."""
    return oracle.run(str(prefix), [fed(arrays) for arrays in samples])


def assert_same(got, want, *, types=True):
    assert len(got) == len(want)
    for mine, theirs in zip(got, map(np.asarray, want)):
        assert isinstance(mine, np.ndarray) and mine.shape == theirs.shape
        assert mine.dtype == theirs.dtype or not types
        np.testing.assert_allclose(mine, theirs, rtol=1e-4, atol=1e-5)


def ask_paddle(rows, folder):
    """For each row: Paddle's own results, and those of our saved program. One child does all."""

    def answer(row):
        paddle.disable_static()
        want = row.paddles()
        traced(row.ours, row.arrays, row.free).save(folder / "model")
        return want, run_saved(folder / "model", [row.arrays])[0]

    def answer_or_error(row):
        try:
            return answer(row)
        except Exception:
            return traceback.format_exc()

    return dict(zip(rows, in_child(lambda: list(map(answer_or_error, rows)))))


def check_output(row, answer):
    assert not isinstance(answer, str), answer
    want, saved = answer
    assert_same(row.ours(*row.arrays), want)
    assert_same(traced(row.ours, row.arrays, row.free).run(fed(row.arrays)), want)
    assert_same(saved, want)


def check_grad(function, arrays, step=1e-2):
    """Along a random direction for each float argument, of a random sum of the float results."""
    random = np.random.default_rng(0)
    results = leaves(function(*arrays))
    weights = {
        i: random.normal(size=y.shape).astype(y.dtype)
        for i, y in enumerate(results)
        if y.dtype.kind == "f"
    }
    wrt = tuple(i for i, x in enumerate(arrays) if x.dtype.kind == "f")
    assert weights and wrt

    def loss(*args):
        outputs = leaves(function(*args))
        return sum((outputs[i] * weight).sum() for i, weight in weights.items())

    for position, grad in zip(wrt, oarlock.grad(loss, wrt)(*arrays)):
        x = arrays[position]
        direction = random.uniform(-1, 1, x.shape).astype(x.dtype)
        up, down = (
            loss(*arrays[:position], np.asarray(x + side * direction), *arrays[position + 1 :])
            for side in (step, -step)
        )
        assert (grad.shape, grad.dtype) == (x.shape, x.dtype)
        slope = (up - down) / (2 * step)
        np.testing.assert_allclose((grad * direction).sum(), slope, rtol=5e-3, atol=2e-3)
