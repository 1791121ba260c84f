"""Bringing the ops of a PIR file to the signatures and meanings of Paddle 3.3.1."""

from __future__ import annotations

from importlib import import_module

from oarlock.errors import ModelFileError
from oarlock.ir import Graph
from oarlock.opdefs import lookup


def upgrade(graph: Graph, version: int) -> None:
    """An op's `upgrade` names a function(op, version) that edits it, and may add ops before it."""
    for op in graph.body.walk():
        definition = lookup(op.name)
        if definition is None or op.regions:
            continue
        try:
            if definition.upgrade:
                module = import_module(f"oarlock.translate.{definition.family}")
                getattr(module, definition.upgrade)(op, version)
            op.attrs = definition.complete({**definition.added, **op.attrs})
            if len(op.inputs) != len(definition.inputs):
                raise ValueError(f"it has {len(op.inputs)} inputs, not {len(definition.inputs)}")
        except (ValueError, LookupError, TypeError) as error:
            assert op.origin is not None
            raise ModelFileError(
                f"the {op.full_name} at {op.origin.place(graph.source)} is malformed: {error}",
                cure="download or export the model again",
            ) from error
