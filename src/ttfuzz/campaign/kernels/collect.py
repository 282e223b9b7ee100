"""Executes users' files, and keeps what they launch for each target."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.campaign.kernels.launches import KeptLaunch, home_of, replace_launches
from ttfuzz.compiler.kernel_text import kernel_text
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.targets import FALLBACK_TARGET, portable_range, vendor_of, within
from ttfuzz.inputs.around.original import Original, original_of
from ttfuzz.inputs.around.variant import Variant
from ttfuzz.inputs.capturing.capture import captures, is_script
from ttfuzz.inputs.capturing.journal import NEVER_LAUNCHED, Capture, Captured, Loss
from ttfuzz.inputs.capturing.recorder import provenance_of, spread
from ttfuzz.inputs.files import read_kernel_bytes
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_fork, in_workers
from ttfuzz.launch.hints import POINTER_RANGE, small_tensor_hint
from ttfuzz.launch.provenance import Provenance, provenance_in
from ttfuzz.program.launch import launch_from, origin_in
from ttfuzz.store.entry import content_name
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.text import decode_text

MOST_FILES, MOST_PARENTS_OF_A_KERNEL = 2000, 4
_NOT_SCRIPTS = ("setup.py", "conftest.py", "__init__.py")
_MOST_ENTRY_BYTES = 200_000
_TARGET_LINE = re.compile(r"\n\n\nTARGET = '(.*)'\n")


@dataclass
class Collected:
    """What one file launches."""

    captures: dict[str, Capture] = field(default_factory=dict)  # by the target that it saw; the main one is first
    parents: list[Original] = field(default_factory=list)  # of variants

    def launches(self) -> Iterator[tuple[str, Captured]]:
        """Yields each with the range of targets for which the file launches it."""
        first = next(iter(self.captures.values()))
        ranges_at_first = {_body(each): portable_range(each.code, _own_target(each)) for each in first.launches}
        for target, capture in self.captures.items():
            for each in capture.launches:
                if capture is not first and not within(ranges_at_first.get(_body(each), ""), target):
                    continue  # it is written for one GPU, and the file launches it on any
                portable = portable_range(each.code, _own_target(each))
                seen = target if capture.asked_for_target else vendor_of(target)
                yield max(portable, seen, key=len) if within(portable, target) else portable, each


def _body(launch: Captured) -> str:
    return _TARGET_LINE.split(launch.code)[0]


def _own_target(launch: Captured) -> str:
    return str(_TARGET_LINE.findall(launch.code)[-1])


def _files_in(folder: Path) -> Iterator[Path]:
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if each[0] != "." and not _holds_no_scripts(Path(root, each)))
        paths = (Path(root, name) for name in sorted(names) if name.endswith(".py") and name[0] != ".")
        scripts = (path for path in paths if path.name not in _NOT_SCRIPTS and path.is_file())
        yield from (path for path in scripts if re.search(rb"triton|torch", path.read_bytes()))


def _holds_no_scripts(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").exists() or (folder / "campaign.json").exists()


def python_files(paths: Sequence[Path]) -> dict[Path, str]:
    """Reads them all before any is executed, so that a mistake costs nothing."""
    texts = {}
    for path in paths:
        files = list(_files_in(path)) if path.is_dir() else [path]
        if not files or len(files) > MOST_FILES:
            count = f"more than {MOST_FILES:,} Python files" if files else "no Python file"
            raise InputError(f"{path} holds {count} with Triton or PyTorch in it")
        for file in files:
            try:
                texts[file] = decode_text(read_kernel_bytes(file))
                compile(texts[file], file, "exec", dont_inherit=True)
            except (InputError, SyntaxError, ValueError) as error:
                if file.suffix.lower() != ".py" and file.exists():
                    raise InputError(
                        f"{file}: kernels are taken from Python; `fuzz --import` and `run` take IR"
                    ) from None
                raise InputError(f"{file}: {error}") from None
    return texts


def _of_kernel_file(path: Path, text: str, target: str) -> Captured:
    """On another vendor's GPU it gets the hints that the JIT would give it there."""
    kernel = load_kernel(text, str(path.absolute()))
    source, own = kernel.source, str(kernel.target)
    attrs = dict(source.attrs)
    if vendor_of(own) != vendor_of(target) and within(portable_range(text, own), target):
        for at in (at for at, name in enumerate(source.fn.arg_names) if str(source.signature[name]).startswith("*")):
            others = [hint for hint in attrs.get((at,), []) if hint[0] != POINTER_RANGE]
            attrs[at,] = others + [list(each) for each in small_tensor_hint(target).items()]
        own = target
    code = kernel_text(source.fn, source.signature, source.constants, attrs, kernel.options, own)
    found, launch = provenance_in(text) or provenance_of(source.fn, path), launch_from(origin_in(text))
    return Captured.of(code, replace(found, changes=None), launch, None if launch else NEVER_LAUNCHED)


def _kernel_file(path: Path, text: str, target: str, limits: Limits) -> Capture:
    try:
        found = in_fork(partial(_of_kernel_file, path, text, target), None, limits.seconds)
    except InputError as error:
        return Capture(losses=[Loss(str(error))])
    return Capture([found]) if found else Capture(losses=[Loss("it crashed, or did not end before the time-out")])


