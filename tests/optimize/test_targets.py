"""What the choice of a target or a precision leaves out."""

import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime
import pytest

import oarlock
from oarlock.ir.rewrite import Rule
from oarlock.optimize import passes

ROOT = Path(__file__).parents[2]


def rewrites(target, fp16=False):
    return {
        step.name if isinstance(step, Rule) else step.__name__
        for entry in passes(target, fp16)
        for step in (entry if isinstance(entry, list) else [entry])
    }


def test_the_manual_lists_each_rewrite_under_its_target():
    _, *sections = (ROOT / "docs" / "optimiser.md").read_text(encoding="utf-8").split("\n## ")
    common, own = (set(re.findall(r"`([a-z]+(?:_[a-z]+)+)`", text)) for text in sections)
    assert common == rewrites("generic")
    assert own == rewrites("onnxruntime") - common


def test_half_precision_gets_no_winograd():
    assert "convolve_four_rows_at_once" in rewrites("onnxruntime") - rewrites("onnxruntime", True)


def test_the_static_quantizer_takes_generic_output(tmp_path):
    quantization = pytest.importorskip("onnxruntime.quantization")
    example, floats, codes = ROOT / "examples" / "shapes", tmp_path / "f.onnx", tmp_path / "q.onnx"
    oarlock.convert(example, floats, target="generic")
    with np.load(example / "inputs.npz") as file:
        feed = dict(file)
    reader = SimpleNamespace(get_next=[None, feed].pop)
    quantization.quantize_static(floats, codes, reader, per_channel=True, reduce_range=True)

    nodes = onnx.load(codes).graph.node
    makers = {name: node.op_type for node in nodes for name in node.output}
    sources = {makers.get(name) for node in nodes if node.op_type == "Conv" for name in node.input}
    assert sources == {"DequantizeLinear"}
    (probabilities,) = onnxruntime.InferenceSession(codes).run(None, feed)
    assert probabilities.argmax(axis=1).tolist() == [0, 1, 2, 3]
