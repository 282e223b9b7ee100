"""Compiles a kernel into a trial. No GPU is needed."""

import hashlib
import os
import re
import time
import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from ttfuzz.compiler.modules import generic_text
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import Observer, backend_for, lower, run_passes
from ttfuzz.device.trial import Binary, Build, Expected, Run, TensorMap, Trial, parameter_count
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.schedules import is_optional
from ttfuzz.harness.worker import in_fork
from ttfuzz.ir.interpreter import MOST_STEPS
from ttfuzz.oracles.validation import Expectation, expectation_from
from ttfuzz.program.buffers import UnsoundProgramError
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.program.launch import launch_from, launch_of, origin_in
from ttfuzz.program.reference import evaluate
from ttfuzz.program.spec import ProgramSpec

_INPUTS_A_BINARY = 2
_BUILD_SECONDS = 20
_ENVIRONMENTS = {Build.PTXAS_O0: "DISABLE_PTXAS_OPT", Build.LLVM_O0: "DISABLE_LLVM_OPT"}
#: Ops that nearly every small program has, and that so tell no bug from another.
_ORDINARY = (
    "load",
    "store",
    "constant",
    "arange",
    "program_id",
    "num_programs",
    "argument",
    "broadcast",
    "expand_dims",
)
_FAMILY = re.compile(r"(?:(?<=^scan)|(?<=^reduce))_.*")  # whatever the combiner, one lowering serves
_TELLING_OPTIONS = ("num_ctas", "maxnreg", "debug")


class _Assembly(Observer):
    def __init__(self, inner: Observer) -> None:
        self.text = ""
        self.start_stage, self.start_pass = inner.start_stage, inner.start_pass  # type: ignore[method-assign]

    def end_stage(self, stage: str, code: Any) -> None:
        self.text = code if stage == "ptx" else self.text


def compile_binary(
    job: KernelJob, observer: Observer, build: Build = Build.STOCK, without: Collection[str] | None = None
) -> Binary:
    """`without` narrows the passes that FEWER_PASSES leaves out. Other builds than the stock one change the process."""
    started, kernel = time.process_time(), load_kernel(job.text, job.filename, job.target)
    name = f"kernel_{hashlib.sha256(job.text.encode()).hexdigest()[:10]}"  # by which a sanitizer's report is placed
    kernel.source.fn._repr = lambda specialisation: name
    backend, assembly, metadata = backend_for(kernel.target), _Assembly(observer), dict[str, Any]()
    options = backend.parse_options(kernel.options | ({"num_stages": 1} if build == Build.ONE_STAGE else {}))
    os.environ.update({_ENVIRONMENTS[build]: "1"} if build in _ENVIRONMENTS else {})

    def run(pipeline: list[Pass], module: Any) -> None:
        def is_kept(text: str) -> bool:
            return not is_dispensable(text) or (without is not None and text.partition("{")[0] not in without)

        fewer = (step for step in pipeline if is_kept(step.text(module.context)))
        run_passes(list(fewer) if build == Build.FEWER_PASSES else pipeline, module, assembly)

    cubin = lower(backend, options, backend.front_end(kernel.source, options), "ttir", assembly, run, metadata)
    maps = metadata.get("tensordesc_meta") or ()
    return Binary(
        build=build,
        name=metadata["name"],
        cubin=cubin,
        packed_ptx=zlib.compress(assembly.text.partition(".section\t.debug")[0].encode()),
        parameter_count=parameter_count(assembly.text),
        has_atomics=bool(re.search(r"\b(atom|red|cp\.reduce)\.", assembly.text)),
        num_warps=metadata["num_warps"],
        num_ctas=metadata["num_ctas"],
        shared_bytes=metadata["shared"],
        scratch_bytes=metadata["global_scratch_size"] or 0,
        tensor_maps=tuple(
            TensorMap(m["swizzle"], m["elem_size"], m["elem_type"], tuple(m["block_size"])) for m in maps
        ),
        compile_seconds=time.process_time() - started,
    )


def is_dispensable(pass_text: str) -> bool:
    """Clean-up passes stay: later ones count on them."""
    return is_optional(pass_text) and pass_text.startswith("triton")


def other_build(job: KernelJob, build: Build, without: Collection[str] | None = None) -> Binary | None:
    """None if it does not compile that way."""

    def attempt() -> Binary | None:
        try:
            return compile_binary(job, Observer(), build, without)
        except Exception:
            return None

    return in_fork(attempt, None, _BUILD_SECONDS)


def expectations(job: KernelJob, count: int = 1) -> list[Expectation]:
    """From the program, or else from interpreting the front end's IR. Raises UnjudgedError if that fails."""
    if spec := embedded_spec(job.text):
        found = [Expectation(launch_of(spec), evaluate(spec))]
        for reseeded in (replace(spec, data_seed=spec.data_seed + step) for step in range(1, count)):
            with suppress(UnsoundProgramError):
                found.append(Expectation(launch_of(reseeded), evaluate(reseeded)))
        return found
    kernel = load_kernel(job.text, job.filename, job.target)
    backend = backend_for(kernel.target)
    module = generic_text(backend.front_end(kernel.source, backend.parse_options(kernel.options)))
    expected = expectation_from(module, launch_from(origin_in(job.text)), MOST_STEPS, whole_grid=True)
    # Invented arguments are numbered, and a lifted test passes each by its parameter's name.
    names, args = [name for name, type in kernel.source.signature.items() if type != "constexpr"], expected.launch.args
    named = dict(zip(names, args.values(), strict=True)) if len(names) == len(args) else args
    return [expected._replace(launch=replace(expected.launch, args=named))]


def features_of(spec: ProgramSpec | None) -> tuple[str, ...]:
    if not spec:
        return ()
    ops = {_FAMILY.sub("", node.op) for node in spec.main.walk() if node.op not in _ORDINARY}
    flags = {name for node in spec.main.walk() for name in ("warp_specialize", "flatten") if node.attrs.get(name)}
    return (*sorted(ops | flags), *(name for name in _TELLING_OPTIONS if spec.options.get(name)))


def trial_around(job: KernelJob, binary: Binary) -> Trial:
    runs = (
        Run(each.launch, {name: Expected.of(allowed) for name, allowed in each.contents.items()})
        for each in expectations(job, _INPUTS_A_BINARY)
    )
    return Trial(
        source=job.file()[1].decode(),
        target=job.target_name(),
        features=features_of(embedded_spec(job.text)),
        binaries=(binary,),
        runs=tuple(runs),
    )


def with_builds(trial: Trial, job: KernelJob, builds: Sequence[Build] = tuple(Build)[1:]) -> Trial:
    return replace(trial, binaries=(trial.binaries[0], *filter(None, map(partial(other_build, job), builds))))
