"""Record the element types for which the installed ONNX Runtime has CPU kernels.

Run it with the oldest ONNX Runtime that written models should load in.
"""

import sys
from pathlib import Path

import onnxruntime
from onnxruntime.capi import _pybind_state

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tools.generators.onnx_schemas import NEWEST, OPS  # noqa: E402
from tools.generators.opset_history import element_types  # noqa: E402


def main() -> None:
    found: dict[str, dict[tuple, set[str]]] = {}
    for kernel in _pybind_state.get_all_opkernel_def():
        first, last = kernel.version_range
        if kernel.provider == "CPUExecutionProvider" and not kernel.domain and first <= NEWEST:
            for variable, names in kernel.type_constraints.items():
                key = first, min(last, NEWEST), variable
                found.setdefault(kernel.op_name, {}).setdefault(key, set()).update(names)
    rows = {
        name: tuple((*key, element_types(names)) for key, names in sorted(found[name].items()))
        for name in OPS
        if name in found
    }
    lines = [
        f'"""Generated from ONNX Runtime {onnxruntime.__version__} by tools/list_kernels.py."""\n',
        "# A CPU kernel: its first and last opset, a type variable, and its element types.",
        "KERNELS: dict[str, tuple[tuple[int, int, str, str], ...]] = {",
        *(f"    {name!r}: {row!r}," for name, row in rows.items()),
        "}",
    ]
    (ROOT / "src/oarlock/opsets/generated/kernels.py").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
