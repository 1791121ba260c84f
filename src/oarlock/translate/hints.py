"""Legacy attributes that any op may carry, outside its signature."""

from __future__ import annotations

from typing import Any

# Bookkeeping, and the choice of a device or kernel.
_IRRELEVANT = frozenset(
    """op_role op_role_var op_namescope op_device with_quant_attr use_cudnn use_mkldnn
    use_onednn mkldnn_data_type onednn_data_type use_quantizer exhaustive_search
    workspace_size_MB use_addto force_cpu place_type deterministic is_test
    force_fp32_output skip_quant quantization_type activation_bits weight_bits is_sparse
    is_distributed remote_prefetch trainer_id slot epmap table_names height_sections
    skip_eager_deletion_vars x_data_format y_data_format fuse_alpha fuse_beta
    fuse_brelu_threshold name""".split()
)
# Fusions by Paddle's own inference passes change the result unless they are off.
_NEUTRAL: dict[str, Any] = {
    "data_format": "AnyLayout",
    "Scale_weights": [1.0],
    **dict.fromkeys(["Scale_in", "Scale_in_eltwise", "Scale_out", "Scale_x", "Scale_y"], 1.0),
    **dict.fromkeys(["scale_out", "scale_x"], 1.0),
}


def is_hint(name: str, value: Any) -> bool:
    """Whether an attribute that no rule has read leaves the result as it is."""
    if name in _IRRELEVANT:
        return True
    if name.startswith(("fuse_", "fused_")):
        return not value
    if name.endswith("_threshold"):  # ranges that a quantizer observed
        return name == "out_threshold" or name.removesuffix("_threshold")[-1:].isdigit()
    return name in _NEUTRAL and value in (_NEUTRAL[name], [_NEUTRAL[name]])
