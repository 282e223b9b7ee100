"""Chooses what a lifted test compiles and launches."""

import dataclasses
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, takewhile

from msgspec.structs import replace
from triton.compiler.errors import CompilationError

from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.pipelines import resolve
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.llvm import LlvmJob
from ttfuzz.harness.lowering import Lowering
from ttfuzz.harness.passes import PassesJob, stock_for
from ttfuzz.harness.worker import in_fork
from ttfuzz.ir.extract import is_ttgir
from ttfuzz.ir.interpreter import MOST_STEPS, UnjudgedError
from ttfuzz.ir.llvm_changes import unsafe_change
from ttfuzz.oracles.trials import expectations
from ttfuzz.oracles.validation import LOWERING, Expectation, Validated, expectation_from
from ttfuzz.oracles.variants import other_options, repaired, retargeted
from ttfuzz.program.drafts import map_values
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.program.launch import Pointer, launch_from, spec_from
from ttfuzz.program.spec import ProgramSpec, Value
from ttfuzz.store.records import Outcome, Verdict
from ttfuzz.triage.same_bug import SameBug
from ttfuzz.triage.shrink.programs import neighbours
from ttfuzz.triage.write_up import output_of

_NEIGHBOURS, _MOST_TRIED = 3, 60
_COMMON_TARGET = "cuda:90"
_INTERPRETING_SECONDS = 60
_CONFIGURATIONS = (
    {"num_warps": 4},
    {"num_warps": 8},
    {"num_warps": 2},
    {"num_stages": 1},
    {"num_stages": 3},
    {"num_ctas": 1},
)
Options = dict[str, int]


@dataclass(frozen=True)
class Case:
    name: str
    job: KernelJob | PassesJob
    expectation: Expectation | str  # or why it cannot be launched
    options: Options = field(default_factory=dict)  # in place of the kernel's own
    passes: tuple[Pass, ...] = ()  # that IR goes through before the stock pipeline
    llvm_ir: str | None = None  # takes the place of the kernel's, and is compared with itself unoptimised


def _or_reason(work: Callable[[], Expectation]) -> Expectation | str:
    def attempt() -> Expectation | str:
        try:
            return work()
        except UnjudgedError as error:
            return f"safe bounds cannot be established: the interpreter met {error}"
        except (CompilationError, RuntimeError) as error:
            return f"safe bounds cannot be established: the front end fails with {type(error).__name__}"

    too_long: Expectation | str = "safe bounds cannot be established: interpreting it does not end"
    return in_fork(attempt, too_long, _INTERPRETING_SECONDS)


def kernel_case(name: str, job: KernelJob, input_number: int = 0) -> Case:
    return Case(name, job, _or_reason(lambda: expectations(job, input_number + 1)[-1]))


def with_options(job: KernelJob, options: Options) -> KernelJob:
    return dataclasses.replace(job, text=f"{job.text}\nOPTIONS = globals().get('OPTIONS', {{}}) | {options!r}\n")


def _doubled(spec: ProgramSpec, size: int) -> ProgramSpec:
    def grow(value: Value) -> Value:
        return Value(value.id, value.type.with_shape(tuple(each * (1 + (each == size)) for each in value.type.shape)))

    return repaired(replace(spec, main=map_values(spec.main, grow)))


def _nearest(spec: ProgramSpec) -> list[ProgramSpec]:
    """Those that keep the most of its ops come first."""
    sizes = sorted({size for type in spec.types.values() for size in type.shape if size < 1024})
    near = [retargeted(spec, _COMMON_TARGET), *map(partial(_doubled, spec), sizes), *other_options(spec)]
    ops = {node.op for node in spec.main.walk()}
    return sorted([*near, *neighbours(spec)], key=lambda each: len(ops - {node.op for node in each.main.walk()}))


