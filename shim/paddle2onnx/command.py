"""The `paddle2onnx` command, and the function that PaddleNLP takes from this module."""

import sys
from collections.abc import Sequence
from typing import NoReturn

import oarlock
from oarlock import cli
from oarlock.compat import flags
from oarlock.compat.functions import c_paddle_to_onnx
from paddle2onnx.version import version

__all__ = ["c_paddle_to_onnx", "entry", "main"]


def _run(argv: Sequence[str]) -> int:
    return flags.run(argv, "paddle2onnx", f"paddle2onnx-{version} (oarlock {oarlock.__version__})")


def main() -> None:
    """The command, for scripts that set `sys.argv` and carry on afterwards."""
    if status := cli.main(sys.argv[1:], _run):
        sys.exit(status)


def entry() -> NoReturn:
    cli.entry(_run)


if __name__ == "__main__":
    entry()
