"""OpenCV's DNN module, as releases 5.1 and 4.14 were seen to behave."""

from __future__ import annotations

from oarlock.deploy.targets import arithmetic, layers, movement, vectors
from oarlock.deploy.targets.gaps import (
    ANY_OP,
    LARGE_INTEGERS,
    Gap,
    Release,
    Target,
    computed_operand,
    replaced,
)
from oarlock.ir import BOOL, F64, I64, Op
from oarlock.ir.dims import static
from oarlock.opsets.compose import bits, layout, math, spatial
from oarlock.optimize import no_ops

_REDUCTIONS = "ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum"


def _steps_by_scale(resize: Op) -> bool:
    """OpenCV 4 steps by the ratio of the sizes, which a scale may not be."""
    if resize.optional(3) or (scales := resize[2].array) is None:
        return False
    return any(
        size * float(scale) % 1 if isinstance(size, int) else scale % 1
        for size, scale in zip(resize[0].shape, scales)
    )


def _shrinks_to_start(resize: Op) -> bool:
    by_pytorch = resize.attrs["coordinate_transformation_mode"] == "pytorch_half_pixel"
    return by_pytorch and 1 in resize.out.shape[2:]


def _is_unusual_pad(op: Op) -> bool:
    pads = movement.pads_of(op)
    if any(min(pair) < 0 for pair in pads.values()):
        return True
    if op[0].dtype.is_integer and op.optional(2):
        return True
    of_image = op[0].rank == 4 and pads.keys() <= {2, 3}
    return op.attrs["mode"] == "wrap" or (op.attrs["mode"] != "constant" and not of_image)


def _runs_backwards(slice: Op) -> bool:
    steps = slice.optional(4)
    return steps is not None and min(steps.as_ints() or [1]) < 0


def _is_per_channel(prelu: Op) -> bool:
    x, slope = prelu.operands
    aligned = (1,) * (x.rank - slope.rank) + slope.shape
    return slope.data is not None and x.rank > 1 and set(aligned[:1] + aligned[2:]) == {1}


def _has_negative_threshold(nms: Op) -> bool:
    threshold = nms.optional(4)
    return threshold is not None and (threshold.as_number() or 0) < 0


def _has_wide_constant_indices(gather: Op) -> bool:
    """Arithmetic on an equal constant, which would be the same initializer, changes its shape."""
    return gather[1].data is not None and gather[1].dtype is I64


def _reduces_three_axes(op: Op) -> bool:
    axes = op.optional(1)
    return axes is not None and 2 < len(axes.as_ints() or ()) < op[0].rank


def _lists_every_axis(op: Op) -> bool:
    axes = op.optional(1)
    return axes is not None and axes.shape == (op[0].rank,)


def _filters_thin_image(conv: Op) -> bool:
    return layers.is_padded(conv) and conv[1].shape[1:] == (1, 3, 3) and 1 in conv[0].shape[2:]


def _stretches_doubles(op: Op) -> bool:
    """OpenCV 5 computes something else when it broadcasts float64 along the last axis."""
    columns = (x for x in op.operands if x.shape[-1:] == (1,) and set(x.shape) != {1})
    return op.out.dtype is F64 and any(x.shape != op.out.shape for x in columns)


def _sorts_nan(top_k: Op) -> bool:
    joined = top_k[0].made_by("Concat")
    parts = [value.array for value in joined.operands] if joined else []
    return any(part is not None and (part != part).any() for part in parts)


def _gives_nothing(op: Op) -> bool:
    return any(value.type.is_tensor and 0 in value.shape for value in op.outputs)


