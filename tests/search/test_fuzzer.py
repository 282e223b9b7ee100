import random
import time

import msgspec
import pytest

from tests.support import in_child, program_with
from ttfuzz.compiler.targets import Scope
from ttfuzz.execution.task import Task
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.limits import Limits
from ttfuzz.oracles.emulation import Validation
from ttfuzz.search.fuzzer import Fuzzer
from ttfuzz.search.plan import POLICIES, ShiftPlan
from ttfuzz.search.steering import Steering
from ttfuzz.store.entry import Entry
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Level


def shift(folder, name, work, engine="blind", without=(), **fields):
    """Runs `work` on a fuzzer that has loaded the corpus. Returns the shift's counts."""

    def run():
        plan = ShiftPlan(
            name=name,
            folder=str(folder.path),
            harness="kernel",
            engine=engine,
            without=without,
            targets=("cuda:90",),
            scope=Scope.TRITON,
            limits=Limits(),
            seed=1,
            start=time.time(),
            deadline=time.time() + 600,
        )
        fuzzer = Fuzzer(msgspec.structs.replace(plan, **fields), lambda: False)
        while data := fuzzer.corpus.next_waiting():
            fuzzer.run(data)
        work(fuzzer)
        fuzzer.close()

    in_child(run)
    return folder.shifts()[-1]


@pytest.fixture
def folder(tmp_path):
    return CampaignFolder.open_or_create(tmp_path)


def test_a_corpus_is_compiled_once_and_damage_is_set_aside(folder):
    first = shift(folder, "a", lambda fuzzer: [fuzzer.run(random.Random(n).randbytes(300)) for n in range(6)])
    names = folder.entry_names("kernel")
    assert first.executions == 6
    assert len(names) >= 4
    assert all(folder.read_entry("kernel", name) for name in names)  # raw bytes are stored in canonical form

    second = shift(folder, "b", lambda fuzzer: None)
    assert (second.executions, second.probes_reached) == (0, pytest.approx(first.probes_reached, rel=0.015))

    damaged = folder.corpus_path("kernel") / names[0]
    damaged.write_bytes(damaged.read_bytes()[:-1])
    (folder.corpus_path("kernel") / "other").write_bytes(Entry("kernel", b"no program").to_bytes())
    folder.coverage_path(first.coverage_key, names[1]).write_bytes(b"junk")
    third = shift(folder, "c", lambda fuzzer: None)
    assert third.executions == 1
    assert folder.entry_names("kernel") == names[1:]
    assert {path.name for path in (folder.path / "set-aside" / "kernel").iterdir()} == {names[0], "other"}
    assert "checksum" in third.notices[0]


def some_inputs(fuzzer):
    parent = fuzzer.kind.encode(fuzzer.kind.simplest()[0])
    for _ in range(5):
        fuzzer.run(fuzzer.propose(lambda: fuzzer.stages.vary(parent, parent, fuzzer.choices)))


def states(folder):
    return {path.name: msgspec.msgpack.decode(path.read_bytes()) for path in folder.path.glob("search/kernel/*")}


def test_what_the_policies_learn_outlives_a_shift_and_one_that_is_off_learns_nothing(folder):
    shift(folder, "a", some_inputs, "atheris")
    first = states(folder)
    assert first.keys() == {"steering"}
    shift(folder, "b", some_inputs, "atheris", ("steering",))
    assert states(folder) == first
    shift(folder, "c", some_inputs, "atheris")
    assert states(folder)["steering"]["seconds"][""] > first["steering"]["seconds"][""]

    folder.search_path("kernel", "steering").write_bytes(b"junk")
    assert "damaged" in shift(folder, "d", some_inputs, "atheris").notices[0]
    folder.search_path("kernel", "steering").write_bytes(newer := msgspec.msgpack.encode(Steering(format=2)))
    assert "newer ttfuzz" in shift(folder, "e", some_inputs, "atheris").notices[0]
    assert folder.search_path("kernel", "steering").read_bytes() == newer


def test_fuzzing_starts_while_imports_are_waiting(folder):
    for op in ("negate", "abs", "not", "reduce_sum", "scan_sum"):
        folder.add_to_inbox(Program(program_with(op)).entry())
    assert shift(folder, "a", some_inputs, "atheris").executions >= 4
    assert 0 < len(folder.inbox_names("kernel")) < 5


@pytest.mark.parametrize(("engine", "without"), [("blind", ()), ("atheris", tuple(POLICIES))])
def test_without_feedback_every_input_is_compiled_to_the_end_and_nothing_is_learnt(folder, engine, without):
    def work(fuzzer):
        fuzzer.feedback.remember(slice(None))
        for _ in range(3):
            fuzzer.run(fuzzer.propose(lambda: fuzzer.stages.vary(simplest(fuzzer), None, fuzzer.choices)))
            assert fuzzer.last_outcome.stage == "cubin"

    def simplest(fuzzer):
        return fuzzer.kind.encode(fuzzer.kind.simplest()[0])

    assert shift(folder, "a", work, engine, without).executions == 3
    assert not states(folder)


@pytest.mark.triton
def test_an_input_that_is_not_lowered_is_still_judged_and_a_new_one_is_lowered(folder):
    def work(fuzzer):
        task = Task(
            Program(program_with("scan_sum")), (Validation.for_campaign(),), thorough=False, lowers_only_new=True
        )
        assert fuzzer.executor.run(task).validation.through == Level.LLVM
        early = fuzzer.feedback.are_early(fuzzer.feedback.hits())
        assert early.any()
        assert not early.all()
        fuzzer.feedback.remember(slice(None))
        outcome = fuzzer.executor.run(task)
        assert (outcome.stage, outcome.validation.through) == ("ttgir", Level.TTGIR)

    shift(folder, "a", work, "atheris")
