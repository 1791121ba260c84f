"""Random sequence models give the same results once optimised, empty batches too."""

import pytest

from oarlock.ir import BOOL, F32, I32, I64, Graph, Type, Value
from oarlock.ir.dims import fresh
from oarlock.opsets import lowest_that_fits
from oarlock.optimize import optimize
from tests.optimize.running import assert_same_results, seeded_inputs, session
from tests.optimize.test_properties import Network


class Sequences(Network):
    def tensor(self, *sizes, dtype=F32):
        self.block.args.append(Value(Type(dtype, sizes), f"x{len(self.block.args)}"))
        return self.block.args[-1]

    def tokens(self, width):
        return self.tensor(self.batch, self.pick(fresh("t"), 8), width)

    def dense(self, x, width):
        x = self.b.MatMul(x, self.noise(x.shape[-1], width))
        return self.b.Add(x, self.noise(width)) if self.pick(0, 1, 1) else x

    def size(self, x, axis):
        """By way of int32, as legacy programs have it."""
        return self.b.Gather(self.b.cast(self.b.Shape(x), self.pick(I32, I64)), axis)

    def norm(self, x):
        return self.b.LayerNormalization(x, self.noise(x.shape[-1]), self.noise(x.shape[-1]))


PATTERNS = []


def exercises(*rules):
    return lambda build: PATTERNS.append(pytest.param(build, rules, id=build.__name__))


@exercises("reshape_by_constants", "merge_transposes", "add_by_sum", "broadcast_afterwards")
def encoder(net, b):
    x = net.tokens(8)
    mask = net.tensor(*net.pick(x.shape[:2], (1, x.shape[1])), dtype=BOOL)
    x = net.norm(b.Add(x, b.Tanh(x)))
    for _ in range(net.pick(1, 2)):
        sizes = [net.size(x, 0), net.size(x, 1)]
        q, k, v = (
            b.transpose(b.reshape(net.dense(x, 8), [*sizes, 2, 4]), [0, 2, 1, 3]) for _ in "qkv"
        )
        scores = b.MatMul(q, b.transpose(k, [0, 1, 3, 2]))
        seen = b.Expand(b.unsqueeze(mask, [1, 2]), b.Shape(scores))
        weights = b.Softmax(b.Where(seen, scores, b.full_like(scores, -9)))
        mixed = b.reshape(b.transpose(b.MatMul(weights, v), [0, 2, 1, 3]), [*sizes, 8])
        x = net.norm(b.Add(x, net.dense(mixed, 8)))
        x = b.Add(x, net.dense(b.Relu(net.dense(x, 12)), 8))
    read = [
        lambda: x,
        lambda: b.Gather(x, net.pick(0, -1), axis=1),
        lambda: b.narrow(x, 1, *net.pick((0, 1), (1, 2), (-2,), (-2, -1))),
    ]
    return [net.pick(*read)() for _ in range(net.pick(1, 1, 2))]


@exercises("drop_key_bias", "recognise_layer_norm", "fold_into_layer_norm")
def written_out(net, b):
    x = net.dense(net.tokens(4), 8)
    centred = b.Sub(x, b.ReduceMean(x, [-1])) if net.pick(0, 1, 1) else x
    squares = net.pick(b.Pow(centred, 2), b.Mul(centred, centred))
    deviation = b.Sqrt(b.Add(b.ReduceMean(squares, [2]), 1e-3))
    x = net.pick(b.Div(centred, deviation), b.Mul(b.Div(1, deviation), centred))
    x = b.Add(b.Mul(x, net.noise(8)), net.pick(net.noise(8), 0.5))
    q, k = (b.Reshape(net.dense(x, 8), [0, 0, 2, 4]) for _ in "qk")
    scores = b.MatMul(b.transpose(q, [0, 2, 1, 3]), b.transpose(k, [0, 2, 3, 1]))
    scores = b.Add(b.Mul(scores, 0.1), net.tensor(x.shape[1]))
    return [b.Softmax(scores, axis=net.pick(3, 3, 2))]


@exercises("merge_moves", "merge_reshapes", "reshape_instead")
def moves(net, b):
    x, outputs = net.tensor(net.batch, 12, net.pick(6, fresh("t"))), []
    for _ in range(net.pick(3, 5, 8)):
        dims, axis = b.dims(x), net.rng.integers(x.rank)
        size = x.shape[axis]
        parts = [n for n in (1, 2, 3, 4) if n == 1 or (isinstance(size, int) and size % n == 0)]
        step = net.pick("transpose", "transpose", "split", "join")
        if step == "transpose":
            x = b.Transpose(x, perm=net.rng.permutation(x.rank).tolist())
        elif step == "split" or axis == 0:
            part = net.pick(*parts)
            x = b.reshape(x, [*dims[:axis], part, b.Div(dims[axis], part), *dims[axis + 1 :]])
        else:
            x = b.reshape(
                x, [*dims[: axis - 1], b.Mul(*dims[axis - 1 : axis + 1]), *dims[axis + 1 :]]
            )
        outputs += [b.Neg(x)] * net.pick(0, 0, 0, 0, 1)
    return [b.Relu(x), *outputs]


