"""The kernels that near misses are made from: the textbook's, the generator's, or those that a user has named."""

import ast
import re
import textwrap
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.inputs.around.original import tiled
from ttfuzz.inputs.around.variables import observed_variables
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.scripts import is_gluon
from ttfuzz.isolation.worker import in_fork
from ttfuzz.launch.arguments import Launch, TiledLaunch, data_origin
from ttfuzz.launch.hints import alignment_hint, small_tensor_hint
from ttfuzz.launch.provenance import TEXTBOOK, Provenance
from ttfuzz.program.gluon.wording import gluon_imports
from ttfuzz.program.kernel_file import names_bound_by, without_data
from ttfuzz.program.launch import launch_from
from ttfuzz.source.flow.values import LARGE_BUFFER
from ttfuzz.source.text import Assigned, unparse
from ttfuzz.store.errors import InputError

_ROWS = (64, 128)  # of a tile, for which the targets have different instructions
_WARP_SIZE = "WARP_SIZE = gl.constexpr({})\n"  # for the textbook's layouts
_IMPORTS = "import triton\nimport triton.language as tl\n"
#: Gluon leaves the waits and fences of these to the kernel. If an edit broke them, the race would look like Triton's.
_PROTOCOLS = r"mbarrier|fence|warp_specialize|warpgroup|tcgen05|tensor_memory|\btma\b|\btdm\b|async_|_to_shared"
_TYPING_SECONDS, _MOST_TYPED, _PLAINEST = 20, 1024, 6
_SETTINGS = {"TARGET", "SIGNATURE", "ATTRS", "OPTIONS"}
_Tables = tuple[dict[str, str], dict[str, Any], dict[str, Any]]  # the signature, the hints and the options


def table_in(text: str, name: str) -> dict[str, Any]:
    """Reads one of the tables that a parent's code ends with."""
    found = re.search(rf"(?m)^{name} = (\{{.*\}})$", text)
    return dict(ast.literal_eval(found[1])) if found else {}


def with_launch(text: str, launch: Launch | TiledLaunch) -> str:
    return re.sub(r"(?m)^LAUNCH = .*\n", "", text) + f'LAUNCH = "{data_origin(launch)}"\n'


class Parent(NamedTuple):
    """A kernel file in parts. Its `code` has one statement a line, and tables that an edit can add to."""

    code: str
    provenance: Provenance
    target: str | None = None  # None if any will do, with any options
    options: Mapping[str, Any] = {}
    origin: str | None = None
    has_small_tensors: bool = False  # as the JIT tells AMD's back end of all that are under 2 GB

    def text(self) -> str:
        target = self.target or FALLBACK_TARGET
        code = self._hinted().rstrip()
        if self.provenance.file == TEXTBOOK:
            code = code.replace(_WARP_SIZE.format(32), _WARP_SIZE.format(Target.parse(target).warp_size))
        lines = [code, f"TARGET = {target!r}"]
        lines += [f"OPTIONS = {dict(self.options)!r}", self.provenance.assignment()]
        return "\n".join([*lines, *([f'LAUNCH = "{self.origin}"'] if self.origin else []), ""])

    def _hinted(self) -> str:
        if not self.has_small_tensors:
            return self.code
        attrs, signature = table_in(self.code, "ATTRS"), table_in(self.code, "SIGNATURE")
        pointers = (name for name, type in signature.items() if str(type)[0] == "*")
        attrs |= {
            name: attrs.get(name, {}) | small_tensor_hint("hip")
            for name in pointers
            if not name.startswith(LARGE_BUFFER)
        }
        return re.sub(r"(?m)^ATTRS = .*", lambda line: f"ATTRS = {attrs!r}", self.code)

    def size(self) -> int:
        functions = (node for node in ast.parse(self.code).body if isinstance(node, ast.FunctionDef))
        return sum(isinstance(node, ast.expr | ast.stmt) for function in functions for node in ast.walk(function))

    def variables(self) -> tuple[Assigned, ...]:
        """Lists those of its `kernel`, or none if the front end refuses it."""
        return _variables(self.text())


