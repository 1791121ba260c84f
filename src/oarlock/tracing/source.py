"""Finding the syntax tree of a function."""

from __future__ import annotations

import ast
import linecache
import warnings
from functools import lru_cache
from types import CodeType, FunctionType
from typing import NamedTuple


class Definition(NamedTuple):
    node: ast.FunctionDef | ast.Lambda
    owner: str  # the class around it, by whose name Python mangles `__private`


def definition_of(function: FunctionType) -> Definition | None:
    """None if there is no source, or if it is not certain which definition is the function's."""
    code = function.__code__
    linecache.checkcache(code.co_filename)
    text = "".join(linecache.getlines(code.co_filename, function.__globals__))
    found = [
        each for each in _definitions(text).get(code.co_firstlineno, ()) if _is(each.node, code)
    ]
    # Of lambdas within one another, the outer ones hold the inner one's code too.
    if len(found) > 1 and hasattr(code, "co_positions"):
        spans = [span for span in code.co_positions() if span[2] or span[3]]
        found = [each for each in found if all(_holds(each.node, span) for span in spans)][-1:]
    return found[0] if len(found) == 1 else None


@lru_cache(32)
def _definitions(text: str) -> dict[int, list[Definition]]:
    """By their first line, outer ones first."""
    found: dict[int, list[Definition]] = {}
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python gave them when it read the file
            pending: list[tuple[ast.AST, str]] = [(ast.parse(text), "")]
    except (SyntaxError, ValueError):
        return found
    for node, owner in pending:
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            first = [*getattr(node, "decorator_list", ()), node][0]
            found.setdefault(first.lineno, []).append(Definition(node, owner))
        owner = node.name if isinstance(node, ast.ClassDef) else owner
        pending += [(child, owner) for child in ast.iter_child_nodes(node)]
    return found


def _is(node: ast.FunctionDef | ast.Lambda, code: CodeType) -> bool:
    names = tuple(each.arg for each in [*node.args.posonlyargs, *node.args.args])
    is_named = getattr(node, "name", "<lambda>") == code.co_name
    return is_named and names == code.co_varnames[: code.co_argcount]


def _holds(node: ast.AST, span: tuple[int | None, ...]) -> bool:
    line, last_line, column, last_column = (each or 0 for each in span)
    body = getattr(node, "body", None)
    if not isinstance(body, ast.expr):
        return False
    end = body.end_lineno or 0, body.end_col_offset or 0
    return (body.lineno, body.col_offset) <= (line, column) and (last_line, last_column) <= end
