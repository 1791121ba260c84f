"""Every error that a user can get."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple


def printable(text: str) -> str:
    """`text` with control characters escaped: names in a model must not steer a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


class OarlockError(Exception):
    """The base of every error that an input can cause."""

    def __init__(self, cause: str, *, cure: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.cure = cure

    def __str__(self) -> str:
        text = f"{self.cause}\n  try:   {self.cure}" if self.cure else self.cause
        return "\n".join(map(printable, text.split("\n")))


class UsageError(OarlockError):
    """An option or argument makes no sense."""


class ModelFileError(OarlockError):
    """A model's files are missing, damaged, or not what they should be."""


class OutputError(OarlockError):
    """The result could not be written. An earlier file of that name is intact."""


class InternalError(OarlockError):
    """A step failed in a way that no valid model should cause."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            cause,
            cure="if Paddle runs this model, report it as a bug in oarlock; else export again",
        )


@contextmanager
def faults_as_errors(doing: str) -> Iterator[None]:
    """A damaged model can trip any step in any way; the user still gets an OarlockError."""
    try:
        yield
    except OarlockError:
        raise
    except MemoryError:
        raise OarlockError(
            f"{doing} ran out of memory",
            cure="free some memory; if there is plenty, the model is damaged",
        ) from None
    except Exception as error:
        raise InternalError(f"{doing} failed: {error!r:.300}") from error


class UnsupportedError(OarlockError):
    """Something has no faithful ONNX form. Raise it with the reason; the driver adds the place."""

    problems: Sequence[Problem] = ()


class ShapeError(UnsupportedError):
    """An op's operands have sizes or element types that it cannot work on."""


class OpsetError(UnsupportedError):
    """The model needs a later opset than the one asked for."""

    needed: int = 0


class Problem(NamedTuple):
    """One op that cannot be converted."""

    op: str
    reason: str
    where: str
    operands: str = ""
    cure: str | None = None


def describe_problems(problems: Sequence[Problem]) -> str:
    """One message for all problems; those that differ only in their place share an entry."""
    groups: dict[tuple[str, str], list[Problem]] = {}
    for problem in problems:
        groups.setdefault((problem.op, problem.reason), []).append(problem)
    entries = []
    for first, *others in groups.values():
        more = f" (and {len(others)} more)" if others else ""
        lines = [f"cannot convert {first.op}: {first.reason}.", f"  where: {first.where}{more}"]
        if first.operands:
            lines.append(f"  input: {first.operands}")
        if first.cure:
            lines.append(f"  try:   {first.cure}")
        entries.append("\n".join(lines))
    if len(entries) > 1:
        entries.insert(0, f"{len(problems)} ops cannot be converted.")
    return "\n".join(entries)


def refusal(problems: Sequence[Problem]) -> UnsupportedError:
    error = UnsupportedError(describe_problems(problems))
    error.problems = problems
    return error
