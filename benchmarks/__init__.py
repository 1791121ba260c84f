"""Measures oarlock beside Paddle2ONNX. Run `python -m benchmarks --help`."""
