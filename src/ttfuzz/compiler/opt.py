"""Stands in for `triton-opt`, which Triton's wheels lack."""

import re
from collections.abc import Sequence

from ttfuzz.compiler.binary.native import unhide_crashes
from ttfuzz.compiler.modules import context_for_any_target, generic_text, parse_module
from ttfuzz.compiler.pipelines import resolve, stock_pipeline
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.ir.extract import named_target

_BREAK = "// -----"


def optimise(text: str, passes: Sequence[str], *, splits: bool, generic: bool) -> tuple[str, bool]:
    """The output, and whether all went well. Diagnostics go to descriptor 2, and a crash ends the process."""
    unhide_crashes()
    outputs, is_fine = [], True
    for section in re.split(rf"(?m)^{_BREAK}.*", text) if splits else [text]:
        target = Target.parse(named_target(" ".join(passes), section) or FALLBACK_TARGET)
        steps = resolve(passes, stock_pipeline(target), exact_options=True)
        try:
            module = parse_module(section, context_for_any_target())
            for step in steps:
                step.run(module)
        except RuntimeError:
            is_fine = False
        else:
            outputs.append(generic_text(module) if generic else str(module.str_nodebug()))
    return f"\n{_BREAK}\n".join(outputs), is_fine
