import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def targets():
    from ttfuzz.compiler.capabilities import measure_capabilities
    from ttfuzz.compiler.targets import DEFAULT_TARGETS

    return [measure_capabilities(name) for name in DEFAULT_TARGETS]


@pytest.fixture(scope="session")
def gluon_targets():
    from ttfuzz.compiler.capabilities import measure_capabilities
    from ttfuzz.compiler.targets import DEFAULT_TARGETS
    from ttfuzz.store.records import Language

    return [measure_capabilities(name, Language.GLUON) for name in (*DEFAULT_TARGETS, "hip:gfx1250")]


@pytest.fixture(autouse=True)
def no_plugins(monkeypatch):
    """Collecting the toy plug-ins' files registers them."""
    monkeypatch.setattr("ttfuzz.execution.plugins._registered", [])


@pytest.fixture
def executor():
    from ttfuzz.execution.executor import Executor
    from ttfuzz.isolation.limits import Limits

    with Executor(Limits()) as executor:
        yield executor


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu"):
        from ttfuzz.oracles.launcher import gpu_target

        if not gpu_target():
            pytest.skip("needs an NVIDIA GPU")
