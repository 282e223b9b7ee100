"""Asks the installed Triton what it supports, so that no table of versions is needed."""

import hashlib
import inspect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

import msgspec
import triton.language as tl

from ttfuzz.compiler.libdevice import overloads
from ttfuzz.compiler.pipelines import stock_pipeline
from ttfuzz.compiler.source import Kernel, load_kernel
from ttfuzz.compiler.stages import Observer, backend_for, compile_kernel, has_target
from ttfuzz.compiler.targets import DEFAULT_TARGETS, MAIN_SHARE, RARE_TARGETS, Target, main_targets
from ttfuzz.compiler.versions import build_id
from ttfuzz.isolation.worker import in_fork, in_workers
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.gluon.wording import gluon_imports, in_gluon
from ttfuzz.program.languages import ops_of
from ttfuzz.program.spec import Attr
from ttfuzz.store.errors import InternalError
from ttfuzz.store.files import cache_folder, write_atomically
from ttfuzz.store.records import Language

_LANGUAGE_SHARES = {Language.TRITON: 2, Language.GLUON: 1}
#: The default comes first, and repeats add weight. None leaves an option to Triton.
_OPTION_VALUES: dict[str, tuple[Attr, ...]] = {
    "num_warps": (*[4] * 10, 8, 8, 8, 8, 2, 2, 1, 1, 16, 32),
    "num_stages": (None, None, None, None, 1, 2, 3, 4, 5),
    "num_ctas": (*[None] * 20, 2, 2, 4),
    "maxnreg": (*[None] * 60, 128, 168, 24, 40, 72, 96, 232, 255),
    "enable_fp_fusion": (True, True, False),
    "sanitize_overflow": (False, False, False, None),  # its checks cost the front end much, and are mostly dead
    "debug": (*[None] * 24, True),
    "waves_per_eu": (*[None] * 6, 1, 2, 4),
    "matrix_instr_nonkdim": (None, None, None, 16, 32),
    "kpack": (None, None, None, 2),
    "allow_flush_denorm": (*[None] * 9, True),
    "schedule_hint": (*[None] * 14, "attention"),
    "clc": (*[None] * 39, True),  # the oracles cannot judge it
    "sched4reg": (*[None] * 24, True),
    "enable_reflect_ftz": (*[None] * 11, False),
    "wgp_cu_mode": (*[None] * 11, "cu"),
    # A kernel with consan takes ten times as long.
    "instrumentation_mode": (*[None] * 145, "consan", "gsan", "fpsan", "fpsan", "fpsan"),
    "fpsan_homomorphic_casts": (None, None, True),
}
_DOT_DTYPES = ("fp16", "bf16", "fp32", "fp64", "i8", *(name for name, dtype in DTYPES.items() if dtype.is_fp8))
_TRIALS_VERSION = 2  # part of the key of cached answers: raise it when the way of asking changes
_TRIAL = """import triton
import triton.language as tl
from triton.language.extra import libdevice
{imports}
SIGNATURE = {{"x": "*{dtype}"}}
@triton.jit
def kernel(x):
    v = tl.load(x + tl.arange(0, 32{layout}))
    {statement}
"""
#: Gluon's layouts would have to spread over the CTAs, and it has none of the passes that the others steer.
_NOT_IN_GLUON = ("num_ctas", "num_stages", "matrix_instr_nonkdim", "kpack", "clc")
_Supported = dict[str, tuple[str, ...]]
_Trials = dict[str, tuple[str, list[str], bool]]  # a statement, its element types, and whether ptxas must agree


def _ptxas_refuses(kernel: Kernel) -> bool:
    try:
        compile_kernel(kernel, Observer())
    except Exception as error:
        return "not supported on .target" in str(error) or "requires .target" in str(error)
    return False


def _trial_text(target: Target, language: Language, dtype: str, statement: str) -> str:
    if language == Language.TRITON:
        return _TRIAL.format(imports="", dtype=dtype, layout="", statement=statement)
    layout = f", gl.BlockedLayout([1], [{target.warp_size}], [4], [0])"
    return in_gluon(_TRIAL.format(imports=gluon_imports(statement), dtype=dtype, layout=layout, statement=statement))


def _accepts(target: Target, text: str, needs_hardware: bool) -> bool:
    backend = backend_for(target)
    try:
        kernel = load_kernel(text, "trial.py", str(target))
        backend.front_end(kernel.source, backend.parse_options({}))
    except Exception:
        return False
    # A whole compilation may crash, and leaves state behind.
    return not (needs_hardware and in_fork(partial(_ptxas_refuses, kernel), False))


def _try_each(target: Target, language: Language, trials: _Trials) -> _Supported:
    return {
        name: tuple(
            each for each in dtypes if _accepts(target, _trial_text(target, language, each, statement), hardware)
        )
        for name, (statement, dtypes, hardware) in trials.items()
    }


