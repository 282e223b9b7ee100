"""Has PyTorch's Inductor write Triton for tensors on the host, and hands its launches over."""

import importlib.abc
import importlib.util
import os
import sys
import tempfile
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Protocol, TypeVar

from ttfuzz.compiler.source import Specialised

_HEURISTICS = "torch._inductor.runtime.triton_heuristics"
_SETTINGS = {
    "TORCHINDUCTOR_COMPILE_THREADS": "1",  # since kernels must be made in this process
    "TORCHINDUCTOR_FX_GRAPH_CACHE": "0",
    "TORCHINDUCTOR_AUTOGRAD_CACHE": "0",
}


Item = TypeVar("Item")


class Recorder(Protocol):
    def sample(self, configurations: Sequence[Item], function: Any) -> list[Item]:
        """Chooses those that are tried. The results of the last one stay."""

    def record(
        self,
        kernel: Specialised,
        arguments: dict[str, Any] | None = None,
        grid: Sequence[int] | None = None,
        *,
        is_a_trial: bool = False,
        is_tuned: bool = False,
    ) -> None: ...


def _specialised(tuner: Any, config: Any) -> Specialised:
    meta, names = tuner._create_compile_meta(config), tuner.fn.arg_names
    constants: dict[tuple[int, ...], Any] = {
        (names.index(name),): value for name, value in meta["constants"].items() if name in names
    }
    signature = {name: "constexpr" if (at,) in constants else meta["signature"][name] for at, name in enumerate(names)}
    options = {name: value for name, value in tuner._create_compile_options(config, meta).items() if value is not None}
    return Specialised(tuner.fn, signature, constants, meta["configs"][0], options)


class _AfterImport(importlib.abc.MetaPathFinder):
    """Importing Inductor takes seconds, so it is patched only if a script gets to it."""

    def __init__(self, patches: dict[str, Callable[[Any], None]]) -> None:
        self._patches = patches

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not (patch := self._patches.pop(name, None)) or not (spec := importlib.util.find_spec(name)):
            return None
        loader: Any = spec.loader
        execute = loader.exec_module

        def execute_and_patch(module: ModuleType) -> None:
            execute(module)
            patch(module)

        loader.exec_module = execute_and_patch
        return spec


class Inductor:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._unlaunched: dict[int, Any] = {}

    def install(self) -> None:
        os.environ.update(_SETTINGS, TORCHINDUCTOR_CACHE_DIR=tempfile.mkdtemp(prefix="ttfuzz-inductor-"))
        patches: dict[str, Callable[[Any], None]] = {
            _HEURISTICS: self._patch_launcher,
            "torch._inductor.config": _patch_config,
            "torch._inductor.runtime.hints": _patch_device,
            "torch._inductor.runtime.triton_helpers": _patch_driver,
            "torch._inductor.utils": _patch_timing,
        }
        for name in [name for name in patches if name in sys.modules]:
            patches.pop(name)(sys.modules[name])
        sys.meta_path.insert(0, _AfterImport(patches))

    def record_unlaunched(self) -> None:
        """A cache's kernel files define a kernel and no launch."""
        for tuner in self._unlaunched.values():
            for config in self._recorder.sample(tuner.configs, tuner.fn):
                self._recorder.record(_specialised(tuner, config))

    def _patch_launcher(self, heuristics: Any) -> None:
        tuner_class, recorder = heuristics.CachingAutotuner, self._recorder
        start = tuner_class.__init__

        def start_and_note(tuner: Any, *args: Any, **keywords: Any) -> None:
            start(tuner, *args, **keywords)
            self._unlaunched[id(tuner)] = tuner

        def run(tuner: Any, *args: Any, **keywords: Any) -> None:
            self._unlaunched.pop(id(tuner), None)
            configs = recorder.sample(tuner.configs, tuner.fn)
            for config in configs:
                kernel, (own, grid) = _specialised(tuner, config), tuner._interpret_args_grid(args, config)
                names = [each.name for each in tuner.fn.params if not each.is_constexpr]
                if len(names) != len(own):
                    names = [name for name in names if kernel.signature[name] != "constexpr"]
                recorder.record(
                    kernel,
                    dict(zip(names, own, strict=False)),
                    grid,
                    is_a_trial=config is not configs[-1],
                    is_tuned=len(configs) > 1,
                )

        tuner_class.__init__, tuner_class.run = start_and_note, run
        tuner_class.precompile = lambda *args, **keywords: None


def _patch_config(config: Any) -> None:
    config.cpu_backend = "triton"


def _patch_device(hints: Any) -> None:
    """Block sizes are then chosen as for a GPU."""
    gpu = hints.DeviceProperties("cuda", 0, 132, 90, 9, 65536, 2048, warp_size=32)
    hints.DeviceProperties.create = lambda device: gpu._replace(max_threads_per_block=1024)


def _patch_driver(helpers: Any) -> None:
    helpers.set_driver_to_cpu = helpers.set_driver_to_gpu = lambda: None


def _patch_timing(utils: Any) -> None:
    """A generated file ends by timing its graph."""

    def once(work: Callable[..., object], args: Sequence[object] = (), *rest: Any, **keywords: Any) -> float:
        work(*args)
        return 1.0

    utils.print_performance = once
