"""The harnesses by name."""

from typing import Any

from ttfuzz.harness.base import Harness
from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.harness.llvm import LlvmHarness
from ttfuzz.harness.parser import ParserHarness
from ttfuzz.harness.passes import PassesHarness
from ttfuzz.harness.tool import ToolHarness

AnyHarness = Harness[Any]
HARNESSES: dict[str, type[AnyHarness]] = {
    each.name: each for each in (KernelHarness, ParserHarness, PassesHarness, LlvmHarness, ToolHarness)
}
