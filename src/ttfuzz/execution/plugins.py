"""Loads the input kinds and oracles that users add. Every process of a campaign does so for itself."""

import hashlib
import importlib
import importlib.util
import os
import sys
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any, TypeVar

from ttfuzz.store.errors import InputError

Class = TypeVar("Class", bound=type)
_registered: list[type] = []


def register(plugin: Class) -> Class:
    """Adds an InputKind or an Oracle. Other processes have it if TTFUZZ_PLUGINS names its module or file."""
    _registered.append(plugin)
    return plugin


def _load_file(path: Path) -> None:
    """Its module gets a name of its own, since the file's may be that of any other module."""
    name = f"ttfuzz_plugin_{hashlib.sha256(os.fsencode(path)).hexdigest()[:12]}"
    loaded = (getattr(each, "__file__", None) for key, each in list(sys.modules.items()) if key in (name, path.stem))
    if any(file and Path(file).resolve() == path for file in loaded):
        return
    sys.path.append(str(path.parent))  # for the modules beside it
    spec = importlib.util.spec_from_loader(name, loader := SourceFileLoader(name, str(path)))
    assert spec
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    before = len(_registered)
    loader.exec_module(module)
    if len(_registered) == before:
        raise InputError("it has no class under @ttfuzz.register")


def _load_module(name: str) -> None:
    before, was_loaded = len(_registered), name in sys.modules
    importlib.import_module(name)
    is_its_own = any(f"{each.__module__}.".startswith(f"{name}.") for each in _registered)
    if not is_its_own and (was_loaded or len(_registered) == before):
        raise InputError("it has no class under @ttfuzz.register")


@cache
def load_plugins() -> None:
    for name in filter(None, os.environ.get("TTFUZZ_PLUGINS", "").split(os.pathsep)):
        try:
            if name.endswith(".py") or os.sep in name or Path(name).is_file():
                _load_file(Path(name).resolve())
            else:
                _load_module(name)
        except (Exception, SystemExit) as error:
            cause = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
            raise InputError(f"cannot load {name} of TTFUZZ_PLUGINS: {cause}") from None


def by_name(base: type, *built_in: type) -> dict[str, Any]:
    load_plugins()
    found: dict[str, Any] = {}
    for each in (each for each in (*built_in, *_registered) if issubclass(each, base)):
        if not isinstance(name := getattr(each, "name", None), str):
            raise InputError(f"the plug-in {each.__name__} has no `name`")
        if found.setdefault(name, each) is not each:
            raise InputError(
                f"the plug-in {each.__name__} has the name {name!r}, which {found[name].__name__} has taken"
            )
    return found
