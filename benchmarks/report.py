"""Collects the measurements, and writes them as JSON, Markdown tables and charts."""

from __future__ import annotations

import argparse
import json
import os
import platform
import re
from importlib.metadata import version
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from benchmarks.chart import ratio_chart
from benchmarks.conversion import Attempt
from benchmarks.converters import OURS, Converter

Ratios = dict[str, float]
NO_FIGURE = "none"


class Results:
    """Every ratio is the best right Paddle2ONNX over oarlock: above 1, oarlock is ahead."""

    def __init__(self, options: argparse.Namespace, converters: list[Converter]) -> None:
        self.setup = {
            "processor": _processor(),
            "cores": os.cpu_count(),
            "python": platform.python_version(),
            "onnxruntime": version("onnxruntime"),
            "peers": [each.name for each in converters if each.name != OURS],
            "repeats": options.repeats,
            "threads": options.threads,
            "clock": "CPU time" if options.cpu_time else "wall time",
            "runtimes": ["onnxruntime", *options.also],
        }
        self.verdicts: dict[str, dict[str, str | None]] = {}
        self.conversion: dict[str, dict[str, Any]] = {}
        self.latency: dict[str, list[dict[str, Any]]] = {}

    def add_verdicts(self, case: str, attempts: list[Attempt]) -> None:
        self.verdicts[case] = {each.converter.name: each.fault for each in attempts}

    def our_faults(self) -> dict[str, str]:
        faults = {case: verdicts[OURS] for case, verdicts in self.verdicts.items()}
        for case, records in self.latency.items():
            for record in records:
                if (record["runtime"], record["converter"]) == ("onnxruntime", OURS):
                    faults[case] = faults[case] or record.get("fault")
        return {case: fault for case, fault in faults.items() if fault}

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        files = {"results.json": json.dumps(vars(self), indent=1), "results.md": self.markdown()}
        if ratios := self._conversion_ratios("seconds"):
            files["conversion.svg"] = ratio_chart("Conversion: speed-up over Paddle2ONNX", ratios)
        threads = self.setup["threads"][0]
        if ratios := self._latency_ratios("onnxruntime", threads):
            title = f"ONNX Runtime, {_threads(threads)}: speed-up over Paddle2ONNX's model"
            files["latency.svg"] = ratio_chart(title, ratios)
        for name, text in files.items():
            (folder / name).write_text(text + "\n", encoding="utf-8")

    def markdown(self) -> str:
        setup = self.setup
        peerless = [
            case
            for case, faults in self.verdicts.items()
            if all(faults[peer] for peer in setup["peers"])
        ]
        parts = [
            f"{setup['processor']}, {setup['cores']} cores, Python {setup['python']}, "
            f"ONNX Runtime {setup['onnxruntime']}, Paddle2ONNX {', '.join(setup['peers'])}.",
            f"Of {len(self.verdicts)} models, oarlock gets {len(self.our_faults())} wrong or not "
            f"at all, and the best Paddle2ONNX {len(peerless)}. Ratios cover those that both get "
            "right.",
            *(f"- oarlock, {case}: {fault}" for case, fault in self.our_faults().items()),
        ]
        if self.conversion:
            parts += self._conversion_section()
        if self.latency:
            for threads in setup["threads"]:
                parts += self._latency_section(threads)
        return "\n\n".join(parts)

    def _fastest_peer(self, case: str) -> str | None:
        costs = self.conversion[case]
        return min(costs.keys() - {OURS}, key=lambda name: costs[name]["seconds"], default=None)

    def _conversion_ratios(self, figure: str) -> Ratios:
        return {
            case: costs[peer][figure] / costs[OURS][figure]
            for case, costs in self.conversion.items()
            if (peer := self._fastest_peer(case))
        }

    def _conversion_section(self) -> list[str]:
        speed, memory = self._conversion_ratios("seconds"), self._conversion_ratios("peak_mib")
        rows = []
        for case, costs in self.conversion.items():
            peer = self._fastest_peer(case)
            row = [case, peer or NO_FIGURE]
            for figure, form, ratios in ("seconds", ".2f", speed), ("peak_mib", ".0f", memory):
                theirs = costs[peer][figure] if peer else None
                row += [_cell(theirs, form), _cell(costs[OURS][figure], form)]
                row.append(_cell(ratios.get(case), ".1f", "x"))
            rows.append(row)
        header = [
            "Model",
            "Peer",
            "Peer s",
            "oarlock s",
            "Ratio",
            "Peer MiB",
            "oarlock MiB",
            "Ratio",
        ]
        return [
            "## Conversion",
            f"Wall time and peak memory of the whole process, median of {self.setup['repeats']}.",
            "\n".join([_summary("Time", speed), _summary("Memory", memory)]),
            _table(header, rows),
        ]

    def _best_ms(self, case: str, runtime: str, threads: int, *, ours: bool) -> float | None:
        times = [
            record["ms"]
            for record in self.latency[case]
            if (record["runtime"], record["threads"]) == (runtime, threads)
            and (record["converter"] == OURS) == ours
            and "ms" in record
        ]
        return min(times, default=None)

    def _latency_ratios(self, runtime: str, threads: int) -> Ratios:
        """Paddle's own engine is set against oarlock's file in ONNX Runtime."""
        our_runtime = "onnxruntime" if runtime == "paddle" else runtime
        return {
            case: theirs / ours
            for case in self.latency
            if (theirs := self._best_ms(case, runtime, threads, ours=False))
            and (ours := self._best_ms(case, our_runtime, threads, ours=True))
        }

    def _latency_section(self, threads: int) -> list[str]:
        columns, summaries = {"Model": list(self.latency)}, []
        for runtime in self.setup["runtimes"]:
            sides = {"": False} if runtime == "paddle" else {": peer": False, ": oarlock": True}
            for side, ours in sides.items():
                times = [self._best_ms(case, runtime, threads, ours=ours) for case in self.latency]
                columns[runtime + side] = [_cell(ms, ".2f") for ms in times]
            ratios = self._latency_ratios(runtime, threads)
            columns[f"{runtime}: ratio"] = [_cell(ratios.get(c), ".2f", "x") for c in self.latency]
            summaries.append(_summary(runtime, ratios))
        return [
            f"## Latency, {_threads(threads)}",
            f"Median milliseconds of {self.setup['clock']} for one call.",
            "\n".join(summaries),
            _table(list(columns), [list(row) for row in zip(*columns.values())]),
        ]


def _summary(label: str, ratios: Ratios) -> str:
    if not ratios:
        return f"- {label}: no model to compare."
    worst, best = min(ratios, key=ratios.__getitem__), max(ratios, key=ratios.__getitem__)
    return (
        f"- {label}: **{geometric_mean(ratios.values()):.2f}x** (geometric mean of {len(ratios)}); "
        f"worst {ratios[worst]:.2f}x ({worst}), best {ratios[best]:.2f}x ({best})."
    )


def _table(header: list[str], rows: list[list[str]]) -> str:
    alignment = ["---"] + ["--:"] * (len(header) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, alignment, *rows])


def _cell(value: float | None, form: str, unit: str = "") -> str:
    return NO_FIGURE if value is None else f"{value:{form}}{unit}"


def _threads(count: int) -> str:
    return "1 thread" if count == 1 else f"{count} threads"


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    name = re.search(r"model name\s*: (.*)", info.read_text() if info.exists() else "")
    return name[1] if name else platform.machine()
