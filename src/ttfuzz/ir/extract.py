"""Finds the modules in IR as people really have it: dumps, lit tests, crash reproducers and pasted logs."""

import re
from dataclasses import dataclass

from ttfuzz.ir.pipeline_text import parse_passes, parse_pipeline
from ttfuzz.ir.syntax import STRING
from ttfuzz.store.errors import InputError

_SECTION_BREAK = re.compile(r"^[ \t]*// -----[ \t]*$", re.MULTILINE)
_MODULE_START = re.compile(r'\s*(module\b\s*(attributes\b|\{|@)|"builtin\.module"|tt\.func\b|"tt\.func")')
_ALIAS = re.compile(r"\s*[#!][\w.]+ = ")
_BLANK = re.compile(r"\s*(//.*)?$")
_RESOURCES = re.compile(r"\{-#.*?#-\}", re.DOTALL)
_NOT_CODE = re.compile(rf"{STRING}|//.*")
#: What pytest, torchrun, CI systems, mail and terminals add to a line.
_LOG_DECORATION = re.compile(
    r"\x1b\[[\d;]*m|^(?:E(?= |$)|>(?= |$)|\[[^\[\]\n]*[a-z:][^\[\]\n]*\]:?(?= |$)"
    r"|\d{4}-\d\d-\d\dT[\d:.]+Z|\(\w+ pid=\d+\))+",
    re.MULTILINE,
)
_LLVM = re.compile(r"^\s*(define .*@|declare .*@|target (triple|datalayout) ?=|source_filename ?=)", re.MULTILINE)
_LLVM_TOP_LEVEL = re.compile(
    r"\s*($|;|[@%$!][^ ]* = |define |declare |target |source_filename|attributes #|module asm)"
)
_TARGETS = (
    (r"(?://|;) TARGET: (\S+)", "{}"),
    (r'ttg\.target"? = "([^"]+)"', "{}"),
    (r"target=((?:cuda|hip):\w+)", "{}"),
    (r'(?:compute-capability=|"target-cpu"="sm_|-mcpu=sm_)(\d+)', "cuda:{}"),
    (r'(?:arch[\w-]*=|"target-cpu"="|-mcpu=)(gfx\w+)', "hip:{}"),
    (r'(threads-per-warp"? = 64|amd_mfma|amdgpu_kernel|triple = "amdg|llvm\.amdgcn)', "hip:gfx942"),
)


@dataclass(frozen=True)
class Source:
    """One module, and what its file says about it."""

    text: str
    target: str | None
    section: int | None = None  # counted from 1, in a file that has several
    pipeline: tuple[str, ...] | None = None  # recorded by a crash reproducer
    run_line: tuple[str, ...] | None = None  # the passes of a lit test


def decode_text(data: bytes) -> str:
    is_utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a\0")


def named_target(*texts: str) -> str | None:
    found = (
        form.format(match[1]) for pattern, form in _TARGETS for text in texts if (match := re.search(pattern, text))
    )
    return next(found, None)


def looks_like_mlir(text: str) -> bool:
    return any(map(_MODULE_START.match, _LOG_DECORATION.sub("", text).split("\n")))


def looks_like_llvm(text: str) -> bool:
    return bool(_LLVM.search(_LOG_DECORATION.sub("", text)))


def _modules_in_log(lines: list[str]) -> list[str]:
    """Each module with the aliases around it, and with the reproducer record that follows it."""
    modules, start, end = [], 0, 0
    while start < len(lines):
        if not _MODULE_START.match(lines[start]):
            start += 1
            continue
        first, depth = start, 0
        while first > end and (_ALIAS.match(lines[first - 1]) or _BLANK.match(lines[first - 1])):
            first -= 1
        for end in range(start + 1, len(lines) + 1):
            code = _NOT_CODE.sub("", lines[end - 1])
            if (depth := depth + code.count("{") - code.count("}")) <= 0:
                break
        while end < len(lines) and (re.match(r"\s*#loc\w* = ", lines[end]) or not lines[end].strip()):
            end += 1
        record = _RESOURCES.match("\n".join(lines[end : end + 20]).lstrip())
        modules.append("\n".join([*lines[first:end], record[0] if record else ""]))
        start = end
    return modules


def _is_log(text: str) -> bool:
    """Whether it begins or ends with something other than IR."""
    lines = [line for line in _RESOURCES.sub("", text).split("\n") if not _BLANK.match(line)]
    begins = not lines or _ALIAS.match(lines[0]) or re.match(r'\s*(module\b|"?(builtin|tt|llvm|func)\.\w+|%)', lines[0])
    ends = not lines or _ALIAS.match(lines[-1]) or re.search(r"\}( loc\(.*\))?\s*(//.*)?$|\) -> \(\)", lines[-1])
    return not (begins and ends) or "// IR Dump " in text


def _run_line(text: str) -> tuple[str, ...] | None:
    joined = re.sub(r"\\\s*\n\s*// *RUN:", " ", text)
    if not (match := re.search(r"// *RUN:.*?\b(?:triton-opt|ttfuzz opt)\b([^|\n]*)", joined)):
        return None
    try:
        return tuple(map(str, parse_passes("-split-input-file " + match[1].replace("2>&1", "")))) or None
    except InputError:
        return None


def mlir_sources(text: str) -> list[Source]:
    run_line = _run_line(text)
    sections = [part for part in _SECTION_BREAK.split(text) if not all(map(_BLANK.match, part.split("\n")))]
    if len(sections) == 1 and _is_log(text) and (modules := _modules_in_log(_LOG_DECORATION.sub("", text).split("\n"))):
        sections = [next((module for module in modules if "mlir_reproducer" in module), modules[-1])]
    sources = []
    for number, section in enumerate(sections, 1):
        recorded = re.search(rf"mlir_reproducer:\s*\{{.*?pipeline:\s*({STRING})", section, re.DOTALL)
        pipeline = tuple(map(str, parse_pipeline(recorded[1][1:-1].replace("\\22", '"')))) if recorded else None
        body = _RESOURCES.sub("", section) if recorded else section
        target = named_target(section, " ".join(run_line or ()))
        sources.append(Source(body, target, number if len(sections) > 1 else None, pipeline, run_line))
    return sources


def llvm_source(text: str) -> Source:
    """Cuts away any log around the module. A file that starts as IR is left whole, for LLVM to judge."""
    lines = text.split("\n")
    if looks_like_llvm(text) and not _LLVM_TOP_LEVEL.match(next(line for line in lines if line.strip())):
        kept: list[str] = []
        in_function = False
        for line in _LOG_DECORATION.sub("", text).split("\n"):
            kept += [line] if in_function or _LLVM_TOP_LEVEL.match(line) else []
            in_function = line.lstrip().startswith("define ") or (in_function and line.strip() != "}")
        lines = kept
    return Source("\n".join(lines), named_target(text))
