"""How deeply regions may nest."""

from __future__ import annotations

from oarlock.errors import ModelFileError

# Protobuf parsers stop at 100 nested messages. Each level of If or Loop takes three of them, and
# the lowering of an op may add two levels of its own.
DEEPEST = 28


def too_deep(source: str) -> ModelFileError:
    return ModelFileError(
        f"{source} nests branches and loops more than {DEEPEST} deep, which no ONNX file can hold",
        cure="flatten the control flow; each `elif` counts as a level",
    )
