"""The ops of each language. One that both have keeps its name and its meaning."""

from ttfuzz.program import gluon
from ttfuzz.program.op import Op
from ttfuzz.program.ops import OPS
from ttfuzz.program.step import Meaning
from ttfuzz.store.records import Language


def ops_of(language: Language) -> dict[str, Op]:
    return gluon.OPS if language == Language.GLUON else OPS


def meaning_in(language: Language) -> Meaning:
    ops = ops_of(language)
    return lambda step: ops[step.node.op].meaning(step)
