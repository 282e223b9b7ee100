"""Joins a harness to Atheris: our mutators in place of libFuzzer's, and native hits as its counters."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

import atheris
import numpy as np

from ttfuzz.choices import Choices, RandomChoices
from ttfuzz.coverage.feedback import Hits
from ttfuzz.search.stages import Stages

MOST_INPUT_BYTES = 2**18
#: The entropic schedule takes minutes to load entries with this many features.
BASE_FLAGS = (f"-max_len={MOST_INPUT_BYTES}", "-len_control=0", "-entropic=0", "-mutate_depth=1")
_BLOCK = 2**18
_BUCKETS = np.array([1, 2, 3, 4, 8, 16, 32, 128], np.uint8)


class NativeCounters:
    """libFuzzer tells 2^18 counters apart, in 8 buckets each.

    Hits are therefore numbered as they first appear, and each further 2^18 take the next bucket.
    """

    def __init__(self, size: int) -> None:
        self._slots = np.full(size, -1, np.int32)
        self._used = 0
        self._counters = np.zeros(min(size, _BLOCK * len(_BUCKETS)), np.uint8)
        self._is_registered = False

    def show(self, hits: Hits) -> None:
        """Call it from the fuzz target. libFuzzer zeroes the counters before each input."""
        if not self._is_registered:
            self._register()
        if not len(hits):
            return
        new = hits[self._slots[hits] < 0]
        self._slots[new] = (self._used + np.arange(len(new))) % len(self._counters)
        self._used += len(new)
        slots = self._slots[hits]
        self._counters[slots] = _BUCKETS[slots // _BLOCK]

    def _register(self) -> None:
        # Loading this module before `Fuzz` does would silently turn the custom mutators off.
        core = ctypes.CDLL(sys.modules["atheris.core_with_libfuzzer"].__file__)
        start = self._counters.ctypes.data
        core["__sanitizer_cov_8bit_counters_init"](ctypes.c_void_p(start), ctypes.c_void_p(start + len(self._counters)))
        self._is_registered = True


def fuzz(
    argv: Sequence[str],
    stages: Stages,
    run: Callable[[bytes], Hits],
    map_size: int,
    propose: Callable[[Callable[[], bytes]], bytes] = lambda make: make(),
) -> NoReturn:
    """libFuzzer ends the process itself. `propose` has the last word on each mutant."""
    counters = NativeCounters(map_size)
    choices: Choices | None = None

    def crossover(data: bytes, donor: bytes | None, most_bytes: int, seed: int) -> bytes:
        nonlocal choices
        choices = choices or RandomChoices(seed)  # seeded once: seeding takes longer than a parse
        return propose(partial(stages.vary, data, donor, choices))[:most_bytes]  # cut short, it is still an input

    atheris.Setup(
        [argv[0], *BASE_FLAGS, *argv[1:]],
        lambda data: counters.show(run(data)),
        custom_mutator=lambda data, most_bytes, seed: crossover(data, None, most_bytes, seed),
        custom_crossover=crossover,
    )
    atheris.Fuzz()
    raise SystemExit
