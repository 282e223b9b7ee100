import json
import os
import subprocess
import sys

import pytest

from tests.campaign.running import campaign, interrupt, shift, totals
from tests.support import COPY_KERNEL, KNOWN_BUGS, TTFUZZ, ttfuzz, ttfuzz_json, wait_for
from ttfuzz.cli import options
from ttfuzz.cli.output import print_findings
from ttfuzz.store.entry import Entry
from ttfuzz.store.folder import CampaignFolder


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("run missing.py", "missing.py: No such file"),
        ("run foreign", "foreign: Is a directory"),
        ("run foreign/notes.py", "notes.py: line 1"),
        ("run cut.entry", "checksum"),
        ("run good.py --target cuda:1", "unknown target 'cuda:1'"),
        ("run", "Missing argument"),
        ("run 8a1218efb3", "--campaign DIR"),
        ("fuzz foreign", "foreign is not a ttfuzz campaign"),
        ("fuzz good.py", "good.py is not a folder"),
        ("fuzz new --target sm90", "unknown target 'sm90'"),
        ("fuzz new --time soon", "--time takes a time"),
        ("fuzz new --engine none", "unknown engine"),
        ("fuzz new --jobs 0", "--jobs"),
        ("status new", "no such campaign folder"),
        ("findings foreign --json", "not a ttfuzz campaign"),
        ("export foreign -o out", "not a ttfuzz campaign"),
        ("generate -o good.py", "good.py is not a folder"),
        ("frobnicate", "No such command"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(tmp_path, command, cause):
    (tmp_path / "foreign").mkdir()
    (tmp_path / "foreign" / "notes.py").write_text("these are my notes")
    (tmp_path / "good.py").write_text(COPY_KERNEL)
    (tmp_path / "cut.entry").write_bytes(Entry("kernel", b"body").to_bytes()[:-1])
    before = snapshot(tmp_path)
    run = ttfuzz(*command.split(), cwd=tmp_path)
    (line,) = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in line
    assert snapshot(tmp_path) == before


@pytest.mark.triton
def test_run_prints_a_json_line_for_each_input(tmp_path):
    forms = {
        "crlf.py": b"\xef\xbb\xbf" + COPY_KERNEL.replace("\n", "\r\n").encode(),
        "utf16.py": COPY_KERNEL.encode("utf-16"),
        "tabs.txt": (COPY_KERNEL.replace("    ", "\t") + "print('noise')").encode(),
        "crash-0123": b"any bytes at all",
    }
    for name, data in forms.items():
        (tmp_path / name).write_bytes(data)
    run = ttfuzz("run", *forms, KNOWN_BUGS / "cast-fp8-to-fp8.py", "--json", cwd=tmp_path)
    *good, bad = map(json.loads, run.stdout.splitlines())
    assert run.returncode == 1
    assert [(line["input"], line["outcome"], line["signature"]) for line in good] == [(n, "OK", None) for n in forms]
    assert (bad["outcome"], bad["stage"], bad["signal"]) == ("COMPILE_CRASH", "llir", "SIGABRT")
    assert bad["pass"] in bad["signature"]
    assert any("matchAndRewrite" in frame for frame in bad["frames"])


def test_one_unreadable_input_does_not_stop_the_others(tmp_path):
    (tmp_path / "good.py").write_text(COPY_KERNEL)
    run = ttfuzz("run", "missing.py", "good.py", "--target", "cuda:80", "--target", "hip:gfx942", cwd=tmp_path)
    assert run.returncode == 2
    assert run.stdout.splitlines() == ["good.py: OK for cuda:80", "good.py: OK for hip:gfx942"]


def test_generate_is_seeded_and_overwrites_nothing(tmp_path):
    command = ["generate", "--count", 4, "--seed", 7, "--target", "hip:gfx950", "-o"]
    for folder in "ab":
        assert ttfuzz(*command, tmp_path / folder).returncode == 0
    one, other = ({path.name: path.read_text() for path in (tmp_path / folder).iterdir()} for folder in "ab")
    assert one == other
    assert len(set(one.values())) == 4
    assert all('TARGET = "hip:gfx950"' in text for text in one.values())
    edited = tmp_path / "a" / min(one)
    edited.write_text("mine")
    assert ttfuzz(*command, tmp_path / "a").returncode == 2
    assert edited.read_text() == "mine"


@pytest.mark.triton
@pytest.mark.slow
def test_doctor():
    checks = {check["name"]: check for check in ttfuzz_json("doctor")}
    assert all(checks[name]["ok"] for name in ("targets", "probes", "custom mutator", "planted crash", "planted hang"))
    assert "SIGSEGV in TritonGPUCoalesce" in checks["planted crash"]["detail"]
    assert not checks["afl-fuzz"]["required"]


@pytest.mark.parametrize(
    ("text", "seconds"), [("90", 90), ("1.5m", 90), ("1h30m", 5400), ("2D", 172800), ("1m 5s", 65)]
)
def test_durations(text, seconds):
    assert options.parse_duration("--time", text) == seconds


def test_the_compilers_text_stays_text(capsys):
    row = {
        "id": "a",
        "reach": "kernel",
        "target": "cuda:90",
        "count": 1,
        "tries": None,
        "state": "new",
        "input": "kernel.py",
    }
    print_findings([{**row, "title": "[/bold] x[red]\x1b[2J"}])
    assert "[/bold] x[red] [2J" in capsys.readouterr().out


def test_a_campaign_that_ran_nothing_is_not_said_to_be_free_of_bugs(tmp_path):
    folder = CampaignFolder.open_or_create(tmp_path / "c")
    for executions, said in ((0, "No input was run"), (1, "No bugs found")):
        folder.write_shift("only", shift(executions=executions))
        assert ttfuzz("findings", folder.path).stdout.startswith(said)


@pytest.mark.parametrize("command", ["status c", "findings c --json", "run good.py", "--help", "status missing"])
def test_a_closed_pipe_is_not_taken_for_a_failure(tmp_path, command):
    CampaignFolder.open_or_create(tmp_path / "c")
    (tmp_path / "good.py").write_text(COPY_KERNEL)
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        assert subprocess.run([*TTFUZZ, *command.split()], cwd=tmp_path, stdout=pipe, stderr=pipe).returncode == 141


@pytest.mark.parametrize(
    "command", ["fuzz c --time 5s", "fuzz c/new", "reduce c", "report c", "generate -o c/new --count 1"]
)
def test_a_read_only_folder_gets_one_line(tmp_path, command):
    CampaignFolder.open_or_create(tmp_path / "c").path.chmod(0o555)
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    run = subprocess.run([*as_a_user, *TTFUZZ, *command.split()], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n"), ".partial" in run.stderr) == (2, 1, False), run.stderr


def test_a_python_without_memfd_create_fuzzes(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import os\ndel os.memfd_create")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    assert subprocess.run(
        [sys.executable, "-c", "import os; os.memfd_create"], env=environment, capture_output=True
    ).returncode
    with campaign(tmp_path / "c", "--harness", "parser", env=environment) as (process, folder):
        wait_for(lambda: process.poll() is not None or totals(folder).corpus)
        assert (process.poll(), interrupt(process)[1]) == (None, "")
