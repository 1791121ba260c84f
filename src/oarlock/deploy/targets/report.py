"""Telling the user what a runtime cannot take, where it comes from and what to do."""

from __future__ import annotations

from collections.abc import Sequence

from oarlock.deploy.interface import NMS_OPS
from oarlock.deploy.targets.gaps import ANY_OP, Gap, Release, Target
from oarlock.ir import F64, Graph, Op
from oarlock.ir.dims import static


def report(graph: Graph, target: Target, before_nms: Sequence[str]) -> None:
    ops = list(graph.body.walk())
    for release in target.releases:
        if release.needs_fixed_shapes and (shapes := _shape_options(graph)):
            graph.notes.append(f"{release.name} cannot take free input sizes; try {shapes}")
        fixed = [name for name, value in zip(graph.output_names, graph.outputs) if value.data]
        if fixed and not release.has_constant_outputs:
            graph.notes.append(
                f"{release.name} cannot take the constant output {', '.join(fixed)}; "
                "try --outputs with the others"
            )
        for source, found in _gaps_by_source(ops, release).items():
            graph.notes.append(_describe(graph, release, source, found, before_nms))
        wide = {_source(op) for op in ops if any(out.type.dtype is F64 for out in op.outputs)}
        if wide and not release.has_float64:
            names = ", ".join(sorted(wide))
            graph.notes.append(f"float64 has only float32's digits in {release.name}: {names}")


def _source(op: Op) -> str:
    return op.origin.op if op.origin else op.full_name


def _gaps_by_source(ops: list[Op], release: Release) -> dict[str, list[tuple[Op, Gap]]]:
    by_name: dict[str, list[Gap]] = {}
    for gap in release.gaps:
        for name in gap.ops.split():
            by_name.setdefault(name, []).append(gap)
    found: dict[str, list[tuple[Op, Gap]]] = {}
    rejected: set[Op | None] = set()
    for op in ops:
        if op.block and op.block.parent in rejected:
            rejected.add(op)  # the loop or branch around it says it all
            continue
        gaps = [*by_name.get(op.name, ()), *by_name.get(ANY_OP, ())]
        if match := next((gap for gap in gaps if gap.has_form(op)), None):
            rejected.add(op)
            found.setdefault(_source(op), []).append((op, match))
    return found


def _describe(
    graph: Graph,
    release: Release,
    source: str,
    found: list[tuple[Op, Gap]],
    before_nms: Sequence[str],
) -> str:
    forms = dict.fromkeys(f"{op.name} {gap.form}".strip() for op, gap in found)
    first, *others = dict.fromkeys(
        op.origin.place(graph.source) if op.origin else graph.source for op, _ in found
    )
    where = f"{first}, and {len(others)} more" if others else first
    if before_nms and source.removeprefix("pd_op.").startswith(NMS_OPS):
        cure = f"--outputs {','.join(before_nms)}, and suppress the boxes in your own code"
    elif any(gap.due_to_free_sizes or gap.rewrite for _, gap in found) and (
        shapes := _shape_options(graph)
    ):
        cure = shapes
    else:
        cure = next(
            (gap.cure for _, gap in found if gap.cure),
            "cutting it off with --outputs or --inputs (`oarlock inspect --ir` has the names)",
        )
    return f"{release.name} cannot take {', '.join(forms)}, from {source} ({where}); try {cure}"


def _shape_options(graph: Graph) -> str:
    """The options that would fix every input's sizes, with ? for each that the user must choose."""
    return " ".join(
        f"--input-shape {value.name}="
        + ",".join(str(size) if isinstance(size, int) else "?" for size in value.shape)
        for value in graph.inputs
        if static(value.shape) is None
    )
