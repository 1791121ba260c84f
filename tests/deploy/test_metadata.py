"""Metadata, and the character dictionary."""

import onnx
import pytest

import oarlock
from oarlock.cli import main

SETTINGS = """Global:
  model_name: rec
PostProcess:
  name: CTCLabelDecode
  character_dict:
  - "\\u3000"
  - ' '
  - 0
  - 1.50
  - no
  - ~
  - '#'
  - 字
"""


def metadata(pir, *flags):
    assert main(["convert", str(pir), "-o", f"{pir}.onnx", *flags]) == 0
    return {entry.key: entry.value for entry in onnx.load(f"{pir}.onnx").metadata_props}


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_the_dictionary_keeps_every_token_as_text(pir, encoding, newline):
    pir.with_name("inference.yml").write_text(SETTINGS, encoding=encoding, newline=newline)
    tokens = ["\u3000", " ", "0", "1.50", "no", "~", "#", "字"]
    assert metadata(pir)["character"].splitlines() == tokens


def test_settings_without_a_dictionary(pir):
    pir.with_name("inference.yml").write_text("PostProcess: !!python/name:os.getcwd\n")
    assert metadata(pir) == {}


def test_given_values_win(pir):
    pir.with_name("inference.yml").write_text(SETTINGS, encoding="utf-8")
    (keys := pir.with_name("keys.txt")).write_bytes("\ufeffa\r\n \r\né".encode())
    given = metadata(pir, "--metadata", f"character=@{keys}", "--metadata", "note=a=b")
    assert given == {"character": "a\n \né", "note": "a=b"}


@pytest.mark.parametrize(
    ("text", "message"),
    [("a: [", "not valid YAML"), (SETTINGS + '  - "a\\nb"', "token 8 .* not one line")],
)
def test_settings_that_cannot_be_used(pir, text, message):
    pir.with_name("inference.yml").write_text(text, encoding="utf-8")
    with pytest.raises(oarlock.OarlockError, match=f"{message}(.|\n)*--metadata character=@"):
        oarlock.convert(pir, f"{pir}.onnx")
