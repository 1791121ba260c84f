"""Recurrent layers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import I32, Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder

# The ONNX op, and which of Paddle's gates stands at each of its places. Paddle has input, forget,
# cell, output and reset, update, candidate; ONNX has i, o, f, c and z, r, h.
_MODES = {
    "LSTM": ("LSTM", (0, 3, 1, 2)),
    "GRU": ("GRU", (1, 0, 2)),
    "RNN_TANH": ("RNN", (0,)),
    "RNN_RELU": ("RNN", (0,)),
}
_UNIT_ACTIVATIONS = {0: "Identity", 1: "Sigmoid", 2: "Tanh", 3: "Relu"}


@lowers("rnn")
def rnn(
    b: OnnxBuilder,
    x: Value,
    pre_state: list[Value],
    weight_list: list[Value],
    sequence_length: Value | None,
    *,
    dropout_prob: float,
    is_bidirec: bool,
    hidden_size: int,
    num_layers: int,
    mode: str,
    is_test: bool,
) -> list[Any]:
    if mode not in _MODES:
        raise UnsupportedError(f"the mode {mode} is not known")
    if dropout_prob and num_layers > 1 and not is_test:
        raise UnsupportedError("it drops values at random", cure="call model.eval() before saving")
    (name, order), ways = _MODES[mode], 1 + is_bidirec
    # All matrices, then all biases; each cell has one for its input and one for its state.
    matrices, biases = weight_list[: 2 * ways * num_layers], weight_list[2 * ways * num_layers :]
    if len(matrices) != 2 * ways * num_layers or len(biases) not in (0, len(matrices)):
        raise ShapeError(f"{len(weight_list)} weights do not make {num_layers} layers")
    attrs: dict[str, Any] = {
        "hidden_size": hidden_size,
        "direction": "bidirectional" if is_bidirec else "forward",
        "linear_before_reset": 1,
    }
    if name == "RNN":
        attrs["activations"] = ["Relu" if mode == "RNN_RELU" else "Tanh"] * ways
    lengths = sequence_length and b.cast(sequence_length, I32)

    def gates(weights: Sequence[Value]) -> Value:
        """One cell's weights for each direction, in ONNX's order."""
        rows = [gate * hidden_size + row for gate in order for row in range(hidden_size)]
        return b.stack([b.Gather(w, rows) if len(order) > 1 else w for w in weights], 0)

    finals = []
    for layer in range(num_layers):
        cells = slice(2 * ways * layer, 2 * ways * (layer + 1))
        w, r, own = gates(matrices[cells][0::2]), gates(matrices[cells][1::2]), biases[cells]
        bias = b.Concat(gates(own[0::2]), gates(own[1::2]), axis=1) if own else None
        initial = [
            b.narrow(state, 0, ways * layer, ways * (layer + 1)) if num_layers > 1 else state
            for state in pre_state
        ]
        given = [None if _is_zeros(state) else part for state, part in zip(pre_state, initial)]
        y, *last = b.emit(name, [x, w, r, bias, lengths, *given], attrs)
        if lengths is not None:
            # A runtime gives zeros as the state of an empty sequence; Paddle leaves it as it was.
            is_empty = b.unsqueeze(b.Less(lengths, 1), [1])
            last = [b.Where(is_empty, old, new) if old else new for old, new in zip(given, last)]
        finals.append(last)
        if is_bidirec:
            both = b.Reshape(b.Transpose(y, perm=[0, 2, 1, 3]), [0, 0, 2 * hidden_size])
            x = b.declare(both, (*x.shape[:2], 2 * hidden_size))
        else:
            x = b.Squeeze(y, [1])

    def states() -> list[Value]:
        return [b.Concat(*each, axis=0) if num_layers > 1 else each[0] for each in zip(*finals)]

    return [x, None, states]


def _is_zeros(state: Value) -> bool:
    """Zeros are ONNX's default, and leaving them out leaves out the arithmetic of their shape."""
    filler = state.made_by("ConstantOfShape")
    data = filler.attrs["value"] if filler else state.data
    return data is not None and not data.array().any()


@lowers("gru_unit")
def gru_unit(
    b: OnnxBuilder,
    input: Value,
    hidden_prev: Value,
    weight: Value,
    bias: Value | None,
    *,
    activation: int,
    gate_activation: int,
    origin_mode: bool,
) -> list[Any]:
    size = weight.shape[0]
    if not isinstance(size, int) or not {activation, gate_activation} <= _UNIT_ACTIVATIONS.keys():
        raise UnsupportedError("its size or its activations are not known")
    x = input if bias is None else b.Add(input, b.Reshape(bias, [-1]))
    # The weight is two matrices one after the other in memory, not side by side.
    flat, cut = b.Reshape(weight, [-1]), 2 * size * size
    of_gates = b.Reshape(b.narrow(flat, 0, 0, cut), [size, 2 * size])
    of_candidate = b.Reshape(b.narrow(flat, 0, cut), [size, size])
    summed = b.Add(b.narrow(x, 1, 0, 2 * size), b.MatMul(hidden_prev, of_gates))
    (gates,) = b.emit(_UNIT_ACTIVATIONS[gate_activation], [summed], {})
    update, reset = b.narrow(gates, 1, 0, size), b.Mul(b.narrow(gates, 1, size), hidden_prev)
    summed = b.Add(b.narrow(x, 1, 2 * size), b.MatMul(reset, of_candidate))
    (candidate,) = b.emit(_UNIT_ACTIVATIONS[activation], [summed], {})
    base, target = (candidate, hidden_prev) if origin_mode else (hidden_prev, candidate)
    hidden = b.Add(base, b.Mul(update, b.Sub(target, base)))
    return [lambda: b.Concat(gates, candidate, axis=1), reset, hidden]
