"""Every gradient rule, and its own gradient, against finite differences."""

import numpy as np
import pytest

from oarlock import OarlockError
from oarlock.autodiff import differentiate
from oarlock.autodiff.registry import rule_for
from oarlock.ir import F32, F64, I64, Block, Graph, Op, Type, Value, constant
from oarlock.ir.dims import fresh
from oarlock.lower.typed_builder import TypedBuilder
from oarlock.opdefs import OPS, lookup
from oarlock.program import Program


def ints(*values):
    return np.array(values, np.int64)


def weighted_sum(b, results):
    total = None
    for result in results:
        if not result.type.is_tensor:
            total_of_members = weighted_sum(b, b.members(result))
        else:
            flat = b.flatten(result, start_axis=0, stop_axis=-1)
            weights = b.cos(b.cumsum(b.full_like(flat, 1.0, dtype=flat.dtype), 0))
            # Not linear, so that a second derivative passes through every rule's ops.
            total_of_members = b.sum(b.multiply(b.sin(flat), weights))
        total = b.add(total, total_of_members) if total else total_of_members
    return total


def check(function, shapes, *, order=2, free=False, dtype=F64, low=-1.0):
    """Along a random direction, each derivative must be the slope of the one before."""
    random = np.random.default_rng(0)
    args = [
        Value(Type(dtype, [fresh() if free and i == 0 else n for n in shape]), f"x{i}")
        for i, shape in enumerate(shapes)
    ]
    points = [random.uniform(low, 1, shape) for shape in shapes]
    directions = [random.uniform(-1, 1, shape).astype(dtype.numpy) for shape in shapes]
    body = Block(args)
    b = TypedBuilder(body, "test")
    results = function(b, *args)
    values = [weighted_sum(b, results if isinstance(results, list) else [results])]
    for _ in range(order):
        grads = differentiate(b, values[-1:], [None], args)
        slopes = [b.sum(b.multiply(*pair)) for pair in zip(grads, directions)]
        values.append(b.add_n(slopes))
    body.results = [*values, *grads]
    program = Program(Graph(body, [f"y{i}" for i in range(len(body.results))]))
    step, tolerance = (1e-6, 1e-4) if dtype is F64 else (2e-3, 2e-2)
    before, here, after = (
        program.run(
            {v.name: np.array(x + t * d, dtype.numpy) for v, x, d in zip(args, points, directions)}
        )
        for t in (-step, 0, step)
    )
    assert [grad.shape for grad in here[order + 1 :]] == [tuple(shape) for shape in shapes]
    slopes = (np.array(after[:order]) - np.array(before[:order])) / (2 * step)
    assert abs(slopes[0]) > 1e-4
    np.testing.assert_allclose(here[1 : order + 1], slopes, rtol=tolerance, atol=tolerance / 10)


class Case:
    """Calls of one op. An input is a shape (a tuple) to differentiate by, or else as it is."""

    def __init__(self, names, *inputs, options=None, results=1, **attrs):
        self.names, self.inputs, self.attrs = names.split(), inputs, attrs
        self.options, self.results = options or {}, results

    def check(self):
        def shapes_in(item):
            members = item if isinstance(item, list) else [item]
            return [member for member in members if isinstance(member, tuple)]

        def function(b, *args):
            rest = iter(args)

            def filled(item):
                if isinstance(item, list):
                    return [filled(member) for member in item]
                return next(rest) if isinstance(item, tuple) else item

            inputs = [filled(item) for item in self.inputs]
            calls = [b.call(name, inputs, self.attrs)[: self.results] for name in self.names]
            return [result for call in calls for result in call]

        check(function, [s for item in self.inputs for s in shapes_in(item)], **self.options)


