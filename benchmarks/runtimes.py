"""Opens a model in an inference runtime, as a function from a feed to its outputs."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks.corpus import Feed

Runner = Callable[[Feed], list[np.ndarray]]


def open_onnxruntime(files: list[Path], threads: int) -> Runner:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    session = onnxruntime.InferenceSession(str(files[0]), options, ["CPUExecutionProvider"])
    inputs = {arg.name for arg in session.get_inputs()}
    outputs = [arg.name for arg in session.get_outputs() if not arg.name.endswith(".next")]
    return lambda feed: session.run(outputs, {k: v for k, v in feed.items() if k in inputs})


def open_openvino(files: list[Path], threads: int) -> Runner:
    # Importing OpenVINO's converter, which is not needed, would send usage statistics.
    sys.modules.setdefault("openvino.tools.ovc", None)
    import openvino

    # Left alone, OpenVINO computes in bfloat16 on processors that have it.
    settings = {"INFERENCE_NUM_THREADS": threads, "INFERENCE_PRECISION_HINT": "f32"}
    model = openvino.Core().compile_model(str(files[0]), "CPU", settings)
    inputs = {name for port in model.inputs for name in port.names}
    return lambda feed: list(model({k: v for k, v in feed.items() if k in inputs}).to_tuple())


def open_opencv(files: list[Path], threads: int) -> Runner:
    import cv2
    import onnx

    cv2.setNumThreads(threads)
    net = cv2.dnn.readNetFromONNX(str(files[0]))
    graph = onnx.load(files[0], load_external_data=False).graph
    inputs, outputs = {each.name for each in graph.input}, [each.name for each in graph.output]

    def run(feed: Feed) -> list[np.ndarray]:
        for name in inputs & feed.keys():
            net.setInput(feed[name], name)
        return list(net.forward(outputs))

    return run


def open_paddle(files: list[Path], threads: int) -> Runner:
    """Paddle's own inference engine with oneDNN, on the model before conversion."""
    from paddle import inference

    config = inference.Config(str(files[0]), str(files[1]) if len(files) > 1 else "")
    config.disable_gpu()
    config.enable_mkldnn()
    config.set_cpu_math_library_num_threads(threads)
    config.disable_glog_info()
    predictor = inference.create_predictor(config)

    def run(feed: Feed) -> list[np.ndarray]:
        for name in predictor.get_input_names():
            predictor.get_input_handle(name).copy_from_cpu(feed[name])
        predictor.run()
        outputs = map(predictor.get_output_handle, predictor.get_output_names())
        return [output.copy_to_cpu() for output in outputs]

    return run


EXTRA_RUNTIMES = {"openvino": open_openvino, "opencv": open_opencv, "paddle": open_paddle}
RUNTIMES = {"onnxruntime": open_onnxruntime, **EXTRA_RUNTIMES}
