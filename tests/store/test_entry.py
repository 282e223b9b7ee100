import pytest
from hypothesis import given
from hypothesis import strategies as st

from ttfuzz.store.entry import CorruptEntryError, Entry


@given(st.binary())
def test_round_trip(body):
    assert Entry.from_bytes(Entry("kernel", body).to_bytes()) == Entry("kernel", body)


@given(st.binary(min_size=1), st.data())
def test_any_flipped_bit_or_cut_is_noticed(body, data):
    whole = bytearray(Entry("kernel", body).to_bytes())
    position = data.draw(st.integers(0, len(whole) - 1))
    with pytest.raises(CorruptEntryError):
        Entry.from_bytes(bytes(whole[:position]))
    whole[position] ^= 1 << data.draw(st.integers(0, 7))
    with pytest.raises(CorruptEntryError):
        Entry.from_bytes(bytes(whole))
