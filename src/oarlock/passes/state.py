"""Turning parameters that a call changes for the next one into inputs and outputs."""

from __future__ import annotations

from oarlock.ir import Graph, Type, Value
from oarlock.ir.dims import UNKNOWN
from oarlock.ir.liveness import Liveness
from oarlock.opdefs.modes import freezes_statistics

_MOST_NAMED = 4


def expose_state(graph: Graph, written: dict[Value, Value], liveness: Liveness) -> None:
    """`written` has each overwritten parameter's last value. Adds what it exposes to `liveness`."""
    state: set[Value] = set()
    # The next value of one piece of state may need another, as a weight needs its momentum.
    while found := [p for p in written if p not in state and _is_read(p, liveness)]:
        state.update(found)
        liveness.add(written[parameter] for parameter in found)
    parameters = sorted(state, key=lambda parameter: parameter.name)
    if not parameters:
        return
    graph.body.results = [*graph.outputs, *(written[parameter] for parameter in parameters)]
    for parameter in parameters:
        assert parameter.data is not None
        graph.output_names.append(f"{parameter.name}.next")
        graph.defaults[parameter.name] = parameter.data
        graph.inputs.append(Value(_type_of_both(parameter, written[parameter]), parameter.name))
        parameter.replace_uses(graph.inputs[-1])
    names = ", ".join(parameter.name for parameter in parameters[:_MOST_NAMED])
    more = f" and {len(parameters) - _MOST_NAMED} more" if len(parameters) > _MOST_NAMED else ""
    graph.notes.append(
        f"the model changes {names}{more} between calls: to carry on as Paddle does, feed each"
        " output <name>.next to the next call as the input <name>"
    )


def _type_of_both(first: Value, last: Value) -> Type:
    """A cache may grow from call to call."""
    if first.rank != last.rank:
        return first.type
    return Type(first.dtype, [a if a == b else UNKNOWN for a, b in zip(first.shape, last.shape)])


def _is_read(value: Value, liveness: Liveness) -> bool:
    """Whether a result depends on `value`. In training, batch_norm only passes its averages on."""
    if value not in liveness.values:
        return False
    for op in value.users:
        if op not in liveness.ops and op.name != "cf.yield":
            continue
        if not op.name.startswith("batch_norm") or freezes_statistics(op.attrs):
            return True
        position = op.inputs.index(value)
        if op.name != "batch_norm":
            if position not in (3, 4):
                return True
        elif position not in (1, 2) or _is_read(op.outputs[position], liveness):
            return True
    return False
