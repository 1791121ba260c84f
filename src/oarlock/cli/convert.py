"""`oarlock convert`."""

from __future__ import annotations

import argparse
import gc
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from oarlock.atomic import check_output, replacing
from oarlock.cli import report, verify
from oarlock.cli.progress import ProgressBar
from oarlock.errors import OarlockError, UsageError, printable
from oarlock.formats.files import archive_stem
from oarlock.ir import Op
from oarlock.options import TARGETS, Options
from oarlock.pipeline import Summary, convert_graph, read_graph

if TYPE_CHECKING:
    from oarlock.runtime.verify import Verdict

T = TypeVar("T")
# Stems that say nothing of which model it is.
_GENERIC_STEMS = ("inference", "model", "__model__")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    report.add_model_arguments(parser, several=True)
    add = parser.add_argument
    add(
        "-o",
        "--output",
        metavar="OUT",
        required=True,
        help="the ONNX file; for several models, a folder",
    )
    add("--opset", type=int, metavar="N", help="7 to 23; default: the lowest from 17 that will do")
    add("--target", choices=TARGETS, default=TARGETS[0], help="the runtime; default: %(default)s")
    add(
        "--input-shape",
        type=_shape,
        action="append",
        default=[],
        metavar="x=1,3,640,640",
        help="fix an input's sizes; -1 or a name leaves one free",
    )
    add("--inputs", type=_names, metavar="a,b", help="cut the model: start at these values")
    add("--outputs", type=_names, metavar="a,b", help="cut the model: end at these values")
    add(
        "--rename",
        type=_pair,
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="rename an input or output",
    )
    add("--fp16", action="store_true", help="half precision, with float32 inputs and outputs")
    add(
        "--metadata",
        type=_pair,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="store text in the model; KEY=@FILE stores a file's",
    )
    add("--no-optimize", action="store_true", help="write the plain lowering of each op")
    add(
        "-v",
        "--verbose",
        action="count",
        default=0,
        help="say what each rewrite did; twice: where, and why not",
    )
    add("-q", "--quiet", action="store_true", help="print only errors")
    checking = parser.add_argument_group("verifying")
    meaning = "run both models, and write the file only if they agree"
    checking.add_argument("--verify", action="store_true", help=meaning)
    verify.add_reference_arguments(checking)


def _names(text: str) -> list[str]:
    return [name.strip().removeprefix("%") for name in text.split(",") if name.strip()]


def _pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form name=value")
    return key, value


def _shape(text: str) -> tuple[str, list[int | str]]:
    name, sizes = _pair(text)
    words = _names(sizes.strip("[]() "))
    for word in words:
        if not (word.isidentifier() or word.removeprefix("-").isdecimal()):
            raise argparse.ArgumentTypeError(
                f"{word!r} is no size or name; write {name}=1,3,640,640"
            )
    return name, [word if word.isidentifier() else int(word) for word in words]


def _each_once(pairs: list[tuple[str, T]], option: str) -> dict[str, T]:
    found = dict(pairs)
    for name, value in pairs:
        if value != found[name]:
            raise UsageError(f"{option} is given twice for {name}", cure="keep one")
    return found


def _text(value: str) -> str:
    if not value.startswith("@"):
        return value
    try:
        return Path(value[1:]).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", "it is not UTF-8")
        raise OarlockError(
            f"cannot read {value[1:]}: {reason}", cure="name a UTF-8 text file"
        ) from None


def _output_paths(models: list[str], output: str) -> list[Path]:
    if len(models) == 1 and not Path(output).is_dir() and not output.endswith(("/", "\\")):
        return [Path(output)]
    if output.lower().endswith(".onnx") and not Path(output).is_dir():
        raise UsageError(
            f"{len(models)} models cannot all go to {output}",
            cure="give -o a folder; a parameter file goes after --params",
        )
    paths = [Path(output, f"{_model_name(Path(model).absolute())}.onnx") for model in models]
    taken: dict[str, str] = {}
    for model, path in zip(models, paths):
        if (name := path.name.lower()) in taken:
            raise UsageError(
                f"{taken[name]} and {model} would both go to {path}",
                cure="convert them one by one, each with an -o of its own",
            )
        taken[name] = model
    return paths


