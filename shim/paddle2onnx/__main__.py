"""`python -m paddle2onnx`."""

from paddle2onnx.command import entry

entry()
