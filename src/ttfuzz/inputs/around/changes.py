"""The changes that make a variant of a user's kernel. Each applies to the original, so any of them can be left out."""

import re
from collections.abc import Callable, Sequence
from textwrap import indent

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.inputs.around.original import Original
from ttfuzz.launch.arguments import Memory, Number, Pointer, Tile, data_origin
from ttfuzz.launch.data import sample_data
from ttfuzz.launch.hints import DIVISIBILITY, POINTER_RANGE, alignment_hint, small_tensor_hint
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.source.text import margin

TARGET, OPTION, CONSTANT, SCALAR, HINT = "target", "option", "constant", "scalar", "hint"
ELEMENT_TYPE, NAMED_TYPE, DATA, INSERT, REWRITE = "element type", "named type", "data", "insert", "rewrite"
_VENDOR_OPTIONS = {
    "hip": ("waves_per_eu", "matrix_instr_nonkdim", "kpack", "schedule_hint"),
    "cuda": ("maxnreg", "launch_pdl", "enable_reflect_ftz"),
}
_LIBDEVICE = "from triton.language.extra import libdevice\n"
_MOST_QUOTED, _FRESH_ELEMENTS = 90, 1021


class Change(Struct, frozen=True, array_like=True):
    kind: str
    name: str  # of what it changes: an option, an argument, a type, or a line by its number
    value: str


def _quoted(code: str) -> str:
    text = "; ".join(line.strip() for line in code.splitlines()).replace(":; ", ": ")
    return f"`{text if len(text) <= _MOST_QUOTED else text[:_MOST_QUOTED] + '...'}`"


