"""Paddle2ONNX's command and functions, forwarded to oarlock."""

from paddle2onnx import command, convert
from paddle2onnx.convert import dygraph2onnx, export
from paddle2onnx.version import __version__, version

__all__ = ["__version__", "command", "convert", "dygraph2onnx", "export", "version"]
