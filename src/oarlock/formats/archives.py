"""Taking a model's files out of a .tar or .zip, as Paddle's model zoos publish them."""

from __future__ import annotations

import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from oarlock.errors import ModelFileError
from oarlock.formats.files import SETTINGS, ModelFiles, find_model

MOST_MEMBERS = 100_000
_WANTED_SUFFIXES = (".json", ".pdmodel", ".pdiparams")


class _Member(NamedTuple):
    path: PurePosixPath
    size: int
    open: Callable[[], IO[bytes] | None]


@contextmanager
def unpacked(archive: Path, params: Path | None) -> Iterator[ModelFiles]:
    """The archive's one model, in a temporary folder. Errors name the archive, not that folder."""
    with tempfile.TemporaryDirectory(prefix="oarlock-") as scratch:
        try:
            with ExitStack() as stack:
                _extract(archive, list(_members(archive, stack)), Path(scratch))
        except (
            OSError,
            EOFError,
            RuntimeError,
            ValueError,
            zlib.error,
            tarfile.TarError,
            zipfile.BadZipFile,
        ) as error:
            raise ModelFileError(
                f"cannot unpack {archive}: {str(error).splitlines()[0]}",
                cure="if it is truncated or damaged, download it again",
            ) from None
        try:
            yield find_model(scratch, params)._replace(temporary=True)
        except ModelFileError as error:
            raise ModelFileError(
                error.cause.replace(scratch, str(archive)), cure=error.cure
            ) from None


def _members(archive: Path, stack: ExitStack) -> Iterator[_Member]:
    """Regular files only: a link could lead anywhere."""
    found: Iterator[tuple[str, int, Callable[[], IO[bytes] | None]]]
    if archive.suffix.lower() == ".zip":
        zipped = stack.enter_context(zipfile.ZipFile(archive))
        found = (
            (e.filename, e.file_size, partial(zipped.open, e))
            for e in zipped.infolist()
            if not e.is_dir()
        )
    else:
        tar = stack.enter_context(tarfile.open(archive))  # noqa: SIM115
        found = ((e.name, e.size, partial(tar.extractfile, e)) for e in tar if e.isreg())
    count = 0
    for name, size, opener in found:
        if (count := count + 1) > MOST_MEMBERS:
            raise ValueError(f"it has more than {MOST_MEMBERS:,} files")
        path = PurePosixPath(name.replace("\\", "/"))
        if path.name and not path.name.startswith(".") and ":" not in path.name:
            yield _Member(path, size, opener)


def _extract(archive: Path, members: list[_Member], folder: Path) -> None:
    """Only a member's own name is used, so nothing lands outside `folder`."""

    def folders_with(*endings: str) -> set[PurePosixPath]:
        return {m.path.parent for m in members if m.path.name.lower().endswith(endings)}

    old_style = folders_with("__model__", "__params__")
    homes = old_style | folders_with(".pdmodel", ".pdiparams") or folders_with(".json")
    if len(homes) > 1:
        names = ", ".join(sorted(map(str, homes)))
        raise ModelFileError(
            f"{archive} holds several models: {names}", cure="unpack it, and name one"
        )
    wanted = [
        member
        for member in members
        if member.path.parent in homes
        and (old_style or member.path.name.lower().endswith((*_WANTED_SUFFIXES, SETTINGS)))
    ]
    if sum(member.size for member in wanted) > shutil.disk_usage(folder).free:
        raise ValueError("its model is larger than the free space for temporary files")
    for member in wanted:
        if source := member.open():
            with source, (folder / member.path.name).open("wb") as target:
                shutil.copyfileobj(source, target, 1 << 20)
    for member in members:
        if not wanted and member.path.suffix.lower() == ".pdparams":
            (folder / member.path.name).touch()  # so that the error says it is a checkpoint
