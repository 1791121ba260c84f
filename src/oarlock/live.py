"""Models that live in the caller's process, which Paddle's own `jit.save` turns into files."""

from __future__ import annotations

import sys
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from oarlock.errors import OarlockError, UsageError
from oarlock.formats.files import find_model
from oarlock.input_spec import InputSpec
from oarlock.ir import Graph
from oarlock.pipeline import read_files


def read_live(model: Any, input_spec: Any = None, **configs: Any) -> Graph:
    """What a Layer, or a function of Paddle's, computes in eval mode. `configs` go to jit.save."""
    paddle = sys.modules.get("paddle")
    if paddle is None:
        raise UsageError(
            f"the model is a {type(model).__name__}",
            cure="give a path, a paddle.nn.Layer, or the Program that oarlock.to_static makes",
        )
    if input_spec is not None and not isinstance(input_spec, list | tuple):
        input_spec = [input_spec]
    specs = _for_paddle(paddle, input_spec)
    with tempfile.TemporaryDirectory(prefix="oarlock-") as folder:
        prefix = Path(folder, "model")
        try:
            with _evaluating(paddle, model), warnings.catch_warnings():
                warnings.filterwarnings("ignore", "What you save is a function")
                paddle.jit.save(model, str(prefix), specs, **configs)
        except Exception as error:
            raise OarlockError(
                f"paddle.jit.save cannot save the model: {str(error).strip()}",
                cure="give input_spec, with an InputSpec or a tensor for each argument"
                if specs is None
                else "check that input_spec fits the model's arguments",
            ) from error
        graph = read_files(find_model(prefix)._replace(temporary=True))
    graph.files, graph.source = (), getattr(model, "__name__", type(model).__name__)
    return graph


def _for_paddle(paddle: Any, spec: Any) -> Any:
    if isinstance(spec, list | tuple):
        return type(spec)(_for_paddle(paddle, each) for each in spec)
    if isinstance(spec, dict):
        return {key: _for_paddle(paddle, each) for key, each in spec.items()}
    if isinstance(spec, np.ndarray | paddle.Tensor):
        # Without a name, an input is called after its argument, and not "generated_tensor_0".
        return paddle.static.InputSpec(list(spec.shape), spec.dtype)
    if isinstance(spec, InputSpec):
        shape = [size if isinstance(size, int) else -1 for size in spec.shape]
        return paddle.static.InputSpec(shape, spec.dtype, spec.name)
    return spec


@contextmanager
def _evaluating(paddle: Any, model: Any) -> Iterator[None]:
    """Sets the flags itself: `eval()` would also switch the mode of all other layers' ops."""
    owners = (
        getattr(model, name, None) for name in ("__self__", "class_instance", "_class_instance")
    )
    root = next((each for each in (model, *owners) if isinstance(each, paddle.nn.Layer)), None)
    modes = [] if root is None else [(each, each.training) for each in root.sublayers(True)]
    for layer, _ in modes:
        layer.training = False
    try:
        yield
    finally:
        for layer, mode in modes:
            layer.training = mode