@exercises("transpose_image_first", "transpose_image_last", "gather_rows")
def image_tokens(net, b):
    image = net.conv(net.input(3, *net.pick((), (8, 9))), 4)
    n, _, h, w = b.dims(image)
    x = net.dense(b.transpose(b.reshape(image, [n, 4, b.Mul(h, w)]), [0, 2, 1]), 4)
    image = net.conv(b.reshape(b.transpose(x, [0, 2, 1]), [n, 4, h, w]), 3)
    columns = b.Div(b.arange(b.Mul(w, 2)), 2)
    return [b.Gather(image, columns, axis=3)]


@exercises("squeeze_afterwards", "add_instead_of_stacking")
def signals(net, b):
    x = net.tensor(net.batch, 4, fresh("t"))
    layers = [x]
    for _ in range(3):
        y = b.squeeze(net.conv(b.unsqueeze(layers[-1], [2]), 4, (1, 3)), [2])
        layers.append(b.Tanh(b.Add(net.affine(y), net.pick(x, net.noise(4, 1), 2.0))))
    axis = net.pick(0, 1, 3)
    reduce = net.pick(b.ReduceMean, b.ReduceSum)
    return [reduce(b.stack(layers, axis), [axis], keepdims=net.pick(0, 1))]


@exercises("merge_casts", "drop_negation", "mask_by_product")
def masks(net, b):
    x = net.tokens(3)
    flags = net.tensor(*net.pick(x.shape[1:], (3,), (net.batch, 1, 1)), dtype=BOOL)
    numbers = b.Sub(net.tensor(*x.shape, dtype=I64), [2, 0, -3])
    zeros = b.full_like(net.pick(x, flags), 0, F32)
    mask = b.cast(b.Add(b.cast(b.Not(flags), F32), zeros), BOOL)
    chosen = b.Where(b.Equal(mask, net.pick(True, False)), b.Add(x, zeros), b.Sub(zeros, 4))
    return [chosen, b.BitwiseAnd(numbers, b.cast(mask, I64)), b.Mul(zeros, 2)]


@exercises("look_up_one_hot", "merge_consecutive_projections")
def tables(net, b):
    dtype = net.pick(I32, I64)
    index = b.Add(net.tensor(net.batch, 4, dtype=dtype), [-2, 0, 3, 4])
    one_hot = b.cast(b.Equal(b.unsqueeze(index, [2]), b.arange(5, dtype)), F32)
    x = b.Relu(net.dense(one_hot, 8))
    return [net.dense(net.dense(x, net.pick(2, 8)), 6)]


@exercises()
def loops(net, b):
    x = net.tokens(4)
    outer = net.dense(x, 4)

    def step(index, state):
        flat = b.reshape(net.dense(outer, 4), [net.size(state, 0), net.size(x, 1), 2, 2])
        (inner,) = b.branch(
            b.Less(index, 1),
            lambda: [b.Add(net.dense(state, 4), outer)],
            lambda: [b.reshape(flat, b.Shape(state))],
        )
        return [b.Tanh(b.Add(inner, state))]

    return b.loop(step, [x], count=net.pick(0, 2, net.tensor(dtype=I64)))


def assert_same_for_no_batch(before, after):
    feed = {
        value.name: array[:0] if str(value.shape[:1]) == "(n,)" else array
        for value, array in zip(before.inputs, seeded_inputs(before, 1))
    }
    expected = session(before).run(None, feed)
    assert [y.shape for y in session(after).run(None, feed)] == [y.shape for y in expected]


@pytest.mark.parametrize(("build", "rules"), PATTERNS)
def test_results_are_kept(build, rules, request):
    applied = set()
    for seed in range(100 if request.config.getoption("deep") else 10):
        net = Sequences(seed)
        net.block.results = outputs = build(net, net.b)
        before = Graph(net.block, [f"y{i}" for i in range(len(outputs))], f"seed {seed}")
        after = before.clone()
        optimize(after, "onnxruntime", lambda rule, _, reason: reason or applied.add(rule))
        assert_same_results(before, after)
        assert_same_for_no_batch(before, after)
        assert lowest_that_fits(after) <= lowest_that_fits(before)
    assert applied >= set(rules)
