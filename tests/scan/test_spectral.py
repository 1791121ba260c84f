"""Fourier transforms, framing and complex values against Paddle."""

from functools import partial

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scan.harness import (
    LEGACY,
    Row,
    assert_matches_paddle,
    assert_refused,
    legacy_op,
    pir_only,
    raw_op,
    scan_table,
)
from tests.scan.strategies import (
    FLOATS,
    arguments,
    axes_of,
    axis_lists_of,
    broadcastable,
    like,
    opsets,
    tensors,
)

NORMS = st.sampled_from(["backward", "forward", "ortho"])
SIGNALS = tensors(FLOATS, rank=(1, 3), size=(2, 7))


def parts(z):
    return [paddle.real(z), paddle.imag(z)] if paddle.is_complex(z) else [z]


def of_real(function):
    return lambda x, **options: parts(function(x, **options))


def of_complex(function):
    return lambda x, y, **options: parts(function(paddle.complex(x, y), **options))


def noise(*shape, dtype="float32"):
    return np.random.default_rng(shape).normal(size=shape).astype(dtype)


def one_axis(*others):
    return arguments(SIGNALS, *others, n=st.none() | st.integers(2, 9), axis=axes_of, norm=NORMS)


def many_axes(*others):
    return arguments(SIGNALS, *others, axes=lambda x, *_: axis_lists_of(x, min_size=1), norm=NORMS)


# Sizes known only at run time need opset 11.
SizedRow = partial(Row, since=11)

test_spectral = scan_table(
    Row("complex", of_complex(lambda z: z), broadcastable(FLOATS, size=(1, 4))),
    Row("angle", of_complex(paddle.angle), broadcastable(FLOATS, size=(1, 4), step=2), since=9),
    Row("angle", paddle.angle, tensors(FLOATS, special=[0, np.inf, -np.inf]), since=9),
    Row("conj", of_complex(paddle.conj), broadcastable(FLOATS, size=(1, 4))),
    Row("as_complex", of_real(paddle.as_complex), tensors(FLOATS, shape=[st.integers(1, 3), 2])),
    Row("as_real", of_complex(paddle.as_real), broadcastable(FLOATS, size=(1, 4))),
    SizedRow("fft_r2c", of_real(paddle.fft.fft), one_axis()),
    SizedRow("fft_r2c", of_real(paddle.fft.ihfft), one_axis()),
    SizedRow("fft_r2c", of_real(paddle.fft.rfftn), many_axes()),
    SizedRow("fft_r2c", of_real(paddle.fft.ifftn), many_axes()),
    SizedRow("fft_c2c", of_complex(paddle.fft.ifft), one_axis(like)),
    SizedRow("fft_c2c", of_complex(paddle.fft.fftn), many_axes(like)),
    SizedRow("fft_c2r", of_complex(paddle.fft.irfft), one_axis(like)),
    SizedRow("fft_c2r", of_complex(paddle.fft.hfftn), many_axes(like)),
    SizedRow(
        "frame",
        paddle.signal.frame,
        arguments(
            tensors(("float32", "int64"), rank=(1, 3), size=(6, 11)),
            frame_length=st.integers(1, 6),
            hop_length=st.integers(1, 7),
            axis=st.sampled_from([0, -1]),
        ),
    ),
    SizedRow(
        "overlap_add",
        paddle.signal.overlap_add,
        arguments(
            tensors(("float32", "int64"), rank=(2, 4), size=(1, 6)),
            hop_length=st.integers(1, 7),
            axis=st.sampled_from([0, -1]),
        ),
    ),
)


@pytest.mark.parametrize("length", [400, 1024, 1031, 1155])
@pytest.mark.parametrize("dtype, tol", [("float32", 2e-5), ("float64", 1e-11)])
def test_long_transforms(length, dtype, tol):
    def round_trip(x):
        spectrum = paddle.fft.rfft(x)
        return [*parts(spectrum), paddle.fft.irfft(spectrum, length)]

    assert_matches_paddle(round_trip, noise(2, length, dtype=dtype), tol=tol)


def test_one_model_transforms_any_length():
    samples = [(noise(3, length),) for length in (1, 2, 97, 4000)]
    assert_matches_paddle(of_real(paddle.fft.rfft), noise(2, 8), dynamic=True, samples=samples)


