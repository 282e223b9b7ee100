"""What one run of a canary has measured."""

from msgspec import Struct

from ttfuzz.store.records import Verdict


class Timing(Struct, frozen=True):
    median: float
    noise: float


class Canary(Struct, frozen=True, kw_only=True):
    name: str
    outcome: Verdict = Verdict.OK
    detail: str = ""
    compile_ms: Timing | None = None
    latency_us: Timing | None = None
    registers: int = 0
    spilled_bytes: int = 0
    shared_bytes: int = 0
    occupancy: float = 0

    def summary(self) -> str:
        if not self.compile_ms or not self.latency_us:
            return self.detail
        latency = f"{self.latency_us.median:.1f} ± {self.latency_us.noise:.1f} µs"
        times = f"compile {self.compile_ms.median:.0f} ms, latency {latency}"
        resources = f"{self.registers} registers, {self.shared_bytes} B shared, occupancy {self.occupancy:.0%}"
        return "; ".join(filter(None, (times, resources, self.detail)))
