"""Fixing shapes, cutting and renaming."""

import json

import numpy as np
import onnx
import onnxruntime
import pytest

import oarlock
from oarlock.cli import main
from oarlock.ir.parser import parse_graph
from oarlock.translate.older_pir import upgrade

X = np.array([[1, -2, 3], [-4, 5, -6]], np.float32)
TEXT = """graph model(%x: f32[?, 3], %extra: f32[?, 3]) {
  %sum = pd_op.add(%x, %x) : f32[?, 3]
  %positive = pd_op.relu_(%sum) : f32[?, 3]
  %odd = custom_op.odd(%positive) : f32[?, 3]
  %shape = pd_op.shape64(%extra) : i64[2]
  %same = pd_op.reshape(%odd, %shape) : f32[?, ?]
  %y = pd_op.multiply(%same, %extra) : f32[?, 3]
  return %y
}"""


@pytest.fixture
def convert(tmp_path):
    def convert(**options):
        upgrade(graph := parse_graph(TEXT), 4)
        oarlock.convert(oarlock.Program(graph), path := tmp_path / "cut.onnx", **options)
        return onnx.load(path)

    return convert


def interface(values):
    return {
        v.name: [d.dim_param or d.dim_value for d in v.type.tensor_type.shape.dim] for v in values
    }


def run(model, **feed):
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, feed)


def test_an_unsupported_op_that_is_cut_off_does_not_matter(convert):
    model = convert(outputs=["positive", "sum"])
    assert list(interface(model.graph.input)) == ["x"]
    # `sum` is taken before relu_ overwrites it.
    np.testing.assert_array_equal(run(model, x=X), [np.maximum(2 * X, 0), 2 * X])


def test_cutting_the_start(convert):
    model = convert(inputs=["extra", "odd"])
    assert list(interface(model.graph.input)) == ["extra", "odd"]
    np.testing.assert_array_equal(run(model, odd=X, extra=X + 1), [X * (X + 1)])


def test_a_cut_that_leaves_out_a_needed_input(convert):
    with pytest.raises(oarlock.OarlockError, match=r"also depend on extra\n.*--inputs odd,extra"):
        convert(inputs=["odd"])


def test_fixed_sizes_flow_through(convert):
    shapes = {"a": [2, 3], "extra": [2, -1]}
    model = convert(inputs=["odd", "extra"], input_shapes=shapes, rename={"odd": "a", "y": "b"})
    assert interface(model.graph.input) == {"a": [2, 3], "extra": [2, 3]}
    assert interface(model.graph.output) == {"b": [2, 3]}
    assert [node.op_type for node in model.graph.node] == ["Mul"]


def test_named_sizes(convert):
    model = convert(inputs=["odd", "extra"], input_shapes={"odd": ["n", 3], "extra": ["n", None]})
    assert interface(model.graph.output) == {"y": ["n", 3]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"outputs": ["positiv"]}, "no value named positiv\n.*did you mean positive"),
        ({"input_shapes": {"xtra": [1, 3]}}, "no input named xtra\n.*did you mean extra"),
        ({"input_shapes": {"x": [1, 4]}}, r"contradicts the model, whose input x is \[-1, 3\]"),
        ({"input_shapes": {"x": [1]}}, "contradicts"),
        ({"input_shapes": {"x": [-2, 3]}}, "not a size"),
        (
            {"inputs": ["odd", "extra"], "input_shapes": {"odd": [2, 3], "extra": [5, 3]}},
            "--input-shape",
        ),
        ({"outputs": ["sum"], "rename": {"sum": "x"}}, "would be named x"),
        ({"outputs": ["sum"], "rename": {"summ": "s"}}, "did you mean sum"),
        ({"target": "tpu"}, "not a target"),
    ],
)
def test_mistakes(convert, options, message):
    with pytest.raises(oarlock.OarlockError, match=message):
        convert(**options)


def test_names_are_those_of_inspect(program, tmp_path, capsys):
    assert main(["inspect", str(program), "--ir"]) == 0
    graph = parse_graph(capsys.readouterr().out)
    name = next(op for op in graph.body.ops if op.name == "pool2d").out.name
    command = ["convert", str(program), "-o", str(output := tmp_path / "out.onnx")]
    assert main(command) == 0
    assert name in [node.output[0] for node in onnx.load(output).graph.node]
    flags = ["--outputs", name, "--input-shape", "image=3,1,32,32", "--rename", f"{name}=pooled"]
    assert main(command + flags) == 0
    assert interface(onnx.load(output).graph.output)["pooled"][0] == 3


def test_inspect_as_json(program, capsys):
    assert main(["inspect", str(program), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts["inputs"] == [{"name": "image", "dtype": "float32", "shape": [-1, 1, 32, 32]}]
    assert (facts["ops"]["pool2d"], facts["unsupported"], facts["min_opset"]) == (1, [], 7)
