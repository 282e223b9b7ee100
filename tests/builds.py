"""Other builds of Triton, made by editing the Python in a copy of the installed one."""

import os
import shutil
from pathlib import Path

import triton

INSTALLED = Path(triton.__file__).parent
NO_LOOPS = ("compiler/code_generator.py", "    def visit_For(self, node):\n", '        raise ValueError("no loops")\n')


def copy_of_triton(home, *edits):
    """Each edit names a file, one of its lines and the text to add after it. Returns the environment that has it."""

    def link_or_copy(source, destination):
        return shutil.copy(source, destination) if source.endswith(".py") else Path(destination).symlink_to(source)

    shutil.copytree(INSTALLED, home / "triton", copy_function=link_or_copy, ignore=shutil.ignore_patterns("*.pyc"))
    for name, line, added in edits:
        text = (path := home / "triton" / name).read_text()
        assert line in text
        path.write_text(text.replace(line, line + added, 1))
    return os.environ | {"PYTHONPATH": str(home)}
