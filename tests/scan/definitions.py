"""Converting and running one op that Paddle has no CPU kernel for, to compare with NumPy."""

import tempfile
from pathlib import Path

import onnxruntime

import oarlock
from oarlock.ir import Block, Graph, Type, Value
from oarlock.ir.dims import UNKNOWN
from oarlock.ir.dtypes import dtype_of
from oarlock.opdefs.generated.builder import PdBuilder
from tests.scan.harness import folder_to_keep


def run_op(name, inputs, *, results=1, opset=None, **attrs):
    """The first `results` of the op. Arrays become inputs; from rank 3, with a free axis 0."""
    body, feed, operands = Block(), {}, []
    for given in inputs:
        if hasattr(given, "ndim"):
            shape = [UNKNOWN, *given.shape[1:]] if given.ndim > 2 else given.shape
            body.args.append(Value(Type(dtype_of(given), shape), f"x{len(feed)}"))
            feed[body.args[-1].name] = given
        operands.append(body.args[-1] if hasattr(given, "ndim") else given)
    body.results = PdBuilder(body).call(name, operands, attrs)[:results]
    program = oarlock.Program(Graph(body, [f"y{i}" for i in range(results)]))
    if kept := folder_to_keep():
        program.save(kept / "model")
    with tempfile.TemporaryDirectory() as folder:
        oarlock.convert(program, path := Path(folder) / "model.onnx", opset=opset)
        session = onnxruntime.InferenceSession(path)
    return session.run(None, {each.name: feed[each.name] for each in session.get_inputs()})
