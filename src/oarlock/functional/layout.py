"""Functions that move or choose elements without changing them."""

from __future__ import annotations

from collections.abc import Sequence

from oarlock import ops
from oarlock.functional.arguments import (
    axis_in,
    broadcast_together,
    listed,
    require,
    require_one_of,
)
from oarlock.tracing.eager import operation
from oarlock.tracing.operands import plain, plain_if_known, promoted_type, tensor
from oarlock.tracing.values import IntsLike, Tensor, has_run, is_symbolic


@operation
def shape(input: Tensor) -> Tensor:
    return ops.shape64(input)


@operation
def numel(x: Tensor, name: str | None = None) -> Tensor:
    return ops.numel(x)


@operation
def reshape(x: Tensor, shape: IntsLike, name: str | None = None) -> Tensor:
    return ops.reshape(x, shape)


@operation
def flatten(x: Tensor, start_axis: int = 0, stop_axis: int = -1, name: str | None = None) -> Tensor:
    return ops.flatten(x, start_axis=start_axis, stop_axis=stop_axis)


@operation
def squeeze(x: Tensor, axis: IntsLike | None = None, name: str | None = None) -> Tensor:
    return ops.squeeze(x, listed(axis))


@operation
def unsqueeze(x: Tensor, axis: IntsLike, name: str | None = None) -> Tensor:
    return ops.unsqueeze(x, axis)


@operation
def transpose(x: Tensor, perm: Sequence[int], name: str | None = None) -> Tensor:
    x = tensor(x)
    axes = [axis_in(x, axis) for axis in plain(perm)]
    require(
        sorted(axes) == list(range(x.ndim)), f"transpose needs each axis of {x} once, not {axes}"
    )
    return ops.transpose(x, perm=axes)


@operation
def expand(x: Tensor, shape: IntsLike, name: str | None = None) -> Tensor:
    return ops.expand(x, shape)


broadcast_to = expand


@operation
def expand_as(x: Tensor, y: Tensor, name: str | None = None) -> Tensor:
    return ops.expand(x, tensor(y).shape)


@operation
def tile(x: Tensor, repeat_times: IntsLike, name: str | None = None) -> Tensor:
    return ops.tile(x, repeat_times)


@operation
def concat(x: Sequence[Tensor], axis: Tensor = 0, name: str | None = None) -> Tensor:
    return _joined(x, axis, use_stack=False) if has_run(x) else ops.concat(x, axis)


@operation
def stack(x: Sequence[Tensor], axis: int = 0, name: str | None = None) -> Tensor:
    return _joined(x, axis, use_stack=True) if has_run(x) else ops.stack(x, axis=axis)


def _joined(items: Sequence[Tensor], axis: int, *, use_stack: bool) -> Tensor:
    out = ops.array_to_tensor(items, axis=axis, use_stack=use_stack)[0]
    return tensor(out, promoted_type(*items))


@operation
def split(
    x: Tensor, num_or_sections: IntsLike, axis: int = 0, name: str | None = None
) -> list[Tensor]:
    x, sections = tensor(x), plain_if_known(num_or_sections)
    if not isinstance(sections, int):
        return ops.split(x, sections, axis_in(x, axis))
    size = x.value.shape[axis_in(x, axis)]
    is_even = sections > 0 and not (isinstance(size, int) and size % sections)
    require(is_even, f"split cannot cut axis {axis} of {x} into {sections} equal parts")
    return ops.split_with_num(x, axis_in(x, axis), num=sections)


@operation
def chunk(x: Tensor, chunks: int, axis: int = 0, name: str | None = None) -> list[Tensor]:
    return split(x, chunks, axis)


@operation
def unbind(input: Tensor, axis: int = 0) -> list[Tensor]:
    return ops.unbind(input, axis=axis)


@operation
def slice(input: Tensor, axes: Sequence[int], starts: IntsLike, ends: IntsLike) -> Tensor:
    x, starts, ends = tensor(input), listed(starts), listed(ends)
    axes = [axis_in(x, axis) for axis in plain(axes)]
    flags = [-1 if is_symbolic(pair) else 1 for pair in zip(starts, ends)]
    return ops.slice(x, starts, ends, axes=axes, infer_flags=flags)


@operation
def flip(x: Tensor, axis: IntsLike, name: str | None = None) -> Tensor:
    return ops.flip(x, axis=listed(axis))


