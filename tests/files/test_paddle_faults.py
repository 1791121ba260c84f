"""Saved programs avoid the forms that Paddle 3.3.1 runs wrongly or cannot load."""

import numpy as np
import paddle
import pytest

import oarlock
from oarlock.ir.parser import parse_graph
from tests.scan.isolation import in_child

X = np.arange(6, dtype=np.float32).reshape(2, 3)
DEQUANTIZE = "%y, %a, %b, %c = pd_op.dequantize_linear(%x, {0}, {0}, _, _) {{quant_axis = {1}}}"
CASES = {
    "one scale": (DEQUANTIZE.format("f32[1](254.0)", -1), X * 2),
    "channel scales": (DEQUANTIZE.format("f32[3](127.0, 254.0, 0.0)", 1), X * [1, 2, 0]),
    "ellipsis": (
        """
        %both = builtin.combine(%x, %x)
        %y, %a, %b = pd_op.einsum(%both) {equation = "...j,...j->..."}
        """,
        (X * X).sum(1),
    ),
    "ragged list": (
        """
        %list = pd_op.create_array() : array<f32[?, 3]>
        %row = pd_op.slice(%x, i64[1](0), i64[1](1)) {axes = [0]}
        %one = pd_op.array_write_(%list, %x, i64[1](0)) : array<f32[?, 3]>
        %two = pd_op.array_write_(%one, %row, i64[1](1)) : array<f32[?, 3]>
        %y, %sizes = pd_op.array_to_tensor(%two) : f32[?, 3], i32[?, 1]
        """,
        np.concatenate([X, X[:1]]),
    ),
    "exclusive sum": (
        """
        %twice = pd_op.add(%x, %x)
        %sums = pd_op.cumsum(%twice, i64[](1)) {exclusive = true}
        %y = pd_op.add(%sums, %x)
        """,
        2 * X.cumsum(1) - X,
    ),
    "reverse sum": (
        """
        %twice = pd_op.add(%x, %x)
        %sums = pd_op.cumsum(%twice, i64[](1)) {reverse = true}
        %y = pd_op.add(%sums, %x)
        """,
        2 * X[:, ::-1].cumsum(1)[:, ::-1] + X,
    ),
    "nan": ("%y = pd_op.full_like(%x, f64[](nan)) {dtype = f32}", X * np.nan),
}


@pytest.mark.parametrize("name", CASES)
def test_paddle_gives_the_right_value(name, tmp_path):
    body, want = CASES[name]
    graph = parse_graph(f"graph g(%x: f32[?, 3]) {{\n{body}\nreturn %y\n}}")
    oarlock.Program(graph).save(tmp_path / "model")

    def run():
        paddle.enable_static()
        executor = paddle.static.Executor(paddle.CPUPlace())
        program, _, fetches = paddle.static.load_inference_model(str(tmp_path / "model"), executor)
        return executor.run(program, {"x": X}, fetches)[0]

    np.testing.assert_allclose(in_child(run), want, rtol=1e-6)
    np.testing.assert_allclose(oarlock.load(tmp_path).run({"x": X})[0], want, rtol=1e-6)
