"""What cannot be traced is an error at the user's line, which is marked `# here`."""

import heapq
import inspect
import itertools
import subprocess
import sys

import numpy as np
import pytest

import oarlock
from oarlock import InputSpec, OarlockError, ops
from oarlock import functional as F

SPECS = [InputSpec([None, 3])]
CASES = []
LOG, COUNTS, BUFFER, calls = [], {"n": 0}, np.zeros(3), 0


def refused(reason):
    return lambda function: CASES.append(pytest.param(function, reason, id=function.__name__))


@refused("matmul cannot be applied")
def wrong_shapes(x):
    return x @ np.ones((4, 2), "float32")  # here


@refused("bitwise_and cannot be applied: it does not take float32")
def wrong_type(x):
    return F.bitwise_and(x, x)  # here


@refused("softmax cannot be applied: it does not take int64")
def integers_for_floats(x):
    return F.softmax(x.astype("int64"))  # here


@refused("differ in their element types")
def mixed_types(x):
    return F.add(x, x.astype("int64"))  # here


@refused("one truth value is needed")
def several_truths(x):
    if x > 0:  # here
        x = -x
    return x


@refused("variable y is set on only some paths")
def unset_on_a_path(x):
    if x.sum() > 0:
        y = x
    return y  # here


@refused("variable mode is 'a' on one path and 'b' on another")
def python_values_differ(x):
    mode = "a"
    while x.sum() > 0:
        x, mode = x - 1, "b"
    return x if mode == "a" else -x  # here


@refused(r"variable x is f32\[.*\] on one path and f32\[.*\] on another")
def ranks_differ(x):
    if x.sum() > 0:
        x = x[0]
    return x  # here


@refused("what the function returns is .* and None on another")
def returns_on_one_path(x):
    if x.sum() > 0:  # here
        return x


@refused("`LOG` is changed")
def outer_list(x):
    for row in x:  # here
        LOG.append(row)
    return x


@refused("`COUNTS` is changed")
def outer_dict(x):
    if x.sum() > 0:  # here
        COUNTS["n"] += 1
    return x


@refused("`calls` is changed")
def global_variable(x):
    global calls
    if x.sum() > 0:  # here
        calls += 1
    return x


class Model:
    steps = 0

    def count(self):
        self.steps += 1

    def __call__(self, x):
        while x.sum() > 0:  # here
            self.count()
            x = x - 1
        return x


CASES.append(pytest.param(Model(), "`self` is changed", id="attribute"))


@refused("`LOG` is changed")
def through_a_library(x):
    if x.sum() > 0:  # here
        heapq.heappush(LOG, 1)
    return x


@refused("`seen` is changed")
def a_set(x):
    seen = set()
    if x.sum() > 0:  # here
        seen.add(1)
    return x * len(seen)


@refused("NumPy arrays cannot be changed there")
def an_array(x):
    if x.sum() > 0:
        BUFFER[0] = 1  # here
    return x


@refused("NumPy arrays cannot be changed there")
def an_array_by_another_name(x):
    if x.sum() > 0:
        alias = BUFFER
        alias += 1  # here
    return x


@refused("changes while `for` walks it")
def a_queue(x):
    queue = [x]
    for item in queue:  # here
        if item.sum() > 0:
            queue.append(item - 1)
    return F.stack(queue)


@refused("an iterator is advanced")
def an_iterator(x):
    numbers = itertools.count()
    for _ in x:
        x = x + next(numbers)  # here
    return x


@refused("would do this once")
def python_noise(x):
    for _ in x:
        x = x + np.random.rand()  # here
    return x


@refused("has no attribute 'append'")
def either_list(x):
    good, bad = [x], [x]
    for _ in x:
        (good if x.sum() > 0 else bad).append(x)  # here
    return F.stack(good)


@refused("raised ValueError")
def a_caught_exception(x):
    try:
        if x.sum() > 0:
            raise ValueError  # here
    except Exception:
        x = -x
    return x


@refused("numpy.exp cannot compute")
def a_ufunc(x):
    return np.exp(x)  # here


@refused("numpy.concatenate cannot compute")
def a_numpy_function(x):
    return np.concatenate([x, x])  # here


@refused("a Python condition needs the elements")
def a_generator(x):
    def signs():
        yield 1 if x.sum() > 0 else -1  # here

    return x * next(signs())


@refused("sorted cannot take a list whose length varies")
def an_unknown_use_of_a_list(x):
    return len(sorted([row for row in x]))  # here  # noqa: C416


@refused("has a length that only the run knows")
def unpacking(x):
    _, *rest = list(x)  # here
    return len(rest)


@refused("only a list of tensors or numbers")
def a_list_of_functions(x):
    return [F.tanh, F.exp][x.argmax()](x)  # here


@refused("nest more than 28 deep")
def endless_recursion(x):
    def halve(x):
        return x if x.sum() < 1 else halve(x / 2)  # here

    return halve(x)


@pytest.mark.parametrize(("function", "reason"), CASES)
def test_is_refused_at_its_line(function, reason):
    with pytest.raises(OarlockError, match=reason) as caught:
        oarlock.to_static(function, SPECS)
    lines, first = inspect.getsourcelines(function if inspect.isfunction(function) else Model)
    (line,) = (first + index for index, text in enumerate(lines) if "# here" in text)
    assert f"test_refusals.py:{line}:" in str(caught.value)
    assert (LOG, COUNTS, BUFFER.any(), BUFFER.flags.writeable) == ([], {"n": 0}, False, True)


def test_an_eager_call_names_the_op_and_the_line():
    with pytest.raises(OarlockError, match=r"add cannot.*\n.*test_refusals.py.*\n.*x is f32\[2\]"):
        ops.add(np.ones(2, "float32"), np.ones(3, "float32"))
    with pytest.raises(OarlockError, match=r"(?s)gather failed.*test_refusals.py"):
        ops.gather(np.ones(2), np.array([5]))


def test_an_op_that_failed_leaves_nothing_behind():
    def function(x):
        with pytest.raises(OarlockError):
            F.concat([x, x[0]])
        return -x

    (op,) = oarlock.to_static(function, SPECS).graph.body.ops
    assert list(op[0].users) == [op]


def test_an_assertion_and_an_unset_variable_fail_the_run():
    def function(x):
        for row in x:
            assert row.sum() > 0
            last = row
        return last

    program = oarlock.to_static(function, SPECS)
    assert program(np.ones((2, 3))).tolist() == [1, 1, 1]
    for x in (np.zeros((2, 3)), np.ones((0, 3))):
        with pytest.raises(OarlockError, match="failed on these inputs"):
            program(x)


def test_without_source_only_plain_functions_trace():
    script = """
import numpy, oarlock
specs = [oarlock.InputSpec([2])]
print(oarlock.to_static(lambda x: x + 1 if x.ndim else x, specs)(numpy.ones(2)))
try:
    exec("def f(x): return x if x.sum() > 0 else -x")
    oarlock.to_static(f, specs)
except oarlock.OarlockError as error:
    print(error)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.startswith("[2. 2.]\na Python condition needs") and "<string>:1" in printed
