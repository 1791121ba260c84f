"""A row for each function of `oarlock.functional`."""

import inspect
import math

import numpy as np
import pytest

import oarlock
from oarlock import functional
from tests.library.harness import (
    PADDLE_MODULES,
    Row,
    ask_paddle,
    check_grad,
    check_output,
    fed,
    traced,
)

RANDOM = np.random.default_rng(0)


def floats(*shape, dtype="float32"):
    """Far enough from each other, from 0 and from halves that no small step crosses a kink."""
    count = math.prod(shape)
    steps = RANDOM.permutation(count) - count // 2
    return (steps * 0.1 + RANDOM.uniform(0.04, 0.06, count)).reshape(shape).astype(dtype)


def causal_softmax(x):
    weights = np.tril(np.exp(x))
    return weights / weights.sum(-1, keepdims=True)


def rms_norm(x, normalized_shape, weight):
    inverse = 1 / np.sqrt((x * x).mean(-1) + 1e-5)
    return x * inverse[..., None] * weight, inverse


X, Y, V, CUBE, IMAGE = (
    floats(3, 4),
    floats(3, 4) + 0.05,
    floats(4),
    floats(2, 3, 4),
    floats(2, 2, 4, 5),
)
POSITIVE, MASK = abs(X) + 0.5, X > 0
INTS, MORE_INTS = np.arange(-5, 7).reshape(3, 4), np.array([2, -3, 4, 5])
INDEX = np.array([2, 0, 2])


def rows(names, *args, **kwargs):
    return [Row(name, *args, **kwargs) for name in names.split()]


ROWS = [
    *rows("abs acos asin atan cos cosh erf exp expm1 log1p neg sigmoid sin sinh square", X),
    *rows("tan tanh relu relu6 silu gelu elu hardswish hardsigmoid leaky_relu softplus", X),
    *rows("assign clone softmax log_softmax normalize flatten tril triu cumsum sort", X),
    *rows("sum mean max min prod logsumexp var std", X),
    *rows("ceil floor round sign isfinite isinf isnan shape numel zeros_like ones_like", X),
    *rows("argmax argmin argsort", X),
    *rows("log log2 log10 reciprocal rsqrt sqrt", POSITIVE),
    *rows("add subtract multiply", X, V),
    *rows("maximum minimum equal not_equal less_than less_equal greater_than greater_equal", X, Y),
    *rows("divide atan2", X, POSITIVE),
    *rows("divide floor_divide remainder mod bitwise_and bitwise_or bitwise_xor", INTS, MORE_INTS),
    *rows("logical_and logical_or logical_xor", MASK, Y > 0),
    *rows("logical_not bitwise_not all any sum nonzero", MASK),
    *rows("sum cumsum sqrt exp", abs(INTS).astype("int32")),
    *rows("sum mean max min prod logsumexp var", CUBE, axis=[0, -1], keepdim=True),
    *rows("argmax cumsum softmax flip", CUBE, axis=1),
    Row("add", X, floats(4, dtype="float64")),
    Row("add", X, Y, alpha=2),
    Row("multiply", X, np.array(0.3)),
    Row("multiply", INTS, np.array(0.3, "float32")),
    Row("divide", INTS, MORE_INTS, rounding_mode="floor"),
    Row("equal", INTS, 2),
    Row("sum", X, 1, "float64"),
    Row("pow", X, 3),
    Row("pow", POSITIVE, Y),
    Row("scale", X, 2.0, 1.0, bias_after_scale=False),
    Row("scale", X, np.array([1.5], "float32"), act="tanh", has_grad=False),
    Row("clip", X, -0.2, 0.3),
    Row("clip", X, max=0.3),
    Row("clip", INTS, min=0),
    Row("cast", X, "float64"),
    Row("cast", X * 5, np.int32, has_grad=False),
    Row("add_n", [X, Y, X]),
    Row("matmul", CUBE, X, transpose_y=True),
    Row("matmul", V, V),
    Row("bmm", CUBE, floats(2, 4, 2)),
    Row("dot", X, Y),
    Row("einsum", "ij,kj->ik", X, Y),
    Row("linear", X, floats(4, 2), floats(2)),
    Row("topk", X, 2),
    Row("topk", X, 1, axis=0, largest=False),
    Row("to_tensor", [1.5, 2]),
    Row("full", [2, 3], 7),
    Row("full", [2], True),
    Row("full", [1], 2**60 + 1, "int64"),
    Row("full", np.array([2, 3]), np.array(1.5, "float32"), has_grad=False, free=()),
    Row("fill_constant", [2, np.array(3)], "int32", 4),
    Row("full_like", X, 2, "int64"),
    *rows("zeros ones", [2, 1]),
    Row("arange", 5),
    Row("arange", 1, 2, 0.25),
    Row("arange", np.array(1), np.array(7), 2, "int32"),
    Row("linspace", 0, 1, 5),
    Row("eye", 2, 3),
    Row("one_hot", INDEX, 4),
    Row("reshape", CUBE, [0, -1]),
    Row("reshape", CUBE, [np.array(4), -1]),
    Row("squeeze", X[:, None], 1),
    Row("squeeze", X[:, None], free=()),
    Row("squeeze", X, 1),
    Row("unsqueeze", X, [0, -1]),
    Row("transpose", CUBE, [2, 0, 1]),
    *rows("expand broadcast_to", X[:, None], [2, -1, 2, 4]),
    Row("expand_as", V, X),
    Row("tile", X, [2, 1, 2]),
    *rows("concat stack", [X, Y], axis=-1),
    *rows("split chunk", X, 2, axis=1),
    Row("split", X, [1, -1], 1),
    Row("unbind", X, 1),
    Row("slice", CUBE, [0, 2], [1, -3], [10, np.array(3)]),
    Row("roll", X, 1, 1),
    *rows("gather index_select", X, INDEX, axis=1),
    Row("gather_nd", CUBE, np.array([[1, 2], [0, 1]])),
    Row("take_along_axis", X, INDEX[None], 1),
    Row("where", MASK, X, Y),
    Row("where", MASK, V, 0.5),
    Row("masked_fill", X, MASK[0], 2.0),
    Row("masked_select", X, MASK),
    Row("pad", X, [1, 0, 0, 2], value=3.0),
    Row("pad", X, [1, 2]),
    Row("pad", X, [1, 0, 0, 2], pad_from_left_axis=False),
    Row("pad", CUBE, [1, 2], "replicate"),
    Row("pad", IMAGE, [1, 0, 2, 1], "reflect"),
    Row("pad", IMAGE, [1, 0, 2, 1], data_format="NHWC"),
    Row("gelu", X, approximate=True),
    Row("layer_norm", CUBE, [3, 4], floats(12), floats(12)),
    Row("layer_norm", X, 4),
    Row("rms_norm", X, [4], V, want=rms_norm),
    Row("embedding", INDEX, X, padding_idx=-3, free=()),
    Row("softmax_mask_fuse_upper_triangle", floats(1, 1, 4, 4), want=causal_softmax),
    Row("dropout", X, 0.25, training=False),
    Row("dropout", X, 0.25, training=False, mode="downscale_in_infer"),
    Row("conv2d", IMAGE / 4, floats(3, 2, 3, 3) / 4, floats(3), stride=2, padding=1),
    Row("conv2d", IMAGE / 4, floats(2, 1, 2, 2), padding="same", groups=2),
    *rows("max_pool2d avg_pool2d", IMAGE, 2, padding=[1, 0]),
    Row("adaptive_avg_pool2d", IMAGE, [2, None]),
    Row("interpolate", IMAGE, scale_factor=2),
    Row("interpolate", IMAGE, [3, 7], mode="bilinear", free=(0, 2, 3)),
    Row("interpolate", IMAGE, np.array([6, 6]), mode="bilinear", align_corners=True, free=()),
    Row("interpolate", IMAGE, scale_factor=[1.5, 2], mode="bicubic", data_format="NHWC"),
    Row("interpolate", IMAGE, [2, 2], mode="area"),
    Row("interpolate", CUBE, [6], mode="linear"),
]
DRAWS = {
    "uniform": lambda: functional.uniform([500], min=-1, max=2),
    "rand": lambda: functional.rand([500]),
    "randn": lambda: functional.randn([500]),
    "randint": lambda: functional.randint(2, 5, [500]),
    "multinomial": lambda: functional.multinomial(np.float32([1, 0, 3]), 500, True),
    "dropout": lambda: functional.dropout(np.ones(500, "float32"), 0.25),
}
MOMENTS = {
    "uniform": (0.5, 0.866),
    "rand": (0.5, 0.289),
    "randn": (0, 1),
    "randint": (3, 0.816),
    "multinomial": (1.5, 0.866),
    "dropout": (1, 0.577),
}


