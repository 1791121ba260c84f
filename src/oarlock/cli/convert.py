"""`oarlock convert`."""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

from oarlock.cli.report import add_model_arguments, line, show_interface, size_text
from oarlock.errors import printable
from oarlock.formats.files import find_model
from oarlock.ir import Op
from oarlock.pipeline import Options, Summary, convert_graph, read_graph


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    add = parser.add_argument
    add("-o", "--output", metavar="OUT", required=True, help="the ONNX file to write")
    add("--opset", type=int, metavar="N", help="7 to 23; default: the lowest from 17 that will do")
    add("--no-optimize", action="store_true", help="write the plain lowering of each op")
    add(
        "-v",
        "--verbose",
        action="count",
        default=0,
        help="say what each rewrite did; twice: where, and why not",
    )
    add("-q", "--quiet", action="store_true", help="print only errors")


def run(args: argparse.Namespace) -> None:
    applied: Counter[str] = Counter()

    def observe(rule: str, op: Op, declined: str | None) -> None:
        applied[rule] += declined is None
        if args.verbose > 1:
            print(printable(f"{rule} at {op.out.name or op.name}: {declined or 'applied'}"))

    options = Options(
        opset=args.opset, optimize=not args.no_optimize, observer=observe if args.verbose else None
    )
    graph = read_graph(find_model(args.model, args.params))
    summary = convert_graph(graph, Path(args.output), options)
    for rule, count in (+applied).most_common():
        print(f"{count:6} x {rule.replace('_', ' ')}")
    if not args.quiet:
        show_summary(summary)


def show_summary(summary: Summary) -> None:
    files = " and ".join(f"{path} ({size_text(size)})" for path, size in summary.files.items())
    print(printable(f"wrote {files}, opset {summary.opset}"))
    show_interface(summary.inputs, summary.outputs)
    for note in summary.notes:
        line("note", note)
