"""Runs one benchmark."""

import argparse
import json
import sys

import benchmarks as package
from benchmarks import (
    cluster,
    costs,
    deletions,
    emulated_suite,
    emulator,
    endurance,
    focus,
    guidance,
    kernels,
    kills,
    near_misses,
    oracles,
    policies,
    real_changes,
    scale,
    single_passes,
    suite,
    throughput,
    triage,
    validity,
)
from benchmarks.common import summary
from ttfuzz.compiler.targets import Scope
from ttfuzz.compiler.versions import triton_version
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Language

_BENCHMARKS = (
    guidance.guidance,
    policies.ablation,
    near_misses.run_time_bugs,
    near_misses.rediscovered,
    suite.suite,
    focus.focus,
    real_changes.real_changes,
    kernels.kernels,
    triage.triage,
    triage.identity,
    triage.blame,
    triage.causes,
    triage.listing,
    throughput.throughput,
    single_passes.single_passes,
    validity.validity,
    validity.ir_validity,
    costs.probe_cost,
    costs.crash_cost,
    costs.resume,
    endurance.endurance,
    kills.kills,
    scale.scale,
    cluster.cluster,
    oracles.planted_faults,
    oracles.judged,
    oracles.reports,
    emulator.emulation,
    emulator.hardware,
    emulator.cases,
    deletions.deletions,
    emulated_suite.emulated_suite,
    emulated_suite.suite_on_gpu,
    emulated_suite.suite_speed,
)


def main() -> None:
    benchmarks = {each.__name__.replace("_", "-"): each for each in _BENCHMARKS}
    listing = "\n".join(f"{name:15} {each.__doc__}" for name, each in benchmarks.items())
    parser = argparse.ArgumentParser(
        description=package.__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--minutes", type=float, help="of one campaign")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=1, help="run it this often, and give medians and ranges")
    parser.add_argument(
        "--engines", default="blind+seeds,atheris+seeds,afl+seeds", help="each may end in /POLICY to go without"
    )
    parser.add_argument("--jobs", type=int, default=1, help="of each arm")
    parser.add_argument("--base", metavar="DIR", help="a campaign that each arm goes on from")
    parser.add_argument("--expect", metavar="DIR", help="kernel files whose failures should be found again")
    parser.add_argument("--policies", help="to switch off in turn, with commas between; by default all")
    parser.add_argument("--harness", help="for `ablation`: the only one that runs")
    parser.add_argument("--passes", default="", help="to focus on, with commas between")
    parser.add_argument("--checkout", default="triton", metavar="DIR", help="a clone of Triton with its history")
    parser.add_argument("--only", default="", help="for `real-changes`: tuning, held-out or numbers, with commas")
    parser.add_argument(
        "--without-tests", action="store_true", help="for real-changes: leave the tests out of each diff"
    )
    parser.add_argument("--tutorials", metavar="DIR", help="Triton's python/tutorials")
    parser.add_argument("--tests", nargs="+", default=["python/test/unit"], metavar="PATH", help="for `suite`")
    parser.add_argument("--groups", default="tutorials,liger,fla,graphs", help="of real kernels")
    parser.add_argument("--language", type=Language, choices=list(Language), default=Language.TRITON)
    parser.add_argument("--scope", choices=list(Scope), default=Scope.TRITON)
    parser.add_argument("--campaign", default="ttfuzz-campaign")
    parser.add_argument(
        "--keep", metavar="DIR", help="leave the campaigns that it runs, or the programs that fail, there"
    )
    parser.add_argument("--python", default=sys.executable, help="for `reports`: one that has only Triton")
    args = parser.parse_args()
    runs = []
    for seed in range(args.seed, args.seed + args.seeds):
        runs.append(benchmarks[args.benchmark](argparse.Namespace(**vars(args) | {"seed": seed})))
        if args.seeds > 1:
            print(f"seed {seed}: {json.dumps(summary(runs[-1:]))}", file=sys.stderr, flush=True)
    print(json.dumps({"benchmark": args.benchmark, "triton": triton_version(), **summary(runs)}))


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
