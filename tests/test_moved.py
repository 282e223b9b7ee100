import importlib

import pytest

from tests.support import COPY_KERNEL
from ttfuzz.moved import MOVED
from ttfuzz.program.choices import RandomChoices


@pytest.mark.parametrize("old", MOVED)
def test_an_old_module_gives_the_names_of_its_successors(old):
    module = importlib.import_module(f"ttfuzz.{old}")
    homes = [importlib.import_module(f"ttfuzz.{word}") for word in MOVED[old].split() if "=" not in word]
    for name, new_name in (word.split("=") for word in MOVED[old].split() if "=" in word):
        assert getattr(module, name).__name__ == new_name
    assert all(hasattr(module, name) for home in homes for name in vars(home) if not name.startswith("_"))
    assert not hasattr(module, "never_existed")


def test_released_jobs_and_harnesses_still_run(executor):
    from ttfuzz.harness import passes
    from ttfuzz.harness.kernel import KernelHarness, KernelJob
    from ttfuzz.oracles.validation import Validated

    job = KernelJob(COPY_KERNEL)
    assert isinstance(job, KernelJob)
    assert not isinstance(job, passes.PassesJob)
    outcome = executor.run(Validated(job, last_stage="llir"))
    assert (outcome.stage, outcome.validation.judged) == ("llir", True)
    harness = KernelHarness(["cuda:90"])
    mutant = harness.mutate(harness.simplest()[0], RandomChoices(0))
    assert harness.decode(mutant).target == executor.run(harness.job(mutant, thorough=False)).target == "cuda:90"
