"""Commands that need no campaign."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import complain, print_json, say
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_new_files
from ttfuzz.store.records import Outcome, Verdict

_SHOWN_FRAMES = 5


def _report(path: Path, section: int | None, outcome: Outcome, json: bool) -> None:
    from ttfuzz.triage.signature import function_name, signature, telling_frames

    name = f"{path}, section {section}" if section else path
    for_target = f" for {outcome.target}" if outcome.target else ""
    if json:
        fields = {
            "input": str(path),
            "section": section,
            "outcome": outcome.verdict,
            "target": outcome.target,
            "stage": outcome.stage,
            "pass": outcome.pass_name,
            "message": outcome.message,
            "signal": outcome.signal,
            "frames": [function_name(frame.function) for frame in outcome.frames],
            "signature": signature(outcome),
        }
        print_json(fields)
    elif outcome.verdict == Verdict.OK:
        say(f"{name}: OK{for_target}")
    else:
        signal = f" ({outcome.signal})" if outcome.signal else ""
        frames = " < ".join(telling_frames(outcome.frames)[:_SHOWN_FRAMES])
        where = f"{outcome.pass_name or 'stage ' + outcome.stage}{for_target}"
        say(f"{name}: {outcome.verdict}{signal} in {where}: {outcome.message}" + f" [{frames}]" * bool(frames))


def run(
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT...", help="Kernel files, IR, logs or crash files.")],
    harness: Annotated[
        str | None, typer.Option(help="Which harness reads the inputs.", show_default="by each file")
    ] = None,
    target: Annotated[
        list[str] | None, typer.Option(help="Overrides each input's own. Repeat it to name several.")
    ] = None,
    passes: Annotated[
        list[str] | None, typer.Option(help="For IR: triton-opt's passes, in place of the stock pipeline.")
    ] = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    json: options.Json = False,
) -> int:
    """Compile inputs and say how each ends. A kernel file is Python, and this executes it."""
    from ttfuzz.harness.executor import Executor
    from ttfuzz.harness.inputs import Request, read_inputs
    from ttfuzz.harness.limits import Limits
    from ttfuzz.ir.pipeline_text import parse_passes

    if harness:
        options.parse_choice("harness", harness, options.HARNESSES)
    targets = options.parse_targets(target) if target else (None,)
    limits = Limits(options.parse_duration("--timeout", timeout), options.parse_memory(memory))
    schedule = tuple(str(each) for text in passes for each in parse_passes(text)) if passes else None
    status = 0
    with Executor(limits) as executor:
        for path in inputs:
            try:
                for each in [each for name in targets for each in read_inputs(path, Request(harness, name, schedule))]:
                    outcome = executor.run_first_failing(each.jobs)
                    _report(path, each.section, outcome, json)
                    status = max(status, int(outcome.failed))
            except InputError as error:
                complain(f"{path}: {error}")
                status = 2
    return status


def generate(
    output: options.Output,
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many.")] = 100,
    seed: options.Seed = None,
    target: options.Targets = None,
) -> None:
    """Write fresh programs as kernel files."""
    from ttfuzz.compiler.capabilities import measure_capabilities
    from ttfuzz.program import generator
    from ttfuzz.program.choices import RandomChoices
    from ttfuzz.program.kernel_file import kernel_file

    targets = [measure_capabilities(name) for name in options.parse_targets(target)]
    seed = secrets.randbelow(10**6) if seed is None else seed
    specs = (generator.generate(RandomChoices(f"{seed} {index}"), targets) for index in range(count))
    write_new_files(output, {f"kernel_{seed}_{index:05}.py": kernel_file(spec) for index, spec in enumerate(specs)})
    say(f"Wrote {count:,} kernel files to {output} (seed {seed})")


def doctor(json: options.Json = False) -> int:
    """Prove that fuzzing works on this machine, and name the optional tools that are missing."""
    from ttfuzz.campaign.doctor import examine

    checks = []
    for check in examine():
        checks.append(check)
        if not json:
            say(f"{'ok' if check.ok else 'FAILED' if check.required else 'note':6} {check.name}: {check.detail}")
    if json:
        print_json(checks)
    return int(any(check.required and not check.ok for check in checks))
