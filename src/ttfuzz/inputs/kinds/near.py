"""The `near` harness: one to three edits of a small, correct kernel. In a campaign, `search.near` chooses which."""

from ttfuzz.choices import ByteChoices, Choices
from ttfuzz.compiler.targets import main_targets
from ttfuzz.inputs.kernel import plainest_kernel
from ttfuzz.inputs.kinds.kind import InputKind
from ttfuzz.inputs.near.editing import configured, edited
from ttfuzz.inputs.near.near_miss import NearMiss, near_miss_from
from ttfuzz.inputs.near.parents import textbook
from ttfuzz.store.records import NEAR


class NearKind(InputKind[NearMiss]):
    """It starts from a parent each time: piling edits on new coverage drifts to kernels on which a rewrite gives up."""

    name = NEAR
    suffix = NearMiss.suffix
    time_share = 70
    stages = {"generate": 1}  # noqa: RUF012
    slow_seconds = 8
    takes_rare_targets = True

    def from_body(self, body: bytes) -> NearMiss:
        return near_miss_from(body)

    def from_bytes(self, data: bytes) -> NearMiss:
        """An engine starts with blank inputs, and those must not bring in the textbook under `--around`."""
        return self.generate(ByteChoices(data)) if data.strip() else self.simplest()[0]

    def simplest(self) -> list[NearMiss]:
        return [NearMiss(plainest_kernel(each).text) for each in main_targets(self.targets)]

    def mutate(self, parent: NearMiss, choices: Choices, donor: NearMiss | None = None) -> NearMiss:
        return self.generate(choices)

    def generate(self, choices: Choices) -> NearMiss:
        parent = choices.pick(choices.pick(textbook()))
        return NearMiss(edited(configured(parent, self.targets, self.options, choices), parent, choices)[0].text())
