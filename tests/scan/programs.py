"""Drawing small Python programs with branches, loops, lists and item assignment."""

import importlib.util

from hypothesis import strategies as st

HEADER = """\
import paddle


def number(counter):  # a Python int when run eagerly
    return paddle.cast(paddle.zeros([], "int64") + counter, "float32")


def program(x, n):
    a = x * 1.0
    b = x + number(n)
    items = [x * 2.0]
"""
# Paddle 3 often aborts on a joined list, so the first ending reads every element instead.
ENDINGS = [
    ["for k in range(len(items)):", "    b = b * 0.9 + items[k]", "return a, b"],
    ["return a, b, paddle.stack(items)"],
    ["return a, b, paddle.concat(items, axis=1)"],
]
TENSORS = st.sampled_from(["a", "b"])
NUMBERS = st.sampled_from(["-0.5", "0.25", "0.75"])


def _expression(draw, counters):
    name, other, number = draw(TENSORS), draw(TENSORS), draw(NUMBERS)
    forms = [
        f"{name} * {number}",
        f"paddle.tanh({name}) + {other} * {number}",
        f"{name} - x",
        f"items[-1] * {number}",
        f"items[0] + {name}",
        *(f"{name} + number({counter})" for counter in counters),
    ]
    return draw(st.sampled_from(forms))


def _condition(draw, counters):
    forms = [
        f"{draw(TENSORS)}.mean() > {draw(NUMBERS)}",
        f"x[0, {draw(st.integers(0, 2))}] < 0",
        "n > 1",
        *(f"{counter} % 2 == {draw(st.integers(0, 1))}" for counter in counters),
    ]
    return draw(st.sampled_from(forms))


def _statement(draw, depth, counters):
    kinds = ["append", "append", "assign", "set item", "pop"]
    # Hypothesis favours the first choices.
    kinds = ["for", "while", "if", "if else", "for"] * (depth < 2) + kinds * (depth > 0)
    kinds += ["break", "continue"] * bool(counters)
    kind, counter = draw(st.sampled_from(kinds)), f"i{depth}"

    def block(*more):
        statements = (
            _statement(draw, depth + 1, [*counters, *more]) for _ in range(draw(st.integers(1, 3)))
        )
        return ["    " + line for statement in statements for line in statement]

    if kind == "assign":
        return [f"{draw(TENSORS)} = {_expression(draw, counters)}"]
    if kind == "append":
        return [f"items.append({_expression(draw, counters)})"]
    if kind == "set item":
        column = draw(st.sampled_from(["1", *(f"{each} % 3" for each in counters)]))
        name = draw(TENSORS)
        return [f"{name}[:, {column}] = {draw(NUMBERS)}", f"{name} = {name} * 1.0"]
    if kind == "pop":
        # Paddle declares a wrong rank for what it pops, and loses all but a last element.
        pop = draw(st.sampled_from(["a = a + items.pop().sum() * 0.25", "items.pop(0)"]))
        return [f"items.append({_expression(draw, counters)})", pop]
    if kind in ("break", "continue"):
        return [f"if {_condition(draw, counters)}:", f"    {kind}"]
    if kind == "for":
        return [f"for {counter} in range(n):", *block(counter)]
    if kind == "while":
        start = [f"{counter} = paddle.zeros([], 'int64')", f"while {counter} < n:"]
        return [*start, f"    {counter} = {counter} + {draw(st.integers(1, 2))}", *block(counter)]
    lines = [f"if {_condition(draw, counters)}:", *block()]
    return [*lines, "else:", *block()] if kind == "if else" else lines


@st.composite
def programs(draw):
    """The source of `program(x, n)`, for a float32 `x` of three columns and a 0-d int64 `n`."""
    body = [line for _ in range(draw(st.integers(1, 2))) for line in _statement(draw, 0, [])]
    ending = draw(st.sampled_from(ENDINGS))
    return HEADER + "".join(f"    {line}\n" for line in [*body, *ending])


def load_program(source, folder):
    """Dynamic-to-static reads a function's source, so that must be in a file."""
    path = folder / "drawn_program.py"
    path.write_text(source, encoding="utf-8")
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.program
