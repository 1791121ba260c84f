"""Converting a live Layer. Runs under Paddle 2.6 too."""

import numpy as np
import onnxruntime
import pytest

import oarlock
from tests.scan.isolation import in_child

paddle = pytest.importorskip("paddle")
X = np.linspace(-1, 2, 12, dtype="float32").reshape(3, 4)


class Net(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.linear, self.norm = paddle.nn.Linear(4, 5), paddle.nn.BatchNorm1D(5)
        self.dropout = paddle.nn.Dropout(0.5)

    def forward(self, features):
        return self.dropout(self.norm(self.linear(features))) * (2 if self.training else 3)


SPECS = {
    "ours": (lambda: [oarlock.InputSpec([None, 4], "float32", "x")], "x"),
    "paddle": (lambda: [paddle.static.InputSpec([None, 4], "float32", "x")], "x"),
    "tensor": (lambda: [paddle.to_tensor(X)], "features"),
    "array": (lambda: X, "features"),
}


def run(path, name):
    return onnxruntime.InferenceSession(path).run(None, {name: X})[0]


@pytest.mark.parametrize("kind", SPECS)
def test_a_layer_converts_in_eval_mode_and_keeps_its_own(kind, tmp_path):
    specs, name = SPECS[kind]

    def convert():
        net = Net()
        net.norm.training = False
        oarlock.convert(net, tmp_path / "m.onnx", input_spec=specs())
        modes = [layer.training for layer in (net, net.norm, net.dropout)]
        net.eval()
        return modes, net(paddle.to_tensor(X)).numpy()

    modes, want = in_child(convert)
    assert modes == [True, False, True]
    np.testing.assert_allclose(run(tmp_path / "m.onnx", name), want, atol=1e-5)


def halve_if_large(x):
    if x.sum() > 1:
        x = x / 2
    return x


def test_a_static_function_converts_with_its_own_specs(tmp_path):
    def convert():
        specs = [paddle.static.InputSpec([None, 4], "float32", "x")]
        function = paddle.jit.to_static(halve_if_large, input_spec=specs, full_graph=True)
        oarlock.convert(function, tmp_path / "m.onnx")

    in_child(convert)
    np.testing.assert_allclose(run(tmp_path / "m.onnx", "x"), X / 2)


def test_a_layer_without_specs_is_refused(tmp_path):
    def convert():
        with pytest.raises(oarlock.OarlockError, match="give input_spec"):
            oarlock.convert(net := Net(), tmp_path / "m.onnx")
        return net.training

    assert in_child(convert)
    assert list(tmp_path.iterdir()) == []
