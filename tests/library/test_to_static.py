"""Traced functions against Python itself, on inputs that take different paths; then in Paddle."""

import math
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from oarlock import functional as F
from oarlock.tracing.values import leaves
from tests.library.harness import assert_same, fed, run_saved, traced
from tests.scan.isolation import in_child

BASE = np.random.default_rng(0).normal(size=(5, 3)).astype("float32")
SAMPLES = [
    (BASE, np.array(3)),
    (abs(BASE[:4]) + 1, np.array(1)),
    (-abs(BASE[:2]) - 1, np.array(0)),
    (BASE[::-1] * 4, np.array(5)),
]
TABLE = np.arange(18, dtype="float32").reshape(6, 3)
FUNCTIONS = []


def case(function):
    FUNCTIONS.append(function)
    return function


@case
def branches(x, n):
    if x.sum() > 5:
        y, scale = x + 1, 0.1
    elif n == 0:
        y, scale = x[:1], 2
    else:
        y, scale = -x, 0.5
    return y * scale, x if n > 1 else x * 2


@case
def logic(x, n):
    inside = n < len(x) and x[n, 0] > 0
    flag = 1 if (not inside or n == 4) and 0 < n <= 3 else 0
    return inside, flag, n or 7, n in (1, 5), x.shape[0] not in [2]


@case
def builtins(x, n):
    done = bool(n > 2)
    some, every = any(x[0, i] > 1 for i in range(3)), all(list(x[:, 0] > 0))
    return some, every, done is True, isinstance(x, np.ndarray), isinstance(len(x), int)


@case
def early_returns(x, n):
    if n == 0:
        return x, n
    if x.sum() > 0:
        if n > 2:
            return x * 2, n + 1
        y = x + 1
    else:
        y = x - 1
    x = y.sum(axis=0, keepdims=True)
    return x, n * 2


@case
def collatz(x, n):
    steps, n = 0, n + 2
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    return steps


@case
def float_counter(x, n):
    t, steps = 0.0, 0
    while t < n * 0.5 + 0.05:
        t, steps = t + 0.1, steps + 1
    return steps


@case
def break_and_continue(x, n):
    total = 0
    for i in range(n + 1):
        if i == 1:
            continue
        if i >= len(x):
            break
        total = total + x[i] * i
    else:
        total = total - 1
    return total


@case
def nested_loops(x, n):
    a, b = x[0], x[1]
    for i in range(n, 0, -2):
        for row in x:
            if row[0] > 1:
                break
            a, b = b + row * i, a
    return a, b


@case
def return_from_loops(x, n):
    for i, row in enumerate(x):
        for j in range(3):
            if row[j] > 1.2:
                return i * 3 + j
    return -1


@case
def endless(x, n):
    while True:
        x = x * 2
        if abs(x).max() > 50:
            return x


@case
def do_while(x, n):
    count = 0
    while True:
        count += 1
        y = x * count
        if count > n:
            break
    return y


@case
def long_range_with_break(x, n):
    kept = []
    for i in range(1000):
        kept.append(x * i)
        if i >= n:
            break
    return F.stack(kept), i


@case
def python_loop_with_tensor_break(x, n):
    for i, function in enumerate([F.tanh, F.exp, F.sin]):
        if i >= n:
            break
        x = function(x)
    return x


@case
def set_before_a_break(x, n):
    for i in range(n + 2):
        if i > n:
            break
        last = x * i
    return last


@case
def none_at_first(x, n):
    best = last = state = None
    for i in range(n):
        best = x[0] * i if best is None else F.maximum(best, x[1] * i)
        state = (best, 1) if state is None else (state[0] + best, state[1] + 1)
        last = state[0] * state[1]
        if i == 3:
            break
    return x[0] if last is None else last


@case
def zipped(x, n):
    total = np.zeros(3, "float32")
    for (i, row), other, weight in zip(enumerate(x, 1), reversed(x), [0.5, 2, 3]):
        total += row * other * weight + i
    return total


@case
def growing(x, n):
    y = x[:1]
    while y.shape[0] <= n:
        y = F.concat([y, y[-1:] * 2])
    return y, TABLE[n], TABLE[:n].sum()


@case
def lists(x, n):
    items = alias = [x[0], x[1]]
    for i in range(n):
        items.append(items[-1] + items[i])
    if x.sum() > 0:
        items.pop()
    first = items.pop(0) if len(items) > 1 else x[0] * 0
    items[-1] = items[-1] * 2
    return F.stack(alias), F.concat(items[-2:]), first, len(items)


@case
def list_algebra(x, n):
    rows = [row * 2 for row in x if row[0] > -0.6]
    both = [x[0], *rows] + rows[::-1]
    longer = [*both, x[1]]
    return F.stack(both), F.stack(longer[1:]), sum(both), [x[0], x[1]][n % 2]


@case
def numbers_in_a_list(x, n):
    values = []
    for i in range(n + 1):
        if values:
            values.append(values[-1] * 2 + i)
        else:
            values.append(1)
    return F.to_tensor(values), max(values), min(n, 2), int(x.sum()), float(n) / 2


@case
def sizes(x, n):
    scaled = x.shape[0] * 0.625
    squares = sum(row * row for row in x)
    return round(scaled), math.floor(-scaled), math.ceil(scaled), squares, max(v[0] for v in x)


