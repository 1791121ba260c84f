"""Legacy gradient ops, whose translation follows from that of their forward ops."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import NO_TYPE, Op, Value, constant
from oarlock.ir.types import NOT_PRODUCED
from oarlock.opdefs import LegacyRule, OpDef, legacy_rule, lookup
from oarlock.opdefs.backward import gradient_ops, legacy_name, without_suffix
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site
from oarlock.translate.slopes import SLOPES

_GRAD = "@GRAD"
_PAST_LAST = 2**31 - 1
# What the translations of forward ops use for masks and sizes.
_WITHOUT_GRADIENT = frozenset(["greater_than", "shape64"])


def inherited_rule(type: str) -> LegacyRule | None:
    forward = legacy_rule(without_suffix(type))
    if forward is None:
        return None
    for op in gradient_ops(forward.target):
        if op.order == 1 and type == f"{forward.op}_grad":
            return forward._replace(op=type, target=op.name, by="first_order")
        if op.order > 1 and type == legacy_name(forward.target, op.order):
            return forward._replace(op=type, target=op.name, by="higher_order")
    return None


def _definition(name: str | None) -> OpDef:
    definition = lookup(name or "")
    assert definition is not None
    return definition


class _Forward(Site):
    """The forward op that a gradient op describes.

    An input has a value of its own here if its gradient is wanted, since two may name one variable,
    and if the gradient op is not given it.
    """

    def __init__(self, grad: Site) -> None:
        rule = legacy_rule(without_suffix(grad.type))
        assert rule is not None
        definition, slots = _definition(rule.target), dict(grad.op.inputs)
        results = {each.name for each in definition.outputs}
        outputs = {slot.removesuffix(_GRAD): slots.pop(slot) for slot in [*slots] if _GRAD in slot}
        self.given = {
            slot: slots.pop(slot)
            for slot in [*slots]
            if slot in outputs or rule.names.get(slot, slot) in results or slot.endswith("Out")
        }
        if "XShape" in slots:
            slots["X"] = slots.pop("XShape")
        wanted = {slot.removesuffix(_GRAD): names for slot, names in grad.op.outputs.items()}
        required = {e.name for e in definition.inputs if e.kind == "Tensor" and not e.optional}
        absent = {old: [""] for old, new in rule.names.items() if new in required} | wanted
        self.real, translator = slots, grad.translator
        self.own = {
            slot: [
                Value((translator.values.get(name) or translator.variable(name)).type)
                for name in slots.get(slot, names)
            ]
            for slot, names in absent.items()
            if slot in wanted or slot not in slots
        }
        self.slopes: Sequence[Value] = ()
        self.results: dict[str, Sequence[Value]] = {}
        op = grad.op._replace(type=rule.op, inputs=absent | slots, outputs=self.given | outputs)
        super().__init__(translator, op, rule)

    def inputs(self, slot: str) -> list[Value]:
        self.slots_read.add(slot)
        return self.own[slot] if slot in self.own else super().inputs(slot)

    def bind(self, slot: str, value: Value | Sequence[Value]) -> None:
        self.results[slot] = [value] if isinstance(value, Value) else value

    def translate(self, b: PdBuilder) -> None:
        if self.saved_before(3) and self.type in SLOPES:
            self.slopes = SLOPES[self.type](b, self)
            self.given.clear()
        elif self.rule.by:
            module = import_module(f"oarlock.translate.{_definition(self.rule.target).family}")
            getattr(module, self.rule.by)(b, self)
        else:
            self.emit()
        self.check_all_read()

    def finish(self, ops: Sequence[Op]) -> None:
        """Use what the gradient op is given, and keep only those of `ops` that are still needed."""
        values = self.translator.values
        for slot, names in self.given.items():
            for result, name in zip(self.results.get(slot, ()), names):
                if name in values:
                    result.replace_uses(values[name])
                elif self.op.attrs.get("is_test"):  # a mask that was neither written nor is read
                    result.replace_uses(constant(np.ones(1, np.uint8)))
        for op in reversed(ops):
            if not any(value.users for value in op.outputs):
                op.erase()
        for slot, own in self.own.items():
            for position, value in enumerate(own):
                if value.users and slot in self.real:
                    value.replace_uses(self.translator.read(self.real[slot][position]))
                elif value.users and slot == "Bias":  # its gradient needs only the others' shapes
                    for user in [*value.users]:
                        user.set_input(user.inputs.index(value), None)
                elif value.users:
                    raise UnsupportedError(f"the input {slot} is missing")


def first_order(b: PdBuilder, op: Site) -> None:
    """Translate the forward op, and then add the gradient op of each op that it became."""
    forward, start = _Forward(op), len(b.created)
    forward.translate(b)
    ops = b.created[start:]
    active = {value for slot in op.op.outputs for value in forward.own[slot.removesuffix(_GRAD)]}
    for each in ops:
        if each.name not in _WITHOUT_GRADIENT and not active.isdisjoint(each.operands):
            active.update(value for value in each.outputs if value not in forward.slopes)
    grads: dict[Value, Value] = {}
    for slot, results in forward.results.items():
        grads.update(zip(results, op.inputs(slot + _GRAD)))
    op.attrs_read.update(op.op.attrs)
    op.slots_read.update(slot for slot in op.op.inputs if _GRAD not in slot)
    op.check_all_read()
    for each in reversed(ops):
        if any(value in grads and value in active for value in each.outputs):
            for value, grad in _undo(b, op, each, grads):
                if value in active:
                    grads[value] = b.add(grads[value], grad) if value in grads else grad
                elif grad.type is NO_TYPE and grad.op is not None and len(grad.op.outputs) > 1:
                    grad.type = NOT_PRODUCED
    for slot in op.op.outputs:
        op.bind(slot, [grads[value] for value in forward.own[slot.removesuffix(_GRAD)]])
    forward.finish(ops)


def _undo(b: PdBuilder, site: Site, op: Op, grads: dict[Value, Value]) -> list[tuple[Value, Value]]:
    """The gradients of an op's operands."""
    if op.name == "builtin.combine":
        return list(zip(op.operands, b.members(grads[op.out], len(op.operands))))
    if op.name == "builtin.split":
        return [(op[0], b.combine([grads[value] for value in op.outputs]))]
    if op.name == "scale":  # Paddle has no kernel for its gradient op
        return [(op[0], b.scale(grads[op.out], op[1]))]
    if op.name == "pad":  # the legacy op is not given x
        pads = op.attrs["paddings"]
        ends, axes = [-after or _PAST_LAST for after in pads[1::2]], range(len(pads) // 2)
        return [(op[0], b.slice(grads[op.out], pads[::2], ends, axes=axes))]
    if not (orders := gradient_ops(op.name)):
        raise UnsupportedError(f"{op.full_name}, which it is made of, has no gradient op")
    forward, backward = _definition(op.name), orders[0]
    named: dict[str, Value | None] = {}
    for argument, result in zip(forward.outputs, op.outputs):
        named |= {argument.name: result, f"{argument.name}_grad": grads.get(result)}
    named |= {argument.name: value for argument, value in zip(forward.inputs, op.inputs)}
    if op.name == "gather" and site.saved_before(3):
        named["out_grad"] = _first_slice_throughout(b, grads[op.out], op[2])
    is_sparse = op.name == "embedding" and site.attr("is_sparse", False)
    results = b.call(
        "embedding_sparse_grad" if is_sparse else backward.name,
        [named[each.name] for each in backward.inputs],
        {name: value for name, value in op.attrs.items() if name in backward.attrs},
    )
    sources = [named[each.name.removesuffix("_grad")] for each in backward.outputs]
    return [(source or Value(NO_TYPE), grad) for source, grad in zip(sources, results)]


def _first_slice_throughout(b: PdBuilder, grad: Value, axis: Value) -> Value:
    """What Paddle 2's gather_grad reads: it never steps along the axes before `axis`."""
    full = axis.made_by("full")
    count = int(full.attrs["value"]) if full else axis.as_int()
    if count is None or count < 0:
        raise UnsupportedError("Paddle 2 gives this gradient only for a fixed axis from the front")
    if not count:
        return grad
    first = b.slice(grad, [0] * count, [1] * count, axes=range(count))
    return b.expand(first, b.shape64(grad))


# The slots of ops of higher order, under the names of opdefs/backward.py. {0}, {1} and {2} are the
# forward op's differentiable inputs, and {out} is its result.
_INPUTS = {
    2: {
        "{out}_grad": "grad_out fwd_grad_out grad_y DOut DY",
        "{0}_grad": "grad_x DX",
        "{0}_grad_grad2": "grad_x@GRAD grad_input@GRAD DDX",
        "{1}_grad_grad2": "grad_y@GRAD grad_filter@GRAD grad_scale@GRAD DDY DDScale",
        "{2}_grad_grad2": "grad_bias@GRAD DDBias",
        "scale": "fwd_scale",
        "mean_out": "Mean",
        "variance_out": "Variance",
    },
    3: {
        "{out}_grad": "grad_out fwd_grad_out grad_out_forward DOut",
        "{0}_grad_grad2": "grad_grad_x grad_x_grad_forward DDX",
        "{1}_grad_grad2": "grad_grad_y DDY",
        "{0}_grad2_grad3": "grad_x@GRAD D_DX",
        "{1}_grad2_grad3": "grad_y@GRAD D_DY",
        "{out}_grad2_grad3": "grad_out@GRAD grad_out_new@GRAD",
        "{out}_grad_grad2_grad3": "grad_grad_out@GRAD grad_out_grad@GRAD D_DDOut",
    },
}
_OUTPUTS = {
    2: {
        "{0}_grad2": "X@GRAD x@GRAD Input@GRAD DX",
        "{1}_grad2": "Y@GRAD Filter@GRAD fwd_scale@GRAD DScale",
        "{out}_grad2": "Out@GRAD DOut",
        "{out}_grad_grad2": "grad_out@GRAD fwd_grad_out@GRAD grad_y@GRAD DDOut DDY",
    },
    3: {
        "{0}_grad3": "X@GRAD D_X",
        "{1}_grad3": "Y@GRAD D_Y",
        "{out}_grad3": "Out@GRAD",
        "{out}_grad_grad3": "grad_out@GRAD fwd_grad_out@GRAD grad_out_forward@GRAD D_DOut",
        "{0}_grad_grad2_grad3": "grad_grad_x@GRAD grad_x_grad_forward@GRAD D_DDX",
        "{1}_grad_grad2_grad3": "grad_grad_y@GRAD D_DDY",
    },
}


def higher_order(b: PdBuilder, op: Site) -> None:
    definition = _definition(op.rule.target)
    forward = _definition(without_suffix(definition.name))
    wrt = [*(forward.backward or {})["wrt"], "", ""]

    def renamed(slots: dict[str, list[str]], table: dict[str, str]) -> dict[str, list[str]]:
        names = {
            slot: name.format(*wrt, out=forward.outputs[0].name)
            for name, spellings in table.items()
            for slot in spellings.split()
        }
        return {names.get(slot, slot): variables for slot, variables in slots.items()}

    order = definition.order
    op.op = op.op._replace(
        inputs=renamed(op.op.inputs, _INPUTS[order]),
        outputs=renamed(op.op.outputs, _OUTPUTS[order]),
    )
    given: dict[str, Any] = {}
    if "axis" in definition.attrs:
        ranks = [value.rank for slot in op.op.inputs for value in op.inputs(slot)]
        if op.attr("axis", -1) not in (-1, max(ranks) - min(ranks)):
            raise UnsupportedError("its operands do not line up at their last axes")
        given["axis"] = -1
    if forward.name == "pool2d":  # only an average has this op, and it needs no values
        given["x"] = op.input("x_grad_grad2")
    if forward.name == "reshape":
        op.attr("shape", None)
    for argument, result in zip(definition.outputs, op.emit(**given)):
        if argument.name not in op.op.outputs:
            result.type = NOT_PRODUCED
