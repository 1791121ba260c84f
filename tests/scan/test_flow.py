"""Control flow, tensor arrays, in-place writes and state against Paddle."""

from functools import partial

import numpy as np
import onnx
import onnxruntime
import paddle
import pytest
from hypothesis import given, note
from hypothesis import strategies as st
from paddle.static.nn import cond, switch_case, while_loop
from paddle.static.nn.control_flow import Assert
from paddle.tensor import array_length, array_read, array_write, create_array

import oarlock
from tests.scan.definitions import run_op
from tests.scan.harness import (
    PIR,
    assert_matches_paddle,
    assert_refused,
    legacy_only,
    legacy_op,
    parameter,
    pir_only,
    raw_op,
    saved_model,
)
from tests.scan.programs import load_program, programs

X = np.array([[0.5, -1, 2], [1, 0.25, -3]], "float32")
PATHS = [(X, np.array(3)), (-X, np.array(0)), (X[:1] + 1, np.array(1)), (X * -2, np.array(4))]


def converted(function, *args, folder, **options):
    saved = saved_model(function, *args, folder=folder, **options)
    oarlock.convert(saved.path, path := folder / "model.onnx")
    return path


def assert_matches_on_every_path(function, opset=None):
    options = {"samples": PATHS[1:], "dynamic": [(0,), ()], "to_static": True, "opset": opset}
    assert_matches_paddle(function, *PATHS[0], **options)


def op_types(graph):
    inner = [a.g for node in graph.node for a in node.attribute if a.HasField("g")]
    return {node.op_type for node in graph.node}.union(*map(op_types, inner))


@given(source=programs(), opset=st.sampled_from([None, 11]))
def test_drawn_programs(source, opset, tmp_path_factory):
    note(source)
    program = load_program(source, tmp_path_factory.mktemp("program"))
    assert_matches_on_every_path(program, opset)


def number(counter):
    return paddle.cast(paddle.zeros([], "int64") + counter, "float32")


def appends(x, n):
    items = [x]
    for _ in range(n):
        items.append(paddle.tanh(items[-1]))
    return paddle.concat(items, axis=1)


def appends_sometimes(x, n):
    items = [x]
    for i in range(n):
        if i % 2 == 1:
            items.append(x * number(i))
    return paddle.stack(items), n * 2


