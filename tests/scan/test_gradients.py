"""Saved programs that take gradients or optimiser steps, against Paddle."""

import numpy as np
import paddle
import paddle.nn.functional as F
from hypothesis import settings
from hypothesis import strategies as st

from tests.scan.harness import (
    LEGACY,
    Row,
    assert_matches_paddle,
    legacy_op,
    parameter,
    raw_op,
    scan_table,
)
from tests.scan.oracle import save_with
from tests.scan.strategies import (
    FLOATS,
    arguments,
    axes_of,
    axis_lists_of,
    broadcastable,
    floats,
    like,
    tensors,
)
from tests.scan.test_conv import convolutions, ints
from tests.scan.test_pool import images, windows

SOME = {"rank": (0, 3), "size": (1, 4)}
TIED = tensors(FLOATS, step=1, **SOME)  # with ties, zeros, and the corners of activations
SMOOTH = tensors(FLOATS, values=(-2, 2), **SOME)
POSITIVE = tensors(FLOATS, values=(0.2, 3), **SOME)
AXES = tensors(FLOATS, rank=(1, 3), size=(1, 4), step=1)
PAIRS = broadcastable(FLOATS, step=1, **SOME)


def weighted_sum(results):
    """A loss that gives each element another gradient."""
    total = 0
    for result in paddle.utils.flatten(results):
        weights = paddle.cos(paddle.cumsum(paddle.ones_like(result).flatten()))
        weights = weights.reshape(paddle.shape(result) if result.ndim else [])
        weights.stop_gradient = True
        total = total + (result * weights).sum()
    return total


def is_real(value):
    return "float" in str(getattr(value, "dtype", "")).lower().replace("fp", "float")


def gradients(function, order=1):
    def differentiated(*args, **kwargs):
        save_with(clip_extra=False)
        wrt = [value for value in paddle.utils.flatten(args) if is_real(value)]
        for value in wrt:
            value.stop_gradient = False
        results = function(*args, **kwargs)
        for _ in range(order):
            results = paddle.static.gradients([weighted_sum(results)], wrt)
            results = [result for result in results if result is not None]
        return results

    return differentiated


def row(names, function, args, order=1, **options):
    """`names` has the gradient op of PIR, and then that of legacy programs if it differs."""
    pir, _, legacy = names.partition(" ")
    return Row((pir, legacy or pir), gradients(function, order), args, 16, **options)


