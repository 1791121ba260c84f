"""The tables that `oarlock.opdefs` reads, so that no YAML is parsed at run time."""

from tools.op_yaml import entries, literal

PROSE = {"op", "doc", "limits", "legacy"}


def files() -> dict[str, str]:
    ops, legacy = [], {}
    for entry in entries():
        facts = {key: value for key, value in entry.items() if value and key not in PROSE}
        ops.append(f"    {entry['op']!r}: {literal(facts)},")
        for rule in entry.get("legacy", ()):
            if rule["op"] in legacy:
                raise SystemExit(f"the legacy op {rule['op']} has two rules")
            fields = {key: value for key, value in rule.items() if key != "op"}
            if "irrelevant" in fields:
                fields["irrelevant"] = tuple(fields["irrelevant"])
            legacy[rule["op"]] = literal({"target": entry["op"], **fields})
    lines = [
        '"""Generated from opdefs/*.yaml by tools/generate.py: the facts about each op."""',
        "",
        "from typing import Any",
        "",
        "OPS: dict[str, dict[str, Any]] = {",
        *ops,
        "}",
        "LEGACY: dict[str, dict[str, Any]] = {",
        *(f"    {name!r}: {legacy[name]}," for name in sorted(legacy)),
        "}",
    ]
    return {"src/oarlock/opdefs/generated/tables.py": "\n".join(lines) + "\n"}
