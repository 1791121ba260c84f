"""Streaming a model to a file, a chunk of weights at a time."""

from __future__ import annotations

from typing import BinaryIO

from oarlock.emit.encoder import EncodedModel, tensor_header
from oarlock.emit.wire import header
from oarlock.errors import OutputError
from oarlock.ir.tensor import write_tensors

_PROTOBUF_LIMIT = 2**31 - 1


def write_model(model: EncodedModel, file: BinaryIO) -> int:
    """Returns the number of bytes written."""
    records = []
    for name, data in model.weights:
        fields = tensor_header(name, data) + header(9, data.nbytes)
        records.append((header(5, len(fields) + data.nbytes) + fields, data))
    length = len(model.graph) + sum(len(prefix) + data.nbytes for prefix, data in records)
    start = model.header + header(7, length)
    if len(start) + length > _PROTOBUF_LIMIT:
        raise OutputError("the model is larger than 2 GB")
    file.write(start + model.graph)
    write_tensors(file, records)
    return len(start) + length
