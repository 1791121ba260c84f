"""What a conversion can be asked for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from oarlock.ir.rewrite import Observer

TARGETS = ("onnxruntime", "generic", "opencv", "openvino", "tensorrt", "rknn")


class Options(NamedTuple):
    opset: int | None = None
    may_raise_opset: bool = False
    optimize: bool = True
    target: str = TARGETS[0]
    input_shapes: Mapping[str, Sequence[int | str | None]] = {}
    inputs: Sequence[str] | None = None
    outputs: Sequence[str] | None = None
    rename: Mapping[str, str] = {}
    fp16: bool = False
    metadata: Mapping[str, str] = {}
    data_name: str | None = None  # of the file for the weights of a model over 2 GB
    observer: Observer | None = None
    # Told what is being done, and the share of the whole that is done.
    progress: Callable[[str, float], None] = lambda doing, share: None
