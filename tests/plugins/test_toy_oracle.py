"""This file is a whole plug-in: an oracle that objects to warp shuffles in LLVM IR."""

import json

import pytest

import ttfuzz
from tests import support
from tests.campaign.running import campaign, interrupt


@ttfuzz.register
class NoShuffles(ttfuzz.Oracle):
    name = "no-shuffles"

    def needs(self, subject):
        return {ttfuzz.Artefact.LLVM_IR}

    def judge(self, subject, compilation):
        if (text := compilation.artefacts.get(ttfuzz.Artefact.LLVM_IR)) is None:
            return None
        if not (count := text.count("@llvm.nvvm.shfl")):
            return ttfuzz.AGREES
        verdict = ttfuzz.Verdict.PERFORMANCE_PATHOLOGY
        return ttfuzz.Failure(
            oracle=self.name, verdict=verdict, kind="it shuffles", detail=f"{count} times", stage="llir"
        )


@pytest.mark.slow
def test_it_is_fuzzed_filed_reduced_and_replayed(tmp_path, monkeypatch):
    monkeypatch.setenv("TTFUZZ_PLUGINS", __file__)
    monkeypatch.setenv("PYTHONPATH", str(support.ROOT))  # for this file's own imports
    with campaign(tmp_path / "c", "--without", "seeds") as (process, folder):
        (finding,) = support.wait_for(lambda: [f for f in folder.findings() if f.oracle == "no-shuffles"])
        interrupt(process)
    assert (finding.title, finding.evidence.failure.kind) == ("stage llir: it shuffles", "it shuffles")
    home = folder.finding_path(finding.id)

    assert support.ttfuzz_json("reduce", home, "--time", "15s")["reduction"]["statements"]
    reduced = home / "reduced" / "reduced.py"
    assert reduced.stat().st_size < (home / "kernel.py").stat().st_size
    (sound := tmp_path / "sound.py").write_text(support.COPY_KERNEL)
    lines = support.ttfuzz("run", home, reduced, sound, "--oracle", "no-shuffles", "--json").stdout.splitlines()
    assert [json.loads(line)["signature"] for line in lines] == [finding.signature, finding.signature, None]
    assert support.ttfuzz_json("run", home)["signature"] == finding.signature

    monkeypatch.delenv("TTFUZZ_PLUGINS")
    run = support.ttfuzz("run", home)
    assert (run.returncode, run.stdout, "needs the no-shuffles oracle" in run.stderr) == (2, "", True)
