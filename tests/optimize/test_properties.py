"""Random networks around each rule's pattern give the same results once optimised."""

import numpy as np
import pytest

from oarlock.ir import F32, I8, Block, Graph, Type, Value, constant
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.dims import fresh
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.codes import dequantized
from oarlock.optimize import optimize
from tests.optimize.running import assert_same_results, lowest_opset


class Network:
    """Builds layers with settings drawn from one seed."""

    def __init__(self, seed):
        self.rng = np.random.default_rng(seed)
        self.block = Block()
        self.b = OnnxBuilder(self.block)
        self.batch = fresh("n")

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def noise(self, *shape):
        scale = np.prod(shape[1:]) ** -0.5
        return self.rng.normal(0, scale, shape).astype(np.float32)

    def input(self, channels, *sizes):
        sizes = sizes or (fresh("h"), fresh("w"))
        name = f"x{len(self.block.args)}"
        self.block.args.append(Value(Type(F32, [self.batch, channels, *sizes]), name))
        return self.block.args[-1]

    def conv(self, x, outputs, kernel=(1, 1), *, group=1, bias=None, **attrs):
        attrs.setdefault("pads", [size // 2 for size in kernel] * 2)
        terms = self.noise(outputs) if (self.pick(0, 1) if bias is None else bias) else None
        weight = self.noise(outputs, x.shape[1] // group, *kernel)
        return self.b.Conv(x, weight, terms, group=group, **attrs)

    def any_conv(self, x, outputs, group=1):
        rank = x.rank - 2
        kernel = [self.pick(1, 2, 3) for _ in range(rank)]
        dilations = [self.pick(1, 2) for _ in range(rank)]
        pads = [(size - 1) * step for size, step in zip(kernel, dilations)]
        pads += [self.pick(0, 1) for _ in range(rank)]
        strides = [self.pick(1, 2) for _ in range(rank)]
        return self.conv(
            x, outputs, kernel, group=group, pads=pads, strides=strides, dilations=dilations
        )

    def affine(self, x):
        channels = x.shape[1]
        for _ in range(self.pick(1, 2, 3)):
            shape = self.pick([], [1], [channels, *[1] * (x.rank - 2)])
            number = np.asarray(self.rng.uniform(0.5, 2, shape) * self.pick(1, -1), np.float32)
            name = self.pick("Add", "Sub", "Mul", "Div", "BatchNormalization")
            if name == "BatchNormalization":
                vectors = self.rng.uniform(0.5, 2, (4, channels)).astype(np.float32)
                x = self.b.BatchNormalization(x, *vectors)
            else:
                swap = name != "Div" and self.pick(0, 1)
                (x,) = self.b.emit(name, [number, x] if swap else [x, number], {})
        return x

    def repeated(self, x, times):
        rounding = self.pick(("asymmetric", "floor"), ("half_pixel", "round_prefer_floor"))
        return self.b.Resize(
            x,
            None,
            np.array([1, 1, times, times], np.float32),
            coordinate_transformation_mode=rounding[0],
            nearest_mode=rounding[1],
        )

    def excited(self, x):
        squeezed = self.b.Relu(self.conv(self.b.GlobalAveragePool(x), 3))
        gate = self.b.HardSigmoid(self.conv(squeezed, x.shape[1]))
        return self.b.Add(x, self.b.Mul(x, gate))


PATTERNS = []


def exercises(*rules):
    return lambda build: PATTERNS.append(pytest.param(build, rules, id=build.__name__))


@exercises("fold_constants", "drop_copy", "drop_neutral_operand", "drop_idle_movement")
def idle_ops(net, b):
    x = b.Identity(b.Pad(net.input(80), [0] * 8))
    weight = b.Transpose(net.noise(80, net.pick(60, 70), 1, 1), perm=[1, 0, 2, 3])
    return b.Conv(b.Mul(x, 1), weight)


@exercises("fold_into_conv_output", "fold_into_conv_input", "scale_by_batch_norm")
def scaled_convs(net, b):
    x = net.input(4, *[fresh() for _ in range(net.pick(1, 2, 2, 3))])
    for _ in range(3):
        x = net.affine(b.HardSwish(net.affine(net.any_conv(x, 4, net.pick(1, 2, 4)))))
    return x


@exercises("fold_into_matmul")
def scaled_product(net, b):
    x, weight = b.Flatten(net.input(6, 1, 1)), net.noise(6, 5)
    product = b.MatMul(x, weight) if net.pick(0, 1) else b.Gemm(x, weight, net.noise(5), beta=2.0)
    return net.affine(product)


@exercises("merge_consecutive_convs")
def linear_chain(net, b):
    x = net.conv(net.input(3), net.pick(8, 20))
    return net.conv(net.any_conv(x, 24), net.pick(5, 16))


@exercises("merge_parallel_convs")
def branches(net, b):
    x, group = net.input(4), net.pick(1, 2, 4)
    kernels = [(5, 5), *(net.pick((1, 1), (3, 3), (1, 5), (3, 1)) for _ in range(2))]
    total = net.pick(x, net.affine(x))
    for kernel in kernels:
        total = b.Add(
            *net.rng.permutation([total, net.affine(net.conv(x, 4, kernel, group=group))])
        )
    return total


@exercises("mix_before_resizing", "resize_by_scales")
def mixed_levels(net, b):
    height, width = net.pick((6, 8), (7, 9), (9, 4))
    parts = [net.input(4, height, width)]
    for _ in range(2):
        mode = net.pick("nearest", "linear", "cubic")
        grid = net.pick("half_pixel", "align_corners", "asymmetric", "pytorch_half_pixel")
        small = net.input(64, 3, net.pick(1, 4))
        sizes = [b.dim(small, 0), 64, height, width]
        parts.append(
            b.Resize(small, None, None, sizes, mode=mode, coordinate_transformation_mode=grid)
        )
    return net.conv(b.Concat(*parts, axis=1), 16)


@exercises("convolve_before_doubling", "spread_by_transposes")
def doubled_levels(net, b):
    x = net.input(net.pick(32, 40))
    near = net.conv(net.repeated(x, 2), 8)
    parts = [net.repeated(x, 4), net.repeated(b.Relu(near), 2), b.Relu(net.repeated(near, 2))]
    joined = b.Concat(*net.rng.permutation(parts[: net.pick(1, 2, 3)]), axis=1)
    return b.Relu(net.conv(joined, net.pick(8, 16), (3, 3)))


@exercises("factor_out_gate", "pool_before_widening", "gate_filters_of_pyramid")
def gated_pyramid(net, b):
    coarse = net.input(12)
    narrow = b.Relu(net.repeated(net.conv(coarse, net.pick(1, 3)), times := net.pick(2, 4)))
    lateral = net.excited(net.conv(narrow, 12, bias=False))
    return net.conv(b.Add(lateral, net.repeated(coarse, times)), net.pick(2, 16), (3, 3))


@exercises("transpose_by_subpixels", "activate_before_spreading", "mix_before_spreading")
def transposed_convs(net, b):
    x = net.input(5)
    for outputs in net.pick(3, 6), net.pick(1, 2):
        stride, cells = net.pick(2, 2, 3), net.pick(1, 1, 2)
        pads = [net.pick(0, 1) if cells > 1 else 0 for _ in range(4)]
        weight = net.noise(x.shape[1], outputs, stride * cells, stride * cells)
        x = b.ConvTranspose(x, weight, strides=[stride] * 2, pads=pads)
        x = b.Relu(net.affine(x))
    return x


@exercises("convolve_four_rows_at_once")
def tall_kernels(net, b):
    kernel = height, width = net.pick(3, 4, 5, 6, 7, 9, 11), net.pick(3, 4)
    steps = [net.pick(1, 1, 2, 3), net.pick(1, 2)]
    top = net.pick(steps[0] - 1, 1, height // 2 * steps[0])
    sizes = net.pick((), (net.pick(21, 22, 23, 24), 17))
    pads = [top, (width - 1) * steps[1], (height - 1) * steps[0] - top + net.pick(0, 1), 0]
    x = net.conv(net.input(164, *sizes), net.pick(124, 128), kernel, pads=pads, dilations=steps)
    x = net.pick(b.Relu, b.HardSwish, lambda same: same)(x)
    return b.Concat(x, x, axis=1) if net.pick(0, 1) else x


@exercises("transpose_by_subpixels")
def transposed_signal(net, b):
    stride, cells = net.pick(2, 3, 5), net.pick(1, 2, 3)
    pads = [net.pick(0, cells - 1), 0, net.pick(0, cells - 1), 0]
    x, weight = net.input(5, fresh(), 1), net.noise(5, 3, stride * cells, 1)
    return b.ConvTranspose(x, weight, net.noise(3), strides=[stride, 1], pads=pads)


@exercises("recognise_hard_swish", "softmax_by_planes", "fold_crop_into_padding")
def cropped_classes(net, b):
    x = net.conv(net.input(3), 5, (3, 3), pads=[net.pick(2, 3)] * 4, strides=[2, net.pick(1, 2)])
    x = net.affine(b.Slice(x, [net.pick(0, 1), 1], [2**31 - 1] * 2, [2, 3]))
    gate = b.Clip(b.Add(x, 3), 0, 6) if net.pick(0, 1) else b.HardSigmoid(x, alpha=1 / 6)
    return b.Softmax(b.Mul(x, gate), axis=1)


@exercises("pad_channels")
def odd_channels(net, b):
    def ghost(x, count):
        x = net.pick(b.Relu, b.Sigmoid)(net.conv(x, count))
        cheap = net.affine(b.Tanh(net.conv(x, count, (3, 3), group=count)))
        return b.Concat(x, cheap, axis=1)

    count = net.pick(6, 9, 18, 30)
    x = ghost(net.input(3), count)
    other = net.pick(
        lambda: ghost(x, count),
        lambda: net.conv(x, 2 * count),
        lambda: b.Concat(net.conv(x, count - 1), net.conv(x, count + 1), axis=1),
        lambda: b.Softplus(x),
    )()
    x = net.excited(b.Add(x, other))
    x = b.Resize(x, None, None, b.Add(b.Shape(x), [0, 0, 1, 2]), mode="linear")
    return net.conv(b.MaxPool(x, kernel_shape=[2, 2]), 4)


@exercises(
    "fold_into_conv_steps",
    "scale_codes_by_conv",
    "quantize_bias",
    "clip_unsigned_codes",
    "unsign_weight_codes",
    "unpack_float_weight",
)
def quantized_convs(net, b):
    """Steps are powers of two and sums exact, so that no rounding falls the other way."""

    def rounded(x):
        step, zero = b.const(0.125), b.const(0, I8)
        return b.DequantizeLinear(b.QuantizeLinear(x, step, zero), step, zero)

    x = net.input(4)
    for _ in range(3):
        group = net.pick(1, 4)
        codes = net.rng.integers(-127, 128, (4, 4 // group, 3, 3)).astype(np.int8)
        weight = dequantized(b, constant(codes), 2.0 ** net.rng.integers(-9, -6, 4), 0)
        x = b.Conv(rounded(x), weight, group=group, pads=[1] * 4)
        x = b.Mul(net.pick(x, rounded(x)), net.rng.choice([-1, 2], (4, 1, 1)).astype(np.float32))
        x = b.Add(x, net.rng.integers(-3, 3, (4, 1, 1)).astype(np.float32))
        x = net.pick(b.Relu(x), b.Clip(x, net.pick(0, -1), 6), x)
    return x


@exercises("dequantize_operands", "fold_into_matmul_steps", "keep_product_integer")
def quantized_product(net, b):
    x = b.Flatten(net.input(6, 1, 1)) if net.pick(0, 1) else net.input(3, 6)
    codes = b.cast(b.QuantizeLinear(x, b.const(0.125), b.const(0, I8)), F32)
    product = b.MatMul(codes, net.rng.integers(-127, 128, (6, 5)).astype(np.float32))
    return b.Add(b.Mul(product, 2.0**-8), net.rng.integers(-3, 3, 5).astype(np.float32))


def drawn(build, seed):
    net = Network(seed)
    net.block.results = [build(net, net.b)]
    remove_dead_ops(net.block)
    return Graph(net.block, ["y"], f"seed {seed}")


@pytest.mark.parametrize(("build", "rules"), PATTERNS)
def test_results_are_kept(build, rules, request):
    applied = set()
    for seed in range(100 if request.config.getoption("deep") else 8):
        before = drawn(build, seed)
        after = before.clone()
        optimize(after, "onnxruntime", lambda rule, _, reason: reason or applied.add(rule))
        assert_same_results(before, after)
    assert applied >= set(rules)


@pytest.mark.parametrize(("build", "rules"), PATTERNS)
def test_no_higher_opset_is_needed(build, rules):
    for seed in range(3):
        before = drawn(build, seed)
        oldest = lowest_opset(before)
        for opset in {oldest, max(oldest, 10 + seed)}:
            after = before.clone()
            optimize(after, "onnxruntime" if opset >= 10 else "generic")  # as the pipeline does
            assert_same_results(before, after, seeds=[1], opset=opset)
