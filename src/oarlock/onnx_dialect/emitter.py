"""Adding one onnx op: literals become constants, types are inferred, small constants fold."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from oarlock.errors import ShapeError
from oarlock.ir import BOOL, F32, I64, Array, Block, DType, Op, Tensor, Value, constant
from oarlock.ir.builder import Builder
from oarlock.ir.dims import product, static
from oarlock.ir.dtypes import DTYPES_BY_NAME
from oarlock.ir.tensor import SMALL
from oarlock.onnx_dialect.evaluator import EVALUATED, evaluate
from oarlock.onnx_dialect.generated.signatures import SIGNATURES
from oarlock.onnx_dialect.inference import infer_types
from oarlock.onnx_dialect.inference.content import infer_content

# A literal takes the element type of the inputs that it must match. A list may mix numbers
# with one-element values: `[b.dim(x, 0), -1]`.
Operand: TypeAlias = "Value | Tensor | Array | float | Sequence[Value | float]"


class Emitter(Builder):
    def __init__(self, block: Block) -> None:
        super().__init__(block)
        self._literals: dict[tuple[str, DType | None], Value] = {}

    def emit(
        self, name: str, inputs: Sequence[Operand | None], attrs: Mapping[str, Any]
    ) -> list[Value]:
        """Add an op by name, as a rewrite that copies one does. Otherwise use its method."""
        variables, specs = SIGNATURES[name]
        complete = {}
        for key, _, default in specs:
            if (value := attrs.get(key, default)) is not None:
                complete[key] = list(value) if isinstance(value, tuple | range) else value
        op = Op(name, self._operands(name, inputs, variables), complete)
        try:
            types = infer_types(op)
        except Exception:
            op.set_inputs(())
            raise
        op.outputs = [Value(type, "", op) for type in types]
        if folded := self._folded(op):
            op.set_inputs(())
            return folded
        return self.insert(op).outputs

    def _folded(self, op: Op) -> list[Value] | None:
        # Larger constants wait for the optimiser, which can see whether they are shared.
        if op.name in EVALUATED and all(v is None or v.data is not None for v in op.inputs):
            types = [value.type for value in op.outputs]
            sizes = static(product(type.shape) for type in types)
            if sizes and sum(sizes) <= SMALL and (tensors := evaluate(op, types)):
                return [constant(tensor) for tensor in tensors]
        infer_content(op)
        out = op.outputs[0]
        if len(op.outputs) == 1 and out.content is not None and None not in out.content:
            numbers = static(out.content)
            if numbers is not None:
                return [self.const(numbers if out.shape else numbers[0], out.dtype)]
        return None

    def _operands(
        self, name: str, inputs: Sequence[Operand | None], variables: Sequence[str]
    ) -> list[Value | None]:
        given = list(inputs)
        while given and given[-1] is None:
            given.pop()
        if len(given) > len(variables):
            variables = [*variables, *[variables[-1]] * (len(given) - len(variables))]
        bound: dict[str, DType] = {}
        for variable, operand in zip(variables, given):
            if isinstance(operand, Value):
                dtype = operand.type.dtype
                wanted = DTYPES_BY_NAME.get(variable) or bound.setdefault(variable, dtype)
                if wanted is not dtype:
                    raise ShapeError(f"{name} is given {dtype.name} where it needs {wanted.name}")
        if name == "Pow" and bound.get("T", I64).is_float:
            bound.setdefault("T1", bound["T"])
        return [
            operand
            if operand is None or isinstance(operand, Value)
            else self.const(operand, DTYPES_BY_NAME.get(variable) or bound.get(variable))
            for variable, operand in zip(variables, given)
        ]

    def const(self, literal: Operand, dtype: DType | None = None) -> Value:
        """`literal` as a value. Without `dtype`, ints are int64 and floats float32."""
        if isinstance(literal, Value):
            return self.cast(literal, dtype or literal.dtype)
        if isinstance(literal, Tensor):
            return self.const(constant(literal), dtype)
        if isinstance(literal, np.ndarray):
            return constant(literal if dtype is None else literal.astype(dtype.numpy, copy=False))
        if isinstance(literal, Sequence) and any(isinstance(item, Value) for item in literal):
            return self.vector(literal, dtype or I64)
        key = repr(literal), dtype
        if (value := self._literals.get(key)) is None:
            array = np.array(literal)
            if dtype is None:
                dtype = {"b": BOOL, "f": F32}.get(array.dtype.kind, I64) if array.size else I64
            with np.errstate(all="ignore"):
                value = self._literals[key] = constant(array.astype(dtype.numpy))
        return value

    def cast(self, x: Value, dtype: DType) -> Value:
        return x if x.dtype is dtype else self.emit("Cast", [x], {"to": dtype})[0]

    def vector(self, items: Sequence[Value | float], dtype: DType = I64) -> Value:
        """Numbers, 0-d values and vectors, joined into one vector."""
        numbers: list[float] = []
        parts = []
        for item in items:
            if not isinstance(item, Value):
                numbers.append(item)
            elif item.array is not None:
                numbers += item.array.ravel().tolist()
            else:
                if numbers:
                    parts.append(self.const(numbers, dtype))
                    numbers = []
                part = self.cast(item, dtype)
                if part.rank != 1:
                    name, argument = ("Reshape", [-1]) if part.rank else ("Unsqueeze", [0])
                    (part,) = self.emit(name, [part, argument], {})
                parts.append(part)
        if numbers or not parts:
            parts.append(self.const(numbers, dtype))
        return parts[0] if len(parts) == 1 else self.emit("Concat", parts, {"axis": 0})[0]
