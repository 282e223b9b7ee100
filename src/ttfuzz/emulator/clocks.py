"""Vector clocks, which say what has certainly happened before each warp's next instruction.

Each access to shared or tensor memory has a time. It is made by an agent: a warp's threads, or an asynchronous unit on
their behalf. A warp knows, for every agent in its cluster, up to which time that agent's accesses are complete.
Asynchronous work is carried out at once, and becomes known only through the wait that covers it. So one run checks both
an early and a late landing.
"""

from collections import defaultdict
from enum import IntEnum

import numpy as np

from ttfuzz.emulator.faults import Site
from ttfuzz.emulator.threads import Threads
from ttfuzz.emulator.values import upto
from ttfuzz.numerics.allowed import Array

MOST_MBARRIERS = 96  # in a cluster


class Agent(IntEnum):
    THREAD = 0
    COPY = 1  # cp.async, and AMD's loads into LDS
    BULK_STORE = 2  # as it reads shared memory
    BULK_WRITE = 3  # the same store, as it writes global memory
    MMA = 4
    TENSOR_LOAD = 5
    TENSOR_STORE = 6
    # These three make no access. They stand for the writes of the first two, once a fence has shown them to others.
    FENCED = 7  # by a proxy fence of any warp that knows of them
    FENCED_COPY = 8
    SELF_FENCED = 9  # by a proxy fence of the warp that has made them; on AMD's GPUs, by its fence or wait
    BULK_LOAD = 10  # there is one for each mbarrier, and not for each warp


class Clocks:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self.width = threads.shape.warps_per_cta * threads.shape.cluster_size
        self.place = upto(threads.count // threads.warp_size) % self.width  # of each warp in its cluster
        self.known = np.zeros((len(self.place), Agent.BULK_LOAD * self.width + MOST_MBARRIERS), np.int32)
        self.sites: list[Site] = [()]  # by time
        self.epoch = 0  # how often any warps have synchronised
        self._commits: defaultdict[tuple[Agent, int], list[int]] = defaultdict(list)

    @property
    def now(self) -> int:
        return len(self.sites) - 1

    def tick(self) -> int:
        self.sites.append(self._threads.site)
        return self.now

    def of(self, agent: Agent) -> Array:
        """Returns a view, with a row for each warp that knows and a column for each agent of this kind."""
        start = agent * self.width
        return self.known[:, start : None if agent == Agent.BULK_LOAD else start + self.width]

    def complete(self, agent: Agent, warps: Array) -> None:
        """These warps' own accesses through this agent are over."""
        self.of(agent)[warps, self.place[warps]] = self.now

    def release(self, warps: Array, *, is_relaxed: bool = False) -> Array:
        """Returns what another warp learns by synchronising with these, which are of one cluster.

        A relaxed arrival passes on only what a fence, a barrier or a wait has completed before it.
        """
        clock = self.known[warps].max(0)
        if not is_relaxed:
            clock[self.place[warps]] = self.now
        return clock

    def acquire(self, warps: Array, clock: Array) -> None:
        self.epoch += 1
        self.known[warps] = np.maximum(self.known[warps], clock)

    def synchronise_ctas(self) -> None:
        self.epoch += 1
        self.complete(Agent.THREAD, upto(len(self.place)))
        by_cta = self.known.reshape(self._threads.ctas, -1, self.known.shape[1])
        by_cta[:] = by_cta.max(1, keepdims=True)

    def fence_proxy(self, warps: Array) -> None:
        self.of(Agent.FENCED)[warps] = self.of(Agent.THREAD)[warps]
        self.of(Agent.FENCED_COPY)[warps] = self.of(Agent.COPY)[warps]
        self.complete(Agent.FENCED, warps)
        self.complete(Agent.SELF_FENCED, warps)

    def commit(self, agent: Agent) -> None:
        for warp in self._threads.active_warps().tolist():
            self._commits[agent, warp].append(self.now)

    def last_commit(self, agent: Agent, warp: int) -> int:
        return max(self._commits[agent, warp], default=0)

    def await_groups(self, agent: Agent, most_pending: int) -> None:
        known = self.of(agent)
        for warp in self._threads.active_warps().tolist():
            if len(commits := self._commits[agent, warp]) > most_pending:
                known[warp, self.place[warp]] = max(known[warp, self.place[warp]], commits[-1 - most_pending])
