"""Hypothesis strategies for your own test suites."""

from collections.abc import Sequence

from hypothesis import strategies as st

from ttfuzz.choices import Choices
from ttfuzz.compiler.targets import DEFAULT_TARGETS, Target
from ttfuzz.compiler.wheels import provide_triton
from ttfuzz.program.generator import generate
from ttfuzz.program.profiles import keeps, restricted
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import Language


class _DrawnChoices(Choices):
    """Hypothesis shrinks each choice toward 0, which is always the simplest."""

    def __init__(self, draw: st.DrawFn) -> None:
        self._draw = draw

    def below(self, count: int) -> int:
        return self._draw(st.sampled_from(range(count))) if count > 1 else 0  # `integers` would favour small ones


def program_specs(
    targets: str | Sequence[str] = DEFAULT_TARGETS,
    profile: Profile | None = None,
    languages: Sequence[str] = (Language.TRITON,),
) -> st.SearchStrategy[ProgramSpec]:
    """Valid programs for the installed Triton, each for one of these targets, such as "cuda:90".

    `ttfuzz.program.kernel_file.kernel_source` gives a program's text, and `ttfuzz.program.reference.evaluate`
    the values that it may produce.
    """
    provide_triton()
    from ttfuzz.compiler.capabilities import shared_out

    names = [str(Target.parse(name)) for name in ([targets] if isinstance(targets, str) else targets)]
    if not names:
        raise ValueError("program_specs needs at least one target")
    capabilities = [restricted(each, profile) for each in shared_out(names, list(map(Language, languages)))]

    @st.composite
    def program_spec(draw: st.DrawFn) -> ProgramSpec:
        return generate(_DrawnChoices(draw), capabilities)

    return program_spec().filter(lambda spec: keeps(spec, profile)) if profile else program_spec()
