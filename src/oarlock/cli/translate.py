"""`oarlock translate`."""

from __future__ import annotations

import argparse
from pathlib import Path

from oarlock.cli.report import add_model_arguments, say
from oarlock.errors import printable
from oarlock.program import load


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    meaning = "the folder for model.json and model.pdiparams"
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", required=True, help=meaning)


def run(args: argparse.Namespace) -> None:
    paths = load(args.model, args.params).save(args.output / "model")
    say(printable(f"wrote {' and '.join(map(str, paths))}"))
