"""Running ONNX's own checker, with its shape inference, on a model without its weights."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from importlib.machinery import PathFinder
from typing import Any

from oarlock.emit.encoder import EncodedModel
from oarlock.errors import InternalError
from oarlock.wire import nested

_EXTENSION = "onnx.onnx_cpp2py_export"


def _onnx_extension() -> Any:
    """The compiled core of the onnx package, which holds the checker.

    It loads in 2 ms. The Python around it takes 35 ms, a third of a usual conversion.
    """
    if "onnx" not in sys.modules and _EXTENSION not in sys.modules:
        package = importlib.util.find_spec("onnx")
        spec = package and PathFinder.find_spec(_EXTENSION, package.submodule_search_locations)
        if spec and spec.loader:
            sys.modules[_EXTENSION] = module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
    return sys.modules.get(_EXTENSION) or importlib.import_module(_EXTENSION)


def check(model: EncodedModel) -> None:
    onnx = _onnx_extension()
    data = model.header + nested(7, model.graph + model.weights_as_inputs)
    try:
        onnx.checker.check_model(data, True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise InternalError(f"the ONNX checker rejects the converted model: {error}") from error
