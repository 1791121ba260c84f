"""Legacy searches whose meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.translate.reduce import never_0d

__all__ = ["never_0d"]
