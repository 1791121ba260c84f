"""Older reductions whose meaning differs from their pd_op's."""

from __future__ import annotations

from typing import Any

import numpy as np

from oarlock.ir import UNSET, Op, constant
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.vectors import as_declared


def axis_from_attribute(op: Op, version: int) -> None:
    """Paddle 3.0.0-beta2 stores the axes of `mean` as an attribute."""
    if len(op.inputs) == 1:
        op.set_inputs([op[0], constant(np.array(op.attrs.pop("axis"), np.int64))])


def never_0d(b: PdBuilder, op: Site, **given: Any) -> None:
    """In older files, reducing every axis left the shape [1]."""
    op.bind("Out", as_declared(b, op, op.emit(**given)[0]))


def over_dims(b: PdBuilder, op: Site, **given: Any) -> None:
    """`reduce_all` overrides `dim`."""
    if op.attr("reduce_all", False):
        given["axis"] = []
    never_0d(b, op, **given)


def reduce_sum(b: PdBuilder, op: Site) -> None:
    """Before Paddle 2.4 the kernel left int32 as it was."""
    dtype = op.dtype("out_dtype")
    if dtype is UNSET and op.saved_before(2, 4):
        dtype = op.input("X").dtype
    over_dims(b, op, dtype=dtype)


def cosine_similarity(b: PdBuilder, op: Site) -> None:
    """Of each row of X with that row of Y, or with its only row."""
    x, y = (b.flatten(op.input(slot), start_axis=1, stop_axis=-1) for slot in "XY")
    x_norm, y_norm = (b.p_norm(each, axis=1, keepdim=True) for each in (x, y))
    products = b.sum(b.multiply(x, y), [1], keepdim=True)
    op.bind("Out", b.divide(products, b.multiply(x_norm, y_norm)))
    op.bind("XNorm", x_norm)
    op.bind("YNorm", y_norm)
