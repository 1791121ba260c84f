"""The gradient of Einstein summation, which is another."""

from __future__ import annotations

from itertools import chain
from string import ascii_letters

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import gradient
from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.lower.einsum import parse_equation


@gradient("einsum", broadcasts=True)
def einsum(b: RuleBuilder, x: list[Value], out_grad: Value, *, equation: str) -> list[Value]:
    inputs, output = parse_equation(equation, [each.rank for each in x])
    if any(len(set(labels)) < len(labels) for labels in inputs):
        raise UnsupportedError("oarlock has no gradient rule for a label that an operand repeats")
    letters = dict(zip(dict.fromkeys(chain(*inputs)), ascii_letters))

    def of_operand(position: int) -> Value:
        # Ones stand in its place, and bring the labels that only it has.
        operands = [out_grad, *x]
        operands.append(b.full_like(operands.pop(position + 1), 1.0, dtype=out_grad.dtype))
        terms = [output, *inputs[:position], *inputs[position + 1 :], inputs[position]]
        spelled = ["".join(map(letters.__getitem__, labels)) for labels in terms]
        return b.einsum(operands, equation=f"{','.join(spelled)}->{spelled[-1]}")[0]

    return [of_operand(position) for position in range(len(x))]
