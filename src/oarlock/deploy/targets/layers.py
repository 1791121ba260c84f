"""Convolutions, pools, products and resampling, in the forms that runtimes do take."""

from __future__ import annotations

import numpy as np

from oarlock.ir import Op, Value
from oarlock.ir.dims import static
from oarlock.ir.rewrite import known, require
from oarlock.lower.resize import Axis, Sampling, resample
from oarlock.lower.windows import as_size
from oarlock.onnx_dialect import END, OnnxBuilder

_FOR_EACH_AXIS = {"dilations": 1, "kernel_shape": 1, "output_padding": 0, "strides": 1}


def resize_by_gathering(b: OnnxBuilder, op: Op) -> Value:
    x, transform = op[0], op.attrs["coordinate_transformation_mode"]
    axes = []
    for axis in range(2, x.rank):
        if sizes := op.optional(3):
            axes.append(Axis(x.shape[axis], as_size(b.Gather(sizes, axis)), None))
        else:
            scale = float(known(op[2].array, "the scales are not constant")[axis])
            (size,) = known(static([op.out.shape[axis]]), "the sizes are not fixed")
            axes.append(Axis(x.shape[axis], size, scale))
    plain = transform.removeprefix("pytorch_")
    return resample(b, x, axes, Sampling(op.attrs["mode"], plain, plain != transform))


def is_cubic(resize: Op) -> bool:
    return bool(resize.attrs["mode"] == "cubic")


def is_dilated(op: Op) -> bool:
    return any(gap != 1 for gap in op.attrs.get("dilations", ()))


def add_height(b: OnnxBuilder, op: Op) -> Value:
    """A convolution or pool along one axis, as one over images that are one row high."""
    require(len(op.outputs) == 1, "it gives indices")
    attrs = op.attrs | {
        key: [n, *op.attrs[key]] for key, n in _FOR_EACH_AXIS.items() if key in op.attrs
    }
    if "pads" in attrs:
        attrs["pads"] = [0, attrs["pads"][0], 0, attrs["pads"][1]]
    images = [b.unsqueeze(value, [2]) for value in op.operands[:2]]
    return b.squeeze(b.emit(op.name, [*images, *op.inputs[2:]], attrs)[0], [2])


def is_padded(op: Op) -> bool:
    return bool(any(op.attrs.get("pads", ())) or op.attrs["auto_pad"].startswith("SAME"))


def counts_pads(pool: Op) -> bool:
    return bool(pool.attrs["count_include_pad"]) and is_padded(pool)


def pad_before_window(b: OnnxBuilder, op: Op) -> Value:
    pads, rank = known(op.attrs.get("pads"), "the pads depend on the sizes"), op[0].rank - 2
    padded = b.Pad(op[0], [0, 0, *pads[:rank], 0, 0, *pads[rank:]])
    attrs = op.attrs | {"pads": [0] * len(pads), "count_include_pad": 0}
    (result,) = b.emit(op.name, [padded, *op.inputs[1:]], attrs)
    require(not attrs.get("ceil_mode") or result.shape == op.out.shape, "a window may be added")
    return result


def pool_by_reducing(b: OnnxBuilder, op: Op) -> Value:
    name = "ReduceMax" if op.name == "GlobalMaxPool" else "ReduceMean"
    return b.emit(name, [op[0], list(range(2, op[0].rank))], {})[0]


def has_uneven_pads(op: Op) -> bool:
    pads = op.attrs.get("pads", [])
    return bool(pads[: len(pads) // 2] != pads[len(pads) // 2 :])


def crop_after_spreading(b: OnnxBuilder, op: Op) -> Value:
    """The pads of a ConvTranspose only cut its result."""
    pads = op.attrs["pads"]
    (x,) = b.emit(op.name, op.inputs, op.attrs | {"pads": [0] * len(pads)})
    for axis, (before, after) in enumerate(zip(pads, pads[len(pads) // 2 :]), 2):
        x = b.narrow(x, axis, before, -after or END) if before or after else x
    return x


def has_bias_of_high_rank(add: Op) -> bool:
    """Whether it adds to a product by a weight a constant that does not fit a Gemm's bias."""
    product, bias = sorted(add.operands, key=lambda value: value.data is not None)
    if bias.data is None or bias.rank < 3 or not product.made_by("MatMul"):
        return False
    return bias.rank > product.rank or set(bias.shape[:-1]) == {1}


def align_bias(b: OnnxBuilder, op: Op) -> Value:
    product, bias = sorted(op.operands, key=lambda value: value.data is not None)
    if bias.rank > product.rank:
        return b.Add(b.unsqueeze(product, range(bias.rank - product.rank)), bias)
    return b.Add(product, b.Reshape(bias, [-1]))


def _follows_conv(x: Value, steps: int = 2) -> bool:
    """Whether a convolution gives it, perhaps through a norm and an activation."""
    if x.op is None or x.op.name == "Conv":
        return x.op is not None
    return steps > 0 and any(_follows_conv(value, steps - 1) for value in x.op.operands[:1])


def broadcasts_residual(add: Op) -> bool:
    x, y = add.operands
    if x.data or y.data or not (_follows_conv(x) or _follows_conv(y)):
        return False
    return x.rank != y.rank or any((m == 1) != (n == 1) for m, n in zip(x.shape, y.shape))


def subtract_negation(b: OnnxBuilder, op: Op) -> Value:
    """A sum that no runtime fuses into the convolution before it."""
    large, small = sorted(op.operands, key=lambda x: x.shape.count(1) - x.rank)
    return b.Sub(large, b.Neg(small))


def broadcasts_weights(matmul: Op) -> bool:
    weights = matmul[1]
    stacked = weights.data is not None and weights.rank > 2
    return stacked and weights.shape[:-2] != matmul.out.shape[:-2]


def repeat_weights(b: OnnxBuilder, op: Op) -> Value:
    weights = known(op[1].array, "the weights are not constant")
    shape = known(static(op.out.shape[:-2]), "the batch is not fixed") + [*weights.shape[-2:]]
    return b.MatMul(op[0], np.broadcast_to(weights, shape))
