"""Gluon's spelling. Text rules say `tl`, and nearly every function that they name has a twin in `gl`."""

import re

_PACKAGE = "triton.experimental.gluon"
_VENDORS = {"nvidia": ("ampere", "hopper", "blackwell"), "amd": ("cdna3", "cdna4", "rdna3", "rdna4", "gfx1250")}


def in_gluon(text: str) -> str:
    return re.sub(r"\btl\.(?!PropagateNan|debug_barrier|range\b)", "gl.", text).replace("@triton.jit", "@gluon.jit")


def gluon_imports(text: str) -> str:
    """Returns the imports that the text needs beyond Triton's."""
    lines = ["from triton.experimental import gluon", f"from {_PACKAGE} import language as gl"]
    for vendor, modules in _VENDORS.items():
        if used := [name for name in modules if re.search(rf"\b{name}\.", text)]:
            lines.append(f"from {_PACKAGE}.language.{vendor} import {', '.join(used)}")
    return "".join(f"{line}\n" for line in lines)
