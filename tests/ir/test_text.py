"""The printer, the parser and the verifier."""

from pathlib import Path

import pytest

import oarlock
from oarlock.errors import InternalError, ModelFileError
from oarlock.ir.parser import parse_graph
from oarlock.ir.printer import print_graph
from oarlock.ir.verifier import verify

TEXT = """graph "my model"(%x: f32[n, 4], %"a b": array<i64[?]>) {
  %w = weight f32[2](0.1, -inf)
  %big = weight f16[100, 4]
  %a = pd_op.flip(%x) {axis = [-1], name = "q\\"", to = f64, z = complex(1.0, -2e-09)} : f32[n, 4]
  %b, %c = pd_op.while(bool[](true), %a, _, [1, 2], 0.5) : vec<f32[], none>, none
  region(%i: f32[n, 4]) {
    %d = onnx.Add(%i, %w, %big) : f32[n, 4]
    yield %d, 3
  }
  return %b, %x as y
}"""


def test_printing_and_parsing_are_inverses():
    graph = parse_graph(TEXT)
    verify(graph)
    assert print_graph(graph) == print_graph(graph.clone()) == TEXT


def test_a_real_model_survives_the_round_trip():
    text = str(oarlock.load(Path(__file__).parents[2] / "examples/shapes"))
    assert "pd_op.conv2d" in text
    assert print_graph(parse_graph(text)) == text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("flip(%x)", "flip(%q)", "line 4 .*%q is not defined"),
        ("f32[2](0.1, -inf)", "f32[2](0.1)", "line 2 .*do not fill"),
        ("f16[100", "g16[100", "line 3 .*not a type"),
        (" as y\n}", "", "ends too early"),
    ],
)
def test_errors_name_their_line(old, new, message):
    with pytest.raises(ModelFileError, match=message):
        parse_graph(TEXT.replace(old, new))


def test_the_verifier_finds_a_value_outside_its_region():
    with pytest.raises(InternalError, match="where it is not defined"):
        verify(parse_graph(TEXT.replace("return %b", "return %d")))


def test_the_verifier_finds_a_use_before_its_definition():
    graph = parse_graph(TEXT)
    first, second = graph.body.ops
    second.insert_before(first)
    with pytest.raises(InternalError, match="where it is not defined"):
        verify(graph)
