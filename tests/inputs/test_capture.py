import json
import re

import pytest

from tests.inputs.own_kernels import HELPERS, LIBRARY
from tests.support import ttfuzz
from ttfuzz.inputs.capturing.capture import captures
from ttfuzz.isolation.limits import Limits

HEAD = "import torch\nimport triton\nfrom library import *\nx = torch.ones(100, device='cuda')\n"
SCRIPTS = {
    "calls": HEAD + "triton.testing.do_bench(lambda: doubled(x))\ncareless[(1,)](doubled(x), 64)\n",
    "strays": HEAD + "careless[(1,)](x, 128)\n",
    "dies": HEAD + "careless[(1,)](x, 64)\nraise KeyError('later')\n",
    "crashes": HEAD + "careless[(1,)](x, 64)\nimport faulthandler, os\nfaulthandler.disable()\nos.abort()\n",
    "warms": HEAD + "k = careless.warmup(x, 32, grid=(1,))\nk._init_handles()\nk[(k.n_regs, 1, 1)](x, 32)\n",
    "test_it": HEAD + "import pytest\n@pytest.mark.parametrize('n', [2**i for i in range(12)])\n"
    "def test_all(n):\n    careless[(1,)](torch.ones(n, device='cuda'), n)\n    assert False\n",
    "warps": HEAD + "import triton.language as tl\n@triton.jit\ndef k(x, num_warps: tl.constexpr):\n    pass\n"
    "k[(1,)](x, num_warps=8)\n",
    "idle": "import triton\n",
    "lacks": "import no_such_package\n",
}


@pytest.fixture(scope="module")
def captured(tmp_path_factory):
    home = tmp_path_factory.mktemp("scripts")
    for name, text in {"library": LIBRARY, "helpers": HELPERS, **SCRIPTS}.items():
        (home / f"{name}.py").write_text(text)
    return dict(zip(SCRIPTS, captures([home / f"{name}.py" for name in SCRIPTS], None, Limits()), strict=True))


@pytest.mark.triton
def test_a_library_is_captured_with_each_of_its_configurations_and_its_results_filled_in(captured):
    *tuned, last = captured["calls"].launches
    assert [(each.provenance.kernel, each.provenance.line) for each in tuned] == [("double", 14)] * 6
    assert not any(each.gap for each in captured["calls"].launches)
    assert "helpers" not in tuned[0].code
    assert last.launch.memories["x"].array.tolist() == [3.0] * 100  # two functions have one name


def test_only_a_launch_that_strays_is_called_the_users_bug(captured):
    bug = captured["strays"].launches[0].bug
    assert re.fullmatch(r"line 22 of .*library.py, `tl.store\(.*`, writes element 100 of the 100 in x", bug)
    assert not any(each.bug for each in captured["calls"].launches)


@pytest.mark.parametrize(("name", "why"), [("dies", "line 6: KeyError: 'later'"), ("crashes", "SIGABRT")])
def test_a_script_that_ends_badly_keeps_its_launches(captured, name, why):
    assert len(captured[name].launches) == 1
    assert why in captured[name].losses[0].reason
    assert why in captured[name].launches[0].gap


def test_a_kernel_that_is_compiled_and_then_launched_counts_once(captured):
    (launch,) = captured["warms"].launches
    assert launch.launch.grid == (32, 1, 1)


def test_an_option_that_is_a_parameter_too_is_kept_as_both(captured):
    assert captured["warps"].launches[0].code.count("'num_warps': 8") == 2


def test_each_case_of_a_pytest_file_runs_and_each_that_stops_is_named(captured):
    assert (len(captured["test_it"].launches), len(captured["test_it"].losses)) == (12, 12)
    assert "test_all[2048]: line 9: AssertionError: assert False" in [
        each.reason for each in captured["test_it"].losses
    ]


@pytest.mark.parametrize(("name", "why"), [("idle", "launched no kernel"), ("lacks", "No module named 'no_such_pack")])
def test_a_script_without_a_launch_says_why(captured, name, why):
    assert not captured[name].launches
    assert why in captured[name].why_empty()


@pytest.mark.slow
def test_inductors_kernels_are_captured_from_a_graph_and_from_its_generated_file(tmp_path):
    (cache := tmp_path / "cache" / "ab").mkdir(parents=True)
    (graph := tmp_path / "graph.py").write_text(
        "import os, shutil, torch\n"
        "torch.compile(lambda x: (x + 1).amax(-1))(torch.randn(4, 64, device='cuda'))\n"
        f"shutil.copytree(os.environ['TORCHINDUCTOR_CACHE_DIR'], {str(cache)!r}, dirs_exist_ok=True)\n"
    )
    run = ttfuzz("run", "--validate", "--json", "--timeout", 120, graph, cache.parent)
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert {row["input"] for row in rows} == {str(graph), str(cache.parent)}, run.stderr
    assert {(row["outcome"], row["judged_through"]) for row in rows} == {("OK", "llvm")}
    assert (rows[0]["kernel"]["line"], rows[0]["kernel"]["kernel"][:7]) == (2, "triton_")
