import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ttfuzz.search.minimiser import covering


@given(st.dictionaries(st.text(max_size=3), st.sets(st.integers(0, 15))))
def test_the_kept_entries_reach_everything_and_each_is_needed(corpus):
    def reached(names):
        return {probe for name in names for probe in corpus[name]}

    kept = covering(corpus, lambda name: np.array(sorted(corpus[name]), np.uint32), 16)
    assert reached(kept) == reached(corpus)
    assert all(reached(set(kept) - {name}) != reached(kept) for name in kept)