class Draft:
    """An original with changes made to it."""

    def __init__(self, original: Original, changes: Sequence[Change]) -> None:
        self.original, self.target, self.lines = original, original.target, original.code.splitlines()
        self.signature, self.constexprs = dict(original.signature), dict(original.constexprs)
        self.options, self.attrs = dict(original.options), {name: dict(each) for name, each in original.attrs.items()}
        launch = original.launch
        self.tiles, self.args = (dict(launch.tiles), dict(launch.args)) if launch else ({}, {})
        self._inserted: dict[int, list[str]] = {}
        self.descriptions = [_APPLY[each.kind](self, each.name, each.value) for each in changes]

    def element_type(self, name: str) -> str | None:
        """Returns that of a pointer or a descriptor."""
        match = re.match(r"'(?:\*k?|tensordesc<)(\w+)", self.signature[name])
        return match[1] if match and match[1] in DTYPES else None

    def _retarget(self, name: str, target: str) -> str:
        """As the JIT does, it tells AMD's back end which tensors are small."""
        if target[:3] != self.original.target[:3]:
            for pointer in (each for each, type in self.signature.items() if type.startswith("'*")):
                hints = self.attrs.setdefault(pointer, {})
                hints.pop(POINTER_RANGE, None)
                hints |= small_tensor_hint(target)
        self.target = target
        return f"the target {target}"

    def _set_option(self, name: str, value: str) -> str:
        self.options[name] = value
        return f"{name}={value}"

    def _set_constant(self, name: str, value: str) -> str:
        """A descriptor's block must follow the sizes that give it, and cannot tell equal ones apart."""
        old = self.constexprs[name]
        blocks = [each for each, type in self.signature.items() if re.search(rf"desc<.*[\[ ,]{old}[,\]]", type)]
        names = [each for each, size in self.constexprs.items() if size == old] if blocks else [name]
        self.constexprs |= dict.fromkeys(names, value)
        for each in blocks:
            self.signature[each] = re.sub(rf"(?<=[\[ ,]){old}(?=[,\]])", value, self.signature[each])
            if isinstance(arg := self.args.get(each), Pointer) and arg.view:
                block = tuple(int(value) if size == int(old) else size for size in arg.view.block)
                self.args[each] = replace(arg, view=replace(arg.view, block=block))
        return ", ".join(f"{each}={value}" for each in names)

    def _set_scalar(self, name: str, value: str) -> str:
        """It is specialised anew, as the JIT would."""
        self.attrs[name] = alignment_hint(int(value))
        if isinstance(arg := self.args.get(name), Number):
            self.args[name] = Number(arg.dtype, int(value))
        if value == "1":
            self.signature[name], self.constexprs[name] = "'constexpr'", value
            self.args.pop(name, None)
        return f"{name}={value}"

    def _drop_hint(self, name: str, hint: str) -> str:
        self.attrs.get(name, {}).pop(hint, None)
        return f"no `{hint}` on {name}"

    def _retype(self, name: str, new: str) -> str:
        """Takes an argument, with all that share its memory, or else a type, with all arguments that have it."""
        memory = getattr(self.args.get(name), "memory", None)
        names = [
            each
            for each in self.signature
            if name in (each, self.element_type(each))
            or (memory and getattr(self.args.get(each), "memory", 0) == memory)
        ]
        for each in (each for each in names if self.element_type(each)):
            self.signature[each] = self.signature[each].replace(self.element_type(each) or "", new, 1)
            if isinstance(arg := self.args.get(each), Pointer):
                self.tiles[arg.memory] = _converted(self.tiles[arg.memory], new)
                if arg.offset * DTYPES[new].storage.itemsize % 16:
                    self._drop_hint(each, DIVISIBILITY)
        return f"{', '.join(names)} in {new}"

    def _rename_type(self, old: str, new: str) -> str:
        pattern, name = re.compile(rf"\btl\.{DTYPES[old].language_name}\b"), f"tl.{DTYPES[new].language_name}"
        self.lines = [pattern.sub(name, each) for each in self.lines]
        self.constexprs = {key: pattern.sub(name, each) for key, each in self.constexprs.items()}
        return f"`{name}` for `tl.{DTYPES[old].language_name}`"

    def _refill(self, name: str, style: str) -> str:
        """Leaves integers alone, which may be indices."""
        for at, (memory, tile) in enumerate(self.tiles.items()):
            if DTYPES[dtype := tile.first.dtype].is_float:
                data = sample_data(DTYPES[dtype], _FRESH_ELEMENTS, style, seed=(0, at))
                self.tiles[memory] = Tile(Memory(dtype, data.tobytes()), tile.count)
        return f"other data ({style})"

    def _insert(self, line: str, code: str) -> str:
        self._inserted.setdefault(int(line), []).append(code)
        return f"{_quoted(code)} after {_quoted(self.lines[int(line)])}"

    def _rewrite(self, line: str, code: str) -> str:
        old, self.lines[int(line)] = self.lines[int(line)], indent(code, margin(self.lines[int(line)]))
        return f"{_quoted(code)} for {_quoted(old)}"

    def text(self) -> str:
        """Returns it as a kernel file."""
        code = "\n".join(
            part
            for at, line in enumerate(self.lines)
            for part in (line, *(indent(each, margin(line)) for each in self._inserted.get(at, ())))
        )
        lacks_libdevice = re.search(r"(?<![.\w])libdevice\.", code) and not re.search(r"import .*libdevice\n", code)
        foreign = [name for vendor, names in _VENDOR_OPTIONS.items() if vendor not in self.target for name in names]
        tables = {
            "SIGNATURE": self.signature,
            "CONSTEXPRS": self.constexprs,
            "ATTRS": {name: repr(hints) for name, hints in self.attrs.items() if hints},
            "OPTIONS": {name: value for name, value in self.options.items() if name not in foreign},
        }
        settings = [f"TARGET = {self.target!r}"]
        for name, table in ((name, table) for name, table in tables.items() if table or name == "SIGNATURE"):
            settings.append(f"{name} = {{{', '.join(f'{key!r}: {value}' for key, value in table.items())}}}")
        settings.append(replace(self.original.provenance, changes=tuple(self.descriptions)).assignment())
        if launch := self.original.launch:
            settings.append(f'\n\nLAUNCH = "{data_origin(replace(launch, tiles=self.tiles, args=self.args))}"')
        return _LIBDEVICE * bool(lacks_libdevice) + code + "\n\n\n" + "\n".join(settings) + "\n"


def change_between(old: Sequence[str], new: Sequence[str]) -> Change | None:
    """Records an edit of source that has rewritten one line, or added some after one."""
    at = next((at for at, line in enumerate(old) if line != new[at]), len(old))
    if len(new) == len(old):
        return Change(REWRITE, str(at), new[at].strip()) if at < len(old) else None
    added = (line.removeprefix(margin(old[at - 1])) for line in new[at : at + len(new) - len(old)])
    return Change(INSERT, str(at - 1), "\n".join(added))


def _converted(tile: Tile, name: str) -> Tile:
    old, new = DTYPES[tile.first.dtype], DTYPES[name]
    with np.errstate(all="ignore"):
        values = np.clip(np.nan_to_num(old.decode(tile.first.array).astype(float)), new.min, new.max)
        return tile if old == new else Tile(Memory(name, new.encode(values).tobytes()), tile.count)


_APPLY: dict[str, Callable[[Draft, str, str], str]] = {
    TARGET: Draft._retarget,
    OPTION: Draft._set_option,
    CONSTANT: Draft._set_constant,
    SCALAR: Draft._set_scalar,
    HINT: Draft._drop_hint,
    ELEMENT_TYPE: Draft._retype,
    NAMED_TYPE: Draft._rename_type,
    DATA: Draft._refill,
    INSERT: Draft._insert,
    REWRITE: Draft._rewrite,
}
KINDS = frozenset(_APPLY)
