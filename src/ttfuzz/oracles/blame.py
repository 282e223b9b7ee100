"""Says whose fault a defect in lowered code is: that of the lowering or of LLVM's optimiser, and of which ops."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from ttfuzz.emulator.faults import Defect, DefectError
from ttfuzz.emulator.races import RACE
from ttfuzz.emulator.verdict import WRONG_VALUE, defect_of
from ttfuzz.execution.compilation import LOWERING_STAGE
from ttfuzz.execution.input import Input
from ttfuzz.ir.interpreter import UnjudgedError, interpret
from ttfuzz.ir.interpreter.expectation import Expectation, module_from
from ttfuzz.ir.mlir import Operation
from ttfuzz.isolation.worker import in_fork
from ttfuzz.oracles.relowering import Relowering, source_line
from ttfuzz.oracles.validation import A_VALUE_IS_WRONG, changed_snapshots
from ttfuzz.oracles.wrong_op import WrongOp, first_wrong_op
from ttfuzz.store.records import Failure, OracleName

LOWERING, OPTIMISER = "lowering to LLVM", "LLVM's optimiser"
_UNOPTIMISED_STEPS_FACTOR = 8
_PROBING_SECONDS = 20
_MOST_QUOTED = 80
_ELEMENT = re.compile(r"(?:^|x)([a-z]+\d\w*)(?:,|>|$)")
_LAYOUT = re.compile(r"#ttg\.(\w*(?:mma|mfma)|blocked|linear)")
#: Each pair of types has a conversion of its own, and each kind of layout its own code for these ops.
_BY_TYPES, _BY_LAYOUT = ("fp_to_fp", "fp4_to_fp", "extf", "truncf"), ("dot", "dot_scaled", "local_load")
_BY_CLUSTER = ("reduce", "scan", "gather", "histogram", "convert_layout", "cat")
_NAMES = {"func": "kernel's prologue", "warp_group_dot_wait": "warp_group_dot"}


def _name(op: Operation | None) -> str:
    name = op.name.rpartition(".")[2] if op else "unknown op"
    return _NAMES.get(name, name)


def _with_article(name: str) -> str:
    return f"an {name}" if re.match("[aeiou]|fp", name) else f"a {name}"


def _telling_name(op: Operation | None, root: Operation) -> str:
    """Adds what tells two wrong values of one op apart."""
    name = _name(op)
    if op and name in _BY_TYPES:
        source, target = (_ELEMENT.findall(each.type)[0] for each in (op.operands[0], op.results[0]))
        return f"{name} of {source} to {target}"
    if op and name in _BY_LAYOUT and (layout := _LAYOUT.search(op.results[0].type)):
        return f"{name} in the {layout[1]} layout"
    if name in _BY_CLUSTER and not (root.attributes.get('"ttg.num-ctas"') or "1 ").startswith("1 "):
        return f"{name} across CTAs"
    return name


def _places(ops: Sequence[Operation | None], subject: Input) -> Iterator[str]:
    """It quotes each line too, since a script's kernel is compiled from a file of its own."""
    lines, by_line = subject.file()[1].decode(errors="replace").splitlines(), defaultdict[int, list[str]](list)
    for op in ops:
        if op and (number := source_line(op)):
            by_line[number].append(f"the {_name(op)}")
    for number, names in by_line.items():
        quoted = f", `{lines[number - 1].strip()[:_MOST_QUOTED]}`" if subject.is_source and number <= len(lines) else ""
        yield f"{' and '.join(dict.fromkeys(names))} in line {number}{quoted}"


def _failure(
    subject: Input, defect: Defect, place: str | None, ops: Sequence[Operation | None], names: Sequence[str]
) -> Failure:
    names = sorted(names) if defect.kind.startswith(RACE) else names  # either of a racing pair may come first
    return Failure(
        oracle=OracleName.EMULATOR,
        verdict=defect.verdict,
        kind=defect.kind.format(*map(_with_article, names)),
        detail="; ".join(filter(None, (defect.detail, *_places(ops, subject)))),
        stage=LOWERING_STAGE,
        pass_name=place,
    )


