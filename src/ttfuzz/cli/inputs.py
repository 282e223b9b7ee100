"""Commands that need no campaign."""

import dataclasses
import secrets
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import complain, print_json, say
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_new_files
from ttfuzz.store.records import Judgement, Level, OracleName, Outcome, Verdict

if TYPE_CHECKING:
    from ttfuzz.campaign.reporting.compared import Compared
    from ttfuzz.execution.input import Input
    from ttfuzz.inputs.files import Section

_SHOWN_FRAMES = 5
_NOTHING_TO_JUDGE = "no pass has changed a kernel"
_MOST_EARLIER = 8  # inputs that the determinism oracle compiles before each


def _judgement_fields(outcome: Outcome, validates: bool) -> dict[str, object]:
    check, levels = outcome.validation, {OracleName.VALIDATION: Level.TTGIR, OracleName.EMULATOR: Level.LLVM}
    if not check and validates:
        through = next(
            (level for name, level in levels.items() if outcome.failure and outcome.failure.oracle == name), None
        )
        reason = "" if through or outcome.verdict != Verdict.OK else _NOTHING_TO_JUDGE
        check = Judgement(bool(through), reason, through=through)
    if not check:
        return {}
    reasons = {"unjudged_because": check.reason or None, "llvm_unjudged_because": check.llvm_reason or None}
    reasons["front_end_unjudged_because"] = check.front_end_reason or None
    through = None if check.is_partial else check.through
    return {"judged": check.judged, "judged_through": through, "invented": check.is_invented, **reasons}


def _judgement_text(check: Judgement | None, validates: bool) -> str:
    if not check:
        return f", but unjudged: {_NOTHING_TO_JUDGE}" if validates else ""
    if not check.judged:
        return f", but unjudged: {check.reason}"
    verb = "right on invented arguments" if check.is_invented else "checked"
    aside = f"; its front end is unjudged: {check.front_end_reason}" if check.front_end_reason else ""
    if check.through == Level.TTGIR:
        return f", and {verb} through TTGIR only" + (f": {check.llvm_reason}" if check.llvm_reason else "") + aside
    return f", and {verb} through LLVM IR{aside}" if check.through else f", and {verb}"


def _report(
    path: Path,
    section: "Section",
    subject: "Input",
    outcome: Outcome,
    json: bool,
    validates: bool,
    compared: "Compared | None",
) -> None:
    from ttfuzz.inputs.roles import Launchable
    from ttfuzz.triage.identity.signature import function_name, signature, telling_frames

    name = f"{path}, section {section.section}" if section.section else path
    note = section.note
    provenance = Launchable.of(subject).provenance()
    line = subject.line_of(outcome) if outcome.verdict == Verdict.REJECTED else None
    for_target = f" for {outcome.target}" if outcome.target else ""
    remarks = "; ".join(filter(None, (provenance.place if provenance else None, note)))
    remark = f" ({remarks})" if remarks else ""
    if json:
        fields = {
            "input": str(path),
            "section": section.section,
            "outcome": outcome.verdict,
            "target": outcome.target,
            "stage": outcome.stage,
            "pass": outcome.pass_name,
            "message": outcome.message,
            "line": line,
            "signal": outcome.signal,
            "frames": [function_name(frame.function) for frame in outcome.frames],
            "signature": signature(outcome),
            "note": note,
            **({"kernel": provenance} if provenance else {}),
        }
        print_json(fields | _judgement_fields(outcome, validates) | (compared.fields() if compared else {}))
    elif outcome.verdict == Verdict.OK:
        say(f"{name}: OK{for_target}{_judgement_text(outcome.validation, validates)}{remark}")
    elif outcome.verdict == Verdict.KERNEL_BUG:
        say(f"{name}: {outcome.verdict}: {outcome.message}{remark}")
    else:
        signal = f" ({outcome.signal})" if outcome.signal else ""
        frames = " < ".join(telling_frames(outcome.frames)[:_SHOWN_FRAMES])
        stack = f" [{frames}]" if frames else ""
        where = f"{outcome.pass_name or 'stage ' + outcome.stage}{for_target}"
        see = f"; see {line}" if line else ""
        say(f"{name}: {outcome.verdict}{signal} in {where}: {outcome.message}{see}{stack}{remark}")
    if compared and not json:
        say(f"  {compared.text()}")


