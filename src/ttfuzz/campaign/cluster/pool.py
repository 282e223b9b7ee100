"""A pool of Dask workers. They share no files: each shift is sent what it lacks, and sends back what it adds."""

import logging
import re
import secrets
import tempfile
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from ttfuzz.campaign.cluster import remote
from ttfuzz.campaign.running.pool import Slot
from ttfuzz.campaign.running.processes import PATIENCE_SECONDS
from ttfuzz.inputs.kinds.registry import kind_named
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import KERNELS, CampaignFolder
from ttfuzz.store.merge import merge
from ttfuzz.store.records import GPU_SHIFT, Outcome
from ttfuzz.triage.filing import id_for_merging

GPU_RESOURCE = "GPU"
_CHANGING = re.compile(r"^search/|/cause\.json$")  # these paths are sent again for each shift
_LOOK_SECONDS = 2
_LOST = -9


@dataclass
class _Seat:
    sent: set[str] = field(default_factory=set)
    plan: ShiftPlan | None = None
    future: Any = None
    inbox: list[Path] = field(default_factory=list)  # that its shift was given
    evidence: dict[str, Outcome] = field(default_factory=dict)  # of the findings that it was given, by id


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--cluster needs Dask: install ttfuzz with its `cluster` extra, or `pip install distributed`"
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    place = {"scheduler_file": address} if Path(address).is_file() else {"address": address}
    try:
        return distributed.Client(**place, timeout=10, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None


class ClusterPool:
    shift_seconds: float = 5 * 60  # shorter than local ones, since workers learn of each other only between them

    def __init__(self, address: str, folder: CampaignFolder, notify: Callable[[str], None]) -> None:
        self._folder, self._notify = folder, notify
        self._client, self._token = _connect(address), secrets.token_hex(8)
        self._seats: dict[Slot, _Seat] = {}
        self._known: set[str] = set()
        self._present: set[str] = set()
        self._looked = 0.0
        self._look_around()
        if self._known and not self._seats:
            self._client.close()
            raise InputError(f"no worker at {address} has this Triton build and this ttfuzz")
        if not self._known:
            notify(f"waiting for workers to join {address}")
        self.jobs = sum(not slot.on_gpu for slot in self._seats)

    def _look_around(self) -> None:
        if time.monotonic() < self._looked + _LOOK_SECONDS:
            return
        if self._client.status != "running":
            raise InputError("stopped because the Dask scheduler has gone; only the running shifts are lost")
        workers, self._looked = self._client.nthreads(), time.monotonic()
        self._present = set(workers)
        if not (new := self._present - self._known):
            return
        self._known |= new
        for address, answer in self._client.run(remote.introduce, workers=list(new), on_error="return").items():
            if isinstance(answer, BaseException):
                self._notify(f"refused the worker at {address}: it cannot run ttfuzz ({answer})")
                continue
            name, build, resources = answer
            if build != remote.build():
                self._notify(f"refused worker {name} at {address}: it has {build}, not {remote.build()}")
                continue
            for seat in range(workers[address]):
                self._seats[Slot(resources.get(GPU_RESOURCE, 0) > 0, address, seat)] = _Seat()

    def free_slots(self) -> list[Slot]:
        return [slot for slot, seat in self._seats.items() if not seat.plan]

    def _own_files(self, plan: ShiftPlan) -> list[str]:
        """Lists those of the findings that it is to confirm and reduce."""
        paths = (path for name in plan.findings for path in self._folder.finding_path(name).rglob("[!.]*"))
        return [str(path.relative_to(self._folder.path)) for path in paths if path.is_file()]

    def _shared_paths(self, plan: ShiftPlan) -> list[str]:
        root, harnesses = self._folder.path, {plan.harness, "kernel"}
        entries = {name: harness for harness in harnesses for name in self._folder.entry_names(harness)}
        wanted = {*entries, self._folder.reached_path("", plan.harness).name}
        keys = [key for key in finished_names(root / "coverage") if ("launched" in key) == (plan.engine == GPU_SHIFT)]
        return [
            *(f"corpus/{harness}/{name}" for name, harness in entries.items()),
            *(
                f"coverage/{key}/{name}"
                for key in keys
                for name in finished_names(root / "coverage" / key)
                if name in wanted
            ),
            *(f"findings/{name}/finding.json" for name in self._folder.finding_ids()),
            *(name for name in self._own_files(plan) if not name.endswith(("/finding.json", "/cause.json"))),
            *(str(path.relative_to(root)) for path in root.glob("findings/*/cause.json")),
            *(f"search/{plan.harness}/{name}" for name in finished_names(root / "search" / plan.harness)),
            *(
                str(path.relative_to(root))
                for path in self._folder.kernel_paths(plan.around or KERNELS)
                if kind_named(plan.harness).needs_own_kernels or plan.around
            ),
            *(f"aliases/{name}" for name in finished_names(root / "aliases")),
        ]

    def start(self, slot: Slot, plan: ShiftPlan) -> None:
        seat, root, files = self._seats[slot], self._folder.path, dict[str, bytes]()
        taken = {path for each in self._seats.values() for path in each.inbox}
        waiting = (root / "inbox" / plan.harness / name for name in self._folder.inbox_names(plan.harness))
        seat.inbox = [path for path in waiting if path not in taken and not plan.findings]
        paths = self._shared_paths(plan)
        own = set(self._own_files(plan))
        for name in [
            *(each for each in paths if each not in seat.sent or _CHANGING.search(each) or each in own),
            *(str(each.relative_to(root)) for each in seat.inbox),
        ]:
            with suppress(FileNotFoundError):
                files[name] = (root / name).read_bytes()
        parcel = msgspec.msgpack.encode(remote.Parcel(self._token, slot.seat, plan, paths, files))
        seat.sent, seat.plan = set(paths), plan
        seat.evidence = {each.id: each.evidence for each in map(self._folder.finding, plan.findings) if each}
        with warnings.catch_warnings(action="ignore"):  # of a large argument
            seat.future = self._client.submit(remote.run_shift, parcel, workers=[slot.worker], pure=False)

    def _receive(self, seat: _Seat) -> int:
        code, files = msgspec.msgpack.decode(seat.future.result(), type=tuple[int, dict[str, bytes]])
        for finding_id in seat.plan.findings if seat.plan else ():
            own = {name: files.pop(name) for name in list(files) if name.startswith(f"findings/{finding_id}/")}
            if (now := self._folder.finding(finding_id)) and now.evidence == seat.evidence.get(finding_id):
                remote.unpack(self._folder.path, own)  # or else a shift has meanwhile found a better input
        with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
            arrived = CampaignFolder.open_or_create(Path(scratch))
            remote.unpack(arrived.path, files)
            merge(self._folder, arrived, partial(id_for_merging, self._folder, arrived))
        for path in (path for path in seat.inbox if str(path.relative_to(self._folder.path)) not in files):
            path.unlink(missing_ok=True)
        return int(code)

    def collect(self) -> list[tuple[ShiftPlan, int]]:
        self._look_around()
        ended = []
        for slot, seat in list(self._seats.items()):
            is_finished = seat.future and seat.future.status == "finished"
            is_gone = slot.worker not in self._present
            if (
                seat.future
                and seat.future.status == "error"
                and isinstance(error := seat.future.exception(), InputError | InternalError)
            ):
                self._notify(f"gave up the worker at {slot.worker}: {str(error).splitlines()[-1]}")
                is_gone = True
            if seat.plan and (is_finished or is_gone or seat.future.done()):
                ended.append((seat.plan, self._receive(seat) if is_finished and not is_gone else _LOST))
                seat.future.cancel()
                self._seats[slot] = _Seat(seat.sent if is_finished else set())
            if is_gone:
                self._notify(f"lost the worker at {slot.worker}, and with it one shift at most")
                del self._seats[slot]
        return ended

    def dismiss(self) -> None:
        def tell(function: Callable[[str], None]) -> None:
            if self._client.status == "running" and (workers := list(self._present & {each.worker for each in seats})):
                self._client.run(function, self._token, workers=workers, on_error="ignore")

        seats, give_up = list(self._seats), time.monotonic() + 3 * PATIENCE_SECONDS
        try:
            while any(seat.plan for seat in self._seats.values()) and time.monotonic() < give_up:
                tell(remote.stop_shifts)
                time.sleep(0.2)
                self.collect()
            tell(remote.clear_up)
        finally:
            self._client.close()
