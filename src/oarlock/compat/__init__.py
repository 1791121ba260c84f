"""Paddle2ONNX's flags and functions."""
