"""Random networks around each rule's pattern give the same results once optimised."""

import numpy as np
import pytest

from oarlock.ir import F32, Block, Graph, Type, Value
from oarlock.ir.dims import fresh
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize import optimize
from tests.optimize.running import assert_same_results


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
    height, width = net.pick(3, 4, 5, 6, 7, 9, 11), net.pick(3, 4)
    top = net.pick(0, 1, height // 2)
    sizes = net.pick((), (net.pick(21, 22, 23, 24), 17))
    pads = [top, width - 1, height - 1 - top + net.pick(0, 1), 0]
    x = net.conv(net.input(132, *sizes), net.pick(126, 128), (height, width), pads=pads)
    return b.Relu(x) if net.pick(0, 1) else x


@pytest.mark.parametrize(("build", "rules"), PATTERNS)
def test_results_are_kept(build, rules, request):
    applied = set()
    for seed in range(100 if request.config.getoption("deep") else 8):
        net = Network(seed)
        net.block.results = [build(net, net.b)]
        before = Graph(net.block, ["y"], f"seed {seed}")
        after = before.clone()
        optimize(after, "onnxruntime", lambda rule, _, reason: reason or applied.add(rule))
        assert_same_results(before, after)
    assert applied >= set(rules)
