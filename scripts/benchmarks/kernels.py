"""How many real kernels are captured and judged. liger-kernel and fla-core must be importable."""

import argparse
from collections import Counter
from contextlib import suppress
from pathlib import Path

from benchmarks.common import Figures, workspace
from benchmarks.emulator import jobs
from ttfuzz.campaign.kernels.collect import collect, python_files, store
from ttfuzz.cli.kernels import write_graphs
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.around.original import Original
from ttfuzz.inputs.around.variant import Variant
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.search.survey import verdict_of
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import KernelVerdict, OracleName, Soundness
from ttfuzz.triage.replay import Replay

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


def _verdict(original: Original) -> KernelVerdict:
    with Executor(Limits()) as executor:
        return verdict_of(Replay(Variant(original), OracleName.VALIDATION, last_stage="llir").run(executor), None)


def kernels(args: argparse.Namespace) -> Figures:
    """The --tutorials, 40 library ops and 50 graphs: the share captured, and judged. --keep has a campaign of them."""
    figures: Figures = {}
    with workspace(args.keep) as home:
        campaign = CampaignFolder.open_or_create(home / "campaign")
        groups = {
            "tutorials": sorted(Path(args.tutorials).rglob("[0-9]*.py")) if args.tutorials else [],
            "liger": [
                _script(home, "from liger_kernel.transformers import functional", f"functional.liger_{each}")
                for each in _LIGER
            ],
            "fla": [_script(home, f"from fla.ops import {each.partition('.')[0]}", each) for each in _FLA],
            "graphs": write_graphs(campaign, 50, args.seed),
        }
        for name, paths in ((name, paths) for name, paths in groups.items() if paths and name in args.groups):
            found = collect(python_files(paths), paths, None, Limits(), jobs(), print)
            if rest := [path for path in paths if path not in found]:  # some tutorials are for Blackwell alone
                with suppress(InputError):
                    found |= collect(python_files(rest), rest, "cuda:100", Limits(), jobs(), print)
            store(campaign, found)
            originals = [each for own in found.values() for each in own]
            verdicts = list(in_workers(_verdict, originals, jobs()))
            for original, verdict in zip(originals, verdicts, strict=True):
                print(original.provenance.place, verdict.soundness, verdict.reason[:200], flush=True)
            figures[name] = {
                "files": len(paths),
                "captured": len(found),
                "launches": len(verdicts),
                "judged": sum(each.soundness == Soundness.SOUND for each in verdicts),
                "reasons": Counter(f"{each.soundness}: {each.reason[:100]}" for each in verdicts if each.reason),
            }
    return figures
