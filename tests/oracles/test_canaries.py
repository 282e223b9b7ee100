import pytest
from msgspec.structs import replace

from ttfuzz.oracles.canaries import compared
from ttfuzz.oracles.canary_record import Canary, Timing

OLD = Canary(name="gemm", compile_ms=Timing(300, 10), latency_us=Timing(30, 1), registers=90, occupancy=0.25)


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ({"latency_us": Timing(36, 1)}, "OK"),
        ({"latency_us": Timing(40, 1)}, "PERFORMANCE_PATHOLOGY"),
        ({"latency_us": Timing(40, 5)}, "OK"),
        ({"compile_ms": Timing(900, 10)}, "PERFORMANCE_PATHOLOGY"),
        ({"registers": 100}, "OK"),
        ({"occupancy": 0.125}, "PERFORMANCE_PATHOLOGY"),
    ],
)
def test_only_a_change_beyond_the_noise_band_fails(change, outcome):
    assert compared(replace(OLD, **change), OLD).outcome == outcome
