"""Loads the input kinds and oracles that users add. Every process of a campaign does so for itself."""

import importlib
import os
import sys
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from ttfuzz.store.errors import InputError

Class = TypeVar("Class", bound=type)
_registered: list[type] = []


def register(plugin: Class) -> Class:
    """Adds an InputKind or an Oracle. Other processes have it if TTFUZZ_PLUGINS names its module or file."""
    _registered.append(plugin)
    return plugin


@cache
def load_plugins() -> None:
    for name in filter(None, os.environ.get("TTFUZZ_PLUGINS", "").split(os.pathsep)):
        if name.endswith(".py"):
            sys.path.append(str(Path(name).absolute().parent))
        try:
            importlib.import_module(Path(name).stem if name.endswith(".py") else name)
        except Exception as error:
            raise InputError(f"cannot load {name} of TTFUZZ_PLUGINS: {type(error).__name__}: {error}") from None


def by_name(base: type, *built_in: type) -> dict[str, Any]:
    load_plugins()
    return {each.name: each for each in (*built_in, *_registered) if issubclass(each, base)}  # type: ignore[attr-defined]
