"""Tells when the stock build of a kernel costs far more than its less optimised builds."""

import statistics
from collections.abc import Sequence

from ttfuzz.device.observe import Fault, Observation
from ttfuzz.device.trial import Binary
from ttfuzz.store.records import Verdict

TIMED_LAUNCHES = 9
_FACTOR, _NOISE_WIDTHS = 8, 6
_LEAST_MICROSECONDS, _LEAST_SPILLED_BYTES, _LEAST_COMPILE_SECONDS = 200, 4096, 5


def median_and_noise(samples: Sequence[float]) -> tuple[float, float]:
    """The noise is the median distance from the median, scaled to match a standard deviation."""
    median = statistics.median(samples)
    return median, 1.4826 * statistics.median(abs(each - median) for each in samples)


def pathology(binaries: Sequence[Binary], seen: Sequence[Observation]) -> Fault | None:
    """Takes builds that all ran, the stock one first."""
    if len(seen) < 3:
        return None
    (own, own_noise), *others = (median_and_noise(each.microseconds) for each in seen)
    usual, noise = sorted(others)[(len(others) - 1) // 2]
    band = _NOISE_WIDTHS * (own_noise + noise)
    # The fastest launch counts too, since another process's time slice can only add to a sample.
    if min(own - band, *seen[0].microseconds) > max(_FACTOR * usual, _LEAST_MICROSECONDS):
        detail = f"{own:.0f} µs against {usual:.0f} µs, with a noise band of {band:.0f} µs"
        return Fault(Verdict.PERFORMANCE_PATHOLOGY, "it runs far longer than its variants", detail)
    spills = statistics.median(each.spilled_bytes for each in seen[1:])
    if seen[0].spilled_bytes > max(_FACTOR * spills, _LEAST_SPILLED_BYTES):
        detail = f"{seen[0].spilled_bytes} bytes against {spills:.0f}"
        return Fault(Verdict.PERFORMANCE_PATHOLOGY, "it spills far more than its variants", detail)
    usual, noise = median_and_noise([each.compile_seconds for each in binaries[1:]])
    if binaries[0].compile_seconds > max(_FACTOR * usual + _NOISE_WIDTHS * noise, _LEAST_COMPILE_SECONDS):
        detail = f"{binaries[0].compile_seconds:.1f} s against {usual:.1f} s"
        return Fault(Verdict.PERFORMANCE_PATHOLOGY, "it compiles far longer than its variants", detail)
    return None