M, V, IMAGE = (3, 4), (4,), (2, 4, 5, 6)
FREE, POSITIVE = {"free": True}, {"low": 0.2}
# ONNX Runtime computes these in float32.
SINGLE = {"dtype": F32}
SINGLE_FREE, ONCE = SINGLE | FREE, {"order": 1}
MASK, ROWS = np.arange(12).reshape(M) % 3 == 1, ints(2, 0, 2)
PLACES = ints([1, 1], [0, 3], [2, 1])
WINDOW = {"kernel_sizes": [2, 3], "strides": [2, 1], "paddings": [1, 0, 1, 0], "dilations": [1, 1]}
RANGE = {"axes": [1, 0], "decrease_axes": [0], "none_axes": []}
VIEW = {
    "input_dims": [3, 4],
    "input_strides": [0, 1],
    "index_dims": [3, -1, 3, 1],
    "slice_offset": 0,
}


def resizing(method, rank, **attrs):
    shape = (2, 3, 5, 4, 3)[: rank + 2]
    sizes = {"out_d": 3, "out_h": 7, "out_w": 9, "interp_method": method}
    return Case(f"{method}_interp", shape, None, None, None, options=FREE, **sizes | attrs)


def pooling(kind, kernel, **attrs):
    options = SINGLE_FREE if kind == "avg" or "global_pooling" in attrs else FREE
    return Case("pool2d", IMAGE, kernel, pooling_type=kind, options=options, **attrs)


def recurrent(mode, gates, layers, ways, lengths=None):
    widths = [
        n for layer in range(layers) for _ in range(ways) for n in (2 * ways if layer else 3, 2)
    ]
    weights = [(2 * gates, n) for n in widths] + [(2 * gates,)] * len(widths)
    state = [(layers * ways, 2, 2)] * (1 + (mode == "LSTM"))

    def function(b, x, *rest):
        attrs = {"is_bidirec": ways == 2, "hidden_size": 2, "num_layers": layers, "is_test": True}
        inputs = [x, rest[: len(state)], rest[len(state) :], lengths, np.zeros(1, np.uint8)]
        return b.call("rnn", inputs, {"mode": mode, **attrs})[0:3:2]

    return function, [(4, 2, 3), *state, *weights]