def is_differentiable(row):
    has_floats = any(x.dtype.kind == "f" for x in row.arrays)
    return row.has_grad and has_floats and row.name not in NO_GRADIENT


NO_GRADIENT = {
    *("isfinite", "isinf", "isnan", "shape", "numel", "argmax", "argmin", "argsort", "full_like"),
    *("equal", "not_equal", "less_than", "less_equal", "greater_than", "greater_equal"),
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    return ask_paddle(ROWS, tmp_path_factory.mktemp("rows"))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_output(row, answers):
    check_output(row, answers[row])


@pytest.mark.parametrize("row", list(filter(is_differentiable, ROWS)), ids=lambda row: row.name)
def test_grad(row):
    check_grad(row.ours, row.arrays)


@pytest.mark.parametrize("name", DRAWS)
def test_random_functions_stay_random(name):
    programs = [oarlock.to_static(DRAWS[name], []) for _ in range(2)]
    draws = [DRAWS[name](), DRAWS[name](), *(each.run()[0] for each in programs * 2)]
    assert len({draw.tobytes() for draw in draws}) == len(draws)
    np.testing.assert_allclose([np.mean(draws), np.std(draws)], MOMENTS[name], atol=0.12)


def test_draws_of_other_sizes_differ_and_seeded_ones_repeat():
    assert (functional.rand([8]) != functional.rand([9])[:8]).all()
    assert (functional.uniform([8], seed=3) == functional.uniform([8], seed=3)).all()


def test_dropout_along_an_axis_drops_whole_rows():
    program = traced(lambda x: functional.dropout(x, 0.5, axis=0), ones := [np.ones((99, 3))])
    (out,) = program.run(fed(ones))
    assert {tuple(row) for row in out} == {(0, 0, 0), (2, 2, 2)}


def test_every_function_has_a_row():
    assert set(functional.__all__) == {row.name for row in ROWS} | set(DRAWS)


@pytest.mark.parametrize("name", functional.__all__)
def test_parameters_are_paddles(name):
    function = next(getattr(m, name) for m in PADDLE_MODULES if hasattr(m, name))
    ours, theirs = (
        [
            (p.name, list(p.default) if isinstance(p.default, tuple) else p.default)
            for p in inspect.signature(each).parameters.values()
            if p.name not in ("out", "device", "requires_grad", "pin_memory")
        ]
        for each in (getattr(functional, name), function)
    )
    assert ours == theirs
