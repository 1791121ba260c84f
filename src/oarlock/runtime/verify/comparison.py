"""How far an array is from the one that it should be."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from oarlock.ir import Array

RANDOM = "random, so only its type and shape were compared"
_NEGLIGIBLE = 1e-6
_MOST_PAIRED = 10**9  # every row is held against every other


class Tolerance(NamedTuple):
    each: float  # for a value's error, over its own size plus its array's RMS
    overall: float  # for the RMS of those shares


# Coarse numbers err widely here and there, so what tells is the whole.
SINGLE, HALF, QUANTIZED = Tolerance(1e-3, 1e-3), Tolerance(0.25, 0.02), Tolerance(0.25, 0.03)


class Difference(NamedTuple):
    agrees: bool
    text: str
    in_shape: bool = False


def compare_forms(got: Array, want: Array) -> Difference:
    """Paddle gives a lone number the shape [1] or [], by its version, so either will do."""
    if got.dtype != want.dtype:
        return Difference(False, f"it is {got.dtype}, not {want.dtype}")
    if got.shape != want.shape and {got.shape, want.shape} != {(), (1,)}:
        return Difference(False, f"its shape is {list(got.shape)}, not {list(want.shape)}", True)
    return Difference(True, RANDOM)


def compare(got: Array, want: Array, tolerance: Tolerance) -> Difference:
    if not (form := compare_forms(got, want)).agrees:
        return form
    if want.size == 0:
        return Difference(True, "empty")
    got, want = got.ravel(), want.ravel()
    if want.dtype.kind in "biu":
        wrong = np.count_nonzero(got != want)
        return Difference(not wrong, _count(wrong, want.size) if wrong else "equal")
    if want.dtype == np.float16:
        tolerance = max(tolerance, HALF)
    with np.errstate(all="ignore"):
        same = (got == want) | (np.isnan(got) & np.isnan(want))
        sizes = np.abs(want, dtype=np.float64)
        finite = sizes[np.isfinite(sizes)]
        rms = np.sqrt(np.mean(finite**2)) if finite.size else 0.0
        error = np.where(same, 0, np.abs(got.astype(np.float64) - want))
        relative = np.where(same, 0, error / (sizes + rms + _NEGLIGIBLE / tolerance.overall))
    text = f"largest error {error.max():.1e}, relative {relative.max():.1e}"
    if relative.max() <= tolerance.each and np.mean(relative**2) <= tolerance.overall**2:
        return Difference(True, text)
    wrong = np.count_nonzero(~(relative <= tolerance.overall))
    return Difference(False, f"{text}; {_count(wrong, want.size)}")


def compare_rows(got: Array, want: Array, tolerance: Tolerance) -> Difference:
    """For rows ranked by a score, of which equal ones may come in any order."""
    found = compare(got, want, tolerance)
    if found.agrees or got.shape != want.shape or want.ndim < 2 or want.dtype.kind != "f":
        return found
    mine, its = (array.reshape(-1, array.shape[-1]) for array in (got, want))
    if len(its) * its.size > _MOST_PAIRED:
        return found
    free, order = np.ones(len(mine), bool), []
    with np.errstate(all="ignore"):
        for row in its:
            order.append(np.flatnonzero(free)[np.abs(mine[free] - row).sum(1).argmin()])
            free[order[-1]] = False
    paired = compare(mine[order], its, tolerance)
    return Difference(True, f"{paired.text}, in another order") if paired.agrees else found


def _count(wrong: int | np.integer, size: int) -> str:
    return f"{wrong:,} of {size:,} values differ"
