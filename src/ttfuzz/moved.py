"""Keeps the import paths of released versions working."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

#: For each old module: the modules that hold its names now, and `old=new` for each name that has changed.
MOVED = {
    "campaign.check_batch": "campaign.gpu.check_batch",
    "campaign.check_kernels": "campaign.gpu.check_kernels",
    "campaign.children": "campaign.running.processes Child=Helper",
    "campaign.cluster": "campaign.cluster.pool ClusterCrew=ClusterPool",
    "campaign.crew": "campaign.running.pool Crew=ShiftPool LocalCrew=LocalPool Vacancy=Slot",
    "campaign.disk": "campaign.running.disk",
    "campaign.follow_up": "campaign.running.follow_up",
    "campaign.gpu_doctor": "campaign.gpu.doctor",
    "campaign.gpu_shift": "campaign.gpu.shift",
    "campaign.kernels": "campaign.gpu.kernels kernel_jobs=kernels_in",
    "campaign.listing": "campaign.reporting.listing",
    "campaign.pack": "campaign.gpu.pack",
    "campaign.page": "campaign.reporting.page",
    "campaign.remote": "campaign.cluster.remote",
    "campaign.rota": "campaign.running.time_shares Rota=TimeShares",
    "campaign.shift": "campaign.running.shift",
    "campaign.source_coverage": "campaign.reporting.source_coverage",
    "campaign.spot_checks": "campaign.running.spot_checks",
    "campaign.status": "campaign.reporting.status",
    "campaign.supervisor": "campaign.running.supervisor",
    "campaign.tally": "campaign.gpu.tally isolation.worker in_processes=in_workers",
    "cli.triage": "triage.write_up",
    "engines.corpus": "search.corpus",
    "engines.drivers": "engines.in_process",
    "engines.runner": "search.runner",
    "engines.session": "search.fuzzer Session=Fuzzer",
    "engines.steering": "search.steering",
    "engines.validation_share": "search.oracle_budget",
    "harness": "",
    "harness.base": "inputs.kind released",
    "harness.capture": "inputs.capture",
    "harness.checked": "released",
    "harness.diagnosis": "execution.diagnosis",
    "harness.dictionary": "inputs.text",
    "harness.executor": "execution.executor",
    "harness.inputs": "inputs.files Input=Section entry_job=entry_input",
    "harness.instrument": "execution.instrument",
    "harness.ir_case": "inputs.ir_case",
    "harness.ir_harness": "inputs.ir_case",
    "harness.job": "execution.task execution.input Job=Input",
    "harness.kernel": "inputs.kernel released",
    "harness.limits": "isolation.limits",
    "harness.llvm": "inputs.llvm released",
    "harness.lowering": "inputs.lowering",
    "harness.parser": "inputs.text released",
    "harness.passes": "inputs.mlir released inputs.schedules",
    "harness.registry": "inputs.registry released",
    "harness.schedules": "inputs.schedules",
    "harness.tool": "inputs.tool ByTool=through_tool",
    "harness.trace": "execution.trace",
    "harness.worker": "isolation.worker coverage.stacks Worker=RecordingWorker",
    "oracles.determinism": "released",
    "oracles.examiner": "oracles.launcher Examination=LaunchResult Examiner=Launcher",
    "oracles.on_gpu": "released",
    "oracles.trials": "released",
    "oracles.validation": "released execution.compilation",
    "oracles.variants": "inputs.variants released",
    "program.adapters": "program.drafting.adapters",
    "program.drafts": "program.drafting.edits",
    "program.idioms": "program.drafting.idioms program.drafting.products program.drafting.offsets",
    "program.op": "Trial=FeatureTest",
    "program.palette": "program.drafting.palette",
    "program.tidy": "program.drafting.tidy",
    "store.records": "Oracle=OracleName Validation=Judgement",
    "triage.bisection": "triage.builds",
    "triage.lit_tests": "inputs.lit",
    "triage.reducer": "shrink.reducer",
    "triage.report": "triage.markdown",
    "triage.regressions": "Replay=CaseResult",
    "triage.scripts": "inputs.scripts released",
    "triage.shrink": "",
    "triage.shrink.llvm_ir": "shrink.llvm_ir",
    "triage.shrink.modules": "shrink.modules",
    "triage.shrink.programs": "shrink.programs",
    "triage.shrink.sources": "shrink.sources",
    "triage.shrink.texts": "shrink.texts",
    "triage.write_up": "released",
}


def _homes(old: str) -> list[str]:
    return [f"ttfuzz.{word}" for word in MOVED[old.removeprefix("ttfuzz.")].split() if "=" not in word]


def _find(old: str, name: str) -> Any:
    if not name.startswith("__"):
        renamed = dict(word.split("=") for word in MOVED[old.removeprefix("ttfuzz.")].split() if "=" in word)
        for home in map(import_module, [*_homes(old), old]):
            if renamed.get(name, name) in vars(home):
                return vars(home)[renamed.get(name, name)]
    raise AttributeError(f"module {old!r} has no attribute {name!r}")


class _Gone(ModuleType):
    """Stands for a module that has no file any more. Assignments reach its successor, so that patching works."""

    def __getattr__(self, name: str) -> Any:
        return _find(self.__name__, name)

    def __setattr__(self, name: str, value: Any) -> None:
        is_own = name.startswith("__") or isinstance(value, _Gone)
        ModuleType.__setattr__(self if is_own else import_module(_homes(self.__name__)[0]), name, value)


class _Loader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return None if self.path else _Gone(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
            vars(module)["__getattr__"] = lambda name: _find(module.__name__, name)


class _Finder:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if not name.startswith("ttfuzz.") or name.removeprefix("ttfuzz.") not in MOVED:
            return None
        if not (spec := PathFinder.find_spec(name, path)) or not spec.origin:
            spec = ModuleSpec(name, None, is_package=True)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
