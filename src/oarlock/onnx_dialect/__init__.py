"""The onnx dialect, spelled as in the newest opset: its builder, inference and evaluator."""

from oarlock.onnx_dialect.builder import OnnxBuilder
from oarlock.onnx_dialect.emitter import Operand
from oarlock.onnx_dialect.inference.operands import END, START, axis_of, content_of

__all__ = ["END", "START", "OnnxBuilder", "Operand", "axis_of", "content_of"]
