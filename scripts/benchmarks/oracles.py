"""How much the oracles judge and catch, and how good the reports are."""

import argparse
import re
import statistics
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from benchmarks.common import Figures
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.task import Task
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.limits import Limits
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.oracles.validation import PassValidation
from ttfuzz.program.buffers import UnsoundProgramError
from ttfuzz.program.drafting.tree import edit_node
from ttfuzz.program.generator import generate
from ttfuzz.program.reference import evaluate
from ttfuzz.program.spec import Node, ProgramSpec
from ttfuzz.shrink.programs import repaired
from ttfuzz.store.folder import REDUCTION, CampaignFolder
from ttfuzz.store.records import Reduction, Verdict
from ttfuzz.triage.input_file import limits_of
from ttfuzz.triage.reports.scripts import shows

_FOLDS = ("sum", "max", "min", "product", "xor", "or", "and")
_FAMILIES = (
    ("add", "subtract", "multiply", "maximum", "minimum", "and", "or", "xor", "floordiv", "mod", "divide"),
    ("negate", "abs", "not", "sqrt", "sin", "cos", "exp", "exp2", "log", "floor", "ceil", "erf", "sigmoid"),
    ("shift_left", "shift_right"),
    ("argmax", "argmin"),
    ("floordiv_by", "mod_by", "cdiv_by", "multiply_by"),
    *(tuple(f"{kind}_{fold}" for fold in _FOLDS) for kind in ("reduce", "scan")),
)
_ORDERED = (
    "subtract",
    "divide",
    "floordiv",
    "mod",
    "fmod",
    "shift_left",
    "shift_right",
    "where",
    "dot",
    "join",
    "interleave",
)


def _faults(spec: ProgramSpec, node: Node) -> Iterator[Node]:
    yield from (
        replace(node, op=other) for family in _FAMILIES if node.op in family for other in family if other != node.op
    )
    if node.op in _ORDERED:
        first, second, *rest = node.args[node.op == "where" :]
        if first != second and spec.types[first] == spec.types[second]:
            yield replace(node, args=(*node.args[: node.op == "where"], second, first, *rest))
    if isinstance(axis := node.attrs.get("axis"), int) and node.args:
        yield from (
            replace(node, attrs={**node.attrs, "axis": other})
            for other in range(spec.types[node.args[0]].rank)
            if other != axis
        )


def _outputs(spec: ProgramSpec) -> list[Allowed]:
    """For the two inputs that a GPU check launches."""
    return [each for step in (0, 1) for each in evaluate(replace(spec, data_seed=spec.data_seed + step)).values()]


def _is_unchanged(pair: tuple[Allowed, Allowed]) -> bool:
    """As for a fault in a branch that is not taken, or in a value that is multiplied by zero."""
    one, other = pair
    bounds = ((one.low, other.low), (one.high, other.high))
    is_judged = one.known.mean() > 0.9 and np.array_equal(one.known, other.known)
    return bool(is_judged) and all(np.array_equal(a[one.known], b[one.known], equal_nan=True) for a, b in bounds)


def planted_faults(args: argparse.Namespace) -> Figures:
    """The share of swapped ops, operands and axes that the comparison catches, and of output elements judged."""
    targets, choices, counts = (
        list(map(measure_capabilities, DEFAULT_TARGETS)),
        RandomChoices(args.seed),
        Counter[str](),
    )
    while counts["planted"] < args.count:
        spec = generate(choices, targets)
        places = [(node, list(_faults(spec, node))) for node in spec.main.walk()]
        right = _outputs(spec)
        counts.update(
            judged=sum(int(each.known.sum()) for each in right), elements=sum(each.known.size for each in right)
        )
        for node, faults in choices.shuffled(place for place in places if place[1])[:1]:
            draft = replace(spec, main=edit_node(spec.main, node, [choices.pick(faults)]))
            mutant = repaired(draft)
            if mutant.params != spec.params or [n.op for n in mutant.main.walk()] != [n.op for n in draft.main.walk()]:
                continue  # the fault does not type-check
            try:
                pairs = list(zip(right, _outputs(mutant), strict=True))
            except UnsoundProgramError:
                continue
            is_caught = any(one.conflicts(other).any() for one, other in pairs)
            is_harmless = not is_caught and all(map(_is_unchanged, pairs))
            counts.update(planted=1, caught=is_caught, harmless=is_harmless)
    return {
        "elements_judged": counts["judged"] / counts["elements"],
        "caught": counts["caught"] / counts["planted"],
        "changes_no_output": counts["harmless"] / counts["planted"],
        "caught_of_the_rest": counts["caught"] / (counts["planted"] - counts["harmless"]),
    }


def judged(args: argparse.Namespace) -> Figures:
    """The share of generated programs that validation judges, of those that compile."""
    figures: Figures = {}
    with Executor(Limits(seconds=10)) as executor:
        for target in ("cuda:80", "cuda:90", "hip:gfx942"):
            specs = (
                generate(RandomChoices(f"{args.seed} {n}"), [measure_capabilities(target)]) for n in range(args.count)
            )
            outcomes = [executor.run(Task(Program(spec), (PassValidation(),), last_stage="llir")) for spec in specs]
            results = [each.validation.judged for each in outcomes if each.validation]
            figures[target] = statistics.mean(
                results + [True for each in outcomes if each.verdict == Verdict.WRONG_RESULT]
            )
    return figures


def reports(args: argparse.Namespace) -> Figures:
    """Of a campaign's reduced findings: median sizes and time, and how many report scripts fail alone."""
    folder, records, results = CampaignFolder(Path(args.campaign)), list[Reduction](), list[bool]()
    for finding in folder.findings():
        if (record := folder.read_note(finding.id, REDUCTION, Reduction)) and record.reproduction.reproduced:
            script = re.search(
                r"(?s)(```+)python\n(.*?)\1\n", (folder.finding_path(finding.id) / "report.md").read_text()
            )
            records.append(record)
            results.append(bool(script and shows(script[2], finding.evidence, limits_of(finding), args.python)))
    medians = {
        f"median_{name}": statistics.median(value for each in records if (value := getattr(each, name)) is not None)
        for name in ("statements", "ops", "seconds")
    }
    return {
        "findings": len(folder.finding_ids()),
        "reduced": len(records),
        **medians,
        "scripts_reproduce": statistics.mean(results),
    }