@case
def methods(x, n):
    y = x.copy()
    y.sort()
    count = (abs(x) * 0 + 200).astype("uint8").sum()
    return (x > 0).mean(), x.std(), x.var(axis=1, ddof=1), x.dot(x.T), y, count, (x > 0).nonzero()


def push_if_positive(items, x):
    if x.sum() > 0:
        items.append(x)


def recursive(x, depth):
    return x if depth == 0 else recursive(x * 2 if x.sum() > 0 else x - 1, depth - 1)


@case
def helpers(x, n):
    items, count = [x[0]], 0

    def visit(row):
        nonlocal count
        if row[1] > 0:
            count += 1
        push_if_positive(items, row)

    for row in x:
        visit(row)
    return F.stack(items), count, partial(recursive, depth=2)(x)


class Clamp:
    def forward(self, x):
        return x if x.max() < 2 else x / x.max()

    def __call__(self, x):
        return self.forward(x)


class Shifted(Clamp):
    def __init__(self):
        self.__shift = 1

    def forward(self, x):
        if x.min() < 0:
            return super().forward(x) + self.__shift
        return x


@case
def objects(x, n):
    state, box = {"h": x[0], "name": "rnn"}, SimpleNamespace(count=0)
    for row in x:
        state["h"] = F.tanh(state["h"] + row)
        if row[0] > 0:
            box.count += 1
    first, second = (lambda v: v if v.sum() > 0 else -v), (lambda w: w * 2 if n > 1 else w)
    return state["h"], box.count, Shifted()(x), first(x), second(x)


@case
def item_assignment(x, n):
    y = same = F.zeros([6, 3])
    for i in range(n):
        y[i] = x[0] * i
        y[-1 - i, 1:] += 1
    if n > 1:
        y[0][2] = 7
    return same


@case
def guarded_blocks(x, n):
    with np.errstate(all="ignore"):
        try:
            if n > 3:
                return x
        finally:
            z: float = 2.0
    assert n < 4
    while (m := n * 2) < 7:
        n = m + 1
    return x * z * m


@pytest.mark.parametrize("function", FUNCTIONS)
def test_agrees_with_python_here_and_in_paddle(function, tmp_path):
    program = traced(function, SAMPLES[0])
    results = [program.run(fed(sample)) for sample in SAMPLES]
    for sample, got in zip(SAMPLES, results):
        assert_same(got, leaves(function(*sample)), types=False)
    program.save(tmp_path / "model")
    for got, want in zip(in_child(run_saved, tmp_path / "model", SAMPLES), results):
        assert_same(got, want)


CUBE = np.arange(60, dtype="float32").reshape(3, 4, 5)
INDICES = {
    "number": lambda x, i: -1,
    "tensor": lambda x, i: (i, ..., i - 2),
    "ranges": lambda x, i: np.s_[1:, :i, -3:-1],
    "steps": lambda x, i: np.s_[::-1, 1::2, 3:0:-2],
    "new axes": lambda x, i: np.s_[None, 1, ..., None, :2],
    "whole": lambda x, i: ...,
    "list": lambda x, i: np.s_[:, [3, -4]],
    "adjacent": lambda x, i: np.s_[:, [[0], [2]], [1, 2, 4]],
    "apart": lambda x, i: np.s_[i, 1:, [0, 3]],
    "mask": lambda x, i: x % 7 > 3,
    "row mask": lambda x, i: (slice(None), x[0, :, 0] > 5),
}


@pytest.mark.parametrize("name", INDICES)
def test_indexing_is_numpys(name, tmp_path):
    def function(x, i):
        index, filled, doubled = INDICES[name](x, i), x.copy(), x.copy()
        filled[index] = -1
        doubled[index] *= 2
        return x[index], filled, doubled

    program = traced(function, arrays := [CUBE, np.array(1)])
    assert_same(program.run(fed(arrays)), function(*arrays))
    program.save(tmp_path / "model")
    assert_same(in_child(run_saved, tmp_path / "model", [arrays])[0], function(*arrays))


def test_operators_and_methods_are_numpys():
    def function(x, n):
        left = np.float32([1, 2, 3])
        return [
            *(x + 1, 1 - x, left * x, np.float32(2) / x, x // 0.3, x % 0.3, abs(x) ** 0.5, 2**x),
            *(-x, +x, x @ left, left @ x.T, left < x, x >= 0, ~(x > 0) | (x == 1), x * (x > 0)),
            *(n // -2, 7 % n, n & 1, n**2, x.astype("int32"), x.reshape(3, -1), x.transpose(1, 0)),
            *(x.mean(axis=0), x.max(), x.argmax(1), x.clip(0, 1), x / x.shape[0], x.ravel()),
            x.reshape(x.shape[:1] + (1, 3)) * (x.ndim + (x.dtype == "float32")) + x.size,
        ]

    assert_same(traced(function, SAMPLES[0]).run(fed(SAMPLES[0])), function(*SAMPLES[0]))


def test_a_long_tensor_is_walked_by_a_loop_unless_the_body_needs_python():
    def add_rows(x):
        total = 0
        for row in x:
            total = total * 0.5 + row
        return total

    def weigh_rows(x):
        names, total = "", 0
        for row in x:
            names += "x"
            total = total + row * len(names)
        return total

    arrays = [np.tile(BASE, (8, 1))]
    for function in (add_rows, weigh_rows):
        program = traced(function, arrays, free=())
        assert ("pd_op.while" in str(program)) == (function is add_rows)
        assert_same(program.run(fed(arrays)), [function(*arrays)])
