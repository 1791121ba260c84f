"""`oarlock ops`."""

from __future__ import annotations

import argparse
import json

from oarlock.catalog import supported_ops
from oarlock.cli.report import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the list as JSON")


def run(args: argparse.Namespace) -> None:
    entries = supported_ops()
    if args.json:
        say(json.dumps([entry._asdict() for entry in entries], indent=1))
        return
    say(f"{'op':<44}{'opset':<7}legacy names")
    for name, legacy, min_opset in entries:
        say(f"{name:<43} {min_opset:<7}{', '.join(legacy)}".rstrip())