_BOTH = [
    Gap("MaxRoiPool RandomUniformLike"),
    Gap("LSTM", "with the lengths of sequences", lambda op: op.optional(4)),
    Gap("Resize", "of other than images", lambda op: op[0].rank != 4, layers.resize_by_gathering),
    Gap("Add", "of a bias with extra axes", layers.has_bias_of_high_rank, layers.align_bias),
    Gap(
        "ScatterElements",
        "of more updates than elements",
        movement.scatters_more_than_it_holds,
        movement.scatter_into_padded,
    ),
    # These load, and then overflow, or take a negative index for another.
    Gap("Softplus", "", arithmetic.may_overflow_softplus, arithmetic.spell_out_softplus),
    Gap("LogSoftmax", rewrite=arithmetic.spell_out_softmax),
    Gap("TopK", "of NaN", _sorts_nan),
    *replaced(movement.gather_from_rows),
]
_OPENCV_5 = [
    *_BOTH,
    Gap("Loop"),  # it runs some, and which ones cannot be foretold
    Gap("Add", "that broadcasts a residual", layers.broadcasts_residual, layers.subtract_negation),
    Gap("Sum", rewrite=arithmetic.spell_out_function),
    Gap("Equal", "of bools", lambda op: op[0].dtype is BOOL, arithmetic.count_truths),
    Gap("Add Div Max Min Mul Sub", "of float64", _stretches_doubles, movement.expand_operands),
    Gap("Softmax", "of float64", lambda op: op[0].dtype is F64, arithmetic.spell_out_softmax),
    Gap("Pad", "of over 5 axes", lambda op: op[0].rank > 5, movement.pad_axis_by_axis),
    Gap("NonMaxSuppression", "without a score threshold", _has_negative_threshold),
]
_OPENCV_4 = [
    *_BOTH,
    LARGE_INTEGERS,
    Gap("Compress DFT Det NonMaxSuppression NonZero RandomNormalLike RoiAlign Unique"),
    Gap("GRU If Loop RNN"),
    Gap(
        "Shape Size",
        "of free sizes",
        lambda op: static(op[0].shape) is None,
        due_to_free_sizes=True,
    ),
    computed_operand("Expand Pad Reshape Resize Slice Split Tile TopK", "sizes", 1, 2, 3, 4),
    computed_operand("ConstantOfShape Range", "sizes", 0, 1, 2),
    computed_operand("BatchNormalization ConvTranspose LSTM", "weights", 1, 2, 3, 4),
    *replaced(
        arithmetic.reduce_by_sum,
        arithmetic.spell_out_log_sum_exp,
        bits.compose_bitwise,
        layout.compose_triangle,
        math.compose_is_inf,
        math.compose_is_nan,
        math.compose_rms_norm,
        spatial.compose_affine_grid,
        spatial.compose_grid_sample,
    ),
    # Ahead of the rewrites below, whose results would not be recognised once reshaped.
    Gap(vectors.ELEMENTWISE, "of a vector", vectors.takes_vector, vectors.apply_to_rows),
    Gap(vectors.ALONG_AXIS, "of a vector", vectors.takes_vector, vectors.apply_along_rows),
    Gap("CumSum Slice", "of a vector", vectors.takes_vector, vectors.slice_row),
    Gap(
        f"ArgMax ArgMin {_REDUCTIONS}",
        "to a vector",
        vectors.reduces_to_vector,
        vectors.reduce_to_row,
    ),
    Gap("Expand", "of a vector", vectors.takes_vector, vectors.expand_row),
    Gap("Gather", "with a vector", vectors.gathers_with_vector, vectors.gather_matrices),
    Gap(
        "MatMul", "of a vector", lambda op: 1 in (op[0].rank, op[1].rank), vectors.multiply_matrices
    ),
    Gap(vectors.RESHAPES, "of a vector", vectors.reshapes_again, vectors.reshape_once),
    Gap("Reshape Squeeze", "to a scalar", vectors.is_scalar_output, vectors.reduce_to_scalar),
    Gap("Reshape", "of a scalar", lambda op: not op[0].rank and op[0].data is None),
    Gap(ANY_OP, "of a vector", lambda op: op.name != "Reshape" and vectors.takes_vector(op)),
    # It holds every tensor as float32.
    Gap("And Or Xor", rewrite=arithmetic.count_truths),
    Gap("Where", "of a constant", lambda op: op[0].data, arithmetic.compare_for_mask),
    Gap("Cast", "that rounds", arithmetic.changes_values, arithmetic.round_before_cast),
    Gap("Div", "of integers", arithmetic.may_leave_fraction, arithmetic.drop_fraction),
    Gap("Clip", "of integers", lambda op: op[0].dtype.is_integer, math.compose_clip_of_other_types),
    computed_operand("Clip", "bounds", 1, 2)._replace(rewrite=math.compose_clip_to_tensors),
    Gap("MatMul", "that broadcasts weights", layers.broadcasts_weights, layers.repeat_weights),
    Gap(
        "Unsqueeze",
        "of several axes",
        lambda op: op.out.rank > op[0].rank + 1,
        movement.unsqueeze_one_by_one,
    ),
    Gap("Gather", "by shared indices", _has_wide_constant_indices, movement.narrow_indices),
    Gap(_REDUCTIONS, "over three axes", _reduces_three_axes, arithmetic.reduce_in_two_steps),
    Gap(_REDUCTIONS, "that lists every axis", _lists_every_axis, arithmetic.reduce_without_axes),
    Gap("Conv", "by channel, of one row", _filters_thin_image, layers.pad_before_window),
    Gap("Expand", "of some shapes", lambda op: op[1].data, movement.expand_by_tiling),
    Gap("Slice", "backwards", _runs_backwards, layout.compose_strided_slice),
    Gap(
        "Pad",
        "that crops, wraps, fills integers or mirrors more than an image",
        _is_unusual_pad,
        movement.pad_axis_by_axis,
    ),
    Gap("PRelu", "not by channel", lambda op: not _is_per_channel(op), arithmetic.spell_out_prelu),
    Gap("Resize", "in cubic mode", layers.is_cubic, layers.resize_by_gathering),
    Gap("Resize", "by a fraction", _steps_by_scale, layers.resize_by_gathering),
    Gap("Resize", "to one pixel", _shrinks_to_start, layers.resize_by_gathering),
    Gap("AveragePool", "that counts pads", layers.counts_pads, layers.pad_before_window),
    Gap("AveragePool ConvTranspose MaxPool", "with dilations", layers.is_dilated),
    Gap(
        "GlobalAveragePool GlobalMaxPool",
        "of a volume",
        lambda op: op[0].rank > 4,
        layers.pool_by_reducing,
    ),
    Gap(
        "AveragePool Conv ConvTranspose MaxPool",
        "along one axis",
        lambda op: op[0].rank == 3,
        layers.add_height,
    ),
    Gap("ConvTranspose", "of a volume", lambda op: op[0].rank > 4),
    Gap("ConvTranspose", "with uneven pads", layers.has_uneven_pads, layers.crop_after_spreading),
    Gap(ANY_OP, "of an empty tensor", _gives_nothing),
]

TARGET = Target(
    [
        Release("OpenCV 5", _OPENCV_5, has_float64=True),
        Release("OpenCV 4", _OPENCV_4, has_constant_outputs=False),
    ],
    tidying=[arithmetic.fold_every_constant, no_ops.drop_copy],
)
