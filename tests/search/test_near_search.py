from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.search.test_fuzzer import shift
from tests.support import program_with
from ttfuzz.campaign.reporting.page import page
from ttfuzz.campaign.reporting.rewrites import rewrite_lists
from ttfuzz.campaign.running.time_shares import TimeShares
from ttfuzz.choices import RandomChoices
from ttfuzz.inputs.near.casts import casts_on
from ttfuzz.inputs.near.parents import Parent
from ttfuzz.inputs.program import Program
from ttfuzz.launch.provenance import Provenance
from ttfuzz.search.near.holders import Holder, Holders
from ttfuzz.search.near.sweep import Sweep, Swept
from ttfuzz.search.state import States
from ttfuzz.store.folder import CampaignFolder

OFFERS = st.lists(st.tuples(st.sampled_from("ab"), st.integers(1, 9), st.booleans(), st.sets(st.integers(0, 4))))


def holders_of(offers):
    holders = Holders()
    for target, size, is_fringe, probes in offers:
        parent = Parent(f"{size} {is_fringe}", Provenance("kernel", "a test", 0), target)
        holders.offer(Holder(parent, size, is_fringe), probes)
    return holders


@given(OFFERS, OFFERS)
def test_each_probe_has_the_smallest_plain_kernel_of_any_shift(ours, theirs):
    holders = holders_of(ours)
    holders.absorb(msgspec.msgpack.decode(msgspec.msgpack.encode(holders_of(theirs)), type=Holders))
    wanted = {}
    for target, size, is_fringe, probes in sorted(ours + theirs, key=lambda each: (each[2], each[1]), reverse=True):
        wanted |= {(target, probe): (size, is_fringe) for probe in probes}
    held = {(target, probe): holders.of(target, probe) for target, own in holders.held.items() for probe in own}
    assert {key: (each.size, each.is_fringe) for key, each in held.items()} == wanted
    assert len(holders.kernels) == len({each.parent.text() for each in held.values()})


def test_a_draw_keeps_to_the_targets_and_the_focus():
    holders = holders_of([("a", 1, False, {0, 1}), ("b", 1, False, {0, 1})])
    assert {holders.draw(["a"], {1: "file"}.get, Counter(), RandomChoices(seed)) for seed in range(20)} == {("a", 1)}
    assert holders.draw(["a"], {}.get, Counter(), RandomChoices(0)) is None


def test_a_draw_prefers_the_rewrite_that_has_fired_least():
    holders, file_of = holders_of([("a", 1, False, {0, 1})]), {0: "one", 1: "other"}.get
    drawn = [holders.draw(["a"], file_of, Counter({0: 50, 1: 3}), RandomChoices(seed)) for seed in range(100)]
    assert 80 < drawn.count(("a", 1)) < 100


def test_shifts_share_one_sweep_for_each_build(tmp_path):
    folder, done = CampaignFolder.open_or_create(tmp_path), []

    def sweep(build, seed):
        states = States(folder, "near")
        return states, Sweep(states.load("casts", Swept), build, ["cuda:90"], RandomChoices(seed))

    for states, each in [sweep("one", 1), sweep("one", 2)]:
        done.append(cast := each.next())
        each.finish(cast)
        states.save()
    assert set(iter(sweep("one", 3)[1].next, None)) == set(casts_on("cuda:90")) - set(done)
    assert set(iter(sweep("two", 3)[1].next, None)) == set(casts_on("cuda:90"))


@pytest.mark.parametrize(("found", "share"), [((1, 1), 0.5), ((1, 2), 0.73), ((1, 1000), 0.8), ((1000, 1), 0.2)])
def test_the_two_searches_share_the_time_by_their_yields(found, share):
    shares = TimeShares(["kernel", "near"], 60_000)
    shifts = [shares.take(1800, dict(zip(("kernel", "near"), found, strict=True))) for _ in range(100)]
    assert sum(seconds for name, seconds in shifts if name == "near") == pytest.approx(60_000 * share, rel=0.05)


@pytest.mark.triton
def test_a_program_of_the_corpus_becomes_the_parent_of_its_rewrite(tmp_path):
    folder = CampaignFolder.open_or_create(tmp_path)
    shift(folder, "a", lambda fuzzer: fuzzer.run(Program(program_with("histogram")).entry().to_bytes()))

    def search(fuzzer):
        for _ in range(30):  # many edits leave a kernel invalid, and more so on some releases
            fuzzer.run(fuzzer.propose(pytest.fail))

    counts = shift(folder, "b", search, engine="atheris", harness="near")
    assert counts.validated >= 5
    holders, lists = States(folder, "near").load("parents", Holders), rewrite_lists(folder)
    assert any("tl.histogram" in each.parent.code for each in holders.kernels.values())
    assert any(name.startswith("HistogramOpToLLVM.cpp: ") for name in lists.with_parent)
    assert any(name.startswith("HoistTMEMAlloc.cpp: ") for name in lists.never_fired)  # it is Blackwell's
    assert lists.sentence in page(folder)
