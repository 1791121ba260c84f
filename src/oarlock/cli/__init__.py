"""The command line. Each command is a module with `add_arguments(parser)` and `run(args)`."""

from __future__ import annotations

import argparse
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NoReturn

from oarlock.cli.report import complain, say, show_error
from oarlock.errors import OarlockError, UsageError
from oarlock.version import __version__

COMMANDS = {
    "convert": "convert a Paddle model to ONNX",
    "inspect": "show a model's inputs, outputs and ops, and whether it converts",
    "verify": "check that an ONNX file computes what a Paddle model does",
    "run": "run a Paddle model on ONNX Runtime",
    "translate": "write a model of either format as Paddle 3's PIR",
    "ops": "list the ops that convert",
}
_PEER_FLAGS = ("-m", "--model", "-s", "--save")
_VERSION = f"oarlock {__version__}"
_INTERRUPTED = 130


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    """Knows the options of the one command in `argv`, so that no other has to be imported."""
    parser = argparse.ArgumentParser(
        prog="oarlock",
        description="Convert PaddlePaddle models to ONNX, without Paddle.",
        epilog="Paddle2ONNX's flags work too: oarlock --model_dir DIR --save_file OUT ...",
    )
    parser.add_argument("--version", action="version", version=_VERSION)
    commands = parser.add_subparsers(metavar="COMMAND", required=True, prog="oarlock")
    chosen = argv[0] if argv and argv[0] in COMMANDS else None
    for name, purpose in COMMANDS.items():
        if chosen in (None, name):
            command = commands.add_parser(name, help=purpose, description=purpose)
        if name == chosen:
            module = import_module(f"oarlock.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _dispatch(argv: Sequence[str]) -> int:
    if argv and argv[0].startswith("-") and any(word.startswith(_PEER_FLAGS) for word in argv):
        from oarlock.compat.flags import run

        return run(argv, "oarlock", _VERSION)
    if argv and argv[0] not in COMMANDS:
        if argv[0].startswith("-") and (command := next(filter(COMMANDS.get, argv), None)):
            raise UsageError(
                "options go after the command", cure=f"oarlock {command} ... {argv[0]}"
            )
        if os.path.exists(argv[0]):  # noqa: PTH110  (this one never raises)
            raise UsageError("a command comes first", cure=f"oarlock convert {argv[0]} -o OUT.onnx")
    args = _parser(argv).parse_args(argv)
    return int(args.run(args) or 0)


def main(argv: Sequence[str], run: Callable[[Sequence[str]], int] = _dispatch) -> int:
    """Run a command. Returns 0 if done, 1 if the input is at fault, 2 for wrong usage."""
    try:
        try:
            return run(argv)
        except SystemExit as stop:
            say(end="")  # what argparse printed
            return int(stop.code or 0)
    except OarlockError as error:
        return show_error(error)


def entry(run: Callable[[Sequence[str]], int] = _dispatch) -> NoReturn:
    """`main` as a whole process, which can skip what a short-lived one does not need."""
    gc.disable()
    # Folding weights gains nothing from a pool of threads, and starting one takes time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = main(sys.argv[1:], run)
    except KeyboardInterrupt:
        complain("interrupted")
        status = _INTERRUPTED
    os._exit(status)  # freeing the graph object by object takes as long as building it
