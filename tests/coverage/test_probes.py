import ctypes
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest

from ttfuzz.coverage import lines, memory, plan
from ttfuzz.coverage.feedback import FeedbackMap, pack_hits, unpack_hits
from ttfuzz.coverage.library import Library
from ttfuzz.coverage.plan import SiteKind, plan_probes
from ttfuzz.coverage.probes import Probes
from ttfuzz.coverage.stacks import RecordingWorker
from ttfuzz.isolation.limits import Limits


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    path = tmp_path_factory.mktemp("subject") / "libsubject.so"
    source = Path(__file__).with_name("subject.cpp")
    subprocess.run(["g++", "-O2", "-g", "-fPIC", "-shared", "-pthread", source, "-o", path], check=True)
    return path


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TTFUZZ_CACHE", str(tmp_path / "cache"))


class Subject:
    """A copy of the library with a life of its own in this process."""

    def __init__(self, built, path):
        self._handle = ctypes.CDLL(shutil.copy(built, path))
        self.library = Library(path)
        self.plan = plan_probes(self.library, self.library.functions)

    def __call__(self, name, argument):
        function = self._handle[name]
        function.restype = ctypes.c_long
        return function(ctypes.c_long(argument))

    def probe(self):
        self.feedback = FeedbackMap([Probes(self.library, self.plan)])
        return self

    def hits(self, name, argument):
        self.feedback.clear()
        self(name, argument)
        return self.feedback.hits()

    def functions_of(self, hits):
        return {self.library.function_name_at(int(offset)) for offset in self.plan.sites["offset"][hits]}

    def text(self):
        return memory.view(self.library.base + self.library.text_start, self.library.text_size).tobytes()


@pytest.fixture
def stock(built, tmp_path):
    return Subject(built, tmp_path / "stock.so")


@pytest.fixture
def probed(built, tmp_path):
    return Subject(built, tmp_path / "probed.so").probe()


@pytest.mark.parametrize("name", ["exceptions", "jump_table", "tail_calls", "threads"])
def test_probes_fire_and_change_no_result(stock, probed, name):
    assert [probed(name, x) for x in range(16)] == [stock(name, x) for x in range(16)]
    assert name in probed.functions_of(probed.feedback.hits())


def test_every_kind_of_site_is_exercised(probed):
    probed("threads", 1)
    assert set(probed.plan.sites["kind"][probed.feedback.hits()]) == set(SiteKind)


def test_each_case_of_a_jump_table_has_its_own_probe(probed):
    assert len({tuple(probed.hits("jump_table", x)) for x in range(7)}) == 7


def test_each_exception_handler_has_its_own_probe(probed):
    assert len({tuple(probed.hits("exceptions", x)) for x in (1, 3, 5)}) == 3


def test_other_threads_are_covered(probed):
    assert "only_in_threads" in probed.functions_of(probed.hits("threads", 0))


def test_a_forked_child_shares_the_counters(probed):
    worker = RecordingWorker(lambda x: probed("jump_table", x), Limits())
    assert worker.call(0) == 0x10001
    worker.stop()
    assert probed.functions_of(probed.feedback.hits()) == {"jump_table"}


def test_retired_probes_stay_reached_and_restore_the_code(stock, probed):
    hits = probed.hits("exceptions", 3)
    probed.feedback.retire(hits)
    assert len(probed.hits("exceptions", 3)) == 0
    assert len(probed.hits("exceptions", 5)) > 0
    assert probed.feedback.probes_reached() == len(hits)
    assert probed.text() != stock.text()
    probed.feedback.retire(np.arange(probed.feedback.probe_count, dtype=np.uint32))
    assert probed.text() == stock.text()


@pytest.mark.parametrize(
    ("name", "argument", "number", "stack"),
    [
        ("calls_faulting_store", 8, signal.SIGSEGV, ["faulting_store", "calls_faulting_store"]),
        ("recurses", 0, signal.SIGSEGV, ["recurses"] * 20),
        ("divides", 0, signal.SIGFPE, ["divides"]),
        ("aborts", 0, signal.SIGABRT, ["aborts"]),
        ("traps", 0, signal.SIGILL, ["traps"]),
    ],
)
def test_a_fault_keeps_its_signal_and_stack(probed, name, argument, number, stack):
    death = RecordingWorker(lambda _: probed(name, argument), Limits()).call(None)
    names = (probed.library.function_name_at(address - probed.library.base) for address in death.addresses)
    assert death.signal == number
    assert [name.partition(".")[0] for name in names if name][: len(stack)] == stack


def test_a_fault_inside_a_stub_is_placed_at_its_site(probed):
    death = RecordingWorker(lambda _: probed("faulting_store", 8), Limits()).call(None)
    (site,) = probed.plan.sites[probed.feedback.hits()]
    assert site["kind"] == SiteKind.DISPLACE
    assert death.addresses[0] == probed.library.base + int(site["offset"])


def test_the_plan_is_cached_by_content_and_survives_damage(built, stock, tmp_path, monkeypatch):
    (cached,) = (tmp_path / "cache").glob("*plan*")
    with monkeypatch.context() as patch:
        patch.setattr(plan, "_find_sites", None)
        assert (Subject(built, tmp_path / "elsewhere.so").plan.sites == stock.plan.sites).all()
    data = bytearray(cached.read_bytes())
    data[len(data) // 2] ^= 1
    cached.write_bytes(data)
    assert (plan_probes(stock.library, stock.library.functions).sites == stock.plan.sites).all()


def test_source_files_come_from_debug_information(stock):
    offset, units = stock.library.find_function("jump_table"), stock.library.unit_ranges
    (unit,) = units["unit"][(units["start"] <= offset) & (offset < units["end"])]
    assert unit.endswith(b"subject.cpp")


def test_lines_are_found_without_a_symbolizer(stock, monkeypatch):
    monkeypatch.setattr(lines, "find_llvm_tool", lambda name: None)
    source = Path(__file__).with_name("subject.cpp").read_text().splitlines()
    for _ in ("measured", "cached"):
        (place,) = lines.source_lines(stock.library, [stock.library.find_function("jump_table")])
        assert place.file.endswith("subject.cpp")
        assert "jump_table" in "".join(source[place.line - 2 : place.line])


def test_a_stripped_library_is_recognised_and_hashed_apart(built, stock, tmp_path):
    subprocess.run(["strip", built, "-o", tmp_path / "stripped.so"], check=True)
    stripped = Library(tmp_path / "stripped.so")
    assert stripped.is_stripped
    assert stripped.hash != stock.library.hash
    assert stripped.find_function("jump_table") is None


def test_coverage_records_round_trip_and_refuse_damage():
    hits = np.array([0, 5, 70_000, 3_000_000], np.uint32)
    assert (unpack_hits(pack_hits(hits), 4_000_000) == hits).all()
    assert len(unpack_hits(pack_hits(hits[:0]), 10)) == 0
    assert unpack_hits(pack_hits(hits), 1000) is None
    assert unpack_hits(pack_hits(hits)[:-2], 4_000_000) is None
