"""Saving a program for Paddle, and running it without."""

import os
import subprocess
import sys

import numpy as np
import pytest

import oarlock
from oarlock.cli import main

RUN_IN_PADDLE = """
import sys, numpy as np, paddle
paddle.enable_static()
executor = paddle.static.Executor(paddle.CPUPlace())
program, names, fetches = paddle.static.load_inference_model(sys.argv[1], executor)
np.save(sys.argv[3], executor.run(program, dict(np.load(sys.argv[2])), fetches)[0])
"""
IMAGE = np.random.default_rng(0).standard_normal((2, 1, 32, 32)).astype(np.float32)


def test_a_translated_model_gives_in_paddle_what_it_gives_here(program, tmp_path):
    np.savez(data := tmp_path / "inputs.npz", image=IMAGE)
    assert main(["translate", str(program), "-o", str(tmp_path / "new")]) == 0
    assert sorted(os.listdir(tmp_path / "new")) == ["model.json", "model.pdiparams"]  # noqa: PTH208
    command = [sys.executable, "-c", RUN_IN_PADDLE, tmp_path / "new/model", data, tmp_path / "want"]
    subprocess.run(command, check=True)
    for model in (program, tmp_path / "new"):
        assert main(["run", str(model), "--data", str(data), "-o", str(tmp_path / "got.npz")]) == 0
        (got,) = np.load(tmp_path / "got.npz").values()
        np.testing.assert_allclose(got, np.load(tmp_path / "want.npy"), atol=1e-5, strict=True)


def test_saving_does_not_replace_the_source(pir):
    with pytest.raises(oarlock.OarlockError, match="one of the input files"):
        oarlock.load(pir).save(pir.with_suffix(""))


def test_float64_input_narrows(pir):
    program = oarlock.load(pir)
    wide, narrow = (program.run({"image": image}) for image in (IMAGE.astype(float), IMAGE))
    np.testing.assert_array_equal(wide, narrow, strict=True)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"x": IMAGE}, r"inputs are \[image\], not \[x\]"),
        ({"image": IMAGE[0]}, r"image is f32\[\?, 1, 32, 32\], but was given float32\[1, 32, 32\]"),
        ({"image": IMAGE.astype(complex)}, "was given complex128"),
    ],
)
def test_wrong_inputs(pir, inputs, message):
    with pytest.raises(oarlock.OarlockError, match=message):
        oarlock.load(pir).run(inputs)


def test_data_is_never_unpickled(pir, tmp_path, capsys):
    np.savez(data := tmp_path / "inputs.npz", image=np.array([{}], object))
    assert main(["run", str(pir), "--data", str(data), "-o", str(tmp_path / "out.npz")]) == 1
    assert "cannot read arrays" in capsys.readouterr().err