def neighbour_cases(executor: Executor, original: Case) -> Iterator[Case]:
    """The nearest variants that compile: a pass that crashes on one shape often miscompiles the next."""
    job = original.job
    assert isinstance(job, KernelJob)
    if spec := embedded_spec(job.text):
        texts = dict.fromkeys(map(kernel_file, _nearest(spec)))
        candidates = [(KernelJob(text), Options()) for text in texts]
    else:
        candidates = [(dataclasses.replace(job, target=_COMMON_TARGET), {}), *((job, each) for each in _CONFIGURATIONS)]
    compiling = (pair for pair in candidates[:_MOST_TRIED] if executor.run(with_options(*pair)).verdict == Verdict.OK)
    for number, (neighbour, options) in enumerate(islice(compiling, _NEIGHBOURS), 1):
        yield dataclasses.replace(kernel_case(f"neighbour_{number}", neighbour), options=options)


def configurations(executor: Executor, job: KernelJob, failure: Outcome) -> list[Options]:
    """Other options that compile. Those under which the failure is gone come first."""
    outcomes = [(options, executor.run(Validated(with_options(job, options)))) for options in _CONFIGURATIONS]
    usable = [pair for pair in outcomes if pair[1].verdict == Verdict.OK or SameBug.matches(pair[1], failure)]
    return [options for options, _ in sorted(usable, key=lambda pair: pair[1].failed)]


def _module_cases(executor: Executor, job: PassesJob, failure: Outcome, lowering: Lowering) -> list[Case] | str:
    case = job.case
    if not (generic := lowering.generic_form(case.text)):
        return "the IR does not parse"
    expectation = _or_reason(lambda: expectation_from(generic, launch_from(case.origin), MOST_STEPS, whole_grid=True))
    if isinstance(expectation, str):
        return expectation
    if any(isinstance(each, Pointer) and each.view for each in expectation.launch.args.values()):
        return "Triton cannot launch IR that takes a host tensor descriptor without its kernel"
    stock = stock_for(case)
    first_stage = tuple(each.text for each in stock if each.stage == "ttir" and not is_ttgir(case.text))
    own = tuple(takewhile(lambda text: not LOWERING.search(text.replace("-", "_")), case.passes or ()))
    cases = []
    for name, texts in {"stock_pipeline": first_stage, **({"own_passes": own} if own else {})}.items():
        before = PassesJob(replace(case, passes=texts))
        after = output_of(before) if texts else case.text
        outcome = executor.run(PassesJob(replace(case, text=after, passes=None)) if after else before)
        if outcome.verdict == Verdict.OK or SameBug.matches(outcome, failure):
            cases.append(Case(name, job, expectation, passes=tuple(resolve(texts, stock, exact_options=False))))
    return cases or "the stock pipeline does not compile this IR"


def _llvm_cases(job: LlvmJob, lowering: Lowering) -> list[Case] | str:
    spec = spec_from(job.case.origin)
    if not spec or not (original := lowering.llvm(spec)) or job.case.target != spec.target or "hip" in spec.target:
        return "safe bounds cannot be established: this LLVM IR does not come from a known CUDA kernel"
    if change := unsafe_change(original, job.case.text):
        return f"safe bounds cannot be established: it differs from its kernel's IR at `{change[:80]}`"
    case = kernel_case("against_unoptimised", KernelJob(kernel_file(spec)))
    return [dataclasses.replace(case, llvm_ir=re.sub(r"(?m)^; ORIGIN:.*", "", job.case.text))]


def ir_cases(executor: Executor, job: Job, failure: Outcome) -> list[Case] | str:
    """Or else why the test can only compile."""
    lowering = Lowering([], lambda: None)
    try:
        if isinstance(job, PassesJob):
            return _module_cases(executor, job, failure, lowering)
        return (
            _llvm_cases(job, lowering)
            if isinstance(job, LlvmJob)
            else "the input is text for the parser, and no kernel"
        )
    finally:
        lowering.close()
