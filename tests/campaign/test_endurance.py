import os
import resource
import shutil
import signal
from pathlib import Path

import numpy as np
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.campaign.running import campaign, interrupt, is_alive, shift, totals
from tests.store.test_folder import finding
from tests.support import ttfuzz, wait_for
from ttfuzz.campaign.running import disk
from ttfuzz.coverage.feedback import pack_hits
from ttfuzz.store.entry import Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import MARK, CampaignFolder
from ttfuzz.store.merge import merge
from ttfuzz.store.records import Mark, State


@settings(max_examples=30)
@given(st.lists(st.frozensets(st.integers(0, 12), min_size=1), max_size=12))
def test_tidying_keeps_all_coverage_and_no_entry_that_adds_none(tmp_path_factory, reaches):
    folder, hits = CampaignFolder.open_or_create(tmp_path_factory.mktemp("c")), {}
    folder.write_shift("one", shift())
    unmeasured = folder.add_entry(Entry("parser", b"no record"))
    for number, reach in enumerate(reaches):
        hits[name := folder.add_entry(Entry("parser", b"x" * number))] = reach
        write_atomically(folder.coverage_path("key", name), pack_hits(np.array(sorted(reach), np.uint32)))
    disk.tidy(folder)
    kept = [hits[name] for name in folder.entry_names("parser") if name != unmeasured]
    assert unmeasured in folder.entry_names("parser")
    assert set().union(*kept) == set().union(*reaches)
    assert all(each - set().union(*kept[:at], *kept[at + 1 :]) for at, each in enumerate(kept))


def test_a_full_disk_and_the_disk_limit_stop_the_run(tmp_path, monkeypatch):
    folder = CampaignFolder.open_or_create(tmp_path)
    folder.add_finding(finding("big"), {"kernel.py": os.urandom(2**21)})
    run = ttfuzz("fuzz", tmp_path, "--disk", "1M", "--target", "cuda:90")
    assert (run.returncode, run.stderr.count("\n"), folder.has_finding("abc")) == (2, 1, True)
    assert "--disk" in run.stderr
    monkeypatch.setattr(shutil, "disk_usage", lambda path: psutil.disk_usage(str(path))._replace(free=0))
    with pytest.raises(InputError, match="is full"):
        disk.DiskWatch(folder, 2**40).check()


@pytest.mark.slow
def test_a_shift_that_cannot_write_ends_the_run_with_one_line(tmp_path):
    with campaign(tmp_path / "c", "--harness", "parser") as (process, folder):
        wait_for(lambda: totals(folder).corpus)
        for child in psutil.Process(process.pid).children():
            child.rlimit(resource.RLIMIT_FSIZE, (8000, 8000)) if "shift" in " ".join(child.cmdline()) else None
        errors = process.communicate(timeout=120)[1]
    assert (process.returncode, errors.count("\n")) == (2, 1), errors
    assert all(folder.read_entry("parser", name) for name in folder.entry_names("parser"))


@pytest.mark.slow
def test_two_commands_share_a_folder_a_stalled_shift_is_replaced_and_nothing_is_left_behind(tmp_path):
    (scratch := tmp_path / "tmp").mkdir()
    arguments, environment = ("--harness", "parser", "--timeout", "0.5"), os.environ | {"TMPDIR": str(scratch)}
    with campaign(tmp_path / "c", *arguments, env=environment) as (first, folder):
        wait_for(lambda: totals(folder).executions)
        for child in psutil.Process(first.pid).children():
            child.send_signal(signal.SIGSTOP * ("shift" in " ".join(child.cmdline())))
        with campaign(tmp_path / "c", *arguments, env=environment) as (second, _):
            wait_for(lambda: totals(folder).executions and sum(bool(each.executions) for each in folder.shifts()) == 3)
            interrupt(second, signal.SIGTERM)
        interrupt(first, signal.SIGTERM)
    assert (first.returncode, second.returncode, list(scratch.iterdir())) == (0, 0, [])


def test_a_shift_that_is_still_starting_ends_when_its_supervisor_is_killed(tmp_path):
    def shifts():
        return [child for child in psutil.Process(process.pid).children() if "shift" in " ".join(child.cmdline())]

    with campaign(tmp_path / "c", "--harness", "parser") as (process, _):
        (orphan,) = wait_for(shifts)
        orphan.suspend()
        process.kill()
        process.wait()
        orphan.resume()
        try:
            wait_for(lambda: not is_alive(orphan))
        finally:
            orphan.terminate() if is_alive(orphan) else None


def test_merging_adds_what_is_new_once_and_keeps_the_later_mark(tmp_path):
    ours, theirs = (CampaignFolder.open_or_create(tmp_path / name) for name in "ab")
    for folder, body, when in ((ours, b"1", 1), (theirs, b"2", 2)):
        folder.add_entry(Entry("parser", body))
        folder.add_finding(finding("same"), {"kernel.py": body})
        folder.write_note("abc", MARK, Mark(state=list(State)[when], marked_at=when))
        folder.write_shift(body.decode(), shift(executions=when))
    assert (merge(ours, theirs)["corpus"], merge(ours, theirs).total()) == (1, 0)
    assert (totals(ours).corpus, totals(ours).findings, totals(ours).executions) == (2, 1, 3)
    assert ours.read_note("abc", MARK, Mark).state == State.DUPLICATE
    assert Path(ours.finding_path("abc"), "kernel.py").read_bytes() == b"1"
