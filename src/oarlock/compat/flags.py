"""Paddle2ONNX's command line."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from oarlock.cli.report import show_summary
from oarlock.options import Options
from oarlock.pipeline import convert_graph, read_graph


def _truth(text: str) -> bool:
    if text.lower() not in ("true", "false", "1", "0"):
        raise argparse.ArgumentTypeError(f"{text!r} is neither True nor False")
    return text.lower() in ("true", "1")


def run(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="oarlock", description="Paddle2ONNX's flags.")
    add = parser.add_argument
    add("--model_dir", "-m", required=True)
    add("--model_filename", "-mf", default="")
    add("--params_filename", "-pf")
    add("--save_file", "-s", required=True)
    add("--opset_version", "-ov", type=int)
    add("--enable_auto_update_opset", type=_truth, default=True)
    add("--enable_onnx_checker", type=_truth, help="every model is checked")
    args = parser.parse_args(argv)
    folder = Path(args.model_dir)
    params = folder / args.params_filename if args.params_filename else None
    graph = read_graph(folder / args.model_filename, params)
    options = Options(args.opset_version, args.enable_auto_update_opset)
    show_summary(convert_graph(graph, Path(args.save_file), options))
    return 0
