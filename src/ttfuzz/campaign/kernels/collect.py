"""Executes users' files once, and keeps what they launch."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from ttfuzz.compiler.kernel_text import kernel_text
from ttfuzz.compiler.source import load_kernel
from ttfuzz.inputs.around.original import Original, original_of
from ttfuzz.inputs.around.variant import Variant, embedded_variant
from ttfuzz.inputs.capture import Capture, captures, distinct, is_script
from ttfuzz.inputs.capturing.recorder import Captured, provenance_of, spread
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_fork, in_workers
from ttfuzz.program.launch import origin_in
from ttfuzz.program.provenance import Provenance, provenance_in
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import decode_python, read_bytes
from ttfuzz.store.folder import CampaignFolder

MOST_FILES, MOST_LAUNCHES_OF_A_KERNEL = 2000, 4
_NOT_SCRIPTS = ("setup.py", "conftest.py", "__init__.py")
_MOST_ENTRY_BYTES = 200_000


def _files_in(folder: Path) -> Iterator[Path]:
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if each[0] != "." and not Path(root, each, "pyvenv.cfg").exists())
        paths = (Path(root, name) for name in sorted(names) if name.endswith(".py") and name[0] != ".")
        scripts = (path for path in paths if path.name not in _NOT_SCRIPTS and path.is_file())
        yield from (path for path in scripts if re.search(rb"triton|torch", path.read_bytes()))


def python_files(paths: Sequence[Path]) -> dict[Path, str]:
    """Reads them all before any is executed, so that a mistake costs nothing."""
    texts = {}
    for path in paths:
        files = list(_files_in(path)) if path.is_dir() else [path]
        if not files or len(files) > MOST_FILES:
            count = f"more than {MOST_FILES:,} Python files" if files else "no Python file"
            raise InputError(f"--kernels: {path} holds {count} with Triton or PyTorch in it")
        for file in files:
            try:
                texts[file] = decode_python(read_bytes(file))
                compile(texts[file], file, "exec", dont_inherit=True)
            except (InputError, SyntaxError, ValueError) as error:
                if file.suffix.lower() != ".py" and file.exists():
                    raise InputError(f"{file}: --kernels takes Python, and --import takes IR") from None
                raise InputError(f"{file}: {error}") from None
    return texts


def _of_kernel_file(path: Path, text: str) -> Captured:
    kernel = load_kernel(text, str(path.absolute()))
    source = kernel.source
    code = kernel_text(source.fn, source.signature, source.constants, source.attrs, kernel.options, str(kernel.target))
    own = provenance_in(text) or provenance_of(source.fn, path)
    return Captured(code, Provenance(own.kernel, own.file, own.line, own.is_tuned), origin_in(text), None)


def _kernel_file(path: Path, text: str, limits: Limits) -> Capture:
    try:
        found = in_fork(partial(_of_kernel_file, path, text), None, limits.seconds)
    except InputError as error:
        return Capture([], [], str(error))
    return Capture([found], [], None) if found else Capture([], [], "it crashed, or did not end before the time-out")


def _original(seconds: float, launch: Captured) -> Original | str:
    try:
        found = in_fork(partial(original_of, launch.code, launch.provenance, launch.origin), None, seconds)
        found = found or original_of(launch.code, launch.provenance, launch.origin, is_typed=False)
    except InputError as error:
        return str(error)
    is_small = len(Variant(found).entry().body) <= _MOST_ENTRY_BYTES
    return found if is_small else f"its source is past {_MOST_ENTRY_BYTES:,} bytes even when packed"


def _sampled(launches: list[Captured], notify: Callable[[str], None]) -> list[Captured]:
    """A kernel that is launched needs no entry without a launch."""
    by_kernel: dict[Provenance, list[Captured]] = {}
    for each in launches:
        by_kernel.setdefault(each.provenance, []).append(each)
    chosen = []
    for provenance, own in by_kernel.items():
        launched = [each for each in own if each.origin] or own
        chosen += spread(launched, MOST_LAUNCHES_OF_A_KERNEL)
        if len(launched) > MOST_LAUNCHES_OF_A_KERNEL:
            notify(f"{provenance.place}: took {MOST_LAUNCHES_OF_A_KERNEL} of its {len(launched)} distinct launches")
        for note in dict.fromkeys(each.note for each in launched if each.note):
            notify(f"{provenance.place}: {note}")
    return chosen


def collect(
    texts: dict[Path, str],
    named: Sequence[Path],
    target: str | None,
    limits: Limits,
    jobs: int,
    notify: Callable[[str], None],
) -> dict[Path, list[Original]]:
    """Returns the kernels of each file. Of a folder's files, those that launch nothing are only counted."""
    scripts = [path for path, text in texts.items() if is_script(text)]
    results = dict(zip(scripts, captures(scripts, target, limits, jobs), strict=True))
    results |= {path: _kernel_file(path, text, limits) for path, text in texts.items() if path not in results}
    if not any(each.launches for each in results.values()):
        path, first = max(results.items(), key=lambda item: bool(item[1].ending))
        raise InputError(
            f"{path}: {first.why_empty()}" + f" (of {len(results)} files, none launched one)" * (len(results) > 1)
        )
    idle = 0
    for path, each in results.items():
        if each.launches:
            for remark in each.remarks():
                notify(f"{path}: {remark}")
        elif each.ending or path in named:
            notify(f"{path}: {each.why_empty()}")
        else:
            idle += 1
    if idle:
        notify(f"{idle:,} of the {len(results):,} files launched no kernel")
    path_of = {id(launch): path for path, each in results.items() for launch in each.launches}
    launches = _sampled(distinct(launch for each in results.values() for launch in each.launches), notify)
    found: dict[Path, list[Original]] = {path: [] for path, each in results.items() if each.launches}
    for launch, made in zip(launches, in_workers(partial(_original, limits.seconds), launches, jobs), strict=True):
        if isinstance(made, str):
            notify(f"passed over {launch.provenance.place}: {made}")
        else:
            found[path_of[id(launch)]].append(made)
    return found


def store(folder: CampaignFolder, found: dict[Path, list[Original]]) -> None:
    for path, originals in found.items():
        files = {f"{each.original_name}.py": each.file()[1] for each in map(Variant, originals)}
        folder.replace_kernels(str(path.resolve()), files)


def stored(folder: CampaignFolder, targets: Sequence[str]) -> list[Variant]:
    """Returns each stored kernel as it stands, for each of these targets that it can be compiled for."""
    kernels = filter(None, map(embedded_variant, folder.kernel_texts()))
    return [each.overridden(target) for each in kernels for target in targets if each.original.is_portable_to(target)]
