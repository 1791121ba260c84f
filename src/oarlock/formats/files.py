"""Finding a model's files from what the user named."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple, TypeAlias

from oarlock.errors import ModelFileError
from oarlock.formats.recognize import HEAD, refuse_checkpoint

PathLike: TypeAlias = "str | os.PathLike[str]"
_PROGRAM_SUFFIXES = (".json", ".pdmodel")
_ARCHIVE_SUFFIXES = (".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".zip")
SETTINGS = "inference.yml"
# The names that Paddle 1.x models use.
_BARE_PROGRAMS = ("__model__", "model")
_BARE_PARAMETERS = ("__params__", "params")


class ModelFiles(NamedTuple):
    program: Path
    params: Path | None  # None: there are none, or each is in a file of its own
    temporary: bool = False  # they are about to be removed, so they cannot stay mapped

    def read_settings(self) -> tuple[str, bytes] | None:
        """The name and content of the deployment settings beside the program."""
        path = _existing(self.program.with_name(SETTINGS))
        try:
            return (path.name, path.read_bytes()) if path else None
        except OSError as error:
            raise ModelFileError(f"cannot read {path}: {error.strerror}") from None

    def paths(self) -> list[Path]:
        """The files that no output may replace."""
        if self.params is None and not self.program.suffix:
            return [each for each in _files_in(self.program.parent) if each.suffix != ".onnx"]
        return [self.program, *filter(None, [self.params])]

    def single_parameter(self, name: str) -> Path:
        """The file of one parameter, as Paddle 1.x saves them."""
        folder = self.program.parent
        # A name from the model must not lead out of its folder.
        if not set(name) & set("/\\:\0") and os.path.isfile(folder / name):  # noqa: PTH113
            return folder / name
        if self.program.suffix:
            missing = f"its parameter file {self.program.with_suffix('.pdiparams')} is missing"
        else:
            missing = f"{folder} has neither __params__ nor a file for the parameter {name}"
        raise ModelFileError(
            f"{self.program} has weights, but {missing}",
            cure="put the parameters beside the program, or name their file with --params",
        )


def archive_stem(path: Path) -> str | None:
    """The name without its suffix, if it is that of an archive."""
    suffix = next((each for each in _ARCHIVE_SUFFIXES if path.name.lower().endswith(each)), None)
    return suffix and path.name[: -len(suffix)]


def find_model(model: PathLike, params: PathLike | None = None) -> ModelFiles:
    """`model` is a folder, a program file or a path prefix."""
    try:
        program = _find_program(Path(model))
        if not params:
            return ModelFiles(program, _find_parameters(program))
        return ModelFiles(program, _existing(Path(params)) or Path(params))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise ModelFileError(f"cannot read {model}: {reason}", cure="check the path") from None


def _files_in(folder: Path) -> list[Path]:
    """Without hidden files, such as the `._model.json` that macOS adds to archives."""
    if not folder.is_dir():
        return []
    return [each for each in sorted(folder.iterdir()) if each.name[0] != "." and each.is_file()]


def _existing(path: Path) -> Path | None:
    """`path`, or the one file whose name differs from it only in letter case."""
    if path.is_file():
        return path
    found = [each for each in _files_in(path.parent) if each.name.lower() == path.name.lower()]
    return found[0] if len(found) == 1 else None


def _is_program(path: Path) -> bool:
    if path.suffix.lower() != ".json":
        return path.suffix.lower() == ".pdmodel" or path.name.lower() in _BARE_PROGRAMS
    with path.open("rb") as file:
        return b'"base_code"' in file.read(HEAD) or bool(_existing(path.with_suffix(".pdiparams")))


def _find_program(path: Path) -> Path:
    if path.is_file():
        return path
    if not path.is_dir() or not any(map(_is_program, _files_in(path))):
        # Paddle's own instructions say model.pdmodel, whichever format was saved.
        stem = path.stem if path.suffix.lower() in _PROGRAM_SUFFIXES else path.name
        for name in (path.name, *(stem + suffix for suffix in _PROGRAM_SUFFIXES)):
            if program := _existing(path.parent / name):
                return program
    if path.is_dir():
        return _only_program(path)
    if checkpoint := _existing(path.parent / f"{path.name}.pdparams"):
        refuse_checkpoint(checkpoint)
    raise ModelFileError(
        f"there is no model at {path}: no such file or folder", cure="check the path"
    )


def _only_program(folder: Path) -> Path:
    files = _files_in(folder)
    found = list(filter(_is_program, files))
    if len({each.stem for each in found}) > 1:
        names = ", ".join(each.name for each in found)
        raise ModelFileError(f"{folder} holds several models: {names}", cure="name one of them")
    if found:
        return found[0]  # of one model in both formats, the newer
    for each in files:
        if each.suffix.lower() == ".pdparams":
            refuse_checkpoint(each)
    inner = [each.name for each in sorted(folder.iterdir()) if each.is_dir()]
    raise ModelFileError(
        f"{folder} holds no Paddle model",
        cure="name a folder with a .json, .pdmodel or __model__ program"
        + f" (this one has the folders {', '.join(inner[:8])})" * bool(inner),
    )


def _find_parameters(program: Path) -> Path | None:
    for name in (f"{program.stem}.pdiparams", *(() if program.suffix else _BARE_PARAMETERS)):
        if found := _existing(program.parent / name):
            return found
    # One program beside one parameter file belong together, whatever their stems.
    files = _files_in(program.parent)
    candidates = [each for each in files if each.suffix.lower() == ".pdiparams"]
    alone = all(each.stem == program.stem for each in files if _is_program(each))
    return candidates[0] if alone and len(candidates) == 1 else None
