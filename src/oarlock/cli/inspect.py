"""`oarlock inspect`."""

from __future__ import annotations

import argparse
import json
from collections import Counter

from oarlock.cli.report import add_model_arguments, dims, line, say, show_interface, size_text
from oarlock.deploy.interface import before_nms
from oarlock.errors import UnsupportedError, printable
from oarlock.ir.printer import print_graph
from oarlock.opsets import lowest_that_fits
from oarlock.options import Options
from oarlock.pipeline import lower_graph, read_graph


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--ir", action="store_true", help="print the program")
    form.add_argument("--json", action="store_true", help="print the facts as JSON")


def run(args: argparse.Namespace) -> None:
    graph = read_graph(args.model, args.params)
    if args.ir:
        say(print_graph(graph))
        return
    counts = Counter(op.name for op in graph.body.walk() if not op.name.startswith("builtin."))
    weights = sum(value.data.nbytes for value in graph.body.captured() if value.data and value.name)
    inputs = {value.name: value.type for value in graph.inputs}
    outputs = {name: value.type for name, value in zip(graph.output_names, graph.outputs)}
    opset, refusal, cut = None, None, before_nms(graph)
    try:
        lowered = lower_graph(graph, Options(target="generic"))
        # Inferred types, since those that Paddle declares can be wrong.
        outputs = {name: value.type for name, value in zip(lowered.output_names, lowered.outputs)}
        opset = lowest_that_fits(lowered)
    except UnsupportedError as error:
        refusal = error
    if args.json:
        problems = refusal.problems if refusal else ()
        facts = {
            label: [{"name": n, "dtype": t.dtype.name, "shape": dims(t)} for n, t in types.items()]
            for label, types in (("inputs", inputs), ("outputs", outputs))
        }
        unsupported = sorted({problem.op.removeprefix("pd_op.") for problem in problems})
        more = {"ops": dict(counts.most_common()), "unsupported": unsupported, "min_opset": opset}
        say(json.dumps({**facts, **more, "weight_bytes": weights, "before_nms": cut}, indent=2))
        return
    say(printable(f"{graph.files[0]}: {counts.total()} ops, {size_text(weights)} of weights"))
    show_interface(inputs, outputs)
    line("ops", ", ".join(f"{name} {count}" for name, count in counts.most_common()))
    if cut:
        line("nms", f"to cut the model before it, convert with --outputs {','.join(cut)}")
    if refusal:
        say(str(refusal))
    else:
        line("opset", f"converts from opset {opset}")
