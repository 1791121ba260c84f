"""Write every generated file; with --check, name those that are stale instead."""

import importlib
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "src")]
# In order: later ones import what earlier ones write.
FIRST = ["op_tables", "pd_builder", "onnx_schemas"]


def main() -> int:
    found = {path.stem for path in (ROOT / "tools/generators").glob("*.py")}
    stale = []
    for name in [*FIRST, *sorted(found - set(FIRST))]:
        for relative, text in importlib.import_module(f"tools.generators.{name}").files().items():
            path = ROOT / relative
            if not path.exists() or path.read_text(encoding="utf-8") != text:
                stale.append(relative)
                if "--check" not in sys.argv:
                    path.write_text(text, encoding="utf-8", newline="\n")
    if stale and "--check" in sys.argv:
        print(f"stale: {', '.join(stale)}; run python tools/generate.py")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