def _captured_for_each(
    texts: dict[Path, str], targets: Sequence[str], is_named: bool, limits: Limits, jobs: int
) -> dict[Path, Collected]:
    """A file runs once for each vendor, and once for each target if it asks which GPU it has."""
    found, scripts = {path: Collected() for path in texts}, [path for path, text in texts.items() if is_script(text)]
    for target in targets:
        due = []
        for path, each in found.items():
            earlier = [capture for seen, capture in each.captures.items() if vendor_of(seen) == vendor_of(target)]
            if not earlier or earlier[0].asked_for_target:
                due.append(path)
        executed = [path for path in due if path in scripts]
        seen = None if target == FALLBACK_TARGET and not is_named else target  # a script may compile for its own
        results = dict(zip(executed, captures(executed, seen, limits, jobs), strict=True))
        for path in due:
            found[path].captures[target] = results.get(path) or _kernel_file(path, texts[path], target, limits)
    return found


def _original(seconds: float, launch: Captured) -> Original | str:
    try:
        found = in_fork(partial(original_of, launch.code, launch.provenance, launch.origin), None, seconds)
        found = found or original_of(launch.code, launch.provenance, launch.origin, is_typed=False)
    except InputError as error:
        return str(error)
    is_small = len(Variant(found).entry().body) <= _MOST_ENTRY_BYTES
    return found if is_small else f"its source is past {_MOST_ENTRY_BYTES:,} bytes even when packed"


def _choose_parents(found: dict[Path, Collected], limits: Limits, jobs: int, notify: Callable[[str], None]) -> None:
    """Takes a few unlike launches of each kernel, for the first target on which it has any."""
    by_kernel: dict[Provenance, dict[str, tuple[Path, Captured]]] = {}
    first_targets: dict[str, str] = {}
    for path, each in found.items():
        for _, launch in each.launches():
            if first_targets.setdefault(launch.provenance.place, _own_target(launch)) == _own_target(launch):
                by_kernel.setdefault(launch.provenance, {}).setdefault(launch.code, (path, launch))
    chosen = []
    for own in by_kernel.values():
        launched = [each for each in own.values() if each[1].launch] or list(own.values())
        chosen += spread(launched, MOST_PARENTS_OF_A_KERNEL)
    made = in_workers(partial(_original, limits.seconds), [launch for _, launch in chosen], jobs)
    for (path, launch), original in zip(chosen, made, strict=True):
        if isinstance(original, str):
            notify(f"{launch.provenance.place} is judged, and not varied: {original}")
        else:
            found[path].parents.append(original)


def _tell(found: dict[Path, Collected], named: Sequence[Path], notify: Callable[[str], None]) -> None:
    idle = 0
    for path, each in found.items():
        said = set[str]()
        for at, (target, capture) in enumerate(each.captures.items()):
            losses = [f"not all of it was run: {loss.reason}" for loss in capture.losses]
            for remark in (remark for remark in (*capture.notes, *losses) if remark not in said):
                said.add(remark)
                notify(f"{path}, for {target}: {remark}" if at else f"{path}: {remark}")
        if not any(capture.launches or capture.losses for capture in each.captures.values()):
            idle += path not in named
            if path in named:
                notify(f"{path}: it ran and launched no kernel")
    if idle:
        notify(f"{idle:,} of the {len(found):,} files launched no kernel")


def collect(
    texts: dict[Path, str],
    named: Sequence[Path],
    targets: Sequence[str],
    limits: Limits,
    jobs: int,
    notify: Callable[[str], None],
    *,
    are_named: bool = True,
    will_be_varied: bool = True,
) -> dict[Path, Collected]:
    """Unless the user has named the targets, the usual one comes first."""
    in_order = targets if are_named else sorted(targets, key=lambda each: each != FALLBACK_TARGET)
    found = _captured_for_each(texts, in_order, are_named, limits, jobs)
    if not any(capture.launches for each in found.values() for capture in each.captures.values()):
        path, first = max(
            ((path, each.captures[in_order[0]]) for path, each in found.items()), key=lambda each: bool(each[1].losses)
        )
        others = f" (of {len(found)} files, none launched one)" if len(found) > 1 else ""
        raise InputError(f"{path}: {first.why_empty()}{others}")
    _tell(found, named, notify)
    if will_be_varied:
        _choose_parents(found, limits, jobs, notify)
    return found


def store(folder: CampaignFolder, found: dict[Path, Collected]) -> None:
    for path, each in found.items():
        home, kept, files = home_of(path), dict[str, KeptLaunch](), dict[str, str]()
        for targets, launch in each.launches():
            text = launch.text
            facts = f"{_TARGET_LINE.sub('', text)} {launch.bug} {launch.gap}"  # a verdict holds for just these
            file = f"launches/{home}/{content_name(facts.encode())[:12]}.py"
            files.setdefault(file, text)
            ranges = dict.fromkeys((*(kept[file].ranges if file in kept else ()), targets))
            kept[file] = KeptLaunch(
                provenance=launch.provenance,
                file=file,
                ranges=tuple(ranges),
                bug=launch.bug,
                gap=launch.gap,
                refused_at=launch.refused_at,
            )
        unwritten = [
            KeptLaunch(provenance=loss.kernel, file=None, ranges=(vendor_of(target),), gap=loss.reason)
            for target, capture in each.captures.items()
            for loss in capture.losses
            if loss.kernel
        ]
        replace_launches(folder, home, [*kept.values(), *unwritten], files)
        parents = {f"{variant.original_name}.py": variant.file()[1] for variant in map(Variant, each.parents)}
        folder.replace_kernels(home, parents)
