"""Writes each launch of a script down, and fills its results in so that the script can go on."""

import dataclasses
import math
import threading
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from msgspec.structs import replace

from ttfuzz.compiler.kernel_text import kernel_text
from ttfuzz.compiler.source import Kernel, Specialised, line_of_def, refused_line
from ttfuzz.compiler.stages import first_module
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.inputs.capturing.journal import NEVER_LAUNCHED, Amendment, Captured, Gap, Journal, Loss, Refused
from ttfuzz.inputs.capturing.rehearsal import NO_TIME, Rehearsal, Scene, makes_pointers, rehearse
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import module_from
from ttfuzz.ir.liveness import drop_unused_ops
from ttfuzz.ir.mlir import Operation
from ttfuzz.launch.arguments import MOST_LAUNCH_BYTES, Launch
from ttfuzz.launch.provenance import Provenance, quoted_line, short_name
from ttfuzz.store.errors import InputError, InternalError

if TYPE_CHECKING:
    from ttfuzz.inputs.capturing.script_launch import ScriptLaunch

MOST_LAUNCHES, MOST_CONFIGURATIONS, MOST_KEPT_BYTES = 256, 64, 2**29
_LEAST_OF_A_KERNEL = 4  # launches that are kept even past those limits
_LEAST_SECONDS = 0.05  # below which no launch is run
_TOO_MUCH_DATA = f"its data is past {MOST_LAUNCH_BYTES >> 20} MB, so an invented launch stands in for it"
Item = TypeVar("Item")


