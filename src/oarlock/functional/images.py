"""Layers over the spatial axes of images."""

from __future__ import annotations

from typing import Any

from oarlock import ops
from oarlock.functional.arguments import listed, require, require_one_of
from oarlock.tracing.eager import operation
from oarlock.tracing.operands import plain, tensor
from oarlock.tracing.values import IntsLike, Tensor, is_symbolic

_RANKS = {"nearest": (2, 3), "linear": (1,), "bilinear": (2,), "bicubic": (2,), "trilinear": (3,)}


def _window(padding: Any, data_format: str) -> dict[str, Any]:
    """The attributes for a padding: a word, one number, or one or two for each axis."""
    require_one_of("data_format", data_format, ("NCHW", "NHWC"))
    if isinstance(padding, str):
        require_one_of("padding", padding.upper(), ("SAME", "VALID"))
        return {"padding_algorithm": padding.upper(), "data_format": data_format}
    widths = listed(padding, 2)
    if isinstance(widths[0], list):
        pairs = widths[2:] if data_format == "NCHW" else widths[1:3]
        widths = [width for pair in (pairs if len(widths) == 4 else widths) for width in pair]
    return {"paddings": widths, "data_format": data_format}


@operation
def conv2d(
    x: Tensor,
    weight: Tensor,
    bias: Tensor = None,
    stride: IntsLike = 1,
    padding: Any = 0,
    dilation: IntsLike = 1,
    groups: int = 1,
    data_format: str = "NCHW",
    name: str | None = None,
) -> Tensor:
    steps: dict[str, Any] = {"strides": listed(stride, 2), "dilations": listed(dilation, 2)}
    out = ops.conv2d(x, weight, groups=groups, **steps | _window(padding, data_format))
    if bias is None:
        return out
    return ops.add(out, ops.reshape(bias, [-1, 1, 1] if data_format == "NCHW" else [-1]))


def _pool(x: Tensor, kernel_size: Any, stride: Any, **attrs: Any) -> Tensor:
    strides = listed(kernel_size if stride is None else stride, 2)
    return ops.pool2d(x, listed(kernel_size, 2), strides=strides, **attrs)


@operation
def max_pool2d(
    x: Tensor,
    kernel_size: IntsLike,
    stride: IntsLike | None = None,
    padding: Any = 0,
    return_mask: bool = False,
    ceil_mode: bool = False,
    data_format: str = "NCHW",
    name: str | None = None,
) -> Tensor:
    require(not return_mask, "for the mask of max_pool2d, use oarlock.ops.max_pool2d_with_index")
    window = _window(padding, data_format)
    return _pool(x, kernel_size, stride, pooling_type="max", ceil_mode=ceil_mode, **window)


@operation
def avg_pool2d(
    x: Tensor,
    kernel_size: IntsLike,
    stride: IntsLike | None = None,
    padding: Any = 0,
    ceil_mode: bool = False,
    exclusive: bool = True,
    divisor_override: float | None = None,
    data_format: str = "NCHW",
    name: str | None = None,
) -> Tensor:
    window = _window(padding, data_format) | {"ceil_mode": ceil_mode, "exclusive": exclusive}
    out = _pool(x, kernel_size, stride, pooling_type="avg", **window)
    height, width = listed(kernel_size, 2)
    return out if divisor_override is None else out * (height * width / divisor_override)


@operation
def adaptive_avg_pool2d(
    x: Tensor, output_size: Any, data_format: str = "NCHW", name: str | None = None
) -> Tensor:
    own = tensor(x).shape[2 if data_format == "NCHW" else 1 :]
    sizes = [mine if size is None else size for size, mine in zip(listed(output_size, 2), own)]
    return _pool(x, sizes, 1, pooling_type="avg", adaptive=True, **_window(0, data_format))


@operation
def interpolate(
    x: Tensor,
    size: IntsLike | None = None,
    scale_factor: Any = None,
    mode: str = "nearest",
    align_corners: bool = False,
    align_mode: int = 0,
    data_format: str | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
    name: str | None = None,
) -> Tensor:
    x, mode = tensor(x), mode.lower()
    rank = x.ndim - 2
    require_one_of("the mode of interpolate", mode, [*_RANKS, "area"])
    require(rank in _RANKS.get(mode, (2,)), f"interpolate has no mode {mode!r} for {x}")
    require((size is None) != (scale_factor is None), "interpolate needs size or scale_factor")
    require(not antialias, "interpolate has no antialias here")
    require(
        not align_corners or mode in _RANKS.keys() - {"nearest"}, f"{mode} cannot align corners"
    )
    letters = "DHW"[-rank:]
    given = (data_format or f"NC{letters}").upper()
    require_one_of("data_format", given, (f"NC{letters}", f"N{letters}C"))
    layout = "NCHW" if given[1] == "C" else "NHWC"
    sizes, scales = listed(size, rank), listed(scale_factor, rank)
    require(len(sizes or scales) == rank, f"interpolate needs {rank} sizes or scales for {x}")
    if scales and (recompute_scale_factor or mode == "area"):
        spatial = zip(x.shape[2 if layout == "NCHW" else 1 :], scales)
        sizes, scales = [own * scale // 1 for own, scale in spatial], []
        sizes = [int(n) if isinstance(n, int | float) else tensor(n, "int64") for n in sizes]
    if mode == "area":
        return adaptive_avg_pool2d(x, sizes, layout)
    attrs: dict[str, Any] = dict.fromkeys(["out_d", "out_h", "out_w"], -1)
    if is_symbolic(sizes):
        attrs["size_tensor"] = [ops.reshape(tensor(each, "int32"), [1]) for each in sizes]
    elif is_symbolic(scales):
        attrs["scale_tensor"] = tensor(scales, "float32")
    else:
        attrs |= dict(zip(list(attrs)[-rank:], map(int, sizes)), scale=plain(scales))
    resize = getattr(ops, f"{mode}_interp")
    sampling = {"interp_method": mode, "align_corners": align_corners, "align_mode": align_mode}
    return resize(x, data_format=layout, **attrs, **sampling)
