"""Paddle as the oracle: builds, saves and runs programs.

Call `record` and `run` in a child process only. Paddle aborts on bad programs, and a process
that has run an executor cannot be forked again.
"""

import os
import re
import sys
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.random  # once, and not in each fork

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import paddle

paddle.disable_signal_handler()

PIR = not paddle.__version__.startswith("2.")
LEGACY = not PIR

_parameter_values = {}
_save_options = {}


@dataclass
class Recording:
    """A saved model, with what Paddle computes from that file for each feed."""

    path: Path
    shapes: list
    ops: set
    feeds: list
    outputs: list


def input_name(position):
    return f"x{position}"


def raw_op(name, *args):
    """A PIR op with no public API. `args` are in the order of Paddle's `api.h`."""
    return getattr(paddle._C_ops, name)(*args)


def legacy_op(op_type, inputs, attrs=None, outputs=None):
    """A legacy op from its raw slots; returns its results in the order of `outputs`.

    `inputs` maps a slot to a variable, a list of them or None. `outputs` maps a slot to a dtype
    or a list of dtypes; the default is one "Out" of the first input's dtype.
    """
    inputs = {slot: value for slot, value in inputs.items() if value is not None}
    outputs = outputs or {"Out": paddle.utils.flatten(list(inputs.values()))[0].dtype}
    helper = paddle.base.layer_helper.LayerHelper(op_type)
    variable = helper.create_variable_for_type_inference
    results = {
        slot: [variable(each) for each in dtype] if isinstance(dtype, list) else variable(dtype)
        for slot, dtype in outputs.items()
    }
    helper.append_op(type=op_type, inputs=inputs, outputs=results, attrs=attrs or {})
    values = tuple(results.values())
    return values[0] if len(values) == 1 else values


def parameter(array):
    """A weight with the given value, saved in the parameter file. Not for `to_static`."""
    # Paddle's Assign initializer knows few dtypes, so the value goes into the scope instead.
    zeros = paddle.nn.initializer.Constant(0)
    weight = paddle.create_parameter(list(array.shape), array.dtype.name, default_initializer=zeros)
    _parameter_values[weight.name] = array
    return weight


def save_with(**options):
    """Pass options to `save_inference_model`, such as those that keep what training needs."""
    _save_options.update(options)


def record(function, arrange, samples, shapes, prefix, to_static):
    """Save `function(*arrange(inputs))`, then load the file and run it on each sample."""
    paddle.seed(0)
    np.random.seed(0)
    _parameter_values.clear()
    specs = [
        paddle.static.InputSpec(shape, array.dtype.name, input_name(position))
        for position, (shape, array) in enumerate(zip(shapes, samples[0]))
    ]
    eager = [_run_eagerly(function, arrange, each) for each in samples] if to_static else []
    (_save_traced if to_static else _save_static)(function, arrange, specs, str(prefix))
    feeds = [{input_name(i): array for i, array in enumerate(sample)} for sample in samples]
    path = prefix.with_suffix(".json" if PIR else ".pdmodel")
    outputs = run(prefix, feeds)
    # Paddle mistranslates or misruns some Python, such as appends in nested loops.
    for wanted, given in zip(eager, outputs):
        for want, got in zip(wanted, given, strict=True):
            np.testing.assert_allclose(got, want, 1e-3, 1e-4, err_msg="Paddle contradicts itself")
    return Recording(path, shapes, _op_names(path), feeds, outputs)


def _run_eagerly(function, arrange, arrays):
    results = function(*arrange(map(paddle.to_tensor, arrays)))
    return [np.array(result) for result in paddle.utils.flatten(results)]


def run(prefix, feeds):
    """The outputs of a saved model for each feed, each from freshly loaded parameters."""
    paddle.enable_static()
    results = []
    for feed in feeds:
        executor = paddle.static.Executor(paddle.CPUPlace())
        program, names, fetches = paddle.static.load_inference_model(str(prefix), executor)
        # Paddle may share a feed's memory, and in-place ops would then write to it.
        given = {name: feed[name].copy() for name in names}
        outputs = executor.run(program, given, fetches, return_numpy=False)  # they may have LoD
        results.append([np.array(output) for output in outputs])
    return results


def _save_static(function, arrange, specs, prefix):
    paddle.enable_static()
    main, startup = paddle.static.Program(), paddle.static.Program()
    with paddle.static.program_guard(main, startup):
        inputs = [paddle.static.data(spec.name, list(spec.shape), spec.dtype) for spec in specs]
        results = paddle.utils.flatten(function(*arrange(inputs)))
        outputs = [_kept_as_output(value) for value in results if value is not None]
        executor = paddle.static.Executor(paddle.CPUPlace())
        if startup.global_block().ops:
            executor.run(startup)
        for name, array in _parameter_values.items():
            paddle.static.global_scope().var(name).get_tensor().set(array, paddle.CPUPlace())
        used = [value for value in inputs if _is_used(value, outputs, main)]
        paddle.static.save_inference_model(
            prefix, used, outputs, executor, program=main, **_save_options
        )


def _is_used(value, outputs, program):
    """Paddle refuses to save a model with an input that nothing reads."""
    if PIR:
        return not value.use_empty() or any(value.is_same(output) for output in outputs)
    read = {name for block in program.blocks for op in block.ops for name in op.input_arg_names}
    return value.name in read | {output.name for output in outputs}


def _kept_as_output(value):
    # Paddle 3 drops a final scale by 1 when it saves, even one with a bias.
    if PIR and value.get_defining_op().name() == "pd_op.scale":
        return paddle.assign(value)
    return value


def _save_traced(function, arrange, specs, prefix):
    os.environ["HOME"] = str(Path(prefix).parent)  # to_static leaves its rewritten source there
    traced = paddle.jit.to_static(function, input_spec=list(arrange(specs)), full_graph=True)
    if LEGACY:  # it mistakes an append to a list that has been indexed for a write to a view
        paddle.base.framework.check_if_to_static_diff_with_dygraph = lambda *_: None
    paddle.jit.save(traced, prefix)


def _op_names(path):
    if PIR:
        return set(re.findall(r'"#":\s*"\w+\.(?![at]_)(\w+)"', path.read_text(encoding="utf-8")))
    program = paddle.base.core.ProgramDesc(path.read_bytes())
    blocks = map(program.block, range(program.num_blocks()))
    return {block.op(index).type() for block in blocks for index in range(block.op_size())}


if __name__ == "__main__":  # PREFIX FEED.npz OUTPUTS.npz, for a caller with another Paddle
    np.savez(sys.argv[3], *run(sys.argv[1], [dict(np.load(sys.argv[2]))])[0])
