import pytest
from msgspec.structs import replace

from tests.store.test_folder import finding
from tests.support import COPY_KERNEL, KNOWN_BUGS
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Reproduction
from ttfuzz.triage.confirming.confirm import confirm
from ttfuzz.triage.identity.signature import signature

CRASHING = (KNOWN_BUGS / "cast-fp8-to-fp8.py").read_text()


def confirmed(tmp_path, executor, stored_text):
    outcome, folder = executor.run(KernelFile(CRASHING)), CampaignFolder.open_or_create(tmp_path)
    found = replace(finding("fp8"), evidence=outcome, signature=signature(outcome))
    folder.add_finding(found, {"kernel.py": stored_text.encode()})
    confirm(folder, found)
    return folder.findings()[0], folder.finding_path(found.id)


@pytest.mark.triton
def test_a_finding_gets_its_rate_its_passes_and_the_ir_before_the_crash(tmp_path, executor):
    result, path = confirmed(tmp_path, executor, CRASHING)
    assert result.reproduction == Reproduction(3, 3)
    assert list(result.passes) == ["ttir", "ttgir", "llir"]
    assert result.passes["llir"][-1].startswith("convert-triton-gpu-to-llvm")
    ir = (path / result.ir_file).read_text()
    assert "tt.fp_to_fp" in ir
    assert "ttg.shared" in ir  # set by an earlier pass of the same stage


def test_one_that_does_not_come_back_says_so(tmp_path, executor):
    assert confirmed(tmp_path, executor, COPY_KERNEL)[0].reproduction == Reproduction(0, 10)
