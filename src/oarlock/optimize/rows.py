"""Batches of sequences as matrices, the form in which ONNX Runtime's dense layers are fastest."""

from __future__ import annotations

from typing import Any

from oarlock.ir import F32, Dim, Graph, Op, Type, Value
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.dims import product
from oarlock.ir.rewrite import require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.kinds import ELEMENTWISE, NORMALIZING, RESHAPING
from oarlock.optimize.norms import reduces_last_axis
from oarlock.optimize.projections import bias_added_by, is_projection
from oarlock.optimize.sizes import reshaped
from oarlock.optimize.weights import typed_op

_PLAIN_GEMM = {"alpha": 1.0, "beta": 1.0, "transA": 0, "transB": 0}


def compute_on_rows(graph: Graph) -> None:
    """Give each token a row from one dense layer to the next, so that Gemm can add the bias.

    Before:  Relu(MatMul(x: f32[n, t, 8], w) + c)
    After:   Reshape(Relu(Gemm(Reshape(x, [-1, 8]), w, c)), [n, t, 4])
    """
    rows = _Rows(OnnxBuilder(graph.body))
    for op in graph.body.walk():
        rows.visit(op)
    rows.restore_shapes()
    remove_dead_ops(graph.body)


def _columns(value: Value) -> int:
    """The last size of a batch of sequences; 0 if it is not known, or for anything else."""
    return size if value.rank > 2 and isinstance(size := value.shape[-1], int) else 0


def _splits_into_heads(projected: Value) -> bool:
    """OpenCV 5 fuses attention from such a projection on, and then refuses a matrix as input."""
    reshapes = [user.out for user in projected.users if user.name == "Reshape"]
    heads = [value for value in reshapes if value.rank > projected.rank]
    return any(user.name == "Transpose" for value in heads for user in value.users)


class _Rows:
    def __init__(self, b: OnnxBuilder) -> None:
        self.b = b
        # For a value of the graph: the matrix that replaces it, and a tensor that has its sizes.
        self.matrices: dict[Value, tuple[Value, Value]] = {}
        self.replaced: set[Op] = set()

    def visit(self, op: Op) -> None:
        if is_projection(op):
            self.project(op)
        elif (op.name in ELEMENTWISE or op.name in NORMALIZING) and op not in self.replaced:
            self.follow(op)
        elif reduces_last_axis(op) and op[0] in self.matrices:
            # Or a norm that the runtime would fuse is cut in two.
            inputs = [op[0], self.b.const([-1])]
            self.replace(op, op.name, inputs, op.attrs, {op[0]: _columns(op[0])})

    def project(self, op: Op) -> None:
        x, out, user = op[0], op.out, op.out.only_user
        depth = op[1].shape[0]
        if x.dtype is not F32 or not _columns(out) or not (isinstance(depth, int) and depth):
            return
        bias = bias_added_by(user, out) if user and user.block is op.block else None
        if _splits_into_heads(user.out if user and bias else out):
            return
        if user and bias:
            self.replaced.add(op)
            self.replace(user, "Gemm", [x, op[1], bias], _PLAIN_GEMM, {x: depth})
        elif x in self.matrices:
            self.replace(op, "MatMul", op.operands, {}, {x: depth})

    def follow(self, op: Op) -> None:
        out, operands, attrs = op.out, op.operands, op.attrs
        if self.matrices.keys().isdisjoint(operands) or not _columns(out):
            return
        if op.name in NORMALIZING:
            if attrs["axis"] != out.rank - 1:
                return
            attrs = attrs | {"axis": 1}
        columns = {x: _columns(x) for x in operands if x.rank > 1}
        is_plain = len(op.outputs) == 1 and len(operands) == len(op.inputs)
        if is_plain and all(n and x.shape[:-1] == out.shape[:-1] for x, n in columns.items()):
            self.replace(op, op.name, operands, attrs, columns)

    def replace(
        self,
        op: Op,
        name: str,
        inputs: list[Value],
        attrs: dict[str, Any],
        columns: dict[Value, int],
    ) -> None:
        """By an op on matrices. `columns` has the inputs that become one."""
        self.b.before, self.b.origin = op, op.origin
        likes = [self.matrices[x][1] for x in columns if x in self.matrices] or list(columns)
        type = Type(op.out.dtype, (product(op.out.shape[:-1]), op.out.shape[-1]))
        inputs = [
            self.matrix(x, (type.shape[0], columns[x])) if x in columns else x for x in inputs
        ]
        self.matrices[op.out] = typed_op(self.b, name, inputs, dict(attrs), type), likes[0]
        self.replaced.add(op)

    def matrix(self, x: Value, shape: tuple[Dim, int]) -> Value:
        while x not in self.matrices and (reshape := x.made_by(*RESHAPING)):
            x = reshape[0]
        x = self.matrices[x][0] if x in self.matrices else x
        if x.shape == shape:
            return x
        inputs = [x, self.b.const([-1, shape[1]])]
        return typed_op(self.b, "Reshape", inputs, {"allowzero": 0}, Type(x.dtype, shape))

    def restore_shapes(self) -> None:
        """Serve the ops that stay as they are. Later values first, since `like` may be replaced."""
        b = self.b
        for value, (matrix, like) in reversed(self.matrices.items()):
            assert value.op is not None
            b.before, b.origin = value.op, value.op.origin
            for user in list(value.users):
                if user.name in RESHAPING and (new := reshaped(b, matrix, user.out.shape, like)):
                    user.out.replace_uses(new)
                    self.replaced.add(user)
            if not self.replaced.issuperset(value.users):
                new = reshaped(b, matrix, value.shape, like)
                assert new is not None
                new.name = value.name
                value.replace_uses(new)


@rewrites("Add")
def add_by_sum(b: OnnxBuilder, op: Op) -> Value:
    """Keep ONNX Runtime from fusing into SkipLayerNormalization, which is five times slower.

    Before:  LayerNormalization(Add(x, y), w)
    After:   LayerNormalization(Sum(x, y), w)
    """
    require(any(user.name == "LayerNormalization" for user in op.out.users), "no norm follows")
    require(op.out.dtype is F32 and op[0].rank == op[1].rank == 3, "it would not be fused")
    return typed_op(b, "Sum", op.operands, {}, op.out.type)
