"""Streaming a model to a file, a chunk of weights at a time."""

from __future__ import annotations

from pathlib import Path
from typing import BinaryIO

from oarlock.atomic import replacing
from oarlock.emit.encoder import EncodedModel, tensor_header
from oarlock.errors import OutputError
from oarlock.ir.tensor import Progress, write_tensors
from oarlock.wire import header, integer, nested, string

PROTOBUF_LIMIT = 2**31 - 1
_FRAMING = 32  # bytes of tags and lengths around a weight, at most
# Runtimes can map a large weight that starts at a multiple of Windows' allocation granularity.
_ALIGNMENT = 1 << 16
_SMALLEST_ALIGNED = 1 << 20


def data_path(path: Path, name: str | None = None) -> Path:
    """Where the weights of a model over 2 GB go."""
    if name and name.lower() == path.name.lower():
        raise OutputError(f"the graph and its weights cannot both go to {path}", cure="rename one")
    return path.with_name(name or f"{path.name}.data")


def fits_one_file(model: EncodedModel) -> bool:
    # A weight's declaration holds its name and shape, as its record does.
    described = len(model.header) + len(model.graph) + len(model.weights_as_inputs)
    return described + sum(data.nbytes + _FRAMING for _, data in model.weights) <= PROTOBUF_LIMIT


def write_model(model: EncodedModel, file: BinaryIO, progress: Progress | None = None) -> int:
    """Write a model that fits one file. Returns its size."""
    records = []
    for name, data in model.weights:
        fields = tensor_header(name, data) + header(9, data.nbytes)
        records.append((header(5, len(fields) + data.nbytes) + fields, data))
    length = sum(len(prefix) + data.nbytes for prefix, data in records)
    start = model.header + header(7, len(model.graph) + length) + model.graph
    file.write(start)
    write_tensors(file, records, progress)
    return len(start) + length


def save_model(
    model: EncodedModel, path: Path, progress: Progress | None = None, data_name: str | None = None
) -> dict[Path, int]:
    """Write `path`, and its data file if it needs one. Returns the size of each file."""
    if fits_one_file(model):
        with replacing(path) as (file,):
            return {path: write_model(model, file, progress)}
    weights_path, offset = data_path(path, data_name), 0
    initializers, records = [], []
    for name, data in model.weights:
        gap = -offset % (_ALIGNMENT if data.nbytes >= _SMALLEST_ALIGNED else 64)
        entries = {"location": weights_path.name, "offset": offset + gap, "length": data.nbytes}
        place = b"".join(nested(13, string(1, k) + string(2, str(v))) for k, v in entries.items())
        initializers.append(nested(5, tensor_header(name, data) + place + integer(14, 1)))
        records.append((bytes(gap), data))
        offset += gap + data.nbytes
    graph = model.header + nested(7, model.graph + b"".join(initializers))
    with replacing(path, weights_path) as (graph_file, weights_file):
        graph_file.write(graph)
        write_tensors(weights_file, records, progress)
    return {path: len(graph), weights_path: offset}
