"""The `variant` harness: it draws a user's kernel and changes it, a step at a time."""

import math
from collections.abc import Iterator
from functools import cached_property

from ttfuzz.choices import ByteChoices, Choices
from ttfuzz.inputs.around import changes, settings
from ttfuzz.inputs.around.changes import Change, Draft
from ttfuzz.inputs.around.original import Original
from ttfuzz.inputs.around.variant import Variant, embedded_variant, variant_from
from ttfuzz.inputs.kinds.kind import InputKind
from ttfuzz.launch.provenance import Provenance
from ttfuzz.source import EDITS, Source
from ttfuzz.store.records import VARIANT
from ttfuzz.store.text import decode_text

MOST_CHANGES = 6
_MOST_GROWTH = 4  # of the elements that a warp holds, past which a slow compilation would be our own doing
_TRIES = 12
_SETTINGS = {
    "option": (settings.option, 14),
    "constant": (settings.constant, 16),
    "element type": (settings.element_type, 14),
    "named type": (settings.named_type, 4),
    "scalar": (settings.scalar, 5),
    "hint": (settings.hint, 5),
    "data": (settings.data, 3),
}
_SOURCE_EDITS = {"insert": 24, "swap": 3, "loop": 10, "keyword": 4}
_WEIGHTS = {changes.TARGET: 10, **{name: weight for name, (_, weight) in _SETTINGS.items()}, **_SOURCE_EDITS}
_SIMPLEST = Original(
    provenance=Provenance("copy", "<ttfuzz>", 1),
    code="import triton\nimport triton.language as tl\n\n\n@triton.jit\ndef kernel(x, y):\n"
    "    tl.store(y + tl.arange(0, 32), tl.load(x + tl.arange(0, 32)))",
    target="cuda:90",
    signature={"x": "'*fp32'", "y": "'*fp32'"},
)


def _growth(draft: Draft) -> float:
    old = draft.original
    sizes = ((draft.constexprs[name], value) for name, value in old.constexprs.items() if value.isdecimal())
    warps = (int(each.get("num_warps", 4)) for each in (old.options, draft.options))
    return math.prod(int(new) / int(was) for new, was in sizes if int(was)) * next(warps) / next(warps)


def _source_change(edit: str, draft: Draft, choices: Choices, donor: Original | None) -> Change | None:
    """The edits write Triton, which does not fit into Gluon."""
    if draft.original.is_gluon or (donor and donor.is_gluon):
        return None
    other = Source(donor.code, assigned=donor.assigned) if donor else None
    source = Source("\n".join(draft.lines), choices, draft.target, draft.original.assigned, other)
    edited = EDITS[edit].sample(source, choices)
    return changes.change_between(source.lines, edited.splitlines()) if edited else None


class VariantKind(InputKind[Variant]):
    name = VARIANT
    suffix = Variant.suffix
    needs_own_kernels = True
    time_share = 70
    stages = {"mutate": 9, "generate": 9, "splice": 2}  # noqa: RUF012
    names_mutators = True
    slow_seconds = 8

    @cached_property
    def _launches(self) -> list[list[Original]]:
        """Groups the originals by their kernel, so that one with many launches is drawn no more often."""
        found: dict[Provenance, list[Original]] = {}
        for variant in filter(None, map(embedded_variant, self.originals())):
            if any(map(variant.original.is_portable_to, self.targets)):
                found.setdefault(variant.original.provenance, []).append(variant.original)
        return list(found.values()) or [[_SIMPLEST]]

    def from_body(self, body: bytes) -> Variant:
        return variant_from(body)

    def from_bytes(self, data: bytes) -> Variant:
        return embedded_variant(decode_text(data)) or self.generate(ByteChoices(data))

    def simplest(self) -> list[Variant]:
        return [Variant(_SIMPLEST).overridden(each) for each in self.targets]

    def _retargeted(self, subject: Variant, choices: Choices) -> Variant:
        allowed = [each for each in self.targets if subject.original.is_portable_to(each)]
        return subject.overridden(choices.pick(allowed)) if allowed else subject

    def generate(self, choices: Choices) -> Variant:
        subject = self._retargeted(Variant(choices.pick(choices.pick(self._launches))), choices)
        for _ in range(2 + choices.below(4)):
            subject = self.neighbour(subject, choices)
        return subject

    def _step(self, parent: Variant, choices: Choices, donor: Variant | None) -> Variant | None:
        name = "splice" if donor else choices.favoured(_WEIGHTS)
        if name == changes.TARGET:
            return self._retargeted(parent, choices)
        if name in _SETTINGS:
            change = _SETTINGS[name][0](parent.draft, choices)
        else:
            change = _source_change(name, parent.draft, choices, donor.original if donor else None)
        return parent.changed(change) if change else None

    def neighbour(self, subject: Variant, choices: Choices, donor: Variant | None = None) -> Variant:
        parent = self.smaller(subject, choices) if len(subject.changes) >= MOST_CHANGES else subject
        parent = parent if parent.target_name() in self.targets else self._retargeted(parent, choices)
        for attempt in range(_TRIES):
            made = self._step(parent, choices, donor if attempt < _TRIES // 2 else None)
            if made and made.changes != subject.changes and _growth(made.draft) <= _MOST_GROWTH:
                return made
        return parent

    def mutate(self, parent: Variant, choices: Choices, donor: Variant | None = None) -> Variant:
        made = self.neighbour(parent, choices, donor)
        return self.neighbour(made, choices) if choices.percent(40) else made

    def trimmed(self, subject: Variant, choices: Choices) -> Iterator[Variant]:
        for change in choices.shuffled(each for each in subject.changes if each.kind != changes.TARGET):
            made = Variant(subject.original, tuple(each for each in subject.changes if each != change))
            if _growth(made.draft) <= _MOST_GROWTH:
                yield made

    def cost(self, subject: Variant) -> float:
        growth = _growth(subject.draft)
        work = sum(8 + math.prod(each.shape) / 128 * growth for each in subject.original.assigned)
        return work + 20 * len(subject.changes)
