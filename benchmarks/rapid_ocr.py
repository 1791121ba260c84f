"""Check that RapidOCR reads rendered text with our PP-OCR models as it does with its own.

    pip install rapidocr-onnxruntime==1.4.4
    python -m benchmarks.rapid_ocr CORPUS/published.tar.xz

That release carries ONNX files of the same three trained models that the corpus has.
"""

from __future__ import annotations

import argparse
import shutil
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path

import numpy as np
import rapidocr_onnxruntime
import yaml
from PIL import Image, ImageDraw, ImageFont

import oarlock
from benchmarks.corpus import CORPUS_CACHE, load_cases

LINES = [
    "Invoice 2024-0173, due in 30 days",
    "The quick brown fox jumps over the lazy dog",
    "Total: $1,284.50 (incl. 19% VAT)",
    "PLATFORM 9 departs 14:05",
]


def rendered(size: int, angle: int) -> np.ndarray:
    image = Image.new("RGB", (26 * size, 10 * size), "white")
    font = ImageFont.load_default(size)
    for row, line in enumerate(LINES):
        ImageDraw.Draw(image).text((size, size + 2 * size * row), line, "black", font)
    return np.array(image.rotate(angle, Image.Resampling.BICUBIC, fillcolor="white"))


def read(engine: rapidocr_onnxruntime.RapidOCR) -> list[str]:
    pages = [rendered(size, angle) for size, angle in ((16, 0), (32, 0), (24, 4), (24, 180))]
    return [text for page in pages for _, text, _ in engine(page)[0]]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rapid_ocr", description=__doc__)
    parser.add_argument("suite", type=Path, help="published.tar.xz, with cases.py beside it")
    cases = load_cases([parser.parse_args().suite], "trained/ppocr", CORPUS_CACHE)
    own = rapidocr_onnxruntime.RapidOCR()
    expected, status = read(own), 0
    # The corpus has no inference.yml, so write the dictionary as PaddleOCR's export does.
    settings = {"PostProcess": {"character_dict": own.text_rec.session.get_character_list()}}
    with tempfile.TemporaryDirectory() as temporary:
        folders = {case.name[-3:]: Path(temporary, case.name[-3:]) for case in cases}
        for case, folder in zip(cases, folders.values()):
            shutil.copytree(case.folder, folder)
        text = yaml.safe_dump(settings, allow_unicode=True)
        (folders["rec"] / "inference.yml").write_text(text, encoding="utf-8")
        for fp16 in (False, True):
            paths = {f"{role}_model_path": f"{folder}.onnx" for role, folder in folders.items()}
            for folder, path in zip(folders.values(), paths.values()):
                oarlock.convert(folder, path, fp16=fp16)
            found = read(rapidocr_onnxruntime.RapidOCR(**paths))
            pairs = list(zip_longest(found, expected, fillvalue=""))
            # The model is undecided about many spaces, so half precision may tip one.
            tipped = sum(a != b and a.replace(" ", "") == b.replace(" ", "") for a, b in pairs)
            same = sum(a == b for a, b in pairs)
            print(f"fp16={fp16}: of {len(pairs)} lines, {same} the same, {tipped} but for spaces")
            status |= same + fp16 * tipped < len(pairs)
    return status


if __name__ == "__main__":
    sys.exit(main())
