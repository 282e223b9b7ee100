"""Finds the modules in IR as people really have it: dumps, lit tests, crash reproducers and pasted logs."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from ttfuzz.ir.logs import LLVM_TOP_LEVEL, Excerpt, llvm_excerpts, mlir_excerpts
from ttfuzz.ir.pipeline_text import parse_passes, parse_pipeline
from ttfuzz.ir.syntax import STRING
from ttfuzz.store.errors import InputError

_SECTION_BREAK = re.compile(r"^[ \t]*+// -----[ \t]*$", re.MULTILINE)
_ALIAS = re.compile(r"\s*+[#!][\w.]+ = ")
_BLANK = re.compile(r"\s*+(//.*)?$")
_FIRST_LINE = re.compile(r'\s*+(module\b|"?(builtin|tt|llvm|func)\.\w+|%|[#!][\w.]+ = )')
_LAST_LINE = re.compile(r"\}( loc\(.*\))?\s*(//.*)?$|\) -> \(\)|^\s*(tt|llvm)\.func ")
_RESOURCES = re.compile(r"\{-#(?:[^#]++|(?<!\{-)#(?!-\}))*+#-\}")
_RUN_LINE = re.compile(r"// *RUN:")
_TARGETS = (
    (r"(?://|;) TARGET: (\S+)", "{}"),
    (r'ttg\.target"? = "([^"]+)"', "{}"),
    (r"target=((?:cuda|hip):\w+)", "{}"),
    (r'(?:compute-capability=|"target-cpu"="sm_|-mcpu=sm_)(\d+)', "cuda:{}"),
    (r'(?:arch[\w-]{0,30}=|"target-cpu"="|-mcpu=)(gfx\w+)', "hip:{}"),
    (r'(threads-per-warp"? = 64|amd_mfma|amdgpu_kernel|triple = "amdg|llvm\.amdgcn)', "hip:gfx942"),
    (r"(amd_wmma)", "hip:gfx1100"),
    (r"(\bamdg\.\w|\brocdl\.\w|triton-?amdgpu-)", "hip:gfx942"),
)

Passes = tuple[str, ...]


@dataclass(frozen=True)
class Source:
    """One module, and what its file says about it."""

    text: str
    target: str | None
    section: int | None = None  # counted from 1, in a file that has several
    pipeline: Passes | None = None  # recorded by a crash reproducer
    run_lines: tuple[Passes, ...] = ()  # the passes of each `RUN` line, if it is part of a lit test
    options: tuple[tuple[str, int], ...] = ()  # that a dump's later modules reveal
    reproducer: "Source | None" = None  # with which a dump of this module's compilation ends
    line: int | None = None  # at which it starts, if it was cut out of other text


def named_target(*texts: str) -> str | None:
    found = (
        form.format(match[1]) for pattern, form in _TARGETS for text in texts if (match := re.search(pattern, text))
    )
    return next(found, None)


def is_ttgir(text: str) -> bool:
    return bool(re.search(r'ttg\.num-warps"? *=|[#!]ttg\.\w+<', text))


def looks_like_mlir(text: str) -> bool:
    return bool(mlir_excerpts(text))


def looks_like_llvm(text: str) -> bool:
    return bool(llvm_excerpts(text))


def _is_bare_mlir(text: str) -> bool:
    """Whether it begins and ends as IR, and is a lit test or a single module."""
    lines = [line for line in _RESOURCES.sub("", text).split("\n") if not _BLANK.match(line)]
    if not lines or (_FIRST_LINE.match(lines[0]) and _SECTION_BREAK.search(text) and "```" not in text):
        return True
    if not _FIRST_LINE.match(lines[0]) or not (_ALIAS.match(lines[-1]) or _LAST_LINE.search(lines[-1][-2000:])):
        return False
    is_lit_test = _RUN_LINE.search(text)
    has_several = not is_lit_test and sum(line.startswith(("module", '"builtin.module"')) for line in lines) > 1
    return not has_several and " IR Dump " not in text


def _run_lines(text: str) -> tuple[Passes, ...]:
    """A lit test that gives `triton-opt` no pass has one line without passes."""
    if not _RUN_LINE.search(text):
        return ()
    found = []
    for line in re.sub(r"\\[ \t]*+\n[ \t]*+// *RUN:", " ", text).split("\n"):
        if _RUN_LINE.search(line) and (match := re.search(r"\b(?:triton-opt|ttfuzz opt)\b([^|&;]*)", line)):
            flags = re.sub(r" \d?>.*", "", match[1])
            found.append(tuple(map(str, parse_passes(f"-split-input-file {flags}"))))
    return tuple(dict.fromkeys(found)) or ((),)


def _source(text: str, run_lines: tuple[Passes, ...] = (), line: int | None = None) -> Source:
    record = _RESOURCES.search(text)
    recorded = record and "mlir_reproducer" in record[0] and re.search(rf"pipeline:\s*({STRING})", record[0])
    pipeline = tuple(map(str, parse_pipeline(recorded[1][1:-1].replace("\\22", '"')))) if recorded else None
    body = _RESOURCES.sub("", text) if recorded else text
    target = named_target(text, " ".join(each for passes in run_lines for each in passes))
    return Source(body, target, pipeline=pipeline, run_lines=run_lines, line=line)


def _kernel_name(text: str) -> str | None:
    return match[1] if (match := re.search(r"tt\.func public @([\w.$]+)", text)) else None


def _compilations(excerpts: list[Excerpt]) -> Iterator[list[Excerpt]]:
    """Groups the modules that a dump shows of one compilation. Any other module stands alone."""
    group: list[Excerpt] = []
    for excerpt in excerpts:
        is_continuation = bool(group) and group[-1].is_dumped and (excerpt.is_dumped or "{-#" in excerpt.text)
        if is_continuation and excerpt.is_dumped and not is_ttgir(excerpt.text):
            name, previous = _kernel_name(excerpt.text), group[-1].text
            is_continuation = name is None or (name == _kernel_name(previous) and not is_ttgir(previous))
        if group and not is_continuation:
            yield group
            group = []
        group.append(excerpt)
    if group:
        yield group


def _first_of(group: list[Excerpt], run_lines: tuple[Passes, ...]) -> Source:
    """TTIR names neither its target nor its options, but the TTGIR that it became does."""
    first = _source(group[0].text, run_lines, group[0].line)
    if len(group) == 1:
        return first
    later = [each.text for each in group[1:]]
    stated = re.findall(r'(?:"ttg\.|[{ ])num[-_](warps|ctas|stages)"? ?= ?(\d{1,4})\b', "".join(later))
    options = {f"num_{name}": int(value) for name, value in reversed(stated)}
    reproducer = None if group[-1].is_dumped else _source(later[-1])
    target = first.target or named_target(*later)
    return replace(first, target=target, options=tuple(sorted(options.items())), reproducer=reproducer)


def _whole(excerpts: list[Excerpt]) -> list[Excerpt]:
    """A module that is cut short stays if there are others, so that the parser refuses it in its own line."""
    if len(excerpts) == 1 and not excerpts[0].is_whole:
        raise InputError(f"the module that starts at line {excerpts[0].line} is cut short")
    return excerpts


def numbered(sources: list[Source]) -> list[Source]:
    return [replace(each, section=at if len(sources) > 1 else None) for at, each in enumerate(sources, 1)]


def mlir_sources(text: str) -> list[Source]:
    run_lines = _run_lines(text)
    if not _is_bare_mlir(text) and (excerpts := mlir_excerpts(text)):
        excerpts = _whole([each for each in excerpts if not each.is_quoted] or excerpts)
        return numbered([_first_of(group, run_lines) for group in _compilations(excerpts)])
    sections = [part for part in _SECTION_BREAK.split(text) if not all(map(_BLANK.match, part.split("\n")))]
    return numbered([_source(section, run_lines) for section in sections])


def sections_at(text: str, lines: Collection[int]) -> list[Source]:
    """Takes the sections of a lit test that have one of these lines."""
    run_lines, first, found = _run_lines(text), 1, []
    for section in _SECTION_BREAK.split(text):
        own = range(first, (first := first + section.count("\n")) + 1)
        if any(line in own[1:-1] for line in lines) and not all(map(_BLANK.match, section.split("\n"))):
            found.append(_source(section, run_lines))
    return found


def llvm_sources(text: str) -> list[Source]:
    """A file that begins and ends as IR is left whole, for LLVM to judge."""
    lines = [line for line in text.split("\n") if line.strip()]
    if not lines:
        return []
    is_bare = LLVM_TOP_LEVEL.match(lines[0]) and (LLVM_TOP_LEVEL.match(lines[-1]) or lines[-1].strip() == "}")
    if is_bare or not (excerpts := _whole(llvm_excerpts(text))):
        return [Source(text, named_target(text))]
    usual = named_target(text)
    return numbered([Source(each.text, named_target(each.text) or usual, line=each.line) for each in excerpts])


def llvm_source(text: str) -> Source:
    return next(iter(llvm_sources(text)), Source(text, None))
