"""What pytest loads wherever ttfuzz is installed. Without `--emulate` it imports nothing and does nothing."""

from typing import Any

import pytest

_NAME = "ttfuzz-emulation"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("ttfuzz", "running Triton's kernels with no GPU")
    group.addoption(
        "--emulate", metavar="TARGET", help="Run kernels on an emulated GPU, such as cuda:100 or hip:gfx950."
    )
    group.addoption(
        "--emulate-timeout",
        type=float,
        default=600,
        metavar="SECONDS",
        help="Skip a test if one of its launches takes more CPU time than this (default: 600).",
    )
    group.addoption(
        "--emulate-blame",
        type=int,
        default=3,
        metavar="COUNT",
        help="Say for so many failing tests whether the kernel or the compiler is at fault (default: 3).",
    )


def _start(config: pytest.Config, options: Any) -> None:
    if getattr(options, "emulate", None) is not None and not config.pluginmanager.has_plugin(_NAME):
        from ttfuzz.testing.start import start

        config.pluginmanager.register(start(config, options), _NAME)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """A `conftest.py` may already ask which GPU there is."""
    _start(early_config, early_config.known_args_namespace)


def pytest_configure(config: pytest.Config) -> None:
    _start(config, config.option)
