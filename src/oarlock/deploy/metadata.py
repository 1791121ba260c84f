"""The character dictionary of an OCR model, from the `inference.yml` that came with it."""

from __future__ import annotations

from oarlock.errors import ModelFileError
from oarlock.ir import Graph

_CURE = "repair or remove that file, or give the dictionary with --metadata character=@FILE"


def add_character_dictionary(graph: Graph) -> None:
    """Store it under `character`, one token a line, which is where RapidOCR looks."""
    if graph.settings is None or "character" in graph.metadata:
        return
    import yaml

    name, data = graph.settings
    try:
        # This loader builds nothing but text, lists and maps: `1`, `no` and `~` stay tokens.
        settings = yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise ModelFileError(f"{name} is not valid YAML: {error}", cure=_CURE) from None
    section = settings.get("PostProcess") if isinstance(settings, dict) else None
    tokens = section.get("character_dict") if isinstance(section, dict) else None
    if not tokens:
        return
    if not isinstance(tokens, list):
        raise ModelFileError(f"the character_dict of {name} is not a list", cure=_CURE)
    for index, token in enumerate(tokens):
        if not isinstance(token, str) or token.splitlines() != [token]:
            raise ModelFileError(
                f"token {index} of the character_dict of {name} is {token!r}, not one line of text",
                cure=_CURE,
            )
    graph.metadata["character"] = "\n".join(tokens)
    graph.notes.append(f"the {len(tokens)} characters of {name} are in the metadata")
