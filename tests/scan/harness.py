"""Scan tests: draw arguments, let Paddle save and run a model, and hold the ONNX file to that.

    import paddle
    from hypothesis import given, strategies as st
    from tests.scan.harness import Row, assert_matches_paddle, scan_table
    from tests.scan.strategies import FLOATS, arguments, axes_of, broadcastable, opsets, tensors

    test_math = scan_table(  # a row: op name, function, arguments, then any option below
        Row("sqrt", paddle.sqrt, tensors(FLOATS, values=(0, 9), special=True)),
        Row(("add", "elementwise_add"), paddle.add, broadcastable(FLOATS)),
        Row("cumsum", paddle.cumsum, arguments(tensors(FLOATS), axis=axes_of), since=11),
        Row("copysign", lambda x, y: paddle.copysign(x, y), broadcastable(), only="pir"),
    )

    @given(x=tensors(FLOATS, rank=(1, 4)), opset=opsets(since=11), data=st.data())
    def test_cumsum(x, opset, data):
        axis = data.draw(axes_of(x), label="axis")  # draw outside the function: it runs in a fork
        assert_matches_paddle(lambda t: paddle.cumsum(t, axis), x, opset=opset)

`assert_matches_paddle(function, *args, **options)` builds `function(*args)` as a static graph.
NumPy arrays in `args`, also inside lists and dicts, become the model's inputs; the rest is passed
as it is. Every tensor that is returned is an output. The model is saved with fixed and with free
dimensions, converted with and without the optimiser, checked, and run in ONNX Runtime.

    opset=N         the default is the converter's own; a Row draws one from 7 to 23
    since=N         below opset N an OpsetError is accepted, and opset N is tried instead
    must_contain=   "pir_name" or ("pir_name", "legacy_name"): some example must have that op;
                    a single name is checked under Paddle 3 only
    tol=1e-4        a float may be off by tol * (its size + the output's RMS); 0 is exact
    compare=        "values", "rows" (in any order), "shape", or a function (got, want) of both
                    lists of outputs that asserts or returns a bool; types and shapes must match
    dynamic=        None: fixed shapes, and as many free dimensions as Paddle accepts;
                    False: fixed only; True: all free only; [(0, 2, 3), ()]: fixed, and with
                    these axes of each input free
    samples=        more argument tuples for the same model; other shapes need free dimensions
    to_static=True  save through paddle.jit.to_static, for Python control flow. It takes a Layer
                    or a `def`: no lambda, and under 2.6 no closure, so pass constants in `args`.
                    A model that departs from the function run eagerly is discarded
    may_refuse=     a regex: an UnsupportedError that matches is accepted, but not for every model
    optimize=       True or False, to convert in that way only

`assert_refused(function, *args, match=regex, opset=..., dynamic=False)` wants a clean refusal.
Inside a function, `parameter(array)` is a saved weight, `raw_op("name", *args)` is a PIR op with
no public API, and `legacy_op("type", {"X": x}, attrs, {"Out": "float32"})` is a raw legacy op.

An example that Paddle rejects or dies on is discarded; a test with no other example fails.
Never run Paddle in the test process itself: it could not be forked afterwards. `in_child(f)`
returns `f()` from a fork, and `saved_model(function, *args, folder=...)` gives a model file.

Under Paddle 3 models are PIR, under 2.6 legacy (the flags `PIR` and `LEGACY`). Limit a test with
`@pir_only` or `@legacy_only` and a row with `only="pir"` or `only="legacy"`; wrap a function that
2.6 lacks in a lambda. A run draws 4 seeded examples a test; `--examples=N` draws N; `--deep` draws
100 fresh ones and shrinks failures; `--resave` also checks `oarlock.load(...).save(...)` in
Paddle. A failure names the folder in which its model is kept.
"""

import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

import hypothesis
import numpy as np
import onnx
import onnx.parser
import onnxruntime
import pytest
from hypothesis import strategies as st

import oarlock
from oarlock.errors import OpsetError, UnsupportedError
from tests.scan import oracle
from tests.scan.comparison import assert_declared_types_hold, assert_same_outputs
from tests.scan.isolation import ChildFailed, in_child, in_one_child
from tests.scan.oracle import LEGACY, PIR, legacy_op, parameter, raw_op
from tests.scan.strategies import OLDEST_OPSET, Call, opsets