def _model_name(path: Path) -> str:
    if path.is_dir():
        return path.resolve().name
    is_program = path.suffix.lower() in (".json", ".pdmodel")
    stem = archive_stem(path) or (path.stem if is_program else path.name)
    return path.parent.name if stem.lower() in _GENERIC_STEMS else stem


def run(args: argparse.Namespace) -> int:
    with report.keeping_clear_of(args.output):
        return _convert_all(args)


def _convert_all(args: argparse.Namespace) -> int:
    if args.params and len(args.models) > 1:
        raise UsageError("--params is for one model", cure="put each model's parameters beside it")
    if not args.verify and (args.data or args.paddle or args.no_paddle):
        raise UsageError("--data, --paddle and --no-paddle are for --verify", cure="add --verify")
    applied: Counter[str] = Counter()

    def observe(rule: str, op: Op, declined: str | None) -> None:
        applied[rule] += declined is None
        if args.verbose > 1:
            report.say(printable(f"{rule} at {op.out.name or op.name}: {declined or 'applied'}"))

    bar, statuses = ProgressBar(hidden=args.quiet or args.verbose > 1), []
    options = Options(
        opset=args.opset,
        optimize=not args.no_optimize,
        target=args.target,
        input_shapes=_each_once(args.input_shape, "--input-shape"),
        inputs=args.inputs,
        outputs=args.outputs,
        rename=_each_once(args.rename, "--rename"),
        fp16=args.fp16,
        metadata={
            key: _text(value) for key, value in _each_once(args.metadata, "--metadata").items()
        },
        observer=observe if args.verbose else None,
        progress=bar,
    )
    for model, output in zip(args.models, _output_paths(args.models, args.output)):
        if len(args.models) > 1:
            gc.collect()  # the collector is off, and the last graph holds its files open
        applied.clear()
        verdict = None
        try:
            if args.verify:
                summary, verdict = _convert_verified(model, output, options, args, bar)
            else:
                with bar.shown():
                    summary = convert_graph(read_graph(model, args.params), output, options)
        except OarlockError as error:
            if len(args.models) == 1:
                raise
            statuses.append(report.show_error(error, f"{model}: "))
            continue
        for rule, count in (+applied).most_common():
            report.say(f"{count:6} x {rule.replace('_', ' ')}")
        if not args.quiet:
            report.show_summary(summary)
            if verdict:
                verify.show_verdict(verdict, str(output))
    if statuses:
        report.complain(f"{len(statuses)} of {len(args.models)} models were not converted")
    return max(statuses, default=0)


def _convert_verified(
    model: str, output: Path, options: Options, args: argparse.Namespace, bar: ProgressBar
) -> tuple[Summary, Verdict]:
    """A file that is not shown to be right never takes the place of `output`."""
    import shutil
    import tempfile

    graph = read_graph(model, args.params)
    inputs = [*graph.files, *filter(None, [args.data])]
    check_output(output, inputs)
    with tempfile.TemporaryDirectory(prefix="oarlock-", ignore_cleanup_errors=True) as folder:
        with bar.shown():
            summary = convert_graph(graph, draft := Path(folder, output.name), options)
            verdict = verify.verdict_for(model, draft, args, bar)
        if not verdict.agrees:
            verify.show_verdict(verdict, f"the conversion of {model}")
            raise OarlockError(
                f"{output} was not written, since it failed verification",
                cure="--no-optimize, or no --fp16; without --verify the same file is written",
            )
        files = {output.with_name(path.name): size for path, size in summary.files.items()}
        for path in files:
            check_output(path, inputs)
        with replacing(*files) as targets:
            for path, target in zip(summary.files, targets):
                with path.open("rb") as source:
                    shutil.copyfileobj(source, target)
    return summary._replace(files=files), verdict
