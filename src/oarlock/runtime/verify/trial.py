"""Running a file and its reference on one sample, and judging what they give."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from oarlock.errors import OarlockError
from oarlock.ir import Array, Value
from oarlock.runtime.verify import comparison
from oarlock.runtime.verify.comparison import Difference, compare, compare_forms, compare_rows
from oarlock.runtime.verify.dataflow import (
    Divergence,
    find_pivots,
    first_divergence,
    random_values,
    ranked_values,
)
from oarlock.runtime.verify.onnx_file import NeverEnds, Results, RunFailed
from oarlock.runtime.verify.pairing import Pairing
from oarlock.runtime.verify.references import Job, Reference


class Trial(NamedTuple):
    inputs: Mapping[str, Array]  # by the file's names
    calls: int
    outputs: dict[str, Difference]
    wrong_inside: dict[str, Difference]  # the pivots that differ
    divergence: Divergence | None = None
    failure: str | None = None  # why the file did not run

    @property
    def agrees(self) -> bool:
        wrong = self.failure or self.wrong_inside
        return not wrong and all(each.agrees for each in self.outputs.values())


class ReferenceFailed(OarlockError):
    """The reference does not take inputs that the file takes."""


class _Comparison(NamedTuple):
    outputs: list[Difference]
    inner: dict[Value, Difference]

    @property
    def agrees(self) -> bool:
        return all(each.agrees for each in (*self.outputs, *self.inner.values()))


class Judge:
    def __init__(self, pairing: Pairing, reference: Reference) -> None:
        self.pairing, self.reference = pairing, reference
        self.pivots = find_pivots(pairing.part, pairing.shared)
        self.ranked = ranked_values(pairing.part)
        self.tolerance = comparison.HALF if pairing.file.is_half else comparison.SINGLE
        if any("quantize" in op.name for op in pairing.part.body.walk()):
            self.tolerance = comparison.QUANTIZED

    def trial(
        self,
        feed: Mapping[str, Array],
        calls: int,
        patience: float | None = None,
        blames: bool = True,
    ) -> Trial:
        """Raises if the reference does not take `feed`, which is by the model's names.

        If only the file does not, that is its fault, or without `blames` raises too.
        """
        file, arrays = self.pairing.file, [feed[name] for name in self.pairing.inputs]
        inputs = dict(zip(file.inputs, arrays))
        try:
            outputs = file.run(arrays, (), calls, patience).outputs
        except RunFailed as failure:
            if isinstance(failure, NeverEnds) or not blames:
                raise
            self.reference.run(Job(feed, calls))
            return Trial(inputs, calls, {}, {}, None, failure.cause)

        watched = _names(self.pivots)
        got = file.run(arrays, watched, calls)
        try:
            want = self.reference.run(Job(feed, calls, watched))
        except RunFailed as failure:
            raise ReferenceFailed(failure.cause) from None
        found = plain = self._compare(got._replace(outputs=outputs), want, self.pivots, ())
        pivots = self.pivots
        if file.is_foreign:
            # Other converters' fusions move names, so one that differs proves nothing.
            pivots = {value for value, each in plain.inner.items() if each.agrees}
            found = plain = plain._replace(inner={})
        # Only one call can carry on from the file's values.
        forced = pivots if calls == 1 else set()
        if forced and (not plain.agrees or random_values(self.pairing.part, ())):
            found = self._follow(feed, got, pivots, forced, calls) or plain
        wrong = {value.name: each for value, each in found.inner.items() if not each.agrees}
        # Wrong scores excuse nothing.
        followed = plain if wrong else found
        rows = dict(zip(file.outputs, map(_both, plain.outputs, followed.outputs)))
        if found.agrees:
            return Trial(inputs, calls, rows, {})
        return Trial(inputs, calls, rows, wrong, self._locate(feed, found, forced, calls))

    def _follow(
        self,
        feed: Mapping[str, Array],
        got: Results,
        watched: set[Value],
        forced: set[Value],
        calls: int,
    ) -> _Comparison | None:
        """Compare with a reference that carries on from the file's `forced` values, if it can."""
        given = {v.name: got.inner[v.name].astype(v.dtype.numpy) for v in forced}
        try:
            want = self.reference.run(Job(feed, calls, _names(watched), given))
        except OarlockError:
            return None
        return self._compare(got, want, watched, forced)

    def _compare(
        self, got: Results, want: Results, watched: set[Value], forced: Collection[Value]
    ) -> _Comparison:
        part = self.pairing.part
        random = random_values(part, forced)

        def judge(value: Value, got: Array, want: Array) -> Difference:
            if value in random:
                return compare_forms(got, want)
            return (compare_rows if value in self.ranked else compare)(got, want, self.tolerance)

        inner = {}
        for value in (v for op in part.body.ops for v in op.outputs if v in watched):
            if value.name in want.inner:
                mine, its = got.inner[value.name], want.inner[value.name]
                # Inside the file, a value may be held in another element type.
                inner[value] = judge(value, np.asarray(mine, its.dtype), its)
        return _Comparison(list(map(judge, part.outputs, got.outputs, want.outputs)), inner)

    def _locate(
        self, feed: Mapping[str, Array], found: _Comparison, forced: set[Value], calls: int
    ) -> Divergence | None:
        """Compare every value that the two have in common."""
        part, shared = self.pairing.part, self.pairing.shared
        failed = {value for value, each in zip(part.outputs, found.outputs) if not each.agrees}
        failed.update(value for value, each in found.inner.items() if not each.agrees)
        got = self.pairing.file.run([feed[n] for n in self.pairing.inputs], _names(shared), calls)
        every = self._follow(feed, got, shared, forced, calls)
        if every is None and forced:
            every = self._follow(feed, got, shared, set(), calls)
        if every is None:
            return None
        right = {value for value, each in every.inner.items() if each.agrees} - failed
        if not (ops := first_divergence(part, failed, every.inner.keys() - right, right)):
            return None
        seen = every.inner | dict(zip(part.outputs, found.outputs))
        return Divergence(ops, any(seen[v].in_shape for v in ops[-1].outputs if v in seen))


def _names(values: Collection[Value]) -> list[str]:
    return sorted(value.name for value in values)


def _both(plain: Difference, followed: Difference) -> Difference:
    """What to say of an output, before and after the reference has followed the file."""
    if plain.agrees and followed.agrees:
        return followed if plain.text == comparison.RANDOM else plain
    if followed.agrees:
        return Difference(True, f"{plain.text}; from the file's own scores: {followed.text}")
    return followed if plain.agrees else plain
