"""Symbolic sizes say only what is true for every value of their symbols."""

from hypothesis import given, settings
from hypothesis import strategies as st

from oarlock.ir.dims import Sym, broadcast_dim, exact_quotient, fresh, is_nonnegative, now

H, W = fresh("h"), fresh("w")


def value_of(dim, sizes):
    if not isinstance(dim, Sym):
        return dim
    total = 0
    for monomial, factor in dim.terms.items():
        for atom in monomial:
            if atom.kind == "div":
                factor *= value_of(atom.operands[0], sizes) // value_of(atom.operands[1], sizes)
            else:
                factor *= sizes[atom.kind]
        total += factor
    return total


steps = st.lists(st.tuples(st.sampled_from(["+", "*", "//", "+w"]), st.integers(1, 7)), max_size=6)


@settings(max_examples=300)
@given(steps=steps, h=st.integers(0, 500), w=st.integers(0, 500))
def test_arithmetic_agrees_with_integers(steps, h, w):
    symbolic, number = H, h
    for operator, n in steps:
        symbolic, number = (
            {"+": x + n, "*": x * n, "//": x // n, "+w": x + other * n}[operator]
            for x, other in ((symbolic, W), (number, w))
        )
    assert value_of(symbolic, {"h": h, "w": w}) == number


def test_equal_sizes_have_one_form():
    assert ((H + 1) // 2 + 1) // 2 == (H + 3) // 4
    assert (H * W * 6) // (W * 3) == 2 * H
    assert H + 2 - H == 2
    assert H // 2 * 2 != H


def test_an_exact_quotient_needs_certainty():
    assert exact_quotient(4 * H + 2, 2) == 2 * H + 1
    assert exact_quotient(4 * H + 1, 2) is None
    assert exact_quotient(H, W) is None


def test_broadcasting():
    assert (broadcast_dim(H, 1), broadcast_dim(H, 5), broadcast_dim(2, 3)) == (H, 5, None)
    both = broadcast_dim(H, W)
    assert both not in (H, W)
    assert broadcast_dim(W, H) == both == broadcast_dim(both, H)


def test_sign_and_age():
    assert is_nonnegative(H * W + 1)
    assert not is_nonnegative(H - 1)
    mark = now()
    assert (H // 3).newest < mark < (H + fresh()).newest
