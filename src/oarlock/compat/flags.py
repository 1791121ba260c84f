"""Paddle2ONNX's command line."""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from oarlock.cli.progress import ProgressBar
from oarlock.cli.report import keeping_clear_of, show_summary
from oarlock.compat.functions import TARGET_OF_BACKEND, Settings
from oarlock.errors import UsageError
from oarlock.ir import Graph, Type
from oarlock.ir.dims import UNKNOWN
from oarlock.pipeline import convert_graph, read_graph

_WITHOUT_EFFECT = {
    "--enable_onnx_checker": "every model is checked",
    "--enable_dist_prim_all": "no op has to be decomposed first",
    "--enable_verbose": "the summary is always printed",
    "--enable_dev_version": "there is one converter",
    "--enable_paddle_fallback": "an op with no ONNX form is an error",
}


def _truth(text: str) -> bool:
    if text.lower() not in ("true", "false", "1", "0"):
        raise argparse.ArgumentTypeError(f"{text!r} is neither True nor False")
    return text.lower() in ("true", "1")


def _literal(text: str) -> Any:
    from ast import literal_eval

    try:
        return literal_eval(text.strip() or "None")
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a Python dict or list") from None


def _parser(program: str, version: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program,
        usage="%(prog)s --model_dir DIR --save_file OUT [options]",
        description="Convert a PaddlePaddle model to ONNX with oarlock, by Paddle2ONNX's flags.",
        epilog="`oarlock convert` can also cut a model, store metadata and verify the result.",
    )
    add = parser.add_argument
    switch: dict[str, Any] = {"type": _truth, "metavar": "BOOL"}
    literal: dict[str, Any] = {"type": _literal, "metavar": "DICT"}
    add("--model_dir", "-m", metavar="DIR", type=Path, required=True, help="the model's folder")
    add("--model_filename", "-mf", metavar="FILE", default="", help="default: its only program")
    add("--params_filename", "-pf", metavar="FILE", help="default: the one beside the program")
    add("--save_file", "-s", metavar="OUT", type=Path, required=True, help="the ONNX file")
    add("--opset_version", "-ov", metavar="N", type=int, help="7 to 23; default: 17")
    add("--enable_auto_update_opset", **switch, default=True, help="False: never raise the opset")
    add("--deploy_backend", "-d", choices=TARGET_OF_BACKEND, default="onnxruntime")
    add("--export_fp16_model", **switch, help="half precision, with float32 inputs and outputs")
    add("--input_shape_dict", "-isd", **literal, help="such as \"{'x': [-1, 3, 640, 640]}\"")
    add("--output_names", "-on", **literal, help="new names, by old name or as a list")
    add("--external_filename", metavar="NAME", help="the weights of a model over 2 GB")
    add("--save_calibration_file", metavar="FILE", help="refused where one would be written")
    add("--custom_ops", **literal, help="refused unless empty")
    add("--version", "-v", action="version", version=version)
    add = parser.add_argument_group("without effect").add_argument
    tools = ["polygraphy", "onnxoptimizer", "None"]
    add("--optimize_tool", choices=tools, help="the optimiser is built in")
    for flag, reason in _WITHOUT_EFFECT.items():
        add(flag, **switch, help=reason)
    return parser


def _input_shapes(graph: Graph, shapes: Any) -> Mapping[str, Sequence[int | None]]:
    """Here -1 also frees a size that was saved as fixed, which is what the flag is used for."""
    if not isinstance(shapes, dict) or not all(
        isinstance(name, str)
        and isinstance(sizes, list | tuple)
        and all(isinstance(size, int | None) for size in sizes)
        for name, sizes in shapes.items()
    ):
        raise UsageError(
            "--input_shape_dict is not a dict of shapes", cure="\"{'x': [-1, 3, 640, 640]}\""
        )
    for value in graph.inputs:
        if len(sizes := shapes.get(value.name, ())) == value.rank:
            dims = [UNKNOWN if size in (-1, None) else dim for size, dim in zip(sizes, value.shape)]
            value.type = Type(value.dtype, dims)
    return shapes


def _new_names(graph: Graph, names: Any) -> Mapping[str, str]:
    if isinstance(names, list) and len(names) == len(graph.output_names):
        names = dict(zip(graph.output_names, names))
    if not isinstance(names, dict) or not all(
        isinstance(name, str) for name in (*names, *names.values())
    ):
        raise UsageError(
            f"--output_names does not fit the outputs {', '.join(graph.output_names)}",
            cure="give a list with a name for each, or \"{'old': 'new'}\"",
        )
    return names


def run(argv: Sequence[str], program: str, version: str) -> int:
    """`program` and `version` are what the command calls itself."""
    args = _parser(program, version).parse_args(argv or ["--help"])
    params = args.model_dir / args.params_filename if args.params_filename else None
    graph = read_graph(args.model_dir / args.model_filename, params)
    settings = Settings(
        args.opset_version,
        args.enable_auto_update_opset,
        custom_op_info=args.custom_ops,
        deploy_backend=args.deploy_backend,
        calibration_file=args.save_calibration_file,
        external_file=args.external_filename,
        export_fp16_model=bool(args.export_fp16_model),
    )
    with (bar := ProgressBar()).shown():
        options = settings.options_for(graph)._replace(
            input_shapes=_input_shapes(graph, args.input_shape_dict or {}),
            rename=_new_names(graph, args.output_names or {}),
            progress=bar,
        )
        summary = convert_graph(graph, args.save_file, options)
    if args.opset_version not in (None, summary.opset):
        summary.notes.append(f"the opset was raised from {args.opset_version}")
    with keeping_clear_of(args.save_file):
        show_summary(summary)
    return 0
