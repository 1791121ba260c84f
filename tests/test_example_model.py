"""The model in examples/ converts, and gives the outputs that Paddle gave."""

from pathlib import Path

import numpy as np
import onnxruntime

import oarlock

EXAMPLE = Path(__file__).parents[1] / "examples" / "shapes"


def test_example_model_matches_paddle(tmp_path):
    oarlock.convert(EXAMPLE, tmp_path / "shapes.onnx")
    session = onnxruntime.InferenceSession(tmp_path / "shapes.onnx")
    with np.load(EXAMPLE / "inputs.npz") as feed, np.load(EXAMPLE / "paddle_outputs.npz") as want:
        (probabilities,) = session.run(None, dict(feed))
        np.testing.assert_allclose(probabilities, want["probabilities"], atol=1e-5)
    assert probabilities.argmax(axis=1).tolist() == [0, 1, 2, 3]
