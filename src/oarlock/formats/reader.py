"""Reading a program file of either format, told apart by its content."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from oarlock.errors import ModelFileError
from oarlock.formats.files import ModelFiles
from oarlock.formats.recognize import HEAD, program_format
from oarlock.ir import Graph

if TYPE_CHECKING:
    from oarlock.formats.legacy_reader import LegacyProgram

LARGEST_PROGRAM = 2**31  # protobuf's own limit


def read_model(files: ModelFiles) -> tuple[Graph, int] | LegacyProgram:
    """A PIR graph with its file's version, or a legacy program."""
    try:
        with files.program.open("rb") as file:
            is_json = program_format(files.program, data := file.read(HEAD)) == "json"
            if files.program.stat().st_size > LARGEST_PROGRAM:
                raise ModelFileError(
                    f"{files.program} is over 2 GB, too large for a Paddle program"
                )
            data += file.read()
    except OSError as error:
        raise ModelFileError(f"cannot read {files.program}: {error.strerror}") from None
    try:
        if is_json:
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
        OverflowError,
        struct.error,
    ) as error:
        raise ModelFileError(
            f"{files.program} is truncated or damaged ({type(error).__name__}: {error})",
            cure="download or export the model again",
        ) from error
