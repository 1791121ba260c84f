"""The module in which Paddle2ONNX keeps its functions."""

from oarlock.compat.functions import dygraph2onnx, export

__all__ = ["dygraph2onnx", "export"]