@lru_cache(_MOST_TYPED)
def _variables(text: str) -> tuple[Assigned, ...]:
    """The front end may crash, and is full of probes."""
    kernel = [node for node in ast.parse(text).body if getattr(node, "name", "") == "kernel"][-1]
    found = in_fork(lambda: observed_variables(text), list[Assigned](), _TYPING_SECONDS)
    return tuple(each for each in found if kernel.lineno <= each.line < (kernel.end_lineno or 0))


def _code(text: str, signature: Mapping[str, str], attrs: Mapping[str, Any]) -> str:
    tree = ast.parse(without_data(text))
    tree.body = [node for node in tree.body if not names_bound_by(node) & _SETTINGS and not isinstance(node, ast.If)]
    return f"{unparse(tree)}\n\nSIGNATURE = {dict(signature)!r}\nATTRS = {dict(attrs)!r}\n"


def written_code(signature: Mapping[str, str], body: str, helpers: str = "") -> str:
    """Makes a parent's code of a kernel's body. All its pointers are aligned."""
    head = f"{_IMPORTS}{helpers}@triton.jit\ndef kernel({', '.join(signature)}):\n"
    head = head.replace("@triton", f"{gluon_imports(body)}{_WARP_SIZE.format(32)}@gluon") if "gl." in body else head
    attrs = {name: alignment_hint() for name, type in signature.items() if type[0] == "*"}
    return _code(head + textwrap.indent(body, "    "), signature, attrs)


@cache
def textbook() -> list[list[Parent]]:
    """Lists each kernel with all its sizes."""
    found = []
    for name, entry in tomllib.loads(Path(__file__).with_name("textbook.toml").read_text()).items():
        bodies = dict.fromkeys(re.sub(r"\bM\b", str(rows), entry["body"]) for rows in _ROWS)
        codes = (written_code(entry["arguments"] | {"n": "i32"}, each, entry.get("helpers", "")) for each in bodies)
        found.append([Parent(each, Provenance(name, TEXTBOOK, 0, changes=())) for each in codes])
    return found


@cache
def plainest_parents() -> list[Parent]:
    """Lists the smallest kernels of the textbook, which are quick to judge and to reduce."""
    return sorted((sizes[0] for sizes in textbook()), key=Parent.size)[:_PLAINEST]


def _with_imports(text: str) -> str:
    """The edits say `tl`, and `gl` in Gluon, whatever the kernel calls them."""
    needed = (_IMPORTS + (gluon_imports("") if is_gluon(text) else "")).splitlines(keepends=True)
    return text + "".join(line for line in needed if line not in text)


def parent_from(subject: KernelInput, otherwise: Provenance) -> Parent:
    """Raises InputError for a kernel that the edits cannot change."""
    if is_gluon(subject.text) and (protocol := re.search(_PROTOCOLS, without_data(subject.text))):
        raise InputError(f"an edit could break its own protocol of waits and fences ({protocol[0]})")
    return as_parent(subject, otherwise)


def as_parent(subject: KernelInput, otherwise: Provenance) -> Parent:
    """It keeps its own provenance, if it has one."""

    def tables() -> _Tables | None:
        source = (kernel := subject.load()).source
        attrs = {source.fn.arg_names[at[0]]: dict(hints) for at, hints in source.attrs.items() if len(at) == 1}
        return source.signature, attrs, kernel.options

    if not (found := in_fork(tables, None, _TYPING_SECONDS)):
        raise InputError("loading it crashes or does not end")
    signature, attrs, options = found
    launch, provenance = launch_from(subject.origin()), subject.provenance() or otherwise
    text = _with_imports(subject.text)
    code, origin = _code(text, signature, attrs), data_origin(tiled(launch)) if launch else None
    return Parent(code, replace(provenance, changes=provenance.changes or ()), subject.target_name(), options, origin)
