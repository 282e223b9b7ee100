import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import numpy as np
import pytest
from msgspec.structs import replace

from tests.campaign.running import shift
from tests.store.test_folder import finding
from tests.support import ttfuzz
from ttfuzz.campaign.reporting.page import page
from ttfuzz.campaign.reporting.source_coverage import SourceCoverage, source_coverage
from ttfuzz.compiler.binary import native
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.feedback import numbering_key, pack_hits
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import MARK, CampaignFolder
from ttfuzz.store.records import Mark, Outcome, Verdict, Yield

HOSTILE = '</pre><script>document.title = "broken"</script><img src=x> {{ 7 * 7 }}'


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def folder(tmp_path):
    folder, ((_, plan),) = CampaignFolder.open_or_create(tmp_path / "c"), native.plans_for(Scope.TRITON)
    folder.add_finding(
        replace(finding("x"), title=HOSTILE), {"kernel.py": HOSTILE.encode(), "report.md": HOSTILE.encode()}
    )
    folder.write_note("abc", MARK, Mark(link="javascript:alert(1)"))
    key, counts = numbering_key([plan.key]), {"executions": 10, "valid": 9, "probes_reached": 500}
    folder.write_shift("one", shift(coverage_key=key, yields={"mutator retype": Yield(10, 2, 50, 1)}, **counts))
    write_atomically(folder.reached_path(key, "kernel"), pack_hits(np.arange(0, len(plan.sites), 2, dtype=np.uint32)))
    return folder


needs_chromium = pytest.mark.skipif(not shutil.which("chromium") and not os.environ.get("CI"), reason="needs chromium")
CLICKS = """<script>
const seen = [], ids = () => seen.push([...table.tBodies].filter((each) => !each.hidden).map((each) => each.id).join());
const choose = (control, value) => { control.value = value; control.dispatchEvent(new Event("input")); ids(); };
ids();
for (const _ of [1, 2]) { table.tHead.rows[0].cells[2].click(); ids(); }
choose(kind, "wrong result"); choose(kind, ""); choose(words, "LATER crash");
document.title = seen.join(" ");
</script>"""


def shown_in_a_browser(path):
    flags = (
        "headless no-sandbox disable-gpu no-first-run disable-background-networking disable-component-update dump-dom"
    )
    command = ["chromium", *(f"--{each}" for each in flags.split()), f"--user-data-dir={path.parent / '.browser'}"]
    return subprocess.run([*command, path.as_uri()], capture_output=True, text=True, check=True).stdout


@needs_chromium
def test_a_browser_shows_the_figures_and_hostile_text_as_text(folder):
    assert ttfuzz("report", folder.path).returncode == 0
    document = Document(shown_in_a_browser(folder.path / "report.html"))
    assert document.text.count(HOSTILE) == 3
    assert [tag for tag, attributes in document.tags if tag in ("script", "img") or "src" in attributes] == ["script"]
    assert all(attributes["href"].startswith("#") for tag, attributes in document.tags if "href" in attributes)
    assert sum(tag == "polyline" for tag, _ in document.tags) == 2
    expected = ("90.0%", "parser: retype", "lib/Dialect/TritonGPU/Transforms", "It is not running", "1 of 1 shown")
    assert all(words in document.text for words in expected)


@needs_chromium
def test_a_browser_sorts_and_filters_the_findings(tmp_path):
    folder, wrong = CampaignFolder.open_or_create(tmp_path), Outcome(verdict=Verdict.WRONG_RESULT, stage="llir")
    for name, hour, fields in (("early", 1, {}), ("wrong", 2, {"evidence": wrong}), ("later", 3, {})):
        folder.add_finding(replace(finding(name), id=name, found_at=3600 * hour, **fields), {"kernel.py": b""})
    (path := tmp_path / "clicked.html").write_text(re.sub("<meta http-equiv.*", "", page(folder)) + CLICKS)
    assert re.search("<title>(.*)</title>", shown_in_a_browser(path))[1].split() == [
        "wrong,early,later",
        "early,wrong,later",
        "later,wrong,early",
        "wrong",
        "later,wrong,early",
        "later",
    ]


@pytest.mark.triton
def test_sources_add_up_and_export_as_lcov(folder):
    coverage = source_coverage(folder)
    for parts in (coverage.by_directory(), coverage.by_file()):
        assert sum(part.probes for part in parts) == len(coverage.offsets)
        assert parts == sorted(parts, key=lambda part: part.reached - part.probes)
    lcov = SourceCoverage(coverage.offsets[:400], coverage.reached[:400], f"{coverage.plan_key}-test").lcov()
    assert re.match(r"TN:\nSF:(lib|include|third_party|python)/\S+\nDA:\d+,[01]\n", lcov)
    assert lcov.endswith("end_of_record\n")
