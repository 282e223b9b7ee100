"""Makes inputs of the parts of a lit test that a change touches."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from ttfuzz.inputs import lowering
from ttfuzz.ir import mlir, mlir_parser
from ttfuzz.ir.completing import as_kernel
from ttfuzz.ir.extract import Source, sections_at

_FUNCTION = re.compile(r"\s*tt\.func (?:\w+ )?@([\w.$]+)")
_MOST_FUNCTIONS = 12


def _functions_at(text: str, lines: Collection[int]) -> list[str]:
    names, name = list[str](), None
    for number, line in enumerate(text.split("\n"), 1):
        name = found[1] if (found := _FUNCTION.match(line)) else name
        if name and number in lines:
            names.append(name)
    return list(dict.fromkeys(names))[:_MOST_FUNCTIONS]


def _kernels_in(section: Source, names: list[str]) -> Iterator[Source]:
    with suppress(mlir_parser.IrSyntaxError):
        if generic := lowering.generic_form(section.text):
            root = mlir_parser.parse_module(generic).root
            kernels = filter(None, (as_kernel(root, name) for name in names))
            texts = lowering.custom_forms([mlir.print_module(mlir.Module(each)) for each in kernels])
            yield from (replace(section, text=text) for text in texts)


def touched_parts(text: str, lines: Collection[int]) -> tuple[list[Source], list[Source]]:
    """Gives the sections as they are, and each touched function as a kernel, since only a kernel can be judged."""
    sections, names = sections_at(text, lines), _functions_at(text, lines)
    return sections, [kernel for each in sections for kernel in _kernels_in(each, names)]
