"""Reading and writing the .npz files that hold a model's inputs and outputs."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from oarlock.atomic import replacing
from oarlock.errors import OarlockError
from oarlock.ir import Array


def read_arrays(path: Path) -> dict[str, Array]:
    try:
        with np.lib.npyio.NpzFile(path.open("rb"), own_fid=True, allow_pickle=False) as arrays:
            return {name: arrays[name] for name in arrays.files}
    except (OSError, ValueError, EOFError, zlib.error, zipfile.BadZipFile) as error:
        raise OarlockError(
            f"cannot read arrays from {path}: {getattr(error, 'strerror', None) or error}",
            cure="write it with numpy.savez(path, NAME=array), one array for each input",
        ) from None


def write_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    # Not numpy.savez, whose own parameters clash with some names.
    with replacing(path) as (file,), zipfile.ZipFile(file, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
