"""Gradients of convolutions, which are convolutions themselves."""

from __future__ import annotations

from collections.abc import Sequence

from oarlock.autodiff.builder import RuleBuilder, Size
from oarlock.autodiff.registry import Grads, gradient
from oarlock.autodiff.windows import pads_around
from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.ir.dims import static


class Convolution:
    """A convolution of channel-first images, seen from each of its three tensors."""

    def __init__(
        self,
        b: RuleBuilder,
        padded: Value,
        filter: Value,
        strides: list[int],
        paddings: list[int],
        algorithm: str,
        dilations: list[int],
        groups: int,
    ) -> None:
        """SAME pads by the size of `padded`."""
        kernel = static(filter.shape[2:])
        self.b, self.filter, self.strides, self.groups = b, filter, strides, groups
        self.kernel: Sequence[Size] = kernel or b.dims(filter)[2:]
        self.dilations = [1] * len(strides) if algorithm == "SAME" else dilations
        self.pads = pads_around(b, padded, self.kernel, strides, paddings, algorithm)
        self.name = f"conv{len(strides)}d"
        self.axes = range(2, filter.rank)

    def _call(self, name: str, *inputs: object, **attrs: object) -> Value:
        usual = {"strides": self.strides, "dilations": self.dilations, "groups": self.groups}
        return self.b.call(name, inputs, usual | attrs)[0]

    def _fixed_pads(self) -> list[int] | None:
        fixed = [pad for pair in self.pads for pad in pair if isinstance(pad, int)]
        return fixed if len(fixed) == 2 * len(self.pads) else None

    def _padded(self, image: Value) -> tuple[Value, list[int]]:
        """The image with the padding that an attribute cannot hold, and the rest of the padding."""
        if (fixed := self._fixed_pads()) is not None:
            return image, fixed
        b, borders = self.b, [pad for pair in self.pads[::-1] for pad in pair]
        volume = b.with_axes(image, range(2, 7 - image.rank))
        volume = b.pad3d(volume, b.vector([*borders, 0, 0][:6]))
        return volume if image.rank == 5 else b.squeeze(volume, [2]), [0] * len(borders)

    def _surplus(self, image: Value, features: Value) -> list[Size]:
        """How far the padded image reaches past the last window. A window may overhang."""
        b, found = self.b, []
        for i, axis in enumerate(self.axes):
            start = b.mul(b.sub(b.dim(features, axis), 1), self.strides[i])
            stop = b.plus(start, b.mul(b.sub(self.kernel[i], 1), self.dilations[i]), 1)
            found.append(b.as_size(b.sub(b.plus(b.dim(image, axis), *self.pads[i]), stop)))
        return found

    def features(self, image: Value) -> Value:
        image, pads = self._padded(image)
        return self._call(self.name, image, self.filter, paddings=pads)

    def image(self, features: Value, like: Value) -> Value:
        b, pads, kernel = self.b, self._fixed_pads(), static(self.filter.shape[2:])
        if pads and min(pads) < 0:
            raise UnsupportedError("its padding is negative")
        if pads and kernel and max(self.strides) == 1:
            reaches = [(size - 1) * step for size, step in zip(kernel, self.dilations)]
            rest = [reaches[i // 2] - pad for i, pad in enumerate(pads)]
            if min(rest) >= 0:  # runtimes are much faster at a plain convolution
                return self._call(self.name, features, self._reversed_filter(), paddings=rest)

        def transposed(pads: list[int], extras: Sequence[Size]) -> Value:
            inputs = features, self.filter, *[()] * (self.name == "conv2d")  # no output_size
            name = f"{self.name}_transpose"
            return self._call(name, *inputs, paddings=pads, output_padding=extras)

        extras = self._surplus(like, features)
        if pads and all(isinstance(n, int) and n >= 0 for n in extras):
            return transposed(pads, extras)
        # The largest image that gives these features, cut to size.
        whole = transposed([0] * len(self.axes), [stride - 1 for stride in self.strides])
        spans = {axis: (pad, b.dim(like, axis)) for axis, (pad, _) in zip(self.axes, self.pads)}
        return b.narrow(whole, spans)

    def _reversed_filter(self) -> Value:
        """Mirrored, and with each group's inputs and outputs exchanged."""
        b = self.b
        outputs, *sizes = b.dims(self.filter)
        grouped = b.shaped(self.filter, [self.groups, b.quotient(outputs, self.groups), *sizes])
        return b.flip(b.merged(b.move_axis(grouped, 2, 1), 0, 1), axis=self.axes)

    def weights(self, image: Value, features: Value) -> Value:
        """The features slide over the image as a filter, and the batch stands for channels."""
        b, surplus = self.b, self._surplus(image, features)
        image, pads = self._padded(image)
        for i, size in enumerate(surplus):
            pads[2 * i + 1] += max(-size, 0) if isinstance(size, int) else 0
        batch, channels, *sizes = b.dims(image)
        grouped = b.shaped(image, [batch, self.groups, b.quotient(channels, self.groups), *sizes])
        slid = self._call(
            self.name,
            b.merged(b.transpose(grouped, perm=[2, 1, 0, *range(3, grouped.rank)]), 1, 2),
            b.move_axis(features, 0, 1),
            paddings=pads,
            strides=self.dilations,
            dilations=self.strides,
        )
        spans = {axis: (0, size) for axis, size in zip(self.axes, self.kernel)}
        return b.move_axis(b.narrow(slid, spans), 0, 1)


@gradient("conv2d", "depthwise_conv2d", "conv3d")
def conv(
    b: RuleBuilder,
    input: Value,
    filter: Value,
    out_grad: Value,
    *,
    strides: list[int],
    paddings: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
) -> Grads:
    x, grad = b.channels_first(input, data_format), b.channels_first(out_grad, data_format)
    view = Convolution(b, x, filter, strides, paddings, padding_algorithm, dilations, groups)
    return lambda: b.in_layout(view.image(grad, x), data_format), lambda: view.weights(x, grad)


@gradient("conv2d_transpose", "depthwise_conv2d_transpose", "conv3d_transpose")
def conv_transpose(
    b: RuleBuilder,
    x: Value,
    filter: Value,
    out_grad: Value,
    *,
    strides: list[int],
    paddings: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
) -> Grads:
    x, grad = b.channels_first(x, data_format), b.channels_first(out_grad, data_format)
    view = Convolution(b, x, filter, strides, paddings, padding_algorithm, dilations, groups)
    return lambda: b.in_layout(view.features(grad), data_format), lambda: view.weights(grad, x)
