"""Reading the text that the printer writes.

Result types may be left out. A weight written without data gets noise seeded by its name, so
the dump of a real model can be run.
"""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

import numpy as np

from oarlock.errors import ModelFileError
from oarlock.ir.dims import Dim, Sym, fresh, static
from oarlock.ir.dtypes import DTYPES_BY_NAME
from oarlock.ir.graph import Block, Graph, Op, Origin, Value, constant
from oarlock.ir.tensor import Tensor
from oarlock.ir.types import NO_TYPE, ArrayType, Type, VectorType

T = TypeVar("T")
_STRING = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(rf"//.*|%?{_STRING}|%[\w.]+|-?[\w.]+(?:(?<=\de)[-+]\d+)?|\S")
_NUMBER = re.compile(r"-?(\d[\d.]*(e[-+]?\d+)?|inf|nan)")
_WORDS = {"true": True, "false": False, "null": None}


def parse_graphs(text: str) -> list[Graph]:
    parser, graphs = _Parser(text), []
    while parser.peek():
        graphs.append(parser.graph())
    return graphs


def parse_graph(text: str) -> Graph:
    return _Parser(text).graph()


def _unquoted(token: str) -> str:
    return str(json.loads(token)) if token.startswith('"') else token


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [m for m in _TOKEN.finditer(text) if not m[0].startswith("//")]
        self.position = 0
        self.values: dict[str, Value] = {}
        self.sizes: dict[str, Sym] = {}

    def fail(self, problem: str) -> NoReturn:
        offset = self.tokens[min(self.position, len(self.tokens)) - 1].start() if self.tokens else 0
        line = self.text.count("\n", 0, offset) + 1
        raise ModelFileError(f"line {line} of the IR text: {problem}")

    def peek(self, ahead: int = 0) -> str:
        index = self.position + ahead
        return self.tokens[index][0] if index < len(self.tokens) else ""

    def take(self) -> str:
        token = self.peek() or self.fail("the text ends too early")
        self.position += 1
        return token

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        self.position += found
        return found

    def expect(self, token: str) -> None:
        if (found := self.take()) != token:
            self.fail(f"expected {token!r}, found {found!r}")

    def listed(self, item: Callable[[], T], close: str = "") -> list[T]:
        if close and self.accept(close):
            return []
        items = [item()]
        while self.accept(","):
            items.append(item())
        if close:
            self.expect(close)
        return items

    def graph(self) -> Graph:
        self.values, self.sizes = {}, {}
        self.expect("graph")
        source = _unquoted(self.take())
        body = self.block("return")
        names = []

        def result() -> Value:
            value = self.operand() or self.fail("an output cannot be omitted")
            names.append(_unquoted(self.take()) if self.accept("as") else value.name)
            return value

        body.results = self.listed(result, "}")
        return Graph(body, names, source)

    def block(self, terminator: str) -> Block:
        def argument() -> Value:
            name = self.name()
            self.expect(":")
            self.values[name] = Value(self.type(), name)
            return self.values[name]

        self.expect("(")
        block = Block(self.listed(argument, ")"))
        self.expect("{")
        position = 0
        while not self.accept(terminator):
            self.statement(block, position)
            position += 1
        return block

    def name(self) -> str:
        if not (token := self.take()).startswith("%"):
            self.fail(f"expected a value's name, found {token!r}")
        return _unquoted(token[1:])

    def statement(self, block: Block, position: int) -> None:
        names = self.listed(self.name, "=") if self.peek().startswith("%") else []
        if self.accept("weight"):
            self.values[names[0]] = constant(self.tensor(seed=names[0]), names[0])
            return
        full_name = _unquoted(self.take())
        self.expect("(")
        inputs = self.listed(self.operand, ")")
        attrs = dict(self.listed(self.pair, "}")) if self.accept("{") else {}
        types = self.listed(self.type) if self.accept(":") else [NO_TYPE] * len(names)
        if len(types) != len(names):
            self.fail(f"{len(names)} results have {len(types)} types")
        regions = []
        while self.accept("region"):
            regions.append(self.block("yield"))
            regions[-1].terminator.set_inputs(self.listed(self.operand, "}"))
        short_name = full_name.removeprefix("pd_op.").removeprefix("onnx.")
        op = block.append(
            Op(short_name, inputs, attrs, types, regions, Origin(full_name, position))
        )
        for name, value in zip(names, op.outputs):
            value.name = name
            self.values[name] = value

    def operand(self) -> Value | None:
        if self.accept("_"):
            return None
        if self.peek().startswith("%"):
            name = self.name()
            return self.values.get(name) or self.fail(f"%{name} is not defined")
        literal = self.attribute()
        if isinstance(literal, Tensor):
            return constant(literal)
        array = np.array(literal, np.int64 if literal == [] else None)
        return constant(array.astype(np.float32) if array.dtype.kind == "f" else array)

    def pair(self) -> tuple[str, Any]:
        key = _unquoted(self.take())
        self.expect("=")
        return key, self.attribute()

    def attribute(self) -> Any:
        if self.peek() in DTYPES_BY_NAME:
            return self.tensor(seed="") if self.peek(1) == "[" else DTYPES_BY_NAME[self.take()]
        token = self.take()
        if token == "[":
            return self.listed(self.attribute, "]")
        if token == "complex":
            self.expect("(")
            return complex(*self.listed(self.attribute, ")"))
        if token.startswith('"'):
            return _unquoted(token)
        if _NUMBER.fullmatch(token):
            return int(token) if token.lstrip("-").isdigit() else float(token)
        return _WORDS[token] if token in _WORDS else self.fail(f"{token!r} is not a value")

    def tensor(self, seed: str) -> Tensor:
        type = self.type()
        shape = static(type.shape)
        if shape is None:
            self.fail("a constant needs fixed sizes")
        if self.accept("("):
            numbers = np.array(self.listed(self.attribute, ")"), type.dtype.numpy)
            if numbers.size != np.prod(shape):
                self.fail(f"{numbers.size} numbers do not fill {type}")
            return Tensor.of(numbers.reshape(shape))
        noise = np.random.default_rng(zlib.crc32(seed.encode())).uniform(-1, 1, shape)
        return Tensor.of(np.asarray(noise * (1 if type.dtype.is_float else 100), type.dtype.numpy))

    def type(self) -> Type:
        token = self.take()
        if token == "none":
            return NO_TYPE
        if token in ("vec", "array"):
            self.expect("<")
            members = self.listed(self.type, ">")
            if token == "vec":
                return VectorType(members)
            return ArrayType(members[0].dtype, members[0].shape)
        dtype = DTYPES_BY_NAME.get(token) or self.fail(f"{token!r} is not a type")
        self.expect("[")
        return Type(dtype, self.listed(self.dim, "]"))

    def dim(self) -> Dim:
        token = self.take()
        if token.isdigit():
            return int(token)
        return fresh() if token == "?" else self.sizes.setdefault(token, fresh(token))
