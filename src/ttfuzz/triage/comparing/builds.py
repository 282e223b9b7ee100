"""Other builds of Triton: releases from the package index, wheels, or the interpreters of source builds."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.version import VERSION_PATTERN

from ttfuzz.compiler.wheels import installed
from ttfuzz.isolation.child import Child
from ttfuzz.store.errors import InputError

RELEASE = re.compile(rf"(?=\d+\.\d){VERSION_PATTERN}", re.VERBOSE)
_NO_TRITON = "it has no Triton"
#: It runs this very ttfuzz, keeps its own Triton, and borrows the other packages that it lacks.
_BOOTSTRAP = """import importlib.util, sys
if not importlib.util.find_spec("triton"):
    sys.exit({no_triton!r})
sys.path += {paths!r} if sys.version_info[:2] == {version!r} else []
sys.path.insert(0, {root!r})
import ttfuzz
del sys.path[0]
from {module} import main
main()
"""


@dataclass(frozen=True)
class Build:
    name: str
    python: str
    packages: Path | None = None  # goes before the interpreter's own

    def start(self, module: str, arguments: Sequence[str], descriptors: Sequence[int] = ()) -> Child:
        """Runs the `main` of one of our modules under this build."""
        root, paths = str(Path(__file__).parents[2]), [*filter(None, sys.path)]
        code = _BOOTSTRAP.format(
            no_triton=_NO_TRITON, paths=paths, version=sys.version_info[:2], root=root, module=module
        )
        environment = {"PYTHONPATH": str(self.packages or "")}
        try:
            return Child([self.python, "-P", "-c", code, *arguments], environment=environment, descriptors=descriptors)
        except OSError as error:
            raise InputError(f"cannot run {self.name}: {error.strerror}") from None

    def require_triton(self, ended: Child) -> None:
        if ended.last_words() == _NO_TRITON:
            raise InputError(f"{self.name} cannot import Triton")


def check_name(name: str, option: str = "--triton") -> None:
    is_file = Path(name).is_file() and (name.endswith(".whl") or os.access(name, os.X_OK))
    if not RELEASE.fullmatch(name) and not is_file:
        raise InputError(
            f"{option} takes a release such as 3.9.0, a wheel, or a Python interpreter's path, not {name!r}"
        )


def prepare(name: str, notify: Callable[[str], None]) -> Build:
    """A release is always the published wheel, since a source build or a fork may carry the same version."""
    if name.endswith(".whl") or RELEASE.fullmatch(name):
        return Build(name, sys.executable, installed(name, notify))
    return Build(name, str(Path(name).absolute()))
