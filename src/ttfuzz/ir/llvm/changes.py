"""Tells whether a mutant of a kernel's LLVM IR still addresses only what the kernel does."""

import re

from ttfuzz.ir.llvm import editing

#: Defined for all operands, and with no flags that leave the optimiser a choice.
_HARMLESS = re.compile(
    r"%\S+ = (add|sub|mul|and|or|xor|fadd|fsub|fmul|fneg|select|trunc|zext|sext|fpext|fptrunc)"
    r" (?!.*\b(undef|poison))(i\d|half|bfloat|float|double|<)"
)
_STEERS = r"\b(getelementptr|inttoptr|br|switch|icmp|fcmp|ptr addrspace\(\d\) {name}|i1 {name})|llvm\.nvvm"


def _lines(text: str) -> list[str]:
    functions = editing.editable(text).functions.values()
    return [line.strip() for each in functions for block in [[each.header], *each.blocks] for line in block]


def unsafe_change(original: str, mutant: str) -> str | None:
    """Finds the first line that is changed in more than arithmetic, or by which a change reaches an address."""
    before, after = _lines(original), _lines(mutant)
    changed = [line for line in after if line not in before]
    lost = [line for line in before if line not in after and not line.startswith("%")]
    if unsafe := next((line for line in (*lost, *changed) if not _HARMLESS.match(line)), None):
        return unsafe
    waiting, reached = [line.partition(" = ")[0] for line in changed], set[str]()
    while waiting:
        reached.add(name := waiting.pop())
        mention = rf"{re.escape(name)}(?![\w.$-])"
        for line in (line for line in after if re.search(mention, line.partition(" = ")[2] or line)):
            if re.search(_STEERS.replace("{name}", mention), line) or "shared" in line or "addrspace(3)" in line:
                return line
            waiting += [result for result in [line.partition(" = ")[0]] if result[0] == "%" and result not in reached]
    return None
