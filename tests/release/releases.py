"""What each released commit wrote, in the folder of its name. Never change those files to make a later one pass."""

import json
from pathlib import Path

STORED = {commit: Path(__file__).with_name(commit) for commit in ("c66089f", "46444d3")}
ANSWERS = {commit: json.loads((folder / "answers.json").read_text()) for commit, folder in STORED.items()}
RUN_FIELDS = {"input", "section", "outcome", "target", "stage", "pass", "message", "signal", "frames", "signature"}


def assert_holds(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict) and then:
        for name, value in then.items():
            assert_holds(now[name], value)
    elif isinstance(then, list):
        for item, earlier in zip(now, then, strict=True):
            assert_holds(item, earlier)
    else:
        assert now == then
