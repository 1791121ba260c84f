"""Telling what a file is from its first bytes, to say what was given in a model's place."""

from __future__ import annotations

import codecs
import re
from pathlib import Path
from typing import Literal, NoReturn

from oarlock.errors import ModelFileError

HEAD = 512
_EXPORT = (
    "export an inference model: load the weights into the network's code and call paddle.jit.save,"
    " or run the suite's tools/export_model.py"
)
_DOWNLOAD = "download the file itself again"
# A pattern for the first bytes, what such a file is, and the cure.
_FOREIGN = [
    (
        rb"version https://git-lfs",
        "a Git LFS pointer",
        "run `git lfs pull`, or download the file itself",
    ),
    (rb"(\xef\xbb\xbf)?\s*<[!?a-zA-Z]", "a web page", _DOWNLOAD),
    (rb"\x80[\x02-\x05]", "a training checkpoint (a pickle, which holds no program)", _EXPORT),
    (
        rb"\x08[\x01-\x1f][\x12\x1a\x22\x28\x32\x3a\x42]",
        "an ONNX model already",
        "name the Paddle model",
    ),
    (
        rb"PK\x03\x04|\x1f\x8b|\xfd7zXZ|(?s:.){257}ustar",
        "an archive",
        "unpack it, or end its name in .tar or .zip",
    ),
]
# A legacy program starts with a line feed too, and may go on with a brace.
_JSON = rb'(\xef\xbb\xbf)?\s*\{\s*["}]'
_SWAPPED = "give the program (.json or .pdmodel) as the model, and the .pdiparams as its parameters"


def _format(head: bytes) -> Literal["json", "protobuf"] | None:
    if re.match(_JSON, head) or head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "json"
    # The first block, its length, and its index 0.
    return "protobuf" if re.match(rb"\n[\x80-\xff]{0,4}[\x00-\x7f]\x08\x00", head) else None


def _refuse_foreign(path: Path, head: bytes, wanted: str) -> None:
    for pattern, what, cure in _FOREIGN:
        if re.match(pattern, head):
            raise ModelFileError(f"{path} is {what}, not {wanted}", cure=cure)


def program_format(path: Path, head: bytes) -> Literal["json", "protobuf"]:
    if found := _format(head):
        return found
    if not head:
        raise ModelFileError(f"{path} is empty", cure="download or export the model again")
    if head.startswith(bytes(12)):
        raise ModelFileError(f"{path} holds parameters, not a program", cure=_SWAPPED)
    _refuse_foreign(path, head, "a Paddle program")
    raise ModelFileError(
        f"{path} is truncated, or is not a Paddle program",
        cure="name the model's folder, or its .json, .pdmodel or __model__ file",
    )


def check_is_parameters(path: Path, head: bytes) -> None:
    if not head[:4].strip(b"\0"):
        return
    if _format(head):
        raise ModelFileError(f"{path} is a program, not a parameter file", cure=_SWAPPED)
    _refuse_foreign(path, head, "a Paddle parameter file")
    raise ModelFileError(
        f"{path} is not a Paddle parameter file", cure="name the model's .pdiparams file"
    )


def refuse_checkpoint(path: Path) -> NoReturn:
    raise ModelFileError(f"{path} is a training checkpoint, which holds no program", cure=_EXPORT)
