"""Turns a compiled kernel into a trial. No GPU is needed."""

import dataclasses
import os
import re
import time
import zlib
from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from ttfuzz.compiler.targets import lacks_tensor_memory
from ttfuzz.device.trial import Binary, Build, Expected, Run, Trial, parameter_count, tensor_map_in
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import collect
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.program import DATA_SETS
from ttfuzz.inputs.schedules import is_optional
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.isolation.worker import in_fork
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import NO_TENSOR_MEMORY

ARTEFACTS = frozenset((Artefact.ASSEMBLY, Artefact.BINARY))
_BUILD_SECONDS = 20
_ENVIRONMENTS = {Build.PTXAS_O0: "DISABLE_PTXAS_OPT", Build.LLVM_O0: "DISABLE_LLVM_OPT"}
#: Ops that nearly every small program has, and that so tell no bug from another.
_ORDINARY = re.compile("load|store|constant|arange|program_id|num_programs|argument|broadcast|expand_dims")
_FAMILY = re.compile(r"(?:(?<=^scan)|(?<=^reduce))_.*")  # whatever the combiner, one lowering serves
_TELLING_OPTIONS = ("num_ctas", "maxnreg", "debug")


def launchable(subject: Input) -> KernelInput:
    if not isinstance(subject, KernelInput):
        raise InputError("only kernels can be launched; `ttfuzz lift` takes IR")
    return subject


def binary_of(subject: KernelInput, compilation: Compilation, build: Build = Build.STOCK) -> Binary:
    metadata, ptx = compilation.metadata, compilation.artefacts[Artefact.ASSEMBLY]
    if lacks_tensor_memory(metadata):
        raise UnjudgedError(NO_TENSOR_MEMORY)
    return Binary(
        build=build,
        name=metadata["name"],
        cubin=compilation.artefacts[Artefact.BINARY],
        packed_ptx=zlib.compress(ptx.partition(".section\t.debug")[0].encode()),
        parameter_count=parameter_count(ptx),
        has_atomics=bool(re.search(r"\b(atom|red|cp\.reduce)\.", ptx)),
        num_warps=metadata["num_warps"],
        num_ctas=metadata["num_ctas"],
        shared_bytes=metadata["shared"],
        scratch_bytes=metadata["global_scratch_size"] or 0,
        tensor_maps=tuple(map(tensor_map_in, metadata.get("tensordesc_meta") or ())),
        compile_seconds=time.process_time() - compilation.started,
    )


def is_dispensable(pass_text: str) -> bool:
    """Clean-up passes stay: later ones count on them."""
    return is_optional(pass_text) and pass_text.startswith("triton")


def other_build(subject: KernelInput, build: Build, without: Collection[str] | None = None) -> Binary | None:
    """Returns None if it does not compile that way. `without` narrows the passes that FEWER_PASSES leaves out."""

    def is_skipped(text: str) -> bool:
        return is_dispensable(text) and (without is None or text.partition("{")[0] in without)

    def attempt() -> Binary | None:
        os.environ.update({_ENVIRONMENTS[build]: "1"} if build in _ENVIRONMENTS else {})
        changed = dataclasses.replace(subject, overrides=(("num_stages", 1),)) if build == Build.ONE_STAGE else subject
        compilation = Compilation({*ARTEFACTS}, is_skipped=is_skipped if build == Build.FEWER_PASSES else None)
        is_built = Artefact.BINARY in collect(changed, compilation).artefacts
        return binary_of(subject, compilation, build) if is_built else None

    return in_fork(attempt, None, _BUILD_SECONDS)


def features_of(spec: ProgramSpec | None) -> tuple[str, ...]:
    if not spec:
        return ()
    ops = {_FAMILY.sub("", node.op) for node in spec.main.walk() if not _ORDINARY.fullmatch(node.op)}
    flags = {name for node in spec.main.walk() for name in ("warp_specialize", "flatten") if node.attrs.get(name)}
    return (*sorted(ops | flags), *(name for name in _TELLING_OPTIONS if spec.options.get(name)))


def trial_around(subject: KernelInput, binary: Binary, expectations: Sequence[Expectation] = ()) -> Trial:
    runs = (
        Run(each.launch, {name: Expected.of(allowed) for name, allowed in each.contents.items()})
        for each in expectations or subject.expectations(DATA_SETS)
    )
    return Trial(
        source=subject.file()[1].decode(),
        target=subject.target_name(),
        features=features_of(subject.program()),
        binaries=(binary,),
        runs=tuple(runs),
    )


def with_builds(trial: Trial, subject: KernelInput, builds: Sequence[Build] = tuple(Build)[1:]) -> Trial:
    return replace(trial, binaries=(trial.binaries[0], *filter(None, map(partial(other_build, subject), builds))))
