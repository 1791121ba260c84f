"""Choosing a model's inputs and outputs, their shapes and their names."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NoReturn

from oarlock.errors import OarlockError, UsageError
from oarlock.ir import Dim, Graph, Op, Sym, Type, Value
from oarlock.ir.dims import UNKNOWN, fresh

# -1 or None leaves a size free; so does a name, and sizes of one name are equal.
Size = int | str | None
# The metadata that leads from new names back to the old ones, for `oarlock verify`.
PADDLE_NAMES = "paddle_names"
_LARGEST_SIZE = 2**31 - 1
NMS_OPS = ("matrix_nms", "multiclass_nms", "nms")  # how their names begin


def _no_such(what: str, name: str, names: Collection[str]) -> NoReturn:
    from difflib import get_close_matches

    close = get_close_matches(name, list(names), n=3, cutoff=0.5)
    if close:
        cure = f"did you mean {' or '.join(close)}?"
    elif len(names) <= 12:
        cure = f"one of {', '.join(names)}"
    else:
        cure = "`oarlock inspect MODEL --ir` shows every name"
    raise OarlockError(f"the model has no {what} named {name}", cure=cure)


def _check_distinct(names: Sequence[str], what: str) -> None:
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise UsageError(f"two {what} would be named {', '.join(repeated)}", cure="name each once")


def cut(graph: Graph, inputs: Sequence[str] | None, outputs: Sequence[str] | None) -> None:
    """Make named values of a pd_op graph its inputs or outputs.

    The old inputs stay, after the chosen ones, until `drop_unused_inputs` sees what is needed.
    """
    body = graph.body
    values = {v.name: v for op in body.ops for v in op.outputs if v.name and v.type.is_tensor}
    values |= {value.name: value for value in body.captured() if value.name}
    values |= {value.name: value for value in graph.inputs}
    values = dict(zip(graph.output_names, graph.outputs)) | values

    def find(name: str) -> Value:
        if name in values:
            return values[name]
        if any(value.name == name for op in body.walk() for value in op.outputs):
            raise OarlockError(
                f"{name} is inside a loop or branch, or is not a tensor",
                cure="cut at a tensor outside it; `oarlock inspect MODEL --ir` shows them",
            )
        _no_such("value", name, values)

    if outputs:
        _check_distinct(outputs, "outputs")
        kept = dict(zip(graph.output_names, graph.outputs))
        body.results = [kept.get(name) or _as_it_is_made(graph, find(name)) for name in outputs]
        graph.output_names = list(outputs)
    if inputs:
        _check_distinct(inputs, "inputs")
        chosen = []
        for name in inputs:
            value = find(name)
            if value not in body.args:
                old, value = value, Value(value.type, name)
                old.replace_uses(value)
            chosen.append(value)
        body.args = [*chosen, *(arg for arg in body.args if arg not in chosen)]


def before_nms(graph: Graph) -> list[str]:
    """The names of the boxes and scores that a pd_op graph suppresses: where to cut it."""
    given = (v for op in graph.body.ops if op.name.startswith(NMS_OPS) for v in op.operands[:2])
    return list(dict.fromkeys(value.name for value in given if value.op and value.name))


def _as_it_is_made(graph: Graph, value: Value) -> Value:
    """A copy, so that a later in-place write does not show in the output."""
    copy = Op("assign", [value], {}, [value.type], origin=value.op.origin if value.op else None)
    return copy.insert_before((value.op or graph.body.terminator).next).out


def drop_unused_inputs(graph: Graph, chosen: Sequence[str] | None) -> None:
    """After a cut, keep the chosen inputs; with none chosen, those that are still used."""
    wanted = {*(chosen or ()), *graph.defaults}
    needed = [arg.name for arg in graph.inputs if arg.users and arg.name not in wanted]
    if chosen and needed:
        raise OarlockError(
            f"the outputs also depend on {', '.join(needed)}",
            cure=f"--inputs {','.join([*chosen, *needed])}",
        )
    graph.body.args = [arg for arg in graph.inputs if arg.users or arg.name in wanted]


def fix_shapes(graph: Graph, shapes: Mapping[str, Sequence[Size]], cut_at: Collection[str]) -> None:
    """Give inputs sizes. Those `cut_at` have declared sizes that are only hints, so any goes."""
    inputs = {value.name: value for value in graph.inputs}
    named: dict[str, Sym] = {}
    for name, sizes in shapes.items():
        value = inputs.get(name) or _no_such("input", name, inputs)
        declared = [dim if isinstance(dim, int) else -1 for dim in value.shape]
        dims: list[Dim] = []
        for size, old in zip(sizes, value.shape):
            if isinstance(size, str) or size is None or size == -1:
                free = named.setdefault(size, fresh(size)) if isinstance(size, str) else UNKNOWN
                dims.append(old if isinstance(old, int) and name not in cut_at else free)
            elif size != int(size) or not 0 <= size <= _LARGEST_SIZE:
                raise UsageError(
                    f"{size} in the shape of {name} is not a size", cure="use -1 for any"
                )
            else:
                dims.append(int(size))
        clash = any(isinstance(old, int) and old != new for old, new in zip(value.shape, dims))
        if len(sizes) != value.rank or (clash and name not in cut_at):
            raise OarlockError(
                f"the shape {list(sizes)} contradicts the model, whose input {name} is {declared}",
                cure="give one size for each axis, and change only those that are -1",
            )
        value.type = Type(value.dtype, dims)


def rename(graph: Graph, names: Mapping[str, str]) -> None:
    """Rename inputs and outputs."""
    known = dict.fromkeys([*(value.name for value in graph.inputs), *graph.output_names])
    for old, new in names.items():
        if old not in known:
            _no_such("input or output", old, known)
        if not new:
            raise UsageError(f"the new name of {old} is empty", cure="give one: old=new")
    _check_distinct([names.get(name, name) for name in known], "inputs or outputs")
    if names:
        from json import dumps

        graph.metadata[PADDLE_NAMES] = dumps({new: old for old, new in names.items()})
    for value in graph.inputs:
        value.name = names.get(value.name, value.name)
    graph.output_names = [names.get(name, name) for name in graph.output_names]
    graph.defaults = {names.get(name, name): data for name, data in graph.defaults.items()}