def overwrites_element(x, n):
    items = [x]
    for _ in range(n):
        items.append(x + 1)
    items[n // 2] = x * 9
    return paddle.stack(items), items[n // 2]


def appends_ragged(x, n):
    items = [x]
    for i in range(n):
        items.append(x[:, : i + 1])
    return paddle.concat(items, axis=1), items[-1]


def appends_in_inner_loop(x, n):
    items = [x]
    for i in range(n):
        for j in range(i):
            items.append(x * number(j))
    return paddle.stack(items)


def reads_before_first_append(x, n):
    items = []
    for i in range(n + 1):
        y = x * 1
        if i > 0:
            y = y + items[i - 1] * items[0]
        items.append(y)
    return paddle.stack(items)


def grows_tensor(x, n):
    y = x[:, :1]
    for _ in range(n):
        y = paddle.concat([y, y.sum(axis=1, keepdim=True)], axis=1)
        if paddle.shape(y)[1] > 2:
            y = y + y[:, -2:-1]
    return y


def sums_from_zero(x, n):
    total = paddle.zeros([])
    for _ in range(n + 1):
        total = total + x.sum(axis=0)
    return total


def returns_early(x, n):
    for i in range(n):
        if x.sum() > number(i):
            return x * 2
        x = x + 1
    return x


WITHOUT_SEQUENCES = [appends, appends_sometimes]
OTHERS = [grows_tensor, sums_from_zero]
# Paddle 3 cannot save or run these.
ONCE_POSSIBLE = [appends_ragged, appends_in_inner_loop, reads_before_first_append, returns_early]
ONCE_POSSIBLE += [overwrites_element]


@pytest.mark.parametrize(
    "function",
    [*WITHOUT_SEQUENCES, *OTHERS, *(pytest.param(f, marks=legacy_only) for f in ONCE_POSSIBLE)],
)
def test_python_control_flow(function):
    assert_matches_on_every_path(function)


def appends_twice(x, n):
    items = [x]
    for _ in range(n):
        items.append(x + 1)
        if x[0, 0] < 0:
            items.append(x * 2)
    return paddle.concat(items, axis=1), n * 2


def test_loop_of_no_steps_at_an_opset_that_cannot_reshape_to_zero():
    options = {"samples": PATHS[1:3], "dynamic": [(0,), ()], "to_static": True}
    assert_matches_paddle(appends_twice, *PATHS[0], opset=11, **options)


def edits_ragged(x, n):
    items = [x * 2, x[:, :1]]
    for i in range(n):
        items.append(items[0][:, : i + 1] + items[-1].sum())
        if i % 2 == 0:
            items.pop(1)
    return items[-1], items[1]


@pytest.mark.parametrize("opset", [11, 13])
@pytest.mark.parametrize(
    "function", [edits_ragged, pytest.param(appends_ragged, marks=legacy_only)]
)
def test_lists_at_opsets_whose_loops_take_no_sequence(function, opset):
    assert_matches_on_every_path(function, opset)


@pytest.mark.parametrize("function", WITHOUT_SEQUENCES)
def test_lists_of_one_shape_are_plain_tensors(function, tmp_path):
    path = converted(function, *PATHS[0], folder=tmp_path, dynamic=[(0,), ()], to_static=True)
    assert not [name for name in op_types(onnx.load(path).graph) if "Sequence" in name]


@pytest.mark.parametrize("opset", [11, 17])
def test_writes_at_any_index(opset):
    def function(x, n):
        array = create_array("float32")
        for index in (2, 0, 1):
            array_write(x[:, : index + 1], paddle.full([1], index, "int64"), array)
        array_write(x * 5, n.reshape([1]), array)
        return array_length(array), array_read(array, paddle.full([1], 1, "int64"))

    samples = [(X, np.array(n)) for n in (0, 1, 6)]
    assert_matches_paddle(function, *PATHS[0], samples=samples, opset=opset)


def test_switch_case():
    def function(x, n):
        return switch_case(n, {0: lambda: x + 1, 1: lambda: x[:, 1:], 3: lambda: -x}, lambda: x * x)

    assert_matches_paddle(function, *PATHS[0], samples=PATHS[1:], dynamic=[(0,), ()])


def test_increment_and_print():
    def function(x, n):
        return paddle.static.Print(x) + 1, paddle.increment(n.reshape([1]), 2.0)

    assert_matches_paddle(function, *PATHS[0])


@legacy_only
def test_select_output():
    def function(x, n):
        mask = (n > 1).astype("int32").reshape([1])
        outs = legacy_op("select_output", {"X": x, "Mask": mask}, {}, {"Out": ["float32"] * 2})
        return legacy_op("select_input", {"X": outs, "Mask": mask})

    assert_matches_paddle(function, *PATHS[0], samples=[(X, np.array(0))], dynamic=False)


@pir_only
def test_writes_reach_every_name_of_a_tensor():
    def function(x, n):
        def body(i, v):
            return i + 1, raw_op("add_", v, x)

        paddle.set_flags({"FLAGS_eager_delete_tensor_gb": -1})  # or Paddle frees `start` early
        start = x * 2
        detached = start.detach()
        _, end = while_loop(lambda i, _: i < n, body, [paddle.zeros([], "int64"), start])
        return paddle.concat([start, detached, end])

    assert_matches_paddle(function, *PATHS[0], samples=[(X, np.array(0))])


@pir_only
def test_write_that_reaches_another_name_on_one_path_is_refused():
    def function(x):
        a = x * 2
        return raw_op("add_", cond(x.sum() > 0, lambda: a, lambda: a * 5), x) + a

    assert_refused(function, X, match="another name")


@pir_only  # Paddle 2.6 does not save it
def test_failed_assertion_fails_the_run(tmp_path):
    def function(x, n):
        def body(i, v):
            Assert(i < 3)
            return i + 1, v * 2

        return while_loop(lambda i, _: i < n, body, [paddle.zeros([], "int64"), x])[1]

    session = onnxruntime.InferenceSession(converted(function, *PATHS[0], folder=tmp_path))
    names = [each.name for each in session.get_inputs()]
    np.testing.assert_array_equal(session.run(None, dict(zip(names, PATHS[0])))[0], X * 8)
    with pytest.raises(Exception, match="out of data bounds"):
        session.run(None, dict(zip(names, PATHS[3])))


def test_state_carries_over_calls(tmp_path):
    def function(x):
        total, last, unread = (parameter(np.ones((2, 3), "float32")) for _ in range(3))
        # Paddle 3 does not save a write whose result is not used.
        write = partial(raw_op, "assign_out_") if PIR else paddle.assign
        y = write(total + last * write(x, unread), total) + last
        return y + write(x * 2, last) * 0

    session = onnxruntime.InferenceSession(converted(function, X, folder=tmp_path))
    names = [output.name.removesuffix(".next") for output in session.get_outputs()[1:]]
    assert len(names) == 2
    state, total, last = {}, 1, 1
    for x in (X, -X, X + 1):
        y, *values = session.run(None, {session.get_inputs()[0].name: x, **state})
        state, total = dict(zip(names, values)), total + last * x
        np.testing.assert_allclose(y, total + last)
        last = x * 2


@pytest.mark.parametrize("mask", [0, 1])
def test_selection_in_pir(mask):
    mask = np.array([mask], "int32")
    (got,) = run_op("select_input", [mask, X, X[:1]])
    np.testing.assert_array_equal(got, X[:1] if mask else X)
    np.testing.assert_array_equal(run_op("select_output", [mask, X], results=2)[mask[0]], X)
