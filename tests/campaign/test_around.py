import re

import pytest

from tests.campaign.running import campaign, interrupt, totals
from tests.support import COPY_KERNEL, ROOT, needs_afl, ttfuzz, wait_for
from ttfuzz.campaign.kernels.around import parents_of, why_unjudged
from ttfuzz.inputs.kinds.near import NearKind
from ttfuzz.isolation.limits import Limits

FAILING = ROOT / "tests" / "regressions" / "subtracted_sum_in_loop" / "reduced.py"


@pytest.mark.parametrize("engine", ["atheris", pytest.param("afl", marks=[needs_afl, pytest.mark.slow])])
def test_only_the_near_misses_of_the_named_kernel_are_searched(tmp_path, engine):
    with campaign(tmp_path / "c", "--around", FAILING, "--engine", engine) as (process, folder):
        wait_for(lambda: (folder.findings() and folder.entry_names("near")[1:]) or process.poll() is not None)
        assert interrupt(process)[1].count("internal error") == 0
    assert set(totals(folder).harnesses) == {"near"}
    finding = folder.findings()[0]
    assert finding.evidence.pass_name == "TritonGPUOptimizeThreadLocality"
    kept = [NearKind().from_entry(folder.read_entry("near", name)) for name in folder.entry_names("near")]
    (file,) = {each.provenance().file for each in kept if each.provenance()}  # an engine has a first input of its own
    assert file.endswith("reduced.py")
    assert "tl.sum" in parents_of([folder.finding_path(finding.id)], folder.path, Limits())[0].code


def test_a_kernel_that_cannot_be_judged_does_not_pass(tmp_path):
    path = tmp_path / "k.py"
    path.write_text(COPY_KERNEL.replace("    tl.store(x +", "    far = x - 2**20\n    tl.store(far +"))
    with campaign(tmp_path / "c", "--around", path, "--fail-on-new") as (process, folder):
        wait_for(lambda: totals(folder).validated > 3 or process.poll() is not None)
        output, errors = interrupt(process)
    assert process.returncode == 2
    assert re.search(r"no verdict, since \S*k.py cannot be judged: it strays outside its buffers", errors)
    assert "were judged to be right" in output


@pytest.mark.parametrize(
    ("name", "text", "arguments", "message"),
    [
        ("k.py", None, (), "k.py: "),
        ("k.py", COPY_KERNEL, (), "sets no variable"),
        ("k.mlir", "module {}\n", (), "use --import"),
        ("k.py", COPY_KERNEL, ("--focus", "Membar.cpp"), "leave out"),
    ],
)
def test_what_cannot_be_searched_is_refused_before_a_campaign_starts(tmp_path, name, text, arguments, message):
    if text:
        (tmp_path / name).write_text(text)
    run = ttfuzz("fuzz", "c", "--around", name, *arguments, cwd=tmp_path)
    assert (run.returncode, run.stderr.count("\n"), (tmp_path / "c").exists()) == (2, 1, False)
    assert message in run.stderr


def test_a_right_kernel_that_no_script_launches_is_judged_on_invented_arguments(tmp_path):
    (path := tmp_path / "k.py").write_text(FAILING.read_text().replace("acc -=", "acc +="))
    assert why_unjudged(parents_of([path], tmp_path, Limits()), Limits()) is None
