"""`oarlock run`."""

from __future__ import annotations

import argparse
from pathlib import Path

from oarlock.atomic import check_output
from oarlock.cli.report import add_model_arguments, line, say
from oarlock.errors import printable
from oarlock.ir.names import Namer
from oarlock.program import load
from oarlock.runtime.arrays import read_arrays, write_arrays


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument("--data", type=Path, metavar="inputs.npz", help="an array for each input")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="outputs.npz", required=True, help="the results"
    )


def run(args: argparse.Namespace) -> None:
    program = load(args.model, args.params)
    check_output(args.output, [*program.graph.files, *filter(None, [args.data])])
    results = program.run(read_arrays(args.data) if args.data else {})
    outputs = dict(zip(map(Namer().claim, program.output_names), results))
    write_arrays(args.output, outputs)
    say(printable(f"wrote {args.output}"))
    for name, array in outputs.items():
        line("output", f"{name} {array.dtype} {list(array.shape)}")
