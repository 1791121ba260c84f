"""The onnx dialect's signatures and builder methods, from the ONNX specification."""

from functools import cache

import onnx
from onnx.defs import OpSchema

NEWEST, OLDEST = 23, 7
# The ops of the dialect. Each needs a rule in onnx_dialect/inference.
OPS = """Abs Acos Acosh Add AffineGrid And ArgMax ArgMin Asin Asinh Atan Atanh Attention
AveragePool BatchNormalization BitShift BitwiseAnd BitwiseNot BitwiseOr BitwiseXor
Cast Ceil Celu Clip Col2Im Compress Concat ConcatFromSequence ConstantOfShape Conv
ConvTranspose Cos Cosh CumSum DFT DeformConv DepthToSpace DequantizeLinear Det Div
Dropout Einsum Elu Equal Erf Exp Expand Flatten Floor GRU Gather GatherElements GatherND Gelu
Gemm GlobalAveragePool GlobalMaxPool Greater GreaterOrEqual GridSample HardSigmoid
HardSwish Identity If InstanceNormalization IsInf IsNaN LRN LSTM LayerNormalization
LeakyRelu Less LessOrEqual Log LogSoftmax Loop LpPool MatMul Max MaxPool MaxRoiPool
Min Mish Mod Mul Multinomial Neg NonMaxSuppression NonZero Not OneHot Or PRelu Pad Pow
QuantizeLinear RMSNormalization RNN RandomNormalLike RandomUniformLike Range
Reciprocal ReduceL1 ReduceL2 ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd
ReduceSum ReduceSumSquare Relu Reshape Resize ReverseSequence RoiAlign Round STFT
ScatterElements ScatterND Selu SequenceAt SequenceConstruct SequenceEmpty
SequenceErase SequenceInsert SequenceLength Shape Shrink Sigmoid Sign Sin Sinh Size
Slice Softmax Softplus Softsign SpaceToDepth Split SplitToSequence Sqrt Squeeze Sub
Sum Tan Tanh ThresholdedRelu Tile TopK Transpose Trilu Unique Unsqueeze Where Xor""".split()
SEVERAL_RESULTS = {"Dropout", "GRU", "LSTM", "RNN", "Split", "TopK", "Unique"}
ELEMENT_TYPES = {"Cast": "to", "SequenceEmpty": "dtype", "Multinomial": "dtype"}
ELEMENT_TYPES |= {"RandomNormalLike": "dtype", "RandomUniformLike": "dtype"}
ATTRIBUTE_TYPES = {"INT": "int", "FLOAT": "float", "STRING": "str", "TENSOR": "Tensor"}
ATTRIBUTE_TYPES |= {f"{kind}S": f"Sequence[{name}]" for kind, name in ATTRIBUTE_TYPES.items()}
SOURCE = "Generated from the ONNX specification by tools/generate.py"


@cache
def versions(name: str) -> list[OpSchema]:
    """The forms that an op takes from the oldest opset to the newest."""
    found = {}
    for opset in range(OLDEST, NEWEST + 1):
        try:
            schema = onnx.defs.get_schema(name, opset)
        except onnx.defs.SchemaError:
            continue
        found[schema.since_version] = schema
    return list(found.values())


def default_of(attribute: OpSchema.Attribute) -> object:
    if not attribute.default_value.name:
        return None
    value = onnx.helper.get_attribute_value(attribute.default_value)
    if isinstance(value, list):
        return tuple(item.decode() if isinstance(item, bytes) else item for item in value)
    return value.decode() if isinstance(value, bytes) else value


def attributes(schema: OpSchema) -> dict[str, OpSchema.Attribute]:
    return {k: a for k, a in sorted(schema.attributes.items()) if a.type.name != "GRAPH"}


def type_variable(parameter: OpSchema.FormalParameter) -> str:
    """The name of an input's type variable, or its element type if it has only one."""
    if not parameter.is_homogeneous:
        return ""
    if len(parameter.types) == 1:
        (only,) = parameter.types
        name = only.removeprefix("tensor(").removesuffix(")")
        return {"float": "float32"}.get(name, name)
    return parameter.type_str


def method(name: str) -> list[str]:
    schema = versions(name)[-1]
    parameters, inputs = ["self"], []
    for parameter in schema.inputs:
        word, option = parameter.name.lower(), parameter.option.name
        suffix = {"Optional": " | None = None"}.get(option, "")
        star = "*" if option == "Variadic" else ""
        parameters.append(f"{star}{word}: Operand{suffix}")
        inputs.append(star + word)
    attrs = attributes(schema)
    if attrs and not any(word.startswith("*") for word in inputs):
        parameters.append("*")
    for key, attribute in attrs.items():
        kind = "DType" if ELEMENT_TYPES.get(name) == key else ATTRIBUTE_TYPES[attribute.type.name]
        default = None if kind == "DType" else default_of(attribute)
        rest = f" = {default!r}" if default is not None else " | None = None"
        parameters.append(f"{key}: {kind}{'' if attribute.required else rest}")
    result, pick = ("list[Value]", "") if name in SEVERAL_RESULTS else ("Value", "[0]")
    pairs = ", ".join(f"{key!r}: {key}" for key in attrs)
    return [
        f"    def {name}({', '.join(parameters)}) -> {result}:",
        f"        return self.emit({name!r}, [{', '.join(inputs)}], {{{pairs}}}){pick}",
    ]


def signature(name: str) -> str:
    schema = versions(name)[-1]
    variables = tuple(type_variable(parameter) for parameter in schema.inputs)
    attrs = tuple(
        (key, a.type.name, None if ELEMENT_TYPES.get(name) == key else default_of(a))
        for key, a in attributes(schema).items()
    )
    return f"    {name!r}: ({variables!r}, {attrs!r}),"


def files() -> dict[str, str]:
    methods = [line for name in OPS if name not in ("If", "Loop") for line in method(name)]
    builder = [
        f'"""{SOURCE}: a typed method for each op, as of opset {NEWEST}."""\n',
        "from __future__ import annotations\n",
        "from collections.abc import Sequence\n",
        "from oarlock.ir import DType, Tensor, Value",
        "from oarlock.onnx_dialect.emitter import Emitter, Operand\n\n",
        "class OpMethods(Emitter):",
        *methods,
    ]
    signatures = [
        f'"""{SOURCE}: the signature of each op, as of opset {NEWEST}."""\n',
        "from typing import Any\n",
        "# Each input's type variable or only element type; attributes' names, types, defaults.",
        "SIGNATURES: dict[str, tuple[tuple[str, ...], tuple[tuple[str, str, Any], ...]]] = {",
        *map(signature, OPS),
        "}",
    ]
    folder = "src/oarlock/onnx_dialect/generated"
    return {
        f"{folder}/methods.py": "\n".join(builder) + "\n",
        f"{folder}/signatures.py": "\n".join(signatures) + "\n",
    }