def _run_trials(target: Target, language: Language, dtypes: tuple[str, ...], answered: _Supported) -> _Supported:
    """They take a second for each target, so the answers are cached until the front end or a trial changes."""
    trials = {
        name: (
            trial.statement,
            [each for each in dtypes if trial.kinds(DTYPES[each]) and trial.on(str(target))],
            trial.needs_hardware,
        )
        for op in ops_of(language).values()
        for name, trial in {**op.trials, **op.spellings}.items()
        if name not in answered
    }
    key = hashlib.sha256(repr((str(target), trials, _TRIAL, _TRIALS_VERSION)).encode()).hexdigest()[:16]
    path = cache_folder() / f"{build_id()}-trials-{key}.json"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=_Supported)
    # On a GPU host the front end starts the CUDA driver, and no later fork of that process could use the GPU.
    if not (supported := in_fork(partial(_try_each, target, language, trials), None)):
        raise InternalError(f"Triton's front end crashed on a trivial kernel for {target}")
    with suppress(OSError):
        write_atomically(path, msgspec.json.encode(supported))
    return supported


def _takes_option(target: Target, name: str, value: Attr) -> bool:
    if name == "instrumentation_mode" and value:  # any word is accepted, with or without passes behind it
        return _takes_option(target, name, "") and stock_pipeline(target, ((name, value),)) != stock_pipeline(target)
    try:
        return value is None or bool(getattr(backend_for(target).parse_options({name: value}), name) == value)
    except (AttributeError, ValueError, AssertionError):
        return False


def _language_dtype(name: str) -> Any:
    return getattr(tl, DTYPES[name].language_name)


def _in_gluon(triton: Capabilities) -> Capabilities:
    return msgspec.structs.replace(
        triton,
        language=Language.GLUON,
        options={name: values for name, values in triton.options.items() if name not in _NOT_IN_GLUON},
        loop_options=(),
        supported={
            **triton.supported,
            **_run_trials(Target.parse(triton.target), Language.GLUON, triton.dtypes, dict(triton.supported)),
        },
    )


def usual_targets() -> tuple[str, ...]:
    """The default targets, and those rare ones that the installed Triton has."""
    return (*DEFAULT_TARGETS, *(each for each in RARE_TARGETS if has_target(Target.parse(each))))


def shared_out(targets: Sequence[str], languages: Sequence[Language]) -> list[Capabilities]:
    """Returns each target in each language, with its share of the programs."""
    main = main_targets(targets)
    shares = {
        each: 1 if len(main) == len(targets) else MAIN_SHARE if each in main else RARE_TARGETS[each] for each in targets
    }
    return [
        msgspec.structs.replace(
            measure_capabilities(target, language), share=share * (_LANGUAGE_SHARES[language] if languages[1:] else 1)
        )
        for language in languages
        for target, share in shares.items()
    ]


@cache
def measure_capabilities(target_name: str, language: Language = Language.TRITON) -> Capabilities:
    if language == Language.GLUON:
        return _in_gluon(measure_capabilities(target_name))
    target = Target.parse(target_name)
    backend = backend_for(target)
    defaults = backend.parse_options({})
    dtypes = tuple(name for name, dtype in DTYPES.items() if not dtype.is_fp8 or name in defaults.supported_fp8_dtypes)
    smallest_dot = backend.triton.get_codegen_implementation(defaults)["min_dot_size"]
    options = {
        name: tuple(value for value in values if _takes_option(target, name, value))
        for name, values in _OPTION_VALUES.items()
    }
    options["num_warps"] = tuple(n for n in options["num_warps"] if isinstance(n, int) and n * target.warp_size <= 1024)
    library = overloads(backend)
    return Capabilities(
        target=target_name,
        warp_size=target.warp_size,
        dtypes=dtypes,
        options={name: values for name, values in options.items() if len(set(values)) > 1},
        loop_options=tuple(inspect.signature(tl.range).parameters),
        dot_precisions=tuple(defaults.allowed_dot_input_precisions),
        smallest_dot={name: smallest_dot(*[_language_dtype(name)] * 2) for name in _DOT_DTYPES if name in dtypes},
        supported=_run_trials(target, language, dtypes, {}),
        libdevice={name: tuple(each for each in library if each.result == name) for name in dtypes},
    )


def lost_since(other: Capabilities) -> Iterator[str]:
    """Yields a kernel file for each thing that another build supports and this one does not.

    The generator writes only what this build supports, so it would never meet their refusals.
    """
    ours = measure_capabilities(other.target, other.language)
    target = Target.parse(other.target)
    language = other.language
    statements = {name: trial.statement for op in ops_of(language).values() for name, trial in op.trials.items()}
    lost = [(dtype, "tl.store(x, tl.load(x))") for dtype in other.dtypes if dtype not in ours.dtypes]
    for name, statement in statements.items():
        lost += [
            (each, statement) for each in other.supported.get(name, ()) if each not in ours.supported.get(name, ())
        ]
    for dtype, statement in lost:
        yield f'{_trial_text(target, language, dtype, statement)}\n\nTARGET = "{target}"\n'
    plain = f'{_trial_text(target, language, "fp32", "pass")}\n\nTARGET = "{target}"\n'
    for name, values in other.options.items():
        gone = (each for each in dict.fromkeys(values) if each is not None and each not in ours.options.get(name, ()))
        yield from (f"{plain}OPTIONS = { {name: each}!r}\n" for each in gone)


def passes_trial(target: str, language: Language, trial: str) -> bool:
    return has_target(Target.parse(target)) and bool(measure_capabilities(target, language).supported.get(trial))


def prepare_capabilities(targets: Sequence[str], languages: Sequence[Language], jobs: int) -> None:
    """Fills the cache, so that parallel processes do not each run the same trials."""
    list(in_workers(lambda target: [measure_capabilities(target, each).target for each in languages], targets, jobs))
