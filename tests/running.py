"""Running onnx-dialect graphs in ONNX Runtime, for tests of the stages that make them."""

import io

import numpy as np
import onnxruntime

from oarlock.emit.writer import write_model
from oarlock.ir import Block, Graph, Type, Value
from oarlock.ir.dims import fresh
from oarlock.ir.dtypes import dtype_of
from oarlock.ir.verifier import verify
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets import fit_opset
from oarlock.pipeline import checked_model


def build(function, arrays, *, dynamic=False):
    """The graph of `function(b, *values)`. If `dynamic`, only vectors keep their sizes."""
    args = [
        Value(
            Type(dtype_of(a), [fresh() if dynamic and a.ndim > 1 else n for n in a.shape]), f"x{i}"
        )
        for i, a in enumerate(arrays)
    ]
    body = Block(args)
    results = function(OnnxBuilder(body), *args)
    body.results = [results] if isinstance(results, Value) else results
    return Graph(body, [f"y{i}" for i in range(len(body.results))])


def model_bytes(graph, opset):
    verify(graph)
    graph, opset = fit_opset(graph.clone(), opset, may_raise=False)
    verify(graph)
    file = io.BytesIO()
    write_model(checked_model(graph, opset), file)
    return file.getvalue()


def run(graph, arrays, opset=23):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(model_bytes(graph, opset), options)
    return session.run(None, {v.name: np.asarray(a) for v, a in zip(graph.inputs, arrays)})
