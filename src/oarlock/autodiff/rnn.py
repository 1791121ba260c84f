"""The gradient of recurrent layers: each sequence is run again, and then undone step by step."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.loops import Step, loop
from oarlock.autodiff.registry import Grads, gradient
from oarlock.autodiff.sweep import or_zeros, sweep
from oarlock.ir import Value


class Cell(NamedTuple):
    """One direction of one layer."""

    mode: str
    matrices: Sequence[Value]  # for the input, and for the state
    biases: Sequence[Value]  # the same, or none
    initial: Sequence[Value]
    lengths: Value | None
    is_reversed: bool

    def inputs(self, b: RuleBuilder, x: Value) -> Value:
        return b.plus(b.matmul(x, self.matrices[0], transpose_y=True), *self.biases[:1])

    def times(self, b: RuleBuilder, count: Value, done: Value, undoes: bool) -> Value:
        return b.sub(b.sub(count, 1), done) if self.is_reversed != undoes else done

    def step(
        self, b: RuleBuilder, time: Value, given: Value, state: Sequence[Value]
    ) -> list[Value]:
        """The output and the next state. Past a sequence's end, zeros and the same state."""
        own = b.plus(b.matmul(state[0], self.matrices[1], transpose_y=True), *self.biases[1:])
        if self.mode == "LSTM":
            write, keep, news, show = b.members(b.split_with_num(b.plus(given, own), 1, num=4))
            memory = b.plus(b.mul(b.sigmoid(keep), state[1]), b.mul(b.sigmoid(write), b.tanh(news)))
            new = [b.mul(b.sigmoid(show), b.tanh(memory)), memory]
        elif self.mode == "GRU":
            left, right = (b.members(b.split_with_num(each, 1, num=3)) for each in (given, own))
            reset, update = (b.sigmoid(b.plus(*pair)) for pair in zip(left[:2], right))
            news = b.tanh(b.plus(left[2], b.mul(reset, right[2])))
            new = [b.lerp(news, state[0], update)]
        else:
            new = [(b.relu if self.mode == "RNN_RELU" else b.tanh)(b.plus(given, own))]
        if self.lengths is None:
            return [new[0], *new]
        runs = b.to(b.with_axes(b.gt(self.lengths, time), [1]), given.dtype)
        return [b.mul(new[0], runs), *(b.lerp(*pair, runs) for pair in zip(state, new))]


class Run:
    """A cell's way through sequences [time, batch, feature]."""

    def __init__(self, b: RuleBuilder, cell: Cell, x: Value) -> None:
        self.b, self.cell, self.x = b, cell, x
        self.count, self.inputs = b.dim(x, 0), cell.inputs(b, x)

        def forwards(done: Value, state: list[Value]) -> Step:
            time = cell.times(b, self.count, done, False)
            out, *new = cell.step(b, time, b.gather(self.inputs, time, 0), state)
            return Step(self._goes_on(done), new, [out, *state])

        _, outputs, *self.states = self._loop(cell.initial, forwards)
        self.out = self._in_order(outputs, False)

    def _goes_on(self, done: Value) -> Value:
        return self.b.gt(self.count, self.b.plus(done, 1))

    def _loop(self, initial: Sequence[Value], step: Callable[..., Step]) -> list[Any]:
        b, types = self.b, [value.type for value in initial]
        _, last, arrays = loop(b, b.gt(self.count, 0), initial, step, types)
        return [last, *(b.array_to_tensor(array, use_stack=True)[0] for array in arrays)]

    def _in_order(self, steps: Value, undoes: bool) -> Value:
        return self.b.flip(steps, axis=[0]) if self.cell.is_reversed != undoes else steps

    def undo(self, out_grad: Value, last_grads: Sequence[Value]) -> tuple[Value, Cell]:
        """The gradient of the input, and a cell of gradients."""
        b, cell = self.b, self.cell
        weights = [cell.matrices[1], *cell.biases[1:]]
        held = len(last_grads)

        def backwards(done: Value, grads: list[Value]) -> Step:
            time, turn = cell.times(b, self.count, done, True), b.sub(b.sub(self.count, 1), done)
            state = [b.gather(each, turn, 0) for each in self.states]
            given = b.gather(self.inputs, time, 0)
            seeds = zip(cell.step(b, time, given, state), [b.gather(out_grad, time, 0), *grads])
            wrt = [given, *state, *weights]
            of_given, *found = or_zeros(b, sweep(b, list(seeds), wrt), wrt)
            sums = map(b.add, grads[held:], found[held:])
            return Step(self._goes_on(done), [*found[:held], *sums], [of_given])

        last, steps = self._loop([*last_grads, *map(b.zeros_like, weights)], backwards)
        wrt = [self.x, cell.matrices[0], *cell.biases[:1]]
        seeds = [(self.inputs, self._in_order(steps, True))]
        dx, matrix, *bias = or_zeros(b, sweep(b, seeds, wrt), wrt)
        biases = [*bias, *last[held + 1 :]]
        return dx, cell._replace(matrices=[matrix, last[held]], biases=biases, initial=last[:held])


@gradient("rnn")
def rnn(
    b: RuleBuilder,
    x: Value,
    pre_state: list[Value],
    weight_list: list[Value],
    sequence_length: Value | None,
    out_grad: Value,
    state_grad: list[Value] | None = None,
    *,
    is_bidirec: bool,
    num_layers: int,
    mode: str,
) -> Grads:
    ways = 1 + is_bidirec
    weights = [b.assign(weight) for weight in weight_list]  # cells may share one
    matrices, biases = weights[: 2 * ways * num_layers], weights[2 * ways * num_layers :]
    runs: list[Run] = []
    for layer in range(num_layers):
        for way in range(ways):
            own = slice(2 * len(runs), 2 * len(runs) + 2)
            initial = [b.pick(state, 0, layer * ways + way) for state in pre_state]
            cell = Cell(mode, matrices[own], biases[own], initial, sequence_length, way == 1)
            runs.append(Run(b, cell, x))
        x = b.concat([run.out for run in runs[-ways:]], 2)

    finals, cells = or_zeros(b, state_grad, pre_state), {}
    for layer in reversed(range(num_layers)):
        shares = []
        for place, grad in enumerate(
            b.members(b.split_with_num(out_grad, 2, num=ways)), layer * ways
        ):
            share, cells[place] = runs[place].undo(
                grad, [b.pick(each, 0, place) for each in finals]
            )
            shares.append(share)
        out_grad = b.plus(*shares)
    grads = [cells[place] for place in range(len(runs))]
    return (
        out_grad,
        [b.stack(states) for states in zip(*(cell.initial for cell in grads))],
        [*chain(*(cell.matrices for cell in grads), *(cell.biases for cell in grads))],
    )
