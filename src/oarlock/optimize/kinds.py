"""Groups of ops that rules treat alike."""

from __future__ import annotations

# Each element of the result comes from the same place in the operands, which broadcast.
ELEMENTWISE = frozenset(
    """Abs Add And Cast Ceil Clip Cos Div Elu Equal Erf Exp Floor Gelu Greater GreaterOrEqual
    HardSigmoid HardSwish LeakyRelu Less LessOrEqual Log Max Min Mish Mul Neg Not Or Pow Reciprocal
    Relu Sigmoid Sign Sin Softplus Sqrt Sub Tanh Where Xor""".split()
)
# These work on their `axis`, or from it on, and treat the positions before it one by one.
NORMALIZING = frozenset(["LayerNormalization", "LogSoftmax", "RMSNormalization", "Softmax"])
# These keep the elements in their order, so a runtime need not copy them.
RESHAPING = frozenset(["Flatten", "Reshape", "Squeeze", "Unsqueeze"])


def any_of(*groups: frozenset[str]) -> str:
    """A step of a rule's pattern."""
    return "|".join(sorted(frozenset().union(*groups)))
