"""Reading parameter files: mapped, never copied, and checked against the program."""

from __future__ import annotations

import math
import mmap
import struct
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

import numpy as np

from oarlock.errors import ModelFileError
from oarlock.formats.files import ModelFiles
from oarlock.formats.recognize import HEAD, check_is_parameters
from oarlock.formats.tensor_desc import read_tensor_desc
from oarlock.ir import I8, UNSET, Tensor, Type
from oarlock.ir.tensor import map_file, release_pages

_CURE = "use the parameter file that was saved with this program, or download both again"
# Each mapping holds a descriptor, and a Paddle 1.x folder has a file for each parameter.
_SMALLEST_MAPPED = 1 << 20
_LONGEST_DESCRIPTION = 1024


def read_parameters(
    files: ModelFiles, declared: Mapping[str, Type], *, quantized: bool
) -> dict[str, Tensor]:
    """The weights that a program declares, by name. A quantized one may store floats as int8."""
    names = sorted(declared)
    if files.params is not None and (names or files.params.exists()):
        groups = [(files.params, names)]
    else:
        groups = [(files.single_parameter(name), [name]) for name in names]
    tensors = {}
    for path, group in groups:
        records = _Records(path, files)
        for count, name in enumerate(group):
            if records.at_end:
                records.fail(
                    f"it ends after {count} of {len(group)} parameters" if count else "it is empty"
                )
            tensors[name] = records.read(name, declared[name], quantized)
        if not records.at_end:
            left = len(records.data) - records.position
            records.fail(f"{left:,} bytes are left over after the {len(group)} parameters")
    release_pages()
    return tensors


def _fits(stored: Type, declared: Type, quantized: bool) -> bool:
    if stored.dtype is not declared.dtype and not (quantized and stored.dtype is I8):
        return False
    if {stored.shape, declared.shape} == {(), (1,)}:
        return True
    # Paddle's quantizer declares a scale as [n] and stores it as [1, n].
    if quantized and [n for n in stored.shape if n != 1] == [n for n in declared.shape if n != 1]:
        return True
    return len(stored.shape) == len(declared.shape) and all(
        have == want or not isinstance(want, int)
        for have, want in zip(stored.shape, declared.shape)
    )


class _Records:
    def __init__(self, path: Path, files: ModelFiles) -> None:
        self.path, self.program = path, files.program.name
        self.position = 0
        self.data: bytes | mmap.mmap
        try:
            with path.open("rb") as file:
                large = path.stat().st_size >= _SMALLEST_MAPPED and not files.temporary
                self.data = map_file(file.fileno()) if large else file.read()
        except OSError as error:
            raise ModelFileError(
                f"cannot read the parameter file {path}: {error.strerror}", cure=_CURE
            ) from None
        check_is_parameters(path, self.data[:HEAD])

    @property
    def at_end(self) -> bool:
        return self.position == len(self.data)

    def fail(self, reason: str) -> NoReturn:
        raise ModelFileError(
            f"{self.path} does not hold the parameters of {self.program}: {reason}", cure=_CURE
        )

    def skip(self, count: int, name: str) -> int:
        start = self.position
        if count > len(self.data) - start:
            self.fail(f"it is truncated: it ends inside {name}")
        self.position += count
        return start

    def unpack(self, layout: str, name: str) -> tuple[int, ...]:
        return struct.unpack_from(layout, self.data, self.skip(struct.calcsize(layout), name))

    def read(self, name: str, declared: Type, quantized: bool) -> Tensor:
        damaged = f"the record of {name} is damaged"
        version, levels = self.unpack("<IQ", name)
        if version or levels > 64:
            self.fail(damaged)
        for _ in range(levels):
            self.skip(self.unpack("<Q", name)[0], name)
        version, length = self.unpack("<II", name)
        if version or length > _LONGEST_DESCRIPTION:
            self.fail(damaged)
        start = self.skip(length, name)
        try:
            dtype, shape = read_tensor_desc(self.data[start : self.position])
        except (ValueError, LookupError):
            self.fail(damaged)
        if dtype is UNSET or min(shape, default=0) < 0:
            self.fail(damaged)
        if not _fits(stored := Type(dtype, shape), declared, quantized):
            self.fail(f"the program declares {name} as {declared}, but the file has {stored}")
        size = math.prod(shape)
        start = self.skip(size * dtype.itemsize, name)
        return Tensor.of(np.frombuffer(self.data, dtype.numpy, size, start).reshape(shape))
