"""docs/ops.md: each op with its legacy names, lowest opset and limits."""

from itertools import groupby

from oarlock.catalog import gradient_entries, supported_ops
from tools.op_yaml import entries

HEADER = """\
<!-- Generated from src/oarlock/opdefs/*.yaml by tools/generate.py. -->
# Op reference

These are the Paddle ops that convert. `oarlock ops` prints the same list, and
`oarlock inspect MODEL` names a model's unsupported ops and its exact lowest opset.

- **Op** is the name in a `.json` model. A name that ends in `_` overwrites its input.
- **Legacy names** are those in a `.pdmodel`.
- **Opset** is the lowest at which most tested uses of the op convert. Free sizes, arguments given
  as tensors and rarer attribute values may need a later one, which the error then names.
- **Grad** is the highest order of the op's saved gradient ops that converts.

An op or an attribute value that is not covered is refused, with its place in the model.
"""


def files() -> dict[str, str]:
    listed = {entry.name: entry for entry in supported_ops()}
    lines = [HEADER]
    by_family = sorted(entries(), key=lambda entry: entry["family"])
    for family, definitions in groupby(by_family, lambda entry: entry["family"]):
        lines += [
            f"## {family.replace('_', ' ').capitalize()}\n",
            "| Op | Legacy names | Opset | Grad | Meaning and limits |",
            "|---|---|--:|--:|---|",
        ]
        for definition in definitions:
            entry = listed[definition["op"]]
            names = [name for name in (entry.name, f"{entry.name}_") if name in listed]
            limits = f" **Limits:** {definition['limits']}" if "limits" in definition else ""
            cells = [
                *(", ".join(f"`{name}`" for name in each) for each in (names, entry.legacy)),
                str(entry.min_opset),
                str(len(gradient_entries(entry)) or ""),
                (definition["doc"] + limits).replace("|", r"\|"),
            ]
            lines.append(f"| {' | '.join(cells)} |")
        lines.append("")
    return {"docs/ops.md": "\n".join(lines)}
