"""Rough costs, for rules that pay only sometimes. They never decide whether a rule is right.

ONNX Runtime runs 2-d convolutions in a layout with channels in blocks, and copies a tensor out of
it and back around every op that has no blocked kernel.
"""

from __future__ import annotations

import math

from oarlock.ir import F32, Dim, Op, Value

BLOCK = 16  # with AVX-512; 8 with AVX2
# Writing one element and reading it back takes as long as this many multiply-adds.
PASS = 12
# What a free side of an input image is taken to be: a classifier's, and others' least and usual.
_CLASSIFIER_SIDE, _SMALL_SIDE, _LARGE_SIDE = 224, 512, 640

ACTIVATIONS = "Clip|Gelu|HardSigmoid|HardSwish|LeakyRelu|Relu|Sigmoid|Tanh"
_KEEP_BLOCKS = frozenset(
    f"{ACTIVATIONS}|Add|AveragePool|BatchNormalization|Concat|MaxPool|Mul|Resize".split("|")
)


def in_blocks(channels: int, block: int = BLOCK) -> int:
    return -(-channels // block) * block


def conv_cost(shape: tuple[int, ...], groups: int = 1) -> int:
    """Multiply-adds for each output pixel of a convolution whose weight has this shape."""
    outputs, inputs, *kernel = shape
    if groups > 1:
        return outputs * (2 * inputs * math.prod(kernel) + PASS)
    depth = inputs if inputs < BLOCK else in_blocks(inputs)
    return in_blocks(outputs) * (depth * math.prod(kernel) + PASS)


def usual_size(dim: Dim, side: int) -> float:
    """A size for an ordinary input; NaN if it depends on more than the input's shape."""
    if isinstance(dim, int):
        return dim
    total = 0.0
    for atoms, factor in dim.terms.items():
        term = float(factor)
        for atom in atoms:
            sizes = [usual_size(operand, side) for operand in atom.operands]
            if atom.kind == "div":
                term *= sizes[0] // sizes[1] if sizes[1] else math.nan
            elif atom.kind.startswith("scaled by "):
                term *= sizes[0] * float(atom.kind.split()[-1])
            else:
                term *= max(sizes) if sizes else side if atom.kind else math.nan
        total += term
    return total


def usual_sides(op: Op) -> tuple[int, int]:
    """The range of input sides for which the model around `op` is likely to be used."""
    results = op.block.results if op.block else []
    classifies = all(v.rank == 2 and v.shape[0] == op.out.shape[0] for v in results)
    return _CLASSIFIER_SIDE if classifies else _SMALL_SIDE, _LARGE_SIDE


def usual_pixels(image: Value, side: int = _LARGE_SIDE) -> float:
    return math.prod(usual_size(dim, side) for dim in image.shape[2:])


def is_one_pixel(image: Value) -> bool:
    return image.rank > 2 and all(size == 1 for size in image.shape[2:])


def is_blocked(value: Value) -> bool:
    """Whether ONNX Runtime is likely to hold `value` in blocks."""
    if value.rank != 4 or value.dtype is not F32:
        return False
    for _ in range(8):
        op = value.op
        if op is None or op.name not in _KEEP_BLOCKS:
            return op is not None and op.name == "Conv" and op[1].data is not None
        images = [each for each in op.operands if each.data is None and each.rank == 4]
        if not images or (op.name == "Mul" and any(map(is_one_pixel, images))):
            return False
        value = images[0]
    return True
