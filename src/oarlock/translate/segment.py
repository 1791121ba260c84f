"""Legacy graph ops whose form differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def send_u_recv(b: PdBuilder, op: Site) -> None:
    size = op.argument("out_size")  # one number in Paddle 2.3
    op.emit(out_size=[size] if isinstance(size, int) else size)