@operation
def roll(
    x: Tensor, shifts: IntsLike, axis: IntsLike | None = None, name: str | None = None
) -> Tensor:
    return ops.roll(x, shifts, axis=listed(axis))


@operation
def tril(x: Tensor, diagonal: int = 0, name: str | None = None) -> Tensor:
    return ops.tril(x, diagonal=diagonal)


@operation
def triu(x: Tensor, diagonal: int = 0, name: str | None = None) -> Tensor:
    return ops.triu(x, diagonal=diagonal)


@operation
def gather(x: Tensor, index: Tensor, axis: Tensor = None, name: str | None = None) -> Tensor:
    return ops.gather(x, index, 0 if axis is None else axis)


@operation
def gather_nd(x: Tensor, index: Tensor, name: str | None = None) -> Tensor:
    return ops.gather_nd(x, index)


@operation
def index_select(x: Tensor, index: Tensor, axis: int = 0, name: str | None = None) -> Tensor:
    return ops.index_select(x, index, axis=axis)


@operation
def take_along_axis(arr: Tensor, indices: Tensor, axis: int, broadcast: bool = True) -> Tensor:
    arr, indices = tensor(arr), tensor(indices)
    axis = axis_in(arr, axis)
    require(arr.ndim == indices.ndim, f"take_along_axis needs one rank for {arr} and {indices}")
    if broadcast:
        arr, indices = broadcast_together([arr, indices], but=axis)
    return ops.take_along_axis(arr, indices, axis=axis)


@operation
def nonzero(x: Tensor, as_tuple: bool = False) -> Tensor:
    found = ops.nonzero(x)
    return tuple(ops.unbind(found, axis=1)) if as_tuple else found


@operation
def where(condition: Tensor, x: Tensor = None, y: Tensor = None, name: str | None = None) -> Tensor:
    if x is None and y is None:
        return nonzero(condition, as_tuple=True)
    require(x is not None and y is not None, "where needs both x and y, or neither")
    condition = tensor(condition)
    require(condition.dtype == bool, f"the condition of where is {condition}, not of bool")
    dtype = promoted_type(x, y, by_rank=False)
    return ops.where(*broadcast_together([condition, tensor(x, dtype), tensor(y, dtype)]))


@operation
def masked_fill(x: Tensor, mask: Tensor, value: Tensor, name: str | None = None) -> Tensor:
    return where(tensor(mask, "bool"), tensor(value, (x := tensor(x)).dtype), x)


@operation
def masked_select(x: Tensor, mask: Tensor, name: str | None = None) -> Tensor:
    return ops.masked_select(x, mask)


@operation
def pad(
    x: Tensor,
    pad: IntsLike,
    mode: str = "constant",
    value: float = 0.0,
    data_format: str | None = None,
    pad_from_left_axis: bool = True,
    name: str | None = None,
) -> Tensor:
    """`pad` has pairs from the last axis back; from the first on if every axis has one."""
    require_one_of("mode", mode, ("constant", "reflect", "replicate", "circular"))
    x, widths = tensor(x), listed(pad)
    spatial, count = x.ndim - 2, len(widths)
    if mode == "constant" and count != 2 * spatial:
        require(count <= 2 * x.ndim and not count % 2, f"pad has {count} widths for {x}")
        pairs = [widths[i : i + 2] or [0, 0] for i in range(0, 2 * x.ndim, 2)]
        pairs = pairs if count == 2 * x.ndim and pad_from_left_axis else pairs[::-1]
        return ops.pad(x, value * 1.0, paddings=[width for pair in pairs for width in pair])
    require(spatial in (1, 2, 3) and count == 2 * spatial, f"pad has {count} widths for {x}")
    letters = ("L", "HW", "DHW")[spatial - 1]
    layout = (data_format or f"NC{letters}").upper()
    require_one_of("data_format", layout, (f"NC{letters}", f"N{letters}C"))
    first = 2 if layout[1] == "C" else 1
    added = list(range(first, first + 3 - spatial))
    out = ops.pad3d(
        ops.unsqueeze(x, added) if added else x,
        [*widths, *[0, 0] * len(added)],
        mode=mode,
        pad_value=value,
        data_format="NCDHW" if first == 2 else "NDHWC",
    )
    return ops.squeeze(out, added) if added else out
