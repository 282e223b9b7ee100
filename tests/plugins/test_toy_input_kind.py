"""This file is a whole plug-in: an input is a chain of casts."""

from dataclasses import dataclass

import pytest

import ttfuzz
from tests import support
from tests.campaign.running import campaign, interrupt
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.shrink.reducer import shortest_sublist

TYPES = ("float16", "float32", "float8e4nv", "float8e5")


@dataclass(frozen=True)
class Casts(ttfuzz.Input):
    types: tuple
    harness, suffix = "casts", ".casts"

    def compile(self, progress):
        KernelFile(support.COPY_KERNEL.replace(" + 1", "".join(f".to(tl.{each})" for each in self.types))).compile(
            progress
        )

    def file(self):
        return "input.casts", " ".join(self.types).encode()

    def shrunk(self, shrinking):
        kept = shortest_sublist(self.types, lambda kept: shrinking.holds(Casts(tuple(kept))), shrinking.should_stop)
        return Casts(tuple(kept))


@ttfuzz.register
class CastsKind(ttfuzz.InputKind):
    name, suffix = "casts", ".casts"

    def from_bytes(self, data):
        return Casts(tuple(word for word in data.decode("latin-1").split() if word in TYPES))

    def simplest(self):
        return [Casts(())]

    def generate(self, choices):
        return Casts(tuple(choices.pick(TYPES) for _ in range(5)))

    def mutate(self, parent, choices, donor=None):
        return Casts((*parent.types, *self.generate(choices).types)[-7:])


@pytest.mark.slow
def test_it_is_fuzzed_filed_reduced_and_replayed(tmp_path, monkeypatch):
    monkeypatch.setenv("TTFUZZ_PLUGINS", __file__)
    monkeypatch.setenv("PYTHONPATH", str(support.ROOT))  # for this file's own imports
    with campaign(tmp_path / "c", "--harness", "casts") as (process, folder):
        finding = support.wait_for(lambda: folder.entry_names("casts") and folder.findings())[0]
        interrupt(process)
    home = folder.finding_path(finding.id)
    assert (finding.harness, len((home / finding.input_file).read_text().split()) >= 5) == ("casts", True)

    assert support.ttfuzz("reduce", home).returncode == 0
    assert sorted((home / "reduced/reduced.casts").read_text().split()) == ["float8e4nv", "float8e5"]
    assert "tt.fp_to_fp" in (home / "report.md").read_text()
    for path in (home, home / "input.entry", home / "reduced/reduced.casts"):
        assert support.ttfuzz_json("run", path)["signature"] == finding.signature

    monkeypatch.delenv("TTFUZZ_PLUGINS")
    run = support.ttfuzz("run", home)
    assert (run.returncode, "needs the casts harness" in run.stderr) == (2, True)
