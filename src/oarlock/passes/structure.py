"""The one walk that every program gets: it checks regions, and drops what means nothing."""

from __future__ import annotations

from oarlock.errors import ModelFileError
from oarlock.ir import Block, Graph, Op, Value
from oarlock.ir.nesting import DEEPEST, too_deep
from oarlock.opdefs import lookup
from oarlock.opdefs.modes import freezes_statistics

_WITH_REGIONS = frozenset(["if", "while", "pylayer"])
_WRITERS_WITHOUT_MARK = frozenset(["array_pop", "assert"])


def simplify_structure(graph: Graph) -> list[Op]:
    """Inline PyLayers and drop writes of frozen statistics. Returns the ops that have effects."""
    writers: list[Op] = []
    _simplify(graph.body, 0, graph.source, writers)
    return writers


def _simplify(block: Block, depth: int, source: str, writers: list[Op]) -> None:
    if depth > DEEPEST:
        raise too_deep(source)
    for op in block.ops:
        name = op.name
        if op.regions or name in _WITH_REGIONS:
            if not _is_well_formed(op):
                place = op.origin.place(source) if op.origin else source
                raise ModelFileError(
                    f"the {op.full_name} at {place} is malformed: it does not match its blocks",
                    cure="download or export the model again",
                )
            for region in op.regions:
                _simplify(region, depth + 1, source, writers)
            if name == "pylayer":
                _inline(op)
        elif name in _WRITERS_WITHOUT_MARK or (name[-1:] == "_" and _still_writes(op)):
            writers.append(op)


def _is_well_formed(op: Op) -> bool:
    count = len(op.outputs)
    shapes = [(len(region.args), len(region.results)) for region in op.regions]
    if op.name == "if":
        if shapes == [(0, 0)] and not count:
            op.regions = [*op.regions, otherwise := Block()]
            otherwise.parent = op
            shapes *= 2
        return len(op.operands) == 1 and shapes == [(0, count)] * 2
    if op.name == "while":
        return len(op.operands) == count + 1 and shapes == [(count, count + 1)]
    return op.name != "pylayer" or shapes == [(0, count)]


def _inline(pylayer: Op) -> None:
    (forward,) = pylayer.regions
    for op in forward.ops:
        op.insert_before(pylayer)
    for output, result in zip(pylayer.outputs, forward.results):
        output.replace_uses(result)
    pylayer.erase()


def _still_writes(op: Op) -> bool:
    """Rename `batch_norm_` and its like, where all that they overwrite is frozen."""
    definition = lookup(op.name)
    if definition is None or not freezes_statistics(op.attrs):
        return True
    if definition.outputs[0].name in definition.inplace:
        return True
    op.name = definition.name
    if any(value.users for value in op.outputs[1:]):
        for output, input in definition.inplace.items():
            statistic: Value | None = op.inputs[definition.input_index(input)]
            if statistic is not None:
                op.outputs[definition.output_index(output)].replace_uses(statistic)
    return False
