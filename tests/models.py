"""Fixtures: small saved models of both formats, in folders that a test may change."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[1] / "examples/shapes"
SAVE_LEGACY = """
import sys, paddle
from paddle import nn
paddle.seed(0)
features = nn.Conv2D(1, 4, 3), nn.BatchNorm2D(4), nn.ReLU(), nn.MaxPool2D(6)
net = nn.Sequential(*features, nn.Flatten(), nn.Linear(100, 3))
net.eval()
paddle.jit.save(net, sys.argv[1], [paddle.static.InputSpec([-1, 1, 32, 32], "float32", "image")])
"""


@pytest.fixture(scope="session")
def saved_legacy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("legacy")
    command = [sys.executable, "-c", SAVE_LEGACY, str(folder / "model")]
    subprocess.run(command, env=os.environ | {"FLAGS_enable_pir_api": "0"}, check=True)
    return folder


@pytest.fixture
def pir(tmp_path):
    """A copy of the example's program, beside its parameters."""
    return Path(shutil.copytree(EXAMPLE, tmp_path / "pir")) / "model.json"


@pytest.fixture
def legacy(tmp_path, saved_legacy):
    return Path(shutil.copytree(saved_legacy, tmp_path / "legacy")) / "model.pdmodel"


@pytest.fixture(params=["pir", "legacy"])
def program(request):
    return request.getfixturevalue(request.param)
