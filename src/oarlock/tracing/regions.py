"""Recording an `if` or a `while` from the Python functions that are its parts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from types import CellType
from typing import Any, NamedTuple, TypeAlias

from oarlock.ir import BOOL, Dim, Op, Origin, Value
from oarlock.tracing.joining import ABSENT, Joiner, Mismatch, Recipe, Slot
from oarlock.tracing.operands import as_value
from oarlock.tracing.state import UNSET, Lost, Snapshot, contents, store
from oarlock.tracing.trace import Scope, current, refuse
from oarlock.tracing.values import GraphValue, Run, rebuilt

_MOST_ROUNDS = 16
_ONE_KIND = "give it one kind, rank and element type on every path"


class Exit(NamedTuple):
    """How a block of statements ended. A flag is a graph value if it depends on the path."""

    leaves: Any = False  # by continue, break or return
    stops: Any = False  # by break or return
    returns: Any = False
    value: Any = ABSENT


Step: TypeAlias = "Callable[[], tuple[Any, Exit]]"  # gives whether to go on, and how it ended
Places: TypeAlias = "dict[int, Recipe | Lost]"  # by the id of each


def _held(recipe: Recipe | Lost) -> Any:
    return recipe if isinstance(recipe, Lost) else recipe()


def _lost(places: Places) -> set[int]:
    return {key for key, recipe in places.items() if isinstance(recipe, Lost)}


def _join_places(joiner: Joiner, keys: Iterable[int], may_be_unset: list[bool]) -> Places:
    """What each place holds after the region. An unset variable may be one that nothing reads."""
    before = joiner.before
    recipes: Places = {}
    for key in keys:
        place, name = before.objects[key], before.names[key]
        pair = [side.get(key, before.held[key]) for side in joiner.sides]
        pair = [ABSENT if x is UNSET and may else x for x, may in zip(pair, may_be_unset)]
        count = len(joiner.slots)
        try:
            if not isinstance(place, CellType):
                recipes[key] = joiner.contents(*pair)
            elif lost := [x for x in pair if isinstance(x, Lost)]:
                raise Mismatch(lost[0].reason)
            elif all(x is UNSET or x is ABSENT for x in pair):
                recipes[key] = lambda: UNSET
            elif any(x is UNSET for x in pair):
                raise Mismatch(
                    "is set on only some paths through a branch that depends on a tensor"
                )
            else:
                recipes[key] = joiner.join(*pair)
        except Mismatch as mismatch:
            if not isinstance(place, CellType):
                raise refuse(f"what `{name}` holds {mismatch}", _ONE_KIND) from None
            joiner.forget(count)
            recipes[key] = Lost(name, str(mismatch), place)
    return recipes


def _join_results(joiner: Joiner, first: Any, second: Any) -> Recipe:
    try:
        return joiner.join(first, second)
    except Mismatch as mismatch:
        what = "what the function returns" if isinstance(first, Exit) else "this expression"
        raise refuse(f"{what} {mismatch}", _ONE_KIND) from None


def _insert(name: str, inputs: list[Value], slots: list[Slot], scopes: list[Scope]) -> None:
    b = current().b
    origin = Origin(f"pd_op.{name}", len(b.created))
    op = Op(name, inputs, {}, [slot.type() for slot in slots], [s.block for s in scopes], origin)
    for slot, value in zip(slots, b.insert(op).outputs):
        slot.bind(value)


def branch(condition: GraphValue, then: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
    """Trace both functions, and leave the variables and the result as the condition chooses."""
    trace, test, before = current(), as_value(condition), Snapshot(then, otherwise)
    scopes, results, changes = [Scope(trace, before.objects) for _ in range(2)], [], []
    for scope, function in zip(scopes, (then, otherwise)):
        with before.changes() as changed, trace.inside(scope):
            results.append(function())
        changes.append(changed)
    joiner = Joiner(before, *changes, shares=True)
    have_left = [isinstance(result, Exit) and result.leaves is True for result in results]
    places = _join_places(joiner, changes[0] | changes[1], have_left)
    result = _join_results(joiner, *results)
    slots = []
    for slot in joiner.slots:
        if slot.sources[0] is True and slot.sources[1] is False:
            slot.bind(test)
        else:
            slots.append(slot)
    slots = slots or [Slot((True, False))]  # keeps a branch that only asserts
    for side, scope in enumerate(scopes):
        with trace.inside(scope):
            scope.block.results = [slot.value(slot.sources[side]) for slot in slots]
    _insert("if", [test], slots, scopes)
    for key, recipe in places.items():
        store(before.objects[key], _held(recipe))
    return result()


def loop(first: Any, step: Step) -> Exit:
    """Trace `step` as a loop, which starts if `first` holds.

    Only tracing shows what a step changes. So it is traced with nothing carried, and again with
    what it changed as arguments, until those cover all that it does.
    """
    trace, test, before = current(), as_value(first, BOOL), Snapshot(step)
    carried = _Carried(before, {}, [], [])
    for _ in range(_MOST_ROUNDS):
        scope = Scope(trace, before.objects)
        with before.changes() as changes, trace.inside(scope):
            entered = carried.enter()
            going, end = step()
            going = as_value(going, BOOL)
        left = {key: changes.get(key, before.held[key]) for key in entered | changes}
        joiner = Joiner(before, entered, left, shares=False)
        places = _join_places(joiner, left, [True, False])
        unfilled = [key for key in _lost(places) if before.held[key] is None]
        if unfilled := [key for key in unfilled if not isinstance(left[key], Lost)]:
            scope.discard()
            return _peeled(first, step, [(before.objects[key], places[key]) for key in unfilled])
        for slot in joiner.slots:
            slot.shape = [None if size in carried.free else size for size in slot.shape]
        if carried.covers(joiner.slots, places):
            break
        carried = _Carried(before, places, joiner.slots, [*map(carried.start_of, joiner.slots)])
        scope.discard()
    else:
        raise refuse("the loop's variables take another form at every step", _ONE_KIND)
    ending = _join_results(joiner, Exit(), end._replace(leaves=False))
    slots = joiner.slots or [Slot((True, False))]
    starts = [carried.start_of(slot) for slot in slots]
    scope.block.args = [carried.argument_of(slot) for slot in slots]
    with trace.inside(scope):
        scope.block.results = [going, *(slot.value(slot.sources[1]) for slot in slots)]
    # Paddle keeps each step's condition in the tensor that held the first.
    _insert("while", [trace.b.assign(test), *starts], slots, [scope])
    for key, recipe in places.items():
        store(before.objects[key], held := _held(recipe))
        if before.held[key] is UNSET and isinstance(held, GraphValue) and first is not True:
            held.is_set = test if held.value.op is scope.block.parent else None
    exit: Exit = ending()
    return exit._replace(returns=exit.stops) if end.returns is end.stops else exit


def _peeled(first: Any, step: Step, unfilled: list[tuple[CellType, Any]]) -> Exit:
    """A loop whose first step stands ahead of it, since that replaces None in some variables."""

    def steps() -> Exit:
        going, end = step()
        if isinstance(going, bool):
            return loop(going, step) if going else end
        later: Exit = branch(going, lambda: loop(True, step), lambda: end._replace(leaves=False))
        return later

    def no_steps() -> Exit:
        for cell, _ in unfilled:
            store(cell, ABSENT)
        return Exit()

    if isinstance(first, bool):
        return steps() if first else Exit()
    end: Exit = branch(first, steps, no_steps)
    for cell, lost in unfilled:
        held = contents(cell)
        store(cell, guarded := held.twin() if isinstance(held, GraphValue) else lost)
        if guarded is not lost:
            guarded.is_set = as_value(first, BOOL)
    return end


class _Carried:
    """What one round of tracing a loop takes as arguments, and what each starts from."""

    def __init__(
        self,
        before: Snapshot,
        places: Places,
        slots: list[Slot],
        starts: list[Value],
    ) -> None:
        self.before, self.places, self.slots = before, places, slots
        self.starts = starts
        self.arguments: dict[Value, tuple[Slot, Value]] = {}
        self.free: set[Dim] = set()

    def enter(self) -> dict[int, Any]:
        """Put new arguments in the places. Returns what each then holds."""
        for slot, start in zip(self.slots, self.starts):
            slot.bind(argument := Value(slot.type()))
            self.arguments[argument] = slot, start
            self.free.update(d for d, size in zip(argument.shape, slot.shape) if size is None)
        entered = {key: _held(recipe) for key, recipe in self.places.items()}
        for key, held in entered.items():
            store(self.before.objects[key], held)
        return {key: self._copied(held) for key, held in entered.items()}

    def _copied(self, held: Any) -> Any:
        """As it is now, for the step may change the lists and tensors that were made for it."""
        if id(held) in self.before.objects or isinstance(held, Lost):
            return held
        if isinstance(held, dict):
            return {key: self._copied(item) for key, item in held.items()}
        if isinstance(held, list | tuple):
            return rebuilt(held, [self._copied(item) for item in held])
        return held.twin() if isinstance(held, GraphValue) else held

    def _argument_in(self, slot: Slot) -> Value | None:
        source = slot.sources[0]
        if slot.is_list and source is not ABSENT and len(source) == 1:
            source = source[0]
        is_same_kind = isinstance(source, Run if slot.is_list else GraphValue)
        return source.value if is_same_kind and source.value in self.arguments else None

    def covers(self, slots: list[Slot], places: Places) -> bool:
        """Whether each slot that a step needs came in as an argument of its very type."""
        for slot in slots:
            if (argument := self._argument_in(slot)) is None:
                return False
            mine = self.arguments[argument][0]
            types = [(each.dtype, each.is_number) for each in (slot, mine)]
            if types[0] != types[1] or slot.shape != mine.shape:
                return False
        return places.keys() == self.places.keys() and _lost(places) == _lost(self.places)

    def argument_of(self, slot: Slot) -> Value:
        return self._argument_in(slot) or Value(slot.type())

    def start_of(self, slot: Slot) -> Value:
        """The slot's value ahead of the loop."""

        def outside(x: Any) -> Any:
            if isinstance(x, GraphValue | Run) and x.value in self.arguments:
                return type(x)(self.arguments[x.value][1], is_number=x.is_number)
            return x

        source = slot.sources[0]
        return slot.value([*map(outside, source)] if isinstance(source, list) else outside(source))
