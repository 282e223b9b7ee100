"""Keeps the inputs that a change cures."""

from ttfuzz.execution.input import Input
from ttfuzz.store.differences import Cure, Differences
from ttfuzz.store.records import Outcome
from ttfuzz.triage.identity.signature import finding_id, id_of, title


def keep_cure(store: Differences, subject: Input, before: Outcome, case: str | None = None) -> None:
    """`before` is its failure under the baseline. There is one cure for each case, and for each other signature."""
    name = id_of(case) if case else finding_id(before)
    file = store.keep_input(name, subject.file())
    cure = Cure(id=name, verdict=before.verdict, title=title(before), target=before.target, input=file, case=case)
    store.write(name, cure)
