from types import SimpleNamespace

from tests.support import COPY_KERNEL
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.launch.provenance import Provenance

FINDING = SimpleNamespace(profile=None)
ORIGIN = Provenance("scale", "model.py", 7).assignment()
UNSOUND = "import numpy as np\n" + COPY_KERNEL.replace("tl.load(", "np.exp(tl.load(").rstrip() + ")\n"


def test_a_captured_kernel_s_report_says_where_it_comes_from():
    section = KernelFile(f"{COPY_KERNEL}{ORIGIN}\n").report_section(FINDING)
    assert (section.title, section.code) == ("Where the kernel comes from", "")
    assert "scale at model.py:7" in section.prose


def test_it_still_says_so_if_that_kernel_may_be_at_fault():
    section = KernelFile(f"{UNSOUND}{ORIGIN}\n").report_section(FINDING)
    assert section.title == "The kernel itself may be at fault"
    assert "scale at model.py:7" in section.prose
    assert "np.exp" in section.code
