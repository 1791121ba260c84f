"""Running programs in ONNX Runtime."""
