import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.program.validity import assert_valid
from ttfuzz.choices import RandomChoices
from ttfuzz.program import codec
from ttfuzz.program.generator import generate
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.program.spec import Node, Region
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.text import decode_text


@given(st.binary(max_size=2000) | st.integers().map(lambda seed: random.Random(seed).randbytes(600)))
def test_any_bytes_are_a_valid_program(targets, data):
    spec = codec.decode(data, targets)
    assert_valid(spec, targets)
    assert codec.decode(data, targets) == spec


@given(st.integers())
def test_an_entry_keeps_its_meaning_whatever_the_targets(targets, seed):
    spec = generate(RandomChoices(seed), targets)
    assert codec.decode(codec.encode(spec), targets[:1]) == spec
    assert codec.encode(codec.decode(codec.encode(spec), targets)) == codec.encode(spec)


@given(st.binary())
def test_a_checked_entry_of_garbage_is_refused_and_still_decodes(targets, body):
    with pytest.raises(CorruptEntryError):
        codec.from_entry(Entry("kernel", body))
    assert_valid(codec.decode(Entry("kernel", body).to_bytes(), targets), targets)


def test_an_unknown_op_is_named(targets):
    spec = replace(generate(RandomChoices(0), targets), main=Region(body=(Node("teleport"),)))
    with pytest.raises(CorruptEntryError, match="teleport"):
        codec.from_entry(codec.to_entry(spec))


def test_a_kernel_file_carries_its_program_until_it_is_edited(targets):
    spec = generate(RandomChoices(1), targets)
    text = kernel_file(spec)
    assert embedded_spec(text) == spec
    assert embedded_spec(decode_text(text.replace("\n", " \r\n").encode("utf-8-sig"))) == spec
    assert embedded_spec(text.replace("def kernel(", "def kernel(extra, ")) is None
    assert embedded_spec(text[:-20] + '"\n') is None
