"""What an eager call costs beside a bare ONNX Runtime call, and how tracing time grows.

python -m benchmarks.library
"""

import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime

import oarlock
from oarlock import functional, ops

X = np.random.default_rng(0).normal(size=(4, 8)).astype("float32")
CALLS = {
    "ops.add(x, y)": (ops.add, [X, X], {}),
    "ops.cumsum(x, axis=1)": (ops.cumsum, [X], {"axis": 1}),
    "functional.relu(x)": (functional.relu, [X], {}),
    "functional.matmul(x, y)": (functional.matmul, [X, X.T.copy()], {}),
    "functional.mean(x, axis=[1])": (functional.mean, [X], {"axis": [1]}),
    "functional.layer_norm(x, [8])": (functional.layer_norm, [X], {"normalized_shape": [8]}),
}
STEPS = 1000


def best_seconds(functions, number, rounds):
    """CPU time for one call of each, taken in turns so that all meet the same noise."""
    times = [
        [timeit.timeit(each, timer=time.process_time, number=number) / number for each in functions]
        for _ in range(rounds)
    ]
    return [min(column) for column in zip(*times)]


def bare_call(function, arrays):
    """A call of a session that is already open, for the model of the same function."""
    program = oarlock.to_static(function, arrays)
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = 1
    with tempfile.TemporaryDirectory() as folder:
        oarlock.convert(program, path := Path(folder, "model.onnx"))
        session = onnxruntime.InferenceSession(path.read_bytes(), settings)
    return partial(session.run, None, dict(zip(program.input_names, arrays)))


def straight(x, steps):
    for _ in range(steps):
        x = functional.tanh(x + 1)
    return x


def branching(x, steps):
    for _ in range(steps // 10):
        if x.sum() > 0:
            x = x - 1
    return x


def main():
    print(f"{'call':32}{'eager':>10}{'bare':>10}{'ratio':>7}")
    for title, (function, arrays, options) in CALLS.items():
        calls = (
            partial(function, *arrays, **options),
            bare_call(partial(function, **options), arrays),
        )
        eager, bare = best_seconds(calls, number=2000, rounds=7)
        print(f"{title:32}{eager * 1e6:7.1f} µs{bare * 1e6:7.1f} µs{eager / bare:7.2f}")
    print(f"\n{'tracing':32}{'n':>10}{'10 n':>10}{'ratio':>7}")
    for function in (straight, branching):
        traces = [partial(oarlock.to_static, function, [X, n]) for n in (STEPS, 10 * STEPS)]
        title = f"{function.__name__}, n = {len(list(traces[0]().graph.body.walk()))} ops"
        small, large = best_seconds(traces, number=1, rounds=2)
        print(f"{title:32}{small:8.2f} s{large:8.2f} s{large / small:7.1f}")


if __name__ == "__main__":
    main()
