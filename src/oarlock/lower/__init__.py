"""pd_op to onnx: each op's meaning, written once. A family's file is imported when first needed."""
