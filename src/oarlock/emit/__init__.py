"""The onnx dialect to bytes on disk."""