__all__ = [
    "LEGACY",
    "PIR",
    "Row",
    "assert_matches_paddle",
    "assert_refused",
    "in_child",
    "legacy_only",
    "legacy_op",
    "parameter",
    "pir_only",
    "raw_op",
    "saved_model",
    "scan_table",
]

pir_only = pytest.mark.pir_only
legacy_only = pytest.mark.legacy_only

REJECTIONS_BEFORE_GIVING_UP = 30


class NothingTested(BaseException):
    """Paddle rejects every example. Hypothesis would replay and shrink an ordinary exception."""


@dataclass
class Scan:
    """What the examples of one test have shown so far."""

    resave: bool = False
    resave_python: str | None = None
    collection: str | None = None
    accepted: int = 0
    compared: int = 0
    rejections: list = field(default_factory=list)
    refusals: list = field(default_factory=list)
    wanted_ops: set = field(default_factory=set)
    seen_ops: set = field(default_factory=set)
    kept_folder: Path | None = None


_scans = [Scan()]


@contextmanager
def scanning(**options):
    """Surrounds one test, and fails it if its examples together tested nothing."""
    _scans.append(scan := Scan(**options))
    try:
        yield scan
    except hypothesis.errors.Unsatisfiable:
        if not scan.rejections:
            raise
    finally:
        _scans.pop()
    if scan.rejections and not scan.accepted:
        pytest.fail(f"Paddle rejected every example:\n{scan.rejections[-1]}", pytrace=False)
    if scan.refusals and not scan.compared:
        pytest.fail(f"every model was refused:\n{scan.refusals[-1]}", pytrace=False)
    if missing := {op for op in scan.wanted_ops if not {op, f"{op}_"} & scan.seen_ops}:
        pytest.fail(f"no model has {sorted(missing)}, only {sorted(scan.seen_ops)}", pytrace=False)


def assert_matches_paddle(
    function,
    *args,
    opset=None,
    since=OLDEST_OPSET,
    must_contain=None,
    tol=1e-4,
    compare="values",
    dynamic=None,
    samples=(),
    to_static=False,
    may_refuse=None,
    optimize=None,
):
    """Convert the model of `function(*args)` and compare it with Paddle. See the guide above."""
    scan = _scans[-1]
    with _scratch_folder() as folder:
        recordings = _record(function, [args, *samples], dynamic, to_static, folder)
        names = (must_contain, None) if isinstance(must_contain, str) else must_contain
        if names and names[LEGACY]:
            scan.wanted_ops.add(names[LEGACY])
        conversions = []
        for recording in recordings:
            scan.seen_ops |= recording.ops
            # Without the optimiser, nothing folds away: once is enough, on the freest shapes.
            both = [False, True] if recording is recordings[-1] else [True]
            for optimized in both if optimize is None else [optimize]:
                with _noting(f"{recording.path}: {recording.shapes}, {opset=}, {optimized=}"):
                    try:
                        path = _convert(recording.path, opset, since, optimized)
                        conversions.append((path, recording))
                    except UnsupportedError as error:
                        if not (may_refuse and re.search(may_refuse, str(error))):
                            raise
                        scan.refusals.append(error)
        _check_onnx(conversions, tol=tol, compare=compare)
        scan.compared += len(conversions)
        for recording in recordings if scan.resave else []:
            with _noting(f"{recording.path}, saved again by oarlock"):
                _check_resaved(recording, scan.resave_python, tol=tol, compare=compare)


def folder_to_keep():
    """A new folder for a model, under `--keep-models`."""
    collection = _scans[-1].collection
    return collection and Path(tempfile.mkdtemp(dir=collection))


def assert_refused(function, *args, match, opset=None, dynamic=False, to_static=False):
    """The model must be refused with a message that matches `match`, and no file written."""
    with _scratch_folder() as folder:
        model = _record(function, [args], dynamic, to_static, folder)[-1].path
        output = folder / "refused.onnx"
        with pytest.raises((UnsupportedError, OpsetError), match=match):
            oarlock.convert(model, output, opset=opset)
        assert not output.exists(), "a refused conversion left a file"


def saved_model(function, *args, folder, dynamic=False, samples=(), to_static=False):
    """The model saved under `folder`, as an `oracle.Recording` (`.path`, `.feeds`, `.outputs`)."""
    return _record(function, [args, *samples], dynamic, to_static, Path(folder))[-1]


