"""Paddle2ONNX's Python functions."""

from __future__ import annotations

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from oarlock.emit.writer import fits_one_file, write_model
from oarlock.errors import OutputError, UsageError
from oarlock.formats.files import PathLike
from oarlock.ir import Graph
from oarlock.options import Options
from oarlock.pipeline import checked_model, compile_graph, convert_graph, read_graph

TARGET_OF_BACKEND = {
    "onnxruntime": "onnxruntime",
    "tensorrt": "tensorrt",
    "rknn": "rknn",
    "others": "generic",
}
# What dygraph2onnx takes for paddle.jit.save, and its own spellings of settings.
_SAVE_CONFIGS = frozenset(
    "clip_extra combine_params input_names_after_prune output_spec skip_forward with_hook".split()
)
_SETTING_OF_CONFIG = {
    "enable_auto_update_opset": "auto_upgrade_opset",
    "enable_dist_prim_all": "dist_prim_all",
    "enable_optimization": "enable_optimize",
    "enable_verbose": "verbose",
}


class Settings(NamedTuple):
    """The arguments of Paddle2ONNX 2's `export` that follow its three files, in its order."""

    opset_version: int | None = None
    auto_upgrade_opset: bool = True
    dist_prim_all: bool = False  # no effect: no op has to be decomposed first
    verbose: bool = False
    enable_onnx_checker: bool = True  # no effect: every model is checked
    enable_experimental_op: bool = True  # no effect: no op is experimental
    enable_optimize: bool = True
    custom_op_info: Mapping[str, str] | None = None
    deploy_backend: str = "onnxruntime"
    calibration_file: PathLike | None = None
    external_file: PathLike | None = None
    export_fp16_model: bool = False
    optimize_tool: str | None = None  # no effect: the optimiser is built in

    def options_for(self, graph: Graph) -> Options:
        """Refuses the settings that ask for a file of a kind that oarlock does not write."""
        backend = self.deploy_backend.lower()
        if backend not in TARGET_OF_BACKEND:
            raise UsageError(
                f"{self.deploy_backend!r} is not a deploy_backend",
                cure=f"one of {', '.join(TARGET_OF_BACKEND)}",
            )
        if self.custom_op_info:
            raise UsageError(
                "custom ops are not written: oarlock writes standard ONNX only",
                cure="leave them out, or cut the model with `oarlock convert --inputs/--outputs`",
            )
        wants_ranges = backend == "others" or (backend == "tensorrt" and self.calibration_file)
        if wants_ranges and any("quantize" in op.name for op in graph.body.walk()):
            raise UsageError(
                "no file of quantization ranges is written: they stay in the model, as"
                " QuantizeLinear and DequantizeLinear ops",
                cure="use the deploy_backend onnxruntime, or tensorrt with no calibration file",
            )
        return Options(
            opset=self.opset_version,
            may_raise_opset=self.auto_upgrade_opset,
            optimize=self.enable_optimize,
            target=TARGET_OF_BACKEND[backend],
            fp16=self.export_fp16_model,
            data_name=Path(self.external_file).name if self.external_file else None,
        )


def export(
    model_filename: PathLike | None = None,
    params_filename: PathLike | None = None,
    save_file: PathLike | None = None,
    opset_version: int | None = None,
    auto_upgrade_opset: bool = True,
    *later: Any,
    model_file: PathLike | None = None,
    params_file: PathLike | None = None,
    **settings: Any,
) -> bytes | None:
    """Convert a saved model, given the arguments of any Paddle2ONNX; see `Settings`.

    Without `save_file`, returns the ONNX file's bytes. Version 1.0 says `model_file` and
    `params_file`.
    """
    if (model := model_filename or model_file) is None:
        raise TypeError("export() needs model_filename")
    # Version 1 has no dist_prim_all, so its custom_op_info stands where version 2 has a bool.
    if len(later) > 4 and not isinstance(later[4], int):
        later = (False, *later)
    chosen = Settings(opset_version, auto_upgrade_opset, *later, **settings)
    return _write(read_graph(model, params_filename or params_file), save_file, chosen)


def c_paddle_to_onnx(
    model_file: PathLike,
    params_file: PathLike | None = None,
    save_file: PathLike | None = None,
    opset_version: int | None = None,
    auto_upgrade_opset: bool = True,
    *later: Any,
    **settings: Any,
) -> bytes | None:
    """`export`, as version 1.0 had it: without `dist_prim_all` and `custom_op_info`."""
    names = [name for name in Settings._fields[3:] if name != "custom_op_info"]
    chosen = Settings(opset_version, auto_upgrade_opset, **dict(zip(names, later)), **settings)
    return _write(read_graph(model_file, params_file), save_file, chosen)


def dygraph2onnx(
    layer: Any,
    save_file: PathLike,
    input_spec: Any = None,
    opset_version: int | None = None,
    **configs: Any,
) -> None:
    """Convert a paddle.nn.Layer. `configs` are those of paddle.jit.save, and `Settings`."""
    from oarlock.live import read_live

    for_saving = {name: configs.pop(name) for name in _SAVE_CONFIGS & configs.keys()}
    settings = {_SETTING_OF_CONFIG.get(name, name): value for name, value in configs.items()}
    chosen = Settings(opset_version, **settings)
    _write(read_live(layer, input_spec, **for_saving), save_file, chosen)


def _write(graph: Graph, save_file: PathLike | None, settings: Settings) -> bytes | None:
    options = settings.options_for(graph)
    if save_file is not None:
        summary = convert_graph(graph, Path(save_file), options)
        if settings.verbose:
            from oarlock.cli.report import show_summary

            show_summary(summary)
        return None
    model = checked_model(*compile_graph(graph, options))
    if not fits_one_file(model):
        raise OutputError("a model over 2 GB cannot be returned as bytes", cure="give save_file")
    write_model(model, file := io.BytesIO())
    return file.getvalue()
