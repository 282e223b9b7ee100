"""Writes dictionaries/ from the installed Triton: `.venv/bin/python scripts/make_dictionaries.py`.

Names are guessed from the library's strings and class names and from the seeds, and kept if its parser knows them.
"""

import contextlib
import re
from functools import cache
from pathlib import Path

from ttfuzz.compiler.binary.native import libraries
from ttfuzz.compiler.modules import context_for_any_target, parse_module
from ttfuzz.compiler.versions import triton_version
from ttfuzz.coverage.library import demangle
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Worker

ROOT = Path(__file__).parent.parent
_DIALECTS = ("tt", "ttg", "ttng", "nvws", "amdg", "arith", "scf", "cf", "math")
_TRIALS = {
    "Op": ("", '"{}"() : () -> ()'),
    "Attr": ("#", "module attributes {{a.b = {}<>}} {{}}"),
    "Type": ("!", "module attributes {{a.b = {}<>}} {{}}"),
}
_context = cache(context_for_any_target)


def _parse(text: str) -> None:
    with contextlib.suppress(RuntimeError):
        parse_module(text, _context())


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def _mlir_tokens(constants: str, seeds: str) -> set[str]:
    library = libraries()[0]
    symbols = (library.symbol_name(each) for each in library.functions)
    names = " ".join(
        demangle(name) for name in symbols if re.match(r"_ZN4mlir(6triton|5arith|3scf|2cf|4math).*5parseE", name)
    )
    spelled = set(re.findall(rf"\b(?:{'|'.join(_DIALECTS)})\.[a-z][\w.]+", f"{constants} {seeds}", re.ASCII))
    worker, tokens = Worker(_parse, Limits()), set()
    for kind, (sigil, trial) in _TRIALS.items():
        classes = re.findall(rf"::(\w+?)(?:Encoding)?{kind}::parse\(", names)
        guesses = {
            f"{dialect}.{stem}"
            for name in classes
            for stem in (_snake_case(name), name.lower())
            for dialect in _DIALECTS
        }
        for name in sorted(guesses | (spelled if kind == "Op" else set())):
            worker.call(trial.format(sigil + name))
            if not re.search("unregistered|unknown|provides no|is not registered", worker.stderr()):
                tokens.add(sigil + name)
    worker.stop()
    return tokens | set(re.findall(r"[#!]tt\w*\.\w+|(?<![%@^#!.\w])[A-Za-z]\w+(?![.\w])", re.sub("//.*", "", seeds)))


def _llvm_tokens(constants: str) -> set[str]:
    """The target-independent intrinsics, and the shorter names among the GPUs' thousands."""
    names = set(re.findall(r"(?<=\0)llvm\.[a-z][a-z0-9_.]+(?=\0)", constants))
    return {f"@{name}" for name in names if name.count(".") <= (2 if re.match(r"llvm\.(nvvm|amdgcn)\.", name) else 1)}


def main() -> None:
    constants = libraries()[0].constants().decode("latin-1")
    seeds = " ".join(path.read_text() for path in sorted((ROOT / "seeds" / "parser").iterdir()))
    for name, tokens in (("mlir", _mlir_tokens(constants, seeds)), ("llvm", _llvm_tokens(constants))):
        heading = f"# Made from Triton {triton_version()} by scripts/make_dictionaries.py\n"
        (ROOT / "dictionaries" / f"{name}.dict").write_text(heading + "".join(f'"{each}"\n' for each in sorted(tokens)))


if __name__ == "__main__":
    main()
