"""Calling programs from traced functions, and gradients of whole functions."""

from pathlib import Path

import numpy as np
import onnxruntime
import pytest

import oarlock
from oarlock import InputSpec, OarlockError, grad
from oarlock import functional as F
from tests.library.harness import assert_same, check_grad, fed, run_saved, traced
from tests.scan.isolation import in_child

SHAPES = Path(__file__).parents[2] / "examples/shapes"
IMAGES = np.load(SHAPES / "inputs.npz")["image"]
X = np.float32([[0.5, -1.0], [2.0, 0.25]])


def saved_and_loaded(function, prefix):
    traced(function, [X]).save(prefix)
    return oarlock.load(prefix)


def test_programs_join_though_their_weights_have_one_name(tmp_path):
    def repeat(x):
        items = [x]
        while items[-1].sum() < 20:
            assert len(items) < 9
            items.append(abs(items[-1]) @ (X * X))
        return F.stack(items).mean(axis=0)

    first = saved_and_loaded(lambda x: x @ X, tmp_path / "first")
    second = saved_and_loaded(repeat, tmp_path / "second")

    def joined(x):
        return second(first(first(x0=x))) if x.sum() > 0 else second(x)

    program, samples = traced(joined, [X]), [[X], [-X]]
    program.save(tmp_path / "model")
    oarlock.convert(program, tmp_path / "m.onnx")
    session = onnxruntime.InferenceSession(tmp_path / "m.onnx")
    for (x,), paddles in zip(samples, in_child(run_saved, tmp_path / "model", samples)):
        want = [repeat(x @ X @ X if x.sum() > 0 else x)]
        for got in ([joined(x)], program.run(fed([x])), session.run(None, fed([x])), paddles):
            assert_same(got, want)


def test_a_program_checks_its_arguments():
    model = oarlock.load(SHAPES)
    with pytest.raises(OarlockError, match=r"input image of model.json is f32\[\?, 1, 32, 32\]"):
        oarlock.to_static(lambda x: model(x), [InputSpec([1, 3, 32, 32])])
    with pytest.raises(OarlockError, match=r"inputs of model.json are \[image\]"):
        model(IMAGES, IMAGES)


def test_inputs_and_outputs_are_named():
    def function(a, pair, scale):
        return {"sum": (a + pair[0] + pair[1]) * scale, "same": a}

    program = oarlock.to_static(function, [X, [InputSpec([2], name="b"), InputSpec([1])], 2])
    assert (program.input_names, program.output_names) == (["a", "b", "pair"], ["sum", "same"])
    assert_same(program(X, X[0], pair=X[0, :1]), [(X + X[0] + X[0, 0]) * 2, X])
    with pytest.raises(OarlockError, match="cannot take 1 inputs"):
        oarlock.to_static(function, [X])


def test_an_array_is_read_when_it_is_used():
    def function(x):
        table = np.zeros(100, "float32")
        for step in range(3):
            table[0] = step
            x = x + F.sum(table)
        return x

    assert_same([traced(function, [X])(X)], [X + 3])


def test_gradients_nest_eagerly_and_in_a_program(tmp_path):
    second = grad(grad(lambda x: (F.sin(x) * x**2).sum()))
    want = [(2 - X**2) * np.sin(X) + 4 * X * np.cos(X)]
    assert_same([second(X)], want)
    traced(second, [X]).save(tmp_path / "model")
    assert_same(in_child(run_saved, tmp_path / "model", [[X]])[0], want)


def test_an_inner_gradient_does_not_see_the_outer_argument():
    assert grad(lambda x: x * grad(lambda y: x * y + y)(x))(3.0) == 7


def test_several_arguments_and_structures():
    def loss(scale, weights, x):
        return (F.linear(x, weights["w"], weights["b"]) * scale).sum()

    weights, x = grad(loss, wrt=(1, -1))(2, {"w": X, "b": X[0]}, X)
    ones = np.ones_like(X)
    assert_same([weights["w"], weights["b"], x], [2 * X.T @ ones, 4 * ones[0], 2 * ones @ X.T])
    with pytest.raises(OarlockError, match="has no gradient"):
        grad(loss)(2, weights, X)
    with pytest.raises(OarlockError, match="wrt is 3"):
        grad(loss, 3)(2, weights, X)


def test_a_gradient_follows_branches_loops_and_writes():
    def function(x):
        x = x * 1
        x[0, 1] = x[1, 0] ** 2
        for row in x:
            x = F.tanh(x * row) if row[0] > 1 else x + row[::-1]
        return x[[1, 0, 1]]

    check_grad(function, [X])


def test_a_gradient_goes_through_a_loaded_program():
    model = oarlock.load(SHAPES)
    check_grad(lambda image: F.log(model(image)[:, 0]) / 10, [IMAGES[1:2]], step=2e-3)
