"""Runs the text tests: the `.ir` files of this folder.

`// run: RULE` names the rule, or several, for the graphs after it. A graph is followed by
`// becomes:` and its new body, or by `// declines: REASON` (`// unchanged` for a whole-graph
pass). What becomes something else is also run, before and after. Write `// becomes:` alone and
set OARLOCK_UPDATE=1 to have the body filled in; then read it.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from oarlock.ir.parser import parse_graph
from oarlock.ir.printer import print_graph
from oarlock.ir.rewrite import Rule, apply_rules
from oarlock.ir.verifier import verify
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.generated.signatures import SIGNATURES
from oarlock.onnx_dialect.inference import complete_block
from oarlock.optimize import passes
from tests.optimize.running import assert_same_results

STEPS = {
    step.name if isinstance(step, Rule) else step.__name__: step
    for target in ("onnxruntime", "generic")
    for entry in passes(target)
    for step in (entry if isinstance(entry, list) else [entry])
}
_PART = re.compile(
    r"^// run: (?P<run>[^\n]+)$|^(?P<graph>graph (?P<name>\w+).*?^}\n)"
    r"(?P<outcome>// (?:becomes:\n(?://   [^\n]*\n)*|declines: [^\n]+\n|unchanged\n))?",
    re.MULTILINE | re.DOTALL,
)
_USUAL = {"strides": 1, "dilations": 1, "pads": 0}


class Case(NamedTuple):
    path: Path
    name: str
    steps: list[str]
    text: str
    outcome: str

    @property
    def is_hit(self):
        return self.outcome.startswith("// becomes")


def read_cases(path):
    steps = []
    for part in _PART.finditer(path.read_text(encoding="utf-8")):
        if part["run"]:
            steps = part["run"].replace(",", " ").split()
        else:
            yield Case(path, part["name"], steps, part["graph"], part["outcome"] or "")


CASES = [case for path in sorted(Path(__file__).parent.glob("*.ir")) for case in read_cases(path)]


def body_text(graph):
    """Without types, attributes at their defaults, or the digits of float weights."""
    graph = graph.clone()
    for op in graph.body.walk():
        defaults = {key: value for key, _, value in SIGNATURES[op.name][1]}
        op.attrs = {
            key: value
            for key, value in sorted(op.attrs.items())
            if value != defaults.get(key)
            and not (key in _USUAL and set(value) == {_USUAL[key]})
            and not (key == "kernel_shape" and op.name.startswith("Conv"))
        }
    text = re.sub(
        r"(weight f\d+\[.*?\]|f\d+\[\d.*?\](?=\([^)]{60}))\(.*?\)",
        r"\1",
        print_graph(graph, types=False),
    )
    return "".join(f"// {line}\n" for line in text.splitlines()[1:-1])


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.path.stem}.{case.name}")
def test_text(case):
    before = parse_graph(case.text)
    complete_block(before.body)
    after, seen = before.clone(), []
    steps = [STEPS[name] for name in case.steps]
    rules = [step for step in steps if isinstance(step, Rule)]
    apply_rules(
        after, rules, OnnxBuilder(after.body), lambda rule, _, why: seen.append((rule, why))
    )
    for step in steps:
        if not isinstance(step, Rule):
            step(after)
    verify(after)
    if not case.is_hit:
        assert body_text(after) == body_text(before)
        if rules:
            assert case.outcome.removeprefix("// declines: ").strip() in {why for _, why in seen}
        else:
            assert case.outcome == "// unchanged\n"
        return
    assert body_text(after) != body_text(before), seen
    assert not rules or (rules[0].name, None) in seen
    assert_same_results(before, after)
    outcome = "// becomes:\n" + body_text(after)
    if os.environ.get("OARLOCK_UPDATE"):
        text = case.path.read_text(encoding="utf-8")
        text = text.replace(case.text + case.outcome, case.text + outcome)
        case.path.write_text(text, encoding="utf-8")
    else:
        assert outcome == case.outcome


@pytest.mark.parametrize("name", STEPS)
def test_has_a_hit_and_a_near_miss(name):
    assert {case.is_hit for case in CASES if case.steps[0] == name} == {True, False}
