import random
import time

import pytest

from tests.support import in_child
from ttfuzz.compiler.native import Scope
from ttfuzz.engines.session import Session, ShiftPlan
from ttfuzz.harness.limits import Limits
from ttfuzz.store.entry import Entry
from ttfuzz.store.folder import CampaignFolder


def shift(folder, name, work):
    """Runs `work` on a session that has loaded the corpus. Returns the shift's counts."""

    def run():
        plan = ShiftPlan(
            name=name,
            folder=str(folder.path),
            harness="kernel",
            engine="blind",
            targets=("cuda:90",),
            scope=Scope.TRITON,
            limits=Limits(),
            seed=1,
            start=time.time(),
            deadline=time.time() + 600,
        )
        session = Session(plan, lambda: False)
        while data := session.corpus.next_waiting():
            session.run(data)
        work(session)
        session.close()

    in_child(run)
    return folder.shifts()[-1]


@pytest.fixture
def folder(tmp_path):
    return CampaignFolder.open_or_create(tmp_path)


def test_a_corpus_is_compiled_once_and_damage_is_set_aside(folder):
    first = shift(folder, "a", lambda session: [session.run(random.Random(n).randbytes(300)) for n in range(6)])
    names = folder.entry_names("kernel")
    assert first.executions == 6
    assert len(names) >= 4
    assert all(folder.read_entry("kernel", name) for name in names)  # raw bytes are stored in canonical form

    second = shift(folder, "b", lambda session: None)
    assert (second.executions, second.probes_reached) == (0, pytest.approx(first.probes_reached, rel=0.005))

    damaged = folder.corpus_path("kernel") / names[0]
    damaged.write_bytes(damaged.read_bytes()[:-1])
    (folder.corpus_path("kernel") / "other").write_bytes(Entry("kernel", b"no program").to_bytes())
    folder.coverage_path(first.coverage_key, names[1]).write_bytes(b"junk")
    third = shift(folder, "c", lambda session: None)
    assert third.executions == 1
    assert folder.entry_names("kernel") == names[1:]
    assert {path.name for path in (folder.path / "set-aside" / "kernel").iterdir()} == {names[0], "other"}
    assert "checksum" in third.notices[0]
