"""`x[index]` and `x[index] = value` on graph values, as NumPy means them."""

from __future__ import annotations

from typing import Any

import numpy as np

from oarlock import functional, ops
from oarlock.functional.arguments import broadcast_together
from oarlock.ir import BOOL, I64
from oarlock.tracing.lines import error_here
from oarlock.tracing.operands import plain_if_known, tensor
from oarlock.tracing.values import GraphValue, is_symbolic

_END = 2**31 - 1  # how Paddle writes an open bound


def _is_array(item: Any) -> bool:
    return isinstance(item, GraphValue) and item.ndim > 0


def _is_mask(item: Any) -> bool:
    return isinstance(item, GraphValue) and item.value.dtype is BOOL


def _item(given: Any) -> Any:
    if isinstance(given, slice):
        return slice(*plain_if_known([given.start, given.stop, given.step]))
    if given is None or given is Ellipsis:
        return given
    if isinstance(given, int | np.integer) and not isinstance(given, bool):
        return int(given)
    is_empty = isinstance(given, list | tuple) and not is_symbolic(given) and not np.size(given)
    index = tensor(given, I64 if is_empty else None)
    if not (index.value.dtype.is_integer or (_is_mask(index) and index.ndim)):
        raise error_here(f"{given!r:.40} is not an index", "use integers, slices or a mask")
    return index if _is_mask(index) else tensor(index, I64)


def _items(x: GraphValue, index: Any) -> list[Any]:
    """One item for each axis of `x`, and None for each new one. Masks become coordinates."""
    given = [_item(each) for each in (index if isinstance(index, tuple) else [index])]
    used = sum(i.ndim if _is_mask(i) else i is not None and i is not Ellipsis for i in given)
    if used > x.ndim or sum(item is Ellipsis for item in given) > 1:
        raise error_here(f"there are too many indices for {x}")
    items: list[Any] = []
    for item in given if any(each is Ellipsis for each in given) else [*given, Ellipsis]:
        sizes = x.value.shape[sum(each is not None for each in items) :]
        if item is Ellipsis:
            items += [slice(None)] * (x.ndim - used)
        elif _is_mask(item):
            if any(type(a) is type(b) is int and a != b for a, b in zip(item.value.shape, sizes)):
                raise error_here(f"the mask {item} does not fit {x}")
            items += functional.nonzero(item, as_tuple=True)
        elif (
            isinstance(item, int) and isinstance(size := sizes[0], int) and not -size <= item < size
        ):
            raise error_here(f"the index {item} is out of range for {x}")
        else:
            items.append(item)
    return items


def _bounds(item: Any) -> tuple[Any, Any, Any]:
    if not isinstance(item, slice):
        return item, _END if isinstance(item, int) and item == -1 else item + 1, 1
    step = 1 if item.step is None else item.step
    start, stop = (
        (0, _END) if not (item.start is None or item.stop is None) or step > 0 else (-1, -_END)
    )
    return (
        start if item.start is None else item.start,
        stop if item.stop is None else item.stop,
        step,
    )


def _is_whole(item: Any) -> bool:
    return isinstance(item, slice) and item.start is item.stop is item.step is None


def _basic(x: Any, items: list[Any]) -> Any:
    spans = dict(enumerate(item for item in items if item is not None))
    strided = {a: i for a, i in spans.items() if isinstance(i, slice) and i.step is not None}
    if strided:
        x = ops.strided_slice(x, *zip(*map(_bounds, strided.values())), axes=list(strided))
    if rest := {a: item for a, item in spans.items() if a not in strided and not _is_whole(item)}:
        starts, ends, _ = zip(*map(_bounds, rest.values()))
        dropped = [axis for axis, item in rest.items() if not isinstance(item, slice)]
        flags = [-1 if is_symbolic(pair) else 1 for pair in zip(starts, ends)]
        x = ops.slice(x, starts, ends, axes=list(rest), infer_flags=flags, decrease_axis=dropped)
    kept = [item for item in items if item is None or isinstance(item, slice)]
    new = [axis for axis, item in enumerate(kept) if item is None]
    return ops.unsqueeze(x, new) if new else tensor(x)


def read(x: GraphValue, index: Any) -> Any:
    items = _items(x, index)
    if not any(map(_is_array, items)):
        view = _basic(x, items)
        view.base = x, index
        return view
    chosen = {a: i for a, i in enumerate(items) if i is not None and not isinstance(i, slice)}
    rest = _basic(x, [slice(None) if axis in chosen else item for axis, item in enumerate(items)])
    first, indices = min(chosen), [tensor(item) for item in chosen.values()]
    if len(indices) == 1 and indices[0].ndim == 1:
        return ops.gather(rest, indices[0], first)
    others = [axis for axis in range(rest.ndim) if axis not in chosen]
    coordinates = ops.stack(broadcast_together(indices), axis=-1)
    out = ops.gather_nd(ops.transpose(rest, perm=[*chosen, *others]), coordinates)
    if max(chosen) - first >= len(chosen) or not first:
        return out
    # Indices that stand side by side leave their axes where they stood.
    count, axes = coordinates.ndim - 1, list(range(out.ndim))
    return ops.transpose(
        out, perm=axes[count : count + first] + axes[:count] + axes[count + first :]
    )


def write(x: GraphValue, index: Any, value: Any) -> None:
    if x.base is None:
        x.become(_written(x, index, tensor(value, x.value.dtype)))
        return
    parent, place = base = x.base  # as in `x[0][1] = 2`
    x.become(_written(parent[place], index, tensor(value, x.value.dtype))).base = base
    parent[place] = x


def _written(x: GraphValue, index: Any, value: GraphValue) -> Any:
    items = _items(x, index)
    if isinstance(index, GraphValue | np.ndarray) and index.dtype == bool and not value.ndim:
        mask = tensor(index)[(..., *[None] * (x.ndim - index.ndim))]
        return functional.where(mask, value, x)
    if not items or any(item is None or _is_array(item) for item in items):
        sizes = x.shape
        places = functional.arange(x.size).reshape(sizes)[index]
        flat = functional.expand(value, places.shape).flatten()
        return ops.reshape(ops.index_put(x.flatten(), [places.flatten()], flat), sizes)
    spans = {
        # Here, Paddle does not read -1:0 as the last element.
        axis: item + (item < 0) * x.shape[axis] if isinstance(item, GraphValue) else item
        for axis, item in enumerate(items)
        if not _is_whole(item)
    } or {0: slice(None)}
    dropped = [axis for axis, item in spans.items() if not isinstance(item, slice)]
    starts, ends, steps = zip(*map(_bounds, spans.values()))
    return ops.set_value_with_tensor(
        x, value, starts, ends, steps, axes=list(spans), decrease_axes=dropped, none_axes=[]
    )
