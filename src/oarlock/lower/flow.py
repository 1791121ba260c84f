"""Control flow. `branches.py` and `loops.py` do the work of `if` and `while`."""

from __future__ import annotations

from typing import Any

from oarlock.ir import BOOL, Op, Value
from oarlock.lower.branches import lower_branch
from oarlock.lower.driver import Lowerer
from oarlock.lower.loops import lower_loop
from oarlock.lower.registry import lowers, lowers_structure
from oarlock.onnx_dialect import OnnxBuilder

lowers_structure("if")(lower_branch)
lowers_structure("while")(lower_loop)


@lowers_structure("pylayer")
def pylayer(lowerer: Lowerer, op: Op) -> list[Any]:
    return lowerer.block(op.regions[0])


@lowers("select_input")
def select_input(b: OnnxBuilder, mask: Value, first: Value, second: Value) -> Value:
    return b.branch(b.scalar(mask, BOOL), lambda: [second], lambda: [first])[0]


@lowers("select_output")
def select_output(b: OnnxBuilder, x: Value) -> list[Value]:
    return [x, x]


@lowers("assert")
def assertion(b: OnnxBuilder, cond: Value) -> list[Value]:
    """It has no results. `passes/assertions.py` gives it an effect."""
    return []


@lowers("assign_out_", "print")
def pass_on(b: OnnxBuilder, x: Value) -> Value:
    return x


@lowers("increment")
def increment(b: OnnxBuilder, x: Value, *, value: float) -> Value:
    return b.Add(x, value)
