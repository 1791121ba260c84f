"""Control flow as it grows: converting nested regions, and running a loop that appends.

python -m benchmarks.flow
"""

from __future__ import annotations

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime

import oarlock
from oarlock.ir.parser import parse_graph

DEPTHS = (2, 6, 12, 24)
STEPS = (100, 1_000, 10_000)
WIDTH = 256

LOOP = """
%zero{n} = pd_op.full() {{shape = [], value = 0.0, dtype = i64, place = null}} : i64[]
%first{n} = pd_op.less_than(%zero{n}, %steps) : bool[]
%last{n}, %out{n} = pd_op.while(%first{n}, %zero{n}, {start}) : i64[], {type}
region(%i{n}: i64[], %in{n}: {type}) {{
  %next{n} = pd_op.scale(%i{n}, f64[](1.0)) {{bias = 1.0, bias_after_scale = true}} : i64[]
  %going{n} = pd_op.less_than(%next{n}, %steps) : bool[]
  {body}
  yield %going{n}, %next{n}, {end}
}}
"""
BRANCH = """
%taken{n} = pd_op.less_than(%i{n}, %limit) : bool[]
%chosen{n} = pd_op.if(%taken{n}) : f32[?]
region() {{
  %grown{n} = builtin.combine(%in{n}, %x) : vec<f32[?], f32[?]>
  %y{n} = pd_op.concat(%grown{n}, 0) : f32[?]
  {inner}
  yield {result}
}}
region() {{
  yield %in{n}
}}
"""
APPEND = """
%element = pd_op.scale({source}, %i0) {{bias = 0.0, bias_after_scale = true}} : f32[?]
%length = pd_op.array_length(%in0) : i64[1]
%longer = pd_op.array_write_(%in0, %element, %length) : array<f32[?]>
"""


def program(body: str, result: str) -> oarlock.Program:
    inputs = "%x: f32[?], %steps: i64[], %limit: i64[]"
    return oarlock.Program(parse_graph(f"graph flow({inputs}) {{\n{body}\nreturn {result}\n}}"))


def nest(depth: int) -> oarlock.Program:
    """Loops and branches in turn, each of which changes the size of what it carries."""
    text = ""
    for n in reversed(range(depth // 2)):
        body = BRANCH.format(n=n, inner=text, result=f"%out{n + 1}" if text else f"%y{n}")
        start = f"%y{n - 1}" if n else "%x"
        text = LOOP.format(n=n, start=start, type="f32[?]", body=body, end=f"%chosen{n}")
    return program(text, "%out0")


def appending(*, ragged: bool) -> oarlock.Program:
    body = APPEND.format(source="%part" if ragged else "%x")
    if ragged:
        cut = "{axes = [0], infer_flags = [-1], decrease_axis = []} : f32[?]"
        body = f"%part = pd_op.slice(%x, %odd, [{WIDTH}]) {cut}{body}"
        body = f"%odd = pd_op.remainder(%i0, 2) : i64[]\n{body}"
    return program(
        "%empty = pd_op.create_array() {dtype = f32} : array<f32[?]>"
        + LOOP.format(n=0, start="%empty", type="array<f32[?]>", body=body, end="%longer")
        + "%all, %sizes = pd_op.array_to_tensor(%out0) {axis = 0, use_stack = false}"
        + " : f32[?], i32[?]",
        "%all",
    )


def milliseconds(action: Callable[[], object]) -> float:
    """The least processor time of several runs."""
    times = []
    for _ in range(5):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def table(title: str, columns: list[str], rows: dict[str, list[float]]) -> None:
    print(f"| {title} | {' | '.join(columns)} |\n| --- |{' --: |' * len(columns)}")
    for label, row in rows.items():
        print(f"| {label} | {' | '.join(f'{each:.1f}' for each in row)} |")
    print()


def main(path: Path) -> None:
    times = [milliseconds(partial(oarlock.convert, nest(depth), path)) for depth in DEPTHS]
    table("Converting, ms", [f"{depth} deep" for depth in DEPTHS], {"Loops and branches": times})
    options, rows = onnxruntime.SessionOptions(), {}
    options.intra_op_num_threads = 1
    for label, ragged in (("Appending one shape", False), ("Appending varying shapes", True)):
        oarlock.convert(appending(ragged=ragged), path)
        session = onnxruntime.InferenceSession(path, options)
        feed = {"x": np.ones(WIDTH, np.float32), "limit": np.array(0)}
        rows[label] = [
            milliseconds(partial(session.run, None, feed | {"steps": np.array(steps)}))
            for steps in STEPS
        ]
    table("Running, ms", [f"{steps:,} steps" for steps in STEPS], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch) / "model.onnx")
