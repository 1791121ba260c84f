"""Finding a model's files from what the user named."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple, TypeAlias

from oarlock.errors import ModelFileError

PathLike: TypeAlias = "str | os.PathLike[str]"
_PROGRAM_SUFFIXES = (".json", ".pdmodel")
_COMBINED_NAMES = ("__params__", "params")


class ModelFiles(NamedTuple):
    program: Path
    params: Path | None  # None: there are none, or each is in a file of its own

    def single_parameter(self, name: str) -> Path:
        """The file of one parameter, as Paddle 1.x saves them."""
        folder = self.program.parent
        if name not in (".", "..") and not set(name) & set("/\\:\0") and (folder / name).is_file():
            return folder / name
        if self.program.suffix:
            missing = f"its parameter file {self.program.with_suffix('.pdiparams')} is missing"
        else:
            missing = f"{folder} has neither __params__ nor a file for the parameter {name}"
        raise ModelFileError(
            f"{self.program} has weights, but {missing}",
            cure="put the parameters beside the program, or name their file with --params",
        )


def find_model(model: PathLike, params: PathLike | None = None) -> ModelFiles:
    """`model` is a folder, a program file or a path prefix."""
    program = _find_program(Path(model))
    if params:
        return ModelFiles(program, Path(params))
    names = (f"{program.stem}.pdiparams", *(_COMBINED_NAMES if not program.suffix else ()))
    return ModelFiles(program, next(filter(None, (_sibling(program, n) for n in names)), None))


def _sibling(path: Path, name: str) -> Path | None:
    return found if (found := path.parent / name).is_file() else None


def _find_program(path: Path) -> Path:
    if path.is_file():
        return path
    if path.is_dir():
        found = [each for each in sorted(path.iterdir()) if _looks_like_program(each)]
        if len({each.stem for each in found}) > 1:
            names = ", ".join(each.name for each in found)
            raise ModelFileError(f"{path} holds several models: {names}", cure="name one of them")
        if found:
            return found[0]
        raise ModelFileError(
            f"{path} holds no Paddle model",
            cure="name a folder with a .json, .pdmodel or __model__ program",
        )
    # Paddle's own instructions say model.pdmodel, whichever format was saved.
    stem = path.stem if path.suffix.lower() in _PROGRAM_SUFFIXES else path.name
    for suffix in _PROGRAM_SUFFIXES:
        if program := _sibling(path, stem + suffix):
            return program
    raise ModelFileError(f"there is no model at {path}", cure="check the path")


def _looks_like_program(path: Path) -> bool:
    if path.name == "__model__" or path.suffix.lower() == ".pdmodel":
        return path.is_file()
    if path.suffix.lower() != ".json" or not path.is_file():
        return False
    with path.open("rb") as file:
        return b'"base_code"' in file.read(256)


def check_is_parameters(path: Path, head: bytes) -> None:
    if head[:4].strip(b"\0"):
        raise ModelFileError(
            f"{path} is not a Paddle parameter file", cure="name the model's .pdiparams file"
        )
