"""Arithmetic against Paddle."""

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import (
    Row,
    assert_matches_paddle,
    legacy_only,
    legacy_op,
    pir_only,
    scan_table,
)
from tests.scan.strategies import (
    ANY_DTYPE,
    FLOATS,
    INTS,
    NUMBERS,
    arguments,
    broadcastable,
    floats,
    like,
    opsets,
    tensors,
)

PAIR = broadcastable(NUMBERS, special=True)
DIVISION = broadcastable(NUMBERS, last={"nonzero": True})
EDGES = broadcastable(FLOATS, step=1, special=[np.nan, np.inf, -np.inf, 0.0, -0.0])

test_arithmetic = scan_table(
    Row(("add", "elementwise_add"), paddle.add, PAIR),
    Row(("subtract", "elementwise_sub"), paddle.subtract, PAIR),
    Row(("multiply", "elementwise_mul"), paddle.multiply, broadcastable(ANY_DTYPE)),
    Row(("divide", "elementwise_div"), paddle.divide, DIVISION),
    Row(("floor_divide", "elementwise_floordiv"), paddle.floor_divide, DIVISION, 10),
    Row(("remainder", "elementwise_mod"), paddle.remainder, DIVISION, 10),
    Row("floor_divide edges", paddle.floor_divide, EDGES, 10, only="pir"),
    Row("remainder edges", paddle.remainder, EDGES, 10),
    Row("elementwise_pow", paddle.pow, broadcastable(NUMBERS, last={"values": (0, 4)})),
    Row("pow", paddle.pow, arguments(tensors(NUMBERS), st.sampled_from([0, 1, 2, 3, 0.5, 2.5]))),
    Row(("maximum", "elementwise_max"), paddle.maximum, PAIR, 9),
    Row(("minimum", "elementwise_min"), paddle.minimum, PAIR, 9),
    Row(("fmax", "elementwise_fmax"), paddle.fmax, PAIR, 9),
    Row(("fmin", "elementwise_fmin"), paddle.fmin, PAIR, 9),
    Row("atan2", paddle.atan2, PAIR | EDGES, 9),
    Row("copysign", lambda x, y: paddle.copysign(x, y), broadcastable(NUMBERS), 9, only="pir"),
    Row("heaviside", paddle.heaviside, broadcastable(NUMBERS, step=2, special=True), 9),
    Row("lerp", paddle.lerp, broadcastable(FLOATS, count=3)),
    Row(
        "scale",
        paddle.scale,
        arguments(
            tensors(NUMBERS),
            scale=floats(-4, 4) | tensors(shape=[1]),
            bias=floats(-4, 4),
            bias_after_scale=st.booleans(),
        ),
    ),
    Row(
        "clip",
        paddle.clip,
        arguments(
            tensors(NUMBERS),
            min=lambda x: st.none() | floats(-3, 0) | tensors(x.dtype, shape=[1], values=(-3, 0)),
            max=lambda x: st.none() | floats(0, 3) | tensors(x.dtype, shape=[1], values=(0, 3)),
        ),
        9,
    ),
    Row(
        "clip_by_norm",
        paddle.nn.clip.clip_by_norm,
        arguments(tensors(rank=(1, 3), size=(1, 4)), floats(0.5, 10)),
    ),
    Row(
        ("add_n", "sum"),
        lambda *terms: paddle.add_n(list(terms)),
        arguments(tensors(NUMBERS), like),
    ),
    Row(
        "cast",
        paddle.cast,
        arguments(
            tensors((*ANY_DTYPE, "uint8", "float16"), values=(0, 9)),
            st.sampled_from((*ANY_DTYPE, "uint8", "int8", "float16")),
        ),
    ),
    Row(
        "pow FactorTensor",
        lambda x, y: legacy_op("pow", {"X": x, "FactorTensor": y}),
        arguments(tensors(FLOATS, values=(0, 3)), tensors(shape=[1])),
        only="legacy",
    ),
)


@pytest.mark.parametrize(
    "name", "subtract divide pow remainder floor_divide heaviside fmax fmin less_than".split()
)
def test_a_first_operand_of_lower_rank(name):
    dtype = "int32" if name == "floor_divide" else "float32"
    x, y = np.array([8, 0, 4], dtype), np.array([[3, 5, 1], [2, 7, -3]], dtype)
    assert_matches_paddle(getattr(paddle, name), x, y, opset=17)


@pytest.mark.pir_only
@pytest.mark.parametrize("function", [paddle.add, paddle.subtract, paddle.multiply])
@pytest.mark.parametrize("shape", [(), (3,)])
def test_mixed_floats(function, shape):
    assert_matches_paddle(function, np.ones(3, "float32"), np.full(shape, 0.1))


@pytest.mark.parametrize("dtype", INTS)
def test_division_of_the_widest_integers(dtype):
    limits = np.iinfo(dtype)
    x = np.array([[limits.min], [limits.min + 1], [limits.max]], dtype)
    y = np.array([3, -3, 7, limits.max], dtype)
    assert_matches_paddle(lambda p, q: (paddle.floor_divide(p, q), paddle.remainder(p, q)), x, y)


def test_floor_division_of_sizes():
    def sizes(x):
        rows = paddle.shape(x)[0]
        return rows // 2, (rows - 8) // 2, (rows - 8) % 3

    assert_matches_paddle(
        sizes, np.ones((5, 2), "float32"), samples=[(np.ones((11, 2), "float32"),)]
    )


@pir_only
@pytest.mark.parametrize("dtype", FLOATS)
def test_nextafter(dtype):
    limits = np.finfo(dtype)
    sizes = [0, limits.smallest_subnormal, limits.tiny, 3.9 * limits.tiny, 0.3, 1, 2 - limits.eps]
    x = np.array([*sizes, limits.max, np.inf, np.nan], dtype)
    x = np.concatenate([x, -x])
    assert_matches_paddle(paddle.nextafter, *map(np.array, np.meshgrid(x, x)), tol=0)


@legacy_only
@given(x=tensors(rank=(2, 4), size=(1, 4)), opset=opsets(), data=st.data())
def test_operands_line_up_from_an_axis(x, opset, data):
    name = data.draw(st.sampled_from("add sub mul div max min".split()))
    axis = data.draw(st.integers(0, x.ndim - 1))
    y = data.draw(tensors(shape=x.shape[axis : data.draw(st.integers(axis + 1, x.ndim))]))
    assert_matches_paddle(
        lambda p, q: legacy_op(f"elementwise_{name}", {"X": p, "Y": q}, {"axis": axis}),
        *data.draw(st.permutations([x, y])),
        opset=opset,
        since=9,
    )


test_truncated_division = scan_table(
    Row(
        "trunc_divide",
        lambda x: paddle.divide(x, paddle.full([], -3, x.dtype), rounding_mode="trunc"),
        tensors(["float32", "int64"], values=(-20, 20)),
        since=9,
        only="pir",
    )
)
