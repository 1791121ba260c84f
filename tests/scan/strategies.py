"""Hypothesis strategies for the arguments of Paddle ops. The guide is in `harness.py`."""

from typing import NamedTuple

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

from tests.scan.oracle import LEGACY

FLOATS = ("float32", "float64")
INTS = ("int32", "int64")
NUMBERS = FLOATS + INTS
ANY_DTYPE = (*NUMBERS, "bool")

OLDEST_OPSET, NEWEST_OPSET = 7, 23


class Call(NamedTuple):
    """The arguments of one call."""

    args: tuple
    kwargs: dict


def opsets(since=OLDEST_OPSET, until=NEWEST_OPSET):
    """An opset; the oldest, and those at which many ops changed form, come more often."""
    turning_points = [opset for opset in (11, 13, 17, 18) if since <= opset <= until]
    return st.sampled_from([*turning_points, since, since, *range(since, until + 1)])


def dtypes(choices):
    """One of `choices`: a dtype, or a sequence of them."""
    return st.sampled_from(choices) if isinstance(choices, list | tuple) else st.just(choices)


def _mostly_above_one(bounds):
    low, high = (bounds, bounds) if isinstance(bounds, int) else bounds
    every = list(range(low, high + 1))
    return st.sampled_from(every + [n for n in every if n > 1])


@st.composite
def shapes(draw, rank=(0, 4), size=(0, 5)):
    """A shape. `rank` and `size` are ints or inclusive ranges; one shape in 12 is empty.

    Paddle 2.6 returns uninitialised memory for empty tensors, so it is given none.
    """
    low, high = (size, size) if isinstance(size, int) else size
    sizes = _mostly_above_one((min(max(low, 1), high), high))
    shape = [draw(sizes) for _ in range(draw(_mostly_above_one(rank)))]
    if shape and low == 0 and not LEGACY and draw(st.sampled_from(range(12))) == 11:
        shape[draw(st.integers(0, len(shape) - 1))] = 0
    return tuple(shape)


@st.composite
def tensors(
    draw,
    dtype="float32",
    *,
    rank=(0, 4),
    size=(0, 5),
    shape=None,
    values=None,
    special=False,
    nonzero=False,
    unique=False,
    step=None,
):
    """An array whose elements come from a seeded generator.

    dtype    one, or a sequence to choose from
    shape    replaces `rank` and `size`: a strategy, or a sequence of ints and strategies
    values   inclusive (low, high); by default (-4, 4) for floats and (-9, 9) for integers
    special  True mixes NaN, both infinities and 0 into floats; a list mixes in those values
    nonzero  no zeros, for divisors
    unique   no ties, for sorting; integers go past `high` if they must
    step     round to multiples of this, to provoke ties and exact halves
    """
    kind = np.dtype(draw(dtypes(dtype)))
    if shape is None:
        shape = shapes(rank, size)
    shape = tuple(_drawn(draw, extent) for extent in _drawn(draw, shape))
    seed = draw(st.integers(0, 2**32 - 1))
    assume(seed != 0)  # skips Hypothesis's all-minimal first example, a quarter of a quick run
    random = np.random.default_rng([seed, *shape])
    array = _elements(random, kind, int(np.prod(shape)), values, unique)
    if step:
        array = np.round(array / step) * step
    array = array.astype(kind)
    if nonzero:
        array[array == 0] = values[1] or values[0] if values else 1
    if special is True:
        special = [np.nan, np.inf, -np.inf, 0.0] if kind.kind == "f" else []
    if special:
        chosen = random.random(array.size) < 0.3
        array[chosen] = random.choice(special, chosen.sum())
    return array.reshape(shape)


def _elements(random, dtype, count, values, unique):
    if dtype.kind == "b":
        return random.random(count) < 0.5
    if dtype.kind in "iu":
        low, high = values or (0 if dtype.kind == "u" else -9, 9)
        low, high = int(np.ceil(low)), int(np.floor(high))
        if unique:
            return low + random.choice(max(high - low + 1, count), count, replace=False)
        return random.integers(low, high, count, endpoint=True)
    low, high = values or (-4, 4)
    if unique:
        return low + (high - low) * (random.permutation(count) + random.random()) / max(count, 1)
    real = random.uniform(low, high, count)
    return real + 1j * random.uniform(low, high, count) if dtype.kind == "c" else real


def like(x, dtype=None, **options):
    """An array with the shape of `x`, and its dtype unless one is given."""
    return tensors(dtype or x.dtype, shape=x.shape, **options)


@st.composite
def broadcastable(
    draw, dtype="float32", *, count=2, rank=(0, 4), size=(0, 5), last=None, **options
):
    """`count` arrays of one dtype that broadcast together.

    `options` are those of `tensors`; `last` replaces some of them for the last array.
    """
    kind, full = draw(dtypes(dtype)), draw(shapes(rank, size))
    lowest_rank = rank if isinstance(rank, int) else rank[0]
    whole = draw(st.integers(0, count - 1))
    arrays = []
    for position in range(count):
        shape = full
        if position != whole:
            trailing = full[draw(st.integers(0, len(full) - lowest_rank)) :]
            shape = [draw(st.sampled_from([extent, extent, 1])) for extent in trailing]
        own = {**options, **last} if last and position == count - 1 else options
        arrays.append(draw(tensors(kind, shape=shape, **own)))
    return tuple(arrays)


def axes_of(x, *_):
    """One axis of `x`, counted from either end. Paddle takes 0 and -1 for a 0-d tensor."""
    rank = max(x.ndim, 1)
    return st.sampled_from([*range(rank), *range(-rank, 0)])


@st.composite
def axis_lists_of(draw, x, *_, min_size=0, max_size=None):
    """Distinct axes of `x` in any order, each counted from either end."""
    rank = max(x.ndim, min_size, 1)
    count = draw(st.integers(min_size, min(rank, rank if max_size is None else max_size)))
    axes = draw(st.permutations(range(rank)))[:count]
    return [axis - rank * draw(st.booleans()) for axis in axes]


def floats(low, high):
    """A float attribute: a multiple of a fortieth of the range, never a denormal."""
    return st.sampled_from([round(low + (high - low) * i / 40, 6) for i in range(41)])


@st.composite
def arguments(draw, *positional, **keywords):
    """A `Call`. Each argument is a constant, a strategy, or a function that returns either.

    A function is given the positional arguments drawn so far. A positional strategy that yields
    a tuple, such as `broadcastable`, stands for several arguments.
    """
    args = []

    def value_of(spec):
        return _drawn(draw, spec(*args) if callable(spec) else spec)

    for spec in positional:
        value = value_of(spec)
        args += value if isinstance(value, tuple) else [value]
    return Call(tuple(args), {name: value_of(spec) for name, spec in keywords.items()})


def _drawn(draw, spec):
    return draw(spec) if isinstance(spec, st.SearchStrategy) else spec
