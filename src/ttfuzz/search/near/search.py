"""Chooses each next near miss. A turn stays with one parent and one target for a few seconds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ttfuzz.choices import Choices
from ttfuzz.compiler.binary.rewrites import rewrite_probes
from ttfuzz.compiler.targets import Scope
from ttfuzz.compiler.versions import triton_version
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.inputs.near.casts import Cast, kernel_of
from ttfuzz.inputs.near.editing import FOR_THE_LOWERING, IDIOMS, WEIGHTS, configured, cut, edited
from ttfuzz.inputs.near.near_miss import NearMiss
from ttfuzz.inputs.near.parents import Parent, plainest_parents, textbook
from ttfuzz.inputs.near.reshaping import reshaped
from ttfuzz.inputs.scripts import is_gluon
from ttfuzz.search.near.account import REWRITES, Account, Standing
from ttfuzz.search.near.cured import Cured
from ttfuzz.search.near.given import Given, editable_parent
from ttfuzz.search.near.holders import Holder, Holders
from ttfuzz.search.near.leads import Leads, survey
from ttfuzz.search.near.recruits import Recruits
from ttfuzz.search.near.rewrites import Rewrites
from ttfuzz.search.near.sweep import Sweep, Swept
from ttfuzz.search.plan import Search
from ttfuzz.search.runner import NO_HITS
from ttfuzz.search.state import States
from ttfuzz.store.differences import Cure, Differences
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Outcome, Verdict

CAST, RECRUIT, CUT, UNEDITED, SURVEY, IDIOM = "cast", "recruit", "cut", "unedited", "survey", "idiom"
_SHARES = {CAST: 0.12, RECRUIT: 0.06, CUT: 0.02, SURVEY: 0.3, IDIOM: 0.04}  # of the time, at most
_IDIOM_SHARE_IN_PYTHON = 0.25  # under a focus on Triton's Python; a focus on its C++ has no use for them
_CAST_SHARES_IN_A_FOCUS = 0.08, 0.35  # the second while casts reach a changed line that little else does
_TEXTBOOK_PERCENT, _TEXTBOOK_PERCENT_IN_A_FOCUS = 90, 40  # of the turns that are left
_CURED_PERCENT, _OWN_TESTS_PERCENT, _LEADS_PERCENT = 20, 25, 70  # each of the turns that those before it leave
_TURN_SECONDS, _MOST_STEPS = 1.5, 20
_RESHAPED_PERCENT = 20  # of the textbook's turns
_LOWERED_PERCENT = 50  # of those with an edit for the lowering
_MOST_FAILED_CUTS, _MOST_EDITS_OF_A_PARENT = 4, 3


class Step(NamedTuple):
    """One input, and why it was made."""

    subject: NearMiss
    purpose: str  # or else its first edit
    lowers: bool
    offered: Holder | None = None  # if it is judged
    edits: tuple[str, ...] = ()
    cast: Cast | None = None
    parent: Parent | None = None  # that it may become
    cure: Cure | None = None  # of which it is a neighbour


@dataclass
class _Turn:
    typed: Parent
    parent: Parent  # that one, with a target
    group: str  # of the turns that learn from each other which edits fit
    probe: int | None = None  # that its near misses should still fire
    seconds_left: float = _TURN_SECONDS
    steps_left: int = _MOST_STEPS
    is_fringe: bool = False
    is_of_a_holder: bool = False
    cure: Cure | None = None


class NearSearch:
    def __init__(
        self,
        search: Search,
        folder: CampaignFolder,
        feedback: FeedbackMap,
        states: States,
        choices: Choices,
        leads: Leads | None = None,
        differences: Differences | None = None,
    ) -> None:
        self._search, self._choices, self._leads = search, choices, leads
        self._cured = Cured(folder, differences) if differences else None
        self._untried_tests = choices.shuffled(folder.kernel_texts(search.own_tests)) if search.own_tests else []
        self._own_tests = Given(self._untried_tests)
        self._survey = survey(search, choices) if leads else iter(())
        self._given = Given(folder.kernel_texts(search.around)) if search.around else None
        has_probes = feedback.probe_count and search.scope in (None, Scope.TRITON) and not search.around
        account = states.load(REWRITES, Account) if has_probes else Account()
        self._rewrites = Rewrites(rewrite_probes() if has_probes else NO_HITS, feedback, account)
        self._has_holders = bool(has_probes) and search.uses("coverage-parents")
        self._holders = states.load("parents", Holders) if self._has_holders else Holders()
        self._holders.follow(feedback.key)
        self._recruits = Recruits(folder, feedback, self._rewrites, self._holders, set(search.targets))
        sweeps = search.validates and search.uses("cast-sweep") and not search.around and (leads or not search.focus)
        swept = states.load("casts", Swept) if sweeps and not leads else Swept()
        self._shares, self._changes_of_casts = dict(_SHARES), set[int]()
        if search.focus:
            self._shares[IDIOM] = _IDIOM_SHARE_IN_PYTHON if search.focus.statements else 0
        self._sweep = Sweep(swept, f"{triton_version()} {feedback.key}", search.targets if sweeps else (), choices)
        self._turn: _Turn | None = None
        self._seconds = dict.fromkeys(("", *_SHARES), 0.0)
        self._tried, self._fitted = Counter[tuple[str, str]](), Counter[tuple[str, str]]()  # by group and edit
        self._fired = Counter[int]()  # by probe
        self._unedited = set[str]()

    def _is_due(self, purpose: str) -> bool:
        return self._seconds[purpose] < self._shares[purpose] * self._seconds[""]

    def _unedited_step(self) -> Step | None:
        """A change's own tests come first. Then the textbook shows which kernels get near to it."""
        if self._untried_tests:
            return Step(NearMiss(text := self._untried_tests.pop()), SURVEY, lowers=True, parent=editable_parent(text))
        parent = next(self._survey, None) if self._is_due(SURVEY) or not self._seconds[""] else None
        return Step(NearMiss(parent.text()), SURVEY, lowers=True, parent=parent) if parent else None

    def propose(self) -> Step:
        if step := self._unedited_step():
            return step
        if self._is_due(CAST) and (cast := self._sweep.next()):
            return Step(kernel_of(cast), CAST, lowers=True, cast=cast)
        if self._has_holders and self._is_due(RECRUIT) and (recruit := self._recruits.next()):
            return Step(NearMiss(recruit.parent.text()), RECRUIT, lowers=True, offered=recruit)
        if self._is_due(IDIOM) and (step := self._idiom()):
            return step
        if not self._turn or self._turn.seconds_left <= 0 or not self._turn.steps_left:
            self._turn = self._next_turn()
        self._turn.steps_left -= 1
        return self._as_it_is(self._turn) or self._smaller(self._turn) or self._near_miss(self._turn)

    def _idiom(self) -> Step | None:
        choices = self._choices
        if not (parent := self._given.draw(choices) if self._given else choices.pick(plainest_parents())):
            return None
        made, edits = edited(configured(parent, self._search.targets, {}, choices), parent, choices, IDIOMS, count=1)
        return Step(NearMiss(made.text()), IDIOM, lowers=bool(self._given or self._search.rival)) if edits else None

    def _turn_of_a_lead(self, place: int, parent: Parent) -> _Turn:
        """Many guards concern a type or a size, so some turns change one, and draw the options anew."""
        choices, options = self._choices, self._search.focus.options if self._search.focus else {}
        if not parent.origin and choices.percent(2 * _RESHAPED_PERCENT):
            other = configured(reshaped(parent, choices)._replace(target=None), [parent.target or ""], options, choices)
            parent = other if other.target and other.variables() else parent
        return _Turn(parent, parent, parent.provenance.place, place)

    def _turn_at_the_change(self) -> _Turn | None:
        search, choices = self._search, self._choices
        if self._cured and choices.percent(_CURED_PERCENT) and (cured := self._cured.draw(choices)):
            return _Turn(cured[1], cured[1], cured[1].provenance.place, cure=cured[0])
        if search.own_tests and choices.percent(_OWN_TESTS_PERCENT) and (test := self._own_tests.draw(choices)):
            return _Turn(test, configured(test, search.targets, {}, choices), test.provenance.place)
        lead = self._leads.draw(choices) if self._leads and choices.percent(_LEADS_PERCENT) else None
        return self._turn_of_a_lead(*lead) if lead else None

    def _next_turn(self) -> _Turn:
        search, choices, file_of = self._search, self._choices, self._rewrites.file_of
        if turn := self._turn_at_the_change():
            return turn
        takes_textbook = choices.percent(_TEXTBOOK_PERCENT_IN_A_FOCUS if search.focus else _TEXTBOOK_PERCENT)
        if not takes_textbook and (drawn := self._holders.draw(search.targets, file_of, self._fired, choices)):
            holder, file = self._holders.of(*drawn), file_of(drawn[1])
            return _Turn(
                holder.parent, holder.parent, file or "", drawn[1], is_fringe=holder.is_fringe, is_of_a_holder=True
            )
        if not (parent := self._given.draw(choices) if self._given else choices.pick(choices.pick(textbook()))):
            raise InputError(f"the edits can change none of the kernels in the campaign's folder {search.around}")
        if not self._given and choices.percent(_RESHAPED_PERCENT) and (other := reshaped(parent, choices)).variables():
            parent = other
        options = search.focus.options if search.focus else {}
        return _Turn(parent, configured(parent, search.targets, options, choices), parent.provenance.place)

    def _lowers(self, turn: _Turn, edits: Sequence[str]) -> bool:
        has_protocol = is_gluon(turn.parent.code) or "sem=" in turn.parent.code
        is_late = has_protocol or (turn.probe is not None and turn.probe not in self._holders.early)
        is_spared = self._search.validates and self._search.uses("lazy-lowering") and not is_late and not self._given
        is_spared = is_spared and not self._search.rival
        return not is_spared or (not FOR_THE_LOWERING.isdisjoint(edits) and self._choices.percent(_LOWERED_PERCENT))

    def _as_it_is(self, turn: _Turn) -> Step | None:
        """Under a focus, other options or sizes may reach a rewrite whose strict pattern few edits would survive."""
        if not (self._given or self._leads) or (text := turn.parent.text()) in self._unedited:
            return None
        self._unedited.add(text)
        return Step(NearMiss(text), UNEDITED, lowers=True, parent=turn.parent)

    def _smaller(self, turn: _Turn) -> Step | None:
        """A smaller kernel that still fires the probe takes its parent's place."""
        if turn.probe is None or not turn.is_of_a_holder or not self._is_due(CUT):
            return None
        if (holder := self._holders.of(turn.parent.target or "", turn.probe)).is_from_the_textbook:
            return None
        turn.typed = turn.parent = holder.parent
        holder.failed_cuts += 1
        if holder.failed_cuts > _MOST_FAILED_CUTS or not (smaller := cut(holder.parent, self._choices)):
            return None
        offered = Holder(smaller, smaller.size(), turn.is_fringe)
        return Step(NearMiss(smaller.text()), CUT, turn.probe not in self._holders.early, offered)

    def _weights(self, turn: _Turn) -> dict[str, int]:
        """An edit keeps a quarter of its weight even if it always stops the rewrite, since one guard may be missing."""
        rates = ((self._fitted[turn.group, name] + 2) / (self._tried[turn.group, name] + 2) for name in WEIGHTS)
        return {name: round(20 * WEIGHTS[name] * max(rate, 0.25)) for name, rate in zip(WEIGHTS, rates, strict=True)}

    def _near_miss(self, turn: _Turn) -> Step:
        made, edits = edited(turn.parent, turn.typed, self._choices, self._weights(turn))
        parent = made if len(made.provenance.changes or ()) <= _MOST_EDITS_OF_A_PARENT else None
        offered = Holder(made, made.size(), turn.is_fringe) if parent and self._has_holders else None
        turn.steps_left *= bool(edits)
        purpose, lowers = next(iter(edits), UNEDITED), self._lowers(turn, edits)
        return Step(NearMiss(made.text()), purpose, lowers, offered, tuple(edits), parent=parent, cure=turn.cure)

    def _note_for(self, leads: Leads, step: Step, hits: Hits, *, is_judged: bool) -> None:
        if step.cast:
            self._changes_of_casts |= leads.changed_in(hits)
        else:
            leads.record(hits, step.parent if is_judged else None)
        self._shares[CAST] = _CAST_SHARES_IN_A_FOCUS[any(map(leads.is_rare, self._changes_of_casts))]

    def record(self, step: Step, outcome: Outcome, hits: Hits, seconds: float) -> None:
        self._seconds[""] += seconds
        if step.purpose in _SHARES:
            self._seconds[step.purpose] += seconds
        if step.cast:
            self._sweep.finish(step.cast)
        is_judged = bool(outcome.validation and outcome.validation.judged) or not self._search.validates
        is_judged, probes = is_judged and outcome.verdict == Verdict.OK, self._rewrites.fired_by(hits)
        self._rewrites.note(probes, Standing.HAS_PARENT if is_judged and step.offered else Standing.FIRED)
        self._fired.update(probes)
        if is_judged and step.offered:
            self._holders.early |= self._rewrites.early(hits)
            self._holders.offer(step.offered, probes)
        if leads := self._leads:
            self._note_for(leads, step, hits, is_judged=is_judged)
        if (turn := self._turn) and step.purpose not in (CAST, RECRUIT, SURVEY, IDIOM):
            turn.seconds_left -= seconds
            fits = outcome.failed or (is_judged and (turn.probe is None or turn.probe in hits))
            self._tried.update((turn.group, name) for name in step.edits)
            self._fitted.update((turn.group, name) for name in step.edits if fits)
