"""Telling inference from training, in ops that keep running statistics."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any


def freezes_statistics(attrs: Mapping[str, Any]) -> bool:
    """Whether a normalisation or quantizer leaves the parameters that it names as they are."""
    testing = attrs.get("is_test") and not attrs.get("trainable_statistics")
    return bool(testing or attrs.get("use_global_stats"))
