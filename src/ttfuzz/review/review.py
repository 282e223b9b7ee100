"""Applies a profile's rules to one file."""

import ast
import warnings
from typing import NamedTuple

from ttfuzz.review.flow import Flow, flows
from ttfuzz.review.rules import RULES
from ttfuzz.review.script import Kernel, Script
from ttfuzz.store.errors import InputError
from ttfuzz.store.profile import Profile, load_profile

MOST_CHARACTERS = 2**20


class Remark(NamedTuple):
    line: int
    rule: str
    severity: str
    message: str


def checked_profile(name: str) -> Profile:
    profile = load_profile(name)
    if unknown := sorted(profile.rules.keys() - RULES.keys()):
        raise InputError(f"the profile {name} names the unknown rule {unknown[0]!r}; choose from {', '.join(RULES)}")
    return profile


def review(text: str, profile: Profile) -> list[Remark]:
    """Lists the remarks by line. Nothing is executed."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"larger than the limit of {MOST_CHARACTERS >> 20} MB for a review")
    try:
        with warnings.catch_warnings(action="ignore"):
            script = Script(ast.parse(text))
        no_kernel = Flow(script, Kernel(ast.parse("def none(): pass").body[0]))  # type: ignore[arg-type]
        remarks = {
            Remark(getattr(node, "lineno", 1), name, severity, RULES[name].message.format(detail))
            for flow in flows(script) or [no_kernel]
            for name, severity in profile.rules.items()
            for node, detail in RULES[name].find(flow, profile)
        }
    except SyntaxError as error:
        raise InputError(f"line {error.lineno}: {error.msg}" if error.lineno else str(error.msg)) from None
    except (RecursionError, MemoryError):
        raise InputError("it is nested too deeply") from None
    return list({(each.line, each.rule): each for each in sorted(remarks)}.values())


def is_sound(text: str, profile: Profile) -> bool:
    return not any(remark.severity == "P0" for remark in review(text, profile))