CASES = [
    Case("abs square reciprocal exp expm1 sin cos tanh ceil floor rint round sign trunc", M),
    Case("sqrt rsqrt log log2 log10 log1p logit", M, options=POSITIVE),
    Case("tan asin acos atan sinh cosh asinh atanh erf erfinv", (2,), options=SINGLE),
    Case("lgamma gammaln digamma i0 i0e i1 i1e", V, options=POSITIVE | ONCE),
    Case("polygamma", V, n=1, options={"low": 0.7}),
    Case("relu relu6 leaky_relu sigmoid hardtanh hardshrink softshrink tanh_shrink silu swish", M),
    Case("elu celu selu gelu logsigmoid hardsigmoid hardswish softplus", V, options=SINGLE),
    Case("mish", V, options=SINGLE, **{"lambda": 20}),
    Case("gelu", V, approximate=True, options=SINGLE),
    Case("softsign stanh softmax log_softmax assign share_data increment print", M),
    Case("thresholded_relu", M, threshold=0.1),
    Case("rrelu", M, is_test=True, lower=0.1, upper=0.3),
    Case("maxout", IMAGE, groups=2, axis=1),
    Case("prelu", IMAGE, V, mode="channel", data_format="NCHW"),
    Case("swiglu", M, None),
    Case(
        "add subtract multiply maximum minimum fmax fmin copysign", (3, 1), (2, 1, 4), options=FREE
    ),
    Case("divide elementwise_pow remainder floor_divide heaviside", M, V, options=POSITIVE),
    Case("atan2", M, V, options=SINGLE | POSITIVE),
    Case("lerp", M, V, ()),
    Case("pow", M, y=3),
    Case("scale", M, (1,), bias=0.5, bias_after_scale=False),
    Case("clip", M, (), 0.95),
    Case("clip_by_norm", M, max_norm=1),
    Case("add_n", [M, M]),
    Case("where", MASK, M, V),
    Case("full_like", M, (1,), dtype=F64),
    Case("sum mean max min", (2, 3, 4), [0, -1], options=FREE),
    Case("prod", M, [1], keepdim=False, reduce_all=False),
    Case("frobenius_norm", M, [1], keep_dim=False, reduce_all=False),
    Case("amax amin logsumexp", M, axis=[0]),
    Case("mean_all squared_l2_norm l1_norm p_norm", M),
    Case("p_norm", M, porder=3, axis=0),
    Case("dist", M, V, p=1.5),
    Case("cumsum", M, 0, exclusive=True),
    Case("cummax cummin argsort mode", M, axis=1),
    Case("topk", M, 2, axis=0),
    Case("kthvalue", M, k=2),
    Case("matmul", (2, 1, 4, 3), (3, 5, 4), transpose_x=True, transpose_y=True, options=FREE),
    Case("matmul mv", M, V),
    Case("matmul", V, (2, 4, 3)),
    Case("bmm", (2, 3, 4), (2, 4, 2)),
    Case("dot kron", M, M),
    Case("cross", M, M, axis=0),
    Case("addmm", (2,), M, (4, 2), alpha=0.5, beta=2),
    Case("linear_v2", (2, 3, 4), (4, 2), (2,)),
    Case("multi_dot", [M, (4, 2), (2,)]),
    Case("bilinear", (2, 3), (2, 4), (2, 3, 4), (1, 2)),
    Case("einsum", [(2, 3, 4), (1, 4, 2)], equation="...ij,...jk->...k"),
    Case("inverse det slogdet", (2, 2, 2)),
    Case("solve", (2, 2), (2,)),
    Case("reshape", M, [2, -1], options=FREE),
    Case("unsqueeze tile", M, [2, 1, 2], options=FREE),
    Case("expand", (3, 1), [2, 3, 4], options=FREE),
    Case("transpose", (2, 3, 4), perm=[2, 0, 1]),
    Case("broadcast_tensors meshgrid", [V, (1,)]),
    Case("concat", [M, (2, 4)], -2, options=FREE),
    Case("stack", [M, M], axis=-1),
    Case("split", M, [1, -1], 1),
    Case("unbind unstack", M, axis=1),
    Case("slice", M, [-1, 1], [0, 99], axes=[0, 1], decrease_axis=[0], options=FREE),
    Case("strided_slice", M, [3], [0], [-2], axes=[1], options=FREE),
    Case("crop", M, [2, 2], [1, 1]),
    Case("set_value", M, [0, 1], [4, 2], [2, 1], values=[1.0], **RANGE),
    Case("set_value_with_tensor", M, (2,), [0, 1], [4, 2], [2, 1], **RANGE),
    Case("pad", M, 1.0, paddings=[1, 0, 2, 1], options=FREE),
    Case("pad3d", (1, 2, 3, 3, 3), [1, 2, 0, 1, 1, 0], mode="reflect", options=FREE),
    Case("gather", M, ROWS, 1, options=FREE),
    Case("gather_nd", M, PLACES),
    Case("index_sample", M, PLACES),
    Case("take_along_axis", M, PLACES, axis=1),
    Case("embedding", PLACES, (4, 2), padding_idx=1),
    Case("masked_select", M, MASK),
    Case("multiplex", [M, M], ints([1], [0], [1])),
    Case("index_add", M, ROWS, M, axis=0),
    Case("scatter", M, ints(2, 0), M),
    Case("scatter_nd_add", M, PLACES, (3,)),
    Case("put_along_axis", M, ints([1], [0], [3]), M, axis=1),
    Case("index_put", M, [ints(0, 2), ints(1)], (1,)),
    Case("masked_fill", M, MASK, ()),
    Case("index_elementwise_get", M, [ROWS], index_stride=[32], **VIEW),
    Case("index_elementwise_put", M, [ROWS], value=2, index_strides=[32], **VIEW),
    Case("index_elementwise_put_with_tensor", M, [ints(2, 0, 1)], V, index_strides=[32], **VIEW),
    Case("tril triu diag diag_embed diagonal trace", M),
    Case("flip", M, axis=[1]),
    Case("roll", M, [1], axis=[1]),
    Case("repeat_interleave", M, repeats=2, axis=0),
    Case("repeat_interleave_with_tensor_index", M, ROWS, axis=0),
    Case("pixel_shuffle", IMAGE, upscale_factor=2),
    Case("channel_shuffle", IMAGE, groups=2),
    Case("temporal_shift", IMAGE, seg_num=2),
    Case("unfold", IMAGE, options=FREE, **WINDOW),
    Case("fold", (1, 6, 4), output_sizes=[2, 4], **WINDOW),
    Case(
        "conv2d",
        (1, 4, 5, 4),
        (2, 2, 3, 2),
        groups=2,
        strides=[2, 1],
        paddings=[1, 0, 2, 1],
        dilations=[1, 2],
        options=SINGLE,
    ),
    Case(
        "conv2d",
        (1, 5, 4, 2),
        (2, 2, 3, 2),
        strides=[2, 3],
        padding_algorithm="SAME",
        data_format="NHWC",
        options=SINGLE_FREE,
    ),
    Case(
        "conv2d_transpose",
        (1, 2, 2, 3),
        (2, 1, 3, 2),
        [],
        groups=2,
        strides=[2, 2],
        paddings=[1, 0],
        output_padding=[1, 0],
        options=SINGLE_FREE,
    ),
    Case(
        "conv3d conv3d_transpose",
        (1, 2, 2, 3, 2),
        (2, 2, 1, 2, 2),
        strides=[1, 2, 1],
        options=SINGLE,
    ),
    pooling("max", [3, 2], strides=[2, 2], paddings=[1, 0], ceil_mode=True),
    pooling("max", [2, 2], global_pooling=True, data_format="NHWC"),
    pooling("avg", [3, 3], strides=[2, 2], padding_algorithm="SAME"),
    pooling("avg", [3, 4], adaptive=True),
    Case("max_pool2d_with_index", IMAGE, kernel_size=[2, 3]),
    resizing("nearest", 2, align_corners=False, scale=[1.5, 0.6]),
    resizing("linear", 1, align_corners=False, align_mode=0),
    resizing("bilinear", 2, align_corners=False, align_mode=0, data_format="NHWC"),
    resizing("bicubic", 2, align_corners=True),
    resizing("trilinear", 3, align_corners=False, align_mode=1),
    Case("grid_sample", (1, 2, 3, 3), (1, 1, 2, 2), align_corners=False, options=SINGLE),
    Case("affine_grid", (2, 2, 3), [2, 1, 2, 3], options=SINGLE),
    Case(
        "deformable_conv",
        (1, 2, 3, 3),
        (1, 8, 2, 3),
        (2, 1, 2, 1),
        (1, 4, 2, 3),
        groups=2,
        deformable_groups=2,
        strides=[1, 1],
        paddings=[0, 0],
        dilations=[1, 1],
    ),
    Case("batch_norm", IMAGE, V, V, V, V, is_test=True, options=POSITIVE),
    Case(
        "batch_norm",
        (3, 2, 4),
        np.zeros(4),
        np.ones(4),
        V,
        None,
        is_test=False,
        use_global_stats=False,
        data_format="NHWC",
        options=FREE,
    ),
    Case("layer_norm", (2, 3, 2), (6,), (6,), begin_norm_axis=1, options=FREE),
    Case("rms_norm", M, V, normalized_shape=[4]),
    Case("instance_norm", IMAGE, V, V),
    Case("group_norm", IMAGE, (6,), (6,), groups=2, data_format="NHWC", options=FREE),
    Case("affine_channel", IMAGE, V, V, data_layout="NCHW"),
    Case("lrn", IMAGE, n=3, alpha=0.5),
    Case("dropout", M, None, 0.3, is_test=True, mode="downgrade_in_infer"),
    Case("cross_entropy_with_softmax", M, ints([1], [0], [3]), ignore_index=0, results=2),
    Case("cross_entropy_with_softmax", M, M, soft_label=True, axis=0, results=2),
    Case("sigmoid_cross_entropy_with_logits", M, M, None),
    Case("huber_loss", M, M, delta=0.5),
    Case("bce_loss kldiv_loss", M, MASK * 0.5, options=POSITIVE),
    Case("log_loss", M, MASK * 0.5, epsilon=0.01, options=POSITIVE),
    Case("nll_loss", M, ROWS, np.arange(1.0, 5), ignore_index=0),
    Case("label_smooth", M, None, epsilon=0.1),
    Case("fused_softmax_mask", M, V),
    Case("flash_attn", (1, 3, 2, 2), (1, 3, 1, 2), (1, 3, 1, 2), None, None, causal=True),
    Case(
        "fused_rotary_position_embedding",
        (1, 3, 2, 4),
        (1, 3, 1, 4),
        None,
        None,
        None,
        None,
        results=2,
    ),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.names[0])
