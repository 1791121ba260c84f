"""A script that runs jobs in Paddle 2.6 or 3, for `references.Paddle`. It needs no oarlock.

Each line of its input is a job, and gets a line in reply. Arrays travel in .npz files.
"""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

Address = dict[str, Any]
_INPUTS = ("pd_op.data", "pd_op.feed")


class PirEditor:
    """Opens a loaded program, so that any of its values can be read or replaced."""

    def __init__(self, paddle: Any, program: Any) -> None:
        self.paddle, self.program, self.block = paddle, program, program.global_block()
        self.ops = list(self.block.ops)
        self.fetches = [op for op in self.ops if op.name() == "pd_op.fetch"]
        self.fetches.sort(key=lambda op: op.attrs()["col"])

    def _find(self, address: Address) -> Any:
        if "op" in address:
            return self.ops[address["op"]].result(address["result"])
        named = (op.result(0) for op in self.ops if op.name() in (*_INPUTS, "builtin.parameter"))
        return {value.name: value for value in named}[address["name"]]

    def want(self, address: Address, name: str) -> Any:
        """A copy, so that a later in-place write does not show."""
        if "output" in address:
            fetch = self.fetches[address["output"]]
            self.paddle.pir.set_insertion_point(fetch)
            return self.paddle.assign(fetch.operand_source(0))
        value = self._find(address)
        self.paddle.pir.set_insertion_point_after(value.get_defining_op())
        return self.paddle.assign(value)

    def give(self, address: Address, array: Any, name: str, copy: Any) -> str:
        """Returns the name to feed. `copy` is what `want` gave for this value, if anything."""
        value = self._find(address)
        if value.get_defining_op().name() in _INPUTS:
            return str(value.name)
        given = self.paddle.static.data(name, array.shape, array.dtype)
        value.replace_all_uses_with(given)
        if copy is not None:
            copy.get_defining_op().operand(0).set_source(value)
        return name

    def finish(self, fed: Collection[str], wanted: list[Any], prune: bool) -> set[str]:
        """Returns the names of the ops that will run."""
        from paddle.autograd.backward_utils import get_real_op_inputs

        for fetch in self.fetches:
            self.block.remove_op(fetch)
        self.paddle.pir.set_insertion_point_to_block_end(self.block)
        needed = {value.id for value in wanted}
        for op in self.block.ops[::-1] if prune else ():
            sources = [*op.operands_source(), *get_real_op_inputs(op)]
            operands = {value.id for value in sources if value.initialized()}
            is_used = needed & {value.id for value in op.results()}
            is_fed = op.name() in _INPUTS and op.attrs()["name"] in fed
            may_write = op.name().endswith("_") or op.name() in ("pd_op.if", "pd_op.while")
            if is_used or is_fed or (may_write and needed & operands):
                needed |= operands
            else:
                self.block.remove_op(op)
        names, blocks = set(), [self.block]
        while blocks:
            for op in blocks.pop().ops:
                names.add(op.name())
                blocks += op.blocks()
        return names


