"""The command line."""

from __future__ import annotations

import argparse
import sys

from oarlock.errors import OarlockError


def entry() -> None:
    parser = argparse.ArgumentParser(prog="oarlock")
    parser.add_argument("command", choices=["convert", "inspect"])
    parser.add_argument("model")
    parser.add_argument("-o", "--output")
    parser.add_argument("--opset", type=int)
    parser.add_argument("--ir", action="store_true")
    args = parser.parse_args()
    import oarlock

    try:
        if args.command == "inspect":
            print(oarlock.load(args.model))
        else:
            print(oarlock.convert(args.model, args.output, opset=args.opset))
    except OarlockError as error:
        sys.exit(f"error: {error}")