class _Call(NamedTuple):
    """A launch that is waiting for its rehearsal."""

    kernel: Specialised
    captured: Captured
    launch: Launch
    opaque: dict[str, int]
    unwritten: dict[str, Any]
    gap: str | None  # why its data is not the script's own
    is_certain: bool  # whether its scalars and its grid are


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """Returns the first, the last, and others evenly between them."""
    return list(items) if len(items) <= count else [items[at * (len(items) - 1) // (count - 1)] for at in range(count)]


def provenance_of(function: Any, script: Path) -> Provenance:
    """A kernel that was generated as the script ran is placed at the script's line."""
    code = function.fn.__code__
    path, line = Path(code.co_filename), line_of_def(function)
    if not path.is_file() or any(part.startswith("ttfuzz-inductor-") for part in path.parts):
        lines = [frame.lineno for frame in traceback.extract_stack() if frame.filename == str(script)]
        path, line = script, (lines or [1])[-1] or 1
    return Provenance(code.co_name, short_name(path), line)


class Recorder:
    def __init__(self, script: Path, target: str | None, seconds: float, journal: Journal) -> None:
        """It has so many seconds for its own work."""
        self.journal, self.seconds_left = journal, seconds
        self._script, self._target = script, target
        self._lock = threading.RLock()
        self._kept, self._counts, self._kept_bytes = set[str](), Counter[str](), 0
        self._history: list[Captured] = []  # each launch, without its data; a tensor's lineage counts them from 1
        self._modules: dict[str, Operation | str] = {}  # by their code; or why the front end gives none
        self._trials: list[_Call] = []
        self._rehearsed, self._has_bug = set[str](), set[str]()  # keys of launches, and places of kernels

    @property
    def count(self) -> int:
        return len(self._kept)

    def sample(self, configurations: Sequence[Item], function: Any) -> list[Item]:
        if len(configurations) > MOST_CONFIGURATIONS:
            kernel = provenance_of(function, self._script)
            taken = f"only {MOST_CONFIGURATIONS} of the {len(configurations)} autotuning configurations"
            self.journal.write(Gap(f"{taken} of {kernel.kernel} were taken", kernel))
        return spread(configurations, MOST_CONFIGURATIONS)

    def record(
        self,
        kernel: Specialised,
        arguments: dict[str, Any] | None = None,
        grid: Sequence[int] | None = None,
        *,
        target: str | None = None,
        is_a_trial: bool = False,
        is_tuned: bool = False,
    ) -> None:
        """Without a grid, the kernel is only compiled. An autotuner's trial leaves memory as it was."""
        with self._own_work():
            provenance = replace(provenance_of(kernel.function, self._script), is_tuned=is_tuned or is_a_trial)
            target = self._target or target or FALLBACK_TARGET
            try:
                code = kernel_text(*kernel, target)
            except InputError as error:
                self.journal.write(Loss(f"{provenance.place} was passed over: {error}", provenance))
                code = ""
            if grid and arguments is not None and math.prod(grid):
                self._launch(kernel, Captured.of(code, provenance, None), arguments, grid, is_a_trial=is_a_trial)
            else:
                self._keep(Captured.of(code, provenance, None, NEVER_LAUNCHED))

    def rehearse_trials(self) -> None:
        """They wait for the script's end, so that its own launches have the time first."""
        for call in self._trials:
            with self._own_work():
                self._rehearse(call)

    def blame(self, launch_number: int, bug: str) -> None:
        """Puts a failed assertion down to the launch whose results it looked at."""
        captured = self._history[launch_number - 1]
        self._keep(captured, is_needed=True)
        if captured.code:
            self.journal.write(Amendment(captured.key, bug, None))

    @contextmanager
    def _own_work(self) -> Iterator[None]:
        with self._lock:
            started = time.process_time()
            try:
                yield
            except (TypeError, ValueError, LookupError, AttributeError):  # or the script would be blamed for them
                raise InternalError(traceback.format_exc()) from None
            finally:
                self.seconds_left -= time.process_time() - started

    def _launch(
        self, kernel: Specialised, bare: Captured, arguments: dict[str, Any], grid: Sequence[int], *, is_a_trial: bool
    ) -> None:
        from ttfuzz.host.tensors import tensors_among  # these need PyTorch
        from ttfuzz.inputs.capturing.lineage import LINEAGE, Source
        from ttfuzz.inputs.capturing.script_launch import read_launch

        read, results = None, None
        try:
            if self.seconds_left < _LEAST_SECONDS and self._counts[bare.provenance.place] >= _LEAST_OF_A_KERNEL:
                raise UnjudgedError(NO_TIME)
            read = read_launch(arguments, kernel.signature, grid)
        except UnjudgedError as error:
            self._keep(captured := Captured.of(bare.code, bare.provenance, None, str(error)))
        else:
            call = self._call_of(kernel, bare, read, LINEAGE.doubt_of_scalars)
            captured, is_new = call.captured, self._keep(call.captured)
            if not is_a_trial:
                results = self._rehearse(call).results
            elif is_new:
                self._trials.append(call)
        if is_a_trial:
            return
        self._history.append(dataclasses.replace(captured, launch=None))
        number, doubt = len(self._history), f"the results of {bare.provenance.place} could not be computed"
        LINEAGE.looked_at = Source()
        if read and results:
            read.write_back(results, number, doubt, list(call.opaque))
        elif isinstance(module := self._modules.get(bare.code), Operation) and makes_pointers(module):
            LINEAGE.doubt_all(doubt)
        else:
            LINEAGE.set(tensors_among([*arguments.values()]), Source(number, doubt))

    def _call_of(
        self, kernel: Specialised, bare: Captured, read: "ScriptLaunch", doubt_of_scalars: str | None
    ) -> _Call:
        doubts, memories = read.doubts(), read.launch.memories
        opaque = {name: memories[name].array.size for name in doubts} | read.too_large
        doubt = doubt_of_scalars or next(iter(doubts.values()), None)
        gap = _TOO_MUCH_DATA if read.too_large else doubt and f"its data is not the script's own, since {doubt}"
        captured = Captured.of(bare.code, bare.provenance, None if read.too_large else read.launch, gap or NO_TIME)
        return _Call(kernel, captured, read.launch, opaque, read.unwritten, gap, is_certain=not doubt_of_scalars)

    def _rehearse(self, call: _Call) -> Rehearsal:
        """No launch takes more than half of the time that is left."""
        if self.seconds_left < _LEAST_SECONDS:
            rehearsal = Rehearsal(gap=NO_TIME)
        elif isinstance(module := self._module(call), str):
            rehearsal = Rehearsal(gap=module)
        else:
            scene = Scene(module, call.launch, call.kernel.options.get("num_warps", 4), call.opaque, call.unwritten)
            rehearsal = rehearse(scene, self.seconds_left / 2)
        if not call.is_certain:
            rehearsal = Rehearsal()
        captured, gap = call.captured, call.gap or rehearsal.gap
        if rehearsal.bug and captured.provenance.place not in self._has_bug:
            self._has_bug.add(captured.provenance.place)
            self._keep(captured, is_needed=True)
        if captured.key in self._kept and (captured.key not in self._rehearsed or rehearsal.bug):
            self._rehearsed.add(captured.key)
            self.journal.write(Amendment(captured.key, rehearsal.bug, gap))
        return rehearsal

    def _module(self, call: _Call) -> Operation | str:
        """It is made from the user's own function, so that its locations are the user's lines."""
        if call.captured.code not in self._modules or not call.captured.code:
            function = call.kernel.function
            try:
                kernel = Kernel(
                    call.kernel.source(), Target.parse(self._target or FALLBACK_TARGET), call.kernel.options
                )
                drop_unused_ops(module := module_from(first_module(kernel, with_locations=True)))
                self._modules[call.captured.code] = module
            except UnjudgedError as error:
                self._modules[call.captured.code] = f"the interpreter met {error}"
            except Exception as error:  # compiling it again will show that as its outcome
                if line := refused_line(error, function):
                    self.journal.write(Refused(call.captured.code, quoted_line(function.fn.__code__.co_filename, line)))
                self._modules[call.captured.code] = f"the front end failed within the script ({type(error).__name__})"
        return self._modules[call.captured.code]

    def _keep(self, captured: Captured, *, is_needed: bool = False) -> bool:
        """Writes it down unless it is a repeat, or past the limits. Returns whether it did."""
        place = captured.provenance.place
        if captured.key in self._kept or not captured.code:
            return False
        is_full = len(self._kept) >= MOST_LAUNCHES or self._kept_bytes >= MOST_KEPT_BYTES
        if is_full and self._counts[place] >= _LEAST_OF_A_KERNEL and not is_needed:
            limits = f"a script's first {MOST_LAUNCHES} launches and {MOST_KEPT_BYTES >> 20} MB"
            self.journal.write(Gap(f"launches of {place} past {limits} were not kept", captured.provenance))
            return False
        self._kept.add(captured.key)
        self._counts[place] += 1
        self._kept_bytes += sum(len(each.data) for each in captured.launch.memories.values()) if captured.launch else 0
        self.journal.write(captured)
        return True
