"""An ordinary one-process Atheris target: libFuzzer owns the corpus folder, and the first crash ends the run."""

import sys
from typing import NoReturn

from ttfuzz.compiler.native import Scope
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.coverage.feedback import Hits
from ttfuzz.engines import libfuzzer
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.instrument import instrument
from ttfuzz.harness.job import CompilerError, SharedPosition, perform
from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.harness.limits import Limits


def main() -> NoReturn:
    harness = KernelHarness(DEFAULT_TARGETS)
    feedback = instrument(Scope.TRITON, harness.warm_up_jobs(), lambda notice: print(notice, file=sys.stderr))
    position = SharedPosition()

    def run(data: bytes) -> Hits:
        job = harness.job(data, always_assemble=False)
        feedback.clear()
        try:
            perform(job, position, feedback)
        except CompilerError:
            # Only the diagnostic tells a refusal from a bug, and this process's descriptor 2 is the user's.
            with Executor(Limits()) as executor:
                if executor.run(job).failed:
                    raise
            feedback.clear()
        hits = feedback.hits()
        feedback.remember(hits)
        return hits

    libfuzzer.fuzz(sys.argv, harness, run, feedback.size)


if __name__ == "__main__":
    main()
