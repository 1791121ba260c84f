"""Writing files so that they appear whole or not at all."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from oarlock.errors import OutputError

_CURE = "choose another place, or make room"


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse an output that cannot or must not be replaced, before any work is done."""
    with _reported(path):
        if not path.exists():
            return
        if path.is_dir():
            raise OutputError(f"the output {path} is a folder", cure="name a file")
        for source in inputs:
            if source.exists() and path.samefile(source):
                raise OutputError(
                    f"the output {path} is one of the input files", cure="choose another name"
                )
        if not os.access(path, os.W_OK):
            raise OutputError(f"cannot write {path}: it is read-only", cure=_CURE)


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise OutputError(f"cannot write {path}: {reason}", cure=_CURE) from None


def _temporary_beside(path: Path) -> Path:
    return path.with_name(f".oarlock-{os.urandom(6).hex()}.partial")


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def replacing(*paths: Path) -> Iterator[list[BinaryIO]]:
    """Files that take the places of `paths` if the block ends without an error.

    The first is the one that refers to the others, such as a graph to its weights. At no moment
    does it lie beside files that another version of it was written with.
    """
    for path in paths:
        check_output(path)
    with _reported(paths[0]), ExitStack() as cleanup:
        if paths[0].exists() and not paths[0].is_file():
            # A device or a pipe must stay what it is.
            if len(paths) > 1:
                raise OutputError(f"{paths[0]} is not a regular file", cure="name a file")
            yield [cleanup.enter_context(paths[0].open("wb"))]
            return
        targets = [Path(os.path.realpath(path)) for path in paths]  # a link stays a link
        partials = [_temporary_beside(target) for target in targets]
        with ExitStack() as files:
            opened: list[BinaryIO] = []
            for target, partial in zip(targets, partials):
                target.parent.mkdir(parents=True, exist_ok=True)
                cleanup.callback(_discard, partial)
                opened.append(files.enter_context(partial.open("xb")))
                with suppress(OSError):
                    partial.chmod(stat.S_IMODE(target.stat().st_mode))
            yield opened
        if len(targets) == 1:
            partials[0].replace(targets[0])
        else:
            _swap(partials, targets)


def _swap(partials: list[Path], targets: list[Path]) -> None:
    """The first file leaves first and arrives last. An error undoes every move."""
    backups = {target: _temporary_beside(target) for target in targets if target.exists()}
    moves = [*backups.items(), *reversed(list(zip(partials, targets)))]
    started = 0
    try:
        for source, destination in moves:
            started += 1
            source.replace(destination)
    except BaseException:
        for source, destination in reversed(moves[:started]):
            if not source.exists():
                destination.replace(source)
        raise
    for backup in backups.values():
        _discard(backup)
