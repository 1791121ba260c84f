"""Squeeze-and-excite gates on widened images, applied to the filters instead."""

from __future__ import annotations

from oarlock.ir import Op, Value, constant
from oarlock.ir.dims import static
from oarlock.ir.rewrite import decline, known, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.affine import only_producer
from oarlock.optimize.costs import is_one_pixel
from oarlock.optimize.upsampling import conv_of_doubled, halved, is_doubled, require_plain_3x3
from oarlock.optimize.weights import bias_of, is_pointwise, require_finite, weight_of


def _widening(value: Value) -> Op:
    """The 1x1 convolution that makes `value` from a quarter of its channels or fewer."""
    conv = known(value.made_by("Conv"), "no convolution widens the image")
    require(is_pointwise(conv), "no convolution widens the image")
    outputs, inputs = known(static(conv[1].shape[:2]), "the weight is not constant")
    require(4 * inputs <= outputs, "no convolution widens the image")
    return conv


@rewrites("GlobalAveragePool")
def pool_before_widening(b: OnnxBuilder, pool: Op) -> Value:
    """Average the narrow image. The wide one may then not be needed at all.

    Before:  GlobalAveragePool(Conv(x, w: [96, 12, 1, 1]))
    After:   Conv(GlobalAveragePool(x), w)
    """
    conv = _widening(pool[0])
    require_finite(known(conv[1].data, "the weight is not constant"))
    return b.emit("Conv", [b.GlobalAveragePool(conv[0]), *conv.inputs[1:]], conv.attrs)[0]


def _windows(b: OnnxBuilder, x: Value, height: Value, width: Value) -> Value:
    """Each pixel's 3x3 window, as [batch, (column, channel, row), pixel]."""
    padded = b.Pad(x, [0, 0, 1, 1, 0, 0, 1, 1])
    columns = [
        b.narrow(padded, 3, start, stop) for start, stop in ((0, -2), (1, -1), (2, 2**31 - 1))
    ]
    rows = b.Add(b.unsqueeze(b.arange(height), [0]), b.unsqueeze(b.arange(3), [1]))
    windows = b.Gather(b.Concat(*columns, axis=1), rows, axis=2)
    return b.reshape(windows, [b.dim(x, 0), b.Mul(b.dim(x, 1), 9), b.Mul(height, width)])


@rewrites("Add", "Conv")
def gate_filters_of_pyramid(b: OnnxBuilder, total: Op, conv: Op) -> Value:
    """Never make the widest image of a feature pyramid whose lateral input is narrow.

    Each sample gets filters of its own, for the narrow image, so the product is a MatMul.

    Before:  Conv(Conv(x, v: [96, 12, 1, 1]) * gate + Resize(y, 2), w: [24, 96, 3, 3])
    After:   MatMul(w * gate * v, windows of x) + a 2x2 convolution of y
    """
    require(conv[0] is total.out, "the sum is the weight")
    lateral, coarse = total.operands if is_doubled(total[1]) else total.operands[::-1]
    require(is_doubled(coarse), "no pixels are doubled")
    weight, product = require_plain_3x3(conv), only_producer(lateral, "Mul")
    wide, gate = product.operands if is_one_pixel(product[1]) else product.operands[::-1]
    outputs, channels = weight.shape[:2]
    if (
        not is_one_pixel(gate)
        or gate.rank != 4
        or {v.shape[1] for v in (wide, gate, coarse)} != {channels}
    ):
        decline("there is no gate for each channel")
    widening = _widening(wide)
    require(len(wide.users) == 1 and not bias_of(widening).any(), "the wide image is needed")
    require(gate.shape[0] == wide.shape[0], "the gate may broadcast")
    mixer = known(widening[1].data, "the weight is not constant")
    require_finite(mixer)
    doubled = conv_of_doubled(b, halved(b, coarse), weight_of(conv), bias_of(conv))
    small = halved(b, coarse)
    height, width = b.Mul(b.dim(small, 2), 2), b.Mul(b.dim(small, 3), 2)
    # The Add may have broadcast a single row or column, which matters next to the padding.
    narrow = widening[0]
    if narrow.shape[2:] != coarse.shape[2:]:
        narrow = b.Expand(narrow, [1, 1, height, width])
    batch, inputs = b.dim(narrow, 0), mixer.shape[1]
    gated = b.Mul(b.squeeze(gate, [3]), constant(mixer.reshape([channels, inputs])))
    taps = constant(weight.transpose([0, 3, 2, 1]).reshape([9 * outputs, channels]))
    filters = b.Reshape(b.MatMul(taps, gated), [0, 3 * outputs, 3, inputs])
    filters = b.Reshape(b.Transpose(filters, perm=[0, 1, 3, 2]), [0, outputs, 9 * inputs])
    own = b.MatMul(filters, _windows(b, narrow, height, width))
    return b.Add(b.reshape(own, [batch, outputs, height, width]), doubled)
