"""Reading a program file of either format, told apart by its content."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from oarlock.errors import ModelFileError
from oarlock.formats.files import ModelFiles
from oarlock.ir import Graph

if TYPE_CHECKING:
    from oarlock.formats.legacy_reader import LegacyProgram


def read_model(files: ModelFiles) -> tuple[Graph, int] | LegacyProgram:
    """A PIR graph with its file's version, or a legacy program."""
    try:
        data = files.program.read_bytes()
    except OSError as error:
        raise ModelFileError(f"cannot read {files.program}: {error.strerror}") from None
    try:
        if b'"base_code"' in data[:256] or data.startswith(b"{"):
            from oarlock.formats.pir_reader import read_pir

            return read_pir(data, files)
        from oarlock.formats.legacy_reader import read_legacy

        return read_legacy(data, files)
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
        struct.error,
    ) as error:
        raise ModelFileError(
            f"{files.program} is damaged, or is not a Paddle program: {error}",
            cure="download or export the model again",
        ) from error
