"""Decides whether outputs are Paddle's, and whether a file's declared types are true."""

import numpy as np
import onnx


def assert_same_outputs(got, want, *, tol=1e-4, compare="values"):
    """`compare` is "values", "rows" (in any order), "shape", or a function of both lists."""
    assert len(got) == len(want), f"{len(got)} outputs, Paddle gives {len(want)}"
    for position, (ours, theirs) in enumerate(zip(got, want)):
        where = f"output {position}"
        assert ours.dtype == theirs.dtype, f"{where} is {ours.dtype}, Paddle gives {theirs.dtype}"
        assert ours.shape == theirs.shape, f"{where} is {ours.shape}, Paddle gives {theirs.shape}"
        if not callable(compare):
            same = _COMPARISONS[compare](ours, theirs, tol)
            assert same, f"{where} differs:\n{_show(ours)}\nPaddle gives:\n{_show(theirs)}"
    if callable(compare):
        verdict = compare(got, want)
        assert verdict is None or verdict, "the test's own comparison failed"


def assert_declared_types_hold(graph, arrays):
    """Check the inputs and outputs of `graph` against `arrays`, their values by name."""
    symbols = {}
    for declared in [*graph.input, *graph.output]:
        if declared.name not in arrays:
            continue
        array, tensor = arrays[declared.name], declared.type.tensor_type
        lie = (
            f"declared {onnx.helper.printable_value_info(declared)}, "
            f"but it is {array.dtype}{list(array.shape)}"
        )
        assert onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type) == array.dtype, lie
        assert len(tensor.shape.dim) == array.ndim, lie
        for dim, size in zip(tensor.shape.dim, array.shape):
            if dim.HasField("dim_value"):
                assert dim.dim_value == size, lie
            elif dim.dim_param:
                known = symbols.setdefault(dim.dim_param, size)
                assert known == size, f"{lie}, and {dim.dim_param} is {known} elsewhere"


def _closeness(want, tol):
    """A float may be off by `tol` times the sum of its own size and the output's RMS."""
    if want.dtype.kind not in "fc":
        return np.equal
    wide = np.result_type(want.dtype, np.float64)
    finite = np.abs(want[np.isfinite(want)].astype(wide))
    rms = np.hypot.reduce(finite / np.sqrt(finite.size)) if finite.size else 0.0
    slack = tol * rms + 1e-6 if tol else 0.0
    return lambda a, b: np.isclose(a.astype(wide), b.astype(wide), tol, slack, equal_nan=True)


def _same_values(got, want, tol):
    return _closeness(want, tol)(got, want).all()


def _same_rows(got, want, tol):
    if want.size == 0:
        return True
    close = _closeness(want, tol)
    width = want.shape[-1] if want.ndim >= 2 else 1
    unmatched = got.reshape(-1, width)
    for row in want.reshape(-1, width):
        matches = np.flatnonzero(close(unmatched, row).all(axis=1))
        if matches.size == 0:
            return False
        unmatched = np.delete(unmatched, matches[0], axis=0)
    return True


def _show(array):
    return np.array2string(array, threshold=120, precision=6)


_COMPARISONS = {"values": _same_values, "rows": _same_rows, "shape": lambda got, want, tol: True}
