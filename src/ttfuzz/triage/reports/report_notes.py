"""The lines at the top of a report, which say what is known of its bug elsewhere. They change as more is learnt."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import BASELINE, BISECTION, MARK, CampaignFolder
from ttfuzz.store.known_bugs import KnownBug, KnownBugs
from ttfuzz.store.records import BaselineResult, Bisection, Finding, Mark, Sighting
from ttfuzz.triage.identity.signature import finding_keys
from ttfuzz.triage.reports.markdown import link, plain, plain_with_code

FIRST_HEADING = "## Describe the bug"


def _releases(finding: Finding, bug: KnownBug | None, failing: Sequence[str], passing: Sequence[str]) -> str:
    seen = dict.fromkeys((*(bug.affects if bug else ()), finding.versions.get("triton", "unknown"), *failing))
    gone = [each for each in dict.fromkeys((*passing, bug.fixed_in if bug else None)) if each and each not in seen]
    return plain(
        f"Seen on Triton {', '.join(sorted(seen))}" + (f"; gone in {', '.join(sorted(gone))}." if gone else ".")
    )


def known_bug(known: KnownBugs, finding: Finding, sightings: Sequence[Sighting]) -> KnownBug | None:
    """A user's list may be older than the finding's signature, so those of earlier versions are looked up too."""
    failing = sorted((each for each in sightings if each.signature), key=lambda each: each.replayed_at)
    signatures = [finding.signature, *finding_keys(finding.evidence), *(each.signature or "" for each in failing)]
    return known.find(signatures, failing[-1].triton if failing else finding.versions.get("triton"))


def notes_of(finding: Finding, folder: CampaignFolder | None = None) -> Iterator[str]:
    sightings = [each for each in (folder.sightings(finding.id).values() if folder else ()) if each.is_readable]
    bug, mark = None, folder.read_note(finding.id, MARK, Mark) if folder else None
    with suppress(InputError):  # the commands that list findings name a damaged list
        bug = known_bug(KnownBugs(folder.path if folder else None), finding, sightings)
    if address := (mark and mark.link) or (bug and bug.link):
        yield f"**Already reported:** {link(address)}" if bug else f"**See:** {link(address)}"
    if not finding.tool:
        failing, passing = (
            [each.triton for each in sightings if bool(each.signature) == fails] for fails in (True, False)
        )
        yield _releases(finding, bug, failing, passing)
    if folder and (baseline := folder.read_note(finding.id, BASELINE, BaselineResult)):
        yield plain(f"Compared with another build, {'it is ' * bool(baseline.is_regression)}{baseline.summary}.")
    if folder and (bisection := folder.read_note(finding.id, BISECTION, Bisection)):
        for history in dict.fromkeys(bisection.histories.values()):
            targets = ", ".join(target for target, each in bisection.histories.items() if each == history)
            yield plain(f"Bisected for {targets}: {history}.")


def head_of(finding: Finding, folder: CampaignFolder | None = None, title: str = "") -> str:
    notes = "".join(f"- {note}\n" for note in notes_of(finding, folder))
    return f"# {plain_with_code(title) or plain(finding.title)}\n\n{notes}".rstrip()


def refresh_report(folder: CampaignFolder, finding_id: str) -> None:
    path = folder.finding_path(finding_id) / "report.md"
    if (finding := folder.finding(finding_id)) and path.exists():
        _, heading, body = path.read_text(errors="replace").partition(f"\n{FIRST_HEADING}\n")
        if heading:
            write_atomically(path, f"{head_of(finding, folder)}\n{heading}{body}".encode(errors="replace"))
