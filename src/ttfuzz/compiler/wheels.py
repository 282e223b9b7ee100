"""Releases and wheels of Triton, installed in the cache. Importing this module does not import Triton."""

import hashlib
import importlib
import importlib.util
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ttfuzz.isolation.child import Child
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import cache_folder, partial_name

#: For an environment that has no Triton. ttfuzz does not require one, or pip would replace a fork or a source build.
PINNED_RELEASE = "3.9.0"
Result = TypeVar("Result")


def _announce(notice: str) -> None:
    print(f"ttfuzz: {notice}", file=sys.stderr, flush=True)


def folder_of(key: str) -> Path:
    return cache_folder().absolute() / "releases" / f"triton-{key}-{sys.implementation.cache_tag}"


def installed(name: str, notify: Callable[[str], None] = _announce) -> Path:
    """Returns the folder with this release or wheel, which it installs on first use."""
    key, requirement = name, f"triton=={name}"
    if name.endswith(".whl"):
        with Path(name).open("rb") as wheel:
            key, requirement = hashlib.file_digest(wheel, "sha256").hexdigest()[:16], str(Path(name).absolute())
    packages = folder_of(key)
    if not packages.exists():
        notify(f"installing Triton {name} in {packages} (first use only)")
        partial = partial_name(packages)
        command = [sys.executable, "-m", "pip", "install", "--no-deps", "--only-binary=:all:", "--target", str(partial)]
        try:
            if (run := Child([*command, requirement]).wait()).code:
                raise InputError(f"cannot install Triton {name}: {run.last_words()}")
            if not (partial / "triton").is_dir():
                raise InputError(f"{name} is no wheel of Triton")
            if not packages.exists():
                partial.rename(packages)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    return packages


def has_triton() -> bool:
    """A checkout's folder of that name is no Triton, though Python takes it for a package."""
    return bool((spec := importlib.util.find_spec("triton")) and spec.origin)


def provide_triton() -> None:
    """Gives this process and its children the pinned release, unless the environment has a Triton of its own."""
    if not has_triton():
        packages = str(installed(PINNED_RELEASE))
        sys.modules.pop("triton", None)
        sys.path.append(packages)
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), packages)))
        importlib.invalidate_caches()


def with_triton(work: Callable[[], Result]) -> Result:
    """Starts the work again if it turns out to need Triton. Some does not, and must run on a host with no network."""
    try:
        return work()
    except ImportError as error:
        if (error.name or "").partition(".")[0] != "triton" or has_triton():
            raise
    provide_triton()
    return work()