class LegacyEditor:
    """The same for a legacy program, whose variables can be written more than once."""

    def __init__(self, paddle: Any, program: Any) -> None:
        self.program, self.block = program, program.global_block()
        self.ops = list(self.block.ops)
        self.fetches = {op.attr("col"): op for op in self.ops if op.type == "fetch"}
        self.copies: list[tuple[int, str, str]] = []  # before which op, from, to

    def _find(self, address: Address) -> tuple[int, str | None]:
        """From which op on the value is there, and in which variable."""
        if "output" in address:
            return len(self.ops), self.fetches[address["output"]].input_arg_names[0]
        if "op" not in address:
            return 0, address["name"]
        written = self.ops[address["op"]].output_arg_names
        names = address["name"], address["name"].rpartition(".")[0]  # oarlock numbers the writes
        return address["op"] + 1, next((name for name in names if name in written), None)

    def want(self, address: Address, name: str) -> Any:
        position, variable = self._find(address)
        if variable is None:
            return None
        self.copies.append((position, variable, name))
        return self.block.create_var(name=name, dtype=self.block.var(variable).dtype).name

    def give(self, address: Address, array: Any, name: str, copy: Any) -> str:
        position, variable = self._find(address)
        if variable is None:
            raise LookupError(f"there is no variable for {address['name']}")
        self.block.create_var(name=name, dtype=array.dtype, shape=array.shape)
        self.copies.append((position, name, variable))
        return name

    def finish(self, fed: Collection[str], wanted: list[Any], prune: bool) -> set[str]:
        desc = self.block.desc
        for position, source, target in sorted(self.copies, key=lambda copy: copy[0])[::-1]:
            op = desc._insert_op(position)
            op.set_type("assign")
            op.set_input("X", [source])
            op.set_output("Out", [target])
        needed = set(wanted)
        for position in reversed(range(desc.op_size())):
            op = desc.op(position)
            reads, writes = set(op.input_arg_names()), set(op.output_arg_names())
            if op.type() in ("feed", "fetch") or (prune and not needed & writes):
                desc._remove_op(position, position + 1)
            else:
                needed = (needed - writes if reads & set(fed) else needed) | reads
        self.program = self.program.parse_from_string(self.program.desc.serialize_to_string())
        return {op.type for block in self.program.blocks for op in block.ops}


def run(paddle: Any, job: dict[str, Any], reply: dict[str, Any]) -> None:
    import numpy as np  # only now, so that a Python without Paddle can say so

    path = Path(job["program"])
    if not job["legacy"] and paddle.__version__.startswith(("1.", "2.")):
        raise ValueError("it is older than the model's format")
    executor = paddle.static.Executor(paddle.CPUPlace())
    program, _, _ = paddle.static.load_inference_model(
        str(path.parent), executor, model_filename=str(path), params_filename=job["params"]
    )
    with np.load(Path(job["folder"], "given.npz")) as given, paddle.static.program_guard(program):
        editor = (LegacyEditor if job["legacy"] else PirEditor)(paddle, program)
        copies = [editor.want(each, f"oarlock_wanted_{i}") for i, each in enumerate(job["wanted"])]
        copy_of = {each.get("name"): copy for each, copy in zip(job["wanted"], copies)}
        feed = {}
        for i, each in enumerate(job["given"]):
            array = given[str(i)]
            feed[editor.give(each, array, f"oarlock_given_{i}", copy_of.get(each["name"]))] = array
        wanted = {str(i): copy for i, copy in enumerate(copies) if copy is not None}
        names = editor.finish(feed, list(wanted.values()), job["prune"])
    if forbidden := names.intersection(job["forbidden"]):
        raise ValueError(f"it was not given the model, whose op {min(forbidden)} is unknown")
    reply["loaded"] = True
    for _ in range(job["calls"]):
        # Asked for arrays, Paddle refuses results that carry sequence lengths, as boxes do.
        tensors = executor.run(editor.program, feed, list(wanted.values()), return_numpy=False)
    arrays: dict[str, Any] = {key: np.array(tensor) for key, tensor in zip(wanted, tensors)}
    np.savez(Path(job["folder"], "wanted.npz"), **arrays)


def reason(error: Exception) -> str:
    """The line that says what is wrong, out of Paddle's call stacks."""
    lines = re.findall(r"(?m)^\s*((?:\w+Error:|\(\w+\)) .*)", str(error))
    return str(lines[-1] if lines else f"{type(error).__name__}: {error}").split("\n")[0][:300]


def main() -> None:
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Paddle prints, too
    for line in sys.stdin:
        reply: dict[str, Any] = {"version": "", "loaded": False, "error": None}
        try:
            import paddle

            reply["version"] = paddle.__version__
            paddle.disable_signal_handler()  # it can deadlock after a crash
            paddle.enable_static()
            with paddle.static.scope_guard(paddle.static.Scope()):
                run(paddle, json.loads(line), reply)
        except Exception as error:
            reply["error"] = reason(error)
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