def _parting_ops(paths: list[list[Operation]]) -> list[Operation | None]:
    """Of two accesses in different functions, a barrier belongs between the ops of the one function that has both."""
    if len(paths) == 1:
        return [paths[0][-1] if paths[0] else None]
    depth = next((at for at, (one, other) in enumerate(zip(*paths, strict=False)) if one is not other), -1)
    return [path[depth] if path else None for path in paths]


def _opaque_op(root: Operation, expected: Expectation) -> Operation | None:
    """Returns the op at which the interpreter gives up, if it does."""
    try:
        interpret(root, expected.launch, programs=expected.programs)
    except UnjudgedError as error:
        return next((op for op in root.walk() if op.name in str(error)), None)
    return None


def _wrong_op(relowering: Relowering, expected: Expectation, most_steps: int, optimises: bool) -> WrongOp | None:
    def search() -> tuple[int, str] | None:
        with suppress(UnjudgedError, DefectError):
            if found := first_wrong_op(relowering, expected, most_steps, optimises=optimises):
                return ops.index(found.op), found.detail
        return None

    ops = list(relowering.root.walk())
    found = in_fork(search, None, _PROBING_SECONDS)
    return found and WrongOp(ops[found[0]], found[1])


def _fault_of_a_pass(defect: Defect, subject: Input, expected: Expectation) -> Failure | None:
    """If the TTGIR allows the wrong value, as a dot in tf32 may, the pass that first made it do so is to blame."""
    if not (element := defect.element):
        return None
    culprit = None
    for count, snapshot in reversed(list(changed_snapshots(subject))):
        try:
            run = interpret(module_from(snapshot.text), expected.launch, programs=expected.programs)
        except UnjudgedError:
            return None
        allowed = run.contents[element.memory].rearrange(lambda part: part.ravel()[element.place :][:1])
        if allowed.violations(element.value)[0]:
            return culprit
        kind = "it loses precision" if allowed.known[0] else A_VALUE_IS_WRONG
        failure = Failure(oracle=OracleName.EMULATOR, verdict=defect.verdict, kind=kind, detail=defect.detail)
        culprit = replace(failure, stage=snapshot.stage, pass_name=snapshot.pass_name, passes_before=count)
    return culprit if culprit and culprit.kind != A_VALUE_IS_WRONG else None  # no pass hid what was never known


def _placed(subject: Input, expected: Expectation, most_steps: int) -> Failure | None:
    """If the IR is right before the optimiser, that is to blame. If it cannot be judged, the stage is, as a whole."""
    relowering, place = Relowering(subject), None
    judge = partial(defect_of, expected=expected, most_steps=_UNOPTIMISED_STEPS_FACTOR * most_steps)
    with suppress(UnjudgedError):
        place = LOWERING if (defect := judge(lowered := relowering.lower(optimises=False))) else OPTIMISER
    if place != LOWERING:
        defect = judge(lowered := relowering.lower(optimises=True))
    if not defect:
        return None
    ops = _parting_ops([relowering.ops_at(site, lowered) for site in defect.sites])
    if defect.kind != WRONG_VALUE:
        return _failure(subject, defect, place, ops, [*map(_name, ops)])
    if opaque := _opaque_op(relowering.root, expected):  # then any pass may be at fault, and the store tells nothing
        return _failure(subject, defect, None, [opaque, *ops], [f"kernel with {_with_article(_name(opaque))}"])
    if wrong := _wrong_op(relowering, expected, most_steps, place != LOWERING):
        defect, ops = defect._replace(detail=f"{wrong.detail}; {defect.detail}"), [wrong.op, *ops]
    elif earlier := _fault_of_a_pass(defect, subject, expected):
        return earlier
    return _failure(subject, defect, place, ops, [_telling_name(ops[0], relowering.root)])


def blamed(defect: Defect, subject: Input, expected: Expectation, most_steps: int, seconds: float) -> Failure:
    """Placing it takes further compilations. If those fail or take too long, the defect stands without a place."""

    def attempt() -> Failure | None:
        with suppress(UnjudgedError):
            return _placed(subject, expected, most_steps)
        return None

    return in_fork(attempt, None, seconds) or _failure(subject, defect, None, [], [_name(None)] * len(defect.sites))
