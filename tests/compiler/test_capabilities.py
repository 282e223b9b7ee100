import os

import pytest

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.stages import Backend


@pytest.mark.triton
def test_measuring_leaves_the_front_end_unused_since_it_may_start_the_cuda_driver(tmp_path, monkeypatch):
    cached, callers, front_end = measure_capabilities("cuda:90"), set(), Backend.front_end

    def noted(*args):
        callers.add(os.getpid())
        return front_end(*args)

    monkeypatch.setenv("TTFUZZ_CACHE", str(tmp_path))
    monkeypatch.setattr(Backend, "front_end", noted)
    assert measure_capabilities.__wrapped__("cuda:90") == cached
    assert list(tmp_path.glob("*-trials-*"))
    assert not callers