def run(
    inputs: Annotated[
        list[Path], typer.Argument(metavar="INPUT...", help="Kernel files, scripts, IR, logs, crash files or findings.")
    ],
    harness: options.Harness = None,
    target: Annotated[
        list[str] | None,
        typer.Option(help=f"Overrides each input's own. {options.TARGET_VALUES} Repeat it to name several."),
    ] = None,
    passes: options.Passes = None,
    validate: Annotated[
        bool, typer.Option("--validate", help="Interpret the IR and emulate the lowered code, to find wrong results.")
    ] = False,
    determinism: Annotated[
        bool, typer.Option("--determinism", help="Compile alone, after the other inputs, in threads and elsewhere.")
    ] = False,
    gpu: Annotated[bool, typer.Option("--gpu", help="Launch kernels on the GPU, and compare their results.")] = False,
    oracle: Annotated[list[str] | None, typer.Option(help="A further oracle by name, such as a plug-in's.")] = None,
    tool: options.Tool = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    campaign: options.Campaign = options.DEFAULT_FOLDER,
    json: options.Json = False,
    baseline: options.Baseline = None,
) -> int:
    """Compile inputs and say how each ends. A kernel file or a bug-report script is Python, and this executes it."""
    from ttfuzz.campaign.reporting.compared import compare
    from ttfuzz.execution.executor import Executor
    from ttfuzz.inputs.tool import parse_command
    from ttfuzz.triage.comparing.baseline import ThisBuild, open_baseline
    from ttfuzz.triage.input_file import find_input_file

    limits = options.parse_limits(timeout, memory)
    requests = [options.parse_request(harness, name, passes, limits) for name in dict.fromkeys(target or ())]
    requests = requests or [options.parse_request(harness, None, passes, limits)]
    if baseline and (tool or gpu):
        raise InputError("--baseline compares compilations; leave out --tool and --gpu")
    validate = validate or bool(baseline)
    flags = {OracleName.VALIDATION: validate, OracleName.DETERMINISM: determinism, OracleName.GPU: gpu}
    asked = [*(name for name, is_asked in flags.items() if is_asked), *(oracle or ())]
    asked, command = ([OracleName.TOOL], parse_command(tool)) if tool else (asked, ())
    has_failed = has_losses = has_bad_input = False
    with Executor(limits) as executor, ExitStack() as stack:
        other = stack.enter_context(open_baseline(baseline, complain)) if baseline else None
        ours = stack.enter_context(closing(ThisBuild())) if baseline else None
        if other and (likeness := other.likeness()):
            complain(likeness)
        for path in inputs:
            try:
                found = find_input_file(path, campaign)
                others = [each for each in inputs if determinism and each != path and each.is_file()][-_MOST_EARLIER:]
                for request in requests:
                    subject = dataclasses.replace(found, request=request, earlier=others or found.earlier, tool=command)
                    for each, replay, outcome in subject.replays(executor, asked):
                        compared = compare(ours, other, replay, outcome, limits) if ours and other else None
                        _report(path, each, replay.input, outcome, json, validate, compared)
                        has_failed |= outcome.failed or bool(compared and compared.is_regression)
                        for loss in each.losses:
                            complain(f"{path}: not all of it was run: {loss}")
                            has_losses = True
            except InputError as error:
                complain(f"{path}: {error}")
                has_bad_input = True
    return 2 if has_bad_input or (has_losses and not has_failed) else int(has_failed)


def generate(
    output: options.Output,
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many.")] = 100,
    seed: options.Seed = None,
    target: options.Targets = None,
    profile_name: options.ProfileName = None,
    language: Annotated[str, typer.Option(help="triton or gluon.")] = "triton",
) -> None:
    """Write fresh programs as kernel files."""
    from ttfuzz.choices import RandomChoices
    from ttfuzz.inputs.kinds.program import ProgramKind
    from ttfuzz.review.review import checked_profile

    profile = checked_profile(profile_name) if profile_name else None
    languages = options.parse_languages([language], profile_name)
    kind = ProgramKind(options.parse_targets(target), profile=profile, languages=languages)
    seed = secrets.randbelow(10**6) if seed is None else seed
    programs = (kind.generate(RandomChoices(f"{seed} {index}")) for index in range(count))
    write_new_files(output, {f"kernel_{seed}_{index:05}.py": each.text for index, each in enumerate(programs)})
    say(f"Wrote {count:,} kernel files to {output} (seed {seed})")


def doctor(
    gpu: Annotated[bool, typer.Option("--gpu", help="Prove the GPU oracles instead, with planted faults.")] = False,
    json: options.Json = False,
) -> int:
    """Prove that fuzzing works on this machine, and name the optional tools that are missing."""
    from ttfuzz.campaign.doctor import examine
    from ttfuzz.campaign.gpu.doctor import examine_gpu

    checks = []
    for check in examine_gpu() if gpu else examine():
        checks.append(check)
        if not json:
            say(f"{'ok' if check.ok else 'FAILED' if check.required else 'note':6} {check.name}: {check.detail}")
    if json:
        print_json(checks)
    return int(any(check.required and not check.ok for check in checks))
