from ttfuzz.store.migrations import with_failure
from ttfuzz.store.records import LAUNCH, Outcome, Verdict


def test_a_released_gpu_message_becomes_the_failure_that_would_write_it_today():
    message = "memcheck: invalid read only under LLVM -O0, with dot scan -- at 0x10; right under one stage"
    old = Outcome(verdict=Verdict.SANITIZER_FAILURE, stage=LAUNCH, target="cuda:90", message=message)
    failure = with_failure(old, "gpu").failure
    assert (failure.sanitizer, failure.build, failure.features) == ("memcheck", "LLVM -O0", ("dot", "scan"))
    assert failure.outcome("cuda:90").message == message


def test_the_compilers_own_words_are_not_taken_for_an_oracles():
    assert not with_failure(Outcome(verdict=Verdict.COMPILE_CRASH, stage="llir", message="a -- b")).failure
