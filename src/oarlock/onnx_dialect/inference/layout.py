"""Result types of ops that make, move or select elements."""

from __future__ import annotations

from oarlock.errors import ShapeError
from oarlock.ir import F32, I64, ArrayType, Dim, Op, Shape, Type
from oarlock.ir.dims import derived, fresh, is_nonnegative, product
from oarlock.onnx_dialect.inference.operands import (
    at_most,
    axis_of,
    broadcast,
    constant_axes,
    content_of,
    entries,
    same_size,
    sizes,
    with_dim,
)
from oarlock.onnx_dialect.inference.registry import infers

# Paddle writes "to the end" as 2**31 - 1; no axis is longer.
_BEYOND_ANY_AXIS = 2**31 - 1


@infers("Shape")
def shape(op: Op) -> Type:
    return Type(I64, [len(op[0].shape[op.attrs["start"] : op.attrs.get("end")])])


@infers("Size SequenceLength")
def count(op: Op) -> Type:
    return Type(I64, ())


@infers("ConstantOfShape")
def constant_of_shape(op: Op) -> Type:
    return Type(op.attrs["value"].dtype if "value" in op.attrs else F32, sizes(op[0]))


@infers("Range")
def range_(op: Op) -> Type:
    dtype, numbers = op[0].dtype, [value.as_number() for value in op.operands]
    first, last, stride = numbers
    if stride == 0:
        raise ShapeError("the step of a range is 0")
    if first is not None and last is not None and stride is not None:
        steps = -((first - last) // stride) if dtype.is_integer else -((first - last) / stride // 1)
        return Type(dtype, [max(int(steps), 0)])
    start, limit, delta = ((content_of(value) or (None,))[0] for value in op.operands)
    if start is None or limit is None or not isinstance(delta, int):
        return Type(dtype, [fresh()])
    span = limit - start if delta > 0 else start - limit
    if is_nonnegative(span):
        return Type(dtype, [(span + abs(delta) - 1) // abs(delta)])
    return Type(dtype, [derived("range", span, abs(delta))])


@infers("Reshape")
def reshape(op: Op) -> Type:
    x, dims, unknown = op[0], list[Dim](), []
    target = entries(op[1], "the new shape")
    for axis, entry in enumerate(target):
        if entry == 0 and not op.attrs["allowzero"]:
            entry = x.shape[axis_of(axis, x.rank)]
        if entry is None or (isinstance(entry, int) and entry < 0):
            unknown.append(axis)
            entry = 1
        dims.append(entry)
    total, rest = product(x.shape), product(dims)
    if isinstance(total, int) and isinstance(rest, int):
        fits = (total % rest if rest else total) == 0 if unknown else total == rest
        if not fits:
            raise ShapeError(f"the shape {list(x.shape)} cannot be reshaped to {list(target)}")
    for axis in unknown:
        dims[axis] = total // rest if len(unknown) == 1 and rest != 0 else fresh()
    return Type(x.dtype, dims)


@infers("Flatten")
def flatten(op: Op) -> Type:
    x, axis = op[0], op.attrs["axis"]
    axis = op.attrs["axis"] = axis + x.rank if axis < 0 else axis
    return Type(x.dtype, (product(x.shape[:axis]), product(x.shape[axis:])))


@infers("Squeeze")
def squeeze(op: Op) -> Type:
    x = op[0]
    axes = constant_axes(op, 1, x.rank)
    assert axes, "Squeeze is always given its axes"
    for axis in axes:
        same_size(x.shape[axis], 1, "the size of a squeezed axis and 1")
    return Type(x.dtype, [dim for axis, dim in enumerate(x.shape) if axis not in axes])


@infers("Unsqueeze")
def unsqueeze(op: Op) -> Type:
    dims = list(op[0].shape)
    for axis in sorted(constant_axes(op, 1, len(dims) + len(entries(op[1], "the axes"))) or ()):
        dims.insert(axis, 1)
    return Type(op[0].dtype, dims)


@infers("Transpose")
def transpose(op: Op) -> Type:
    x = op[0]
    perm = [axis_of(axis, x.rank) for axis in op.attrs.get("perm", reversed(range(x.rank)))]
    if sorted(perm) != list(range(x.rank)):
        raise ShapeError(f"{perm} is not an order of {x.rank} axes")
    op.attrs["perm"] = perm
    return Type(x.dtype, [x.shape[axis] for axis in perm])


@infers("Concat")
def concat(op: Op) -> Type:
    axis, dims = op.attrs["axis"], list(op[0].shape)
    for value in op.operands[1:]:
        same_size(len(dims), value.rank, "the ranks of joined tensors")
        for i, dim in enumerate(value.shape):
            if i == axis:
                dims[i] = dims[i] + dim
            elif dim != dims[i]:
                dims[i] = same_size(dims[i], dim, "the sizes of joined tensors")
    return Type(op[0].dtype, dims)


@infers("Split")
def split(op: Op) -> list[Type]:
    x, axis, given = op[0], op.attrs["axis"], op.optional(1)
    if given is not None:
        parts = given.as_ints() or sizes(given, "the sections")
        same_size(sum(parts, start=0), x.shape[axis], "the sum of the sections and the axis")
    else:
        count = op.attrs["num_outputs"]
        # Always an even split: only those have a form in every opset.
        parts = [x.shape[axis] // count] * count
        same_size(parts[0] * count, x.shape[axis], "the sum of equal parts and the axis")
    return [Type(x.dtype, with_dim(x.shape, axis, part)) for part in parts]


def sliced(start: int, end: int, step: int, length: int) -> range:
    """The positions that Slice takes. Unlike Python, it clamps a backward start to 0."""
    first, last, _ = slice(start, end, step).indices(length)
    return range(max(first, 0) if length else first, last, step)


def _slice_length(dim: Dim, start: Dim | None, end: Dim | None, step: Dim | None) -> Dim:
    if start is None or end is None or not isinstance(step, int):
        return fresh()
    if step == 0:
        raise ShapeError("the step of a slice is 0")
    if isinstance(dim, int) and isinstance(start, int) and isinstance(end, int):
        return len(sliced(start, end, step, dim))
    if step > 0:
        if isinstance(end, int) and end >= _BEYOND_ANY_AXIS:
            end = dim
        if is_nonnegative(start) and at_most(start, end) and at_most(end, dim):
            return (end - start + step - 1) // step
    elif start == -1 and isinstance(end, int) and end <= -_BEYOND_ANY_AXIS:
        return (dim - step - 1) // -step
    return derived("slice", dim, start, end, step)


@infers("Slice")
def slice_(op: Op) -> Type:
    x, dims = op[0], list(op[0].shape)
    starts, ends = entries(op[1], "the starts"), entries(op[2], "the ends")
    given = op.optional(4)
    steps = entries(given, "the steps") if given else (1,) * len(starts)
    axes = constant_axes(op, 3, x.rank) or range(len(starts))
    for axis, start, end, step in zip(axes, starts, ends, steps, strict=True):
        dims[axis] = _slice_length(dims[axis], start, end, step)
    return Type(x.dtype, dims)


@infers("Expand")
def expand(op: Op) -> Type:
    return Type(op[0].dtype, broadcast(op[0].shape, tuple(sizes(op[1]))))


@infers("Tile")
def tile(op: Op) -> Type:
    repeats = sizes(op[1], "the repeats")
    return Type(op[0].dtype, [dim * n for dim, n in zip(op[0].shape, repeats, strict=True)])


@infers("Pad")
def pad(op: Op) -> Type:
    x, dims = op[0], list(op[0].shape)
    axes = constant_axes(op, 3, x.rank) or range(x.rank)
    pads = content_of(op[1]) or (None,) * (2 * len(axes))
    for axis, before, after in zip(axes, pads[: len(axes)], pads[len(axes) :], strict=True):
        dims[axis] = fresh() if before is None or after is None else dims[axis] + before + after
    return Type(x.dtype, dims)


@infers("Gather")
def gather(op: Op) -> Type:
    shape, axis = op[0].shape, op.attrs["axis"]
    return Type(op[0].dtype, (*shape[:axis], *op[1].shape, *shape[axis + 1 :]))


@infers("GatherElements")
def gather_elements(op: Op) -> Type:
    return Type(op[0].dtype, op[1].shape)


@infers("GatherND")
def gather_nd(op: Op) -> Type:
    *outer, depth = op[1].shape
    if not isinstance(depth, int):
        raise ShapeError("the last size of the index is not known, so neither is the result's rank")
    return Type(op[0].dtype, (*outer, *op[0].shape[op.attrs["batch_dims"] + depth :]))


def _selection(op: Op) -> Shape:
    axis = op.attrs.get("axis")
    return (fresh(),) if axis is None else with_dim(op[0].shape, axis, fresh())


@infers("Compress")
def compress(op: Op) -> Type:
    return Type(op[0].dtype, _selection(op))


@infers("Unique")
def unique(op: Op) -> list[Type]:
    x, axis, shape = op[0], op.attrs.get("axis"), _selection(op)
    each = Type(I64, [shape[axis or 0]])
    inverse = Type(I64, [product(x.shape) if axis is None else x.shape[axis]])
    return [Type(x.dtype, shape), each, inverse, each]


@infers("NonZero")
def non_zero(op: Op) -> Type:
    return Type(I64, (op[0].rank, fresh()))


@infers("OneHot")
def one_hot(op: Op) -> Type:
    dims = list(op[0].shape)
    axis = op.attrs["axis"] = axis_of(op.attrs["axis"], len(dims) + 1)
    dims.insert(axis, sizes(op[1], "the depth")[0])
    return Type(op[2].dtype, dims)


def _common_element(types: list[Type]) -> ArrayType:
    columns = zip(*(type.shape for type in types), strict=True)
    return ArrayType(
        types[0].dtype, [dims[0] if len(set(dims)) == 1 else fresh() for dims in columns]
    )


def _any_element(sequence: Type) -> list[Dim]:
    # A symbolic size of a sequence may differ between its elements.
    return [dim if isinstance(dim, int) else fresh() for dim in sequence.shape]


@infers("SequenceEmpty")
def sequence_empty(op: Op) -> Type:
    """The caller sets the elements' shape, which nothing here shows."""
    return ArrayType(op.attrs.get("dtype", F32), ())


@infers("SequenceConstruct")
def sequence_construct(op: Op) -> Type:
    return _common_element([value.type for value in op.operands])


@infers("SequenceInsert")
def sequence_insert(op: Op) -> Type:
    operands = op.operands[1:2] if op[0].made_by("SequenceEmpty") else op.operands[:2]
    return _common_element([value.type for value in operands])


@infers("SequenceErase")
def sequence_erase(op: Op) -> Type:
    return op[0].type


@infers("SequenceAt")
def sequence_at(op: Op) -> Type:
    return Type(op[0].dtype, _any_element(op[0].type))


@infers("ConcatFromSequence")
def concat_from_sequence(op: Op) -> Type:
    dims, new = _any_element(op[0].type), op.attrs["new_axis"]
    axis = op.attrs["axis"] = axis_of(op.attrs["axis"], len(dims) + new)
    return Type(op[0].dtype, (*dims[:axis], fresh(), *dims[axis + 1 - new :]))


@infers("SplitToSequence")
def split_to_sequence(op: Op) -> Type:
    x, axis = op[0], op.attrs["axis"]
    kept: Shape = (fresh(),) if op.optional(1) else (1,) * op.attrs["keepdims"]
    return ArrayType(x.dtype, (*x.shape[:axis], *kept, *x.shape[axis + 1 :]))
