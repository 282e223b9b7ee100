"""Writes a lifted test's text."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from ttfuzz.compiler.source import load_kernel
from ttfuzz.inputs.roles import LiftedCase
from ttfuzz.inputs.scripts import bare_ir, driver_for, gpu_target, is_gluon, literal
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.isolation.worker import in_fork
from ttfuzz.launch.arguments import Number, Pointer
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.launch import spec_from
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.records import PARSE, Cause, Finding, Verdict
from ttfuzz.triage.lifting.arrays import bytes_of, spelled_out, torch_type
from ttfuzz.triage.lifting.kernel_parts import TABLES, TEMPLATE, KernelParts, split_kernel_file

Options = dict[str, int]
_TUNED = ("num_warps", "num_stages", "num_ctas")
_MOST_CONFIGURATIONS = 3


def _settings(case: LiftedCase) -> tuple[dict[str, int], list[str]]:
    """Returns its `num_*` options and its pointer arguments, as executing the file gives them."""

    def read() -> tuple[dict[str, int], list[str]]:
        kernel = load_kernel(case.kernel or "", "kernel.py", case.target)
        pointers = [name for name, type in kernel.source.signature.items() if str(type).startswith("*")]
        return {name: value for name, value in kernel.options.items() if name in _TUNED and value}, pointers

    return in_fork(read, None) or ({}, [])


def _buffers(expected: Expectation, spec: ProgramSpec | None) -> dict[str, dict[str, str]]:
    buffers = {}
    for name, memory in expected.launch.memories.items():
        dtype = DTYPES[memory.dtype]
        fields = {"dtype": repr(dtype.name), "misalignment": str(0 if memory.aligned else dtype.storage.itemsize)}
        fields |= {"scale": repr(dtype.scale)} if dtype.scale != 1 else {}
        fields["data"] = bytes_of(name, memory, spec)
        if allowed := expected.contents.get(name):
            before = dtype.decode(memory.array)
            kept = allowed.known & (allowed.low == before) & (allowed.high == before)
            kept &= ~allowed.signed_zeros | (np.signbit(allowed.low) == np.signbit(before)) if dtype.is_float else True
            is_left_out = kept | ~allowed.known
            low, high = (np.where(is_left_out, np.zeros_like(each), each) for each in (allowed.low, allowed.high))
            fields |= {"kept": spelled_out(kept)} if kept.any() else {}
            fields |= {"judged": spelled_out(allowed.known), "low": spelled_out(_narrowed(low))}
            fields |= {"high": spelled_out(_narrowed(high))} if high.tobytes() != low.tobytes() else {}
            fields |= {"signed": spelled_out(allowed.signed_zeros)} if allowed.signed_zeros.any() else {}
        buffers[repr(name)] = fields
    return buffers


def _narrowed(values: Array) -> Array:
    """Most bounds are exact in a narrower float."""
    with np.errstate(all="ignore"):
        narrower = (values.astype(each) for each in (np.float16, np.float32) if values.dtype.kind == "f")
        return next((each for each in narrower if np.array_equal(each, values, equal_nan=True)), values)


def _argument(argument: Pointer | Number) -> object:
    if isinstance(argument, Number):
        return argument.value
    view: list[object] = []
    if argument.view:
        view += map(list, (argument.view.shape, argument.view.strides, argument.view.block))
    if argument.pads_with_nan or argument.rounds_to_tf32:  # not every release takes the second
        view += ["nan" if argument.pads_with_nan else "zero", *([True] if argument.rounds_to_tf32 else [])]
    parts = {"buffer": argument.memory, "offset": argument.offset, "descriptor": view}
    return {key: value for key, value in parts.items() if value}


def _table(table: Mapping[str, object]) -> str:
    rows = "".join(f"            {key!r}: {value!r},\n" for key, value in table.items())
    return f"{{\n{rows}        }}"


def _fields(case: LiftedCase, kernel: KernelParts | None, *, is_tuned: bool) -> dict[str, str]:
    fields = {"target": gpu_target(case.target)}
    if kernel:
        fields["kernel"] = f"{kernel.name}.fn" if is_tuned else kernel.name
        fields |= {name.lower(): kernel.tables.get(name, "{}") for name in TABLES}
        if case.options:
            fields["options"] += f" | {case.options!r}"
    else:
        steps = ", ".join(f"({step.adder}, {step.args!r})" for step in case.passes)
        fields |= {"ir": "IR", "passes": f"[{steps}]", "options": repr(case.options)}
    fields |= {"llvm_ir": literal(bare_ir(case.llvm_ir))} if case.llvm_ir else {}
    if isinstance(case.expectation, str):
        return fields | {"compile_only": literal(case.expectation)}
    arguments = {name: _argument(each) for name, each in case.expectation.launch.args.items()}
    return fields | {
        "grid": repr(case.expectation.launch.grid),
        "arguments": re.sub(r"\b(inf|nan)\b(?!')", r"np.\1", _table(arguments)),
    }


def _autotuned(kernel: KernelParts, original: LiftedCase, others: Sequence[Options]) -> list[LiftedCase]:
    """Decorates the kernel. Each configuration is a case of its own too, since the tuner keeps only the fastest."""
    own, outputs = _settings(original)
    own = {"num_warps": 4} | own
    listed = [own, *[own | each for each in others if own | each != own][:_MOST_CONFIGURATIONS]]
    if not isinstance(expected := original.expectation, str):
        pointers = {name: each for name, each in expected.launch.args.items() if isinstance(each, Pointer)}
        outputs = [name for name, each in pointers.items() if each.memory in expected.contents and not each.view]
    configs = "".join(
        f"        triton.Config({{}}, {', '.join(f'{k}={v}' for k, v in each.items())}),\n" for each in listed
    )
    decorator = f"@triton.autotune(\n    configs=[\n{configs}    ],\n    key=[],\n    restore_value={outputs!r},\n)\n"
    kernel.definitions = [
        decorator + code if re.search(r"(?m)^def kernel\(", code) else code for code in kernel.definitions
    ]
    cases = [replace(original, name=f"config_{at}", options=each) for at, each in enumerate(listed[1:], 1)]
    return [*cases, replace(original, name="autotuned")]


def _prose(text: str) -> str:
    """Makes it safe inside a docstring."""
    return textwrap.fill(re.sub(r'[^ -~]|["\\]', " ", text), 110)


def lifted_test(
    finding: Finding,
    cases: Sequence[LiftedCase],
    reproducer: str | None,
    notes: Sequence[str],
    *,
    module: bool = False,
    configurations: Sequence[Options] | None = None,
) -> str:
    kernels: dict[str, KernelParts] = {}
    for case in cases:
        if case.kernel:
            kernels.setdefault(case.kernel, split_kernel_file(case.kernel, case.name if kernels else ""))
    first = next(iter(kernels.values()), None)
    if is_tuned := bool(first and configurations is not None):
        assert first
        cases = [cases[0], *_autotuned(first, cases[0], configurations or ()), *cases[1:]]
    rows: list[dict[str, Any]] = []
    for case in cases:
        kernel = kernels[case.kernel] if case.kernel else None
        fields = _fields(case, kernel, is_tuned=is_tuned and kernel is first)
        buffers = None if isinstance(case.expectation, str) else _buffers(case.expectation, spec_from(case.origin))
        rows.append(
            {
                "name": case.name,
                "fields": fields | ({"autotuned": True} if case.name == "autotuned" else {}),
                "buffers": buffers,
            }
        )
    launched = [case.expectation.launch for case in cases if not isinstance(case.expectation, str)]
    dtypes = sorted({memory.dtype for launch in launched for memory in launch.memories.values()})
    modules = [f"IR = {literal(bare_ir(case.ir))}" for case in cases if case.ir]
    outcome, failure = finding.evidence, finding.evidence.failure
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(
        loader=loader, trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    return environment.get_template(TEMPLATE).render(
        summary=_prose(f"{finding.title} (Triton {finding.versions.get('triton')})"),
        notes=list(map(_prose, notes)),
        title=literal(finding.title),
        timeout=round(finding.timeout * (1 if outcome.cause == Cause.TIME else 4)) + 10,
        refusal=literal("Parse MLIR file failed" if outcome.stage == PARSE else "CompilationError"),
        imports=list(dict.fromkeys(line for kernel in kernels.values() for line in kernel.imports)),
        definitions=[*(code for kernel in kernels.values() for code in kernel.definitions), *dict.fromkeys(modules)],
        reproducer=reproducer and literal(reproducer),
        cases=rows,
        torch_types={name: torch_type(name) for name in dtypes},
        launches=20 if outcome.verdict == Verdict.NON_DETERMINISM else 3,
        repeatable=outcome.verdict == Verdict.NON_DETERMINISM and not (failure and "atomic" in failure.headline),
        sanitizer=failure and failure.sanitizer and literal(failure.sanitizer),
        module=module,
        autotune=is_tuned,
        tuned_names=_TUNED,
        has_kernel=bool(kernels),
        has_gluon=any(map(is_gluon, kernels)),
        driver=driver_for("".join([*kernels, *(repr(case.options) for case in cases)]), 'case["target"]'),
        has_ir=bool(modules),
        has_llvm=any(case.llvm_ir for case in cases),
    )