def test_rule(case):
    case.check()


@pytest.mark.parametrize(
    "layer",
    [("LSTM", 4, 2, 2), ("GRU", 3, 1, 2, ints(4, 2)), ("RNN_TANH", 1, 1, 1)],
    ids=lambda layer: layer[0],
)
def test_recurrent_layers(layer):
    check(*recurrent(*layer), order=1, dtype=F32)


def test_third_derivative_of_a_convolution():
    check(
        lambda b, x, w: b.conv2d(x, w, strides=[2, 1]),
        [(1, 1, 4, 3), (2, 1, 2, 2)],
        order=3,
        dtype=F32,
    )


def test_a_free_size_that_turns_out_to_be_broadcast():
    check(lambda b, x, y: b.multiply(x, y), [(1, 4), (3, 4)], free=True)


def region(b, build, *types):
    block = Block(map(Value, types))
    with b.at(block):
        block.results = build(*block.args)
    return block


@pytest.mark.parametrize("limit", [-9.0, 9.0])
def test_if(limit):
    def function(b, x, y):
        shared = b.multiply(x, y)
        blocks = (
            region(b, lambda: [b.exp(shared), x]),
            region(b, lambda: [b.assign(y), b.add(x, shared)]),
        )
        condition = b.greater_than(b.sum(x), np.array(limit))
        return b.insert(Op("if", [condition], {}, [x.type] * 2, blocks)).outputs

    check(function, [V, V])


@pytest.mark.parametrize("steps", [0, 3])
def test_while(steps):
    def function(b, x, y):
        def step(count, state):
            count = b.increment(count)
            return [b.less_than(count, limit), count, b.tanh(b.add(b.multiply(state, y), x))]

        start, types = constant(np.array(0)), [Type(I64, []), x.type]
        limit = b.multiply(b.cast(b.less_than(b.sum(y), np.array(9.0)), dtype=I64), np.array(steps))
        inputs = [b.less_than(start, limit), start, x]
        return b.insert(Op("while", inputs, {}, types, [region(b, step, *types)])).outputs[1]

    check(function, [V, V], order=1, free=True)


def test_an_op_without_a_rule_is_named():
    with pytest.raises(OarlockError, match=r"cannot differentiate pd_op\.nextafter"):
        check(lambda b, x: b.nextafter(x, x), [V])


def test_an_input_without_a_gradient_is_named():
    with pytest.raises(OarlockError, match=r"pd_op\.bce_loss.*its input label"):
        check(lambda b, x: b.bce_loss(x, x), [V])


def test_every_family_of_rules_fits_its_definitions():
    assert sum(rule_for(lookup(name)) is not None for name in OPS) > len(CASES)