class Row:
    """One op's scan. `arguments` yields an array, a tuple of arguments, or a `Call`.

    `name` is the op that the model must contain, or a pair of PIR and legacy names. Text after
    a space only labels the test: "pool2d adaptive".
    """

    def __init__(self, name, function, arguments, since=OLDEST_OPSET, *, only=None, **options):
        names = (name, None) if isinstance(name, str) else name
        self.label = (names[0] or names[1]).replace(" ", "-")
        self.function, self.arguments = function, arguments
        self.marks = {None: [], "pir": [pir_only], "legacy": [legacy_only]}[only]
        ops = tuple(each and each.split()[0] for each in names)
        if only == "legacy":
            ops = (None, ops[1] or ops[0])
        self.options = {"since": since, "must_contain": ops, **options}

    def check(self, drawn, opset):
        if not isinstance(drawn, Call):
            drawn = Call(drawn if isinstance(drawn, tuple) else (drawn,), {})
        options = {"opset": opset, **self.options}
        if drawn.kwargs:
            assert_matches_paddle(lambda a, k: self.function(*a, **k), *drawn, **options)
        else:
            assert_matches_paddle(self.function, *drawn.args, **options)


def scan_table(*rows):
    """A test with one case for each `Row`. Assign it to a name that starts with `test_`."""

    @pytest.mark.parametrize("row", [pytest.param(r, id=r.label, marks=r.marks) for r in rows])
    @hypothesis.given(data=st.data(), opset=opsets())
    def test(row, data, opset):
        row.check(data.draw(row.arguments, label="arguments"), opset)

    return test


@contextmanager
def _scratch_folder():
    """A folder that is kept only if it holds the test's latest failure."""
    scan, folder = _scans[-1], Path(tempfile.mkdtemp(prefix="oarlock-scan-"))
    try:
        yield folder
    except hypothesis.errors.UnsatisfiedAssumption:
        raise
    except Exception:
        folder, scan.kept_folder = scan.kept_folder, folder
        raise
    finally:
        if folder:
            shutil.rmtree(folder)


@contextmanager
def _noting(context):
    try:
        yield
    except Exception as error:
        error.__notes__ = [*getattr(error, "__notes__", []), context]
        raise


def _map_arrays(change, value):
    if isinstance(value, np.ndarray):
        return change(value)
    if isinstance(value, dict):
        return {key: _map_arrays(change, item) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_map_arrays(change, item) for item in value)
    return value


def _arrays_in(args):
    arrays = []
    _map_arrays(arrays.append, args)
    return arrays


def _free_shapes(arrays, dynamic):
    """The input shapes with free dimensions to offer Paddle, freest first."""
    if dynamic is False:
        return []
    if dynamic is True or dynamic is None:
        choices = [[range(a.ndim) for a in arrays]]
    else:
        choices = [[[axis % a.ndim for axis in axes] for a, axes in zip(arrays, dynamic)]]
        choices[0] += [[]] * (len(arrays) - len(dynamic))
    if dynamic is None:  # many ops must know their channels
        choices.append([set(range(a.ndim)) - {1} for a in arrays])
        choices.append([range(a.ndim - 1) for a in arrays])
    offers = []
    for choice in choices:
        shapes = [
            [-1 if axis in free else size for axis, size in enumerate(array.shape)]
            for array, free in zip(arrays, choice)
        ]
        if shapes not in offers:
            offers.append(shapes)
    return offers


def _record(function, calls, dynamic, to_static, folder):
    """The models that Paddle saves and runs: with fixed shapes, then with free ones."""
    scan = _scans[-1]
    samples = [_arrays_in(call) for call in calls]
    fixed = [list(array.shape) for array in samples[0]]

    def arrange(inputs):
        remaining = iter(inputs)
        return _map_arrays(lambda _: next(remaining), tuple(calls[0]))

    def job(shapes, name):
        fitting = [sample for sample in samples if _fits(sample, shapes)]
        prefix = folder / name / "model"
        return partial(oracle.record, function, arrange, fitting, shapes, prefix, to_static)

    offers = _free_shapes(samples[0], dynamic)
    if dynamic is True:
        jobs = [job(offers[0], "free")]
    else:
        jobs = [job(fixed, "fixed")]
        jobs += [job(shapes, f"free{n}") for n, shapes in enumerate(offers) if shapes != fixed]
    # The usual two models share a fork, unless to_static would leave its caches behind.
    shared = 1 if to_static else 2
    results = in_one_child(jobs[:shared])
    try:
        first = next(results)
    except ChildFailed as error:
        _discard(error)
    recordings, failure = [first], None
    for position in range(1, len(jobs)):
        try:
            free = next(results) if position < shared else in_child(jobs[position])
        except ChildFailed as error:
            failure = error
            continue
        # Python code that reads `x.shape` builds some other program from a -1.
        if [out.shape for out in free.outputs[0]] == [out.shape for out in first.outputs[0]]:
            recordings.append(free)
            break
    if len(recordings[-1].feeds) < len(samples):
        _discard(failure or "a sample has other shapes than the model accepts")
    scan.accepted += 1
    for recording in recordings:
        if kept := folder_to_keep():
            shutil.copytree(recording.path.parent, kept, dirs_exist_ok=True)
    return recordings