def scan(*rows):
    """With a quarter of the usual examples, since each model is several times the usual size."""
    return settings(max_examples=max(settings().max_examples // 4, 2))(scan_table(*rows))


def reductions(x=AXES | TIED):
    return arguments(x, axis=axis_lists_of, keepdim=st.booleans())


@st.composite
def matrices(draw):
    rows, inner, columns, batch = draw(ints(1, 3, 4))
    flips = draw(st.tuples(st.booleans(), st.booleans()))
    shapes = [
        draw(st.sampled_from([[inner], *([*lead, *matrix[:: 1 - 2 * flip]] for lead in batches)]))
        for batches in [[[], [1], [batch], [2, batch]]]
        for matrix, flip in zip(([rows, inner], [inner, columns]), flips)
    ]
    return *(draw(tensors(shape=shape)) for shape in shapes), *flips


def convolution(rank, transposed=False):
    function = getattr(F, f"conv{rank}d" + "_transpose" * transposed)
    drawn = convolutions(rank, transposed).map(lambda each: each[:3])
    return lambda x, weight, options: function(x, weight, **options), drawn


@st.composite
def ranges(draw, stepped):
    x = draw(tensors(FLOATS, rank=(1, 3), size=(2, 5)))
    axis = draw(st.integers(0, x.ndim - 1))
    size = x.shape[axis]
    start = draw(st.integers(0, size - 1))
    stop = draw(st.integers(start + 1, size))
    step = draw(st.sampled_from([1, 2, -1, -2])) if stepped else 1
    if step < 0:
        start, stop = stop - 1, start - 1 if start else -size - 1
    start -= size * draw(st.booleans())
    return x, [axis], [start], [99 if stop == size else stop], *[[step]] * stepped


def indices(x, axis):
    # Given a 0-d index and any axis but the first, Paddle's kernel scrambles the gradient.
    rank = (0, 1) if axis == 0 else 1
    return tensors("int64", rank=rank, size=(1, 5), values=(0, x.shape[axis] - 1))


def pool(x, kind, options, exclusive):
    return (
        F.max_pool2d(x, **options)
        if kind == "max"
        else F.avg_pool2d(x, exclusive=exclusive, **options)
    )


def batch_norm(x, scale, bias, **options):
    mean, variance = (parameter(np.array(each, "f")) for each in ([1, 0, -1], [1, 2, 3]))
    mean.stop_gradient = variance.stop_gradient = True
    return F.batch_norm(x, mean, variance, scale, bias, **options)


@st.composite
def classified(draw):
    x = draw(tensors(FLOATS, rank=(2, 3), size=(2, 4)))
    axis, soft = draw(st.sampled_from([-1, 1])), draw(st.booleans())
    shape = list(x.shape)
    shape[axis] = 1
    label = draw(tensors("int64", shape=shape, values=(0, x.shape[axis] - 1)))
    return x, draw(like(x, values=(0, 1))) if soft else label, soft, axis


def cross_entropy(x, label, soft, axis):
    label.stop_gradient = True
    return F.softmax_with_cross_entropy(x, label, soft, 1 if not soft else -100, axis=axis)


def activations(x):
    names = """celu elu hardshrink hardsigmoid hardswish hardtanh log_sigmoid mish relu6 selu
    softshrink softsign swish tanhshrink thresholded_relu"""
    return [getattr(F, name)(x) for name in names.split()]


def curves(x, y):
    each = [F.sigmoid, F.softplus, F.elu, F.celu, F.relu, F.leaky_relu, paddle.rsqrt, paddle.square]
    results = [x * y, x / y, x - y, x.pow(3), x.abs(), x.clip(0.5, 2), *(f(y) for f in each)]
    return [paddle.cos(result.reshape([-1])) for result in results]


def layers(x, weight):
    results = [
        F.conv2d(x, weight, stride=2),
        F.avg_pool2d(x, 2),
        F.pad(x, [1, 0, 2, 1], "reflect"),
    ]
    return [paddle.sin(result / 4) for result in results]


def choices(x, y):
    extremes = [paddle.fmax(x, y), paddle.fmin(x, y), x.amax(1), y.min(0), y.topk(2)[0]]
    return [*extremes, F.prelu(x, y[0]), x.prod(1), paddle.linalg.norm(x), x.logsumexp(1)]


def resampled(x, grid, mode, padding, corners):
    return [
        F.grid_sample(x, grid, "bilinear", padding, corners),
        F.interpolate(x, [5, 3], mode=mode, align_corners=corners and mode != "nearest"),
        F.adaptive_avg_pool2d(x, [2, 5]),
        F.instance_norm(x),
    ]


def older_ops(x, matrix, vector):
    return [
        legacy_op("mul", {"X": x, "Y": matrix}),
        legacy_op("matmul", {"X": x, "Y": x}, {"alpha": 0.5, "transpose_X": True}),
        legacy_op("elementwise_mul", {"X": x, "Y": vector}, {"axis": 1}),
    ]


CHANNELS = tensors(shape=[3])
NORMALISED = arguments(
    tensors(shape=[2, 3, 2, 3]),
    CHANNELS,
    CHANNELS,
    training=st.booleans(),
    data_format=st.sampled_from(["NCHW", "NHWC"]),
)
BORDERS = arguments(
    tensors(FLOATS, rank=5, size=(3, 4)),
    ints(0, 2, 6),
    mode=st.sampled_from(["constant", "reflect", "replicate", "circular"]),
    data_format=st.sampled_from(["NCDHW", "NDHWC"]),
)
TABLE, IDS = (
    tensors(FLOATS, shape=[5, 3]),
    tensors("int64", rank=(1, 2), size=(1, 4), values=(0, 4)),
)
PADDING = st.sampled_from([None, 1, -1])

test_gradient = scan(
    row("abs_grad", paddle.abs, TIED),
    row("cos_grad", paddle.cos, SMOOTH),
    row("sin_grad", paddle.sin, SMOOTH),
    row("tanh_grad", paddle.tanh, SMOOTH),
    row("erf_grad", paddle.erf, SMOOTH),
    row("exp_grad", paddle.exp, SMOOTH),
    row("log_grad", paddle.log, POSITIVE),
    row("sqrt_grad", paddle.sqrt, POSITIVE),
    row("rsqrt_grad", paddle.rsqrt, POSITIVE),
    row("square_grad", paddle.square, TIED),
    row("relu_grad", F.relu, TIED),
    row("leaky_relu_grad", F.leaky_relu, arguments(TIED, floats(-1, 2))),
    row("gelu_grad", F.gelu, arguments(SMOOTH, st.booleans())),
    row("sigmoid_grad", F.sigmoid, SMOOTH),
    row("silu_grad", F.silu, SMOOTH),
    row("softplus_grad", F.softplus, arguments(TIED, floats(0.5, 2), st.sampled_from([2, 20]))),
    row("softmax_grad", F.softmax, arguments(SMOOTH, axes_of)),
    row("log_softmax_grad", F.log_softmax, arguments(SMOOTH, axes_of)),
    row("add_grad elementwise_add_grad", paddle.add, PAIRS),
    row("subtract_grad elementwise_sub_grad", paddle.subtract, PAIRS),
    row("multiply_grad elementwise_mul_grad", paddle.multiply, PAIRS),
    row("divide_grad elementwise_div_grad", paddle.divide, broadcastable(nonzero=True, **SOME)),
    row("maximum_grad elementwise_max_grad", paddle.maximum, PAIRS),
    row("minimum_grad elementwise_min_grad", paddle.minimum, PAIRS),
    row("elementwise_pow_grad", paddle.pow, broadcastable(values=(0, 3), step=0.5, **SOME)),
    row("pow_grad", paddle.pow, arguments(TIED, st.sampled_from([0, 1, 2, 3, -1, 0.5, 2.5]))),
    row("clip_grad", paddle.clip, arguments(TIED, st.sampled_from([None, -1, 0]), 2)),
    row("where_grad", lambda x, y: paddle.where(x > y, x, y), PAIRS),
    row("sum_grad reduce_sum_grad", paddle.sum, reductions()),
    row("mean_grad reduce_mean_grad", paddle.mean, reductions()),
    row("max_grad reduce_max_grad", paddle.max, reductions()),
    row(
        "p_norm_grad",
        lambda x, **options: paddle.linalg.norm(x, **options),
        arguments(
            AXES,
            p=st.sampled_from([1, 2, 3, 1.5, np.inf, -np.inf]),
            axis=axes_of,
            keepdim=st.booleans(),
        ),
    ),
    row("cumsum_grad", paddle.cumsum, arguments(TIED, lambda x: st.none() | axes_of(x))),
    row("matmul_grad matmul_v2_grad", paddle.matmul, matrices()),
    row(
        "bilinear_grad bilinear_tensor_product_grad",
        F.bilinear,
        arguments(*(tensors(shape=shape) for shape in ([2, 3], [2, 4], [5, 3, 4], [1, 5]))),
    ),
    row(
        "reshape_grad reshape2_grad",
        paddle.reshape,
        arguments(TIED, st.sampled_from([[-1], [1, -1]])),
    ),
    row("flatten_grad flatten_contiguous_range_grad", paddle.flatten, arguments(TIED, axes_of)),
    row(
        "squeeze_grad squeeze2_grad",
        paddle.squeeze,
        arguments(tensors(shape=[1, 3, 1]), st.sampled_from([0, -1, [0, 2]])),
    ),
    row("unsqueeze_grad unsqueeze2_grad", paddle.unsqueeze, arguments(TIED, axes_of)),
    row(
        "transpose_grad transpose2_grad",
        paddle.transpose,
        arguments(AXES, lambda x: axis_lists_of(x, min_size=x.ndim)),
    ),
    row(
        "expand_grad expand_v2_grad",
        paddle.expand,
        arguments(TIED, lambda x: [2, *(3 if size == 1 else -1 for size in x.shape)]),
    ),
    row(
        "tile_grad",
        paddle.tile,
        arguments(TIED, st.lists(st.integers(1, 3), min_size=1, max_size=3)),
    ),
    row(
        "concat_grad",
        lambda x, y, axis: paddle.concat([x, y, x], axis),
        arguments(AXES, like, axes_of),
    ),
    row(
        "stack_grad",
        lambda x, y, axis: paddle.stack([x, y, x], axis),
        arguments(TIED, like, axes_of),
    ),
    row("slice_grad", paddle.slice, ranges(stepped=False)),
    row("strided_slice_grad", paddle.strided_slice, ranges(stepped=True)),
    row(
        "tril_grad tril_triu_grad",
        paddle.tril,
        arguments(tensors(rank=(2, 3), size=(1, 4)), st.integers(-2, 2)),
    ),
    row("pad_grad", F.pad, arguments(AXES, lambda x: ints(0, 2, 2 * x.ndim), value=1.5)),
    row("pad3d_grad", F.pad, BORDERS),
    row(
        "gather_grad",
        lambda x, axis, index: paddle.gather(x, index, axis % x.ndim if LEGACY else axis),
        arguments(AXES, axes_of, indices),
    ),
    row(
        "gather_nd_grad",
        paddle.gather_nd,
        arguments(
            tensors(rank=(2, 3), size=(2, 4)),
            tensors("int64", shape=[3, st.integers(1, 2)], values=(0, 1)),
        ),
    ),
    row("embedding_grad lookup_table_v2_grad", F.embedding, arguments(IDS, TABLE, PADDING)),
    row("conv2d_grad", *convolution(2)),
    row("conv2d_transpose_grad", *convolution(2, transposed=True)),
    row(
        "pool2d_grad",
        pool,
        arguments(images(2, step=1), st.sampled_from(["max", "avg"]), windows(2), st.booleans()),
    ),
    row("batch_norm_grad", batch_norm, NORMALISED),
    row(
        "layer_norm_grad",
        lambda x, scale, bias: F.layer_norm(x, [2, 3], scale, bias),
        arguments(tensors(shape=[2, 2, 3]), *[st.none() | tensors(shape=[6])] * 2),
    ),
    row(
        "dropout_grad",
        lambda x, p, mode: F.dropout(x, p, training=False, mode=mode),
        arguments(
            AXES, floats(0.1, 1), st.sampled_from(["upscale_in_train", "downscale_in_infer"])
        ),
    ),
    row(
        "cross_entropy_with_softmax_grad softmax_with_cross_entropy_grad",
        cross_entropy,
        classified(),
    ),
    row("log_double_grad log_grad_grad", paddle.log, POSITIVE, 2),
    row("sin_double_grad", paddle.sin, SMOOTH, 2),
    row("tanh_double_grad tanh_grad_grad", paddle.tanh, SMOOTH, 2),
    row("sqrt_double_grad sqrt_grad_grad", paddle.sqrt, POSITIVE, 2),
    row("add_double_grad elementwise_add_grad_grad", lambda x, y: paddle.sin(x + y), PAIRS, 2),
    row(
        "matmul_double_grad matmul_v2_grad_grad",
        lambda *args: paddle.sin(paddle.matmul(*args)),
        matrices(),
        2,
    ),
    row("tanh_triple_grad", paddle.tanh, SMOOTH, 3, only="legacy"),  # Paddle 3 cannot build it
    row("sin_triple_grad", lambda x: paddle.sin(x) * paddle.cos(x), SMOOTH, 3, only="legacy"),
    row(
        "hardswish_grad hard_swish_grad", activations, tensors(shape=[40], step=0.5, values=(-7, 7))
    ),
    row(
        "multiply_double_grad elementwise_mul_grad_grad",
        curves,
        arguments(POSITIVE, lambda x: like(x, values=(0.2, 3))),
        2,
    ),
    row(
        "conv2d_grad_grad",
        layers,
        arguments(tensors(shape=[2, 3, 4, 4]), tensors(shape=[3, 3, 2, 2])),
        2,
    ),
    row("fmax_grad elementwise_fmax_grad", choices, arguments(tensors(shape=[3, 4], step=1), like)),
    row(
        "grid_sample_grad grid_sampler_grad",
        resampled,
        arguments(
            tensors(shape=[2, 2, 3, 4]),
            tensors(shape=[2, 2, 3, 2], values=(-2, 2)),
            st.sampled_from(["nearest", "bilinear", "bicubic"]),
            st.sampled_from(["zeros", "border", "reflection"]),
            st.booleans(),
        ),
    ),
    row(
        "mul_grad",
        older_ops,
        arguments(tensors(shape=[2, 3, 4]), tensors(shape=[12, 3]), CHANNELS),
        only="legacy",
    ),
)


def sparse_gradient(ids, table, padding, merges):
    table.stop_gradient = False
    loss = weighted_sum(F.embedding(ids, table, padding, sparse=True))
    (rows,) = paddle.static.gradients([loss], [table])
    rows = paddle.nn.clip.merge_selected_rows(rows) if merges else rows
    return paddle.nn.clip.get_tensor_from_selected_rows(rows)


# Paddle 3 saves a dense gradient even for a sparse embedding.
test_sparse = scan(
    Row(
        "get_tensor_from_selected_rows",
        sparse_gradient,
        arguments(IDS, TABLE, PADDING, False),
        only="legacy",
    ),
    Row(
        "merge_selected_rows",
        sparse_gradient,
        arguments(IDS, TABLE, PADDING, True),
        16,
        only="legacy",
    ),
)


def trained(optimizer):
    def step(ids, sparse, **options):
        save_with(skip_prune_program=True)
        table = parameter(np.arange(15, dtype="f").reshape(5, 3) / 7)
        other = parameter(np.ones(3, "f"))
        loss = weighted_sum(F.embedding(ids, table, sparse=sparse) ** 2 * other)
        steps = optimizer(0.1, **options)
        steps.minimize(loss)
        state = [each for kind in steps._accumulators.values() for each in kind.values()]
        return [each * 2 for each in (table, other, *state)]

    return step


def steps(grad, rate, nesterov, amsgrad, skip):
    """Each step of PIR, on weights of its own."""

    def weights(count, shape=(2, 3)):
        values = np.linspace(0.1, 0.9, count * np.prod(shape), dtype="f").reshape(count, *shape)
        return [*map(parameter, values)]

    w, powers = weights(10), weights(4, [1])
    adam = w[3], grad, rate, w[4], w[5], w[6] if amsgrad else None, *powers[:2], None, skip
    adamw = w[7], grad, rate, w[8], w[9], None, *powers[2:], None, skip, 0.7, 0.9, 0.01
    return [
        raw_op("sgd_", w[0], rate, grad, None, False)[0],
        raw_op(
            "momentum_", w[1], grad, w[2], rate, None, 0.8, nesterov, "l2_decay", 0.1, False, 1.0
        )[:2],
        raw_op("adamw_", *adamw, 1.0, 0.3, True, False, 1000, False, False, False)[:3],
        raw_op("adam_", *adam, 0.7, 0.9, 0.01, False, 1000, False, False, amsgrad)[:3],
    ]


SPARSE, FLAG = (IDS, st.booleans()), st.booleans()
test_optimizer = scan(
    Row(
        "adam_",
        steps,
        arguments(
            tensors(shape=[2, 3]), tensors(shape=[1]), FLAG, FLAG, tensors("bool", shape=[1])
        ),
        9,
        only="pir",
        dynamic=False,
    ),
    Row("sgd", trained(paddle.optimizer.SGD), arguments(*SPARSE), 16, only="legacy"),
    Row(
        "momentum",
        trained(paddle.optimizer.Momentum),
        arguments(*SPARSE, use_nesterov=FLAG, weight_decay=st.sampled_from([None, 0.1])),
        16,
        only="legacy",
    ),
    Row(  # Paddle 3 cannot run a saved one
        "merged_momentum",
        trained(paddle.optimizer.Momentum),
        arguments(IDS, False, use_nesterov=FLAG, weight_decay=0.1, use_multi_tensor=True),
        16,
        only="legacy",
    ),
    Row(
        "adamw",
        trained(paddle.optimizer.AdamW),
        arguments(IDS, False, weight_decay=0.3),
        16,
        only="legacy",
    ),
    Row(
        "adam",
        trained(paddle.optimizer.Adam),
        arguments(*SPARSE, beta1=floats(0.1, 0.9), epsilon=floats(1e-3, 1), lazy_mode=FLAG),
        16,
        only="legacy",
    ),
)


def test_power_of_zero_at_zero():
    assert_matches_paddle(gradients(lambda x: x.pow(0)), np.array([0, 2], "f"))
