import difflib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import FALSE_PASSES
from ttfuzz.campaign.focus.diffs import changed_lines
from ttfuzz.campaign.focus.resolve import unaimed_files
from ttfuzz.store.errors import InputError

FILE = "lib/Dialect/TritonGPU/Transforms/Coalesce.cpp"


def test_a_series_is_aimed_at_its_final_lines():
    assert changed_lines(FALSE_PASSES / "series.patch") == {FILE: {130}}


def test_a_log_with_the_newest_commit_first_gives_the_same(tmp_path):
    text = (FALSE_PASSES / "series.patch").read_text()
    second = text.index("From 3bb99a5")
    (path := tmp_path / "log.patch").write_text(text[second:] + text[:second])
    assert changed_lines(path) == {FILE: {130}}


def test_a_diff_of_words_is_refused_by_name():
    with pytest.raises(InputError, match="without --word-diff"):
        changed_lines(FALSE_PASSES / "word.diff")


def test_each_file_that_cannot_be_aimed_at_is_named():
    reasons = {name.rpartition("/")[2]: why for name, why in unaimed_files(FALSE_PASSES / "mixed.diff").items()}
    assert reasons == {
        "TritonOps.td": "not aimed at, since this build has no code that names its changed records",
        "BrandNew.cpp": "not aimed at, since this build has no code from it",
        "code_generator.py": "not aimed at, since this build has no function at its changed lines",
    }


@given(
    st.lists(st.tuples(st.integers(0, 40), st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=5),
    st.integers(0, 3),
)
def test_every_line_that_a_series_adds_and_keeps_is_found_where_it_ends_up(tmp_path_factory, edits, context):
    lines, patches, removals = [f"old({at});\n" for at in range(50)], [], 0
    for number, (at, removed, added) in enumerate(edits):
        new = [*lines[:at], *(f"new({number}, {each});\n" for each in range(added)), *lines[at + removed :]]
        patches += difflib.unified_diff(lines, new, f"a/{FILE}", f"b/{FILE}", n=context)
        lines, removals = new, removals + bool(removed)
    if patches:
        (path := tmp_path_factory.getbasetemp() / "series.patch").write_text("".join(patches))
        added = {at for at, line in enumerate(lines, 1) if line.startswith("new")}
        found = changed_lines(path)[FILE]
        assert added <= found
        assert len(found - added) <= removals