def _fits(sample, shapes):
    return all(
        array.ndim == len(shape) and all(want in (-1, got) for got, want in zip(array.shape, shape))
        for array, shape in zip(sample, shapes, strict=True)
    )


def _discard(reason):
    scan = _scans[-1]
    if not hypothesis.currently_in_test_context():
        pytest.fail(f"Paddle rejected the model:\n{reason}", pytrace=False)
    scan.rejections.append(reason)
    if not scan.accepted and len(scan.rejections) >= REJECTIONS_BEFORE_GIVING_UP:
        raise NothingTested(f"Paddle rejected every example:\n{reason}") from None
    hypothesis.reject()


def _convert(model, opset, since, optimize):
    output = model.with_name("model.onnx" if optimize else "unoptimized.onnx")
    try:
        oarlock.convert(model, output, opset=opset, optimize=optimize)
    except OpsetError:
        if opset is None or opset >= since:
            raise
        return _convert(model, since, since, optimize)
    written = [entry.version for entry in onnx.load(output).opset_import]
    assert opset is None or written == [opset], f"asked for opset {opset}, the file has {written}"
    return output


def _check_onnx(conversions, **how):
    _warm_up_onnx()
    results = in_one_child([partial(_run_onnx, path, each.feeds) for path, each in conversions])
    for path, recording in conversions:
        with _noting(f"{path}, with inputs of shapes {recording.shapes}"):
            try:
                runs = next(results)
            except ChildFailed as error:
                raise AssertionError(f"the ONNX checker or ONNX Runtime failed: {error}") from None
            graph = onnx.load(path).graph
            names = [output.name for output in graph.output if not output.name.endswith(".next")]
            for feed, got, want in zip(recording.feeds, runs, recording.outputs):
                assert_same_outputs([got[name] for name in names], want, **how)
                assert_declared_types_hold(graph, {**feed, **got})


def _run_onnx(path, feeds):
    onnx.checker.check_model(str(path), full_check=True)
    session = _session(str(path))
    inputs = [arg.name for arg in session.get_inputs()]
    outputs = [arg.name for arg in session.get_outputs()]
    return [
        dict(zip(outputs, session.run(outputs, {name: feed[name] for name in inputs})))
        for feed in feeds
    ]


def _session(model):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


@cache
def _warm_up_onnx():
    """Fill the op registries once, so that each fork inherits them."""
    model = onnx.parser.parse_model(
        '<ir_version: 8, opset_import: ["": 17]> g (float[1] x) => (float[1] y) { y = Relu(x) }'
    )
    onnx.checker.check_model(model, full_check=True)
    _session(model.SerializeToString())


def _check_resaved(recording, python, **how):
    prefix = recording.path.parent / "resaved" / "model"
    prefix.parent.mkdir()
    oarlock.load(recording.path).save(prefix)
    for feed, want in zip(recording.feeds, recording.outputs):
        got = _run_elsewhere(python, prefix, feed) if python else _run_here(prefix, feed)
        assert_same_outputs(got, want, **how)


def _run_here(prefix, feed):
    return in_child(oracle.run, prefix, [feed])[0]


def _run_elsewhere(python, prefix, feed):
    given, results = prefix.with_name("feed.npz"), prefix.with_name("outputs.npz")
    np.savez(given, **feed)
    command = [python, "-m", oracle.__name__, prefix, given, results]
    root = Path(__file__).parents[2]
    subprocess.run(command, check=True, cwd=root)
    with np.load(results) as outputs:
        return list(outputs.values())
