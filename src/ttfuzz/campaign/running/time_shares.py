"""Shares a run's time between harnesses."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ttfuzz.inputs.kinds.registry import kind_named
from ttfuzz.program import codec
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import AT_RUN_TIME, NEAR, VARIANT

_RIVALS = (codec.HARNESS, NEAR, VARIANT)  # their findings are of one worth, since a kernel reaches each
_RUN_TIME_WORTH = 10  # beside a failure to compile
_PRIOR_WORTH, _PRIOR_SECONDS = 100, 600  # so that the first few findings move little
_LEAST_SHARE = 0.2  # of the rivals' time
_GREED = 3  # a search that has had more time finds less a second, so shares in plain proportion would be too even
_RIVALS_SECONDS = 600  # after which a shift ends, so that the time can be shared anew
_FIRST_SECONDS = 30  # for which the rivals may have to wait


def yields(folder: CampaignFolder, harnesses: Sequence[str]) -> dict[str, float]:
    """Gives what each of the rivals has found a CPU-second, on the newest build."""
    shifts, worth, seconds = folder.shifts(), Counter[str](), Counter[str]()
    for shift in (each for each in shifts if each.triton == shifts[-1].triton):
        seconds[shift.harness] += round(shift.cpu_seconds)
    for finding in (each for each in folder.findings() if shifts and each.versions.get("triton") == shifts[-1].triton):
        worth[finding.harness] += _RUN_TIME_WORTH if finding.evidence.verdict in AT_RUN_TIME else 1
    rivals = (name for name in harnesses if name in _RIVALS)
    return {name: (worth[name] + _PRIOR_WORTH) / (seconds[name] + _PRIOR_SECONDS) for name in rivals}


class TimeShares:
    def __init__(self, harnesses: Sequence[str], job_seconds: float, first: Sequence[str] = ()) -> None:
        """The harnesses in `first` have inputs that should not wait."""
        self._first = [name for name in first if name in harnesses and len(harnesses) > 1]
        rivals = {*harnesses} & {*_RIVALS}
        self._weights = {name: kind_named(name).time_share for name in harnesses}
        self._parts = dict.fromkeys(rivals, len(rivals))  # together they get what one of them would
        self._job_seconds, self._taken = job_seconds, dict.fromkeys(harnesses, 0.0)
        self.has_rivals = len(rivals) > 1

    def _shares(self, found: Mapping[str, float]) -> dict[str, float]:
        claims = {name: each**_GREED for name, each in found.items()}
        spare = 1 - _LEAST_SHARE * len(claims)
        factors = {
            name: len(claims) * (_LEAST_SHARE + spare * each / sum(claims.values())) for name, each in claims.items()
        }
        weights = {
            name: weight * factors.get(name, 1) / self._parts.get(name, 1) for name, weight in self._weights.items()
        }
        in_order = sorted(weights, key=lambda name: -self._weights[name])
        return {name: self._job_seconds * weights[name] / sum(weights.values()) for name in in_order}

    def take(self, most_seconds: float, found: Mapping[str, float] = {}) -> tuple[str, float]:
        """Returns the harness furthest behind, and its shift's length. Kernels go first, to feed the others.

        `found` is what `yields` gives.
        """
        shares = self._shares(found)
        if not self._first:
            name = min(shares, key=lambda name: self._taken[name] / shares[name])
        elif (name := self._first.pop(0)) not in _RIVALS:
            most_seconds = min(most_seconds, _FIRST_SECONDS)
        due = shares[name] - self._taken[name]
        seconds = min(most_seconds, due if due > 1 and len(shares) > 1 else most_seconds)
        seconds = min(seconds, _RIVALS_SECONDS) if self.has_rivals else seconds
        self._taken[name] += seconds
        return name, seconds

    def give_back(self, name: str, seconds: float) -> None:
        """Takes back the rest of a shift that was killed."""
        self._taken[name] -= max(seconds, 0)
