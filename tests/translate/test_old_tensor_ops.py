"""Shape and slicing ops in forms that no installable Paddle saves, against their definitions."""

import numpy as np
import pytest

from oarlock.formats.legacy_reader import TENSOR, LegacyBlock, LegacyOp, LegacyProgram, Variable
from oarlock.ir import Type
from oarlock.ir.dims import UNKNOWN
from oarlock.ir.dtypes import dtype_of
from oarlock.ir.parser import parse_graph
from oarlock.options import Options
from oarlock.pipeline import lower_graph
from oarlock.translate.older_pir import upgrade
from oarlock.translate.translator import translate
from tests.running import run

IMAGE = np.arange(2 * 4 * 4 * 6, dtype=np.float32).reshape(2, 4, 4, 6)
MATRIX, VECTOR = IMAGE[0, 0], IMAGE[0, 0, 1]
CORNER = MATRIX[:2, :3].copy()


def run_in_paddle_1_8(op_type, inputs, attrs, declared):
    """Each slot of `inputs` is also its variable's name. Only vectors keep their sizes."""
    types = {
        name: Type(dtype_of(array), [UNKNOWN if array.ndim > 1 else n for n in array.shape])
        for name, array in inputs.items()
    }
    types["Out"] = Type(dtype_of(declared), declared.shape)
    ops = [
        *(LegacyOp("feed", {}, {"Out": [name]}, {"col": col}) for col, name in enumerate(inputs)),
        LegacyOp(op_type, {name: [name] for name in inputs}, {"Out": ["Out"]}, attrs),
        LegacyOp("fetch", {"X": ["Out"]}, {}, {"col": 0}),
    ]
    variables = {name: Variable(name, TENSOR, type, False, 0) for name, type in types.items()}
    program = LegacyProgram("__model__", [LegacyBlock(-1, variables, ops)], 1_008_000, {}, {})
    return run(lower_graph(translate(program), Options()), inputs.values())[0]


def reorg(x, block):
    batch, channels, height, width = x.shape
    kept = channels // block**2
    out = np.zeros((batch, kept, height * block, width * block), x.dtype)
    for channel in range(channels):
        row, column = divmod(channel // kept, block)
        out[:, channel % kept, row::block, column::block] = x[:, channel]
    return out.reshape(batch, channels * block**2, height // block, width // block)


SECOND = {"axes": [0], "starts": [1], "ends": [2]}
BORDERS = [(0, 0), (0, 0), (1, 2), (3, 0)]
CASES = [
    ("reshape", {"X": IMAGE}, {"shape": [0, -1], "inplace": False}, IMAGE.reshape(2, -1)),
    ("transpose", {"X": MATRIX}, {"axis": [1, 0]}, MATRIX.T),
    ("flatten", {"X": IMAGE}, {"axis": 2}, IMAGE.reshape(8, 24)),
    ("unsqueeze", {"X": MATRIX}, {"axes": [1]}, MATRIX[:, None]),
    ("squeeze", {"X": MATRIX[:1]}, {"axes": [0]}, MATRIX[0]),
    ("squeeze2", {"X": MATRIX[:1, :1]}, {"axes": [0, 1]}, MATRIX[0, :1]),
    ("size", {"Input": MATRIX}, {}, np.array([24])),
    ("slice", {"Input": VECTOR}, {**SECOND, "decrease_axis": [0]}, VECTOR[1:2]),
    ("slice", {"Input": MATRIX[:, :1]}, {**SECOND, "decrease_axis": [0]}, MATRIX[1, :1]),
    (
        "strided_slice",
        {"Input": MATRIX},
        {**SECOND, "strides": [1], "decrease_axis": [0]},
        MATRIX[1],
    ),
    (
        "set_value",
        {"Input": CORNER},
        {**SECOND, "fp32_values": [7.0, 8.0, 9.0], "int32_values": [], "shape": [3], "dtype": 5},
        np.array([CORNER[0], [7, 8, 9]], np.float32),
    ),
    ("expand_as", {"X": CORNER, "target_tensor": MATRIX}, {}, np.tile(CORNER, (2, 2))),
    ("diag", {"Diagonal": VECTOR}, {}, np.diag(VECTOR)),
    ("space_to_depth", {"X": IMAGE}, {"blocksize": 2}, reorg(IMAGE, 2)),
    (
        "pad_constant_like",
        {"X": MATRIX, "Y": CORNER},
        {"pad_value": 1.5},
        np.pad(CORNER, [(0, 2), (0, 3)], constant_values=1.5),
    ),
    (
        "pad2d",
        {"X": IMAGE},
        {"paddings": [1, 2, 3, 0], "pad_value": 2.0},
        np.pad(IMAGE, BORDERS, constant_values=2),
    ),
    (
        "pad2d",
        {"X": IMAGE, "Paddings": np.array([1, 2, 3, 0], np.int32)},
        {"paddings": [0, 0, 0, 0], "mode": "edge"},
        np.pad(IMAGE, BORDERS, "edge"),
    ),
    (
        "pad2d",
        {"X": IMAGE},
        {"paddings": [1, 2, 3, 0], "mode": "reflect", "data_format": "NHWC"},
        np.pad(IMAGE, [*BORDERS[1:], (0, 0)], "reflect"),
    ),
]


@pytest.mark.parametrize(("op_type", "inputs", "attrs", "want"), CASES, ids=[c[0] for c in CASES])
def test_paddle_1_form(op_type, inputs, attrs, want):
    got = run_in_paddle_1_8(op_type, inputs, attrs, want)
    np.testing.assert_array_equal(got, want, strict=True)


BACKWARDS = """
graph backwards(%x: f32[?]) {
  %start = pd_op.full_int_array() {value = [3], dtype = i64, place = null} : i64[1]
  %end = pd_op.full_int_array() {value = [END], dtype = i64, place = null} : i64[1]
  %step = pd_op.full_int_array() {value = [-1], dtype = i64, place = null} : i64[1]
  %taken = pd_op.strided_slice(%x, %start, %end, %step) {axes = [0]} : f32[?]
  %factor = pd_op.full() {shape = [1], value = FACTOR, dtype = f32, place = null} : f32[1]
  %y = pd_op.scale(%taken, %factor) {bias = 0.0, bias_after_scale = true} : f32[?]
  return %y
}
"""


@pytest.mark.parametrize(
    ("version", "factor", "end", "want"),
    [
        (1, 1.0, -1, VECTOR[3::-1]),  # a beta, by its `scale` of 1
        (1, 1.0, -9, VECTOR[3:0:-1]),
        (1, 2.0, -9, VECTOR[3::-1] * 2),
        (2, 1.0, -1, VECTOR[:0]),
    ],
)
def test_backward_range_in_older_pir(version, factor, end, want):
    graph = parse_graph(BACKWARDS.replace("END", str(end)).replace("FACTOR", str(factor)))
    upgrade(graph, version)
    np.testing.assert_array_equal(run(lower_graph(graph, Options()), [VECTOR])[0], want)
