"""The `triage` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ttfuzz.cli import options
from ttfuzz.cli.campaigns import notifier
from ttfuzz.cli.output import complain, counted, print_json, say, short_path
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Verdict

if TYPE_CHECKING:
    from ttfuzz.campaign.filing_files import Ran

Row = dict[str, Any]


def _fields(ran: "Ran", row: Row | None, is_new: bool) -> Row:
    check = ran.outcome.validation
    return {
        "input": str(ran.path),
        "section": ran.section,
        "outcome": ran.outcome.verdict,
        "message": ran.outcome.message,
        "unjudged_because": (check.reason or check.llvm_reason or None) if check else None,
        "finding": row and row["id"],
        "group": row and row["group"],
        "new": is_new if row else None,
        **{key: row and row[key] for key in ("title", "signature", "pass", "state", "link", "reduced", "report")},
    }


def _sentence(fields: Row) -> str:
    if fields["finding"]:
        first_sight = "a new bug" if fields["state"] == "new" else "a bug that the campaign lacked"
        standing = first_sight if fields["new"] else "a bug that the campaign has"
        state = "" if fields["state"] == "new" else f" ({' '.join(filter(None, (fields['state'], fields['link'])))})"
        group = f", in the group of {fields['group']}" if fields["group"] != fields["finding"] else ""
        return f"{standing}{state}, {fields['finding']}{group}: {fields['title']}"
    if fields["outcome"] != Verdict.OK:
        return f"not filed: {fields['outcome']}: {fields['message']}"
    gap = f", and is not fully judged: {fields['unjudged_because']}" if fields["unjudged_because"] else ""
    return f"not filed: it does not fail{gap}"


def triage(
    inputs: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Any that `run` takes.")],
    campaign: Annotated[Path, typer.Option(help="To file them in. It is created if need be.")] = options.DEFAULT_FOLDER,
    harness: options.Harness = None,
    target: options.OtherTarget = None,
    passes: options.Passes = None,
    known: options.Known = None,
    time: Annotated[str, typer.Option(help="For reducing one input, after which the best so far is kept.")] = "90",
    jobs: options.Jobs = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    json: options.Json = False,
) -> int:
    """File failing inputs in a campaign, and say which bugs are new to it. This executes kernel files and scripts."""
    from ttfuzz.campaign.filing_files import file_one, run_files, triage_filed
    from ttfuzz.campaign.reporting.listing import finding_rows
    from ttfuzz.cli.live import progress_bar
    from ttfuzz.execution.instrument import warm_front_end
    from ttfuzz.store.known_bugs import KnownBugs

    request = options.parse_request(harness, target, passes, options.parse_limits(timeout, memory))
    seconds, jobs, status = options.parse_duration("--time", time), jobs or options.cores(), 0
    known_bugs, folder = KnownBugs(campaign, known or ()), CampaignFolder.open_or_create(campaign, notifier())
    had, runs = set(folder.finding_ids()), list["Ran"]()
    warm_front_end()
    with progress_bar("Running", len(inputs)) as advance:
        for path, result in zip(inputs, run_files(inputs, campaign, request, jobs), strict=True):
            if isinstance(result, InputError):
                problems = [str(result)]
            else:
                problems = [f"not all of it was run: {loss}" for each in result for loss in each.losses]
                runs += result
            for problem in problems:
                complain(f"{path}: {problem}")
                status = 2
            advance(1)
    ids = [file_one(folder, each, request) for each in runs]
    filed = [(name, each.outcome) for name, each in zip(ids, runs, strict=True) if name]
    with progress_bar("Reducing", len(filed)) as advance:
        for count in triage_filed(folder, filed, seconds, jobs):
            advance(count)
    rows = {row["id"]: row for row in finding_rows(folder, known_bugs)}
    seen = {row["group"] for row in rows.values() if row["id"] in had}
    for name, ran in zip(ids, runs, strict=True):
        row = rows.get(folder.home_id(name)) if name else None
        fields = _fields(ran, row, is_new=bool(row and row["group"] not in seen))
        seen |= {row["group"]} if row else set()
        if json:
            print_json(fields)
            continue
        say(f"{ran.path}{f', section {ran.section}' if ran.section else ''}: {_sentence(fields)}")
        if fields["new"] and fields["report"]:
            say(f"  {short_path(fields['report'])}")
    if not json:
        groups = {rows[home]["group"] for name, _ in filed if (home := folder.home_id(name)) in rows}
        say(f"{counted(len(filed), 'failure')} in {counted(len(groups), 'group')}.")
    return status or int(any(each.outcome.failed for each in runs))
