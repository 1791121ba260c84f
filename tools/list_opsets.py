"""Record, for each op, the lowest opset at which at least half of its uses in some models convert.

python tools/list_opsets.py [--anew] FOLDER...

Scans leave such models with `--keep-models FOLDER`. Ops that have a record keep it, unless --anew.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median_low

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "src"))

from oarlock import OarlockError  # noqa: E402
from oarlock.ir import Origin  # noqa: E402
from oarlock.opdefs import lookup  # noqa: E402
from oarlock.opsets import NEWEST, OLDEST, compose_lacking  # noqa: E402
from oarlock.opsets.generated.lowest import LOWEST  # noqa: E402
from oarlock.options import Options  # noqa: E402
from oarlock.pipeline import lower_graph, read_graph  # noqa: E402


def lowest_opsets(model: Path) -> dict[str, int]:
    """Of each op that leaves something to compute."""
    graph = read_graph(model)
    for op in graph.body.walk():
        definition = lookup(op.name)
        op.origin = Origin(definition.name if definition else "", 0)
    graph = lower_graph(graph, Options(optimize=False))
    found = {op.origin.op: OLDEST for op in graph.body.walk() if op.origin}
    for opset in range(OLDEST, NEWEST):
        if not (lacking := compose_lacking(graph.clone(), opset)):
            break
        found |= {op.origin.op: opset + 1 for op in lacking if op.origin}
    return found


def main() -> None:
    uses = defaultdict(list)
    for folder in (Path(each) for each in sys.argv[1:] if each != "--anew"):
        for model in [*folder.rglob("model.json"), *folder.rglob("model.pdmodel")]:
            try:
                for name, opset in lowest_opsets(model).items():
                    uses[name].append(opset)
            except OarlockError:
                continue
    measured = {name: median_low(opsets) for name, opsets in uses.items() if name}
    table = LOWEST | measured if "--anew" in sys.argv else measured | LOWEST
    lines = [
        '"""Measured by tools/list_opsets.py: the opset from which most uses convert."""\n',
        "LOWEST: dict[str, int] = {",
        *(f"    {name!r}: {table[name]}," for name in sorted(table)),
        "}",
    ]
    (ROOT / "src/oarlock/opsets/generated/lowest.py").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
