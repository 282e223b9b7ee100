"""The barriers of a CTA and of a cluster. A thread that has ended counts as having arrived."""

import numpy as np

from ttfuzz.emulator.clocks import Clocks
from ttfuzz.emulator.threads import Threads
from ttfuzz.numerics.allowed import Array

_NOWHERE = -1


class Barriers:
    def __init__(self, threads: Threads, clocks: Clocks) -> None:
        self._threads, self._clocks = threads, clocks
        self._waits_at = np.full(threads.count, _NOWHERE)
        self._may_pass = np.zeros(threads.count, bool)
        self._cluster_arrivals = np.zeros(threads.count, int)
        self._cluster_clocks: dict[tuple[int, int], Array] = {}  # by cluster and arrival

    def synchronise(self, name: Array | int = 0, count: int | None = None) -> None:
        """Waits for `count` threads of the CTA, or for all, at the barrier of this name."""
        threads = self._threads
        if count is None and threads.mask.all() and not self._may_pass.any() and np.size(name) == 1:
            self._waits_at[:] = _NOWHERE
            return self._clocks.synchronise_ctas()
        self._waits_at = np.where(threads.mask & ~self._may_pass, name, self._waits_at)
        has_ended = ~threads.is_live.reshape(threads.ctas, -1)
        for each in set(self._waits_at[threads.mask].tolist()) - {_NOWHERE}:
            is_here = (self._waits_at == each).reshape(threads.ctas, -1)
            is_full = is_here.sum(1) >= (count or threads.per_cta)
            for cta in (is_here.any(1) & (is_full | (is_here | has_ended).all(1))).nonzero()[0]:
                arrivals = is_here[cta] if is_full[cta] else is_here[cta] | has_ended[cta]
                self._open(cta * threads.per_cta, is_here[cta], arrivals)
        threads.wait(threads.mask & ~self._may_pass)
        self._may_pass &= ~threads.mask
        return None

    def _open(self, start: int, is_waiting: Array, takes_part: Array) -> None:
        waiting, warps = start + is_waiting.nonzero()[0], np.unique(self._threads.warp[start + takes_part.nonzero()[0]])
        self._waits_at[waiting], self._may_pass[waiting] = _NOWHERE, True
        self._clocks.acquire(warps, self._clocks.release(warps))

    def _by_arrival(self, mask: Array) -> list[tuple[tuple[int, int], Array]]:
        groups: dict[tuple[int, int], list[int]] = {}
        for thread in mask[:: self._threads.warp_size].nonzero()[0] * self._threads.warp_size:
            key = int(self._threads.cluster[thread]), int(self._cluster_arrivals[thread])
            groups.setdefault(key, []).append(self._threads.warp[thread])
        return [(key, np.array(warps)) for key, warps in groups.items()]

    def arrive_in_cluster(self, *, is_relaxed: bool) -> None:
        self._threads.whole_warps()
        self._cluster_arrivals += self._threads.mask
        for key, warps in self._by_arrival(self._threads.mask):
            clock = self._clocks.release(warps, is_relaxed=is_relaxed)
            self._cluster_clocks[key] = np.maximum(self._cluster_clocks.get(key, 0), clock)

    def wait_for_cluster(self) -> None:
        threads, arrivals = self._threads, self._cluster_arrivals
        fewest = np.where(threads.is_live, arrivals, arrivals.max()).reshape(threads.cluster[-1] + 1, -1).min(1)
        passes = threads.mask & (arrivals > 0) & (fewest[threads.cluster] >= arrivals)
        for key, warps in self._by_arrival(passes):
            self._clocks.acquire(warps, self._cluster_clocks[key])
        threads.wait(threads.mask & ~passes)
