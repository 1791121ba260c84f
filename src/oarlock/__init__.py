"""oarlock: a compiler from PaddlePaddle models to ONNX.

Names are imported when first used, because start-up is much of a conversion's time.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from oarlock.errors import OarlockError
from oarlock.version import __version__

__all__ = [
    "InputSpec",
    "OarlockError",
    "Program",
    "__version__",
    "convert",
    "export",
    "functional",
    "grad",
    "load",
    "ops",
    "to_static",
]

if TYPE_CHECKING:
    from oarlock import functional, ops
    from oarlock.compat.functions import export
    from oarlock.conversion import convert
    from oarlock.input_spec import InputSpec
    from oarlock.program import Program, load
    from oarlock.tracing.functions import grad, to_static
else:
    _HOMES = {
        "InputSpec": "input_spec",
        "Program": "program",
        "convert": "conversion",
        "export": "compat.functions",
        "grad": "tracing.functions",
        "load": "program",
        "to_static": "tracing.functions",
    }

    def __getattr__(name):
        if name in ("functional", "ops"):
            return import_module(f"oarlock.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module 'oarlock' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"oarlock.{_HOMES[name]}"), name)
        return globals()[name]
