"""Finds LLVM's optional programs, which distributions install under several names."""

import os
import re
import shutil
from functools import cache
from pathlib import Path


@cache
def find_llvm_tool(name: str) -> str | None:
    """The one with the highest release in its name, or else the plain one."""
    paths = (path for folder in os.get_exec_path() for path in Path(folder).glob(f"{name}-*"))
    numbered = [(int(match[1]), str(path)) for path in paths if (match := re.fullmatch(rf"{name}-(\d+)", path.name))]
    return max(numbered)[1] if numbered else shutil.which(name)
