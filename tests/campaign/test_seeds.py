import pytest

from tests.support import ROOT
from ttfuzz.campaign import importer
from ttfuzz.compiler.capabilities import usual_targets


@pytest.mark.parametrize("harness", ["kernel", "parser", "passes", "llvm"])
def test_the_seeds_become_entries(harness, capsys):
    files = [*ROOT.glob(f"seeds/{harness}/*"), *ROOT.glob(f"seeds/distilled/{harness}/*")]
    assert len(importer.seeds(harness, usual_targets())) >= len(files) > 5
    assert "passed over" not in capsys.readouterr().out


def test_the_seeds_stay_within_two_megabytes():
    assert sum(path.stat().st_size for path in ROOT.glob("seeds/**/*.*")) <= 2_000_000
