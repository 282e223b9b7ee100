"""Compares the IR that two builds make of one input, apart from names and source locations."""

import difflib
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ttfuzz.oracles.determinism import DEBUG_INFORMATION

Outputs = dict[str, list[str]]  # the lines of each stage, in order
_VALUE = re.compile(r"(?:%|\$L__|\.LBB)[\w.$]+")
_LABEL = re.compile(r"(?m)^[\w.$]+:")  # LLVM writes a block's name without its sign here
_NO_CODE = re.compile(
    r"(?s)\n\s*\.(section\s+\.debug|amdgpu_metadata).*|(?m:^(!llvm\.|\s*\.ident|\$L__tmp|\.Ltmp)[^\n]*)"
)
_OP = re.compile(r"^\s*(?:%[^=]*= )?(?:tail )?(?:call [^@]*?(?=@|asm))?\"?([@a-z][\w.]*)")
_PATH_IN_A_STRING = re.compile(r' c"[^"]*\.py\b')
_MOST_LINES, _CONTEXT = 2000, 1


class Change(NamedTuple):
    stage: str
    before: list[str]
    after: list[str]

    @property
    def kind(self) -> str:
        """Names the ops of which there are more or fewer."""
        old, new = (Counter(found[1] for found in map(_OP.match, each) if found) for each in (self.before, self.after))
        return " ".join([self.stage, *sorted(f"-{op}" for op in old - new), *sorted(f"+{op}" for op in new - old)])

    def diff(self) -> str:
        """One new value renumbers all later ones, so lines are matched without their names if they differ even so."""
        old, new = ([_VALUE.sub("%", line) for line in each] for each in (self.before, self.after))
        old, new = (_renumbered(self.before), _renumbered(self.after)) if old == new else (old, new)
        start = next((at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), 0)
        part, lines = slice(first := max(start - _CONTEXT, 0), first + _MOST_LINES), list[str]()
        for group in difflib.SequenceMatcher(None, old[part], new[part], False).get_grouped_opcodes(_CONTEXT):
            lines += ["..."] * bool(lines)
            for tag, old_start, old_end, new_start, new_end in group:
                removed = [] if tag == "equal" else self.before[part][old_start:old_end]
                lines += [f"- {line}" for line in removed]
                lines += [f"{' ' if tag == 'equal' else '+'} {line}" for line in self.after[part][new_start:new_end]]
        return "\n".join(lines)


def _renumbered(lines: list[str]) -> list[str]:
    numbers: dict[str, int] = {}
    return [_VALUE.sub(lambda name: f"%{numbers.setdefault(name[0], len(numbers))}", line) for line in lines]


def take_outputs(folder: Path) -> Outputs:
    """Reads and removes what a task has written there."""
    outputs = {}
    for path in sorted(folder.iterdir()):
        text = DEBUG_INFORMATION.sub("", _NO_CODE.sub("\n", path.read_text(errors="replace")) + "\n")
        text = _LABEL.sub(r"%\g<0>", text) if path.name.endswith("-llir") else text
        outputs[path.name.partition("-")[2]] = [line for line in map(str.strip, text.splitlines()) if line]
        path.unlink()
    return outputs


def first_change(before: Outputs, after: Outputs) -> Change | None:
    """Stops where any assertion is lowered, since its text has the path at which each build is installed."""
    for stage in (each for each in after if each in before):
        if stage == "llir" and any(map(_PATH_IN_A_STRING.search, after[stage])):
            return None
        if before[stage] != after[stage] and _renumbered(before[stage]) != _renumbered(after[stage]):
            return Change(stage, before[stage], after[stage])
    return None
