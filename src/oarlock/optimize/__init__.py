"""onnx to onnx: rewrites that make the model faster and leave its results as they are."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from oarlock.ir import Graph, Op
from oarlock.ir.rewrite import Observer, Rule, apply_rules
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize import (
    activations,
    attention,
    channels,
    constants,
    denormals,
    duplicates,
    folds,
    gates,
    layouts,
    masks,
    merges,
    no_ops,
    norms,
    projections,
    quantized,
    reductions,
    regions,
    rows,
    scales,
    sizes,
    subpixel,
    transposes,
    unread,
    upsampling,
    winograd,
)

# Rules that are applied together until none matches, or a function of the whole graph, which may
# list the ops that it changed.
Pass: TypeAlias = "list[Rule] | Callable[[Graph], list[Op] | None]"


def passes(target: str, fp16: bool = False) -> list[Pass]:
    """Every pass, in order."""
    simplify = [
        constants.fold_constants,
        no_ops.drop_copy,
        no_ops.drop_neutral_operand,
        no_ops.drop_idle_movement,
        sizes.reshape_by_constants,
        masks.broadcast_afterwards,
        masks.merge_casts,
        masks.drop_negation,
        masks.mask_by_product,
        reductions.add_instead_of_stacking,
        layouts.merge_transposes,
        layouts.merge_reshapes,
    ]

    def for_onnxruntime(*rules: Rule) -> list[Rule]:
        return list(rules) if target == "onnxruntime" else []

    return [
        # First, so that the rules below see who really shares a value.
        regions.simplify_regions,
        sizes.share_sizes,
        duplicates.merge_duplicates,
        simplify,
        [layouts.squeeze_afterwards, layouts.merge_reshapes],
        [
            quantized.dequantize_operands,
            quantized.fold_into_conv_steps,
            quantized.fold_into_matmul_steps,
        ],
        for_onnxruntime(
            quantized.scale_codes_by_conv, quantized.keep_product_integer, quantized.quantize_bias
        ),
        for_onnxruntime(quantized.clip_unsigned_codes),
        for_onnxruntime(quantized.unsign_weight_codes),
        [norms.recognise_layer_norm, norms.fold_into_layer_norm, attention.drop_key_bias],
        unread.skip_unread_tokens,
        [
            layouts.merge_moves,
            layouts.reshape_instead,
            layouts.merge_reshapes,
            projections.look_up_one_hot,
            projections.merge_consecutive_projections,
        ],
        # Folds leave convolutions bare, which is how all later rules look for them. A scale
        # between two convolutions goes into the first, where padding is no obstacle.
        [
            activations.recognise_hard_swish,
            folds.fold_crop_into_padding,
            folds.fold_into_conv_output,
            folds.fold_into_matmul,
            folds.fold_into_conv_input,
            merges.merge_parallel_convs,
            merges.merge_consecutive_convs,
            scales.factor_out_gate,
        ],
        [
            upsampling.mix_before_resizing,
            *for_onnxruntime(
                upsampling.resize_by_scales,
                upsampling.convolve_before_doubling,
                gates.pool_before_widening,
                gates.gate_filters_of_pyramid,
                subpixel.transpose_by_subpixels,
                subpixel.activate_before_spreading,
                subpixel.mix_before_spreading,
            ),
        ],
        # Spellings come last: they hide the patterns that the rules above match.
        for_onnxruntime(
            scales.scale_by_batch_norm, subpixel.spread_by_transposes, activations.softmax_by_planes
        ),
        channels.pad_channels if target == "onnxruntime" else [],
        for_onnxruntime(
            transposes.transpose_image_first,
            transposes.transpose_image_last,
            transposes.gather_rows,
        ),
        rows.compute_on_rows if target == "onnxruntime" else [],
        for_onnxruntime(rows.add_by_sum),
        # After the folds, whose small factors make denormals too.
        denormals.flush_denormals,
        # These leave arithmetic on weights to the runtime, so no constant folding may follow.
        for_onnxruntime(quantized.unpack_float_weight),
        # Its larger rounding errors are harmless only in float32.
        [] if fp16 else for_onnxruntime(winograd.convolve_four_rows_at_once),
        sizes.share_sizes,
        duplicates.merge_duplicates,
        regions.simplify_regions,
    ]


def optimize(
    graph: Graph, target: str, observer: Observer | None = None, fp16: bool = False
) -> None:
    builder = OnnxBuilder(graph.body)
    for step in passes(target, fp16):
        if callable(step):
            for op in step(graph) or ():
                if observer:
                    observer(step.__name__, op, None)
        elif step:
            apply_rules(graph, step, builder, observer)