@pytest.mark.parametrize("length", [16, 1024, 1031])
def test_a_negative_mean_has_the_phase_pi(length):
    assert_matches_paddle(lambda x: paddle.angle(paddle.fft.rfft(x))[:, 0], noise(8, length) - 3)


@given(opset=opsets(), normalized=st.booleans(), onesided=st.booleans(), hop=st.integers(1, 9))
def test_stft(opset, normalized, onesided, hop):
    attrs = {"n_fft": 8, "hop_length": hop, "normalized": normalized, "onesided": onesided}

    def stft(x, window):
        if LEGACY:
            return parts(legacy_op("stft", {"X": x, "Window": window}, attrs, {"Out": "complex64"}))
        return parts(raw_op("stft", x, window, *attrs.values()))

    assert_matches_paddle(stft, noise(2, 30), noise(8), opset=opset, dynamic=False)


@pytest.mark.parametrize("onesided", [True, False])
def test_istft_of_stft(onesided):
    def round_trip(x):
        spectrum = paddle.signal.stft(x, 16, 4, onesided=onesided)
        return paddle.signal.istft(spectrum * 2, 16, 4, onesided=onesided)

    assert_matches_paddle(round_trip, noise(2, 64), dynamic=[(0,)])


INDEX = np.array([2, 0])
FORMS = {
    "arithmetic": lambda z, w, x: [z + w, z - w[0], z * w, z / w, -z, z * 2 + 1, z.abs()],
    "mixed": lambda z, w, x: [z + x, x - z, x * z, z / x, x / z],
    "casts": lambda z, w, x: [z.astype("complex128"), z.astype("float32"), x.astype("complex64")],
    "pieces": lambda z, w, x: [z[1:, ::2], *paddle.unstack(z, 1)],
    "padding": lambda z, w, x: [paddle.nn.functional.pad(z, [1, 0, 0, 2], value=1.5)],
    "exp": lambda z, w, x: [paddle.exp(z), paddle.polar(x.abs(), x)],
    "usual": lambda z, w, x: [z @ w.T, z.sum(0), z.reshape([-1]), paddle.fft.fftshift(z)],
}
# Paddle 2.6 does not take complex values in all of these.
NEWER_FORMS = {
    "products": lambda z, w, x: [paddle.matmul(z, w, transpose_y=True), paddle.kron(z, w)],
    "sums": lambda z, w, x: [z.sum(0), z.mean(), paddle.trace(z), paddle.add_n([z, w])],
    "layout": lambda z, w, x: [z.reshape([-1]), z.T, z.unsqueeze(0).squeeze(0), z.tile([2, 1])],
    "joins": lambda z, w, x: [paddle.concat([z, w], 1), paddle.stack([z, w]), paddle.shape(z)],
    "moves": lambda z, w, x: [paddle.fft.fftshift(z), z.flip(0), z.gather(paddle.assign(INDEX))],
    "fills": lambda z, w, x: [paddle.ones_like(z), paddle.full([2], 3, "complex64")],
    "powers": lambda z, w, x: [paddle.log(z), paddle.square(z), paddle.reciprocal(z), z**2, z**w],
    "choices": lambda z, w, x: [paddle.where(x > 0, z, w), z == w, z != z.conj()],
    "literals": lambda z, w, x: [z * 2j, z + (1 - 2j), paddle.exp(1j * x)],
    "constants": lambda z, w, x: [z * paddle.to_tensor([1 + 2j, 3j, -1, 0], "complex64")],
    "scans": lambda z, w, x: [z.cumsum(1), paddle.einsum("ij,kj->ik", z, w)],
}


@pytest.mark.parametrize(
    "name", [*FORMS, *(pytest.param(name, marks=pir_only) for name in NEWER_FORMS)]
)
def test_ordinary_ops_on_complex_values(name):
    def function(x, y):
        results = (FORMS | NEWER_FORMS)[name](paddle.complex(x, y), paddle.complex(y + 1, x), x)
        return [part for result in results for part in parts(result)]

    assert_matches_paddle(function, noise(3, 4), noise(4, 3).T.copy(), dynamic=[(0,), (0,)])


def test_complex_inputs_and_outputs_are_refused():
    assert_refused(paddle.fft.fft, noise(4), match="as_real")
    assert_refused(paddle.real, noise(4).astype("complex64"), match="as_complex")
