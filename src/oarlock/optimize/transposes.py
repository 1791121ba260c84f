"""Moving elements in the ways for which ONNX Runtime has fast kernels."""

from __future__ import annotations

from oarlock.ir import F32, Op, Value
from oarlock.ir.rewrite import require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.costs import usual_size
from oarlock.optimize.sizes import reshaped

_USUAL_SIDE = 224
_TO_CHANNELS_FIRST, _TO_CHANNELS_LAST = [0, 3, 1, 2], [0, 2, 3, 1]


@rewrites("Transpose", "Reshape")
def transpose_image_last(b: OnnxBuilder, transpose: Op, reshape: Op) -> Value:
    """Make an image of tokens before transposing, which ONNX Runtime does on the way into blocks.

    Before:  Conv(Reshape(Transpose(x, [0, 2, 1]), [n, c, h, w]))
    After:   Conv(Transpose(Reshape(x, [n, h, w, c]), [0, 3, 1, 2]))
    """
    image, x = reshape.out, transpose[0]
    require(all(user.name == "Conv" for user in image.users), "not only convolutions read it")
    require(_flattens(image, transpose.out, transpose), "it does not turn tokens into an image")
    last = reshaped(b, x, tuple(image.shape[axis] for axis in _TO_CHANNELS_LAST))
    if last is None:
        require(reshape.attrs["allowzero"], "a size may be copied from the input")
        last = b.Reshape(x, b.Gather(reshape[1], _TO_CHANNELS_LAST), allowzero=True)
    return b.Transpose(last, perm=_TO_CHANNELS_FIRST)


@rewrites("Reshape", "Transpose")
def transpose_image_first(b: OnnxBuilder, reshape: Op, transpose: Op) -> Value:
    """Transpose an image before it becomes tokens, as ONNX Runtime does on the way out of blocks.

    Before:  Transpose(Reshape(Conv(x, w), [n, c, h * w]), [0, 2, 1])
    After:   Reshape(Transpose(Conv(x, w), [0, 2, 3, 1]), [n, h * w, c])
    """
    image = reshape[0]
    require(image.made_by("Conv"), "no convolution comes before")
    require(_flattens(image, reshape.out, transpose), "it does not turn an image into tokens")
    last = b.Transpose(image, perm=_TO_CHANNELS_LAST)
    if (tokens := reshaped(b, last, transpose.out.shape)) is not None:
        return tokens
    allowzero = reshape.attrs["allowzero"]
    require(allowzero or (reshape[1].content or ())[1:] == (image.shape[1], -1), "a size is copied")
    return b.Reshape(last, b.Gather(reshape[1], [0, 2, 1]), allowzero=allowzero)


def _flattens(image: Value, flat: Value, transpose: Op) -> bool:
    is_image = image.rank == 4 and image.shape[:2] == flat.shape[:2]
    return is_image and transpose.attrs["perm"] == [0, 2, 1]


@rewrites("Gather")
def gather_rows(b: OnnxBuilder, op: Op) -> Value:
    """Gather whole rows: ONNX Runtime transposes twice in less time than it takes single elements.

    Before:  Gather(x: f32[n, c, h, w], i, axis=3)
    After:   Transpose(Gather(Transpose(x, [0, 1, 3, 2]), i, axis=2), [0, 1, 3, 2])
    """
    x, indices, last = op[0], op[1], op[0].rank - 1
    require(op.attrs["axis"] == last > 1 and indices.rank == 1, "it does not take columns")
    rows, old, new = (usual_size(dim, _USUAL_SIDE) for dim in (*x.shape[-2:], indices.shape[0]))
    require(x.dtype is F32 and x.data is None and rows >= 4 and new >= old, "it takes too little")
    return b.move_axis(b.Gather(b.move_axis(x, -1, -2), indices, axis=last - 1), -1, -2)
