"""How many real kernels are captured and judged. liger-kernel and fla-core must be importable."""

import argparse
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from benchmarks.common import Figures, workspace
from benchmarks.emulator import jobs
from ttfuzz.campaign.kernels.collect import collect, python_files, store
from ttfuzz.campaign.kernels.launches import kept_launches, last_survey
from ttfuzz.campaign.kernels.survey import survey
from ttfuzz.cli.kernels import write_graphs
from ttfuzz.isolation.limits import Limits
from ttfuzz.search.plan import Search
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Soundness

_SCRIPT = """import torch
{imports}


def t(*shape, dtype=torch.bfloat16):
    return torch.randn(*shape, device="cuda", dtype=dtype).requires_grad_()


x, y, w, b = t(8, 256), t(8, 256), t(256), t(256)
labels = torch.randint(0, 200, (8,), device="cuda")
q, k, v, s = (t(1, 64, 2, 32) for _ in range(4))
gates, g, beta = -s.detach().sigmoid(), -t(1, 64, 2).detach().sigmoid(), t(1, 64, 2).detach().sigmoid()
result = {call}
(result[0] if isinstance(result, tuple) else result).float().sum().backward()
"""
_LIGER = (
    "cross_entropy(x, labels)",
    "fused_linear_cross_entropy(x, t(200, 256), labels)",
    "fused_linear_jsd(x, t(200, 256), y, t(200, 256))",
    "geglu(x, y)",
    "swiglu(x, y)",
    "group_norm(t(2, 8, 64), t(8), t(8), 8, 2, 1e-5)",
    "jsd(x.log_softmax(-1), y.log_softmax(-1))",
    "kl_div(x.log_softmax(-1), y.softmax(-1))",
    "sparsemax(x)",
    "tvd(x.softmax(-1), y.softmax(-1))",
    "layer_norm(x, w, b, 1e-5)",
    "rms_norm(x, w, 1e-5)",
    "poly_norm(x, t(3), t(()))",
    "fused_add_rms_norm(x, y, w, 1e-5)",
    "rope(t(1, 4, 8, 32), t(1, 2, 8, 32), t(1, 8, 32), t(1, 8, 32))",
    "qwen2vl_mrope(t(1, 4, 8, 32), t(1, 2, 8, 32), t(3, 1, 8, 32), t(3, 1, 8, 32), [4, 6, 6])",
    "softmax(x)",
    "dyt(x, t(1), w, b)",
    "relu_squared(x)",
    "fused_neighborhood_attention(t(1, 2, 32, 32), t(1, 2, 32, 32), t(1, 2, 32, 32))",
)
_FLA = (
    "attn.parallel_attn(q, k, v)",
    "abc.chunk_abc(q, k, v, s)",
    "based.parallel_based(q, k, v)",
    "rebased.parallel_rebased(q, k, v)",
    "delta_rule.chunk_delta_rule(q, k, v, beta)",
    "delta_rule.fused_recurrent_delta_rule(q, k, v, beta)",
    "forgetting_attn.parallel_forgetting_attn(q, k, v, g)",
    "gated_delta_rule.chunk_gated_delta_rule(q, k, v, g, beta)",
    "gla.chunk_gla(q, k, v, gates)",
    "gla.fused_recurrent_gla(q, k, v, gates)",
    "gsa.fused_recurrent_gsa(q, k, v, s, gates)",
    "hgrn.chunk_hgrn(t(1, 64, 32), -t(1, 64, 32).sigmoid())",
    "hgrn.fused_recurrent_hgrn(t(1, 64, 32), -t(1, 64, 32).sigmoid())",
    "kda.chunk_kda(q, k, v, gates, beta)",
    "linear_attn.chunk_linear_attn(q, k, v)",
    "retention.parallel_retention(q, k, v)",
    "rwkv6.chunk_rwkv6(q, k, v, gates, t(2, 32))",
    "rwkv6.fused_recurrent_rwkv6(q, k, v, gates, t(2, 32))",
    "simple_gla.chunk_simple_gla(q, k, v, g)",
    "simple_gla.fused_chunk_simple_gla(q, k, v, g)",
)


def _script(home: Path, imports: str, call: str) -> Path:
    (path := home / f"{call.partition('(')[0].replace('.', '_')}_op.py").write_text(
        _SCRIPT.format(imports=imports, call=call)
    )
    return path


def _measure(campaign: CampaignFolder, paths: list[Path]) -> Figures:
    """A file that launches nothing for Hopper is tried for Blackwell, as some tutorials need."""
    targets, search = ("cuda:90", "cuda:100"), Search(engine="", targets=(), scope=None, limits=Limits(), seed=0)
    rest, whole, verdicts = paths, 0, []
    for target in (target for target in targets if rest):
        with suppress(InputError):
            found = collect(python_files(rest), rest, [target], search.limits, jobs(), print)
            found = {path: each for path, each in found.items() if any(each.launches())}
            own = CampaignFolder.open_or_create(campaign.path / target.replace(":", "-"))
            store(own, found)
            list(survey(own, search, [target], jobs(), lambda: False))
            key = last_survey(own).key
            verdicts += [
                (each, own.verdict(key, each.verdict_name(target))) for each in kept_launches(own) if each.file
            ]
            whole += sum(not each.captures[target].losses for each in found.values())
            rest = [path for path in rest if path not in found]
    reasons, sound = Counter[str](), 0
    for launch, verdict in ((launch, verdict) for launch, verdict in verdicts if verdict):
        print(launch.provenance.place, verdict.soundness, verdict.reason[:400], flush=True)
        sound += verdict.soundness == Soundness.SOUND
        reasons.update(
            [f"{verdict.soundness}: {re.sub(r'[0-9][0-9,]*', 'N', verdict.reason)[:60]}"] * bool(verdict.reason)
        )
    return {
        "files": len(paths),
        "captured": len(paths) - len(rest),
        "ran whole": whole,
        "launches": len(verdicts),
        "sound": sound,
        "kernel bugs": sorted({launch.provenance.place for launch, _ in verdicts if launch.bug}),
        "reasons": reasons,
    }


def kernels(args: argparse.Namespace) -> Figures:
    """The --tutorials, 40 library ops and 50 graphs: the share captured and sound, and the kernels' own bugs."""
    with workspace(args.keep) as home:
        groups = {
            "tutorials": sorted(Path(args.tutorials).rglob("[0-9]*.py")) if args.tutorials else [],
            "liger": [
                _script(home, "from liger_kernel.transformers import functional", f"functional.liger_{each}")
                for each in _LIGER
            ],
            "fla": [_script(home, f"from fla.ops import {each.partition('.')[0]}", each) for each in _FLA],
            "graphs": write_graphs(CampaignFolder.open_or_create(home / "graphs"), 50, args.seed),
        }
        chosen = {name: paths for name, paths in groups.items() if paths and name in args.groups}
        return {name: _measure(CampaignFolder.open_or_create(home / name), paths) for name, paths in chosen.items()}
