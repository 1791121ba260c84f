"""Deformable convolution against Paddle."""

from hypothesis import given
from hypothesis import strategies as st
from paddle.vision import ops

from tests.scan.harness import assert_matches_paddle, parameter
from tests.scan.strategies import opsets, tensors

ONE_OR_TWO = st.integers(1, 2)
PAIRS = st.lists(ONE_OR_TWO, min_size=2, max_size=2)


@given(stride=PAIRS, padding=PAIRS, dilation=PAIRS, groups=PAIRS, opset=opsets(), data=st.data())
def test_deformable_conv(stride, padding, dilation, groups, opset, data):
    x = data.draw(tensors(shape=(ONE_OR_TWO, 4, 5, 6)))
    weight = data.draw(tensors(shape=(6, 4 // groups[1], 2, 3)))
    axes = zip(x.shape[2:], weight.shape[2:], stride, padding, dilation)
    places = [(size + 2 * p - d * (k - 1) - 1) // s + 1 for size, k, s, p, d in axes]
    offset = data.draw(tensors(shape=(len(x), 12 * groups[0], *places), step=0.25))
    mask = data.draw(st.none() | tensors(shape=(len(x), 6 * groups[0], *places)))

    def convolve(x, offset, mask):
        return ops.deform_conv2d(
            x, offset, parameter(weight), None, stride, padding, dilation, *groups, mask
        )

    assert_matches_paddle(convolve, x, offset, mask, opset=opset, since=11)
