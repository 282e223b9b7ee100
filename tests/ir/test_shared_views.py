import numpy as np
import pytest

from ttfuzz.ir.interpreter.values import ADDRESS, Shared, UnjudgedError
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed


def test_a_copy_that_does_not_fit_its_buffer_is_unjudged():
    view = Shared(Allowed.exactly(ADDRESS, np.zeros(4, np.int64)).rearrange(np.copy), Operation("alloc"), np.arange(4))
    view.store(Allowed.exactly(ADDRESS, np.arange(4)))
    assert view.load().low.tolist() == [0, 1, 2, 3]
    with pytest.raises(UnjudgedError, match="another size"):
        view.store(Allowed.exactly(ADDRESS, np.arange(8)))
