"""The one way to run an input again, for `run`, confirming, reducing, regression cases and other builds."""

from dataclasses import dataclass, replace
from pathlib import Path

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import Task
from ttfuzz.oracles.registry import oracle_named
from ttfuzz.store.records import Failure, OracleName, Outcome, Verdict

INTERPRETING = (OracleName.VALIDATION, OracleName.EMULATOR)


def usual_history(oracle: str) -> tuple[Input, ...]:
    return tuple(named.usual_history()) if (named := oracle_named(oracle)) else ()


@dataclass(frozen=True)
class Replay:
    """An input, and all else that it takes to see its failure."""

    input: Input
    oracle: str = OracleName.COMPILER
    failure: Failure | None = None  # that the oracle has found before
    history: tuple[Input, ...] = ()  # that one process compiled before it
    last_stage: str | None = None
    trace_folder: Path | None = None
    blames: bool = True  # or else the oracle only says that it fails
    stops_at_pass: bool = False  # and then it looks only at the pass that `failure` is in

    @property
    def earlier(self) -> tuple[Input, ...]:
        """The worker compiles these first."""
        return () if (oracle := oracle_named(self.oracle)) and oracle.takes_history else self.history

    def alone(self) -> "Replay":
        return replace(self, history=()) if self.earlier else self

    def up_to(self, failure: Outcome) -> "Replay":
        """Leaves out the stages that cannot fail in this way."""
        if self.oracle in INTERPRETING and failure.failure and self.input.may_skip_llvm:
            return replace(self, last_stage="llir")
        is_early = failure.stage in ("ttir", "ttgir", "llir") and failure.verdict == Verdict.COMPILE_CRASH
        return replace(self, last_stage=failure.stage) if is_early and self.oracle == OracleName.COMPILER else self

    def unplaced(self, failure: Outcome) -> "Replay":
        """Also leaves out placing a wrong result, which takes several compilations."""
        return replace(self.up_to(failure), blames=not (self.oracle in INTERPRETING and failure.failure))

    def quick(self, failure: Outcome) -> "Replay":
        """Also leaves out the passes after the guilty one. An input that passes may then still have another bug."""
        unplaced = self.unplaced(failure)
        return unplaced if unplaced.blames else replace(unplaced, failure=failure.failure, stops_at_pass=True)

    def task(self) -> Task:
        named = oracle_named(self.oracle)
        oracle = named.for_replay(self.failure, self.history) if named else None
        if oracle and not self.blames:
            oracle = oracle.like(self.failure) if self.failure and self.stops_at_pass else oracle.without_blame()
        return Task(self.input, (oracle,) if oracle else (), last_stage=self.last_stage, trace_folder=self.trace_folder)

    def run(self, executor: Executor, *, fresh: bool = True) -> Outcome:
        return executor.run_after(self.earlier, self.task()) if fresh or self.earlier else executor.run(self.task())
