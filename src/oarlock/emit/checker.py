"""Running ONNX's own checker, with its shape inference, on a model without its weights."""

from __future__ import annotations

from oarlock.emit.encoder import EncodedModel
from oarlock.emit.wire import nested
from oarlock.errors import InternalError


def check(model: EncodedModel) -> None:
    import onnx

    data = model.header + nested(7, model.graph + model.weights_as_inputs)
    try:
        onnx.checker.check_model(data, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise InternalError(f"the ONNX checker rejects the converted model: {error}") from error
