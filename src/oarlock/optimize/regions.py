"""Simplifying If and Loop."""

from __future__ import annotations

from oarlock.ir import BOOL, Block, Graph, Op, Type, Value
from oarlock.ir.dims import product, static
from oarlock.ir.liveness import remove_dead_values
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.duplicates import RANDOM_OPS

_NEVER_FAIL = frozenset(
    """Abs Cast Ceil Cos Erf Exp Floor Gelu HardSigmoid HardSwish Identity LeakyRelu Log Neg Not
    Reciprocal ReduceSum Relu Shape Sigmoid Sin Size Slice Sqrt Tanh Transpose Unsqueeze""".split()
)
_BROADCASTING = frozenset(
    "Add And Div Equal Greater GreaterOrEqual Less LessOrEqual Max Min Mul Or Pow Sub Where".split()
)
# With fixed sizes, type inference has checked all that can go wrong in these.
_FAIL_BY_SIZE = frozenset("Conv Gemm LayerNormalization ReduceMean Softmax Split Squeeze".split())


def simplify_regions(graph: Graph) -> None:
    """Drop branches that cannot be taken, and take out of loops what no step changes.

    Before:  Loop(n, h) { Add(h, Exp(x)) }
    After:   e = Exp(x); Loop(n, h) { Add(h, e) }
    """
    if _simplify(graph.body):
        remove_dead_values(graph.body)


def _simplify(block: Block) -> bool:
    found = [op for op in block.ops if op.regions]
    for op in found:
        for region in op.regions:
            _simplify(region)
        if op.name == "If":
            _simplify_branch(op)
        elif op.name == "Loop":
            _simplify_loop(op)
    return bool(found)


def _simplify_branch(op: Op) -> None:
    if (known := op[0].as_number()) is None:
        for output, then, otherwise in zip(op.outputs, *(region.results for region in op.regions)):
            if then is otherwise:
                output.replace_uses(then)
            elif _is_flag(then, op) and _is_flag(otherwise, op) and not op[0].rank:
                output.replace_uses(_chosen(op, then, otherwise))
        return
    taken = op.regions[0 if known else 1]
    for inner in taken.ops:
        inner.insert_before(op)
    for output, result in zip(op.outputs, taken.results):
        output.replace_uses(result)
    op.erase()


def _is_flag(value: Value, branch: Op) -> bool:
    """Whether a branch hands on a truth value that it does not compute."""
    return value.type == Type(BOOL, ()) and (
        value.op is None or value.op.block not in branch.regions
    )


def _chosen(branch: Op, then: Value, otherwise: Value) -> Value:
    """By logic, which takes a runtime a tenth of the time of entering a branch."""
    assert branch.block is not None
    b, condition = OnnxBuilder(branch.block), branch[0]
    b.before, b.origin = branch, branch.origin
    if (known := then.as_number()) is not None:
        return b.Or(condition, otherwise) if known else b.And(b.Not(condition), otherwise)
    if (known := otherwise.as_number()) is not None:
        return b.Or(b.Not(condition), then) if known else b.And(condition, then)
    return b.Or(b.And(condition, then), b.And(b.Not(condition), otherwise))


def _simplify_loop(loop: Op) -> None:
    (body,) = loop.regions
    count, condition = loop.optional(0), loop.optional(1)
    steps = 1 if count is None else count.as_int()
    goes = 1 if condition is None else condition.as_number()
    never_runs = goes == 0 or (steps is not None and steps <= 0)
    for start, arg, end, output in zip(
        loop.inputs[2:], body.args[2:], body.results[1:], loop.outputs
    ):
        if start is not None and (end is arg or never_runs):
            output.replace_uses(start)
        if start is not None and end is arg and start.type.is_tensor:
            arg.replace_uses(start)
    always_runs = bool(goes) and steps is not None and steps > 0
    inside = set(body.args)
    for op in body.ops:
        is_movable = not op.regions and op.name not in RANDOM_OPS and op.out.type.is_tensor
        # A loop of no steps must not start to fail on what its body would have done.
        if is_movable and inside.isdisjoint(op.inputs) and (always_runs or _cannot_fail(op)):
            op.insert_before(loop)
        else:
            inside.update(op.outputs)


def _cannot_fail(op: Op) -> bool:
    name, operands = op.name, op.operands
    if name == "Slice" and op.optional(4) is not None and op[4].data is None:
        return False
    if name in _NEVER_FAIL:
        return True
    if name in _BROADCASTING:
        divides_safely = name != "Div" or op.out.dtype.is_float or bool(op[1].as_number())
        return divides_safely and all(_broadcasts(value, op.out) for value in operands)
    if name == "MatMul":
        return op[1].rank == 2 and op[0].shape[-1] == op[1].shape[0]
    if name == "Reshape":
        is_fixed = static(op[0].shape) is not None and op[1].data is not None
        return is_fixed and product(op[0].shape) == product(op.out.shape)
    if name == "Concat":
        axis = op.attrs["axis"]
        return len({(v.shape[:axis], v.shape[axis + 1 :]) for v in operands}) == 1
    if name == "Gather":
        size, indices = op[0].shape[op.attrs["axis"]], op[1].as_ints()
        return (
            isinstance(size, int)
            and indices is not None
            and all(-size <= i < size for i in indices)
        )
    return name in _FAIL_BY_SIZE and all(static(value.shape) is not None for value in operands)


def _broadcasts(value: Value, result: Value) -> bool:
    return all(dim in (1, its) for dim, its in zip(value.shape[::-1], result.shape[::-1]))
