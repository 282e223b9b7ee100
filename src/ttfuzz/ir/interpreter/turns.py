"""Runs programs that talk to each other through locks and flags: one at a time, and each until it has to wait.

The interpreter and the emulator take the same turns, so results that depend on the order of programs can be compared.
"""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable
from contextvars import copy_context

from greenlet import getcurrent, greenlet

from ttfuzz.ir.interpreter.values import UnjudgedError, number
from ttfuzz.ir.mlir import Operation, Value

OTHER_TURNS = "its programs take other turns after the passes than before them"
_POLLS_IN_A_TURN = 3  # that read the same
#: How many of their first operands decide where a program goes.
_DECIDING = {"scf.if": 1, "scf.condition": 1, "cf.cond_br": 1, "scf.for": 3}


class EndlessWaitError(UnjudgedError):
    def __init__(self) -> None:
        super().__init__("a wait for another program that never ends")


def _is_a_poll(op: Operation) -> bool:
    return "atomic_" in op.name or (op.name == "tt.load" and bool(number(op, "isVolatile")))


def deciding_polls(module: Operation) -> list[Operation]:
    """Lists the atomics and volatile loads that a branch or a loop may depend on. With any, programs talk."""
    ops = list(module.walk())
    if not any(map(_is_a_poll, ops)):
        return []
    makers = {value: op for op in ops for value in op.results}
    makers |= {value: op for op in ops for region in op.regions for block in region for value in block.args}
    across_calls = [value for op in ops if op.name in ("tt.call", "tt.return") for value in op.operands]

    def sources(op: Operation) -> list[Value]:
        ends = (block.ops[-1] for region in op.regions for block in region if block.ops)
        handed_on = [value for end in ends for value in end.operands]
        return [*op.operands, *handed_on, *(across_calls if op.name == "tt.call" or _is_called(op) else ())]

    waiting, reached = [value for op in ops for value in op.operands[: _DECIDING.get(op.name, 0)]], set[Operation]()
    while waiting:
        if (maker := makers[waiting.pop()]) not in reached:
            reached.add(maker)
            waiting += sources(maker)
    return [op for op in ops if _is_a_poll(op) and (op in reached or op.name == "tt.atomic_poll")]


def has_unknown_order(module: Operation, *, takes_turns: bool) -> bool:
    """Tells whether programs may order their accesses by other means than releases and acquires that are followed."""
    if takes_turns:
        return any(number(op, "isVolatile") for op in deciding_polls(module))
    used = {operand for op in module.walk() for operand in op.operands}
    return any(
        ("atomic_" in op.name and not used.isdisjoint(op.results)) or number(op, "isVolatile") for op in module.walk()
    )


def _is_called(op: Operation) -> bool:
    return op.properties.get("sym_visibility") == '"private"'


class Turns:
    def __init__(self) -> None:
        self.pauses: list[int] = []  # the program of each
        self.idle_pauses = 0  # since memory last changed, or a program ended
        self.current = 0
        self._polls = Counter[Hashable]()
        self._waiting = deque[tuple[int, greenlet]]()
        self._home, self._have_all_started = getcurrent(), False

    def run(self, programs: Iterable[Callable[[], object]]) -> None:
        self._home = getcurrent()
        for place, program in enumerate(programs):
            (started := greenlet(program)).gr_context = copy_context()  # which holds NumPy's handling of errors
            self._give_turn(place, started)
        self._have_all_started = True
        while self._waiting:
            self._give_turn(*self._waiting.popleft())

    def _give_turn(self, place: int, program: greenlet) -> None:
        self.current, self._polls = place, Counter()
        program.switch()
        if program.dead:
            self.idle_pauses = 0

    def waiting(self) -> list[int] | None:
        """Lists the programs that have not ended, the current one among them. Returns None until all have begun."""
        return [self.current, *(place for place, _ in self._waiting)] if self._have_all_started else None

    def note_change(self) -> None:
        self.idle_pauses = 0

    def is_in_vain(self, poll: Hashable) -> bool:
        """Takes where a program has looked and what it saw."""
        self._polls[poll] += 1
        return self._polls[poll] >= _POLLS_IN_A_TURN

    def pause(self) -> None:
        self.pauses.append(self.current)
        self.idle_pauses += 1
        self._waiting.append((self.current, getcurrent()))
        self._home.switch()
